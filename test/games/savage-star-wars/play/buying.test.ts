import { describe, expect, test } from "vitest";
import { budgetsOf } from "../../../../src/games/savage-star-wars/rules/build/budgets";
import { factsOf } from "../../../../src/games/savage-star-wars/rules/character/facts";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { armourLines, paceLines, parryLines } from "../../../../src/games/savage-star-wars/rules/character/stats";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { priceEffects } from "../../../../src/games/savage-star-wars/rules/build/prices";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { dealt, fighter } from "../rules/fighter";
import { attempt, play, warning } from "./support";

const WOOKIEE = { species: "species/wookiee" };
const item = (fields = {}) => itemFrom({ id: "it", name: "Thing", kind: "item", cost: 50, ...fields });

describe("prices", () => {
  test.each([
    ["a human", {}, 150],
    ["a Wookiee", WOOKIEE, 300],
  ])("%s pays the same in play as at creation", (_, who, price) => {
    const three = item({ quantity: 3 });
    expect(play(fighter({ ...who, credits: 1000 }), "add-item", { item: three, pays: true }).credits).toBe(
      1000 - price,
    );
    expect(budgetsOf(fighter({ ...who, gear: [three] })).funds.used).toBe(price);
  });

  test("a Wookiee is warned of the doubled price, and told why it is doubled", () => {
    const wookiee = fighter({ ...WOOKIEE, credits: 99 });
    expect(warning(wookiee, "add-item", { item: item(), pays: true })).toBe("overspent");
    expect(priceEffects(profileOf(wookiee))).toMatchObject([{ feature: { id: "ability/wookiee-big" } }]);
    expect(priceEffects(profileOf(fighter()))).toEqual([]);
  });
});

describe("a new weapon", () => {
  const add = (actor, sample) => play(actor, "add-item", { item: sampleItem(sample, "it", "en"), pays: false });
  const inHand = (actor) => actor.gear.map(({ equipped }) => equipped);

  test("is in hand if no other is, unless it is thrown", () => {
    const samples = ["gear/grenade", "gear/lightsaber", "gear/blaster-pistol"];
    expect(inHand(samples.reduce(add, fighter()))).toEqual([false, true, false]);
  });

  test("has to be drawn in a fight", () =>
    expect(inHand(add(dealt(fighter(), "5S"), "gear/lightsaber"))).toEqual([false]));
});

describe("raising a quantity", () => {
  const owner = (who = {}) => fighter({ ...who, credits: 200, gear: [item({ quantity: 2, minimumStrength: "d6" })] });
  const raise = (quantity, changes = {}) => ({ item: "it", changes: { quantity, ...changes } });

  test("pays for those added alone, and keeps the rest of the edit", () => {
    const after = play(owner(), "buy-more", raise(5, { name: "Flare", minimumStrength: null }));
    expect(after.credits).toBe(50);
    expect(after.gear).toEqual([item({ quantity: 5, name: "Flare" })]);
    expect(after.diary.at(-1).money).toEqual([{ by: -150, reason: "Flare" }]);
  });

  test("costs a Wookiee double, with a warning past the purse", () => {
    expect(play(owner(WOOKIEE), "buy-more", raise(4)).credits).toBe(0);
    expect([4, 5].map((to) => warning(owner(WOOKIEE), "buy-more", raise(to)))).toEqual([undefined, "overspent"]);
  });

  test("pays once when played twice, refunds nothing, and needs the item", () => {
    expect(play(play(owner(), "buy-more", raise(3)), "buy-more", raise(3)).credits).toBe(150);
    expect(play(owner(), "buy-more", raise(1)).credits).toBe(200);
    expect(attempt(fighter(), "buy-more", raise(3)).refusal).toBe("gone");
  });
});

describe("an item of which none is left", () => {
  const total = (lines) => (profile) => lines(profile).reduce((sum, { value }) => sum + value, 0);
  const fact = (id) => (profile) => factsOf(profile).has(id);
  const sabre = { kind: "weapon", weapon: { skill: "skill/fighting", specialisation: "lightsaber" } };

  test.each([
    ["armour", { kind: "armour", armour: 4 }, total(armourLines), 4, 0],
    ["Parry", { kind: "armour", parry: 2 }, total(parryLines), 9, 7],
    ["effects", { effects: [{ type: "stat", stat: "pace", add: 2 }] }, total(paceLines), 8, 6],
    ["weight on Pace", { kind: "armour", minimumStrength: "d8" }, total(paceLines), 5, 6],
    ["weakness", { kind: "armour", minimumStrength: "d8" }, fact("too-weak"), true, false],
    ["weapon in hand", sabre, fact("armed"), true, false],
    ["drawn lightsaber", sabre, fact("lightsaber-drawn"), true, false],
  ])("gives no %s", (_, fields, read, withOne, withNone) => {
    const holding = (quantity) => profileOf(fighter({ gear: [item({ ...fields, equipped: true, quantity })] }));
    expect([read(holding(1)), read(holding(0))]).toEqual([withOne, withNone]);
  });
});

import { describe, expect, it } from "vitest";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { withLiveAsks } from "../../../../src/games/savage-star-wars/rules/npc/fallen";
import { act, answer, apply, attack, body, conditionsOf, npc, rollOf, tableOf, verdict } from "./scene";

const gear = ["stun-pistol", "stun-grenade", "thermal-detonator"].map((id) => sampleItem(`gear/${id}`, id, "en"));
const table = tableOf(npc("a", { gear }), npc("b"), npc("c"), npc("guards", { size: 2, gear }));
// Dodge is 4, so 5 hits and 6 + 2 gets a raise.
const [HIT, RAISE, MISS] = [
  [5, 1],
  [6, 2, 1],
  [2, 1],
];
const shot = (dice) => attack(table, "a", "stun-pistol", ["b"], dice);

describe("a stun weapon", () => {
  it("Stuns a target who fails a Vigor roll, and does not wound", () => {
    const after = answer(apply(shot(HIT), "a"), "b", [3, 2]);
    expect(rollOf(after, "b").thrown.request.trait).toBe("attribute/vigor");
    expect(conditionsOf(after, "b")).toContain("stunned");
    expect(body(after, "b")).toMatchObject({ wounds: 0 });
    expect(body(after, "b").hit).toBeUndefined();
  });

  it("does nothing to one who passes", () => {
    expect(conditionsOf(answer(apply(shot(HIT), "a"), "b", [4, 2]), "b")).toEqual([]);
  });

  it("is resisted at −2 after a raise", () => {
    const after = answer(apply(shot(RAISE), "a"), "b", [5, 2]);
    expect(verdict(after, "b").best.total).toBe(3);
    expect(conditionsOf(after, "b")).toContain("stunned");
  });

  it("asks nothing of an Extra for as long as they are down", () => {
    const asked = apply(attack(table, "a", "stun-pistol", ["guards 0"], HIT), "a");
    const fallen = act(asked, "guards 0", "wounds", { by: 1 });
    const tables = [asked, fallen, act(fallen, "guards 0", "wounds", { by: -1 })];
    expect(tables.map((one) => withLiveAsks(body(one, "guards 0")).asked?.length)).toEqual([1, undefined, 1]);
  });

  it("asks nothing on a miss", () => expect(() => apply(shot(MISS), "a")).toThrow("changed"));

  it("asks only once for one hit", () => expect(() => apply(apply(shot(HIT), "a"), "a")).toThrow("settled"));

  it("has no damage to roll", () => {
    const hit = shot(HIT);
    expect(() => act(hit, "a", "damage", { attack: rollOf(hit, "a").id, hit: "0 0" }, [3, 3])).toThrow("changed");
  });

  it("asks everyone under a grenade, and each Extra for themself", () => {
    const asked = apply(attack(table, "a", "stun-grenade", ["b", "guards 1"], HIT), "a");
    expect(["b", "c", "guards 0", "guards 1"].map((who) => body(asked, who).asked?.length ?? 0)).toEqual([1, 0, 0, 1]);
    const after = answer(asked, "guards 1", [2]);
    expect(["guards 0", "guards 1"].map((who) => conditionsOf(after, who).includes("stunned"))).toEqual([false, true]);
  });
});

it("a thermal detonator covers an area, is used up, and deals 4d6", () => {
  const thrown = attack(table, "a", "thermal-detonator", ["b", "c"], HIT);
  expect(rollOf(thrown, "a").thrown.request).toMatchObject({ covers: "spot", against: [{ name: "b" }, { name: "c" }] });
  expect(body(thrown, "a").gear.at(-1).quantity).toBe(0);
  const dealt = act(thrown, "a", "damage", { attack: rollOf(thrown, "a").id, hit: "0 c " }, [1, 2, 3, 4]);
  expect(verdict(dealt, "a").best.total).toBe(10);
});

import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { recoveryFrom } from "../../../../src/games/savage-star-wars/rules/harm/shaken";
import {
  applyAftermaths,
  freeRerollsLeft,
  mayAddLegendDie,
  rerollTokens,
} from "../../../../src/games/savage-star-wars/rules/rolls/follow-ups";
import { addLegendDie, makeThrow, reroll, revise } from "../../../../src/games/savage-star-wars/rules/rolls/roll";
import { switchesFor, withSwitch } from "../../../../src/games/savage-star-wars/rules/rolls/switches";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";

const ALL_TOKENS = { white: 1, red: 1, blue: 1, black: 1, offered: 1, yellow: 1 };
const hero = (outline = {}) => characterFrom({ name: "Test", species: "species/human", ...outline });
const withEdges = (...slugs) => ({ edges: slugs.map((slug) => ({ id: `edge/${slug}` })) });
const SPIRIT = { kind: "trait", trait: "attribute/spirit" };
const DAMAGE = { kind: "damage", trait: "skill/shooting", dice: [6, 6] };

/** A roll holds no character, so each one's roller is noted here. */
const throwers = new WeakMap();
const by = (thrower, made) => (throwers.set(made, thrower), made);

function roll(character, request, faces, options = {}) {
  const thrower = { character, options: { ...DEFAULT_OPTIONS, ...options } };
  return by(thrower, makeThrow({ ...thrower, request }, scriptedChance(faces)));
}
const again = (first, payment, faces) =>
  by(throwers.get(first), reroll(first, throwers.get(first), payment, scriptedChance(faces)));
const revised = (first, request, chance) =>
  by(throwers.get(first), revise(first, throwers.get(first), request, chance));
const total = (made) => verdictOf(made).best.total;

describe("standing modifiers", () => {
  it("unskilled with 2 Wounds and 1 Fatigue is a d4 and the Wild Die at −5", () => {
    const made = roll(
      hero({ wounds: 2, fatigue: 1 }),
      { kind: "trait", trait: "skill/shooting", specialisation: "rifle" },
      [3, 2],
    );
    expect(verdictOf(made).plan).toMatchObject({ pool: { sides: 4, count: 1, wildSides: 6 }, modifier: -5 });
  });

  it("a lightsaber with no Fighting at all is at −4", () =>
    expect(total(roll(hero(), { kind: "trait", trait: "skill/fighting", specialisation: "lightsaber" }, [3, 5]))).toBe(
      1,
    ));

  it("Stunned is Distracted once, however it came about", () => {
    const conditions = [{ id: "condition/stunned" }, { id: "condition/distracted" }];
    expect(total(roll(hero({ conditions }), SPIRIT, [3, 5]))).toBe(3);
  });

  it("Wounds do not lessen damage", () => expect(total(roll(hero({ wounds: 3 }), DAMAGE, [3, 5]))).toBe(8));

  it("typed dice take none of them", () =>
    expect(
      total(roll(hero({ wounds: 3 }), { kind: "trait", pool: { sides: 8, count: 1, wildSides: 6 } }, [7, 2])),
    ).toBe(7));
});

describe("after the roll", () => {
  it("a forgotten modifier or target judges the same dice again", () => {
    const first = roll(hero(), SPIRIT, [3, 2]);
    const noDice = scriptedChance([]);
    expect(verdictOf(first).best.outcome).toBe("failure");
    expect(verdictOf(revised(first, { ...SPIRIT, situation: 5 }, noDice)).best).toMatchObject({
      total: 8,
      outcome: "success",
      raises: 1,
    });
    expect(verdictOf(revised(first, { ...SPIRIT, target: 3 }, noDice)).best.outcome).toBe("success");
  });

  it("a switch that adds a die rolls that die alone, once", () => {
    const request = { kind: "trait", trait: "skill/fighting" };
    const fighter = hero({ skills: { "skill/fighting": { die: "d8" } }, ...withEdges("frenzy") });
    const on = revised(roll(fighter, request, [5, 2]), withSwitch(request, "frenzy", true), scriptedChance([7]));
    const offThenOn = revised(revised(on, request, scriptedChance([])), on.request, scriptedChance([]));
    expect(verdictOf(offThenOn).results.map((result) => result.total)).toEqual([5, 7]);
  });

  it("switches of one group exclude each other", () => {
    const request = withSwitch(withSwitch(SPIRIT, "two-actions", true), "three-actions", true);
    expect(total(roll(hero(), request, [3, 5]))).toBe(1);
  });

  it("a named roll offers no switch for another purpose", () => {
    const offered = (request) =>
      switchesFor(profileOf(hero(withEdges("brave"))), request).map(({ circumstance }) => circumstance.id);
    expect(offered(SPIRIT)).toContain("fear");
    expect(offered({ ...SPIRIT, purposes: ["meditation"] })).not.toContain("fear");
  });

  it("a Wild Attack leaves the attacker Vulnerable", () => {
    const made = roll(hero(), { kind: "trait", trait: "skill/fighting", switches: { "wild-attack": true } }, [3, 2]);
    expect(applyAftermaths(hero(), verdictOf(made)).conditions).toEqual([{ id: "condition/vulnerable" }]);
  });

  it.each([
    [{ outcome: "failure", raises: 0 }, "still-shaken"],
    [{ outcome: "success", raises: 0 }, "turn-lost"],
    [{ outcome: "success", raises: 1 }, "acts"],
  ])("recovering from Shaken on %o: %s", (score, recovery) => expect(recoveryFrom(score)).toBe(recovery));
});

describe("rerolls", () => {
  const white = { token: "white" };
  const blue = { token: "blue" };

  it("keep the better total, unless the reroll is a critical failure", () => {
    const first = roll(hero(), SPIRIT, [3, 5]);
    expect(total(again(first, white, [2, 1]))).toBe(5);
    expect(verdictOf(again(first, white, [1, 1])).best.outcome).toBe("critical-failure");
  });

  it("with several dice, keep two successes over one, whatever the sums", () => {
    const first = roll(hero({ attributes: { "attribute/spirit": "d8" } }), { ...SPIRIT, count: 2 }, [7, 2, 2]);
    expect(verdictOf(again(first, white, [4, 4, 2])).results).toMatchObject([{ total: 4 }, { total: 4 }]);
  });

  it("a blue's +2 is for the new dice, and stacks", () => {
    const first = roll(hero(), SPIRIT, [3, 5]);
    expect(total(again(first, blue, [2, 1]))).toBe(5);
    expect(total(again(again(first, blue, [2, 1]), blue, [3, 1]))).toBe(7);
  });

  it("in a fight, the round's tokens and the Joker all count, but only black and the Joker add to damage", () => {
    const fighter = hero({ fight: { round: 1, card: "red-joker", spent: ["blue", "white", "black", "yellow"] } });
    expect(total(roll(fighter, SPIRIT, [3, 2]))).toBe(3 + 8);
    expect(total(roll(fighter, DAMAGE, [3, 2]))).toBe(5 + 4);
  });

  it("Elan gives +2 on a third white reroll, +4 with a blue, and nothing on a free one", () => {
    const request = { kind: "trait", trait: "skill/persuasion" };
    const first = roll(hero(withEdges("elan", "charismatic")), request, [2, 1]);
    expect(
      total(
        [
          [2, 1],
          [2, 1],
          [3, 1],
        ].reduce((made, faces) => again(made, white, faces), first),
      ),
    ).toBe(5);
    expect(total(again(first, blue, [3, 1]))).toBe(7);
    expect(total(again(first, { free: "edge/charismatic" }, [3, 1]))).toBe(3);
  });

  it("a free reroll comes once, and never on a critical failure", () => {
    const request = { kind: "trait", trait: "skill/persuasion" };
    const left = (made) => freeRerollsLeft(made, verdictOf(made));
    const first = roll(hero(withEdges("charismatic")), request, [2, 1]);
    expect(left(first)).toEqual(["edge/charismatic"]);
    expect(left(again(first, { free: "edge/charismatic" }, [3, 1]))).toEqual([]);
    expect(left(roll(hero(withEdges("charismatic")), request, [1, 1]))).toEqual([]);
  });

  it.each([
    ["a failure", SPIRIT, [2, 1], {}, ["white", "red", "blue", "black", "offered", "yellow"]],
    ["a critical failure", SPIRIT, [1, 1], {}, ["blue", "black", "offered", "yellow"]],
    ["damage", DAMAGE, [1, 1], {}, ["red", "black", "offered"]],
    [
      "damage, with the table option",
      DAMAGE,
      [1, 1],
      { blueRerollsDamage: true },
      ["red", "blue", "black", "offered", "yellow"],
    ],
    ["a light power", { ...SPIRIT, noBlack: true }, [2, 1], {}, ["white", "red", "blue", "yellow"]],
  ])("on %s are offered to the lawful colours", (_, request, faces, options, colours) => {
    const character = hero({ tokens: ALL_TOKENS });
    const made = roll(character, request, faces, options);
    expect(rerollTokens(made, verdictOf(made), character, { ...DEFAULT_OPTIONS, ...options })).toEqual(colours);
  });

  it("No Mercy with a black token is +4 damage", () =>
    expect(total(again(roll(hero(withEdges("no-mercy")), DAMAGE, [1, 1]), { token: "black" }, [2, 3]))).toBe(9));
});

describe("the Legend die", () => {
  const legend = hero({ tokens: { yellow: 1 } });

  it("never counts toward a critical failure", () =>
    expect(verdictOf(addLegendDie(roll(legend, SPIRIT, [2, 1]), 0, scriptedChance([1]))).best).toMatchObject({
      total: 3,
      outcome: "failure",
    }));

  it("aces", () => expect(total(addLegendDie(roll(legend, SPIRIT, [2, 1]), 0, scriptedChance([6, 2])))).toBe(10));

  it("cannot rescue a critical failure or add to damage", () => {
    const allowed = (made) => mayAddLegendDie(made, verdictOf(made), legend);
    expect(
      [roll(legend, SPIRIT, [2, 1]), roll(legend, SPIRIT, [1, 1]), roll(legend, DAMAGE, [2, 1])].map(allowed),
    ).toEqual([true, false, false]);
  });
});

it("the Smuggler's opening Test is offered for an action, and not for a free roll", () => {
  const smuggler = profileOf(
    characterFrom({ name: "Dax", species: "species/human", edges: [{ id: "edge/smuggler" }] }),
  );
  const isOffered = (purposes) =>
    switchesFor(smuggler, { kind: "trait", trait: "skill/piloting", purposes }).some(
      ({ circumstance }) => circumstance.id === "parley-test-won",
    );
  expect([[], ["no-action"]].map(isOffered)).toEqual([true, false]);
});

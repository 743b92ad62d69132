import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { TOKENS } from "../../../../src/games/savage-star-wars/rules/format/play";
import { makeThrow } from "../../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { blackTestRequest, settleBlackTest } from "../../../../src/games/savage-star-wars/rules/rolls/black-test";
import { coloursToChoose, newSession } from "../../../../src/games/savage-star-wars/rules/tokens/deal";
import {
  beConsumed,
  breakCode,
  gainPoint,
  losePoint,
  tradeLegend,
} from "../../../../src/games/savage-star-wars/rules/tokens/points";
import { addTokens, gmEarnsRed, spendToken } from "../../../../src/games/savage-star-wars/rules/tokens/spending";

const hero = (outline = {}) =>
  characterFrom({ name: "Test", species: "species/human", points: { hero: 2, force: 1 }, ...outline });
const points = (hero, villain, force, darkSide) => ({ hero, villain, force, darkSide });
const FORSAKEN = { hindrances: [{ id: "hindrance/forsaken-by-the-force" }] };

describe("a new session", () => {
  it("loses the leftovers but keeps Legend and Dissonance", () => {
    const dealt = newSession(hero({ tokens: { white: 7, red: 2, offered: 1, yellow: 2 }, dissonance: 2 }));
    expect(dealt.tokens).toEqual({ white: 2, red: 0, blue: 1, black: 0, offered: 0, yellow: 2 });
    expect(dealt.dissonance).toBe(2);
  });

  it.each([
    [points(0, 0, 2, 1), 0, { white: 1, red: 0 }],
    [points(0, 0, 1, 2), 0, { white: 0, red: 1 }],
    [points(0, 0, 1, 1), 1, { white: 0, red: 1 }],
    [points(0, 1, 3, 0), 0, { white: 0, red: 2 }],
  ])("colours Luck's token from %o", (held, questions, tokens) => {
    const lucky = hero({ points: held, edges: [{ id: "edge/luck" }] });
    expect(coloursToChoose(lucky)).toBe(questions);
    expect(newSession(lucky, ["red"]).tokens).toMatchObject(tokens);
  });

  it("lets Bad Luck take a Young character's token when all the points are dark", () => {
    const hindrances = [{ id: "hindrance/bad-luck" }, { id: "hindrance/young", variant: "major" }];
    expect(newSession(hero({ points: points(0, 0, 0, 3), hindrances })).tokens).toMatchObject({ red: 1, black: 3 });
  });
});

describe("points", () => {
  const full = hero({ points: points(2, 1, 1, 1) });

  it("at the cap, a new one replaces any other or is declined", () => {
    expect(gainPoint(full, "force", "darkSide").points).toEqual(points(2, 1, 2, 0));
    expect(gainPoint(full, "force").points).toEqual(full.points);
  });

  it("the Dark Side pushes out Force, then Hero, then Villain", () => {
    const after = (gains) =>
      Array.from({ length: gains }).reduce((character) => gainPoint(character, "darkSide"), full).points;
    expect([1, 2, 3, 4].map(after)).toEqual([
      points(2, 1, 0, 2),
      points(1, 1, 0, 3),
      points(0, 1, 0, 4),
      points(0, 0, 0, 5),
    ]);
  });

  it("a character is consumed once only", () => {
    const once = beConsumed(hero({ points: points(0, 0, 0, 5), tokens: { yellow: 1 } }));
    expect(once).toMatchObject({ consumed: true, points: points(0, 1, 0, 2), tokens: { yellow: 1 } });
    expect(beConsumed({ ...once, points: points(0, 0, 0, 5) }).points.darkSide).toBe(5);
  });

  it.each([
    ["anyone", {}, points(2, 1, 0, 0)],
    ["a Force-sensitive", { edges: [{ id: "edge/force-sensitive" }] }, points(2, 0, 0, 1)],
    ["one sensitive to the Dark Side", { hindrances: [{ id: "hindrance/dark-side-sensitive" }] }, points(2, 0, 0, 1)],
    ["one with no Force point", { points: points(2, 0, 0, 0) }, points(2, 1, 0, 0)],
  ])("a blue against the Code costs %s its point", (_, outline, after) =>
    expect(breakCode(hero(outline)).points).toEqual(after),
  );

  it("trading Legend sheds a Dark Side point and gives nothing back", () =>
    expect(tradeLegend(full).points).toEqual(points(2, 1, 1, 0)));
});

describe("a black token", () => {
  const tempted = hero({ points: points(1, 0, 0, 2), tokens: { black: 1, offered: 1 } });

  it.each([
    ["calls for a test", "black", {}, 1, 2],
    ["on the Force gives a point instead", "black", { onTheForce: true }, 0, 3],
    ["offered by the game master gives a point instead", "offered", {}, 0, 3],
    ["offered and spent on the Force gives one point only", "offered", { onTheForce: true }, 0, 3],
  ])("%s", (_, token, purpose, owedTests, darkSide) =>
    expect(spendToken(tempted, token, purpose)).toMatchObject({ owedTests, points: { darkSide } }),
  );

  it("has no hold on one forsaken by the Force", () =>
    expect(spendToken(hero({ ...FORSAKEN, tokens: { black: 1 } }), "black")).toMatchObject({
      owedTests: 0,
      points: { darkSide: 0 },
    }));

  it.each([
    ["outside a fight", undefined, false, 3, 3],
    ["in a fight", { round: 1 }, false, 3, 3],
    ["outside a fight, with the table option", undefined, true, 5, 2],
    ["in a fight, with the table option", { round: 1 }, true, 5, 2],
  ])("is resisted at −1 a point, %s", (_, fight, blackHelpsItsTest, total, darkSide) => {
    const character = spendToken(characterFrom({ ...tempted, fight }), "black");
    const options = { ...DEFAULT_OPTIONS, blackHelpsItsTest };
    const verdict = verdictOf(
      makeThrow({ character, options, request: blackTestRequest(character, options) }, scriptedChance([2, 5])),
    );
    expect(verdict.best.total).toBe(total);
    expect(settleBlackTest(character, verdict)).toMatchObject({ owedTests: 0, points: { darkSide } });
  });
});

it("the game master earns a red for a red's damage reroll, never for a black's", () =>
  expect([gmEarnsRed("red", "damageReroll"), gmEarnsRed("red", "reroll"), gmEarnsRed("black", "damageReroll")]).toEqual(
    [true, false, false],
  ));

it("holds its invariants through any sequence of actions", () => {
  const kind = fc.constantFrom("hero", "villain", "force", "darkSide");
  const token = fc.constantFrom(...TOKENS);
  const action = fc.oneof(
    fc.tuple(fc.constant("gain"), kind, fc.option(kind, { nil: undefined })),
    fc.tuple(fc.constant("lose"), kind),
    fc.tuple(fc.constant("spend"), token, fc.record({ onTheForce: fc.boolean() })),
    fc.tuple(fc.constant("award"), token, fc.integer({ min: -3, max: 3 })),
    fc.tuple(fc.constantFrom("session", "breakCode", "trade", "consume")),
  );
  const ACTIONS = {
    gain: gainPoint,
    lose: losePoint,
    spend: spendToken,
    award: addTokens,
    session: newSession,
    breakCode,
    trade: tradeLegend,
    consume: beConsumed,
  };
  const sum = (pool) => Object.values(pool).reduce((all, count) => all + count, 0);
  fc.assert(
    fc.property(fc.boolean(), fc.array(action, { maxLength: 60, size: "max" }), (forsaken, actions) => {
      let character = hero(forsaken ? { ...FORSAKEN, points: { hero: 3 } } : {});
      for (const [name, ...values] of actions) {
        const before = character;
        character = ACTIONS[name](before, ...values);
        const { points: held, tokens } = character;
        expect(sum(held)).toBeLessThanOrEqual(5);
        expect(Math.min(...Object.values(held), ...Object.values(tokens))).toBeGreaterThanOrEqual(0);
        if (forsaken) expect(held.force + held.darkSide).toBe(0);
        if (name === "spend") expect(sum(tokens)).toBe(sum(before.tokens) - Math.min(1, before.tokens[values[0]]));
        if (name === "spend" && !["black", "offered"].includes(values[0])) expect(held).toEqual(before.points);
        if (name === "session")
          expect([tokens.white, tokens.red, tokens.blue, tokens.black, tokens.yellow]).toEqual([
            ...Object.values(held),
            before.tokens.yellow,
          ]);
        if (!["spend", "award", "session"].includes(name)) expect(tokens).toEqual(before.tokens);
      }
    }),
    { seed: 2026, numRuns: 200 },
  );
});

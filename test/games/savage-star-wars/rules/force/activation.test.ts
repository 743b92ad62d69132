import { describe, expect, it } from "vitest";
import { DECK } from "../../../../../src/chance/cards";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import {
  activationBar,
  advancedDomains,
  doubtsAbout,
  knownDomains,
} from "../../../../../src/games/savage-star-wars/rules/force/access";
import { applyPowerSurge } from "../../../../../src/games/savage-star-wars/rules/force/dissonance";
import { beats, lowestPassing, redrawTokens } from "../../../../../src/games/savage-star-wars/rules/force/draw";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { adept, cast, inFight, planFor, powerWith, running } from "./support";

const SHAKEN = [{ id: "condition/shaken" }];
const advances = (count) => ({ advances: Array.from({ length: count }, () => ({})) });

describe("the threshold", () => {
  it.each([
    [[], 7, -1],
    [["padawan"], 6, 0],
    [["padawan", "jedi-knight"], 5, 1],
    [["padawan", "jedi-knight", "jedi-master"], 4, 2],
    [["sith-apprentice"], 6, 0],
    [["sith-apprentice", "sith"], 5, 1],
    [["sith-apprentice", "sith", "sith-master"], 4, 2],
    [["may-the-force-be-with-you", "may-the-force-be-with-you"], 5, -1],
    [["padawan", "serenity"], 6, 1],
  ])("with %j is %i, and the roll is at %i", (edges, threshold, modifier) => {
    expect(cast(adept(edges), ["AS", 5, 2])).toMatchObject({ draw: { threshold }, modifier });
  });

  it("falls by one for each Rank above Novice, and by hand", () => {
    expect(planFor(adept([], advances(16))).threshold).toBe(3);
    expect(planFor(adept([], { adjustments: { threshold: -2 } })).threshold).toBe(5);
  });

  it("takes extra Power Points, which leave the roll alone", () => {
    const setting = { power: { rank: "veteran", points: 3 }, choices: { extraPoints: 2 } };
    expect(cast(adept(), ["AS", 5, 2], setting)).toMatchObject({ draw: { threshold: 13 }, modifier: -3 });
  });

  it("set by hand replaces the formula, but not the reductions or the options", () => {
    const setting = { power: { rank: "heroic", threshold: 9 }, choices: { extraPoints: 1 } };
    expect(planFor(adept(["padawan"]), setting).threshold).toBe(9);
  });
});

describe("the card", () => {
  it.each([
    [-3, 50, "3"],
    [2, 50, "3"],
    [3, 46, "4"],
    [7, 30, "8"],
    [12, 10, "K"],
    [13, 6, "A"],
    [20, 6, "A"],
  ])("beats %i with %i cards, from the %s up", (threshold, cards, lowest) => {
    expect(DECK.filter((card) => beats(card, threshold))).toHaveLength(cards);
    expect(lowestPassing(threshold)).toBe(lowest);
  });

  it("leaves the deck until a Joker shuffles it", () => {
    const first = cast(adept(), ["3C"]).after;
    expect(first.dissonanceDeck).toEqual(["3C"]);
    expect(cast(first, ["red-joker", 5, 2]).after.dissonanceDeck).toEqual([]);
  });

  it("as a Joker adds to an initiative Joker", () => {
    expect(cast(adept([], inFight("black-joker")), ["red-joker", 5, 2]).modifier).toBe(3);
  });

  it("is the better of two when taking time, unless Shaken spoils it", () => {
    const choices = { takeTime: true };
    expect(cast(adept(), ["8C", "2S", 5, 2], { choices })).toMatchObject({ modifier: 0, after: { dissonance: 0 } });
    expect(planFor(adept([], { conditions: SHAKEN }), { choices }).cards).toBe(1);
  });

  it("is redrawn by blue, black and yellow, and never by black for a light power", () => {
    const rich = adept([], { tokens: { white: 1, red: 1, blue: 1, black: 1, offered: 1, yellow: 1 } });
    const light = { side: "light" };
    expect(redrawTokens(rich, powerWith(), DEFAULT_OPTIONS)).toEqual(["blue", "black", "offered", "yellow"]);
    expect(redrawTokens(rich, powerWith(light), DEFAULT_OPTIONS)).toEqual(["blue", "yellow"]);
    expect(planFor(rich, { power: light }).request.noBlack).toBe(true);
  });

  it.each([{}, inFight()])("stacks redraws, and a black one gives its point with no test (%j)", (fight) => {
    const character = adept([], { tokens: { blue: 1, black: 1 }, ...fight });
    expect(cast(character, ["2C", "5C", "4C", 5, 2], { tokens: ["blue", "black"] })).toMatchObject({
      draw: { threshold: 3 },
      modifier: 3,
      after: {
        dissonance: 0,
        owedTests: 0,
        points: { darkSide: 1 },
        tokens: { blue: 0, black: 0 },
        activePowers: [{ threshold: 7 }],
      },
    });
  });
});

describe("the roll", () => {
  it("starts a lasting power on a success, and gives no Dissonance on a failure", () => {
    expect(cast(adept(), ["8C", 5, 2]).after.activePowers).toEqual([running({ id: expect.any(String) })]);
    expect(cast(adept(), ["8C", 5, 2], { power: { duration: 0 } }).after.activePowers).toEqual([]);
    expect(cast(adept(), ["8C", 4, 2]).after).toMatchObject({ activePowers: [], dissonance: 0, fatigue: 0 });
  });

  it("tires at a total of 0, and not at 1", () => {
    expect(cast(adept([], { dissonance: 1 }), ["8C", 2, 1]).after).toMatchObject({ fatigue: 1, conditions: [] });
    expect(cast(adept(), ["8C", 2, 1]).after.fatigue).toBe(0);
  });

  it("ends every power on a Backlash, with no Wound for being Shaken twice", () => {
    const { after } = cast(adept([], { activePowers: [running()], conditions: SHAKEN }), ["8C", 1, 1]);
    expect(after).toMatchObject({ activePowers: [], conditions: SHAKEN, wounds: 0, fatigue: 1, dissonance: 0 });
  });

  it("takes the multi-action penalty, which spares the threshold", () => {
    const choices = { switches: { "two-actions": true } };
    expect(cast(adept(), ["8C", 5, 2], { choices })).toMatchObject({ draw: { threshold: 7 }, modifier: -3 });
  });

  it("follows the table option on Novice powers", () => {
    const options = { novicePowersFree: true };
    expect(cast(adept(), ["AS", 5, 2], { options }).modifier).toBe(0);
    expect(cast(adept(), ["AS", 5, 2], { options, power: { rank: "legendary" } }).modifier).toBe(-4);
  });

  it("counts extended powers once each, or all of them as a table option", () => {
    const character = adept([], { activePowers: [running({ extensions: 3 }), running({ id: "fresh" })] });
    expect(cast(character, ["AS", 5, 2]).modifier).toBe(-2);
    expect(cast(character, ["AS", 5, 2], { options: { allActivePowersCount: true } }).modifier).toBe(-3);
  });

  it("gives a dark power's point once the card is passed, whatever the dice", () => {
    const power = { side: "dark" };
    expect(cast(adept(), ["8C", 2, 2], { power }).after.points.darkSide).toBe(1);
    expect(cast(adept(), ["7C"], { power }).after.points.darkSide).toBe(0);
  });
});

describe("Edges", () => {
  it("Channeling sheds one point for any number of raises, on top of a Joker's", () => {
    const character = adept(["channeling"], { dissonance: 2 });
    expect(cast(character, ["8C", 8, 8, 7, 2]).after.dissonance).toBe(1);
    expect(cast(character, ["8C", 7, 2]).after.dissonance).toBe(2);
    expect(cast(character, ["red-joker", 8, 2, 2]).after.dissonance).toBe(0);
    expect(cast(adept([], { dissonance: 2 }), ["8C", 8, 7, 2]).after.dissonance).toBe(2);
  });

  it("Power Surge clears Dissonance on an initiative Joker, and lowers this turn's threshold only", () => {
    const withCard = (edges, card) => applyPowerSurge(adept(edges, { dissonance: 4, ...inFight(card) }));
    expect(withCard(["power-surge"], "AS").dissonance).toBe(4);
    expect(withCard([], "red-joker").dissonance).toBe(4);
    expect(cast(withCard(["power-surge"], "red-joker"), ["6C", 5, 2])).toMatchObject({
      draw: { threshold: 5 },
      after: { dissonance: 0, activePowers: [{ threshold: 7 }] },
    });
  });

  it("Soul Drain rolls with no Dissonance penalty, and hurts on a failed card", () => {
    const character = adept(["soul-drain"], { dissonance: 3 });
    expect(activationBar(profileOf(character), powerWith())).toBeUndefined();
    expect(cast(character, ["8C", 5, 2])).toMatchObject({ modifier: -1, after: { dissonance: 3 } });
    expect(cast(character, ["7C"]).after).toMatchObject({ dissonance: 4, wounds: 1, conditions: SHAKEN });
    expect(cast({ ...character, dissonance: 2 }, ["7C"]).after).toMatchObject({ dissonance: 3, wounds: 0 });
  });

  it("Anger is off until chosen, and costs a point unless consumed", () => {
    const outcome = (fields, on) => {
      const character = adept(["anger"], { points: { darkSide: 1 }, ...fields });
      const { modifier, after } = cast(character, ["8C", 5, 2], {
        choices: on && { switches: { "drawing-on-anger": true } },
      });
      return [modifier, after.points.darkSide];
    };
    expect(outcome({})).toEqual([-1, 1]);
    expect(outcome({}, true)).toEqual([0, 2]);
    expect(outcome({ consumed: true }, true)).toEqual([0, 1]);
  });

  it("Serenity is suspended by a Dark Side point", () => {
    expect(cast(adept(["serenity"], { points: { darkSide: 1 } }), ["8C", 5, 2]).modifier).toBe(-1);
  });
});

describe("access", () => {
  it.each([
    [[], { dissonance: 3 }, "neutral", "rule/cut-off"],
    [[], { dissonance: 2 }, "neutral", undefined],
    [[], { conditions: [{ id: "condition/bound" }] }, "neutral", "condition/bound"],
    [[], { wounds: 4 }, "neutral", "condition/incapacitated"],
    [[], { edges: [] }, "neutral", "rule/the-force"],
    [["padawan"], {}, "dark", "edge/padawan"],
    [["padawan", "jedi-knight"], {}, "dark", "edge/jedi-knight"],
    [["padawan"], {}, "light", undefined],
    [["padawan"], { points: { darkSide: 1 } }, "light", "rule/light-and-dark"],
    [["sith-apprentice"], {}, "light", "edge/sith-apprentice"],
    [["sith-apprentice"], {}, "dark", undefined],
  ])("with %j and %j, a %s power is barred by %s", (edges, fields, side, source) => {
    expect(activationBar(profileOf(adept(edges, fields)), powerWith({ side }))?.source).toBe(source);
  });

  it("only warns of Rank and Domain", () => {
    const power = powerWith({ rank: "seasoned", domain: "life" });
    expect(activationBar(profileOf(adept()), power)).toBeUndefined();
    expect(doubtsAbout(profileOf(adept()), power)).toEqual(["rank", "domain"]);
    expect(doubtsAbout(profileOf(adept()), powerWith({ tier: "advanced" }))).toEqual(["advanced"]);
  });

  it("reads Domains from the Edges, and allows three single powers for each New Powers", () => {
    const powers = ["a", "b", "c", "d"].map((id) => powerWith({ id, tier: "single" }));
    const edges = [
      { id: "edge/new-domain", choices: ["life"] },
      { id: "edge/advanced-domain", choices: ["energy"] },
      "new-powers",
    ];
    const profile = profileOf(adept(edges, { powers }));
    expect([knownDomains(profile), advancedDomains(profile)]).toEqual([["energy", "life"], ["energy"]]);
    expect(powers.map((power) => doubtsAbout(profile, power))).toEqual([[], [], [], ["single"]]);
  });
});

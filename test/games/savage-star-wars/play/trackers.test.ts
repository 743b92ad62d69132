import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { specialUses } from "../../../../src/games/savage-star-wars/rules/combat/token-uses";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import {
  asFullSheet,
  FORCE_EDGES,
  newTrackers,
  withAdvances,
  withEdge,
  withForce,
  withOrder,
} from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { lacksDie, withDie, withNoted } from "../../../../src/games/savage-star-wars/rules/character/on-paper";
import { capability, profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { parryLines } from "../../../../src/games/savage-star-wars/rules/character/stats";
import { movedDefence, movedDie } from "../../../../src/games/savage-star-wars/rules/character/tracked";
import { advancesDue } from "../../../../src/games/savage-star-wars/rules/diary/diary";
import { durationOf } from "../../../../src/games/savage-star-wars/rules/force/active-powers";
import { hitsWaiting, strike } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { lastRoll, lastVerdict, onRoll, play, readyMade, reloaded, warning } from "./support";

const fresh = newTrackers("Paper");
const POWER = { rank: "novice", points: 2, side: "neutral" };
const thresholdOf = (actor, power = POWER) =>
  lastRoll(play(actor, "activate-unlisted", power, ["AS"])).intent.draw.threshold;

describe("the trackers", () => {
  it("start as a Force user does: one of the two Hero points has become a second Force point", () => {
    expect(fresh).toMatchObject({ session: 1, draft: false, points: { hero: 1, force: 2 } });
    expect(reloaded(fresh).tokens).toMatchObject({ white: 1, blue: 2 });
  });

  it("give anyone else two Hero points and one Force point, and can go back", () => {
    const plain = withForce(fresh, false);
    expect(capability(profileOf(plain), "force")).toBeUndefined();
    expect(plain).toMatchObject({ points: { hero: 2, force: 1 }, tokens: { white: 2, blue: 1 } });
    expect(withForce(plain, true)).toEqual(fresh);
  });

  it("give back no spent token, and keep points that have moved, when the Force is dropped", () => {
    const spent = play(fresh, "spend-token", { token: "blue", use: "spent" });
    expect(withForce(spent, false).tokens).toMatchObject({ white: 1, blue: 1 });
    const gained = play(fresh, "gain-point", { kind: "villain" });
    expect(withForce(gained, false).points).toEqual(gained.points);
  });

  it("keep the order and the Dissonance, unseen, through a slip on No Force", () => {
    const knight = { ...withOrder(fresh, "edge/jedi-knight"), dissonance: 2 };
    const plain = withForce(knight, false);
    expect(capability(profileOf(plain), "force")).toBeUndefined();
    expect(summarise(plain).dissonance).toBe(0);
    expect(withForce(plain, true)).toEqual(knight);
  });

  it("tell what moves a figure that was given, and to what", () => {
    const given = withDie(withNoted(fresh, { toughness: 6, parry: 5 }), "attribute/vigor", "d8");
    expect(movedDefence(profileOf(given), "toughness")).toBeUndefined();
    const injured = profileOf({ ...given, injuries: [{ id: "injury/vigor", lasts: "permanent" }] });
    const causes = [{ source: "injury/vigor" }];
    expect(movedDie(injured, "attribute/vigor")).toMatchObject({ from: 2, to: 1, causes });
    expect(movedDefence(injured, "toughness")).toMatchObject({ from: 6, to: 5, causes });
    expect(movedDefence(injured, "parry")).toBeUndefined();
    const prone = profileOf(play(given, "condition", { id: "condition/prone", on: true }));
    expect(movedDefence(prone, "parry")).toMatchObject({ from: 5, to: 3, causes: [{ source: "condition/prone" }] });
  });

  it("count advances taken on paper toward Rank, and do not ask for them again at a lower Rank", () => {
    const take = (actor) =>
      play(actor, "take-advance", { after: actor.advances.length, choices: { gains: [], history: true } });
    const earned = play(take(take(take(fresh))), "end-session", { advance: true });
    expect([advancesDue(earned), profileOf(earned).rank]).toEqual([1, 0]);
    const taken = take(earned);
    expect([advancesDue(taken), profileOf(taken).rank]).toEqual([0, 1]);
    expect(advancesDue(reloaded(withAdvances(taken, 0)))).toBe(0);
    expect(
      advancesDue(
        withAdvances(play(play(taken, "new-session", { after: 1, colours: [] }), "end-session", { advance: true }), 0),
      ),
    ).toBe(1);
  });

  it("keep the advances, taken or due, through a correction and back, and through a wrong title", () => {
    const seventh = play(withAdvances(fresh, 7), "end-session", { advance: true });
    const figures = (actor) => [actor.advances.length, profileOf(actor).rank, advancesDue(actor)];
    expect(figures(seventh)).toEqual([7, 1, 1]);
    expect(figures(reloaded(withAdvances(seventh, 8)))).toEqual([8, 2, 1]);
    for (const slip of [0, 6, 8]) expect(withAdvances(withAdvances(seventh, slip), 7)).toEqual(seventh);
    expect(figures(withOrder(withAdvances(fresh, 2), "edge/jedi-knight"))).toEqual([2, 0, 0]);
  });

  it("owe a Spirit test for a black token", () => {
    const tempted = play(fresh, "tokens", { token: "black", by: 1 });
    expect(play(tempted, "spend-token", { token: "black", use: "spent" }).owedTests).toBe(1);
  });

  it("know a die only once it is given, be it d4 or no training", () => {
    expect(lacksDie(fresh, "attribute/spirit")).toBe(true);
    expect(lacksDie(reloaded(withDie(fresh, "attribute/spirit", "d4")), "attribute/spirit")).toBe(false);
    expect(lacksDie(reloaded(withDie(fresh, "skill/piloting")), "skill/piloting")).toBe(false);
    expect(lacksDie(readyMade("kira"), "skill/piloting")).toBe(false);
  });

  it("become a full sheet with all that was played", () => {
    const played = play(play(fresh, "dissonance", { by: 2 }), "spend-token", { token: "white", use: "spent" });
    const { onPaper, ...kept } = played;
    expect(asFullSheet(played)).toEqual(kept);
    expect(summarise(asFullSheet(played)).toughness).toBe(4);
  });
});

describe("a card for a power that is on paper", () => {
  it("must beat 6, plus the power's Rank and Power Points, less the hero's Rank and titles", () => {
    expect(thresholdOf(fresh)).toBe(8);
    expect(thresholdOf(fresh, { ...POWER, rank: "veteran", points: 3 })).toBe(11);
    expect(thresholdOf(withOrder(fresh, "edge/padawan"))).toBe(6);
    expect(thresholdOf(withOrder(fresh, "edge/jedi-knight"))).toBe(4);
    expect(thresholdOf(withOrder(withOrder(fresh, "edge/jedi-knight"), "edge/padawan"))).toBe(6);
    expect(thresholdOf(withAdvances(withOrder(fresh, "edge/padawan"), 12))).toBe(4);
  });

  it("gives Dissonance when it fails, which a blue token takes back", () => {
    const failed = play(fresh, "activate-unlisted", POWER, ["8S"]);
    expect(failed.dissonance).toBe(1);
    expect(onRoll(failed, "redraw-card", { token: "blue" }, ["7H"])).toMatchObject({
      dissonance: 0,
      tokens: { blue: 1 },
    });
  });

  it("is the better of two for whoever takes their time, whose roll gains +1", () => {
    const trained = withDie(fresh, "skill/force-mastery", "d8");
    const total = (takeTime, cards) =>
      lastVerdict(onRoll(play(trained, "activate-unlisted", { ...POWER, takeTime }, cards), "roll-power", {}, [5, 1]))
        .best.total;
    expect(total(true, ["2S", "KH"]) - total(false, ["KH"])).toBe(1);
  });

  it("maintains a power whatever the card, which then counts down and costs Force Mastery 1", () => {
    const trained = play(withDie(fresh, "skill/force-mastery", "d8"), "next-round", { after: 0 }, ["5H"]);
    const kept = play(trained, "maintain-unlisted", { ...POWER, rounds: 3 }, ["8S"]);
    expect(reloaded(kept)).toMatchObject({ dissonance: 1, activePowers: [{ roundsLeft: 4, extensions: 1 }] });
    const redrawn = onRoll(kept, "redraw-card", { token: "blue" }, ["7H"]);
    expect(redrawn).toMatchObject({ dissonance: 0, activePowers: [{ roundsLeft: 4, extensions: 1 }] });
    const total = (actor) =>
      lastVerdict(onRoll(play(actor, "activate-unlisted", POWER, ["KH"]), "roll-power", {}, [5, 1])).best.total;
    expect(total({ ...kept, dissonance: 0 }) - total(trained)).toBe(-1);
  });

  it("extends the power that is already in its last round, and starts no second one", () => {
    const maintain = (actor) => play(actor, "maintain-unlisted", { ...POWER, rounds: 1 }, ["KS"]);
    const due = play(maintain(play(fresh, "next-round", { after: 0 }, ["5H"])), "next-round", { after: 1 }, ["6H"]);
    expect(play(due, "maintain-unlisted", { ...POWER, rounds: 1 }, ["KH"]).activePowers).toMatchObject([
      { roundsLeft: 2, extensions: 2 },
    ]);
    for (const other of [{ rounds: 3 }, { rounds: 1, name: "Veil" }])
      expect(reloaded(play(due, "maintain-unlisted", { ...POWER, ...other }, ["KH"])).activePowers).toMatchObject([
        { roundsLeft: 1, extensions: 1 },
        { roundsLeft: other.rounds + 1, extensions: 1, ...(other.name && { name: "Veil" }) },
      ]);
  });

  it("waits for a tap before the roll, even if the app has the die", () => {
    expect(lastRoll(play(fresh, "activate-unlisted", POWER, ["9S"])).thrown).toBeUndefined();
    const trained = withDie(fresh, "skill/force-mastery", "d8");
    const passed = play(trained, "activate-unlisted", POWER, ["9S"]);
    expect(lastRoll(passed).thrown).toBeUndefined();
    expect(lastRoll(onRoll(passed, "roll-power", {}, [7, 2])).thrown).toBeDefined();
  });

  it("charges a dark power, and warns a Jedi or anyone cut off", () => {
    const dark = { ...POWER, side: "dark" };
    expect(play(fresh, "activate-unlisted", dark, ["KS"]).points.darkSide).toBe(1);
    expect(warning(withOrder(fresh, "edge/padawan"), "activate-unlisted", dark)).toBe("order");
    expect(warning({ ...fresh, dissonance: 3 }, "activate-unlisted", POWER)).toBe("cut-off");
    const tainted = { ...fresh, dissonance: 3, points: { ...fresh.points, darkSide: 1 } };
    const call = { type: "activate-unlisted", args: { ...POWER, side: "light" } };
    expect(actorPipeline.warningAbout(tainted, call, DEFAULT_OPTIONS)).toMatchObject({
      reason: "dark-side",
      also: [{ reason: "cut-off" }],
    });
  });

  it("moves no point when an order is named", () => {
    expect(withOrder(fresh, "edge/sith").points).toEqual(fresh.points);
  });
});

describe("a paper sheet at the table", () => {
  it("shows only the defences that its player has given", () => {
    const { parry, dodge, toughness, armour, size } = summarise(withDie(fresh, "attribute/vigor", "d8"));
    expect([parry, dodge, toughness, armour, size].filter((figure) => figure !== undefined)).toEqual([]);
    const given = summarise(withNoted(fresh, { toughness: 7, armour: 2 }));
    expect([given.toughness, given.armour, given.parry]).toEqual([7, 2, undefined]);
  });

  it("is not wounded by a hit that only Shook it, if it is Shaken before its Toughness is given", () => {
    const struck = reloaded(strike(fresh, { damage: 11, armourPiercing: 2 }));
    const shaken = { ...struck, conditions: [{ id: "condition/shaken" }] };
    expect(play(withNoted(shaken, { toughness: 6, armour: 4 }), "take-hit").wounds).toBe(0);
  });

  it("keeps any hit waiting, and measures it against the Toughness given afterwards", () => {
    expect(hitsWaiting(strike(fresh, { damage: 2, armourPiercing: 0 }))).toHaveLength(1);
    const struck = strike(fresh, { damage: 13, armourPiercing: 0 });
    expect(play(withNoted(struck, { toughness: 7, armour: 2 }), "take-hit").wounds).toBe(1);
  });
});

describe("a token that is spent on one's own dice", () => {
  const rich = { ...fresh, tokens: { ...fresh.tokens, black: 1, yellow: 1 } };
  const fighting = play(rich, "next-round", { after: 0 }, ["5H"]);
  const shaken = { ...rich, conditions: [{ id: "condition/shaken" }] };

  it.each([
    [fighting, "blue", []],
    [rich, "yellow", []],
    [withForce(rich, false), "black", []],
    [fighting, "yellow", ["legend-die"]],
    [shaken, "white", ["unshake"]],
    [strike(withNoted(rich, { toughness: 5 }), { damage: 9, armourPiercing: 0 }), "white", ["soak"]],
    [strike(withNoted(rich, { toughness: 5 }), { damage: 8, armourPiercing: 0 }), "white", []],
    [strike(rich, { damage: 8, armourPiercing: 0 }), "white", ["soak"]],
    [shaken, "black", ["unshake", "force"]],
  ])("is asked its use only where that matters: %#", (actor, token, uses) =>
    expect(specialUses(profileOf(actor), token, DEFAULT_OPTIONS)).toEqual(uses),
  );

  it("gives a Dark Side point and no Spirit roll, if it is black and rerolls Force Mastery", () =>
    expect(play(rich, "spend-token", { token: "black", use: "force" })).toMatchObject({
      owedTests: 0,
      points: { darkSide: 1 },
    }));

  it("gives the round no bonus, if it is yellow and adds a die", () =>
    expect(play(fighting, "spend-token", { token: "yellow", use: "legend-die" })).toMatchObject({
      tokens: { yellow: 0 },
      fight: { spent: [] },
    }));
});

it("a roll of round 1 is not reopened by round 1 of the next fight", () => {
  const begin = (actor) => play(actor, "next-round", { after: 0 }, ["9H"]);
  const rolled = play(begin(readyMade("dax")), "roll-trait", { trait: "skill/notice" }, [1, 2]);
  expect(onRoll(rolled, "reroll", { payment: { token: "white" } }, [3, 2]).tokens.white).toBe(rolled.tokens.white - 1);
  const next = begin(play(rolled, "end-fight"));
  expect(() => onRoll(next, "reroll", { payment: { token: "white" } }, [3, 2])).toThrow("settled");
  const afresh = play({ ...next, rolls: undefined }, "roll-trait", { trait: "skill/notice" }, [1, 2]);
  expect(lastVerdict(onRoll(afresh, "reroll", { payment: { token: "white" } }, [3, 2])).best.total).toBe(3);
});

it.each([
  ["skill/fighting", "parry", 1, 7],
  ["skill/fighting", "parry", 2, 8],
  ["attribute/vigor", "toughness", -1, 5],
])("a step of %s that is only on paper moves %s by 1: %i", (trait, stat, steps, to) => {
  const received = [{ id: "boost", name: "", effects: [{ type: "die-step", on: [trait], steps }], roundsLeft: 5 }];
  const boosted = { ...withNoted(fresh, { [stat]: 6 }), received };
  expect(movedDefence(profileOf(boosted), stat)).toMatchObject({ from: 6, to });
});

it("Concentration doubles the duration of a paper hero's power", () => {
  const focused = withEdge(fresh, "edge/concentration", true);
  const lasting = (actor) => durationOf(profileOf(actor), { rounds: 5 }).roundsLeft;
  expect([focused, withEdge(focused, "edge/concentration", false)].map(lasting)).toEqual([10, 5]);
  expect(play(focused, "maintain-unlisted", { ...POWER, rounds: 5 }, ["KS"]).activePowers[0].roundsLeft).toBe(11);
});

it.each([
  [[], 9],
  [["edge/lightsaber-defense"], 8],
  [["edge/lightsaber-defense", "edge/improved-lightsaber-defense"], 7],
])(
  "Deflection takes the place of a lightsaber's defence that a paper Parry of 7 counts: %j gives %i",
  (edges, parry) => {
    expect(FORCE_EDGES).toEqual(expect.arrayContaining(edges));
    const paper = withNoted(
      edges.reduce((one, id) => withEdge(one, id, true), fresh),
      { parry: 7 },
    );
    const effects = [{ type: "stat", stat: "parry", add: 2, group: "deflection" }];
    const deflecting = { ...paper, received: [{ id: "cast", name: "", source: "power/deflection", effects }] };
    expect([paper, deflecting].map((one) => totalOf(parryLines(profileOf(one))))).toEqual([7, parry]);
  },
);

import { describe, expect, it } from "vitest";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { healingOf, treatableFor } from "../../../../src/games/savage-star-wars/rules/harm/clock";
import { advancesDue, lastPage, tallyOf } from "../../../../src/games/savage-star-wars/rules/diary/diary";
import { findNotes } from "../../../../src/games/savage-star-wars/rules/diary/find-notes";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { adept, running } from "../rules/force/support";
import { attempt, onRoll, play, warning } from "./support";

const HOUR = 60;
const DAY = 24 * HOUR;
const skip = (actor, minutes, more = {}) => play(actor, "skip-time", { minutes, ...more });
const tired = (actor, cause, by = 1) => play(actor, "fatigue", { by, cause });

describe("time passing", () => {
  it("ends the fight, its conditions and what lasts rounds, but not what only help removes", () => {
    const conditions = ["shaken", "stunned", "distracted", "prone", "bound"].map((slug) => ({
      id: `condition/${slug}`,
    }));
    const after = skip(dealt(adept([], { conditions, activePowers: [running()] }), "5C"), 5);
    expect([after.fight, after.activePowers, conditionsOf(after)]).toEqual([undefined, [], ["bound"]]);
  });

  it("runs down the powers and received effects that last minutes, and leaves those with no end", () => {
    const received = [
      { id: "link", name: "Link", effects: [], minutesLeft: 30 },
      { id: "curse", name: "Curse", effects: [] },
    ];
    const later = skip(
      adept([], { received, activePowers: [running({ roundsLeft: undefined, minutesLeft: 60 })] }),
      29,
    );
    expect([...later.activePowers, ...later.received].map(({ minutesLeft }) => minutesLeft)).toEqual([
      31,
      1,
      undefined,
    ]);
    const over = skip(later, 31);
    expect([over.activePowers, over.received.map(({ id }) => id)]).toEqual([[], ["curse"]]);
  });

  it("clears a level of ordinary Fatigue each hour, however the time is cut", () => {
    const weary = tired(skip(fighter(), 45), undefined, 2);
    expect([59, 60, 119, 120].map((minutes) => skip(weary, minutes).fatigue)).toEqual([2, 1, 1, 0]);
    expect([40, 40, 39].reduce((actor, minutes) => skip(actor, minutes), weary).fatigue).toBe(1);
    expect([40, 40, 40].reduce((actor, minutes) => skip(actor, minutes), weary).fatigue).toBe(0);
  });

  it.each([
    ["rule/drowning", {}, 5],
    ["hindrance/zero-g-sickness", {}, HOUR],
    ["hindrance/hyperspace-sickness", {}, DAY],
    ["hindrance/allergy", { variant: "minor" }, 6 * HOUR],
    ["hindrance/allergy", { variant: "major" }, DAY],
  ])("clears the Fatigue of %s %o after %i minutes", (cause, pick, minutes) => {
    const weary = tired(
      { ...fighter(), hindrances: cause.startsWith("hindrance") ? [{ id: cause, ...pick }] : [] },
      cause,
    );
    expect([skip(weary, minutes - 1).fatigue, skip(weary, minutes).fatigue]).toEqual([1, 0]);
  });

  it.each(["rule/heat", "rule/cold", "rule/hunger", "rule/thirst", "hindrance/habit"])(
    "leaves the Fatigue of %s until it is relieved",
    (cause) => {
      const weary = skip(tired(tired(fighter(), cause)), 5 * DAY);
      expect([weary.fatigue, skip(weary, HOUR, { relieved: [cause] }).fatigue]).toEqual([1, 0]);
    },
  );

  it("clears lack of sleep only by sleep, which leaves Dissonance", () => {
    const sleepless = tired(fighter({ dissonance: 2 }), "rule/sleep");
    expect(skip(sleepless, 12 * HOUR).fatigue).toBe(1);
    expect(skip(sleepless, 8 * HOUR, { sleeps: true })).toMatchObject({ fatigue: 0, dissonance: 2 });
  });

  it("notes the cause of a failed roll against Fatigue, which a reroll takes back", () => {
    const request = { kind: "trait", trait: "attribute/vigor", purposes: ["resist-fatigue"] };
    const cold = play(
      fighter(),
      "roll-request",
      { request, intent: { kind: "resist-fatigue", cause: "rule/cold" } },
      [1, 2],
    );
    expect(skip(cold, DAY).fatigue).toBe(1);
    expect(skip(tired(onRoll(cold, "reroll", { payment: { token: "white" } }, [5, 2])), HOUR).fatigue).toBe(0);
  });

  it("leaves an hour from each Wound for first aid", () => {
    const hurt = play(skip(fighter(), DAY), "wounds", { by: 1 });
    expect([59, 60].map((minutes) => warning(skip(hurt, minutes), "first-aid", { self: true }))).toEqual([
      undefined,
      "too-late",
    ]);
    expect(treatableFor(play(skip(hurt, 90), "wounds", { by: 1 }))).toBe(600);
  });

  it("makes a healing roll due every five days, or three for a Fast Healer, and each roll uses one up", () => {
    const hurt = (edges = []) => play(skip(fighter({ edges }), 4 * DAY), "wounds", { by: 3 });
    expect([5 * DAY - 1, 5 * DAY, 11 * DAY].map((minutes) => healingOf(skip(hurt(), minutes)).due)).toEqual([0, 1, 2]);
    expect(healingOf(skip(hurt(["fast-healer"]), 3 * DAY)).due).toBe(1);
    const rolled = play(skip(hurt(), 11 * DAY), "natural-healing", {}, [2, 3]);
    expect(healingOf(rolled)).toEqual({ due: 1, next: 4 * DAY * 10 });
  });

  it("lets the days pass for a healing roll that is not due yet, with all that they end", () => {
    const hurt = tired(play(adept([], { activePowers: [running()] }), "wounds", { by: 3 }), undefined);
    const rolled = play(skip(hurt, 30, { rests: false }), "natural-healing", {}, [1, 6, 1]);
    expect(rolled).toMatchObject({ wounds: 2, fatigue: 0, activePowers: [], clock: { now: 5 * DAY * 10 } });
    expect(healingOf(rolled)).toEqual({ due: 0, next: 5 * DAY * 10 });
    expect(play(rolled, "natural-healing", {}, [3, 1]).clock.now).toBe(10 * DAY * 10);
  });

  it("ends Support that no roll has used", () =>
    expect(
      skip(adept([], { received: [{ id: "help", name: "", effects: [], once: true }] }), 5).received,
    ).toBeUndefined());

  it("ends a one-day injury 24 hours after it was suffered, and no other", () => {
    const limping = skip(fighter({ wounds: 1, injuries: [{ id: "injury/leg", lasts: "until-healed" }] }), DAY);
    const owing = { ...limping, owedRolls: [{ roll: "injury", lasts: "day" }] };
    const injured = play(owing, "roll-injury", {}, [1, 1]);
    expect([DAY - 1, DAY].map((minutes) => skip(injured, minutes).injuries.length)).toEqual([2, 1]);
  });

  it.each([
    [{ conditions: [{ id: "condition/bleeding-out" }] }, "unresolved"],
    [{ hit: { damage: 9 } }, "unresolved"],
    [{ wounds: 4, owedRolls: [{ roll: "incapacitation" }] }, "unresolved"],
    [{ wounds: 4, owedRolls: [{ roll: "injury", lasts: "day" }] }, "unresolved"],
    [{ wounds: 4 }, undefined],
    [{ owedRolls: [{ roll: "rage" }] }, undefined],
  ])("warns of harm that is not settled yet: %j", (fields, reason) =>
    expect(warning(fighter(fields), "skip-time", { minutes: 5 })).toBe(reason),
  );

  it("goes by in meditation, which leaves Fatigue, unless that is interrupted", () => {
    const start = adept([], {
      fatigue: 1,
      wounds: 1,
      activePowers: [running({ roundsLeft: undefined, minutesLeft: 90 })],
    });
    const state = (actor) => [actor.fatigue, actor.activePowers[0].minutesLeft, treatableFor(actor)];
    const meditated = play(start, "meditate", { duration: "hour" }, [3, 2]);
    expect(state(meditated)).toEqual([1, 30, 0]);
    expect(state(onRoll(meditated, "nudge", { by: 1 }))).toEqual([1, 30, 0]);
    expect(state(onRoll(meditated, "interrupt", { on: true }))).toEqual([1, 90, 600]);
  });
});

describe("the diary", () => {
  const SPIRIT = { trait: "attribute/spirit" };
  const next = (actor) => play(actor, "new-session", { after: actor.session, colours: [] });

  it("counts a session as it goes, past the rolls that are kept, and files the count", () => {
    const rerolled = onRoll(
      play(fighter({ session: 3 }), "roll-trait", SPIRIT, [2, 1]),
      "reroll",
      { payment: { token: "white" } },
      [3, 6, 5],
    );
    const played = Array.from({ length: 9 }).reduce((actor) => play(actor, "roll-trait", SPIRIT, [2, 3]), rerolled);
    const filed = next(played);
    expect(lastPage(filed)).toMatchObject({ session: 3, tally: { rolls: 10, best: 11, tokens: 1 } });
    expect(tallyOf(play(filed, "roll-trait", SPIRIT, [2, 3]))).toEqual({ rolls: 1, best: 3, tokens: 0 });
  });

  it("ends a session once, with every part or with none", () => {
    const ended = play(fighter({ credits: 100 }), "end-session", {
      summary: "Dock 12",
      credits: 350,
      legend: "keep",
      advance: true,
    });
    expect([lastPage(ended).summary, ended.credits, ended.tokens.yellow, advancesDue(ended)]).toEqual([
      "Dock 12",
      450,
      1,
      1,
    ]);
    expect(attempt(ended, "end-session", { credits: 350 }).refusal).toBe("changed");
    expect(advancesDue(play(next(ended), "end-session", { advance: true }))).toBe(2);
    const { diary, ...unchanged } = play(fighter(), "end-session");
    expect(unchanged).toEqual(fighter());
  });

  it("finds notes whatever their case and accents, the Bag's and an item's included", () => {
    const gear = [{ ...sampleItem("gear/blaster-pistol", "gun", "en"), notes: "Volé à Zoé" }];
    const written = play(fighter({ gear, notes: "Debts\nZOE: 200" }), "write-note", {
      text: "Zoé d’Alderaan attend au quai",
    });
    expect(findNotes(written, "zoe").map(({ text }) => text)).toEqual([
      "Zoé d’Alderaan attend au quai",
      "ZOE: 200",
      "Volé à Zoé",
    ]);
    expect(findNotes(written, "quai d'alderaan")).toHaveLength(1);
  });
});

it("pays for gear as it is added, or not for loot, and warns of overspending", () => {
  const item = { ...sampleItem("gear/blaster-pistol", "new", "en"), cost: 300, quantity: 2 };
  const bought = play(fighter({ credits: 700 }), "add-item", { item, pays: true });
  expect([bought.credits, bought.gear.length, bought.diary[0].money]).toEqual([
    100,
    1,
    [{ by: -600, reason: item.name }],
  ]);
  expect([true, false].map((pays) => warning(bought, "add-item", { item, pays }))).toEqual(["overspent", undefined]);
  expect([-100, -101].map((by) => warning(bought, "credits", { by }))).toEqual([undefined, "overspent"]);
});

import { describe, expect, it } from "vitest";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { membersOf } from "../../../../src/games/savage-star-wars/rules/character/members";
import { DURATIONS } from "../../../../src/games/savage-star-wars/rules/time/meditation";
import { blankNpc } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { allyOutcomesBetween } from "../../../../src/games/savage-star-wars/rules/open-rolls/ally-outcomes";
import { needsRest } from "../../../../src/games/savage-star-wars/rules/time/skip";
import { describeAllyOutcomes } from "../../../../src/games/savage-star-wars/words/moves/outcomes";
import { adept, running } from "../rules/force/support";
import { onRoll, play, reloaded, stamp, warning } from "./support";

const SHAKEN = [{ id: "condition/shaken" }];
const NIGHT = { minutes: 480, sleeps: true };

const acolyte = adept([], { name: "Acolyte", npc: {}, activePowers: [running()], conditions: SHAKEN, fatigue: 1 });
const members = [{ fatigue: 2, conditions: SHAKEN }, {}];
const squad = { ...blankNpc(2), name: "Squad", npc: { members } };
const leading = (...actors) => adept([], { allies: actors.map((actor, at) => ({ id: `ally-${at}`, actor })) });
const party = leading(acolyte, squad);

const allyOf = (leader) => leader.allies[0].actor;
const squadFatigue = (leader) => membersOf(leader.allies[1].actor).map(({ fatigue }) => fatigue);
const later = (leader, minutes) => reloaded(play(leader, "skip-time", { minutes }));

describe("time that passes for a character", () => {
  it("passes for each ally and each Extra, and the preview says so", () => {
    const rested = play(party, "skip-time", NIGHT);
    for (const one of [allyOf(rested), ...membersOf(rested.allies[1].actor)])
      expect(one).toMatchObject({ activePowers: [], conditions: [], fatigue: 0 });
    expect(
      describeAllyOutcomes(allyOutcomesBetween(party, rested), party).map((line) => line.replace(/\s/g, " ")),
    ).toEqual(["Acolyte: Fatigue 1 → 0, − Shaken, − Shield", "Squad 1: Fatigue 2 → 0, − Shaken"]);
  });

  it("clears a level of an Extra's Fatigue for each hour of rest, however the hour is split", () => {
    expect([later(party, 30), later(later(party, 30), 30), later(later(party, 90), 30)].map(squadFatigue)).toEqual([
      [2, 0],
      [1, 0],
      [0, 0],
    ]);
  });

  it("asks about rest when only an ally is tired, and a march clears nothing", () => {
    expect(needsRest(party)).toBe(true);
    expect(squadFatigue(play(party, "skip-time", { minutes: 180, rests: false }))).toEqual([2, 0]);
  });

  it("warns of a hit that waits at the end of a session too", () =>
    expect([{}, { hit: { damage: 9 } }].map((fields) => warning(adept([], fields), "end-session"))).toEqual([
      undefined,
      "unresolved",
    ]));

  it("warns of an ally who is Bleeding Out", () => {
    const dying = leading({ ...acolyte, conditions: [{ id: "condition/bleeding-out" }] });
    expect([party, dying].map((one) => warning(one, "skip-time", NIGHT))).toEqual([undefined, "unresolved"]);
  });

  it("counts a round, and a new scene", () => {
    expect(allyOf(play(party, "count-down")).activePowers[0].roundsLeft).toBe(4);
    expect(allyOf(play(leading({ ...acolyte, used: { trick: 1 } }), "new-scene")).used).toEqual({});
  });
});

describe("a meditation's time", () => {
  const { id: duration, rounds } = DURATIONS.find((one) => one.rounds > 5);
  const meditated = reloaded(play(party, "meditate", { duration }, [5, 2]));

  it("passes for allies once, however often the roll is changed, and is no rest", () => {
    const changed = onRoll(meditated, "nudge", { by: 1 });
    expect(allyOf(changed)).toMatchObject({ activePowers: [], fatigue: 1, clock: { now: rounds } });
    expect(membersOf(changed.allies[1].actor).map(({ clock }) => clock.now)).toEqual([rounds, rounds]);
  });

  it("is taken back by an interruption, which leaves what an ally has done since", () => {
    const hurt = actorPipeline.apply(meditated, { type: "wounds", args: { by: 1 }, npc: "ally-0", ...stamp() }).state;
    expect(allyOf(onRoll(hurt, "interrupt", { on: true }))).toMatchObject({ activePowers: [running()], wounds: 1 });
    expect(reloaded(onRoll(meditated, "interrupt", { on: true })).allies).toEqual(party.allies);
  });
});

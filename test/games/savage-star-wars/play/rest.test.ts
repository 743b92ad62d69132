import { describe, expect, it } from "vitest";
import { healingOf } from "../../../../src/games/savage-star-wars/rules/harm/clock";
import { fighter } from "../rules/fighter";
import { adept } from "../rules/force/support";
import { attempt, lastRoll, onRoll, play } from "./support";

const HOUR = 60;
const DAY = 24 * HOUR;
const rest = (actor, minutes) => play(actor, "skip-time", { minutes });
const march = (actor, minutes) => play(actor, "skip-time", { minutes, rests: false });
const meditate = (actor, duration, faces = [7, 2]) => play(actor, "meditate", { duration }, faces);
const tired = (actor, cause, by = 1) => play(actor, "fatigue", { by, cause });
const times = (count, step, actor) => Array.from({ length: count }).reduce(step, actor);

describe.each([
  ["an hour's meditation", (actor) => meditate(actor, "hour")],
  ["an hour's meditation that fails", (actor) => meditate(actor, "hour", [1, 2])],
  [
    "a meditation that is rerolled",
    (actor) => onRoll(meditate(actor, "hour", [1, 2]), "reroll", { payment: { token: "white" } }, [7, 2]),
  ],
  ["six meditations of ten minutes", (actor) => times(6, (one) => meditate(one, "ten-minutes"), actor)],
  ["three hours on the march", (actor) => march(actor, 3 * HOUR)],
])("%s", (_, spend) => {
  const weary = (levels) => tired(adept([], { tokens: { white: 1 } }), undefined, levels);

  it("cures no Fatigue, and counts toward no later rest", () => {
    const after = spend(weary(2));
    expect(after.fatigue).toBe(2);
    expect([59, 60, 119, 120].map((minutes) => rest(after, minutes).fatigue)).toEqual([2, 1, 1, 0]);
  });

  it("keeps the rest that was taken before", () => {
    const after = spend(rest(weary(1), 40));
    expect([19, 20].map((minutes) => rest(after, minutes).fatigue)).toEqual([1, 0]);
  });

  it("leaves Fatigue that was written on the sheet long after the clock began", () => {
    const after = spend({ ...rest(weary(0), DAY), fatigue: 1 });
    expect([after.fatigue, rest(after, 59).fatigue]).toEqual([1, 1]);
  });
});

describe("time that is not rest", () => {
  it("still runs out a sickness that lasts a set time", () => {
    const sick = tired(tired(fighter(), "hindrance/zero-g-sickness"));
    expect([59, 60].map((minutes) => march(sick, minutes).fatigue)).toEqual([2, 1]);
  });

  it("does not clear the cold's Fatigue, even in the warm", () => {
    const warm = play(tired(fighter(), "rule/cold"), "skip-time", {
      minutes: HOUR,
      rests: false,
      relieved: ["rule/cold"],
    });
    expect([warm.fatigue, rest(warm, 59).fatigue, rest(warm, 60).fatigue]).toEqual([1, 1, 0]);
  });

  it("is no sleep", () => expect(meditate(tired(adept(), "rule/sleep"), "two-hours").fatigue).toBe(1));

  it("brings natural healing nearer", () =>
    expect(healingOf(march(rest(fighter({ wounds: 1 }), 5 * DAY - HOUR), HOUR)).due).toBe(1));
});

it("a whole day has a night's rest in it", () => expect(march(tired(fighter()), DAY).fatigue).toBe(0));

it("a meditation cannot be changed once more time has gone by", () => {
  const first = meditate(adept(), "ten-minutes");
  const nudge = (actor) => attempt(actor, "nudge", { roll: lastRoll(first).id, by: 1 }).refusal;
  expect([first, meditate(first, "hour")].map(nudge)).toEqual([undefined, "settled"]);
});

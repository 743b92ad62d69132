import { describe, expect, it } from "vitest";
import { MINUTE } from "../../../../src/games/savage-star-wars/rules/harm/clock";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { lastVerdict, onRoll, play, reloaded, warning } from "./support";

const modifier = (actor) => lastVerdict(actor).plan.modifier;
const minutes = ({ clock }) => (clock?.now ?? 0) / MINUTE;
const suffering = (actor, ...ids) =>
  ids.reduce((one, id) => play(one, "condition", { id: `condition/${id}`, on: true }), actor);

describe("a roll that outlasts the round", () => {
  const joker = dealt(fighter({ wounds: 1, dissonance: 2 }), "red-joker");
  const spent = { ...joker, fight: { ...joker.fight, spent: ["blue", "blue"] } };
  const fighting = suffering(spent, "distracted", "vulnerable");
  const meditate = (actor, duration) => play(actor, "meditate", { duration }, [3, 2]);

  it.each([
    ["meditate", { duration: "ten-minutes" }, -1],
    ["meditate", { duration: "two-hours" }, 4 - 1],
    ["first-aid", { self: true }, -1 - 2],
    ["natural-healing", {}, -1],
  ])("%s %j is warned of in a fight, and takes no Joker, earlier token or Distracted", (type, args, total) => {
    expect(warning(fighting, type, args)).toBe("mid-fight");
    const rolled = reloaded(play(fighting, type, args, [3, 2]));
    expect([modifier(rolled), modifier(onRoll(rolled, "nudge", { by: 1 }))]).toEqual([total, total + 1]);
  });

  it("a meditation of one round takes them all", () => {
    expect(warning(fighting, "meditate", { duration: "round" })).toBeUndefined();
    expect(modifier(meditate(fighting, "round"))).toBe(-4 - 1 + 2 + 4 - 2);
  });

  it("leaves no passing condition and no token's bonus, even that of its own reroll", () => {
    const rolled = meditate(suffering(fighting, "shaken"), "two-hours");
    const rerolled = onRoll(rolled, "reroll", { payment: { token: "blue" } }, [3, 2]);
    expect([modifier(rerolled), conditionsOf(rerolled), rerolled.fight.spent]).toEqual([4 - 1 + 2, [], []]);
  });

  it("takes only the effects that last as long as it does", () => {
    const effects = [{ type: "roll", on: ["any"], add: 1 }];
    const helped = play(fighter(), "receive", { name: "Hymn", effects, minutesLeft: 30 });
    expect(["ten-minutes", "hour"].map((duration) => modifier(meditate(helped, duration)))).toEqual([1, 2]);
  });
});

describe("first aid", () => {
  const hurt = fighter({ wounds: 2 });
  const SELF = { self: true };
  const failed = reloaded(play(hurt, "first-aid", SELF, [3, 2]));

  it("takes ten minutes for each Wound, once however often it is rerolled", () => {
    const rerolled = onRoll(failed, "reroll", { payment: { token: "white" } }, [3, 2]);
    const treated = play(hurt, "be-treated", { degree: "success" });
    expect([failed, rerolled, treated].map(minutes)).toEqual([20, 20, 20]);
  });

  it("is tried once, even if it was botched, until there is a new Wound", () => {
    const botched = play(hurt, "first-aid", SELF, [1, 1]);
    const hurtAgain = play(play(failed, "wounds", { by: -1 }), "wounds", { by: 1 });
    expect([hurt, failed, botched, hurtAgain].map((one) => warning(one, "first-aid", SELF))).toEqual([
      undefined,
      "treated",
      "treated",
      undefined,
    ]);
  });

  it("asks about a second patient who has no name", () => {
    const OTHER = { self: false };
    const once = play(failed, "first-aid", OTHER, [3, 2]);
    expect([failed, once].map((one) => warning(one, "first-aid", OTHER))).toEqual([undefined, "treated-somebody"]);
    expect(minutes(once)).toBe(30);
  });
});

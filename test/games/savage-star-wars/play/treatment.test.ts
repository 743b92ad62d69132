import { describe, expect, it } from "vitest";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { withDatedWounds } from "../../../../src/games/savage-star-wars/migrations/wounds";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { healingOf, treatableFor } from "../../../../src/games/savage-star-wars/rules/harm/clock";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { conditionsOf, fighter } from "../rules/fighter";
import { adept, cast, powerWith } from "../rules/force/support";
import { lastRoll, lastVerdict, onRoll, play, playAs, reloaded, warning } from "./support";

const DAY = 24 * 60;
const later = (actor, minutes) => play(actor, "skip-time", { minutes });
const ROLL_OWED = [{ roll: "incapacitation" }];

describe("the Healing power", () => {
  const power = "power/healing";
  const healer = (minutes) => later(adept([], { wounds: 2, powers: PRESETS }), minutes);
  const about = (actor, type, args) => actorPipeline.warningAbout(actor, { type, args }, DEFAULT_OPTIONS);
  const activate = (actor, args) => play(actor, "activate", args, ["red-joker", 7, 2]);
  const onSelf = { power, choices: { onSelf: true } };

  it("is questioned on the caster's Wounds once they are an hour old", () => {
    expect([59, 60].map((minutes) => warning(healer(minutes), "activate", onSelf))).toEqual([undefined, "too-late"]);
    expect(warning(healer(DAY), "activate", { power })).toBeUndefined();
  });

  it("offers the option, which heals them for 10 more on the threshold", () => {
    const { instead } = about(healer(DAY), "activate", onSelf);
    expect(warning(healer(DAY), "activate", instead)).toBeUndefined();
    const [usual, dearer] = [onSelf, instead].map((args) => activate(healer(DAY), args));
    expect(lastRoll(dearer).intent.activation.threshold - lastRoll(usual).intent.activation.threshold).toBe(10);
    expect(dearer.wounds).toBe(1);
  });

  it("does the same when the caster is named after the dice", () => {
    const rolled = activate(healer(DAY), { power, choices: { options: ["poison"] } });
    const aiming = (onSelf) => about(rolled, "aim-power", { roll: lastRoll(rolled).id, onSelf });
    expect(aiming(true)).toMatchObject({
      reason: "too-late",
      instead: { power, choices: { onSelf: true, options: ["poison", "old-wounds"] } },
    });
    expect(aiming(false)).toBeUndefined();
  });

  it("sets no delay on a power of one's own that has no such option", () => {
    const own = powerWith({ forms: [{ id: "own", range: "self", success: { heals: 1 } }] });
    expect(warning({ ...healer(DAY), powers: [own] }, "activate", { power: own.id })).toBeUndefined();
  });

  it.each([
    ["the power", (actor) => onRoll(activate(actor, onSelf), "nudge", { by: 20 })],
    ["first aid", (actor) => onRoll(play(actor, "first-aid", { self: true }, [3, 2]), "nudge", { by: 20 })],
    ["an ally", (actor) => play(actor, "be-treated", { degree: "raise" })],
  ])("a raise by %s heals today's Wound, and not yesterday's with it", (_, treat) => {
    const treated = treat(play(healer(DAY), "wounds", { by: 1 }));
    expect([treated.wounds, warning(treated, "activate", onSelf)]).toEqual([2, "too-late"]);
  });
});

describe("a Wound past the limit owes the Incapacitation roll", () => {
  const botch = (actor) => play(actor, "be-treated", { degree: "critical-failure" });

  it.each([
    ["an ally's botched treatment", botch],
    ["botched first aid", (actor) => play(actor, "first-aid", { self: true }, [1, 1])],
    ["botched natural healing", (actor) => play(actor, "natural-healing", {}, [1, 1])],
    ["Soul Drain", (actor) => cast({ ...actor, dissonance: 4 }, ["2C"]).after],
    ["the sheet's counter", (actor) => play(actor, "wounds", { by: 1 })],
  ])("from %s", (_, wound) => {
    const [third, fourth] = [2, 3].map((wounds) => wound(adept(["soul-drain"], { wounds })));
    expect([third.wounds, third.owedRolls, fourth.wounds, fourth.owedRolls]).toEqual([3, [], 4, ROLL_OWED]);
  });

  it("until a reroll takes the Wound back", () => {
    const botched = play(fighter({ wounds: 3 }), "natural-healing", {}, [1, 1]);
    expect(onRoll(botched, "reroll", { payment: { token: "blue" } }, [2, 3])).toMatchObject({
      wounds: 3,
      owedRolls: [],
    });
  });

  it("but not for an Extra, the dead or somebody who bears one more", () => {
    const extra = playAs(fighter({ npc: { members: [{}] } }), 0, "be-treated", { degree: "critical-failure" });
    const dead = botch(fighter({ wounds: 3, conditions: [{ id: "condition/dead" }] }));
    const tough = botch(fighter({ wounds: 3, edges: ["tough-as-nails"] }));
    expect([extra, dead, tough].map(({ owedRolls }) => owedRolls)).toEqual([[], [], []]);
  });
});

describe("an injury that is still to be rolled", () => {
  const owing = (lasts, wounds = 1) => fighter({ wounds, owedRolls: [{ roll: "injury", lasts }] });

  it.each([
    ["until-healed", 1, 0],
    ["until-healed", 2, 1],
    ["permanent", 1, 1],
    ["day", 1, 1],
  ])("lasting %s, as one of %i Wounds is healed, leaves %i to roll", (lasts, wounds, owed) =>
    expect(play(owing(lasts, wounds), "be-treated", { degree: "success" }).owedRolls).toHaveLength(owed),
  );

  it("is owed again if the healing is taken back", () => {
    const healed = play(owing("until-healed"), "natural-healing", {}, [5, 2]);
    expect([healed, onRoll(healed, "nudge", { by: -1 })].map(({ owedRolls }) => owedRolls.length)).toEqual([0, 1]);
  });

  it("is not owed for Wounds that are not there", () =>
    expect(play(fighter(), "roll-named", { name: "incapacitation" }, [5, 2]).owedRolls).toEqual([]));
});

describe("a character of format 1", () => {
  it("keeps the time left for first aid", () => {
    const old = fighter({ wounds: 2, clock: { now: 5000, woundedAt: 4900 } });
    expect(treatableFor(reloaded(withDatedWounds(old)))).toBe(500);
  });

  it("loses an injury that outlived its Wounds, and no other", () => {
    const injuries = ["until-healed", "permanent"].map((lasts) => ({ id: "injury/arm", lasts }));
    const left = (wounds) => withDatedWounds(fighter({ wounds, injuries })).injuries;
    expect([left(0), left(1)]).toEqual([[injuries[1]], injuries]);
  });
});

it("questions first aid on a target whose Wounds are an hour old, before the dice", () => {
  const on = (minutes) => [{ ...summarise(later(fighter({ wounds: 1 }), minutes)), to: { id: "patient" } }];
  const asked = (minutes) => warning(fighter(), "first-aid", { self: false, against: on(minutes) });
  expect([59, 60].map(asked)).toEqual([undefined, "too-late"]);
});

describe("a Construct", () => {
  const skills = { "skill/repair": { die: "d10", specialisations: ["droid"] }, "skill/healing": { die: "d6" } };
  const droid = (fields) => fighter({ species: "species/droid", skills, ...fields });
  const target = (actor) => [{ ...summarise(actor), to: { id: "patient" } }];
  const rolled = (actor) => [lastRoll(actor).thrown.request.trait, lastVerdict(actor).best.total];

  it("takes a permanent injury from a failed Incapacitation roll, and does not Bleed Out", () => {
    const fail = (actor) => play(actor, "roll-named", { name: "incapacitation" }, [2, 2]);
    const fields = { wounds: 4, owedRolls: ROLL_OWED };
    expect([fighter(fields), droid(fields)].map(fail).map(conditionsOf)).toEqual([["bleeding-out"], []]);
    expect(fail(droid(fields)).owedRolls).toEqual([{ roll: "injury", lasts: "permanent" }]);
  });

  it("is repaired a day later, with no medical supplies", () => {
    const dented = later(droid({ wounds: 2 }), DAY);
    expect([warning(dented, "first-aid", { self: true }), summarise(dented).pastTreatment]).toEqual([
      undefined,
      undefined,
    ]);
    const repaired = play(dented, "first-aid", { self: true }, [7, 2]);
    expect([...rolled(repaired), repaired.wounds]).toEqual(["skill/repair", 5, 1]);
  });

  it("is owed no natural healing", () => {
    const rested = [fighter({ wounds: 1 }), droid({ wounds: 1 })].map((actor) => later(actor, 5 * DAY));
    expect(rested.map((actor) => healingOf(actor).due)).toEqual([1, 0]);
  });

  it("is repaired by a healer with no target, who says that the patient is one", () => {
    const healer = play(fighter({ skills }), "situation", { patientIsConstruct: true });
    expect(rolled(play(healer, "first-aid", { self: false }, [7, 2]))).toEqual(["skill/repair", 6]);
  });

  it("changes the skill of a roll that is aimed at it, or away from it", () => {
    const against = target(droid({ wounds: 1 }));
    const repair = play(fighter({ skills }), "first-aid", { self: false, against }, [7, 2]);
    expect(rolled(repair)).toEqual(["skill/repair", 6]);
    const healing = onRoll(repair, "aim-roll", { against: target(fighter({ wounds: 1 })) }, [5]);
    expect(rolled(healing)).toEqual(["skill/healing", 2]);
  });
});

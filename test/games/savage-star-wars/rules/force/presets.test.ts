import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../../src/chance/lines";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../../../../src/games/savage-star-wars/rules/character/stats";
import { traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { formsOf } from "../../../../../src/games/savage-star-wars/rules/force/forms";
import * as gifts from "../../../../../src/games/savage-star-wars/rules/force/gifts";
import { PRESETS } from "../../../../../src/games/savage-star-wars/rules/force/presets";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { planTrait } from "../../../../../src/games/savage-star-wars/rules/rolls/plan";
import { DEFAULT_OPTIONS as options } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { formText } from "../../../../../src/games/savage-star-wars/words/force/describe-form";
import { effectStatements } from "../../../../../src/games/savage-star-wars/screens/force/power-effect";
import { newsOf } from "../../../../../src/games/savage-star-wars/words/moves/news";
import { attempt, lastRoll, lastVerdict, onRoll, play } from "../../play/support";
import { adept, powerWith } from "./support";

// Every figure here comes from the rules, never from the data under test.

const preset = (slug) => PRESETS.find(({ id }) => id === `power/${slug}`);
const caster = (fields = {}, edges = []) =>
  adept(edges, { attributes: { "attribute/spirit": "d8", "attribute/smarts": "d6" }, powers: PRESETS, ...fields });

/** Passes the card, and makes the total exactly 4, or 8 for a raise. */
function cast(actor, slug, { raise = false, ...choices } = {}) {
  const rolled = play(actor, "activate", { power: `power/${slug}`, choices }, ["AS", 7, 2]);
  return onRoll(rolled, "nudge", { by: (raise ? 8 : 4) - lastVerdict(rolled).best.total });
}

const figures = (actor) =>
  Object.fromEntries(
    ["parry", "dodge", "toughness", "armour", "pace"].map((name) => [
      name,
      totalOf(stats[`${name}Lines`](profileOf(actor))),
    ]),
  );

const plan = (actor, trait, request = {}) =>
  planTrait({ profile: profileOf(actor), options }, { kind: "trait", trait, ...request });

const said = (actor) =>
  effectStatements(profileOf(actor), lastRoll(actor).intent.activation, lastVerdict(actor).best)
    .flatMap((statement) => (statement ? statement[1] : []))
    .join(" ")
    .replace(/\s/g, " ");

const rounds = (actor, count) => Array.from({ length: count }).reduce((all) => play(all, "count-down"), actor);

const ROLL = (trait) => `To resist, the target rolls ${trait} and needs 4 or more.`;
const FREE = (trait) => `To get free, the target rolls ${trait} and needs 4 or more.`;
const ACTIVE = { roundsLeft: 5 };

/** The preset, the choices, what is left running, then words of the result on a success and on a raise. */
const RESULTS = [
  ["protection", {}, ACTIVE, ["Armour +2 for 5 rounds"], ["Armour +4"]],
  ["deflection", {}, ACTIVE, ["Parry and Dodge +2"], ["Parry and Dodge +4"]],
  ["bolt", {}, undefined, ["2d6 damage", "12 squares"], ["3d6 damage"]],
  ["environmental-protection", {}, { minutesLeft: 60 }, ["damage −4 for 1 h"], ["damage −6"]],
  ["confusion", {}, { roundsLeft: 1 }, ["Distracted and Vulnerable", ROLL("Smarts")], [ROLL("Smarts −2")]],
  ["empathy", {}, ACTIVE, ["+1", ROLL("Spirit")], ["+2", "Spirit and needs 8"]],
  ["fear", {}, undefined, ["An Extra flees", ROLL("Spirit")], ["table at +2", ROLL("Spirit −2")]],
  ["mind-link", {}, { minutesLeft: 30 }, ["1.6 km"], ["8 km"]],
  ["mind-reading", {}, undefined, ["One true answer", ROLL("Smarts")], ["needs 8", "On 4 or less", "unnoticed"]],
  ["puppet", {}, ACTIVE, ["harms neither", ROLL("Spirit")], ["needs 8", "even harmful orders"]],
  ["sloth-speed", {}, ACTIVE, ["Pace ×2"], ["Pace ×2, Running: no penalty"]],
  ["sloth-speed", { form: "sloth" }, undefined, ["Pace ÷2", FREE("Spirit")], ["costs an action", "Pace ÷2"]],
  ["farsight", {}, ACTIVE, ["1.6 km"], ["Long range +2"]],
  ["object-reading", {}, undefined, ["5 years, within 5"], ["100 years, within 10"]],
  ["divination", {}, { minutesLeft: 1 }, ["vague"], ["clear"]],
  ["telekinesis", {}, ACTIVE, ["Strength d10", "12 squares", ROLL("Spirit")], ["needs 8", "Strength d12"]],
  ["havoc", {}, undefined, ["Distracted", "2d6 squares", "medium or cone", ROLL("Strength")], [ROLL("Strength −2")]],
  ["entangle", {}, undefined, ["Entangled", FREE("Athletics")], ["Bound"]],
  ["detect-conceal-arcana", {}, ACTIVE, ["Senses the supernatural"], ["its kind"]],
  ["detect-conceal-arcana", { form: "conceal" }, { minutesLeft: 60 }, ["Aura hidden"], ["Aura hidden"]],
  ["healing", {}, undefined, ["Heals 1 Wound", "Touch"], ["Heals 2 Wounds"]],
  ["relief", {}, undefined, ["Fatigue −1, ends Shaken"], ["Fatigue −2, ends Shaken and Stunned"]],
  ["boost-lower-trait", { trait: "attribute/vigor" }, ACTIVE, ["Vigor +1 step"], ["Vigor +2 steps"]],
  ["boost-lower-trait", { form: "lower" }, undefined, ["−1 step", FREE("Spirit")], ["−2 steps"]],
  ["slumber", {}, { minutesLeft: 60 }, ["asleep", ROLL("Spirit")], [ROLL("Spirit −2")]],
];

describe("each preset", () => {
  it("has a case for every form", () =>
    expect(RESULTS.map(([slug]) => `power/${slug}`).sort()).toEqual(
      PRESETS.flatMap((power) => formsOf(power).map(() => power.id)).sort(),
    ));

  it.each(RESULTS)("%s %j says what it does", (slug, choices, running, success, raise) => {
    const [plain, raised] = [false, true].map((one) => cast(caster(), slug, { ...choices, raise: one }));
    expect(plain.activePowers).toMatchObject(running ? [running] : []);
    for (const words of success) expect(said(plain)).toContain(words);
    for (const words of raise) expect(said(raised)).toContain(words);
    expect(characterFrom(JSON.parse(JSON.stringify(raised))).activePowers).toEqual(raised.activePowers);
  });

  it("prints its figures and its options", () => {
    const text = formText(profileOf(caster()), preset("havoc"), formsOf(preset("havoc"))[0]).replace(/\s/g, " ");
    expect(text).toMatch(/Range: 6 squares.*instant.*Strength.*Large template \+1 PP.*Strong.*\+1 PP/);
  });
});

describe("an effect on oneself", () => {
  it("adds to worn armour, in a line that opens the power, and ends with it", () => {
    const gear = [{ id: "vest", name: "Vest", kind: "armour", armour: 1, equipped: true }];
    const after = cast(caster({ gear }), "protection");
    expect(stats.armourLines(profileOf(after))).toMatchObject([{ value: 1 }, { value: 2, source: "power/protection" }]);
    expect([4, 5].map((count) => figures(rounds(after, count)).armour)).toEqual([3, 1]);
  });

  it("counts only the better of two castings, and the other once that one ends", () => {
    const both = cast(rounds(cast(caster(), "protection", { raise: true }), 2), "protection");
    expect([both, rounds(both, 3)].map((actor) => figures(actor).armour)).toEqual([4, 2]);
    expect(figures(cast(cast(caster(), "protection"), "protection")).armour).toBe(2);
    expect(figures(cast(both, "protection", { options: ["toughness"] }))).toMatchObject({ armour: 4, toughness: 4 });
  });

  it.each([
    [["lightsaber-defense"], false, 6],
    [["lightsaber-defense", "improved-lightsaber-defense"], false, 6],
    [["lightsaber-defense", "improved-lightsaber-defense"], true, 8],
  ])("takes the better of Deflection and %j", (edges, raise, dodge) => {
    expect(figures(cast(caster({ stances: ["lightsaber-drawn"] }, edges), "deflection", { raise })).dodge).toBe(dodge);
  });

  it("leaves the sheet when it turns out to be for an ally, and comes back", () => {
    const given = onRoll(cast(caster(), "protection"), "aim-power", { onSelf: false });
    expect([figures(given).armour, given.activePowers.length]).toEqual([0, 1]);
    expect(figures(onRoll(given, "aim-power", { onSelf: true })).armour).toBe(2);
  });

  it.each([
    [false, 2],
    [true, 4],
  ])("remembers what it gives an ally (raise: %s)", (raise, add) => {
    const given = onRoll(cast(caster(), "protection", { raise }), "aim-power", { onSelf: false });
    expect(given.activePowers[0].gives).toMatchObject([{ stat: "armour", add }]);
    expect(onRoll(given, "aim-power", { onSelf: true }).activePowers[0].gives).toBeUndefined();
  });

  it("boosts each trait apart, an untrained skill to d4, and nothing that the builder sees", () => {
    const boost = (actor, trait) => cast(actor, "boost-lower-trait", { trait });
    const after = boost(boost(boost(caster(), "attribute/spirit"), "attribute/spirit"), "skill/repair");
    expect(plan(after, "attribute/spirit").pool.sides).toBe(10);
    expect(plan(after, "skill/repair")).toMatchObject({ pool: { sides: 4 }, modifier: 0 });
    expect(traitStep(profileOf(after), "attribute/spirit")).toBe(traitStep(profileOf(caster()), "attribute/spirit"));
  });

  it("doubles the Pace that Wounds leave, and lifts the penalties of running and of a second action", () => {
    expect(figures(cast(caster({ wounds: 1 }), "sloth-speed")).pace).toBe(10);
    const quick = cast(caster(), "sloth-speed", { raise: true, options: ["quickness"] });
    expect(plan(quick, "skill/athletics", { switches: { running: true, "two-actions": true } }).modifier).toBe(0);
  });

  it("gives Empathy's bonus to its caster, halves range with Farsight, and keeps a foe's effects off the sheet", () => {
    expect(plan(cast(caster(), "empathy"), "skill/persuasion").modifier).toBe(1);
    const far = cast(
      caster({ skills: { "skill/force-mastery": { die: "d8" }, "skill/shooting": { die: "d6" } } }),
      "farsight",
      { raise: true },
    );
    expect(plan(far, "skill/shooting", { switches: { "long-range": true } }).modifier).toBe(-2);
    expect(figures(cast(caster(), "sloth-speed", { form: "sloth", onSelf: true })).pace).toBe(6);
  });

  it("is not counted in rounds when it lasts an hour, and is maintained by the hour", () => {
    const later = rounds(cast(caster(), "environmental-protection"), 9);
    const { activePowers } = play(later, "maintain", { active: later.activePowers[0].id }, ["AH"]);
    expect(activePowers).toMatchObject([{ minutesLeft: 120 }]);
  });
});

describe("options", () => {
  const threshold = (actor) => lastRoll(actor).intent.draw.threshold;

  it("raise the threshold by their PP, once each, and change the effect", () => {
    const chosen = ["more-armour", "toughness", "option/range:1", "option/range:2", "option/hurry", "option/strong"];
    const after = cast(caster(), "protection", { raise: true, options: chosen, extraTargets: 2 });
    expect(threshold(after) - threshold(cast(caster(), "protection"))).toBe(1 + 1 + 2 + 1 + 2);
    expect(figures(after)).toMatchObject({ armour: 0, toughness: 10, pace: 8 });
  });

  it("make a target's roll harder", () =>
    expect(said(cast(caster(), "havoc", { raise: true, options: ["large", "option/strong"] }))).toMatch(
      /Template: large.*Strength −4/,
    ));

  it("outlast an instant power by the next turn", () => {
    const after = cast(caster(), "relief", { onSelf: true, options: ["option/hurry"] });
    expect([0, 1, 2].map((count) => figures(rounds(after, count)).pace)).toEqual([8, 8, 6]);
  });
});

describe("one more tap", () => {
  it("rolls a Bolt's damage, with its options and no extra die for the raise", () => {
    const bolt = cast(caster(), "bolt", { raise: true, options: ["more-damage", "option/armour-piercing:2"] });
    const after = play(bolt, "power-damage", { activation: lastRoll(bolt).id }, [1, 2, 3, 4]);
    expect(lastVerdict(after).best.total).toBe(10);
    expect(lastRoll(after).intent.weapon.weapon.armourPiercing).toBe(4);
    const missed = onRoll(bolt, "nudge", { by: -5 });
    expect(attempt(missed, "power-damage", { activation: lastRoll(missed).id }).refusal).toBe("changed");
  });

  it("comes after a Bolt that cover and darkness hinder, unlike range", () => {
    const situation = { switches: { "light-cover": true, dark: true, "long-range": true } };
    const modifier = (slug) =>
      lastVerdict(play(caster({ situation }), "activate", { power: `power/${slug}` }, ["AS", 7, 2])).plan.modifier;
    expect(modifier("bolt") - modifier("protection")).toBe(-6);
  });

  it("heals the caster, as much as the roll now says", () => {
    const waiting = cast(caster({ wounds: 3 }), "healing");
    const healed = onRoll(waiting, "aim-power", { onSelf: true });
    expect([waiting, healed, onRoll(healed, "nudge", { by: 4 })].map(({ wounds }) => wounds)).toEqual([3, 2, 1]);
  });

  it.each(["healing", "relief"])("waits to be told whom %s is for, once", (slug) => {
    const hurt = caster({ wounds: 1, fatigue: 1 });
    const waiting = cast(hurt, slug);
    const casts = [waiting, onRoll(waiting, "aim-power", { onSelf: false }), cast(hurt, slug, { onSelf: false })];
    expect(casts.map((one) => !!lastRoll(one).intent.activation.casting.undecided)).toEqual([true, false, false]);
  });

  it("relieves the caster", () => {
    const weary = caster({ fatigue: 2, conditions: [{ id: "condition/shaken" }] });
    expect(cast(weary, "relief", { onSelf: true })).toMatchObject({ fatigue: 1, conditions: [] });
  });
});

describe("a power saved by version 1.0", () => {
  it("gains its effects", () => {
    const { state } = JSON.parse(readFileSync("test/fixtures/format-1/character.json", "utf8"));
    const [before, after] = [characterFrom(state), cast(characterFrom(state), "protection")];
    expect(figures(after).armour - figures(before).armour).toBe(2);
  });

  it.each([
    ["slumber", 5, { minutesLeft: 60 }],
    ["slumber", 3, { roundsLeft: 3 }],
    ["divination", 0, { minutesLeft: 1 }],
    ["protection", 8, { roundsLeft: 8, effects: [{ stat: "armour", add: 2 }] }],
  ])("%s of %i rounds takes the new duration only if it was never edited", (slug, duration, running) =>
    expect(cast(caster({ powers: [{ ...preset(slug), duration }] }), slug).activePowers).toMatchObject([running]),
  );
});

it("applies a player's own power, under its own name", () => {
  const forms = [{ id: "own", rounds: 2, success: { effects: [{ type: "stat", stat: "parry", add: 3 }] } }];
  const after = cast(caster({ powers: [powerWith({ id: "power/own", name: "Guard", forms })] }), "own");
  expect(stats.parryLines(profileOf(after)).at(-1)).toMatchObject({ value: 3, label: { en: "Guard" } });
  expect(rounds(after, 2).activePowers).toEqual([]);
});

describe("a received effect", () => {
  it("does not add to one's own casting, and is announced as it lapses", () => {
    const gift = { ...gifts.powerGift(preset("protection"), {}, true), roundsLeft: 1 };
    const helped = play(cast(caster(), "protection"), "receive", gift);
    const { move, state } = attempt(helped, "count-down");
    expect([helped, state].map((actor) => figures(actor).armour)).toEqual([4, 2]);
    expect(newsOf(move, helped, state)).toBe("Over: Protection.");
  });

  it("gives a leader's bonus, and not the Edge, until it is removed", () => {
    const led = rounds(play(caster(), "receive", gifts.edgeGift("edge/command")), 9);
    expect(plan(led, "attribute/spirit", { purposes: ["unshake"] }).lines).toEqual([
      { value: 1, source: "edge/command" },
    ]);
    expect(profileOf(led).features.map(({ id }) => id)).not.toContain("edge/command");
    expect(play(led, "end-received", { received: led.received[0].id }).received).toBeUndefined();
  });

  it("supports one roll of its trait, by +4 at most, even if that roll is changed", () => {
    const helped = play(caster(), "receive", gifts.supportGift("attribute/spirit", 6));
    const roll = (actor, trait) => play(actor, "roll-trait", { trait }, [2, 3]);
    const used = onRoll(roll(roll(helped, "attribute/smarts"), "attribute/spirit"), "nudge", { by: 1 });
    expect([used, roll(used, "attribute/spirit")].map((actor) => lastVerdict(actor).best.total)).toEqual([8, 3]);
  });

  it("adds up named modifiers", () => {
    const slowed = ["Mud", "Net"].reduce(
      (actor, name) => play(actor, "receive", gifts.modifierGift(name, "pace", -1)),
      caster(),
    );
    expect(figures(slowed).pace).toBe(4);
  });
});

import * as v from "valibot";
import { addressSchema } from "./address";
import { count, flag, id, list, openObject, shortText, whole } from "./fields";
import { TOKENS } from "./play";

export const DEFENCES = ["parry", "dodge", "toughness", "armour"] as const;

export const MOST_SHIFTS = 200;
export const MOST_NOTED = 100;

const figure = v.optional(v.number());
const mark = v.optional(v.boolean());
const lineFields = {
  value: v.number(),
  source: id,
  label: v.optional(openObject({ fr: v.string(), en: v.string() })),
};
const line = v.optional(openObject(lineFields));

/** What a roll or a hit meets. */
const defenceFields = {
  name: shortText,
  /** At rest, and Toughness without armour. A figure that nobody has given is absent. */
  parry: figure,
  dodge: figure,
  toughness: figure,
  armour: figure,
  size: figure,
  pace: figure,
  /** It is a vehicle. Its `pilot` and those `aboard` are combatants. */
  hull: v.optional(
    openObject({
      /** In km/h. */
      speed: v.number(),
      heavyArmour: flag,
      shields: v.number(),
      pilot: v.optional(addressSchema),
      aboard: list(addressSchema, MOST_NOTED),
    }),
  ),
  /** What conditions, stances and powers now add to them. */
  shifts: list(openObject({ ...lineFields, stat: v.picklist(DEFENCES) }), MOST_SHIFTS),
  /** The part of Dodge that counts neither behind cover nor by surprise. */
  footwork: line,
  gangUpGuard: line,
  forceResistance: line,
  hardy: mark,
  construct: mark,
  fearless: mark,
  extra: mark,
  woundLimit: figure,
  wounds: count(30),
  /** All its Wounds are too old to treat. */
  pastTreatment: mark,
  /** Its Incapacitation roll is still to be made, and healing would cross it off. */
  owesRoll: mark,
  /** Those that others imply included, but for a paper sheet, where they are as noted. */
  conditions: list(openObject({ id, rounds: v.optional(whole(0, 9999)) }), MOST_NOTED),
};

export const defencesSchema = v.object(defenceFields);

/** What lies between an attacker and a target, in a chase. */
const acrossSchema = openObject({
  /** How many cards ahead the target is. */
  gap: v.number(),
  squares: v.number(),
  /** The attacker's footing. */
  unstable: flag,
  steady: flag,
  lines: list(openObject(lineFields), 10),
});

/** Whom a roll is aimed at, as they stood. */
export const targetSchema = openObject({ to: addressSchema, ...defenceFields, across: v.optional(acrossSchema) });

const cards = count(99);
const result = {
  total: v.number(),
  outcome: v.picklist(["critical-failure", "failure", "success"]),
  raises: v.number(),
};

/** What others may see of an actor. */
export const summarySchema = openObject({
  ...defenceFields,
  emblem: v.optional(id),
  fatigue: count(9),
  /** How the deal goes, and the entries that make it so. */
  initiative: v.optional(openObject({ extra: cards, keepsWorst: flag, redrawUpTo: cards, spare: cards }), {}),
  drawsWith: list(id, 50),
  tokens: v.optional(v.record(v.picklist(TOKENS), v.number())),
  dissonance: figure,
  /** The sides of its die in each skill that steers a vehicle: 0 if untrained, and absent if nobody has given it. */
  steers: v.optional(v.record(id, v.number())),
  /** The round in which it lost its Hold. If that is undone on the sheet, the Hold comes back. */
  lostHold: figure,
  /** The powers and the leadership that it keeps up, on which others' effects depend. */
  sustains: list(id, 20_000),
  /** How many wait for it to Soak or take them. */
  hitsWaiting: figure,
  /** Such as an Incapacitation roll, or one on the Injury table. */
  rollsOwed: figure,
  owesInjury: mark,
  /** It is Bleeding Out, and has not made this round's roll. */
  owesBleedingRoll: mark,
  /** The rolls that it has been asked for, and has not made. */
  asked: list(id, 50),
  lastRoll: v.optional(openObject({ trait: id, ...result })),
  /** To the game master's latest call for a roll. */
  answer: v.optional(openObject({ ask: id, ...result })),
});

export type Target = v.InferOutput<typeof targetSchema>;
export type Defences = v.InferOutput<typeof defencesSchema>;
export type Defence = (typeof DEFENCES)[number];
export type Summary = v.InferOutput<typeof summarySchema>;

export const defencesIn = (summary: Defences): Defences => v.parse(defencesSchema, summary);

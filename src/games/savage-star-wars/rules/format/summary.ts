import * as v from "valibot";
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

/** Someone at the table. Without `character`, the table's own record holds them. */
export const addressSchema = openObject({
  id,
  character: v.optional(id),
  /** One Extra of a group. */
  member: v.optional(whole(0, 99)),
});

/** What a roll or a hit meets. */
const defenceFields = {
  name: shortText,
  /** At rest, and Toughness without armour. A figure that nobody has given is absent. */
  parry: figure,
  dodge: figure,
  toughness: figure,
  armour: figure,
  size: figure,
  /** What conditions, stances and powers now add to them. */
  shifts: list(openObject({ ...lineFields, stat: v.picklist(DEFENCES) }), MOST_SHIFTS),
  /** The part of Dodge that counts neither behind cover nor by surprise. */
  footwork: line,
  gangUpGuard: line,
  forceResistance: line,
  hardy: mark,
  fearless: mark,
  extra: mark,
  woundLimit: figure,
  wounds: count(30),
  /** All its Wounds are too old to treat. */
  pastTreatment: mark,
  /** Those that others imply included, but for a paper sheet, where they are as noted. */
  conditions: list(openObject({ id, rounds: v.optional(whole(0, 9999)) }), MOST_NOTED),
};

export const defencesSchema = v.object(defenceFields);

/** Whom a roll is aimed at, as they stood. */
export const targetSchema = openObject({ to: addressSchema, ...defenceFields });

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
  /** The round in which it lost its Hold. If that is undone on the sheet, the Hold comes back. */
  lostHold: figure,
  /** The powers and the leadership that it keeps up, on which others' effects depend. */
  sustains: list(id, 20_000),
  /** How many wait for it to Soak or take them. */
  hitsWaiting: figure,
  /** The rolls that it has been asked for, and has not made. */
  asked: list(id, 50),
  lastRoll: v.optional(openObject({ trait: id, ...result })),
  /** To the game master's latest call for a roll. */
  answer: v.optional(openObject({ ask: id, ...result })),
});

export type Address = v.InferOutput<typeof addressSchema>;
export type Target = v.InferOutput<typeof targetSchema>;
export type Defences = v.InferOutput<typeof defencesSchema>;
export type Defence = (typeof DEFENCES)[number];
export type Summary = v.InferOutput<typeof summarySchema>;

export const defencesIn = (summary: Defences): Defences => v.parse(defencesSchema, summary);

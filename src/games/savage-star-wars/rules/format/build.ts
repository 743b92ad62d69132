import * as v from "valibot";
import { POINT_KINDS } from "../../data/schema/effect";
import { copyFields } from "./copy";
import { byId, count, die, flag, id, list, longText, openObject, shortText, storedEffect, whole } from "./fields";

export const MOST_ADVANCES = 200;
export const MOST_GAINS = 20;
export const MOST_COST = 20;
export const MOST_FUNDS_POINTS = 20;
export const MOST_EFFECTS = 50;
export const MOST_LANGUAGES = 50;

/** An Edge or a Hindrance as it was taken. */
const pick = openObject({
  id,
  variant: v.optional(id),
  /** Traits, `skill/id:specialisation` pairs or Domains, where the entry asks for a choice. */
  choices: v.optional(v.array(id)),
  /** The player's own words: which enemy, which oath. */
  detail: v.optional(shortText),
});

const purchase = {
  /** In advance points. It is written once, with the rest of what the gain bought, when the advance is saved. */
  cost: v.optional(whole(0, MOST_COST)),
  /** Since taken off the sheet by a correction. A die is corrected in the advance's `corrections` instead. */
  dropped: v.optional(v.boolean()),
};

/** `die` is the one that it raised the trait to. */
const raise = { id, die: v.optional(die), ...purchase };

const gain = v.variant("type", [
  openObject({ type: v.literal("attribute"), ...raise }),
  openObject({ type: v.literal("skill"), ...raise }),
  openObject({ type: v.literal("specialisation"), skill: id, id, ...purchase }),
  /** `corrected` is the Edge as the sheet now has it, if its choices were changed there. */
  openObject({ type: v.literal("edge"), pick, corrected: v.optional(pick), ...purchase }),
  /** Removes a Hindrance, or leaves it as the lesser `variant`. `means` is a row of `rule/buying-off`. */
  openObject({
    type: v.literal("buy-off"),
    id,
    detail: v.optional(shortText),
    variant: v.optional(id),
    means: v.optional(id),
    /** The Hindrance on that day. */
    was: v.optional(pick),
    ...purchase,
  }),
  /** Keeps the advance's points for a purchase that takes two advances. */
  openObject({ type: v.literal("saving"), ...purchase }),
]);

/** An advance with no gains only counts toward Rank, as when a paper sheet is copied in. */
export const advanceSchema = openObject({
  gains: list(gain, MOST_GAINS),
  /** The sheet had these gains before they were written here, so they add nothing to it. */
  history: v.optional(v.boolean()),
  /** The names of the custom entries that it bought and that have been deleted, by id. */
  deletedNames: v.optional(v.record(id, shortText)),
  /** The Dark Side points held when it was earned, which some Edges ask about. */
  darkSide: v.optional(whole(0, 9)),
  accepted: v.optional(v.array(v.string())),
  /** Steps by which traits were corrected by hand since this advance. They cost nothing and leave the past as it was. */
  corrections: v.optional(v.record(id, whole(-9999, 9999))),
});

const skill = openObject({
  die: v.optional(die),
  specialisations: list(id, 50),
  /** Those that it had when its die was cleared, which come back with the die. */
  setAside: v.optional(v.array(id)),
});

/** Its id starts with its kind: `edge/`, `hindrance/`, `species/` or `specialisation/`. */
const customEntry = openObject({
  id,
  name: shortText,
  text: longText,
  effects: list(storedEffect, MOST_EFFECTS),
  /** Names a switch of its own, which its effects know by the entry's id. */
  switchName: v.optional(shortText),
  severity: v.optional(v.picklist(["minor", "major"])),
  /** The skill that a specialisation belongs to. */
  skill: v.optional(id),
  /** A species' native language: the id of a known one, or the player's own words. */
  language: v.optional(shortText),
  /** The species that a species took the place of, which comes back if it is deleted. */
  replaced: v.optional(id),
  ...copyFields,
});

const pointKind = v.optional(v.picklist(POINT_KINDS));

/** What an entry taken in play did to the points. `waiting` is a gain at the cap, until the player decides. */
const pointChange = openObject({
  source: id,
  gained: pointKind,
  lost: pointKind,
  waiting: pointKind,
  /** A correction removed the entry and left its points, so taking it again moves none. */
  outlived: v.optional(v.boolean()),
});

/** The character at creation, then its advances. No figure of the sheet is stored. */
export const buildFields = {
  species: id,
  /** A die under what the species gives for free counts as that die, so the order of choices never matters. */
  attributes: byId(die),
  skills: byId(skill),
  edges: list(pick),
  hindrances: list(pick),
  advances: list(advanceSchema, MOST_ADVANCES),
  /** Besides the native one: ids of known languages, or the player's own words. */
  languages: list(shortText, MOST_LANGUAGES),
  custom: list(customEntry),
  /** What the builder started from. Its pickers list first what suits it. */
  concept: v.optional(id),
  /** True until the builder is finished. */
  draft: flag,
  /** Where a draft's credits come from, once the one-page editor has set them. */
  creditsFrom: v.optional(v.picklist(["funds", "player"])),
  /** Hindrance points spent on starting funds. */
  fundsPoints: count(MOST_FUNDS_POINTS),
  /** Broken rules that the player has accepted. */
  accepted: list(v.string()),
  pointChanges: list(pointChange),
};

export type Pick = v.InferOutput<typeof pick>;
export type Gain = v.InferOutput<typeof gain>;
export type Advance = v.InferOutput<typeof advanceSchema>;
export type CustomEntry = v.InferOutput<typeof customEntry>;
export type PointChange = v.InferOutput<typeof pointChange>;

import * as v from "valibot";
import { count, flag, id, list, longText, openObject, shortText, whole } from "./fields";
import { MOST_CREDITS } from "./gear";

export const MOST_LINES = 500;
/** More than can be written on a page, which also takes in those of other copies. */
const MOST_NOTES = 20 * MOST_LINES;
const MOST_PAGES = 10_000;
export const LAST_MOMENT = 1e12;

/** In rounds of game time since the character was made. */
const moment = whole(0, LAST_MOMENT);
export const date = whole(0, 8.64e15);

const tiredness = openObject({ cause: v.optional(id), since: moment });

export const MOST_TREATED = 20;
/** Stands for the healer, as their own patient. */
export const OWN_WOUNDS = "self";

/** A try at first aid that ended `at` that moment, and left its patient these Wounds. */
const treated = openObject({ who: v.optional(v.string()), wounds: whole(0, LAST_MOMENT), at: moment });

/** Absent until time has passed: everything then dates from moment 0. */
const clock = openObject({
  now: moment,
  /** How often time has been skipped. */
  skips: count(LAST_MOMENT),
  /** When each Wound was suffered, oldest first. */
  woundDates: v.optional(v.unwrap(list(moment, 30))),
  /** When the wait for the next natural healing roll began. */
  healingFrom: v.optional(moment),
  /** One for each level of Fatigue. */
  tiredness: list(tiredness, 9),
  treated: v.optional(v.unwrap(list(treated, MOST_TREATED))),
});

const tally = openObject({ rolls: count(LAST_MOMENT), best: v.optional(v.number()), tokens: count(LAST_MOMENT) });

/** `about` names the item, power or ally that it was written on, and that the sheet no longer has. */
const note = openObject({ id, at: date, text: longText, about: v.optional(shortText) });

const page = openObject({
  session: whole(0, 9999),
  at: date,
  /** Written as the session was ended. */
  summary: longText,
  ended: flag,
  notes: list(note, MOST_NOTES),
  money: list(openObject({ by: whole(-2 * MOST_CREDITS, 2 * MOST_CREDITS), reason: shortText }), MOST_LINES),
  /** The number of the advance that the session earned. */
  advance: v.optional(whole(1, 999)),
  /** Set once the next session has begun. */
  tally: v.optional(tally),
});

/** Of this session's play, less the rolls that are still open. */
export const sessionTally = v.optional(tally);

export const campaignFields = {
  clock: v.optional(clock),
  diary: v.optional(v.unwrap(list(page, MOST_PAGES))),
  /** What was written in the sessions that the player went back on. They give nothing. */
  abandoned: v.optional(v.unwrap(list(page, MOST_PAGES))),
};

export type Clock = v.InferOutput<typeof clock>;
export type Tiredness = v.InferOutput<typeof tiredness>;
export type Treated = v.InferOutput<typeof treated>;
export type Tally = v.InferOutput<typeof tally>;
export type Note = v.InferOutput<typeof note>;
export type Page = v.InferOutput<typeof page>;

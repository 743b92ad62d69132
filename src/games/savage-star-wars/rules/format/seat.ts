import * as v from "valibot";
import { id, list, openObject, whole } from "./fields";
import { card, dealtCards } from "./play";

const TURNS = ["waiting", "acting", "held", "done"] as const;

/** `cutting-in` is a combatant who leaves Hold to act now. */
export const TURNS_AT_TABLE = ["waiting", "held", "cutting-in", "done"] as const;

export const FIGHTS_REMEMBERED = 3;

const round = whole(0, 9999);

/** A fight of the table, known by when it `began`, and the rounds of it that a player was there for. */
export const boutSchema = openObject({ began: v.number(), from: round, to: round });

/** What the table shows a seated character. Round 0 is no fight. */
export const placeSchema = v.object({
  id,
  /** Names the table, if it is another device's. */
  table: v.optional(id),
  /** The latest fights that are over. */
  fought: list(boutSchema, 10),
  bout: boutSchema,
  card: v.optional(card),
  choices: dealtCards,
  turn: v.picklist(TURNS),
  complication: v.boolean(),
  /** The powers and the leadership that anyone at the table keeps up. */
  sustained: v.array(id),
});

/** Round 0 is the end of that fight. */
export const whenSchema = v.object({ began: v.number(), round });

/** Only `follow` writes and reads the rest of it. */
const step = openObject({ kind: id, began: v.number(), round });

export const seatFields = {
  /** Its id among the table's combatants, and where its turn stands. */
  seated: v.optional(
    openObject({
      id,
      turn: v.picklist(TURNS),
      table: v.optional(id),
      /** It deals its own cards, for as long as the table stays where it was `leftAt`. */
      alone: v.optional(openObject({ leftAt: v.optional(whenSchema) })),
    }),
  ),
  /** What following the table has done to the sheet, so that it can follow it back. */
  trail: v.optional(v.array(step)),
  /** What those whom it leads know its leadership by. */
  leading: v.optional(id),
};

export type When = v.InferOutput<typeof whenSchema>;
export type Bout = v.InferOutput<typeof boutSchema>;
export type TablePlace = v.InferOutput<typeof placeSchema>;

/** The table deals its cards and ends its fights. */
export const isDealtTo = ({ seated }: { seated?: { alone?: object } }): boolean => !!seated && !seated.alone;

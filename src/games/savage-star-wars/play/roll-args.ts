import * as v from "valibot";
import { NotationError } from "../../../chance/notation/notation";
import { parseNotation } from "../../../chance/notation/parse";
import type { RandomTable } from "../../../reference/library";
import { id, whole } from "../rules/format/fields";
import { targetSchema } from "../rules/format/summary";
import type { Payment } from "../rules/rolls/roll";
import { by, changesTo, subject, token } from "./args";

// The arguments that describe a roll.

const flag = v.optional(v.boolean());
const figure = v.optional(by);
const ids = v.optional(v.array(id));
const sides = whole(1, 1000);

export const localized = v.object({ fr: v.string(), en: v.string() });
export const switches = v.optional(v.record(id, v.boolean()));

export const technique = v.variant("kind", [
  v.object({ kind: v.picklist(["disarm", "break"]) }),
  v.object({ kind: v.literal("suppress"), rate: whole(1, 99) }),
]);

const common = {
  ...v.partial(subject).entries,
  purposes: ids,
  switches,
  lines: v.optional(v.array(v.object({ value: by, source: id, label: v.optional(localized) }))),
  situation: figure,
  target: figure,
  noBlack: flag,
  noTokens: flag,
};

const limit = v.optional(v.object({ id, step: by, lacking: flag }));
const opposed = v.optional(v.object({ total: figure, resists: flag }));

export const rollRequest = v.variant("kind", [
  v.object({ kind: v.literal("trait"), ...common, asGroup: flag, limit, waived: ids, opposed, support: figure }),
  v.object({ kind: v.literal("damage"), ...common, dice: v.array(sides), strength: flag, raise: flag }),
]);

export const revision = changesTo(
  v.object({ target: figure, specialisation: v.optional(id), limit, opposed, support: figure, raise: flag }),
);

export const describedIntent = v.variant("kind", [
  v.object({ kind: v.literal("plain"), name: v.optional(localized) }),
  v.object({ kind: v.literal("resist-fatigue"), name: v.optional(localized), cause: v.optional(id) }),
  v.object({ kind: v.literal("hazard"), name: localized, nonLethal: flag }),
]);

export const randomTable: v.GenericSchema<unknown, RandomTable> = v.object({
  dice: v.optional(v.object({ count: whole(1, 100), sides })),
  rows: v.array(v.object({ results: v.array(v.union([by, id])), words: localized })),
});

export const payment: v.GenericSchema<unknown, Payment> = v.union([v.object({ token }), v.object({ free: id })]);

function isNotation(text: string): boolean {
  try {
    return !!parseNotation(text);
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}

export const notation = v.pipe(v.string(), v.check(isNotation));

export const against = v.optional(v.pipe(v.array(targetSchema), v.maxLength(99)));

import * as v from "valibot";
import { askedField } from "./asks";
import { buildFields } from "./build";
import { campaignFields } from "./campaign";
import { id, list, openObject, shortText } from "./fields";
import { forceFields } from "./force";
import { gearFields } from "./gear";
import { ledgerFields, markFields } from "./mailbox";
import { npcSchema } from "./npc";
import { onPaperSchema } from "./on-paper";
import { playFields } from "./play";
import { fieldsInProgress } from "./rolls";
import { seatFields } from "./seat";

export const MOST_ALLIES = 20;

/** What a link may leave out. None of it changes a roll. */
export const PARTS = ["portrait", "diary", "notes", "descriptions"] as const;
export type Part = (typeof PARTS)[number];

const actorFields = {
  name: shortText,
  /** Without one, its traits suggest one. */
  emblem: v.optional(id),
  ...buildFields,
  ...playFields,
  ...forceFields,
  ...gearFields,
  ...campaignFields,
  ...fieldsInProgress,
  ...seatFields,
  asked: askedField,
  npc: v.optional(npcSchema),
  onPaper: v.optional(onPaperSchema),
};

/** An actor kept inside another record, which has no allies of its own. */
export const actorSchema = openObject(actorFields);

/** An actor: a player character or, with `npc`, a Wild Card NPC or a group of Extras. */
export const characterSchema = openObject({
  ...actorFields,
  ...ledgerFields,
  ...markFields,
  allies: v.optional(v.unwrap(list(openObject({ id, actor: actorSchema }), MOST_ALLIES))),
  /** On a copy that came by link, until it meets one that has them. */
  lacks: v.optional(v.array(v.picklist(PARTS))),
});

export type Character = v.InferOutput<typeof characterSchema>;
export type CharacterOutline = v.InferInput<typeof characterSchema>;

/** Fills in every field that the outline leaves out. */
export const characterFrom = (outline: CharacterOutline): Character => v.parse(characterSchema, outline);

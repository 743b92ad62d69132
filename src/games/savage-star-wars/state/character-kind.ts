import type { RecordKind } from "../../../storage/record";
import { actorFromFormat1 } from "../migrations/actor";
import { emblemOf } from "../rules/character/emblem";
import { characterSchema, type Character } from "../rules/format/character";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { fieldsInProgress } from "../rules/format/rolls";

/** What a list of characters shows without opening them. */
export interface CharacterSummary {
  name: string;
  species: string;
  advances: number;
  draft: boolean;
  /** Both are absent until a character of an older version is saved again. */
  emblem?: string;
  hasPortrait?: boolean;
  onPaper?: boolean;
}

const AS_ACTOR = {
  format: 2,
  schema: characterSchema,
  migrations: { 1: actorFromFormat1 },
  inProgress: Object.keys({ ...fieldsInProgress, ...ledgerFields }),
  moves: async () => (await import("../play/moves")).actorPipeline.apply,
};

export const characterKind: RecordKind<Character> = {
  kind: "character",
  merge: async () => (await import("../rules/copies/merge")).keepWritings,
  session: ({ draft, session }) => (draft ? 0 : session),
  ...AS_ACTOR,
  afterStep: withLedgerOf,
  summarise: (character): CharacterSummary => ({
    name: character.name,
    species: character.species,
    advances: character.advances.length,
    draft: character.draft,
    emblem: emblemOf(character),
    hasPortrait: !!character.portrait,
    ...(character.onPaper && { onPaper: true }),
  }),
};

/** A blank actor, which holds the rolls that are nobody's. */
export const diceKind: RecordKind<Character> = {
  kind: "dice",
  transient: true,
  ...AS_ACTOR,
};

import { signal } from "@preact/signals";
import { inBothLanguages } from "../../../../i18n/language";
import { peekRecord } from "../../../../storage/catalogue";
import { newId } from "../../../../storage/record";
import { checkState, readDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { importRecord } from "../../../../storage/transfer/import-records";
import { incomingBackup } from "../../../../storage/transfer/incoming";
import { openPanel } from "../../../../ui/panels";
import type { Character } from "../../rules/format/character";
import { activeId } from "../active-character";
import { characterKind } from "../record";
import { t } from "./messages";
import { withLeftOutParts } from "./share-link";

export const PREVIEW_PANEL = "import-preview";

export interface Candidate {
  id: string;
  character: Character;
  /** Only a link has it. */
  leftOut?: string[];
  /** The character of this device that has the same id. */
  existing?: Character;
}

export const candidate = signal<Candidate>();
export const justImported = signal<Character>();

/** A link, which anyone may send, is previewed first. So is whatever would replace a character. */
export async function offerRecord(document: RecordDocument): Promise<void> {
  const character = checkState(characterKind, document);
  const own = await peekRecord(characterKind, document.id);
  const differsFromBinned = JSON.stringify(own.binned) !== JSON.stringify(character);
  const existing = own.status === "ready" ? own.state : differsFromBinned ? own.binned : undefined;
  const id = own.status === "newer" ? newId() : document.id;
  if (!existing && !document.leftOut) return store(id, character);
  candidate.value = { id, character, leftOut: document.leftOut, existing };
  openPanel(PREVIEW_PANEL);
}

export async function offerText(text: string): Promise<void> {
  const document = await readDocument(text);
  if (document.type === "backup") incomingBackup.value = document;
  else await offerRecord(document);
}

export function accept({ id, character, existing, leftOut = [] }: Candidate, keepBoth = false): Promise<void> {
  if (keepBoth) return store(newId(), character);
  return store(id, existing ? withLeftOutParts(character, existing, leftOut) : character);
}

async function store(id: string, character: Character): Promise<void> {
  await importRecord(
    characterKind,
    id,
    character,
    inBothLanguages(() => t.importLabel),
  );
  activeId.value = id;
  justImported.value = character;
}

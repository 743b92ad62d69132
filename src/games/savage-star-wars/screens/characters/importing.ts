import { signal } from "@preact/signals";
import { dequal } from "dequal";
import { inBothLanguages } from "../../../../i18n/language";
import { listRecords, peekRecord, type Listed } from "../../../../storage/catalogue";
import { newId } from "../../../../storage/record";
import { checkState, readDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { ImportError } from "../../../../storage/transfer/import-error";
import { importRecord } from "../../../../storage/transfer/import-records";
import { incomingBackup, incomingRecord } from "../../../../storage/transfer/incoming";
import { navigate } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { keepWritings } from "../../rules/copies/merge";
import type { Character } from "../../rules/format/character";
import { activeId } from "../../state/active-character";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { packKind } from "../../state/pack-kind";
import { vehicleKind } from "../../state/vehicle-kind";
import { freeName } from "./namesakes";
import { withLacks } from "./share-link";
import { t } from "./words";

export const PREVIEW_PANEL = "import-preview";
export const FOREIGN_PANEL = "import-foreign";

const OTHER_SCREENS = new Map([
  [packKind.kind, "/packs"],
  [vehicleKind.kind, "/vehicles"],
]);

export interface Candidate {
  id: string;
  character: Character;
  updatedAt?: number;
  /** The character of this device that has the same id. */
  existing?: { character: Character; updatedAt?: number };
}

export const candidate = signal<Candidate>();
export const justImported = signal<Character>();

const listCharacters = (): Promise<Listed<CharacterSummary>[]> => listRecords(characterKind);

async function findExisting(id: string, own: Character | undefined): Promise<Candidate["existing"]> {
  return own && { character: own, updatedAt: (await listCharacters()).find((other) => other.id === id)?.updatedAt };
}

/** A link, which anyone may send, is previewed first. So is whatever would replace a character. */
export async function offerRecord(document: RecordDocument): Promise<void> {
  const screen = OTHER_SCREENS.get(document.kind);
  if (screen) {
    incomingRecord.value = document;
    return navigate(screen, { replace: true });
  }
  const { updatedAt, leftOut } = document;
  const character = withLacks(checkState(characterKind, document), document);
  const own = await peekRecord(characterKind, document.id);
  const id = own.status === "newer" ? newId() : document.id;
  const atStake = own.status === "ready" ? own.state : dequal(own.binned, character) ? undefined : own.binned;
  const offered = { id, character, updatedAt, existing: await findExisting(id, atStake) };
  if (!offered.existing && !leftOut) return store(offered);
  candidate.value = offered;
  openPanel(PREVIEW_PANEL, id);
}

/** A stat block or another program's export. It is refused here, or else opens in its own preview. */
async function offerForeign(text: string): Promise<undefined> {
  await (await import("../import/open-with")).openWith(FOREIGN_PANEL, text);
}

export async function offerText(text: string): Promise<void> {
  const document = await readDocument(text).catch((error: unknown) =>
    error instanceof ImportError && ["foreign", "empty"].includes(error.problem.cause)
      ? offerForeign(text)
      : Promise.reject(error),
  );
  if (!document) return;
  if (document.type === "backup") incomingBackup.value = document;
  else await offerRecord(document);
}

/** The device's character stays as it is, and gains what was written on the other. */
export const addWritings = ({ id, character, existing }: Candidate): Promise<void> =>
  store({
    id,
    character: keepWritings(existing?.character ?? character, character, Date.now()),
    updatedAt: existing?.updatedAt,
  });

export async function keepBoth({ character, updatedAt }: Omit<Candidate, "id">): Promise<void> {
  const taken = (await listCharacters()).map(({ summary }) => summary.name);
  await store({ id: newId(), character: { ...character, name: freeName(character.name, taken) }, updatedAt });
}

export async function addAll(characters: Character[]): Promise<void> {
  for (const character of characters) await keepBoth({ character });
}

/** A character that it replaces passes on what was written on it. */
export async function store({ id, character, updatedAt }: Candidate): Promise<void> {
  const label = inBothLanguages(() => t.importLabel);
  await importRecord(characterKind, { id, state: character, updatedAt }, label);
  activeId.value = id;
  justImported.value = character;
}

import { dequal } from "dequal/lite";
import { inBothLanguages, local } from "../../../../i18n/language";
import type { Localized } from "../../../../i18n/localized";
import { messages } from "../../../../i18n/messages";
import { applyPatch, diff, invert, type Patch } from "../../../../patches/patch";
import { listRecords, peekRecord } from "../../../../storage/catalogue";
import { newId, openRecord } from "../../../../storage/record";
import { askToPersist } from "../../../../storage/saving";
import { problemText } from "../../../../storage/ui/problem-text";
import { common } from "../../../../ui/messages";
import { toast } from "../../../../ui/toasts";
import type { Undoable } from "../../../../ui/undo";
import type { CustomEntry } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { asInPack, gather, isSameEntry, rememberEntries, renamed } from "../../rules/packs/entries";
import { emptyPack, withMember, type Pack, type Receipt } from "../../rules/packs/pack";
import { followRevision, type Revision } from "../../rules/packs/updates";
import { DEFAULT_OPTIONS } from "../../rules/table-options";
import { editCharacter } from "../active-character";
import { characterKind } from "../record";
import { characterName } from "../sheet-names";
import { chosenOptions, tableOptions } from "../table-options";
import { loadPacks, noteReceived, OWN, ownPack, packRecord, receivedKey, receivedPacks } from "./shelf";

const t = messages({
  gathered: { en: "Entries gathered from the characters", fr: "Entrées reprises des personnages" },
  options: { en: "Table options", fr: "Options de table" },
  followed: { en: (change: string) => `House rules · ${change}`, fr: (change) => `Règles maison · ${change}` },
  left: {
    en: (name: string) => `${name} has changed since, and stays as it is.`,
    fr: (name) => `${name} a changé depuis, et reste tel quel.`,
  },
});

async function readCharacters(): Promise<{ id: string; character: Character }[]> {
  const found = [];
  for (const { id } of await listRecords(characterKind)) {
    const reading = await peekRecord(characterKind, id);
    if (reading.status === "ready") found.push({ id, character: reading.state });
  }
  return found;
}

/** What a revision would do outside its pack. */
export interface Reach extends Receipt {
  characters: { id: string; patch: Patch; name: string }[];
}

export async function reachOf(revision: Revision): Promise<Reach> {
  const characters = (await readCharacters()).flatMap(({ id, character }) => {
    const patch = diff(character, followRevision(character, revision));
    return patch ? [{ id, patch, name: characterName(character) }] : [];
  });
  const current: Record<string, boolean> = tableOptions.peek();
  const wanted = Object.entries((!revision.own && revision.after.options) || {});
  const changed = wanted.filter(([name, on]) => Object.hasOwn(DEFAULT_OPTIONS, name) && current[name] !== on);
  return { id: newId(), characters, options: Object.fromEntries(changed) };
}

async function carryOut(receipt: Receipt | undefined, label: Localized, backwards = false): Promise<void> {
  const options = Object.entries(receipt?.options ?? {}).map(([name, on]) => [name, on !== backwards]);
  if (options.length > 0) chosenOptions.value = { ...chosenOptions.peek(), ...Object.fromEntries(options) };
  const title = (): string => t.followed(backwards ? common.undone(local(label)) : local(label));
  for (const { id, patch } of receipt?.characters ?? []) {
    const record = openRecord(characterKind, id);
    await record.loaded;
    const character = record.state.peek();
    const updated = character && applyPatch(character, backwards ? invert(patch) : patch);
    if (updated) editCharacter(title, () => updated, undefined, record);
    else if (character) toast(t.left(characterName(character)));
  }
}

async function change(key: string, label: () => string, apply: (pack: Pack) => Pack, receipt?: Receipt): Promise<void> {
  const record = packRecord(key);
  const last = record.lastChange.peek()?.id;
  const title = inBothLanguages(label);
  record.change(title, (pack) => ({ ...apply(pack), receipt }));
  // A change that was refused reaches no character.
  if (record.lastChange.peek()?.id !== last) await carryOut(receipt, title);
}

/** Each change to the player's own pack is a new version. */
function asNewVersion(apply: (pack: Pack) => Pack): (pack: Pack) => Pack {
  const id = newId();
  return (pack) => ({ ...apply(rememberEntries(pack)), id: pack.id || id, version: pack.version + 1 });
}

async function reviseOwn(label: () => string, apply: (pack: Pack) => Pack): Promise<void> {
  await loadPacks();
  const before = ownPack.peek();
  const after = apply(before);
  if (diff(before, after)) await change(OWN, label, asNewVersion(apply), await reachOf({ before, after, own: true }));
}

export const changeOwn = (label: () => string, apply: (pack: Pack) => Pack): void =>
  void reviseOwn(label, apply).catch((error: unknown) => toast(problemText(error)));

/** Brings the player's own pack up to date with their characters and, if it carries them, with the table options. */
export async function gatherOwn(): Promise<void> {
  const [characters] = await Promise.all([readCharacters(), loadPacks()]);
  if (packRecord(OWN).status.peek() !== "ready") return;
  const found = characters.flatMap(({ character }) => character.custom);
  const received = receivedPacks.peek();
  const add = (own: Pack): Pack => gather(own, received, found);
  if (add(ownPack.peek()) !== ownPack.peek()) await change(OWN, () => t.gathered, asNewVersion(add));
  const [carried, options] = [ownPack.peek().options, tableOptions.peek()];
  const carry = (own: Pack): Pack => ({ ...own, options });
  if (carried && !dequal(carried, options)) await change(OWN, () => t.options, asNewVersion(carry));
}

/** After one of the player's own entries was edited on a character: the pack and the other characters follow. */
export function shareEdit(label: () => string, before: CustomEntry, after: CustomEntry): void {
  changeOwn(label, (own) => {
    const entry = own.entries.find((other) => !before.pack && isSameEntry(other, before));
    return entry ? withMember(own, "entries", renamed(asInPack(after), entry.id)) : own;
  });
}

export async function revisionFor(after: Pack): Promise<Revision> {
  const record = packRecord(receivedKey(after.id));
  await Promise.all([record.loaded, loadPacks()]);
  return { before: record.state.peek() ?? emptyPack(), after, returned: after.id === ownPack.peek().id };
}

export async function acceptPack(label: () => string, pack: Pack): Promise<void> {
  const reach = await reachOf(await revisionFor(pack));
  noteReceived([receivedKey(pack.id)]);
  await change(receivedKey(pack.id), label, () => pack, reach);
  void askToPersist();
}

export const removePack = (label: () => string, key: string): Promise<void> =>
  change(key, label, ({ id, name }) => ({ ...emptyPack(), id, name }));

const undoables = new Map<string, Undoable>();

/** A pack's undo and redo, with what its change did to characters and table options. */
export function undoableOf(key: string): Undoable {
  const record = packRecord(key);
  const { lastChange, nextChange } = record;
  const undo = (): void => {
    const [last, receipt] = [lastChange.peek(), record.state.peek()?.receipt];
    record.undo();
    if (last && nextChange.peek()?.id === last.id) void carryOut(receipt, last.label, true);
  };
  const redo = (): void => {
    const next = nextChange.peek();
    record.redo();
    if (next && lastChange.peek()?.id === next.id) void carryOut(record.state.peek()?.receipt, next.label);
  };
  const undoable = undoables.get(key) ?? { lastChange, nextChange, undo, redo };
  undoables.set(key, undoable);
  return undoable;
}

/** A character's undo and redo, which also take the change that `shareEdit` made under the same label. */
export function withSharedEdits(character: Undoable): Undoable {
  const own = undoableOf(OWN);
  const step = (name: "undo" | "redo", top: "lastChange" | "nextChange") => (): void => {
    const label = character[top].peek()?.label;
    character[name]();
    if (label && dequal(label, own[top].peek()?.label)) own[name]();
  };
  const { lastChange, nextChange } = character;
  return { lastChange, nextChange, undo: step("undo", "lastChange"), redo: step("redo", "nextChange") };
}

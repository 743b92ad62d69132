import { inBothLanguages } from "../../../i18n/language";
import { askToPersist } from "../../../storage/saving";
import type { Undoable } from "../../../ui/undo";
import { DEFAULT_OPTIONS } from "../rules/format/house-options";
import { catchUp, changesFigures } from "../rules/packs/catch-up";
import { emptyPack, isSamePack, type Pack } from "../rules/packs/pack";
import { receivedVersion } from "../rules/packs/versions";
import { chosenOptions, houseOptions } from "../state/house-options";
import {
  allPacks,
  loadPacks,
  noteReceived,
  OWN,
  packKeys,
  packRecord,
  receivedKey,
  receivedPacks,
} from "../state/packs";
import { characterName } from "../words/names";
import { readCharacters, readyToChange } from "./following-packs";

type Options = Record<string, boolean>;

/** A pack that has come, beside what the record that it would go to holds. */
export interface Revision {
  key: string;
  before: Pack;
  after: Pack;
}

export async function revisionFor(after: Pack): Promise<Revision> {
  await loadPacks();
  const key = receivedPacks.peek().find(({ pack }) => isSamePack(pack, after))?.key ?? receivedKey(after.id);
  const record = packRecord(key);
  await record.loaded;
  return { key, before: record.state.peek() ?? emptyPack(), after };
}

/** What a revision would change outside its pack. */
export interface Reach {
  /** By name. */
  characters: string[];
  options: Options;
}

export function optionsChangedBy({ options = {} }: Pick<Pack, "options">): Options {
  const current: Options = houseOptions.peek();
  const changed = Object.entries(options).filter(
    ([name, on]) => Object.hasOwn(DEFAULT_OPTIONS, name) && current[name] !== on,
  );
  return Object.fromEntries(changed);
}

export async function reachOf({ before, after }: Revision): Promise<Reach> {
  const packs = allPacks.peek();
  const revised = [receivedVersion(before, after), ...packs.filter((pack) => pack !== before)];
  const reached = (await readCharacters()).filter(({ character }) =>
    changesFigures(character, catchUp(catchUp(character, packs), revised)),
  );
  return { characters: reached.map(({ character }) => characterName(character)), options: optionsChangedBy(after) };
}

const flipped = (options: Options = {}): Options =>
  Object.fromEntries(Object.entries(options).map(([name, on]) => [name, !on]));

export function setOptions(options: Options = {}): void {
  if (Object.keys(options).length > 0) chosenOptions.value = { ...chosenOptions.peek(), ...options };
}

export async function acceptPack(label: () => string, pack: Pack): Promise<void> {
  await readyToChange();
  const { key } = await revisionFor(pack);
  const record = packRecord(key);
  const options = optionsChangedBy(pack);
  const taken = Object.keys(options).length > 0 ? { ...pack, formerOptions: flipped(options) } : pack;
  noteReceived([key]);
  record.change(inBothLanguages(label), (before) => receivedVersion(before, taken));
  // A pack that was refused sets no option.
  if (record.state.peek()?.version === pack.version) setOptions(options);
  void askToPersist();
}

/** With any pack that it had absorbed, which would otherwise show again. */
export function removePack(label: () => string, pack: Pack): void {
  for (const record of packKeys.peek().flatMap((key) => (key === OWN ? [] : packRecord(key)))) {
    const held = record.state.peek();
    if (held?.version && isSamePack(held, pack)) {
      record.change(inBothLanguages(label), ({ id, name }) => ({ ...emptyPack(), id, name }));
    }
  }
}

const undoables = new Map<string, Undoable>();

/** A pack's undo and redo, with the house options that came with it. Characters follow by themselves. */
export function undoableOf(key: string): Undoable {
  const record = packRecord(key);
  const { lastChange, nextChange } = record;
  const undo = (): void => {
    const left = record.state.peek();
    record.undo();
    if (record.state.peek() !== left) setOptions(left?.formerOptions);
  };
  const redo = (): void => {
    const left = record.state.peek();
    record.redo();
    if (record.state.peek() !== left) setOptions(flipped(record.state.peek()?.formerOptions));
  };
  const undoable = undoables.get(key) ?? { lastChange, nextChange, undo, redo };
  undoables.set(key, undoable);
  return undoable;
}

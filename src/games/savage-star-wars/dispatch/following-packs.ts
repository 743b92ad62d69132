import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { listRecords, peekRecord, splitKey } from "../../../storage/catalogue";
import { openRecord, openRecords, type StoredRecord } from "../../../storage/record";
import { storeRevision } from "../../../storage/saving";
import type { Character } from "../rules/format/character";
import { catchUp } from "../rules/packs/catch-up";
import { notHeld } from "../rules/packs/offers";
import type { Pack } from "../rules/packs/pack";
import { activeCharacter, activeRecord } from "../state/active-character";
import { characterKind } from "../state/character-kind";
import { entriesOnOffer } from "../state/custom-entries";
import { allEntries, allPacks, arePacksLoaded, loadPacks } from "../state/packs";
import { commitRedraft } from "./forms";
import { characterSeat } from "./seat-keys";

/** Each state is tried once against the same packs, so that an update that cannot be stored is not tried for ever. */
const tried = new WeakMap<Character, readonly Pack[]>();

/** It makes no undo step: undo on the sheet takes back the player's own moves, and the copies then catch up again. */
function catchUpRecord(record: StoredRecord<Character>, packs: readonly Pack[]): void {
  const character = record.state.peek();
  if (!character || tried.get(character) === packs) return;
  tried.set(character, packs);
  const seat = characterSeat(splitKey(record.target.key).id);
  commitRedraft(seat, "catch-up", (behind) => catchUp(behind, packs), { quiet: true });
}

export async function readCharacters(): Promise<{ id: string; character: Character }[]> {
  const found = [];
  for (const { id } of await listRecords(characterKind)) {
    const reading = await peekRecord(characterKind, id);
    if (reading.status === "ready") found.push({ id, character: reading.state });
  }
  return found;
}

/** Every character of the device. One that this misses, as when the app is killed, catches up when it is opened. */
async function catchUpAll(packs: ReadonlySignal<readonly Pack[]>): Promise<void> {
  for (const { id, character } of await readCharacters()) {
    if (catchUp(character, packs.peek()) === character) continue;
    const record = openRecord(characterKind, id);
    await record.loaded;
    catchUpRecord(record, packs.peek());
  }
}

const openCharacters = (): StoredRecord<Character>[] =>
  [...openRecords.values()].filter(
    ({ target }) => target.kind.kind === characterKind.kind,
  ) as StoredRecord<Character>[];

/** From now on, an open character is never behind these packs, and a change to them reaches the others too. */
function keepUpWith(packs: ReadonlySignal<readonly Pack[]>): void {
  effect(() => {
    // Read so that a record that has just been opened, or has just arrived, is seen.
    void [activeRecord.value, storeRevision.value, packs.value];
    for (const record of openCharacters()) {
      // After the action under way has ended, and before the screen is painted.
      if (record.state.value) queueMicrotask(() => catchUpRecord(record, packs.peek()));
    }
  });
  const first = packs.peek();
  // A banner already says when the database cannot be read.
  packs.subscribe((current) => void (current !== first && catchUpAll(packs).catch(console.warn)));
}

/** A copy that has no marks yet can get them only from the version that it was taken from, so before that one goes. */
export async function readyToChange(): Promise<void> {
  await loadPacks();
  await catchUpAll(allPacks);
}

let isFollowing = false;

/** Reads the packs, and keeps the characters up with them from then on. */
export function followPacks(): void {
  if (isFollowing) return;
  isFollowing = true;
  // A banner already says when the database cannot be read.
  storeRevision.subscribe(() => void loadPacks().catch(() => (arePacksLoaded.value = true)));
  arePacksLoaded.subscribe((isLoaded) => isLoaded && keepUpWith(allPacks));
}

let isWatching = false;

/** For the screens that offer what packs hold. */
export function watchPacks(): void {
  if (isWatching) return;
  isWatching = true;
  followPacks();
  const held = computed(() => activeCharacter.value?.custom);
  effect(() => void (entriesOnOffer.value = notHeld(allEntries.value, held.value ?? [])));
}

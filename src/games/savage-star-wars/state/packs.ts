import { computed, signal } from "@preact/signals";
import { splitKey, storedKeys } from "../../../storage/catalogue";
import { openRecord, type StoredRecord } from "../../../storage/record";
import { itemCopy, powerCopy, sourcesIn, type Source } from "../rules/packs/copies";
import { entriesOffered } from "../rules/packs/offers";
import { emptyPack, isSamePack, type List, type Pack } from "../rules/packs/pack";
import { packKind } from "./pack-kind";

/** The record of the player's own pack. No received pack can have this key. */
export const OWN = "own";
const RECEIVED = "received-";

export const receivedKey = (id: string): string => RECEIVED + id;

export const packRecord = (key: string): StoredRecord<Pack> => openRecord(packKind, key, emptyPack);

const receivedKeys = signal<readonly string[]>([]);

export function noteReceived(keys: readonly string[]): void {
  const all = new Set([...receivedKeys.peek(), ...keys]);
  if (all.size > receivedKeys.peek().length) receivedKeys.value = [...all];
}

/** Those that were removed included, since that can be undone. */
export const packKeys = computed(() => [OWN, ...receivedKeys.value]);

const NOTHING = emptyPack();

export const ownPack = computed(() => packRecord(OWN).state.value ?? NOTHING);

/** With the key of its record, which stays that of its first id. One that another has absorbed is left out. */
export const receivedPacks = computed(() => {
  const held = receivedKeys.value.flatMap((key) => {
    const pack = packRecord(key).state.value;
    return pack?.version ? { key, pack } : [];
  });
  return held.filter(({ pack }) => !held.some((one) => isSamePack(one.pack, pack) && one.pack.version > pack.version));
});

/** The player's own comes last. */
export const allPacks = computed(() => [...receivedPacks.value.map(({ pack }) => pack), ownPack.value]);

export const allEntries = computed(() => entriesOffered(allPacks.value));

const offered = <Name extends List>(list: Name): Source<Name>[] => [
  ...new Map(sourcesIn(allPacks.value, list).map((source) => [source.member.id, source])).values(),
];

/** What every pack holds, once each. Powers and gear are as a character would take them. */
export const offeredPowers = computed(() => offered("powers").map(powerCopy));
export const offeredGear = computed(() => offered("gear").map(itemCopy));
export const offeredPages = computed(() => offered("pages").map(({ member }) => member));
export const offeredVehicles = computed(() => offered("vehicles").map(({ member }) => member));

export const arePacksLoaded = signal(false);

export async function loadPacks(): Promise<void> {
  const keys = (await storedKeys()).map(splitKey);
  const packs = keys.filter(({ kind, id }) => kind === packKind.kind && /^received-[\w-]+$/.test(id));
  noteReceived(packs.map(({ id }) => id));
  await Promise.all(packKeys.peek().map((key) => packRecord(key).loaded));
  arePacksLoaded.value = true;
}

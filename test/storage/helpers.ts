import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { afterEach, beforeEach, vi } from "vitest";

export const label = (text) => ({ fr: text, en: text });

export const heroKind = {
  kind: "hero",
  format: 1,
  schema: v.looseObject({
    name: v.string(),
    tokens: v.pipe(v.number(), v.minValue(0), v.maxValue(99)),
    notes: v.optional(v.string()),
  }),
  summarise: ({ name }) => ({ name }),
};

export const zoe = { name: "Zoé d’Alderaan", tokens: 3 };
export const spend = (hero) => ({ ...hero, tokens: hero.tokens - 1 });
export const set = (fields) => (hero) => ({ ...hero, ...fields });

/** Every test starts on an empty device. */
export function useEmptyDevice() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    vi.stubGlobal("indexedDB", new IDBFactory());
    const methods = {
      getItem: (key) => local[key] ?? null,
      setItem: (key, value) => (local[key] = value),
      removeItem: (key) => Reflect.deleteProperty(local, key),
    };
    const local = Object.create(methods);
    vi.stubGlobal("localStorage", local);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

/** A fresh copy of the modules over the same device: a reload, or a second tab that hears no message. */
export async function openPage() {
  vi.resetModules();
  return {
    ...(await import("../../src/storage/record")),
    ...(await import("../../src/storage/saving")),
    ...(await import("../../src/storage/settings")),
  };
}

export async function pageWithZoe() {
  const page = await openPage();
  const hero = page.createRecord(heroKind, "zoe", zoe, label("Created"));
  await page.whenSaved();
  return { page, hero };
}

export async function reopen(kind = heroKind, id = "zoe", initial = undefined) {
  const page = await openPage();
  const hero = page.openRecord(kind, id, initial);
  await hero.loaded;
  return { page, hero };
}

export async function withDatabase(work) {
  const database = await openDB("savage-datapad");
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export const dump = () =>
  withDatabase((database) => Promise.all([...database.objectStoreNames].map((table) => database.getAll(table))));

/** Makes writes to a table throw until the returned spy is restored. */
export function failWrites(table, name = "QuotaExceededError") {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (this.name === table) throw new DOMException("Refused", name);
    return put.call(this, value, key);
  });
}

/** A kind with moves, and with rolls that are in progress. */
export function applyMove(hero, move) {
  if (move.spend > hero.tokens) return { refusal: "no-token" };
  const rolls = move.roll && { rolls: { ...hero.rolls, ...move.roll } };
  const marks = move.mark && { marks: [...(hero.marks ?? []), move.id] };
  return { state: { ...hero, tokens: hero.tokens - (move.spend ?? 0), ...rolls, ...marks, ...move.set } };
}

export const playerKind = {
  ...heroKind,
  moves: async () => applyMove,
  inProgress: ["rolls"],
  session: (hero) => hero.session ?? 0,
};

let moveCount = 0;

export function play(hero, name, move, entry = {}) {
  const id = `move-${++moveCount}`;
  hero.play({ id, at: Date.now(), ...move }, applyMove, { label: label(name), ...entry });
  return id;
}

export const labels = async (hero) => (await hero.journal(1000)).map((entry) => entry.label.en);

export const logged = () => Object.keys(localStorage).filter((key) => /:(pending|unsaved):/.test(key));

/** As when the phone kills it: its timers never fire again. */
export const killPages = () => vi.clearAllTimers();

export async function playerPage(id = "zoe") {
  return reopen(playerKind, id);
}

export async function newPlayer(state = zoe) {
  const page = await openPage();
  const hero = page.createRecord(playerKind, "zoe", state, label("Created"));
  await page.whenSaved();
  return { page, hero };
}

/** One of the frozen samples. */
export const sample = (path) => JSON.parse(readFileSync(new URL(`../fixtures/${path}.json`, import.meta.url), "utf8"));

export async function loadDatabase({ name, tables }) {
  const upgrade = (database) => {
    for (const table in tables) {
      const store = database.createObjectStore(table);
      for (const key in tables[table]) store.put(tables[table][key], key);
    }
  };
  (await openDB(name, 1, { upgrade })).close();
}

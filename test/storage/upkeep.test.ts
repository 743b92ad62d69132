import { expect, it, vi } from "vitest";
import { failWrites, heroKind, label, openPage, pageWithZoe, reopen, set, useEmptyDevice, zoe } from "./helpers";

useEmptyDevice();

it("opening a record reads at most ten entries of its journal", async () => {
  const { page, hero } = await pageWithZoe();
  for (let tokens = 10; tokens < 40; tokens++) hero.change(label("Set"), set({ tokens }));
  for (let step = 0; step < 15; step++) await page.whenSaved().then(() => hero.undo());
  await page.whenSaved();
  const get = vi.spyOn(IDBObjectStore.prototype, "get");
  expect((await reopen()).hero.state.value.tokens).toBe(24);
  expect(get.mock.contexts.filter(({ name }) => name === "journal")).toHaveLength(10);
});

it("a failed write is tried again at once on a new connection, then ever later", async () => {
  const { page, hero } = await pageWithZoe();
  const [first, longest] = [250, 5000];
  const open = vi.spyOn(indexedDB, "open");
  failWrites("records");
  hero.change(label("Set"), set({ tokens: 9 }));
  await vi.waitFor(() => expect(page.storageState.value).toBe("unsaved"), { interval: 1 });
  expect(open).toHaveBeenCalled();
  expect([0, 1, 2, 20].map(page.retryDelay)).toEqual([first, 2 * first, 4 * first, longest]);
});

it("persistent storage is asked for when a record is created or imported, and not before", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  await reopen();
  expect(persist).toHaveBeenCalledTimes(0);
  await pageWithZoe();
  expect(persist).toHaveBeenCalledTimes(1);
  const { importRecord } = await import("../../src/storage/transfer/import-records");
  await importRecord(heroKind, { id: "other", state: zoe }, label("Imported"));
  expect(persist).toHaveBeenCalledTimes(2);
});

it("the reminder comes after 14 days, and 7 days after Later", async () => {
  const DAY = 86_400_000;
  await pageWithZoe();
  await openPage();
  const { isReminderDue, snoozeReminder } = await import("../../src/app/backup/reminder");
  const comesIn = (days: number) =>
    [days * DAY - 1, 2].map((wait) => (vi.setSystemTime(Date.now() + wait), isReminderDue()));
  expect(comesIn(14)).toEqual([false, true]);
  snoozeReminder();
  expect(comesIn(7)).toEqual([false, true]);
});

it("the journal credits a change with none of the upkeep that follows it", async () => {
  const { page, hero } = await pageWithZoe();
  const latest = async () => {
    await page.whenSaved();
    const [{ own, after }] = await hero.journal(1);
    return [own, after];
  };
  const kept = (tokens) => [
    { ...zoe, tokens },
    { ...zoe, tokens, name: "Kept" },
  ];
  hero.change(label("Set"), set({ tokens: 5 }), { merge: "tokens" });
  for (const name of ["Keeping", "Kept"]) hero.change(label("Upkeep"), set({ name }), { quiet: true });
  expect(await latest()).toEqual(kept(5));
  hero.change(label("Set"), set({ tokens: 6 }), { merge: "tokens" });
  expect(await latest()).toEqual(kept(6));
  hero.undo();
  hero.redo();
  expect(await latest()).toEqual(kept(6));
});

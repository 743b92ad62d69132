import { revert } from "../../src/storage/entry";
import { button, chooseFile, downloadFrom, exportCharacter, pickAndStoreKira, pickKira } from "./support/data";
import { openActions, putRow, readTable, storedStates } from "./support/data";
import { expect, test, watchForFaults } from "./support/fixtures";
import { closePanel, expectRoll, tokensHeld } from "./support/table";

const unsavedCount = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":pending:")).length);
const expectPressed = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");

test("a rename in one tab, then a token spent in an older one: both are kept and shown", async ({ page, context }) => {
  await pickAndStoreKira(page);
  const older = await context.newPage();
  await older.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await older.goto("#/tokens");
  await expect(tokensHeld(older, "Blue")).toHaveText("2");

  await page.goto("#/builder");
  await page.getByLabel("Name", { exact: true }).fill("Zoé d’Alderaan");
  await expect.poll(() => storedStates(page)).toMatchObject([{ name: "Zoé d’Alderaan" }]);
  await page.goto("#/tokens");
  await button(older, "Blue: less").click();

  for (const tab of [older, page]) {
    await expect(tab.getByRole("heading", { name: "Zoé d’Alderaan" })).toBeVisible();
    await expect(tokensHeld(tab, "Blue")).toHaveText("1");
  }
});

test("an import stays when an older tab then makes a change", async ({ page, context }) => {
  await pickAndStoreKira(page);
  const renamed = (await exportCharacter(page, "Kira Vost")).replace("Kira Vost", "Zoé d’Alderaan");
  const older = await context.newPage();
  // This tab hears nothing, as when the browser has frozen it.
  await older.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await older.goto("#/sheet");
  await expect(older.getByRole("heading", { name: "Kira Vost" })).toBeVisible();

  await chooseFile(page, renamed);
  await button(page, "Replace").click();
  await page.getByRole("link", { name: "Open the sheet" }).click();
  await expect(older.getByRole("heading", { name: "Kira Vost" })).toBeVisible();
  await button(older, "Wound 1").click();

  for (const tab of [older, page]) {
    await expect(tab.getByRole("heading", { name: "Zoé d’Alderaan" })).toBeVisible();
    await expectPressed(tab, "Wound 1");
  }
  expect(await storedStates(page)).toMatchObject([{ name: "Zoé d’Alderaan", wounds: 1 }]);
});

test("text typed just before closing is there on return, even if the database never got it", async ({
  page,
  context,
}) => {
  await page.goto("#/tools/senses");
  await button(page, "Names and modifiers").click();
  await page.evaluate(async () => {
    // A transaction that never ends keeps every write waiting.
    const request = indexedDB.open("savage-datapad");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("records", "readwrite").objectStore("records");
    const spin = () => (store.get("x").onsuccess = spin);
    spin();
  });
  await page.getByLabel("Observer’s name").pressSequentially("Zoé d’Alderaan");
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto("#/tools/senses");
  await expect(reopened.getByRole("textbox", { name: "Observer’s name" })).toHaveValue("Zoé d’Alderaan");
});

test("a page killed during writes leaves a state that its journal explains", async ({ page, context }) => {
  await pickAndStoreKira(page);
  const session = await context.newCDPSession(page);
  await page.evaluate(() => {
    let taps = 0;
    setInterval(() => document.querySelector(`[aria-label="Wound ${(taps++ % 2) + 1}"]`).click(), 4);
  });
  await expect.poll(async () => Object.keys(await readTable(page, "journal")).length).toBeGreaterThan(10);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => undefined);
  await crashed;

  const reopened = await context.newPage();
  await reopened.goto("#/sheet");
  await expect(reopened.getByRole("heading", { name: "Kira Vost" })).toBeVisible();
  await expect.poll(() => unsavedCount(reopened)).toBe(0);
  const [{ state, journal }] = Object.values(await readTable(reopened, "records"));
  const entries = Object.values(await readTable(reopened, "journal")).sort((a, b) => a.index - b.index);
  expect([entries[0].index, entries.at(-1).index]).toEqual([journal.first, journal.last]);
  const unwound = entries.reduceRight((later, entry) => later && revert(later, entry), state);
  expect(unwound).toMatchObject({ name: "Kira Vost", wounds: 0 });
});

test("on a full device, play is shown and exported across reloads, then stored once there is room", async ({
  playwright,
  server,
  faults,
  launchOptions,
  viewport,
  locale,
}, testInfo) => {
  const options = { ...launchOptions, viewport, locale, baseURL: server.url, serviceWorkers: "block" } as const;
  const openProfile = async () => {
    const profile = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    await watchForFaults(profile, server.url, faults);
    return profile;
  };
  const before = await openProfile();
  await pickAndStoreKira(await before.newPage());
  // Chromium remembers for a while that there was room, but not across a restart.
  await before.close();

  const context = await openProfile();
  const page = await context.newPage();
  const { origin } = new URL(server.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const warning = page.getByRole("alert").filter({ hasText: "Not saved: the device’s storage is full" });
  const notes = page.getByRole("textbox", { name: "Notes" });
  const reload = async () => {
    await page.reload();
    await expect(warning).toBeVisible();
  };
  await page.goto("#/sheet");
  await button(page, "Wound 2").click();
  await button(page, "Bag").click();
  await notes.fill("Older notes");
  await expect(warning).toBeVisible();

  await reload();
  await expectPressed(page, "Wound 2");
  await button(page, "Bag").click();
  await expect(notes).toHaveValue("Older notes");
  await notes.fill("Newer notes");
  await button(page, "Skills").click();
  await button(page, /^Notice/).click();
  const total = await page.getByTestId("roll-total").textContent();
  await page.reload();
  await expectRoll(page, total);
  await closePanel(page);
  await page.goto("#/tokens");
  await button(page, "Blue: less").click();
  await page.goto("#/tools/hide");
  await button(page, "Sniping").click();
  await page.goto("#/settings");

  await reload();
  const played = { wounds: 2, notes: "Newer notes", tokens: { blue: 1 } };
  const backup = JSON.parse(await downloadFrom(page, "Export everything"));
  expect(backup.records).toMatchObject([{ kind: "character", state: played }, { kind: "hide" }]);
  expect(await storedStates(page)).toMatchObject([{ wounds: 0 }]);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(warning).toBeHidden();
  const rows = await readTable(page, "records");
  for (const { kind, id, state } of backup.records) expect(rows[`${kind}/${id}`].state).toEqual(state);
  expect([await unsavedCount(page), await page.getByRole("alert").count()]).toEqual([0, 0]);
  await page.goto("#/tools/hide");
  await expectPressed(page, "Sniping");
  await context.close();
});

test("a database that fails to open, or never answers, is not taken for an empty one", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      if (sessionStorage.database === "lost") throw new DOMException("Connection lost", "UnknownError");
      if (sessionStorage.database !== "silent") return open.apply(this, parameters);
      // It waits behind a connection that never makes way.
      open.call(this, "other", 1);
      return open.call(this, "other", 2);
    };
  });
  const setDatabase = (how) => page.evaluate((how) => (sessionStorage.database = how), how);
  const banner = page.getByRole("alert").filter({ hasText: "cannot be read or saved for now" });

  await setDatabase("lost");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(banner).toBeVisible();
  await expect(page.getByText("Play right away")).toBeHidden();
  await setDatabase("back");
  await expect(button(page, "Wound 1")).toBeVisible();
  await expect(banner).toBeHidden();

  await setDatabase("silent");
  await page.clock.install();
  await page.reload();
  await page.clock.runFor(9500);
  await expect(banner).toBeVisible({ timeout: 5000 });
  await setDatabase("back");
  await button(page, "Reload").click();
  await expect(button(page, "Wound 1")).toBeVisible();
});

test("the only character, binned then restored, is back on the sheet with its past sessions", async ({ page }) => {
  await pickAndStoreKira(page);
  await button(page, "Fatigue 1").click();
  await page.goto("#/tokens");
  await button(page, "New session").click();
  await openActions(page, "Kira Vost");
  await button(page, /^Move to the bin/).click();
  await page.getByText("Bin (1)").click();
  await button(page, /^Restore/).click();
  await expect(page.getByText("Bin (1)")).toBeHidden();
  await page.goto("#/sheet");
  await button(page, "Wound 2").click();

  await page.goto("#/journal");
  await page.getByText("Past sessions (1)").click();
  await button(page, "Go back to: End of session 1").click();
  await expect.poll(() => storedStates(page)).toMatchObject([{ session: 1, fatigue: 1, wounds: 0 }]);
  await button(page, "Go back to just after: Session 2").click();
  await button(page, "Go back to just after: Session 2").click();
  await expect(page.getByText("Already in that state")).toBeVisible();
  await expect(page.getByText("Past sessions (1)")).toBeVisible();
});

test("a connection that the browser closed is reopened by the next save", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...parameters) {
      window.connections.add(this);
      return transaction.apply(this, parameters);
    };
  });
  await pickAndStoreKira(page);
  await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await button(page, "Wound 1").click();
  await expect.poll(() => storedStates(page)).toMatchObject([{ wounds: 1 }]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("with no IndexedDB and no localStorage, the app plays, warns and exports", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { value: undefined });
  });
  await pickKira(page);
  await button(page, "Wound 1").click();
  await expect(page.getByRole("alert")).toContainText("Nothing will be kept");
  expect(JSON.parse(await exportCharacter(page, "Kira Vost")).state.wounds).toBe(1);
});

test("damaged and newer records are set aside, exportable and untouched", async ({ page }) => {
  await pickAndStoreKira(page);
  const [row] = Object.values(await readTable(page, "records"));
  await putRow(page, "character/damaged", { ...row, state: { ...row.state, name: "Broken", wounds: "many" } });
  await putRow(page, "character/newer", { ...row, format: 99, state: { name: "Future" } });
  const before = await readTable(page, "records");
  await page.goto("#/characters");
  await expect(page.getByRole("listitem")).toContainText(["Kira Vost", "BrokenDamaged", "update the app"]);
  const exported = await downloadFrom(page, "Export");
  expect(await readTable(page, "records")).toEqual(before);

  await chooseFile(page, exported.replace('"many"', "1"));
  await expect(page.getByRole("link", { name: /^Broken/ })).toBeVisible();
  expect(Object.values(await readTable(page, "records"))).toContainEqual(before["character/damaged"]);
});

test("says when storage is not persistent, and reminds after 14 days without a backup", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persisted = async () => false));
  await pickAndStoreKira(page);
  await page.goto("#/characters");
  await expect(page.getByText(/not persistent.*Install the app and keep a backup/)).toBeVisible();

  const reminder = page.getByText("your changes have existed only on this device");
  const start = Date.now();
  const returnOnDay = async (day) => {
    await page.clock.setFixedTime(start + (day + 0.5) * 86_400_000);
    await page.reload();
    await expect(page.getByRole("link", { name: /^Kira Vost/ })).toBeVisible();
  };
  await returnOnDay(13);
  await expect(reminder).toBeHidden();
  await returnOnDay(14);
  await button(page, "Later").click();
  await expect(reminder).toBeHidden();
  await returnOnDay(22);
  await expect(reminder).toBeVisible();
  await downloadFrom(page, "Export everything");
  await expect(reminder).toBeHidden();
});

test("a screen that fails offers an export and a way back", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.route("**/tools-*.js", (route) => route.abort());
  await page.goto("#/tools/senses");
  await expect(page.getByRole("alert")).toContainText("This screen ran into an error");
  expect(await downloadFrom(page, "Export everything")).toContain("Kira Vost");
  await page.getByRole("link", { name: "Go to the sheet" }).click();
  await expect(button(page, "Wound 1")).toBeVisible();
});

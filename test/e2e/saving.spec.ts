import { button, chooseFile, downloadFrom, exportCharacter, pickAndStoreKira, pickKira } from "./support/data";
import { putRow, readTable, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { tokensHeld } from "./support/table";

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
  await button(reopened, "Names and modifiers").click();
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
  const [{ state, journal }] = Object.values(await readTable(reopened, "records"));
  const entries = Object.values(await readTable(reopened, "journal")).sort((a, b) => a.index - b.index);
  expect([entries[0].index, entries.at(-1).index]).toEqual([journal.first, journal.last]);
  expect(entries.at(-1).after.wounds).toBe(state.wounds);
  expect(entries.slice(2).map(({ before }) => before.wounds)).toEqual(
    entries.slice(1, -1).map(({ after }) => after.wounds),
  );
});

test("a quota error gives a lasting message and an export, and the change is saved later", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Wound 2").click();
  await page.goto("#/settings");
  await expect(page.getByRole("alert")).toContainText("Not saved: the device’s storage is full");
  expect(await storedStates(page)).toMatchObject([{ wounds: 0 }]);
  expect(JSON.parse(await downloadFrom(page, "Export everything")).records).toMatchObject([{ state: { wounds: 2 } }]);

  await page.evaluate(() => window.freeSpace());
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await storedStates(page)).toMatchObject([{ wounds: 2 }]);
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
  await page.route("**/senses-screen*.js", (route) => route.abort());
  await page.goto("#/tools/senses");
  await expect(page.getByRole("alert")).toContainText("This screen ran into an error");
  expect(await downloadFrom(page, "Export everything")).toContain("Kira Vost");
  await page.getByRole("link", { name: "Go to the sheet" }).click();
  await expect(button(page, "Wound 1")).toBeVisible();
});

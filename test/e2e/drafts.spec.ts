import type { Page } from "@playwright/test";
import { button, downloadFrom, openActions, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { STAT_BLOCK } from "./support/states";
import { closePanel, topPanel, undo } from "./support/table";

const TEXT = "The pilot lied about <b>dock 12</b>.";

const prose = (page: Page) => topPanel(page).locator("textarea");
const field = (page: Page, name: string) => topPanel(page).getByRole("textbox", { name, exact: true });
const storedDrafts = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":draft:")));

async function tap(page: Page, ...steps: (string | RegExp)[]) {
  for (const step of steps) await (String(step).startsWith("#") ? page.goto(String(step)) : button(page, step).click());
}

async function closed(page: Page) {
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect.poll(() => page.evaluate(() => history.state.panels)).toEqual([]);
}

async function tapOutside(page: Page) {
  await page.mouse.click(195, 5);
  await closed(page);
}

test.beforeEach(({ page }) => pickAndStoreKira(page));

test("a note outlives a tap outside, Back and a reload, and goes once it is saved", async ({ page }) => {
  await tap(page, "#/diary", "Write");
  await prose(page).fill(TEXT);
  await tapOutside(page);
  await expect(page.getByText("Your text is kept as a draft.")).toBeVisible();
  await tap(page, "Write");
  await expect(prose(page)).toHaveValue(TEXT);
  await prose(page).fill(`${TEXT} Twice.`);
  await page.goBack();
  await closed(page);
  await page.reload();
  await tap(page, "Write");
  await expect(prose(page)).toHaveValue(`${TEXT} Twice.`);
  expect((await stored(page)).diary).toBeUndefined();

  await tap(page, "Save", "Write");
  await expect(prose(page)).toHaveValue("");
  await expect.poll(async () => (await stored(page)).diary?.[0].notes).toMatchObject([{ text: `${TEXT} Twice.` }]);
  expect(await storedDrafts(page)).toEqual([]);
});

const FORMS: Record<string, (string | RegExp)[]> = {
  "a session's summary": ["#/diary", "End the session"],
  "an item's notes": ["#/sheet", "Bag", /^Medkit/],
  "a new power's notes": ["#/force", "Add a power", "Define my own power"],
  "a new ally's notes": ["#/allies", "Add: Wild Card NPC"],
  "a new custom Edge's text": ["#/builder?step=custom", "Custom Edge"],
  "a new page of a pack": ["#/packs?pack=own", "House rule"],
  "a pasted stat block": ["#/table", "Import a stat block"],
};

for (const [what, steps] of Object.entries(FORMS))
  test(`a draft of ${what} waits until it is discarded`, async ({ page }) => {
    await tap(page, ...steps);
    await prose(page).fill(TEXT);
    await tapOutside(page);
    await page.reload();
    await tap(page, ...steps);
    await expect(prose(page)).toHaveValue(TEXT);
    await tap(page, "Discard the draft");
    await expect(prose(page)).toHaveValue("");
    await tap(topPanel(page), "Undo");
    await expect(prose(page)).toHaveValue(TEXT);
    await tap(page, "Discard the draft");
    await closePanel(page);
    expect(await storedDrafts(page)).toEqual([]);
  });

test("a name stays with its prose, figures do not, and a warning does not end the draft", async ({ page }) => {
  const open = () => tap(page, "Bag", "Add gear", "Item");
  await open();
  await field(page, "Name").fill("Holocron");
  await field(page, "Price").fill("9000");
  await prose(page).fill(TEXT);
  await tap(page, "Save", "Cancel");
  await closePanel(page);
  await open();
  await expect(field(page, "Name")).toHaveValue("Holocron");
  await expect(field(page, "Price")).toHaveValue("0");
  await field(page, "Price").fill("9000");
  await tap(page, "Save", "Do it anyway");
  await expect.poll(async () => (await stored(page)).gear.at(-1)).toMatchObject({ name: "Holocron", notes: TEXT });
  expect(await storedDrafts(page)).toEqual([]);
});

test("a summary that ended its session is not offered for the next", async ({ page }) => {
  await tap(page, "#/diary", "End the session");
  await prose(page).fill(TEXT);
  await tap(topPanel(page), "End the session");
  await expect(button(page, "Done")).toBeVisible();
  await tapOutside(page);
  await tap(page, /^Start session/, "End the session");
  await expect(prose(page)).toHaveValue("");
});

test("a draft is for one item of one character, stays on the device, and is erased with them", async ({ page }) => {
  const choose = async (name: string) => {
    await page.goto("#/characters");
    await page.locator(".character-list strong").getByText(name, { exact: true }).click();
    await tap(page, "Bag");
  };
  await tap(page, "Bag", /^Medkit/);
  await prose(page).fill(TEXT);
  await tapOutside(page);
  await tap(page, /^Comlink/);
  await expect(prose(page)).toHaveValue("");
  await tapOutside(page);

  await openActions(page, "Kira Vost");
  await tap(page, "Duplicate");
  await closed(page);
  await choose("Kira Vost (copy)");
  await tap(page, /^Medkit/);
  await expect(prose(page)).toHaveValue("");
  await tapOutside(page);
  await choose("Kira Vost");
  await tap(page, /^Medkit/);
  await expect(prose(page)).toHaveValue(TEXT);
  await tapOutside(page);

  await page.goto("#/settings");
  expect(await downloadFrom(page, "Export everything")).not.toContain("dock 12");
  await openActions(page, "Kira Vost");
  await tap(page, "Move to the bin");
  await page.locator("summary").click();
  await tap(page, "Erase for good");
  await tap(topPanel(page), "Erase for good");
  expect(await storedDrafts(page)).toEqual([]);
});

test("a draft never takes the place of a text saved since, and can be added to it", async ({ page }) => {
  const notes = async () => (await stored(page)).gear.find(({ sample }) => sample === "gear/medkit").notes;
  await tap(page, "Bag", /^Medkit/);
  await prose(page).fill("Two doses left.");
  await tap(page, "Save");
  await undo(page);
  await tap(page, /^Medkit/);
  await prose(page).fill(TEXT);
  await tapOutside(page);
  await tap(page, /^Redo: /, /^Medkit/);
  await expect(prose(page)).toHaveValue("Two doses left.");
  await expect(topPanel(page).getByRole("blockquote")).toHaveText(TEXT);

  await prose(page).fill("One dose left.");
  await tap(page, "Add it to the text", "Save");
  await expect.poll(notes).toBe(`One dose left.\n\n${TEXT}`);
});

test("a draft that another tab has saved is not offered again", async ({ page, context }) => {
  await tap(page, "#/diary", "Write");
  await prose(page).fill(TEXT);
  await tapOutside(page);
  const other = await context.newPage();
  await tap(other, "#/diary", "Write", "Save");
  await expect(button(page, TEXT)).toBeVisible();
  await tap(page, "Write");
  await expect(prose(page)).toHaveValue("");
});

test("text pasted to be imported outlives a reload, until it has been imported", async ({ page }) => {
  const paste = page.getByLabel("Or paste an export, a link or a stat block");
  await page.goto("#/characters");
  await paste.fill(STAT_BLOCK);
  await page.reload();
  await expect(paste).toHaveValue(STAT_BLOCK);
  await tap(page, "Import this text", "Save on this device");
  await expect(paste).toHaveValue("");
  expect(await storedDrafts(page)).toEqual([]);
});

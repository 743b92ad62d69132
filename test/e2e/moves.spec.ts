import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { button, chooseFile, pickAndStoreKira, pickKira, readTable } from "./support/data";
import { expect, test, watchForFaults, whenInstalled } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, tokensHeld, topPanel, undo } from "./support/table";

const BACKUP = readFileSync(new URL("../fixtures/format-1/backup.json", import.meta.url), "utf8");

const tap = (name: string | RegExp) => (page: Page) => button(page, name).last().click();
const go = (name: string) => (page: Page) => tab(page, name).click();
const face = (shown: number) => (page: Page) => enterFaces(page, shown);

/** Just after a start, a tap waits for the code that plays it. */
const tapHasShown = (page: Page) =>
  page.evaluate(`Promise.all([...document.head.querySelectorAll("script[src]")].map(({ src }) => System.import(src)))
    .then(() => new Promise((shown) => setTimeout(shown)))`);

const EVENING = [
  go("Tokens"),
  tap("New session"),
  tap("Do it anyway"),
  go("Sheet"),
  tap(/^Notice/),
  face(2),
  face(3),
  tap("Reroll (white token)"),
  face(6),
  face(1),
  face(4),
  closePanel,
  tap("Combat"),
  tap("Start a fight"),
  tap(/^This phone/),
  tap("9 of spades"),
  tap(/^2 actions/),
  tap("I am hit"),
  (page: Page) => page.getByLabel("Damage", { exact: true }).fill("14"),
  tap("Soak +2 (blue token)"),
  face(5),
  face(2),
  tap(/^Take it|^No Wound/),
  go("Force"),
  tap("Activate Protection"),
  tap("Do it anyway"),
  tap("King of spades"),
  face(8),
  face(7),
  face(2),
  closePanel,
  tap(/^Meditate: 1 rd/),
  tap("Do it anyway"),
  face(7),
  face(3),
  (page: Page) => expect(topPanel(page).getByTestId("roll-total")).toBeVisible(),
];

test("an evening ends the same whether or not the app is reloaded after every step", async ({
  browser,
  server,
  faults,
}) => {
  test.slow();
  const pages: Page[] = [];
  for (let count = 0; count < 2; count++) {
    const context = await browser.newContext({ serviceWorkers: "allow" });
    await watchForFaults(context, server.url, faults);
    const page = await context.newPage();
    await page.goto(`${server.url}#/settings`);
    await whenInstalled(page);
    pages.push(page);
  }
  await server.stop();

  const ends = [];
  for (const [reloads, page] of pages.entries()) {
    await page.reload();
    await chooseFile(page, BACKUP);
    await button(page, "Restore").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    for (const step of EVENING) {
      await step(page);
      if (reloads) await tapHasShown(page).then(() => page.reload());
    }
    await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
    const kira = async () =>
      Object.values(await readTable(page, "records")).find(({ state }) => state.name === "Kira Vost").state;
    await expect.poll(async () => JSON.stringify((await kira()).rolls)).toContain('"meditate"');
    const { rolls, activePowers, diary, ...state } = await kira();
    // Ids and times are the only things that two evenings may not share.
    const unnamed = JSON.stringify(
      [Object.values(rolls).sort((a, b) => a.order - b.order), activePowers, diary],
      (key, value) => (key === "at" || /^[0-9a-v]{16}$/.test(value) ? undefined : value),
    );
    ends.push({ state, unnamed, panel: await topPanel(page).locator(".panel-body, .panel-foot").allInnerTexts() });
    await page.context().close();
  }
  expect(ends[1]).toEqual(ends[0]);
  expect(ends[0].state).toMatchObject({
    fight: { round: 1, spent: ["blue"] },
    situation: { switches: { "two-actions": true } },
  });
  expect(ends[0].unnamed).toMatch(/"plain".*"soak".*"activate".*"meditate"/);
});

test("after a kill the app is on the same screen, tab and panel, and Back closes that panel", async ({
  page,
  context,
}) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await button(page, "Combat").click();
  await button(page, /^Standard lightsaber/).click();
  await enterFaces(page, 8);
  await expect(topPanel(page)).toContainText("Ace: roll it again.");
  await enterFaces(page, 5);
  await button(page, "Erase the last one").click();
  await expect(topPanel(page)).toContainText("Ace: roll it again.");
  await page.close();

  const again = await context.newPage();
  await again.goto("./");
  await enterFaces(again, 1, 2);
  await expectRoll(again, "9");
  await expect(button(again, /^Damage/)).toBeVisible();
  await again.goBack();
  await expect(again.getByRole("dialog")).toBeHidden();
  await expect(button(again, "Combat")).toHaveAttribute("aria-pressed", "true");
});

test("the panel, the history and the journal tell one roll, through reroll, undo and redo", async ({ page }) => {
  await playWithRealDice(page);
  await pickKira(page);
  await button(page, /^Notice/).click();
  await enterFaces(page, 2, 1);
  await expect(topPanel(page).getByRole("button", { name: /^Undo/ })).toHaveCount(0);
  await button(page, "Reroll (white token)").click();
  await enterFaces(page, 5, 2);
  await expect(topPanel(page).getByRole("list", { name: "What changed" })).toHaveText(/White 1\s→\s0/);
  await undo(page);
  await expectRoll(page, "2", "Failure");
  await topPanel(page).getByRole("button", { name: /^Redo/ }).click();
  await topPanel(page).getByLabel("Target").selectOption("7");
  await expectRoll(page, "5", "Failure");
  await closePanel(page);
  await tab(page, "Tokens").click();
  await expect(page.getByRole("listitem").first()).toContainText(/Reroll: Notice.*Failure.*White 1\s→\s0/);
  await tab(page, "Dice").click();
  await expect(page.getByRole("listitem").first()).toContainText("5Failure");
  await undo(page);
  await expect(page.getByRole("listitem").first()).toContainText("2Failure");
});

test("a rule's page plays the sheet's move, and a broken rule warns first", async ({ page }) => {
  await playWithRealDice(page);
  await pickKira(page);
  await button(page, "Shaken").click();
  await page.goto("#/rules/condition/shaken");
  await button(page, /^Roll: Recover/).click();
  await enterFaces(page, 5, 2);
  await expect(topPanel(page).getByRole("list", { name: "What changed" })).toContainText("Shaken");
  await closePanel(page);
  await button(page, /^Roll: Recover/).click();
  await page.reload();
  await expect(topPanel(page)).toContainText("nothing calls for this roll now");
  await button(page, "Do it anyway").click();
  await enterFaces(page, 2, 3);
  await closePanel(page);

  await tab(page, "Tokens").click();
  await button(page, /^Accept the GM’s black token/).click();
  await expect(tokensHeld(page, "Offered black")).toHaveText("1");
  await tab(page, "Sheet").click();
  await expect(button(page, "Shaken")).toHaveAttribute("aria-pressed", "false");
  await button(page, /^Notice/).click();
  await enterFaces(page, 2, 1);
  await expect(button(page, /^Reroll.*offered black token/)).toContainText("costs a Dark Side point");
  await closePanel(page);

  await tab(page, "Tokens").click();
  await button(page, "Gain…").click();
  await topPanel(page).getByText("Correct by hand").click();
  await topPanel(page).getByRole("switch").check();
  await topPanel(page).getByRole("switch").uncheck();
  await closePanel(page);
  await expect(page.getByRole("listitem").first()).toContainText("No longer consumed");
});

test("each tab keeps its own character", async ({ page, context }) => {
  await pickAndStoreKira(page);
  const other = await context.newPage();
  await other.goto("#/characters");
  await button(other, "Ready-made").click();
  await button(other, /^Dax/).click();
  await other.goto("#/sheet");
  await expect(other.getByRole("heading", { name: /^Dax/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Kira Vost" })).toBeVisible();
});

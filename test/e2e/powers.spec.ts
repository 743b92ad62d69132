import type { Page } from "@playwright/test";
import { button, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { layoutFaults } from "./support/layout";
import { closePanel, playWithRealDice, topPanel } from "./support/table";

test.use({ viewport: { width: 390, height: 664 } });

async function start(page: Page) {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await page.goto("#/force");
}

const answer = async (page: Page, ...names: (string | number)[]) => {
  for (const name of names) await button(topPanel(page), `${name}`).click();
};

const ACE = "Ace of spades";

test("options, a trait and whom it is for change what a power does", async ({ page }) => {
  await start(page);
  await page.getByTestId("power").filter({ hasText: "Protection" }).getByRole("button").first().click();
  await expect(topPanel(page).locator(".chances")).toContainText("5+");
  await button(page, /^Reinforced/).click();
  await page.reload();
  await expect(topPanel(page).locator(".chances")).toContainText("6+");
  expect(await layoutFaults(page)).toEqual([]);
  await answer(page, "Activate", ACE, 5, 2);
  await expect(topPanel(page)).toContainText("Armour +4 for 5 rounds.");
  await button(page, "On someone else").click();
  await closePanel(page);
  await expect(page.getByTestId("active-power")).toContainText("Armour +4");
  await expect(page.getByTestId("active-power")).toContainText("On someone else");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByTestId("active-power")).toBeInViewport({ ratio: 1 });

  await button(page, "Add a power").click();
  await answer(page, "Add Boost/Lower Trait");
  await closePanel(page);
  await button(page, "Activate Boost/Lower Trait").click();
  await answer(page, "Smarts", ACE, 5, 2);
  await closePanel(page);
  await page.goto("#/sheet");
  await expect(button(page, /^Smarts d8/)).toBeVisible();
  await expect(button(page, /^Protection · Armour \+4 · On someone else/)).toBeVisible();

  // A skill that was never learnt joins the others while it is boosted.
  await expect(button(page, /^Gambling/)).toBeHidden();
  await page.goto("#/force");
  await button(page, "Activate Boost/Lower Trait").click();
  await answer(page, "Another Trait, or options…");
  await page.getByRole("combobox", { name: "Trait" }).selectOption("skill/gambling");
  await answer(page, "Activate", ACE, 7, 2);
  await closePanel(page);
  await page.goto("#/sheet");
  await expect(button(page, /^Gambling/)).toBeVisible();
});

test("a player's own power acts, and deals its damage in one more tap", async ({ page }) => {
  await start(page);
  await button(page, "Add a power").click();
  await answer(page, "Define my own power");
  await page.getByLabel("Name", { exact: true }).fill("Spark");
  await page.getByLabel("Resisted by").selectOption("attribute/vigor");
  await page.getByLabel("Damage", { exact: true }).fill("Str+d4");
  await answer(page, "Save");
  await expect(page.getByRole("alert")).toContainText("without Strength");
  await page.getByLabel("Damage", { exact: true }).fill("2d4 + 1");
  await page.getByLabel(/^Add an effect/).selectOption({ index: 1 });
  expect(await layoutFaults(page)).toEqual([]);
  await answer(page, "Save");
  await expect.poll(async () => (await stored(page)).powers).toHaveLength(5);
  await page.reload();
  await button(page, "Activate Spark").click();
  await answer(page, ACE, 5, 2);
  await expect(topPanel(page)).toContainText("the target rolls Vigor and needs 4 or more");
  await answer(page, "Damage 2d4+1", 3, 2);
  await expect(topPanel(page).getByRole("heading").first()).toHaveText("Damage · Spark");
  await expect(topPanel(page).getByTestId("roll-total")).toHaveText("6");
});

test("an ally's power shows on the sheet, opens its rule and can be ended", async ({ page }) => {
  await pickAndStoreKira(page);
  await button(page, /Condition/).click();
  await answer(page, "An effect from someone else…");
  await page.getByRole("combobox", { name: "Power" }).selectOption({ label: "Speed" });
  await page.reload();
  await expect(topPanel(page)).toContainText("Pace ×2");
  await answer(page, "Add");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, /Pace/)).toContainText("12");
  await button(page, "Speed · 5 rounds").click();
  await expect(page.getByRole("link", { name: "Read the rule" })).toHaveAttribute("href", "#/rules/power/sloth-speed");
  await answer(page, "End it");
  await expect(button(page, /Pace/)).toContainText("6");
});

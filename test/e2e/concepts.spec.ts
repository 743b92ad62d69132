import { card, expectBudget, goToStep, group, setDice, tap } from "./support/builder";
import { button } from "./support/data";
import { expect, test } from "./support/fixtures";
import { tab, topPanel } from "./support/table";

const LEGAL = "Every rule is met and every point is spent.";

test("a first Jedi of one’s own, with powers, takes at most 12 taps and the name", async ({ page }) => {
  await page.addInitScript(`window.taps = 0; addEventListener("pointerdown", () => taps++, true)`);
  await page.goto("");
  await page.getByRole("link", { name: "Create", exact: true }).click();
  await page.getByLabel("Name").fill("Ilo Senn");
  await tap(page, /^Jedi initiate/);
  await tap(page, "Iktotchi");
  await goToStep(page, "Powers");
  await tap(group(page, "Domain"), "Mind");
  await expect(button(page, /Mind Reading/i)).toHaveAttribute("aria-pressed", "true");
  await goToStep(page, "Summary");
  await expect(page.getByText(LEGAL)).toBeVisible();
  await tap(page, "Finish and play");
  await expect(page.getByRole("banner")).toContainText(/Ilo Senn.*Iktotchi · Novice/);
  const taps = await page.evaluate("taps");
  expect(taps).toBeGreaterThan(0);
  expect(taps).toBeLessThanOrEqual(12);

  await tab(page, "Force").click();
  await expect(page.getByTestId("power")).toHaveCount(4);
  await expect(page.getByTestId("power").locator(".warning")).toHaveCount(0);
});

test("a concept follows the species until it is changed, and never takes the player’s choices", async ({ page }) => {
  test.slow();
  await page.goto("#/builder?new");
  await tap(page, /^Smuggler/);
  await page.goBack();
  await tap(page, /^Pilot/);
  await page.getByLabel("Name").fill("Ash");
  await page.reload();
  await tap(page, "Wookiee");
  await expectBudget(page, "15/15 Skills");
  await goToStep(page, "Skills");
  await setDice(page, { Gambling: "d4" });
  await goToStep(page, "Species");
  await tap(page, "Human");
  await expect(page.getByText("another species keeps your choices")).toBeVisible();
  await expectBudget(page, /^16\/17 Skills/);
  await tap(page, /^Replace my choices/);
  await expectBudget(page, "17/17 Skills");
  await tap(page, /^Undo/);
  await expectBudget(page, /^16\/17 Skills/);

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Or start another hero" })).toBeVisible();
  await tap(page, /^Soldier/);
  await page.getByLabel("Name").fill("Brakk");
  await tap(page, "Finish and play");
  await expect(page.getByRole("banner")).toContainText(/Brakk.*Human · Novice/);
  await page.goto("#/characters");
  await expect(page.getByRole("main").getByText("Ash", { exact: true })).toBeVisible();
});

test("“jedi” leads to where a Jedi starts, whose prerequisites come in one tap and go in one undo", async ({
  page,
}) => {
  await page.goto("#/builder?new");
  await tap(page, /^Build step by step/);
  await goToStep(page, "Edges");
  await tap(page, "Add an Edge");
  await page.getByRole("searchbox").fill("jedi");
  const first = topPanel(page).getByRole("listitem").first();
  await expect(first).toContainText(/^Force Sensitive.*Spirit.d6 › Danger Sense.*1 attribute point, 1 Edge/);
  await expect(topPanel(page)).toContainText("Cannot be bought: Veteran Rank");
  await tap(first, /^Add with its prerequisites/);
  await expect(topPanel(page)).toContainText("Over budget by 2 Hindrance points");
  await tap(topPanel(page), "Done");
  await expect(card(page, "Danger Sense")).toBeVisible();
  await expect(card(page, "Force Sensitive")).not.toContainText("Requires");
  await expectBudget(page, "1/6 Attributes");
  await tap(page, /^Undo/);
  await expect(page.locator(".pick")).toHaveCount(0);
  await expectBudget(page, "0/6 Attributes");
});

test("a picker lists first what suits the concept, and stays open for several picks", async ({ page }) => {
  await page.goto("#/builder?new");
  await tap(page, /^Diplomat/);
  await goToStep(page, "Edges");
  await tap(page, "Add an Edge");
  const suited = topPanel(page).locator("section").first();
  await expect(suited.getByRole("heading")).toContainText("Suits your concept");
  for (const edge of [/^Charismatic/, /^Linguist/, /^Rich/]) await tap(suited, edge);
  await tap(topPanel(page), "Done");
  await expect(page.locator(".pick strong")).toHaveText(["Diplomat", "Aristocrat", "Linguist", "Rich"]);
});

test("a search lists the next step before the titles that follow it, and matches from the start of words", async ({
  page,
}) => {
  await page.goto("#/builder?new");
  await tap(page, /^Jedi initiate/);
  await goToStep(page, "Edges");
  await tap(page, "Add an Edge");
  const rows = topPanel(page).getByRole("listitem");
  await page.getByRole("searchbox").fill("jedi");
  await expect(rows.first()).toContainText(/^Padawan/);
  await page.getByRole("searchbox").fill("ace");
  await expect(rows.filter({ hasText: /^Ace Pilot/ })).toHaveCount(1);
  await expect(rows.filter({ hasText: /^Fleet-Footed/ })).toHaveCount(0);
  await page.getByRole("searchbox").fill("ship");
  await expect(rows.filter({ hasText: /^Starship/ })).toHaveCount(1);
});

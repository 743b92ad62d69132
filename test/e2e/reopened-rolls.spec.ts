import { button, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { viewer } from "./support/states";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, topPanel } from "./support/table";
import { doubleTap } from "./support/taps";

const lines = (page) => page.locator(".roll-history > li");

async function rollAndClose(page, name: RegExp, ...faces: number[]) {
  await button(page, name).click();
  await enterFaces(page, ...faces);
  await closePanel(page);
}

test.beforeEach(async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
});

test("the sheet reopens the last roll, after a reload too, and a token rerolls it", async ({ page }) => {
  const firstTrait = () => button(page, /^Agility/).boundingBox();
  const place = await firstTrait();
  await expect(button(page, "Last roll")).toBeHidden();
  await rollAndClose(page, /^Athletics/, 3, 1);
  await rollAndClose(page, /^Notice/, 2, 1);
  expect(await firstTrait()).toEqual(place);

  await page.reload();
  await doubleTap(button(page, "Last roll"));
  await expect(page.getByRole("dialog", { name: /^Notice/ })).toBeVisible();
  await expectRoll(page, "2", "Failure");
  await button(page, "Reroll (white token)").click();
  await enterFaces(page, 5, 1);
  await expectRoll(page, "5", "Success");
  await expect.poll(async () => (await stored(page)).tokens.white).toBe(0);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the history reopens each roll that is still stored, and says when play has moved on", async ({ page }) => {
  await rollAndClose(page, /^Athletics/, 3, 1);
  await rollAndClose(page, /^Notice/, 2, 1);
  for (let rolls = 0; rolls < 5; rolls++) await rollAndClose(page, /^Agility/, 3, 1);
  await tab(page, "Dice").click();
  await expect(lines(page)).toHaveCount(7);
  await expect(lines(page).getByRole("button")).toHaveCount(6);
  await expect(lines(page).last()).toContainText("Athletics");

  const notice = lines(page).getByRole("button", { name: /^Notice/ });
  await notice.click();
  await button(page, "Reroll (white token)").click();
  await enterFaces(page, 5, 1);
  await closePanel(page);
  await expect(notice).toContainText(/5.*Success/);

  await page.goto("#/diary");
  for (const name of ["An hour", "Let it pass"]) await button(page, name).click();
  await tab(page, "Dice").click();
  await notice.click();
  await expectRoll(page, "5", "Success");
  await expect(topPanel(page)).toContainText("Play has moved on from this roll.");
  await expect(button(page, /^(Reroll|Modifier [+−])/)).toHaveCount(0);
});

test("an Extra's roll reopens as that Extra's own", async ({ page }) => {
  await page.goto("#/table");
  for (const name of ["Library", /^Add: Troopers/, /^Troopers/, "No. 2: Up", "Traits…"])
    await button(page, name).click();
  await rollAndClose(page, /^Notice/, 2);
  await page.goto("#/dice");
  await page.reload();
  await lines(page).getByRole("button").click();
  await expect(page.getByRole("dialog", { name: /^Troopers 2: Notice/ })).toBeVisible();
  await button(topPanel(page), "Modifier +1").click();
  await expectRoll(page, "3");
});

test("the last roll shares one row with the tabs, on the narrowest phone and in French", async ({ page }) => {
  await rollAndClose(page, /^Notice/, 2, 1);
  const view = await viewer(page);
  for (const width of [320, 360]) {
    await view({ width, height: 640, language: "fr", theme: "dark" });
    const [first, last, reopen] = await Promise.all(
      ["Compétences", "Sac", "Dernier jet"].map((name) => button(page, name).boundingBox()),
    );
    expect(last.y).toBe(first.y);
    expect(reopen.x).toBeGreaterThanOrEqual(last.x + last.width);
  }
});

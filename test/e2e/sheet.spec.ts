import { button, pickKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, tokensHeld, topPanel, undo } from "./support/table";

test("a first roll takes two taps from the first launch", async ({ page }) => {
  await page.goto("./");
  await button(page, /^Kira Vost/).tap();
  await button(page, /^Notice/).tap();
  await expect(topPanel(page).getByTestId("roll-total")).toHaveText(/^\d+$/);
  await expect(topPanel(page).getByRole("status").first()).toContainText(/Success|failure/i);
});

test.describe("with real dice", () => {
  test.beforeEach(async ({ page }) => {
    await playWithRealDice(page);
    await pickKira(page);
  });

  test("one tap applies the standing modifiers, and each line opens its rule and comes back", async ({ page }) => {
    await expect(button(page, /^Fighting/)).toHaveAccessibleName(/Success 81%, raise 25%/);
    await button(page, "Wound 1").click();
    await expect(button(page, /^Fighting/)).toHaveAccessibleName(/−1 Success 67%, raise 22%/);
    await button(page, /^Fighting/).click();
    await enterFaces(page, 8, 5, 3);
    await expectRoll(page, "12", "Hits Parry 12 or less");

    await topPanel(page)
      .getByRole("link", { name: /^Wounds/ })
      .click();
    await expect(page).toHaveURL(/#\/rules\/rule\/wounds$/);
    await page.goBack();
    await expectRoll(page, "12");
    await page.goBack();
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  });

  test("a switch, a forgotten modifier or the target judge the same dice again", async ({ page }) => {
    await button(page, /^Spirit/).click();
    await enterFaces(page, 2, 1);
    await expectRoll(page, "2", "Failure");
    await button(page, /Brave/).click();
    await expectRoll(page, "4", "Success");
    await button(page, "Modifier +1").click();
    await topPanel(page).getByLabel("Target").selectOption("6");
    await expectRoll(page, "5", "Failure");
  });

  test("a critical failure is rerolled by a blue token only, and undo gives it back", async ({ page }) => {
    await button(page, /^Notice/).click();
    await enterFaces(page, 1, 1);
    await expectRoll(page, "1", "Critical failure");
    await expect(button(page, /white token/)).toHaveCount(0);
    await button(page, /blue token/).click();
    await enterFaces(page, 2, 1);
    await expectRoll(page, "4", "Success");
    await closePanel(page);
    await tab(page, "Tokens").click();
    await expect(tokensHeld(page, "Blue")).toHaveText("1");
    await undo(page);
    await expect(tokensHeld(page, "Blue")).toHaveText("2");
  });

  test("a black token calls for its Spirit test, which outlasts a reload", async ({ page }) => {
    await tab(page, "Tokens").click();
    await button(page, "Black: more").click();
    await tab(page, "Sheet").click();
    await button(page, /^Notice/).click();
    await enterFaces(page, 2, 1);
    await button(page, /^Reroll.*black token/).click();
    await enterFaces(page, 3, 1);
    await expectRoll(page, "5");
    await expect(page.locator(".panel-foot").getByText("Resist the Dark Side")).toBeInViewport({ ratio: 1 });
    await page.reload();
    await expectRoll(page, "5");
    await closePanel(page);
    await button(page, "Resist the Dark Side").click();
    await enterFaces(page, 3, 2);
    await expectRoll(page, "3", "Failure");
    await closePanel(page);
    await tab(page, "Tokens").click();
    await expect(page.getByRole("img", { name: /Dark Side 1/ })).toBeVisible();
    await expect(button(page, "Resist the Dark Side")).toHaveCount(0);
  });

  test("a plain success ends Shaken without the turn, which a token buys back", async ({ page }) => {
    await button(page, "Shaken").click();
    await button(page, "Spirit roll").click();
    await enterFaces(page, 5, 1);
    await expect(topPanel(page)).toContainText("No longer Shaken, but no action this turn.");
    await button(page, "Act now (white token)").click();
    await expect(button(page, "Shaken")).toHaveAttribute("aria-pressed", "false");
    await tab(page, "Tokens").click();
    await expect(tokensHeld(page, "White")).toHaveText("0");
  });
});

test("a double tap on the last white token rerolls once", async ({ page }) => {
  await pickKira(page);
  // Every die then shows 3, so no critical failure takes the white token's button away.
  await page.evaluate(() => {
    const secure = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(2) : secure(array));
  });
  await button(page, /^Notice/).click();
  await button(page, /white token/).dblclick();
  await expect(topPanel(page)).toContainText("Rolled 3, 3: the best is kept.");
  await closePanel(page);
  await tab(page, "Tokens").click();
  await expect(tokensHeld(page, "White")).toHaveText("0");
  await expect(tokensHeld(page, "Blue")).toHaveText("2");
});

test("a derived stat is explained and can be set by hand", async ({ page }) => {
  await pickKira(page);
  await button(page, "6 Parry").click();
  await expect(topPanel(page).getByRole("link")).toHaveText([/Base\s*2/, /Fighting\s*\+4/]);
  await button(page, "Parry: more").click();
  await closePanel(page);
  await expect(button(page, "7 Parry")).toBeVisible();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the app speaks French until English is chosen", async ({ page }) => {
    await page.goto("./");
    await expect(tab(page, "Fiche")).toBeVisible();
    await page.goto("#/settings");
    await button(page, "English").click();
    await page.reload();
    await expect(tab(page, "Sheet")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("a screen's styles override the shared ones", async ({ page }) => {
  await page.goto("#/settings");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.locator(".row.menu-link").first()).toHaveCSS("min-height", "46px");
});

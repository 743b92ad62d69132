import { button, pickAndStoreKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, topPanel } from "./support/table";

const field = (page) => page.getByRole("textbox", { name: "Dice notation" });

test("a link fills the field and shows the odds without rolling", async ({ page }) => {
  await page.goto("#/dice?roll=s8");
  await expect(page.getByTestId("odds")).toHaveText("Success 81%, raise 25% against 4");
  await expect(page.getByText("Your rolls will be listed here.")).toBeVisible();
  await page.goto("#/dice?roll=s4+3");
  await expect(field(page)).toHaveValue("s4+3");
  await expect(page.getByTestId("odds")).toContainText("Success 96%, raise 50%");
});

test("says how a text was read, and charts it with its figures", async ({ page }) => {
  await page.goto("#/dice");
  await field(page).fill("sw8 tn5 ! stealth");
  await expect(page.getByTestId("reading")).toHaveText("Trait d8 and a d6 Wild Die, target 5. Label: “stealth”");
  const chart = page.getByRole("img", { name: /Chart of the totals/ });
  await expect(chart).toHaveAccessibleName(/Target 5 is reached 67% of the time/);
  await page.getByText("Chance of each total").click();
  await expect(page.getByRole("row", { name: "4 15% 81%" })).toBeVisible();
  await field(page).fill("100d1000");
  await expect(chart).toBeHidden();
  await expect(button(page, "Roll")).toBeEnabled();
});

test("the controls write the notation", async ({ page }) => {
  await page.goto("#/dice");
  for (const name of ["d10", "Trait dice: more", "Modifier: less", "Target: more", "Wild Die: more"])
    await button(page, name).click();
  await expect(field(page)).toHaveValue("2s10w8t5-1");
  await field(page).fill("t7r3");
  await expect(page.getByTestId("odds")).toContainText("against 7");
  for (const name of ["Damage", "d6", "d8", "d6"]) await button(page, name).click();
  await expect(field(page)).toHaveValue("2d6!+d8!");
});

test("a mistake is pointed at, and cannot be rolled", async ({ page }) => {
  await page.goto("#/dice");
  await field(page).fill("2d6 + d1!");
  await expect(page.getByRole("alert")).toContainText("Character 7: A one-sided die would ace for ever.");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("d1!");
  await field(page).fill("4d6 k3");
  await expect(page.getByRole("alert")).toHaveText(/This does not belong here\.\s*$/);
  await field(page).fill("2d6 + d1!");
  await expect(button(page, "Roll")).toBeDisabled();
});

test("rolls with no character, and keeps the history through a reload", async ({ page }) => {
  await playWithRealDice(page);
  await page.goto("#/dice");
  await field(page).fill("/r {1d8!, 1d6!}kh1 − 1");
  await field(page).press("Enter");
  await enterFaces(page, 2, 6, 3);
  await expectRoll(page, "8", "Success, 1 raise");
  await closePanel(page);

  await field(page).fill("3e6");
  await button(page, "Roll").click();
  await enterFaces(page, 5, 1, 1, 3);
  await expect(topPanel(page).getByTestId("die-result")).toHaveText([/Success5$/, /Critical failure1$/, /Failure3$/]);
  await closePanel(page);

  await button(page, "Card").click();
  await button(page, "Draw a card").click();
  await button(page, "Queen of spades").click();
  await expect(page.getByText("53 cards left")).toBeVisible();

  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText([/Queen of spades/, /3e6.*5 · 1 · 3/, /s8w6.*8Success, 1 raise/]);
});

test("a switch adds the character's Wounds, and a label names the roll", async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await button(page, "Wound 2").click();
  await page.getByRole("link", { name: "Dice" }).click();
  await field(page).fill("2xs8+1 # stealth");
  await page.getByRole("switch", { name: /all my trait and damage rolls/ }).check();
  await page.reload();
  await expect(page.getByRole("link", { name: /Wounds/ })).toHaveAttribute("href", "#/rules/rule/wounds");
  await expect(page.getByTestId("odds")).toHaveText("Success 67%, raise 22% against 4, for each roll");
  await expect(page.getByRole("img", { name: /Chart/ })).toHaveAccessibleName(/67%/);
  await button(page, "Roll").click();
  await enterFaces(page, 5, 2, 3, 4);
  await expect(topPanel(page).getByRole("heading")).toHaveText("stealth");
  await expect(topPanel(page).getByTestId("die-result")).toHaveText([/^Roll 1.*Success4$/, /^Roll 2.*Failure3$/]);
  await closePanel(page);

  await field(page).fill("2d6!+2");
  await button(page, "Roll").click();
  await enterFaces(page, 3, 4);
  await closePanel(page);
  await expect(page.getByRole("listitem")).toHaveText([/^2d6!\+2.*\(4\), \+29$/, /^stealth.*−14 · 3$/]);
});

import { button, pickKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { tab, tokensHeld, topPanel, undo } from "./support/table";

const points = (page) => page.getByRole("img", { name: /^Points held/ });

async function gain(page, ...answers) {
  await button(page, "Gain…").click();
  for (const answer of answers) await topPanel(page).getByRole("button", { name: answer }).first().click();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
}

test("points fill to five, overflow in order, and the fifth dark one consumes", async ({ page }) => {
  await pickKira(page);
  await tab(page, "Tokens").click();
  await gain(page, /^Villain/);
  await gain(page, /^Dark Side/);
  await gain(page, /^Hero/, /^Villain/);
  await expect(points(page)).toHaveAccessibleName(/Hero 2, Villain 0, Force 2, Dark Side 1/);
  await gain(page, /^Legend/, /^Give it up/);
  await expect(points(page)).toHaveAccessibleName(/Dark Side 0/);
  await expect(tokensHeld(page, "Yellow")).toHaveText("0");

  for (let point = 0; point < 5; point++) await gain(page, /^Dark Side/);
  await button(page, "Confirm: consumed").click();
  await expect(points(page)).toHaveAccessibleName(/Hero 0, Villain 1, Force 0, Dark Side 2/);
  await undo(page);
  await expect(points(page)).toHaveAccessibleName(/Dark Side 5/);
});

test("a new session asks the colour of Luck's token when both are lawful", async ({ page }) => {
  await page.goto("#/tokens");
  await button(page, /^Dax Orrel/).click();
  await expect(tokensHeld(page, "White")).toHaveText("3");
  await gain(page, /^Villain/);
  await expect(tokensHeld(page, "Red")).toHaveText("0");
  await button(page, "New session").click();
  await topPanel(page).getByRole("button", { name: "Red" }).click();
  await button(page, "Deal the tokens").click();
  await expect(tokensHeld(page, "White")).toHaveText("2");
  await expect(tokensHeld(page, "Red")).toHaveText("2");
});

test("the game master's black token gives its point when used, and the journal can go back before it", async ({
  page,
}) => {
  await pickKira(page);
  await tab(page, "Tokens").click();
  await button(page, /^Accept the GM’s black token/).click();
  await button(page, "Sway the story").click();
  await button(page, /^Sway.*offered black token/).click();
  await expect(points(page)).toHaveAccessibleName(/Force 2, Dark Side 1/);
  await button(page, /^Blue spent against the Code/).click();
  await expect(points(page)).toHaveAccessibleName(/Force 1, Dark Side 2/);

  await page.getByRole("link", { name: "See all" }).click();
  await expect(page.getByRole("listitem").first()).toContainText("Force points 2 → 1, Dark Side points 1 → 2");
  await button(page, /^Go back to just after: Ready-made/).click();
  await tab(page, "Tokens").click();
  await expect(points(page)).toHaveAccessibleName(/Force 2, Dark Side 0/);
});

test("a red token on damage tells that the game master earns one", async ({ page }) => {
  await pickKira(page);
  await tab(page, "Tokens").click();
  await button(page, "Red: more").click();
  await page.goto("#/dice?roll=2d6!");
  await button(page, "Roll").click();
  await expect(button(page, /^Reroll/)).toHaveCount(1);
  await button(page, "Reroll (red token)").click();
  await expect(topPanel(page)).toContainText("The game master earns a red token.");
});

test("with no Force point, a blue spent against the Code says what happens, and at the cap asks", async ({ page }) => {
  await page.goto("./");
  await button(page, /^Dax/).click();
  await tab(page, "Tokens").click();
  for (const villain of [1, 2, 3]) {
    await button(page, /^Blue spent against the Code/).click();
    if (villain > 1) {
      await expect(topPanel(page)).toContainText("No Force point to lose: you still gain a Villain point");
      await button(page, "Count it").click();
    }
    await expect(points(page)).toHaveAccessibleName(new RegExp(`Hero 2, Villain ${villain}`));
  }
  await button(page, /^Blue spent against the Code/).click();
  await page.reload();
  await button(page, "Replace a Hero point").click();
  await expect(points(page)).toHaveAccessibleName(/Hero 1, Villain 4/);
});

test("the news of an earlier tap gives way to a new panel", async ({ page }) => {
  await pickKira(page);
  await tab(page, "Tokens").click();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "New session").click();
  const news = page.getByText("Tokens dealt from your points.");
  await expect(news).toBeVisible();
  await page.clock.runFor(2000);
  await expect(news).toBeVisible();
  await button(page, "Gain…").click();
  await expect(topPanel(page)).toBeVisible();
  await expect(news).toBeHidden();
});

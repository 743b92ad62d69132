import { button } from "./support/data";
import { expect, test, whenInstalled } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, tokensHeld, topPanel, undo } from "./support/table";

test.use({ serviceWorkers: "allow" });

test("an evening at the table with the server stopped", async ({ page, server }) => {
  await playWithRealDice(page);
  await page.goto("./");
  await whenInstalled(page);
  await server.stop();
  await page.reload();

  await button(page, /^Kira Vost/).click();
  await button(page, /^Notice/).click();
  await enterFaces(page, 2, 3);
  await expectRoll(page, "3", "Failure");
  await button(page, "Reroll +2 (blue token)").click();
  await enterFaces(page, 6, 1, 4);
  await expectRoll(page, "9", "Success, 1 raise");
  await closePanel(page);

  const dissonance = page.getByTestId("dissonance");
  await tab(page, "Force").click();
  for (const card of ["2", "3", "4"]) {
    await button(page, "Activate Protection").click();
    await button(page, `${card} of spades`).click();
    await button(page, "Let it stand").click();
  }
  await expect(dissonance).toHaveText("3 · cut off");
  await expect(button(page, /^Activate/)).toHaveCount(0);

  for (const [duration, left] of [
    ["10 min", "2"],
    ["1 h", "1"],
  ]) {
    await button(page, new RegExp(`^Meditate: ${duration}`)).click();
    await enterFaces(page, 4, 2);
    await expect(topPanel(page)).toContainText(`to ${left}.`);
    await closePanel(page);
  }
  await expect(button(page, "Activate Protection")).toBeVisible();

  await tab(page, "Rules").click();
  await page.getByRole("searchbox").fill("disonance");
  await expect(page.getByRole("main").locator("a:has(mark)").first()).toHaveAttribute(
    "href",
    "#/rules/rule/dissonance",
  );
  await page.getByRole("main").locator("a:has(mark)").first().click();
  await expect(page.getByRole("heading", { name: "Dissonance", exact: true })).toBeVisible();

  await undo(page);
  await page.reload();
  await tab(page, "Force").click();
  await expect(dissonance).toHaveText("2 · −2 to powers");
  await tab(page, "Tokens").click();
  await expect(tokensHeld(page, "White")).toHaveText("1");
  await expect(tokensHeld(page, "Blue")).toHaveText("1");
  await tab(page, "Dice").click();
  await expect(page.getByRole("listitem").last()).toContainText(/Notice.*9Success, 1 raise/);
});

import { button, pickKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, playWithRealDice, tab, topPanel, undo } from "./support/table";

test("a week later, the next session finds the note, the credits and the healing still to come", async ({ page }) => {
  await playWithRealDice(page);
  await page.clock.setSystemTime("2027-01-08T20:00");
  await pickKira(page);
  await button(page, /^Notice/).click();
  await enterFaces(page, 5, 2);
  await closePanel(page);
  await button(page, "Wound 1").click();
  await button(page, "Fatigue 1").click();

  // A night's sleep takes three taps, and one undoes it.
  await tab(page, "Tokens").click();
  await button(page, "A night").click();
  await expect(topPanel(page)).toContainText(/Fatigue 1\s→\s0.*Too late for first aid.*Healing roll in 4 days 16\sh/);
  await button(page, "Let it pass").click();
  await undo(page);
  await button(page, /^Redo: Time passes: 8\sh/).click();

  await page.getByRole("link", { name: "Open the diary" }).click();
  await button(page, "Write").click();
  await expect(page.getByRole("textbox", { name: "Note", exact: true })).toBeFocused();
  await page.keyboard.insertText("Zoé knows <b>the code</b>");
  await button(page, "Save").click();
  await button(page, "End the session").click();
  await page.getByLabel("To remember next time").fill("The contact waits at dock 12.");
  await page.getByLabel("Credits gained").fill("350");
  await page.getByRole("switch", { name: "An advance earned" }).check();
  await page.reload();
  await topPanel(page).getByRole("button", { name: "End the session" }).click();
  await expect(topPanel(page).getByRole("button", { name: "Export everything" })).toBeVisible();
  await button(page, "Done").click();

  await page.goto("icons/icon.svg");
  await page.clock.setSystemTime("2027-01-15T20:00");
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Last time · Session 1 · Jan 8, 2027" })).toBeVisible();
  await expect(page.getByTestId("last-time")).toContainText(
    /dock 12\..*1 roll.*5 best.*\+350 credits.*1 advance to take.*1 Wound.*Healing roll in 4 days/,
  );
  await button(page, "Start session 2").click();
  await expect(page.getByTestId("last-time")).toBeHidden();

  await page.goto("#/diary");
  await button(page, "Five days").click();
  await button(page, "Let it pass").click();
  await button(page, "Roll: Natural healing").click();
  await enterFaces(page, 5, 2);
  await expect(topPanel(page)).toContainText("1 Wound healed");
  await closePanel(page);
  await page.getByLabel("Search the notes").fill("zoe");
  // Above where a keyboard would be.
  const found = await button(page, /^Zoé knows/).boundingBox();
  expect(found.y + found.height).toBeLessThan(page.viewportSize().height / 2);
  await button(page, /^Zoé knows <b>the code<\/b>/).click();
  await expect(topPanel(page)).toContainText(/Session 1.*dock 12.*1 Wound · 725 credits/);
});

test("the credits field takes +500 and -75, and spending has a reason and a warning", async ({ page }) => {
  await pickKira(page);
  await button(page, "Bag").click();
  const credits = page.getByRole("textbox", { name: "Credits", exact: true });
  await credits.click();
  await page.keyboard.type("+500");
  await page.keyboard.press("Enter");
  await expect(credits).toHaveValue("875");
  await credits.fill("-75");
  await button(page, "Gain or spend…").click();
  await expect(topPanel(page)).toContainText("You have 800 credits.");
  await expect(page.getByLabel("Amount")).toBeFocused();
  await page.getByLabel("Amount").fill("1,000");
  await page.getByLabel("What for").fill("Bribe");
  await button(page, "Spend").click();
  await expect(topPanel(page)).toContainText("you would be in debt");
  await button(page, "Do it anyway").click();
  await expect(credits).toHaveValue("−200");
  await page.goto("#/diary");
  await expect(page.getByRole("main")).toContainText("Bribe−1,000");
});

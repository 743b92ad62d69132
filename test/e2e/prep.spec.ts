import { pick, place, places, seatTwoHeroes, spades, unfold } from "./support/company";
import { button, chooseFile, downloadFrom, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { STAT_BLOCK } from "./support/states";
import { doubleTap } from "./support/taps";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const rows = (page, name) => page.getByRole("list", { name, exact: true }).locator("> li");
const order = (page) => places(page).locator(".npc-head strong");

async function tap(page, ...names) {
  for (const name of names) await button(page, name).last().click();
}

async function drawRealCards(page) {
  await tap(page, "Menu");
  await page.getByRole("switch", { name: "I draw real cards" }).check();
  await tap(page, "Close");
}

async function writeNote(page, title, text) {
  await tap(page, "New note");
  await field(page, "Title").fill(title);
  await field(page, "Text").fill(text);
  await tap(page, "Save");
}

test("notes survive Back and a reload, are found without accents, undone and backed up", async ({
  page,
  otherPhone,
}) => {
  await page.goto("#/prep");
  await tap(page, "New note", "Save");
  await expect(page.getByText("Write a title or some text.")).toBeVisible();
  await field(page, "Title").fill("L’Étoile Rouillée");
  await field(page, "Text").fill("Le cargo cache un détonateur.");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await tap(page, "New note");
  await expect(field(page, "Text")).toHaveValue("Le cargo cache un détonateur.");
  await doubleTap(button(page, "Save"));
  await writeNote(page, "Debts", "Dax owes 400.");
  await expect(rows(page, "Notes")).toHaveCount(2);

  await page.getByRole("searchbox").pressSequentially("DETONATEUR etoile");
  await expect(rows(page, "Notes")).toHaveText([/Rouillée/]);
  await tap(page, /^L’Étoile/, "Delete");
  await expect(page.getByText("Nothing holds all these words.")).toBeVisible();
  await tap(page, /^Undo/);
  await expect(rows(page, "Notes")).toHaveText([/détonateur/]);

  await page.goto("#/settings");
  const backup = await downloadFrom(page, "Export everything");
  await otherPhone.goto("#/prep");
  await writeNote(otherPhone, "Written elsewhere", "");
  await otherPhone.goto("#/settings");
  await chooseFile(otherPhone, backup);
  await tap(otherPhone, "Restore");
  await expect(otherPhone.getByRole("dialog")).toBeHidden();
  await otherPhone.goto("#/prep");
  await expect(rows(otherPhone, "Notes")).toHaveCount(3);
});

test("an encounter is built away from the table, and brings its ambush, notes and rewards", async ({ page }) => {
  await seatTwoHeroes(page);
  await drawRealCards(page);
  await page.goto("#/prep");
  await tap(page, "New encounter");
  await field(page, "Name").fill("Dock 12");
  await field(page, "Notes").fill("The crane falls in round 2.");
  await tap(page, "Save", "Library", /^Add: Troopers/, "How many: less", "How many: less", "Import a stat block");
  await page.getByRole("dialog").getByRole("textbox").fill(STAT_BLOCK);
  await tap(page, /^Add(?!:| a reward)/, "Add: Extras", "Save", "Remove: Extras", /^Edit: Dock Boss/);
  await field(page, "Name").fill("Vex");
  await tap(page, "Save");
  await button(page.getByRole("group", { name: "Vex" }), "Hidden").click();
  await tap(page, "Add a reward", "500 credits");
  await expect(rows(page, "Rewards")).toHaveCount(1);
  await page.reload();
  await expect(rows(page, "NPCs")).toHaveText([/Troopers ×\s4/, /Vex/]);
  const stored = async (has) => (await storedStates(page)).find(has);
  expect((await stored((state) => state.combatants)).combatants).toHaveLength(2);
  const purse = async () => (await stored((state) => state.name === "Kira Vost")).credits;
  const before = await purse();

  await tap(page, "Back to Prepare");
  await page.getByRole("searchbox").fill("crane");
  await doubleTap(button(page, "Start: Dock 12"));
  await pick(page, ...spades("King", 9, 4));
  await expect(order(page)).toHaveText([/^Kira/, /^Dax/, "Troopers"]);
  await expect(place(page, "Troopers")).toContainText("4 of 4");
  await expect(rows(page, "Hidden")).toHaveText([/Vex/]);
  await tap(page, "Go to the encounter’s notes");
  await expect(page.getByText("The crane falls in round 2.")).toBeInViewport();

  await page.goto("#/sheet");
  await tap(page, "Combat");
  await expect(button(page, "Troopers")).toBeVisible();
  await expect(page.getByText("Vex")).toHaveCount(0);

  await page.goto("#/table");
  await tap(page, "Vex: Bring in", "Vex: Draw");
  await pick(page, ...spades("Ace"));
  await expect(order(page).first()).toHaveText("Vex");
  await tap(page, "Hide");
  await expect(rows(page, "Hidden")).toHaveText([/Vex/]);

  await tap(page, "End the fight");
  await doubleTap(button(page, "Give: 500 credits"));
  await expect.poll(purse).toBe(before + 500);
  await page.reload();
  await expect(button(page, "Given: 500 credits")).toBeDisabled();
  await tap(page, /^Undo/);
  await expect.poll(purse).toBe(before);
  await expect(button(page, "Give: 500 credits")).toBeEnabled();
});

test("the order stays in view while a villain is open, on a phone and on a tablet", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await seatTwoHeroes(page, "Inquisitor");
  await drawRealCards(page);
  await tap(page, "Deal round 1");
  await pick(page, ...spades(9, 4, "King"));
  await button(page, "Profile").scrollIntoViewIfNeeded();
  const strip = page.getByRole("group", { name: "Who acts when" }).getByRole("button");
  await expect(strip).toHaveCount(3);
  for (const one of await strip.all()) await expect(one).toBeInViewport({ ratio: 1 });
  await tap(page, /^Go to Dax.*4 of spades/);
  await expect(place(page, "Dax").locator(".npc-card")).toBeInViewport();

  await page.setViewportSize({ width: 1024, height: 700 });
  await unfold(page, "Inquisitor");
  const card = page.getByRole("region", { name: "Inquisitor" });
  await button(card, "Profile").scrollIntoViewIfNeeded();
  for (const one of await places(page).all()) await expect(one).toBeInViewport({ ratio: 1 });
  const [left, right] = [await place(page, "Dax").boundingBox(), await card.boundingBox()];
  expect(right.x).toBeGreaterThan(left.x + left.width);
});

test("a social conflict runs three rounds to its verdict", async ({ page }) => {
  await page.goto("#/table");
  await tap(page, "Social conflict", "Trial", "Start", ...Array(4).fill("Marks: more"));
  await expect(page.getByText("As it stands: Usual penalty")).toBeVisible();
  await tap(page, "Next round", "Marks: more", "Marks: more", "Next round");
  await expect(page.getByRole("group", { name: "Rounds" })).toHaveText("3/3");
  await tap(page, "Give the verdict");
  await page.reload();
  await expect(page.getByText("Verdict: Heaviest penalty").first()).toBeVisible();
  await tap(page, "End the conflict");
  await expect(button(page, "Social conflict")).toBeVisible();
});

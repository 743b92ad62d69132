import type { Page } from "@playwright/test";
import { button, putRow, readTable, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";

// Kira's personal threshold is 3. Protection needs a 5 and is rolled on a d8 at 0. She holds a white and two blues.

const panel = (page: Page) => page.getByRole("dialog").last();
const dissonance = (page: Page) => page.getByTestId("dissonance");
const power = (page: Page, name: string) => page.getByTestId("power").filter({ hasText: name });
const undo = (page: Page) => button(page, /^Undo: /).click();

async function close(page: Page) {
  await button(page, "Close").last().click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function openForce(page: Page, { real = true, who = /^Kira Vost/ } = {}) {
  await page.goto("./");
  await button(page, who).click();
  if (real) {
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: "I roll real dice" }).check();
    await page.getByRole("switch", { name: "I draw real cards" }).check();
    await button(page, "Close").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await page.goto("#/force");
}

/** Rewrites the stored character, for builds that no ready-made one has. */
async function reshape(page: Page, edges: string[], fields: (state) => object = () => ({})) {
  await expect.poll(() => storedStates(page)).toHaveLength(1);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const state = { ...row.state, edges: [...row.state.edges, ...edges.map((id) => ({ id }))], ...fields(row.state) };
  await putRow(page, key, { ...row, state });
  await page.reload();
}

/** Real cards by name, then real dice by face. */
async function enter(page: Page, ...answers: (string | number)[]) {
  for (const answer of answers) {
    const name = typeof answer === "number" ? `${answer}` : `${answer} of spades`;
    await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }
}

test("activates in one tap, as one undo", async ({ page }) => {
  await openForce(page);
  await expect(page.getByTestId("personal-threshold")).toHaveText("3");
  // 40 cards then 81.25%, or a Joker then 97.9%, out of 54.
  await expect(power(page, "Protection")).toContainText(/5\+.*64%/);
  await expect(power(page, "Protection")).not.toContainText("· roll");

  await button(page, "Activate Protection").click();
  await enter(page, "5", 4, 2);
  await expect(page.getByTestId("roll-outcome")).toHaveText("Success");
  await expect(panel(page).getByRole("img", { name: "5 of spades" })).toBeVisible();
  await expect(panel(page).getByRole("link", { name: "Armour +2 for 5 rounds." })).toBeVisible();
  await close(page);
  await expect(page.getByTestId("active-power")).toContainText("5 rounds left");

  await undo(page);
  await expect(page.getByTestId("active-power")).toHaveCount(0);
  await button(page, /^Personal threshold/).click();
  await expect(panel(page)).toContainText("54 cards left");
});

test("with the app's own cards and dice, one tap settles the activation", async ({ page }) => {
  await openForce(page, { real: false });
  await button(page, "Activate Protection").click();
  await expect(page.getByTestId("roll-outcome").or(button(page, "Let it stand"))).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

test("a redraw takes the failure back, and lifts the roll", async ({ page }) => {
  await openForce(page);
  await button(page, "Activate Protection").click();
  await enter(page, "4");
  await expect(panel(page)).toContainText("The action is lost");
  await expect(dissonance(page)).toHaveText(/^1 /);
  await expect(button(page, /^Redraw/)).toHaveCount(1);

  await button(page, "Redraw (blue token)").click();
  await enter(page, "3", 2, 1);
  await expect(page.getByTestId("roll-total")).toHaveText("4");
  await close(page);
  await expect(dissonance(page)).toHaveText(/^0 /);
  await expect(page.getByRole("link", { name: /^Tokens, 2,/ })).toBeVisible();

  await undo(page);
  await expect(page.getByRole("link", { name: /^Tokens, 3,/ })).toBeVisible();
  await expect(dissonance(page)).toHaveText(/^1 /);
  await undo(page);
  await expect(dissonance(page)).toHaveText(/^0 /);
});

test("a failed card stands through a reload and cuts off, until one tap of meditation", async ({ page }) => {
  await openForce(page);
  await button(page, "2").click();
  await button(page, "Activate Protection").click();
  await enter(page, "2");
  await expect(panel(page)).toContainText("You are cut off from the Force.");
  await page.reload();
  await button(page, "Let it stand").click();
  await expect(dissonance(page)).toHaveText("3 · cut off");
  await expect(button(page, /^Activate/)).toHaveCount(0);
  await expect(power(page, "Protection")).toContainText("Cut off from the Force");

  await button(page, /^Meditate: 2 h/).click();
  await enter(page, 4, 2);
  await expect(panel(page)).toContainText("Dissonance falls from 3 to 1.");
  await page.getByRole("switch", { name: /^Interrupted/ }).check();
  await expect(page.getByTestId("roll-outcome")).toHaveText("Failure");
  await expect(dissonance(page)).toHaveText(/^3 /);
  await page.getByRole("switch", { name: /^Interrupted/ }).uncheck();
  await close(page);
  await expect(dissonance(page)).toHaveText("1 · −1 to powers");
  await expect(button(page, "Activate Protection")).toBeVisible();
});

test("a Backlash applies at once, and a blue reroll takes it back", async ({ page }) => {
  await openForce(page);
  await button(page, "Activate Deflection").click();
  await enter(page, "King", 5, 2);
  await close(page);
  await button(page, "Activate Telekinesis").click();
  await enter(page, "Ace", 1, 1);
  await expect(panel(page).getByRole("link", { name: /^Backlash/ })).toHaveAttribute("href", "#/rules/rule/backlash");
  await expect(panel(page)).toContainText("Fatigue +1");
  await expect(page.getByTestId("active-power")).toHaveCount(0);

  await button(page, "Reroll +2 (blue token)").click();
  await enter(page, 5, 2);
  await expect(page.getByTestId("active-power")).toHaveCount(2);
});

test("options change the threshold and the roll before the draw", async ({ page }) => {
  await openForce(page);
  await button(page, /Protection Novice/).click();
  await page.getByRole("switch", { name: /^Taking your time/ }).check();
  await button(page, "Extra PP: more").click();
  await button(page, /^2 actions/).click();
  await button(page, "Activate").click();
  await enter(page, "2", "6", 5, 2);
  await expect(page.getByTestId("roll-total")).toHaveText("4");
  await expect(panel(page)).toContainText("Threshold 5: needs 6+");
  await close(page);
});

test("maintains a power on a failed card, redraws, and lets it lapse", async ({ page }) => {
  await openForce(page);
  await button(page, "Activate Protection").click();
  await enter(page, "9", 5, 2);
  await close(page);
  for (let round = 0; round < 4; round++) await button(page, "Next round").click();
  await expect(page.getByTestId("active-power")).toContainText("Last round");

  await button(page, "Maintain Protection").click();
  await enter(page, "4");
  await expect(panel(page)).toContainText("Extended by 5 rounds. Dissonance +1.");
  await button(page, "Redraw (blue token)").click();
  await enter(page, "3");
  await expect(panel(page)).toContainText("No Dissonance gained.");
  await close(page);
  await expect(dissonance(page)).toHaveText(/^0 /);
  await expect(page.getByTestId("active-power")).toContainText("6 rounds left · maintained · −1");
  await expect(power(page, "Protection")).toContainText("roll −1");

  for (let round = 0; round < 6; round++) await button(page, "Next round").click();
  await expect(page.getByTestId("active-power")).toHaveCount(0);
});

test("adds a preset, defines a power, and deletes it with undo", async ({ page }) => {
  await openForce(page, { real: false });
  await button(page, "Add a power").click();
  await expect(panel(page).getByRole("heading")).toContainText(["Add a power", "Energy", "Force", "Mind"]);
  await expect(panel(page)).toContainText(/Bolt.{1,30}2d6 damage/);
  const known = await page.getByTestId("power").count();
  await button(page, "Add Bolt").click();
  await button(page, "Define my own power").click();
  await button(page, "Close").click();
  await expect(page.getByTestId("power")).toHaveCount(known + 1);
  for (const name of ["Add a power", "Define my own power"]) await button(page, name).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Leap");
  await page.getByLabel("Power Points").fill("4");
  await expect(panel(page)).toContainText("Base 10; for you 7, so card 8+");
  await button(page, "Save").click();
  await expect(power(page, "Bolt")).toContainText("Barred: Padawan");

  await button(page, /Leap Novice/).click();
  await button(page, "Edit the power").click();
  await button(page, "Delete").click();
  await expect(power(page, "Leap")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(power(page, "Leap")).toContainText("8+");
});

test("tells a character without the Force what it takes", async ({ page }) => {
  await openForce(page, { real: false, who: /^Dax/ });
  await expect(page.getByRole("link", { name: "Force Sensitive" })).toBeVisible();
  await button(page, "Resist a power").click();
  await expect(page.getByTestId("roll-total")).toBeVisible();
});

test("Soul Drain wounds on a failed card, and a black redraw trades that for the Dark Side", async ({ page }) => {
  await openForce(page);
  await reshape(page, ["edge/soul-drain"], () => ({ dissonance: 3, tokens: { black: 1 } }));
  await button(page, "Drain Protection").click();
  await enter(page, "3");
  await expect(panel(page)).toContainText("Shaken, and 1 Wound");
  await expect.poll(() => storedStates(page)).toMatchObject([{ dissonance: 4, wounds: 1 }]);

  await button(page, "Redraw (black token), costs a Dark Side point").click();
  await enter(page, "3", 2, 1);
  await expect(page.getByTestId("roll-total")).toHaveText("4");
  await expect
    .poll(() => storedStates(page))
    .toMatchObject([{ dissonance: 3, wounds: 0, conditions: [], points: { darkSide: 1 } }]);
});

test("the table may allow a dark power, whose point adds to Anger's", async ({ page }) => {
  await openForce(page);
  await reshape(page, ["edge/anger"], ({ powers }) => ({ powers: [{ ...powers[0], side: "dark" }] }));
  await button(page, /Protection Novice/).click();
  await button(page, /^Give in to anger/).click();
  await button(page, /^Activate anyway/).click();
  await enter(page, "9", 3, 2);
  await expect(panel(page)).toContainText("Dark power: Dark Side +1.");
  await expect(panel(page)).toContainText("Anger: Dark Side +1.");
  await expect.poll(() => storedStates(page)).toMatchObject([{ points: { darkSide: 2 }, activePowers: [{}] }]);
});

test("a passed card waits for its roll when the real dice are put off", async ({ page }) => {
  await openForce(page);
  await button(page, "Activate Protection").click();
  await enter(page, "9");
  await expect(panel(page)).toContainText("Trait die");
  await button(panel(page), "Close").click();
  await button(page, "Roll Force Mastery").click();
  await enter(page, 5, 2);
  await expect(page.getByTestId("roll-outcome")).toHaveText("Success");
  await close(page);
});

test("in a fight, a Joker surges and the round brings a power to its maintenance", async ({ page }) => {
  await openForce(page);
  await reshape(page, ["edge/power-surge"], ({ powers }) => ({
    dissonance: 3,
    fight: { round: 1, card: "5C" },
    activePowers: [{ id: "on", power: powers[0].id, roundsLeft: 2, duration: 5, threshold: 4 }],
  }));
  await button(page, "Next round").click();
  await button(page, "Red Joker").click();
  await expect(dissonance(page)).toHaveText(/^0 /);
  await expect(power(page, "Protection")).toContainText(/3\+.*roll \+2/);

  await page.goto("#/sheet");
  await button(page, "Maintain Protection").click();
  await enter(page, "4");
  await expect(panel(page)).toContainText("Extended by 5 rounds. Dissonance +1.");
});

test("Absorption adds its card to a soak, once, and through a reroll", async ({ page }) => {
  await openForce(page);
  await reshape(page, ["edge/absorption"], () => ({ hit: { damage: 14 } }));
  await page.goto("#/sheet");
  await button(page, "Resolve").click();
  await button(page, "Soak (white token)").click();
  await enter(page, 3, 2);
  await button(page, /^Absorption/).click();
  await enter(page, "2");
  await expect(page.getByTestId("roll-total")).toHaveText("4");
  await expect(button(page, /^Absorption/)).toHaveCount(0);

  await button(page, "Reroll +2 (blue token)").click();
  await enter(page, 5, 2);
  await expect(page.getByTestId("roll-total")).toHaveText("8");
  await expect.poll(() => storedStates(page)).toMatchObject([{ dissonance: 2, tokens: { blue: 1 } }]);
});

import type { Page } from "@playwright/test";
import { axeFaults } from "./support/axe";
import { pick, place, spades } from "./support/company";
import { button, pickAndStoreKira, putRow, readTable, stored, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { layoutFaults } from "./support/layout";
import { viewer } from "./support/states";
import { closePanel, expectRoll, playWithRealDice, preset, tab, topPanel, undo } from "./support/table";
import { doubleTap } from "./support/taps";

test.use({ viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const tabs = (page: Page) => page.getByRole("navigation").getByRole("link");
const inHand = (page: Page) => button(page, /^Spend a token/);
const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

async function openTrackers(page: Page) {
  await page.goto("./");
  await link(page, /^Trackers only/).click();
  await expect(inHand(page)).toHaveCount(3);
}

async function takeRole(page: Page, role: string) {
  await button(page, "Menu").click();
  await button(topPanel(page), role).click();
}

test("a token is spent at the second tap, once for a double tap, and can be undone", async ({ page }) => {
  await openTrackers(page);
  await doubleTap(button(page, "Spend a token: White"));
  await expect.poll(async () => (await stored(page))?.tokens).toMatchObject({ white: 0, blue: 2 });
  await page.reload();
  await expect(inHand(page)).toHaveCount(2);
  await undo(page);
  await expect(inHand(page)).toHaveCount(3);
  expect(await storedStates(page)).toHaveLength(1);
});

test("a notice stays clear of a dock that a fight has made taller", async ({ page }) => {
  await openTrackers(page);
  await button(page, "Start a fight").click();
  await topPanel(page).getByRole("button").filter({ hasText: /phone/i }).first().click();
  await expect(page.getByRole("region", { name: "Fight" })).toBeVisible();
  await button(page, "Spend a token: Blue").first().click();
  await undo(page);
  const dock = await page.locator(".dock").boundingBox();
  const bottom = () => page.locator(".toast").evaluate((notice) => notice.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBeLessThanOrEqual(dock.y);
});

test("a token that is tapped while Shaken asks whether it ends that", async ({ page }) => {
  await openTrackers(page);
  await button(page, "Shaken").click();
  await button(page, "Spend a token: White").click();
  await page.reload();
  await doubleTap(button(topPanel(page), /^Recover/));
  await expect.poll(() => stored(page)).toMatchObject({ conditions: [], tokens: { white: 0, blue: 2 } });
});

test("a power on paper is maintained from its card, and then listed there", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await button(page, "Power card").click();
  await pick(page, "No order", "Maintain", "Draw the card", ...spades(2));
  await expect(topPanel(page)).toContainText("Extended by 5 rounds");
  await closePanel(page);
  await button(page, "Power card").click();
  await expect(topPanel(page).getByTestId("active-power")).toContainText("maintained · −1");
  expect((await stored(page)).dissonance).toBe(1);
});

test("a power added to the trackers shows no odds until its die is given, and then applies", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await button(page, "Power card").click();
  await pick(page, "No order", /^Add a power/, "Add Deflection", "Close");
  const row = topPanel(page).getByTestId("power-row");
  await expect(row).toContainText("Parry and Dodge +2");
  await expect(row).not.toContainText("%");
  await row.getByRole("button").first().click();
  await pick(page, ...spades(2), "Let it stand", "Close");
  await inHand(page).last().click();
  await pick(page, /^Redraw the failed card/, ...spades("Ace"));
  // A Novice power is at −1, and the blue token gives +2.
  await expect(topPanel(page)).toContainText(/Total\s*\+1/);
  await pick(page, "Roll Force Mastery", "d8", 3, 1);
  await expect
    .poll(() => stored(page))
    .toMatchObject({ dissonance: 0, tokens: { blue: 1 }, activePowers: [{ roundsLeft: 5 }] });
});

test("a passed card waits on the trackers, and a Boost names its Trait there and on the Dice tab", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await button(page, "Power card").click();
  await pick(page, "No order", /^Add a power/, /^Add Boost/, "Close");
  await topPanel(page).getByTestId("power-row").getByRole("button").first().click();
  await pick(page, "Persuasion", ...spades("Ace"), "Close", "Close");
  await page.reload();
  await button(page, "Go on").click();
  await pick(page, "Roll Force Mastery", "d8", 6, 1, "Close");
  await expect(button(page, "Go on")).toBeHidden();
  await expect(button(page, /^Boost · Persuasion \+1 step/)).toBeVisible();
  await page.goto("#/dice");
  await expect(page.getByText("Count these yourself: Persuasion +1 step")).toBeVisible();
});

test("an Edge's page passes no verdict on a paper sheet, and rolls once the Edge is ticked", async ({ page }) => {
  await openTrackers(page);
  await page.goto("#/rules/edge/lightsaber-deflection");
  await expect(page.getByText("To roll it here, tick this Edge")).toBeVisible();
  await expect(page.getByRole("img", { name: /^(Not met|Met)$/ })).toHaveCount(0);
  await page.goto("#/trackers");
  await button(page, "My figures").click();
  await pick(page, "Lightsaber Deflection");
  await expect(button(page, "Force Warrior")).toHaveAttribute("aria-pressed", "true");
  await pick(page, "Save");
  await expect.poll(() => page.evaluate(() => history.state.panels.length)).toBe(0);
  await page.goto("#/rules/edge/lightsaber-deflection");
  await expect(button(page, /^Roll: Return the shot/)).toBeVisible();
});

test("a token soaks a waiting hit, and the Dice tab names the turn's multi-action", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await expect.poll(() => stored(page)).toBeTruthy();
  const [key, row] = Object.entries(await readTable(page, "records")).find(([, { state }]) => state.onPaper);
  const told = { onPaper: { toughness: 5 }, attributes: { "attribute/vigor": "d6" } };
  const play = { hit: { damage: 9, armourPiercing: 0 }, situation: { switches: { "two-actions": true } } };
  await putRow(page, key, { ...row, state: { ...row.state, ...told, ...play } });
  await page.reload();
  await inHand(page).first().click();
  await pick(page, "Soak the hit", 5, 1);
  await expect.poll(() => stored(page)).toMatchObject({ tokens: { white: 0 }, hit: { soaked: 1 } });
  await page.goto("#/dice");
  await expect(page.getByText("Count these yourself: Multi-action −2")).toBeVisible();
});

test("the Dice tab counts a paper sheet's Wounds from the start, and a token of the trackers rerolls it", async ({
  page,
}) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await button(page, "Wound 2").click();
  await page.goto("#/dice?roll=s8");
  await button(page, "Roll").click();
  await pick(page, 5, 1);
  await expectRoll(page, "3", "Failure");
  await closePanel(page);
  await tab(page, "Trackers").click();
  await inHand(page).last().click();
  await pick(page, /^Reroll the failed roll/, 5, 1);
  await expectRoll(page, "5", "Success");
});

test("meditation takes three taps, and asks for the Spirit die only once", async ({ page }) => {
  await openTrackers(page);
  await button(page, /^Meditate: 10 min/).click();
  await button(topPanel(page), "d8").click();
  await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
  await expect.poll(async () => (await stored(page)).attributes).toEqual({ "attribute/spirit": "d8" });
  await closePanel(page);
  await button(page, /^Meditate: 1 h/).click();
  await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
});

test("a ready-made character rolls at the second tap", async ({ page }) => {
  await page.goto("./");
  await button(page, /^Kira Vost/).click();
  await button(page, /^Notice/).click();
  await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
});

test("the welcome, the trackers and the primer each fit one screen, in both languages", async ({ page }) => {
  test.slow();
  await preset(page, "device.install-hint-dismissed", true);
  const show = await viewer(page);
  for (const [address, shown] of [
    ["./", ".sky"],
    ["#/how-to-play", ".primer"],
    ["#/trackers", ".hand"],
  ]) {
    await page.goto(address);
    await page.locator(shown).waitFor();
    for (const [language, theme] of [
      ["fr", "light"],
      ["en", "dark"],
    ] as const) {
      await show({ width: 390, height: 844, text: 32, language, theme });
      expect.soft(await layoutFaults(page)).toEqual([]);
      await show({ width: 320, height: 640, language, theme });
      expect.soft(await layoutFaults(page)).toEqual([]);
      await show({ width: 390, height: 664, language, theme });
      expect.soft(await overflow(page), `${address} in ${language}`).toBe(0);
      expect.soft(await axeFaults(page)).toEqual([]);
    }
  }
  await button(page, "Cut off").click();
  await expect(page.getByTestId("dissonance")).toContainText("cut off");
  expect(await overflow(page)).toBe(0);
});

test("a power's card asks for the order, and a blue token takes back its Dissonance", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await button(page, "Power card").click();
  await pick(page, "Padawan");
  await expect(topPanel(page).getByRole("group", { name: "Your advances" })).toHaveText("4");
  await button(topPanel(page), "Your advances: less").click();
  await button(page, "Padawan takes Seasoned Rank: set 4 advances").click();
  await expect(topPanel(page)).toContainText("Threshold 5: needs 6+");
  await pick(page, "Draw the card", "5 of spades");
  await expect(page.getByTestId("dissonance")).toContainText("1 ·");
  await button(page, "Redraw (blue token)").click();
  await pick(page, "4 of spades");
  await expect(page.getByTestId("dissonance")).toContainText("0 ·");
  await pick(page, "Roll Force Mastery", "d8", 5, 1);
  // Padawan +1, a Novice power −1, the blue token +2.
  await expectRoll(page, "7");
});

test("the list of characters opens a paper sheet on its trackers", async ({ page }) => {
  await openTrackers(page);
  await page.goto("./#/characters");
  await page
    .getByRole("listitem")
    .getByRole("link", { name: /My trackers/ })
    .click();
  await expect(button(page, "Power card")).toBeVisible();
});

test("one tap hides Dissonance from someone with no Force", async ({ page }) => {
  await openTrackers(page);
  await button(page, "No Force").click();
  await expect(page.getByText(/Dissonance|Meditate|Power card/)).toHaveCount(0);
  await expect(button(page, "Spend a token: White")).toHaveCount(2);
});

test("the Tokens and Force tabs lead to the trackers, which grow into a sheet", async ({ page }) => {
  await page.goto("./");
  for (const name of ["Force", "Tokens"]) {
    await tab(page, name).click();
    await expect(page.getByText("need no sheet")).toBeVisible();
  }
  await link(page, /^Trackers only/).click();
  await button(page, "Spend a token: White").click();
  await button(page, "My figures").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Ilo");
  await button(page, "Make it a full sheet").click();
  await expect(page).toHaveURL(/#\/builder/);
  await tab(page, "Sheet").click();
  await expect(button(page, /^Notice/)).toBeVisible();
  await expect
    .poll(() => storedStates(page))
    .toMatchObject([{ name: "Ilo", session: 1, tokens: { white: 0, blue: 2 }, points: { hero: 1, force: 2 } }]);
});

test("the trackers sit at the table under a name, with no figure invented", async ({ page }) => {
  await openTrackers(page);
  await page.goto("#/table");
  await button(page, /^Add: My trackers/).click();
  await pick(page, "Add");
  await expect(page.getByRole("alert")).toHaveText("Enter a name.");
  await page.getByRole("textbox", { name: "Your character’s name, for the table" }).fill("Ilo");
  await pick(page, "Add");
  await expect.poll(() => storedStates(page)).toContainEqual(expect.objectContaining({ name: "Ilo" }));
  await expect(place(page, "Ilo")).toBeVisible();
  await expect(place(page, "Ilo")).not.toContainText(/(Parry|Toughness)\s*\d/);
});

test("a hit asks for Toughness, its soak for Vigor, and a black token's test for Spirit", async ({ page }) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await expect.poll(() => storedStates(page)).toHaveLength(1);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  await putRow(page, key, { ...row, state: { ...row.state, owedTests: 1, hit: { damage: 14, armourPiercing: 0 } } });
  await page.reload();
  await button(page, "Enter Toughness").click();
  await pick(page, "Save");
  await expect(topPanel(page).getByRole("alert")).toHaveText("Enter a whole number from 0 to 99.");
  await page.getByRole("textbox", { name: /^Toughness/ }).fill("6");
  await pick(page, "Save");
  await expect(topPanel(page).getByTestId("hit-effect")).toContainText("2 Wounds");
  await closePanel(page);
  await expect(page.getByText("Closed without saving.")).toBeHidden();
  await expect(page.getByText("A hit is waiting")).toContainText("2 Wounds");
  await page.goto("#/rules/rule/soak");
  await button(page, /^Roll.*Soak/).click();
  await expect(topPanel(page).getByTestId("hit-effect")).toContainText("2 Wounds");
  await closePanel(page);
  await tab(page, "Trackers").click();
  await button(page, "Soak (white token)").click();
  await expect(topPanel(page)).toContainText("Vigor: which die?");
  await page.reload();
  await pick(page, "d8", 5, 1);
  await expectRoll(page, "5");
  await closePanel(page);
  await button(page, "Take it").click();
  await expect.poll(() => stored(page)).toMatchObject({ wounds: 1, tokens: { white: 0 } });
  await button(page, "Resist the Dark Side").click();
  await expect(topPanel(page)).toContainText("Spirit: which die?");
});

test("lone trackers fight, show what an injury changes and end a session, in the player's role too", async ({
  page,
}) => {
  await playWithRealDice(page);
  await openTrackers(page);
  await expect.poll(() => storedStates(page)).toHaveLength(1);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const injured = { attributes: { "attribute/vigor": "d8" }, injuries: [{ id: "injury/vigor", lasts: "permanent" }] };
  await putRow(page, key, { ...row, state: { ...row.state, ...injured } });
  await takeRole(page, "Player");
  await page.goto("#/");
  await page.reload();
  await expect(tabs(page)).toHaveText(["Trackers", "Dice", "Rules"]);

  await button(page, "I am hit").click();
  await page.getByRole("textbox", { name: /^Toughness/ }).fill("6");
  await pick(page, "Save");
  await expect(topPanel(page)).toContainText(/Your Toughness is 5.*6 → 5 \(Internal injury\)/);
  await closePanel(page);
  await button(page, "My figures").click();
  await expect(topPanel(page).getByTestId("moved-figure")).toHaveText([
    "6 → 5 (Internal injury)",
    "d8 → d6 (Internal injury)",
  ]);
  await closePanel(page);
  await button(page, /Internal injury/).click();

  const before = await page.getByTestId("dissonance").boundingBox();
  await button(page, "Start a fight").click();
  await topPanel(page).getByRole("button").filter({ hasText: /phone/i }).first().click();
  await pick(page, "5 of spades");
  await button(page, "Spend a token: Blue").first().click();
  await expect(page.getByRole("region", { name: "Fight" })).toContainText("+2");
  expect(await page.getByTestId("dissonance").boundingBox()).toEqual(before);
  await button(page, "End the fight").click();

  await page.goto("#/diary");
  await button(page, "End the session").click();
  await page.getByRole("switch", { name: "An advance earned" }).check();
  await pick(page, "End the session", "Done");
  await tab(page, "Trackers").click();
  await expect(button(page.getByTestId("last-time"), "Taken on paper")).toBeVisible();
  await button(page, /^Start session/).click();
  await expect(page.getByTestId("last-time")).toBeHidden();
  await button(page, "Taken on paper").click();
  await expect(page.getByText("advance to take")).toHaveCount(0);
  await expect.poll(() => stored(page)).toMatchObject({ injuries: [], advances: [{ gains: [] }] });
});

test("a role sets the tabs and the first screen, and changing it loses nothing", async ({ page }) => {
  await pickAndStoreKira(page);
  const before = await storedStates(page);
  await takeRole(page, "Trackers only");
  await expect(tabs(page)).toHaveText(["Trackers", "Dice", "Rules"]);
  await expect(inHand(page).first()).toBeVisible();
  await takeRole(page, "Game master");
  await expect(tabs(page)).toHaveText(["Table", "Prepare", "Dice", "Rules"]);
  await button(page, "Menu").click();
  for (const name of ["Sheet", "Trackers", "Tokens", "Force"]) await expect(link(page, name)).toBeVisible();
  await pick(page, "Player");
  await expect(tabs(page)).toHaveText(["Sheet", "Dice", "Tokens", "Force", "Rules"]);
  expect(await storedStates(page)).toEqual(before);
});

test("a game master needs no character, and the app opens on the table", async ({ page, context }) => {
  await page.goto("./");
  await link(page, /^I am the game master/).click();
  await tab(page, "Dice").click();
  await expect(button(page, "Roll")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("savage-datapad:place"));
  const next = await context.newPage();
  await next.goto("./");
  await expect(next).toHaveURL(/#\/table$/);
  expect((await storedStates(next)).filter((state) => state.species)).toEqual([]);
});

test("a search finds how to play, whose roll needs no character", async ({ page }) => {
  await playWithRealDice(page);
  for (const query of ["comment jouer", "how to play"]) {
    await page.goto(`#/rules?q=${query}`);
    await expect(page.locator("main a[href^='#/rules/']").first()).toContainText("How to play");
  }
  await page.locator("main a[href^='#/rules/']").first().click();
  await page.locator("main a[href='#/how-to-play']").click();
  await button(page, /^Try a roll/).click();
  await pick(page, 8, 3, 2);
  await expect(topPanel(page)).toContainText("1 raise");
});

test("wounded trackers lead to first aid", async ({ page }) => {
  await openTrackers(page);
  for (const name of ["Wound 2", "Heal and rest", /^Success/]) await button(page, name).click();
  await expect.poll(() => stored(page)).toMatchObject({ wounds: 1 });
});

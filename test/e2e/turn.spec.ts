import type { Locator, Page } from "@playwright/test";
import { button, pickAndStoreKira, putRow, readTable, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { viewer } from "./support/states";
import {
  closePanel,
  enterFaces,
  expectRoll,
  playWithRealDice,
  preset,
  startFirstFight,
  tab,
  topPanel,
} from "./support/table";

const card = (page: Page, rank: string | number) => button(topPanel(page), `${rank} of spades`).click();
const power = (page: Page, name: string) => page.getByTestId("power-row").filter({ hasText: name }).locator(".row");

async function nextRound(page: Page, rank: string | number) {
  const deal = button(page, /^(Next round|Start a fight)$/);
  if ((await deal.innerText()).includes("Start")) await startFirstFight(page);
  else await deal.click();
  await card(page, rank);
}

async function activate(page: Page, name: string, face: number) {
  await power(page, name).click();
  await card(page, "King");
  await enterFaces(page, face, 1);
  await expect(topPanel(page).getByTestId("roll-outcome")).toContainText("Success");
}

test("Kira plays four rounds without leaving the Combat tab", async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await button(page, "Combat").click();

  await nextRound(page, 9);
  await activate(page, "Protection", 5);
  await closePanel(page);
  await expect(button(page, "7 (2) Toughness")).toBeVisible();

  await nextRound(page, 10);
  await activate(page, "Deflection", 5);
  await closePanel(page);
  await expect(button(page, "8 Parry")).toBeVisible();
  await button(page, "I am hit").click();
  await page.getByLabel("Damage", { exact: true }).fill("11");
  await button(page, "Take it: 1 Wound, Shaken").click();

  await nextRound(page, "Jack");
  await button(page, "Spirit roll").click();
  await enterFaces(page, 8, 2, 1);
  await closePanel(page);
  await activate(page, "Havoc", 6);
  await expect(topPanel(page)).toContainText("Strength");
  await closePanel(page);

  await nextRound(page, "Queen");
  await button(page, /^Wild Attack/).click();
  await button(page, /^Standard lightsaber/).click();
  await enterFaces(page, 4, 1);
  await expectRoll(page, "5", "Hits Parry 5 or less");
  await button(page, "Damage").click();
  await enterFaces(page, 3, 4, 5);
  await expectRoll(page, "14");
  await closePanel(page);

  await nextRound(page, 8);
  await expect(button(page, "Maintain Protection")).toBeInViewport();
  await expect(button(page, "End turn")).toBeInViewport();
  await nextRound(page, 7);
  await expect.poll(async () => (await stored(page)).fight?.round).toBe(6);
  await page.reload();
  await expect(page.getByText("Over: Vulnerable and Protection.")).toBeInViewport();
  await expect(button(page, "5 Toughness")).toBeVisible();
  await expect(button(page, "Combat")).toHaveAttribute("aria-pressed", "true");

  await page.getByTestId("power-row").filter({ hasText: "Protection" }).getByRole("button").first().click();
  await button(page, "Ace of spades").click();
  await enterFaces(page, 7, 2);
  await closePanel(page);
  await expect(page.getByText("Over: Vulnerable.")).toBeVisible();
});

test("Shaken and with a power active, a small phone shows the weapon and two powers", async ({ page }) => {
  await pickAndStoreKira(page);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const effects = [{ type: "stat", stat: "armour", add: 2 }];
  const activePowers = [{ id: "on", power: row.state.powers[0].id, roundsLeft: 3, duration: 5, threshold: 5, effects }];
  const conditions = [{ id: "condition/shaken" }];
  const state = { ...row.state, wounds: 1, dissonance: 1, fight: { round: 4, card: "JH" }, conditions, activePowers };
  await putRow(page, key, { ...row, state });
  await page.reload();
  await button(page, "Combat").click();
  const view = await viewer(page);
  for (const language of ["en", "fr"] as const) {
    await view({ width: 390, height: 664, language, theme: "dark" });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(button(page, /^(Spirit roll|Jet d’Âme)$/)).toBeInViewport();
    await expect(button(page, /3\srounds$/)).toBeInViewport();
    const rows = page.locator(".arsenal > *");
    await expect(rows.first()).toContainText(/lightsaber|Sabre laser/);
    await expect(rows.nth(2)).toContainText(/D[eé]fle[cx]/);
    const [third, dock] = [await rows.nth(2).boundingBox(), await page.locator(".dock").boundingBox()];
    expect(third.y + third.height).toBeLessThanOrEqual(dock.y);
  }

  // On the narrowest phone, a button stays inside its prompt's frame, and a figure clear of its card's edges.
  await view({ width: 320, height: 664, language: "en", theme: "dark" });
  const leastRoom = (selector: string) =>
    page.locator(selector).evaluateAll((all) =>
      Math.min(
        ...all.flatMap((one) => {
          const [inner, outer] = [one, one.parentElement].map((element) => element.getBoundingClientRect());
          return [inner.left - outer.left, outer.right - inner.right, inner.top - outer.top];
        }),
      ),
    );
  await page
    .locator(".playing-card b")
    .last()
    .evaluate((figure) => (figure.textContent = "10+"));
  for (const selector of [".prompt > .button", ".power-row .playing-card b"]) {
    await expect(page.locator(selector).first()).toBeVisible();
    expect(await leastRoom(selector), selector).toBeGreaterThanOrEqual(2.5);
  }
});

test("a roll, a reroll, a rule, a power, an undo or a meditation is one tap away, a Taunt two and a Support three", async ({
  page,
}) => {
  const result = topPanel(page).getByTestId("roll-total");
  const rolls = async (...taps: Locator[]) => {
    for (const target of taps) await target.tap();
    await expect(result).toBeVisible();
    await closePanel(page);
  };
  // Every die shows 4 or more without acing, and every card passes.
  await page.addInitScript(() => {
    const secure = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(46) : secure(array));
  });
  await page.goto("./");
  await rolls(button(page, /^Kira Vost/), button(page, /^Notice/));

  await button(page, "Wound 1").tap();
  await button(page, /^Notice/).tap();
  await expectRoll(page, "4");
  await button(page, "Modifier +1").tap();
  await expectRoll(page, "5");
  await button(page, "Reroll +2 (blue token)").tap();
  await expectRoll(page, "7");
  await topPanel(page)
    .getByRole("link", { name: /^Wounds/ })
    .tap();
  await expect(page).toHaveURL(/rule\/wounds$/);
  await page.goBack();
  await expectRoll(page, "7");
  await closePanel(page);
  await rolls(button(page, /other action…$/), button(page, "Support"), button(page, /^Repair/));

  await button(page, "Combat").tap();
  await startFirstFight(page);
  await rolls(button(page, /^Standard lightsaber/));
  await rolls(power(page, "Protection"));
  await expect(button(page, /^\d+ \(\d\) Toughness/)).toBeVisible();
  await button(page, /^Undo: /).tap();
  await expect(button(page, "5 Toughness")).toBeVisible();
  await button(page, /^Redo: /).tap();
  await expect(button(page, /^\d+ \(\d\) Toughness/)).toBeVisible();
  await rolls(button(page, "Other action…"), button(page, /^Taunt/));

  await tab(page, "Force").tap();
  await rolls(button(page, /^Meditate: 1 rd/));
});

test("the game master deals, a roll is opposed and supported, and an action opens its rule", async ({ page }) => {
  await preset(page, "real-dice", true);
  await pickAndStoreKira(page);
  await button(page, /^Persuasion/).click();
  await enterFaces(page, 5, 2);
  await button(page, "More modifiers").click();
  await expect(button(topPanel(page), /2 actions|Running|Dim light/)).toHaveCount(0);
  await button(page, "Opposed").click();
  await topPanel(page).getByLabel("Foe’s total").selectOption("5");
  await expectRoll(page, "5", "Failure");
  await button(page, "Supported").click();
  await expectRoll(page, "6", "Success");
  await closePanel(page);

  await page.goto("#/settings");
  await page.getByRole("switch", { name: /^The game master deals/ }).check();
  await page.getByRole("switch", { name: /^Show the odds/ }).uncheck();
  await tab(page, "Sheet").click();
  await button(page, "Combat").click();
  await expect(button(page, /^Standard lightsaber/)).not.toContainText("%");
  await button(page, "Start a fight").click();
  await card(page, "Ace");
  await expect(button(page, /^Ace of spades Round 1/)).toBeVisible();

  await button(page, "Other action…").click();
  await page.getByRole("link", { name: "Rule: Push" }).click();
  await expect(page).toHaveURL(/rule\/push$/);
  await page.goBack();
  await button(page, "Push").click();
  await button(topPanel(page), /^Strength/).click();
  await enterFaces(page, 6, 1, 2);
  await topPanel(page).getByLabel("Foe’s total").selectOption("3");
  await expect(topPanel(page)).toContainText("Pushed back 2 squares");
  await closePanel(page);
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("a screen that is slow to load says so", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await pickAndStoreKira(page);
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  await tab(page, "Rules").click();
  await expect(page.getByText("Loading…").first()).toBeInViewport();
  release();
  await expect(page.locator("main a").first()).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

import type { Page } from "@playwright/test";
import { button, putRow, readTable, stored, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, topPanel, startFirstFight } from "./support/table";

async function openCombat(page: Page, name: string) {
  await playWithRealDice(page);
  await page.goto("./");
  await button(page, new RegExp(`^${name}`)).click();
  await button(page, "Combat").click();
}

const enterCard = (page: Page, name: string) =>
  page.locator("dialog[open] .picker").getByRole("button", { name }).click();
const round = (page: Page) => page.getByRole("region", { name: "Fight" });
const weapon = (page: Page, name: string) => button(page, new RegExp(`^${name}`));

async function beHit(page: Page, damage: number, armourPiercing = 0) {
  await button(page, "I am hit").click();
  await expect(page.getByLabel("Damage", { exact: true })).toBeFocused();
  await expect(button(page, "Wound 1")).toBeInViewport();
  await page.getByLabel("Damage", { exact: true }).fill(`${damage}`);
  await page.getByLabel("AP", { exact: true }).fill(`${armourPiercing}`);
}

test("three rounds with a Joker, a soak and an Incapacitation", async ({ page }) => {
  await openCombat(page, "Vesh");
  await startFirstFight(page);
  await enterCard(page, "Red Joker");
  await expect(round(page)).toContainText("Round 1 +2 to rolls");

  await button(page, /^Situation/).click();
  await button(page, "Medium range −2").click();
  await button(page, "Done").click();
  await weapon(page, "Blaster rifle").click();
  await enterFaces(page, 8, 1, 2);
  await expectRoll(page, "9", "Success, 1 raise");
  await button(page, "Damage, with the raise die").click();
  await enterFaces(page, 3, 4, 5);
  await expectRoll(page, "14");
  await page.getByLabel("Target’s Toughness").fill("8");
  await page.getByLabel("Of which armour").fill("2");
  await expect(page.getByTestId("damage-effect")).toHaveText("2 Wounds, Shaken");
  await closePanel(page);
  await expect(weapon(page, "Blaster rifle")).toContainText("59/60 shots");

  await round(page).getByRole("button", { name: "Next round" }).click();
  await enterCard(page, "9 of spades");
  await expect(round(page)).toContainText("Round 2");
  await beHit(page, 17, 2);
  await expect(page.getByTestId("hit-effect")).toHaveText("2 Wounds, Shaken");
  await button(page, "Soak +2 (blue token)").click();
  await enterFaces(page, 3, 2);
  await expectRoll(page, "7", "Success");
  await expect(button(page, "Supported")).toBeHidden();
  await topPanel(page).locator(".roll-switches [aria-expanded]").click();
  await expect(button(page, "Supported")).toBeVisible();

  await expect.poll(async () => (await stored(page)).hit?.soaked).toBe(1);
  await page.reload();
  await expectRoll(page, "7", "Success");
  await closePanel(page);
  await button(page, "Resolve").click();
  await expect(button(page, /^Soak/)).toHaveCount(0);
  await button(page, "Take it: 1 Wound, Shaken").click();
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "true");
  await expect(round(page)).toContainText("+2 to rolls");

  await round(page).getByRole("button", { name: "Next round" }).click();
  await enterCard(page, "4 of spades");
  await expect(round(page)).not.toContainText("to rolls");
  await button(page, "Combat").click();
  await beHit(page, 40);
  await expect(topPanel(page)).toContainText("deals a Wild Card 4 Wounds at most");
  await button(page, "Take it: 4 Wounds, Shaken").click();
  await button(page, "Incapacitation roll").click();
  await enterFaces(page, 5, 2);
  await expectRoll(page, "2", "Failure");
  await button(page, "Next: Injury table").click();
  await enterFaces(page, 5, 5);
  await expect(topPanel(page)).toContainText(/leg.* · Permanent/i);
  await button(page, "Done").click();

  await button(page, "Vigor roll").click();
  await enterFaces(page, 7, 2);
  await expect(topPanel(page)).toContainText("You hold on");
  await closePanel(page);
  await button(page, "Heal and rest").click();
  await button(page, /^Raise Wounds/).click();
  await expect(topPanel(page)).toContainText("First aid takes far longer than a round");
  await button(page, "Do it anyway").click();
  await expect
    .poll(() => stored(page))
    .toMatchObject({
      wounds: 2,
      conditions: [],
      injuries: [{ id: "injury/leg", lasts: "permanent" }],
      owedRolls: [],
      fight: { round: 3, dealt: ["9S", "4S"] },
    });
});

test("a burst is judged die by die, and a token buys a card", async ({ page }) => {
  await openCombat(page, "Vesh");
  await startFirstFight(page);
  await enterCard(page, "3 of spades");
  await round(page)
    .getByRole("button", { name: /Round 1/ })
    .click();
  await button(page, "Redraw (white token)").click();
  await enterCard(page, "King of spades");
  await expect(topPanel(page).getByRole("button", { name: "King of spades" })).toHaveAttribute("aria-pressed", "true");
  await closePanel(page);

  await button(page, "Burst ×3").click();
  await enterFaces(page, 7, 5, 2, 6, 4);
  await expect(page.getByTestId("die-result")).toHaveText([/5 Success/, /3 Failure/, /8 Success, 1 raise/]);
  await expect(topPanel(page).getByRole("button", { name: /^Damage/ })).toHaveText([
    "Damage 1",
    "Damage 2, with the raise die",
  ]);
  await button(page, "Damage 1").click();
  await enterFaces(page, 1, 2);
  await closePanel(page);
  await closePanel(page);
  await button(page, "Last roll").click();
  await button(page, "Back to the attack: 1 more to roll").click();
  await expect(button(topPanel(page), /^Damage 2/)).toBeVisible();
  await closePanel(page);
  await expect(weapon(page, "Blaster rifle")).toContainText("50/60 shots");
  await button(page, "Reload").click();
  await expect(weapon(page, "Blaster rifle")).toContainText("60/60 shots");
});

test("a blow enrages a Wookiee, who then attacks wildly", async ({ page }) => {
  await openCombat(page, "Rrakko");
  await beHit(page, 11);
  await button(page, "Take it: Shaken").click();
  await button(page, "Give in to the rage").click();
  await button(page, "Done").click();
  await expect(button(page, /^Wild Attack/)).toHaveAttribute("aria-pressed", "true");

  await weapon(page, "Unarmed").click();
  await expect(topPanel(page)).toContainText("Shaken: this character cannot do that for now.");
  await button(page, "Do it anyway").click();
  await enterFaces(page, 3, 1);
  await expectRoll(page, "5", "Hits Parry 5 or less");
  await button(page, "Damage").click();
  await expect(page.getByRole("heading", { name: "Damage die · d12" })).toBeVisible();
  await enterFaces(page, 10, 3);
  await expectRoll(page, "15");
  await closePanel(page);
  await expect(button(page, "Vulnerable")).toBeVisible();

  await button(page, "Calm down").click();
  await enterFaces(page, 6, 1, 2);
  await expect(topPanel(page)).toContainText("The rage dies down");
});

test("a reroll takes back what a failed fear roll did", async ({ page }) => {
  await openCombat(page, "Dax");
  await button(page, "Fear").click();
  await enterFaces(page, 2, 3);
  await button(page, "Terror: roll on the table").click();
  await enterFaces(page, 11);
  await expect(topPanel(page)).toContainText("Table, 11: Shaken.");
  await expect.poll(async () => (await stored(page)).conditions).toEqual([{ id: "condition/shaken" }]);
  await button(page, "Reroll (white token)").click();
  await enterFaces(page, 5, 3);
  await expect.poll(async () => (await stored(page)).conditions).toEqual([]);
});

test("the running die is rolled from Pace, and does not ace", async ({ page }) => {
  await openCombat(page, "Dax");
  await button(page, "6 Pace").click();
  await topPanel(page).getByRole("button", { name: "Run +d6" }).click();
  await enterFaces(page, 6);
  await expect(page.getByTestId("run-total")).toHaveText("12 squares");
});

test("Edges offer a choice of cards, a free redraw, and Absorption on a soak", async ({ page }) => {
  await openCombat(page, "Kira");
  await expect.poll(() => storedStates(page)).toHaveLength(1);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const edges = ["level-headed", "quick", "tactician", "absorption"].map((id) => ({ id: `edge/${id}` }));
  await putRow(page, key, { ...row, state: { ...row.state, edges: [...row.state.edges, ...edges] } });
  await page.reload();
  await button(page, "Combat").click();
  await startFirstFight(page);
  for (const card of ["4 of spades", "8 of spades", "Ace of spades"]) await enterCard(page, card);
  await expect(round(page).getByRole("group", { name: "For an ally" }).getByRole("img")).toHaveAccessibleName(
    "Ace of spades",
  );
  await button(page, "4 of spades").click();
  await button(page, "Redraw for free").click();
  for (const card of ["2 of spades", "Queen of spades"]) await enterCard(page, card);
  await expect(button(page, /^Queen of spades Round 1/)).toBeVisible();

  await beHit(page, 9);
  await button(page, "Soak (white token)").click();
  await enterFaces(page, 2, 1);
  await expect(button(page, "Take it: 1 Wound, Shaken")).toBeVisible();
  await button(page, /Absor/).click();
  await enterCard(page, "King of spades");
  await expectRoll(page, "5", "Success");
  await button(page, "No Wound, and not Shaken").click();
  await expect.poll(() => stored(page)).not.toHaveProperty("hit");
  expect(await stored(page)).toMatchObject({ wounds: 0, conditions: [] });
});

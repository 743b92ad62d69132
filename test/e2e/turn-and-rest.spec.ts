import type { Page } from "@playwright/test";
import { button, pickAndStoreKira, putRow, readTable, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, topPanel, undo } from "./support/table";

async function kiraWith(page: Page, change: (kira) => object) {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  await putRow(page, key, { ...row, state: { ...row.state, ...change(row.state) } });
  await page.reload();
  await button(page, "Combat").click();
}

const inFight = { fight: { round: 1, card: "JH" } };
const card = (page: Page, name: string) => button(topPanel(page), name).click();

async function act(page: Page, name: string) {
  await button(page, "Other action…").click();
  await button(topPanel(page), name).click();
  await expect(page.locator("dialog[open]")).toHaveCount(0);
}

test("Defend and Aim are taken again each round, and never switched off by it", async ({ page }) => {
  await kiraWith(page, () => inFight);
  await act(page, "Defend");
  await button(page, "Next round").click();
  await card(page, "9 of spades");
  await act(page, "Defend");
  await expect(button(page, "10 Parry")).toBeVisible();
  await expect(page.getByText(/^Over:/)).toHaveCount(0);

  await button(page, "Defending").click();
  await page.getByRole("switch", { name: "Defending" }).click();
  await closePanel(page);
  await expect(button(page, "6 Parry")).toBeVisible();

  await act(page, "Aim");
  await act(page, "Aim");
  await expect(button(page, "Aiming")).toBeVisible();
  await undo(page);
  await expect(button(page, "Aiming")).toHaveCount(0);
});

test("a turn lost to Shaken stays on the sheet and warns, until a token buys it back", async ({ page }) => {
  await kiraWith(page, () => ({ ...inFight, conditions: [{ id: "condition/shaken" }] }));
  await button(page, "Spirit roll").click();
  await enterFaces(page, 5, 2);
  await closePanel(page);
  await expect.poll(async () => (await stored(page)).turnLost).toBe(true);
  await page.reload();
  await expect(page.getByText(/^Turn lost/)).toBeInViewport();
  await button(page, /^Standard lightsaber/).click();
  await expect(topPanel(page)).toContainText("This turn went on recovering from Shaken");
  await button(page, "Cancel").click();
  await button(page, "Buy the turn back (white token)").click();
  await expect(page.getByText(/^Turn lost/)).toHaveCount(0);
});

test("Healing on yesterday's Wounds warns, and offers its option", async ({ page }) => {
  await kiraWith(page, ({ powers }) => ({
    wounds: 2,
    clock: { now: 14_400, skips: 1, tiredness: [] },
    powers: [{ ...powers[0], id: "healing", preset: "power/healing", name: "", points: 3, duration: 0 }],
  }));
  await tab(page, "Force").click();
  await button(page, /^Activate/).click();
  await card(page, "King of spades");
  await enterFaces(page, 7, 2);
  await topPanel(page).getByRole("button", { name: "Close" }).click();
  await tab(page, "Sheet").click();
  await expect(page.getByText("Healing: its result is still to apply.")).toBeVisible();
  await button(page, "Go on").click();
  await button(page, "Apply it to me").click();
  await expect(topPanel(page)).toContainText("Healing: these Wounds are too old.");
  await button(page, /^Activate with “Wounds over an hour old”/).click();
  await card(page, "Red Joker");
  await enterFaces(page, 5, 2);
  await expect(topPanel(page)).toContainText(/Wounds 2\s→\s1/);
  await expect(page.locator("dialog[open]")).toHaveCount(1);
  await button(page, "On someone else").click();
  await expect(topPanel(page)).not.toContainText(/Wounds 2\s→\s1/);
  await expect(button(page, "Apply it to me")).toBeHidden();
});

test("an hour that is not rest leaves Fatigue", async ({ page }) => {
  await kiraWith(page, () => ({ fatigue: 1 }));
  await tab(page, "Tokens").click();
  await button(page, "An hour").click();
  await expect(topPanel(page)).toContainText(/Fatigue 1\s→\s0/);
  await page.getByRole("switch", { name: /^Spent resting/ }).click();
  await expect(topPanel(page)).toContainText("Nothing ends or recovers.");
  await button(page, "Let it pass").click();
  await expect.poll(async () => await stored(page)).toMatchObject({ fatigue: 1, clock: { now: 600 } });
});

test("undoing the draw of a weapon leaves its attack", async ({ page }) => {
  await kiraWith(page, ({ gear }) => ({ gear: gear.map((item) => ({ ...item, equipped: false })) }));
  await button(page, /^Standard lightsaber In the bag/).click();
  await enterFaces(page, 5, 2);
  const total = topPanel(page).getByTestId("roll-total");
  const before = Number(await total.textContent());
  await button(topPanel(page), "Draw").click();
  await expectRoll(page, `${before - 2}`);
  await button(topPanel(page), /^Undo: In hand/).click();
  await expectRoll(page, `${before}`);
  await expect(button(topPanel(page), "Draw")).toBeVisible();
});

test("a draw that is already one of two declared actions costs no third", async ({ page }) => {
  const situation = { switches: { "two-actions": true } };
  await kiraWith(page, ({ gear }) => ({ situation, gear: gear.map((item) => ({ ...item, equipped: false })) }));
  await button(page, /^Standard lightsaber In the bag/).click();
  await enterFaces(page, 5, 2);
  const before = await topPanel(page).getByTestId("roll-total").textContent();
  await button(topPanel(page), "Already counted").click();
  await expect(topPanel(page)).toContainText("one of this turn’s 2 actions");
  await expectRoll(page, before);
});

test("a second attack of a turn says that only one action is counted, until two are declared", async ({ page }) => {
  await kiraWith(page, () => inFight);
  const remark = topPanel(page).getByText(/actions this turn/);
  for (const remarks of [[], ["2 actions this turn, and only 1 counted."]]) {
    await page.keyboard.press("Escape");
    await button(page, /^Standard lightsaber/).click();
    await enterFaces(page, 3, 2);
    await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
    await expect(remark).toHaveText(remarks);
  }
  await button(topPanel(page), /^2 actions/).click();
  await expect(remark).toBeHidden();
});

test("a hit that waits behind one that shakes is told as the Wound that it will be", async ({ page }) => {
  const hit = { damage: 6, armourPiercing: 0, struck: { toughness: 5, armour: 0, shaken: false } };
  await kiraWith(page, () => ({ hit, laterHits: [hit] }));
  await expect(page.getByText("A hit is waiting: Shaken")).toBeVisible();
  await expect(page.getByText("Then: 1 Wound, Shaken")).toBeVisible();
});

test("an ally who is Bleeding Out asks for his roll on the leader's sheet, and has no turn to regain", async ({
  page,
}) => {
  const dying = { name: "Bex", npc: {}, wounds: 4, turnLost: true, conditions: [{ id: "condition/bleeding-out" }] };
  await kiraWith(page, (kira) => ({ ...inFight, allies: [{ id: "bex", actor: { ...kira, ...inFight, ...dying } }] }));
  const waiting = page.locator(".npc-waiting");
  await expect(waiting).toContainText("Bex");
  await expect(waiting).not.toContainText("Turn lost");
  await button(waiting, "Vigor roll").click();
  await enterFaces(page, 2, 2);
  await expect
    .poll(async () => (await stored(page)).allies[0].actor.conditions)
    .toContainEqual({ id: "condition/dead" });
});

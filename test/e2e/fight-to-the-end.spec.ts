import type { Page } from "@playwright/test";
import { button, putRow, readTable, stored, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import {
  closePanel,
  enterFaces,
  expectRoll,
  playWithRealDice,
  tab,
  tokensHeld,
  topPanel,
  undo,
  startFirstFight,
} from "./support/table";
import { doubleTap } from "./support/taps";

const conditions = (...names: string[]) => names.map((name) => ({ id: `condition/${name}` }));
const enterCard = (page: Page, name: string) => topPanel(page).getByRole("button", { name }).click();

/** A ready-made character with more Edges, or in another state, on the Combat tab. */
async function play(page: Page, name: string, { edges = [], ...fields }: Record<string, unknown[] | number> = {}) {
  await playWithRealDice(page);
  await page.goto("./");
  await button(page, new RegExp(`^${name}`)).click();
  await expect(button(page, "Combat")).toBeVisible();
  await expect.poll(() => storedStates(page)).toHaveLength(1);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const gained = (edges as string[]).map((id) => ({ id: `edge/${id}` }));
  await putRow(page, key, { ...row, state: { ...row.state, ...fields, edges: [...row.state.edges, ...gained] } });
  await page.reload();
  await button(page, "Combat").click();
}

test("Stunned allows one roll a round, and leaves the character prone", async ({ page }) => {
  await play(page, "Dax", { conditions: conditions("stunned") });
  await startFirstFight(page);
  await enterCard(page, "5 of spades");
  await button(page, "Vigor roll").click();
  await enterFaces(page, 5, 2);
  await expectRoll(page, "3", "Failure");
  await button(page, "More modifiers").click();
  await expect(topPanel(page).locator(".roll-switches button")).toHaveText(["−1", "+1", "Supported", "Opposed", ""]);
  await closePanel(page);
  await expect(page.getByText("No roll before the next round.")).toBeVisible();

  await tab(page, "Tokens").click();
  await button(page, "Next round").click();
  await enterCard(page, "6 of spades");
  await expect(page.getByText("To roll on the sheet: Stunned.")).toBeVisible();
  await tab(page, "Sheet").click();
  await button(page, "Vigor roll").click();
  await enterFaces(page, 6, 1, 2);
  await expectRoll(page, "5", "Success");
  await expect.poll(async () => (await stored(page)).conditions).toEqual(conditions("prone", "vulnerable"));
});

test("Bleeding Out kills, Harder to Kill cheats death, and the fallen are not asked to recover", async ({ page }) => {
  await play(page, "Vesh", { edges: ["harder-to-kill"], wounds: 4, conditions: conditions("shaken", "bleeding-out") });
  await button(page, "Vigor roll").click();
  await enterFaces(page, 3, 2);
  await expect(topPanel(page)).toContainText("You die, unless a reroll saves you.");
  await button(page, "Next: Cheat death").click();
  await enterFaces(page, 3);
  await expect(topPanel(page)).toContainText("death is for good");
  await button(page, "Done").click();
  await expect(button(page, "Dead")).toBeVisible();
  await expect(button(page, "Spirit roll")).toHaveCount(0);

  await undo(page);
  await button(page, "Resolve").click();
  await button(page, "Cheat death").click();
  await enterFaces(page, 4);
  await button(page, "Done").click();
  await expect(button(page, "Incapacitated")).toBeVisible();
  await expect(button(page, "Dead")).toHaveCount(0);

  await button(page, "Heal and rest").click();
  await button(page, /^Success Wounds/).click();
  await expect.poll(() => stored(page)).toMatchObject({ wounds: 3, conditions: [] });
});

test("first aid and natural healing each take off Wounds", async ({ page }) => {
  await play(page, "Kira", { wounds: 3 });
  await button(page, "Heal and rest").click();
  await expect(page.getByRole("switch", { name: "With medical supplies" })).toBeChecked();
  await button(page, /^Treat myself/).click();
  await enterFaces(page, 3, 6, 1);
  await expectRoll(page, "4", "Success");
  await closePanel(page);
  await button(page, "Heal and rest").click();
  await button(page, /^Natural healing/i).click();
  await enterFaces(page, 6, 4, 1);
  await expectRoll(page, "8", "Success, 1 raise");
  await expect(topPanel(page)).toContainText("2 Wounds healed");
  await expect.poll(async () => (await stored(page)).wounds).toBe(0);
});

test("Support, a Test, nausea and a vehicle's soak say what follows", async ({ page }) => {
  await play(page, "Dax", { edges: ["ace-pilot"] });
  await button(page, "Other action…").click();
  await button(page, "Support").click();
  await button(page, /^Shooting · Pistol/).click();
  await enterFaces(page, 8, 1, 2);
  await expect(topPanel(page)).toContainText("+2 to your ally’s roll.");
  await closePanel(page);

  await button(page, "Other action…").click();
  await button(page, /^Taunt/).click();
  await enterFaces(page, 3, 5);
  await expect(topPanel(page)).toContainText("The foe must reach 5 with Smarts");
  await closePanel(page);

  await button(page, "Vehicle soak").click();
  await button(page, "Soak (white token)").click();
  await enterFaces(page, 8, 1, 2);
  await expect(topPanel(page)).toContainText("The vehicle is spared 2 Wounds.");
  await closePanel(page);

  await button(page, "Fear").click();
  await enterFaces(page, 2, 3);
  await button(page, "Nausea").click();
  await expect
    .poll(() => stored(page))
    .toMatchObject({ fatigue: 1, conditions: conditions("shaken"), tokens: { white: 2 } });
});

test("a shot is sent back with no damage roll, and the Fighting skill leads to the saber's", async ({ page }) => {
  await play(page, "Kira", { edges: ["lightsaber-deflection"] });
  await button(page, /^Return a shot/).click();
  await enterFaces(page, 8, 3, 2);
  await expect(topPanel(page)).toContainText("The shooter takes the damage of their own weapon");
  await expect(button(page, /^Damage/)).toHaveCount(0);
  await closePanel(page);

  await button(page, "Skills").click();
  await button(page, /^Fighting/).click();
  await enterFaces(page, 8, 1, 2);
  await button(page.getByRole("group", { name: "Target’s Parry" }), "5").click();
  await button(page, "Damage, with the raise die").click();
  await enterFaces(page, 1, 2, 3, 4);
  await expectRoll(page, "10");
});

test("a thrown grenade leaves the bag", async ({ page }) => {
  await play(page, "Vesh");
  await button(page, /^Frag grenade/).click();
  await enterFaces(page, 2, 3);
  await button(page, "Reroll (white token)").click();
  await enterFaces(page, 5, 3);
  await expect(button(page, "Damage")).toBeVisible();
  await closePanel(page);
  await expect(button(page, /^Frag grenade/)).toHaveCount(0);
  // The reroll, then the throw.
  await undo(page);
  await expect(button(page, /^Frag grenade/)).toHaveCount(0);
  await undo(page);
  await expect(button(page, /^Frag grenade/)).toContainText("×1");
});

test("an item's effect counts only while it is in use", async ({ page }) => {
  const effects = [{ type: "roll", on: ["skill/notice"], add: 2 }];
  await play(page, "Dax", { gear: [{ id: "visor", name: "Visor", kind: "item", equipped: true, effects }] });
  await button(page, "Skills").click();
  await button(page, /^Notice/).click();
  await enterFaces(page, 3, 2);
  await expectRoll(page, "5");
  await expect(topPanel(page)).toContainText("Visor");
  await closePanel(page);
  await button(page, "Bag").click();
  await button(page, "In use").click();
  await button(page, "Skills").click();
  await expect(button(page, /^Notice/)).not.toContainText("+2");
});

test("the Dice tab runs with the character's own Pace and die, and the Soak rule soaks a hit", async ({ page }) => {
  await play(page, "Rrakko");
  await button(page, "Skills").click();
  await tab(page, "Dice").click();
  await button(page, "Running").click();
  await button(page, "Run +d4").click();
  await enterFaces(page, 3);
  await expect(page.getByTestId("run-total")).toHaveText("8 squares");
  await closePanel(page);

  await page.goto("#/rules/rule/soak");
  await button(page, /^Roll: Soak/).click();
  await page.getByRole("textbox", { name: "Damage" }).fill("14");
  await button(page, /^Soak/).first().click();
  await enterFaces(page, 5, 2);
  await expect.poll(async () => (await stored(page)).hit?.soaked).toBe(1);
});

test("a double tap counts once", async ({ page }) => {
  await page.goto("./");
  await button(page, /^Kira/).click();
  await button(page, /^Agility/).click();
  await closePanel(page);
  await button(page, /^Agility/).dblclick({ delay: 60 });
  await closePanel(page);

  await tab(page, "Tokens").click();
  await doubleTap(button(page, "New session"));
  await expect(page.getByRole("heading", { name: "Session 2" })).toBeVisible();
  await button(page, /^Blue spent against the Code/).dblclick();
  await button(page, "New session").click();
  await expect(tokensHeld(page, "Blue")).toHaveText("1");
});

test("a small phone shows the top of the sheet once a character is picked", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto("./");
  await button(page, /^Vesh/).click();
  await expect(button(page, "Wound 1")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

import { button, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { layoutFaults } from "./support/layout";
import { closePanel, enterFaces, playWithRealDice, tab, topPanel, undo } from "./support/table";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

test.use({ viewport: { width: 390, height: 664 } });

test("a Wookiee sees and pays double, for a new item and for more of it", async ({ page }) => {
  await page.goto("./");
  await tap(page, /^Rrakko/, "Bag");
  await field(page, "Credits").fill("1000");
  await tap(page, "Add gear");
  await expect(page.getByRole("link", { name: "Big: you pay 2 times the list price." })).toBeVisible();
  await tap(page, /^Frag grenade.*100 cr list 50/);
  await expect(field(page, "Credits")).toHaveValue("900");

  await tap(page, /^Frag grenade/);
  await field(page, "Quantity").fill("20");
  await tap(page, "Save", "Cancel");
  await field(page, "Quantity").fill("4");
  await page.reload();
  await expect(page.getByRole("switch", { name: /^Pay 300 credits for 3 more/ })).toBeChecked();
  expect(await layoutFaults(page)).toEqual([]);
  await tap(page, "Save");
  await expect(field(page, "Credits")).toHaveValue("600");
  await undo(page);
  await expect(field(page, "Credits")).toHaveValue("900");

  await tap(page, /^Frag grenade/);
  await field(page, "Quantity").fill("2");
  await page.getByRole("switch", { name: /^Pay 100/ }).uncheck();
  await tap(page, "Save");
  await expect(button(page, /^Frag grenade/)).toContainText("×2");
  await expect(field(page, "Credits")).toHaveValue("900");

  await tap(page, /^Frag grenade/);
  await field(page, "Quantity").fill("0");
  await tap(page, "Save");
  await expect(button(page, /^Frag grenade/)).toContainText("None left");
});

test("a blue charged from its roll with no Force point warns there, and counts once", async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await tab(page, "Tokens").click();
  for (const left of [1, 0]) {
    await tap(page, /^Blue spent against the Code.*A Force point becomes/);
    await expect.poll(async () => (await stored(page)).points.force).toBe(left);
  }
  await tap(page, /^Blue spent against the Code.*No Force point/);
  await tap(page, "Cancel");
  await page.goto("#/sheet");
  await tap(page, /^Athletics/);
  await enterFaces(page, 2, 3);
  await tap(page, "Reroll +2 (blue token)");
  await enterFaces(page, 2, 3);
  expect(await layoutFaults(page)).toEqual([]);
  await tap(page, /^That was fear/);
  await page.reload();
  await expect(topPanel(page)).toContainText("you still gain a Dark Side point");
  await tap(page, "Count it");
  await expect(button(page, /^That was fear/)).toHaveCount(0);
  await expect(page.getByTestId("roll-total")).toBeVisible();
  await expect.poll(async () => (await stored(page)).points).toMatchObject({ force: 0, darkSide: 3 });
});

test("a Wild Card NPC has its own tokens again in a new session, and in a kept encounter", async ({ page }) => {
  const held = button(page, /^Spend a token/);
  await page.goto("#/table");
  await tap(page, "Add: Wild Card NPC", "Blue: more", "Save");
  if (!(await held.count())) await page.locator(".npc-head > .row").click();
  await tap(page, "Spend a token (blue)", "Profile", "Edit");
  await expect(page.getByRole("group", { name: "Blue", exact: true })).toHaveText("1");
  await expect(page.getByRole("group", { name: "Left this session: Blue" })).toHaveText("0");
  await closePanel(page);
  await tap(page, /^New session/);
  await expect(held).toHaveCount(3);

  await tap(page, "Spend a token (blue)", "Keep as an encounter", "Save", "Remove all NPCs", "Library", /^Start: /);
  await expect(held).toHaveCount(3);
});

test("a power of one's own is instant once it deals damage, unless the player gave a duration", async ({ page }) => {
  const rounds = field(page, "Rounds (0: instant)");
  await pickAndStoreKira(page);
  await page.goto("#/force");
  await tap(page, "Add a power", "Define my own power");
  await field(page, "Name").fill("Spark");
  await expect(rounds).toHaveValue("5");
  await field(page, "Damage").fill("2d6");
  await expect(rounds).toHaveValue("0");
  await tap(page, "Save");
  await expect.poll(async () => (await stored(page)).powers.at(-1).forms?.[0].rounds).toBe(0);

  await tap(page, /Spark Novice/, "Edit the power");
  await rounds.fill("5");
  await page.reload();
  for (const damage of ["", "2d8"]) await field(page, "Damage").fill(damage);
  await expect(rounds).toHaveValue("5");
  await tap(page, "Save");
  await expect.poll(async () => (await stored(page)).powers.at(-1).forms[0].rounds).toBe(5);
  expect((await stored(page)).powers.at(-1)).not.toHaveProperty("isTimed");
});

import type { Page } from "@playwright/test";
import { button, chooseFile, downloadFrom, pickAndStoreKira, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { doubleTap } from "./support/taps";

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true }).last();
const rows = (page: Page, name: string) => page.getByRole("list", { name, exact: true }).locator("> li");

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().click();
}

test("a vehicle is designed as players write it, through a reload, then found, edited and removed", async ({
  page,
}) => {
  await page.goto("#/prep");
  await tap(page, "Add a vehicle", "New vehicle");
  await field(page, "Name").fill("Héron");
  await field(page, "Toughness").fill("5");
  await field(page, "Of which armour").fill("6");
  await tap(page, "Save");
  await expect(page.getByText("Toughness includes the armour")).toBeVisible();
  await field(page, "Toughness").fill("25");

  await tap(page, "Add a weapon");
  await field(page, "Name").fill("Ion turret");
  await field(page, "Damage").fill("Str+d6");
  await expect(page.getByText("A mounted weapon adds no Strength.")).toBeVisible();
  await field(page, "Damage").fill("4d10");
  await page.getByRole("combobox", { name: "Mounting" }).selectOption("Twin");
  await page.reload();
  await expect(field(page, "Damage")).toHaveValue("4d10");
  await tap(page, "Add", "Add a weapon");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(2);
  await doubleTap(button(page, "Save"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(rows(page, "Your vehicles")).toHaveText([/Héron.*Toughness\s25\s\(6\)/]);
  const weapons = [{ name: "Ion turret", weapon: { skill: "skill/gunnery", dice: [10, 10, 10, 10], linked: "twin" } }];
  await expect
    .poll(async () => (await storedStates(page, "gm-library"))[0]?.vehicles)
    .toMatchObject([{ design: { toughness: 19, armour: 6, weapons } }]);

  await tap(page, "Add a vehicle", /^Add: Hoverbike/);
  await page.getByRole("searchbox").fill("heron");
  await expect(rows(page, "Your vehicles")).toHaveCount(1);
  await tap(page, /^Edit: Héron/);
  await field(page, "Of which armour").fill("8");
  await tap(page, /^Edit: Ion turret/, "Remove", "Save");
  await expect(rows(page, "Your vehicles")).toHaveText([/25\s\(8\)/]);
  await tap(page, /^Edit: Héron/);
  await expect(button(page, /^Edit: Ion turret/)).toHaveCount(0);
  await tap(page, "Delete");
  await expect(rows(page, "Your vehicles")).toHaveCount(0);
  await tap(page, /^Undo/);
  await expect(rows(page, "Your vehicles")).toHaveCount(1);
});

test("an encounter keeps a flight and its count", async ({ page }) => {
  await page.goto("#/prep");
  await tap(page, "New encounter", "Save", "Add a vehicle", "How many: more", "How many: more");
  await doubleTap(button(page, /^Add: Patrol fighter/));
  await expect(rows(page, "Vehicles").locator("output")).toHaveText(["3"]);
  await tap(page, "How many: more", "Add a vehicle", /^Add: Light freighter/);
  await page.reload();
  await expect(rows(page, "Vehicles").locator("output")).toHaveText(["4", "1"]);
  await tap(page, "Remove: Light freighter", "Back to Prepare");
  await expect(rows(page, "Encounters")).toHaveText([/Patrol fighter ×\s4Start/]);
});

test("a pack takes a vehicle to another phone, which sees what changes in it", async ({ page, otherPhone: other }) => {
  const send = async () => {
    await tap(page, "Send");
    const file = await downloadFrom(page, "Export as a file");
    await page.keyboard.press("Escape");
    await other.goto("#/packs");
    await chooseFile(other, file);
  };
  await page.goto("#/packs?pack=own");
  await tap(page, "Add a vehicle", /^Add: Light freighter/, /^Light freighter/);
  await field(page, "Name").fill("Heron");
  await tap(page, "Save");
  await expect(button(page, /^Heron/)).toBeVisible();
  await send();
  await expect(other.getByText(/^Received/)).toBeVisible();

  await tap(page, /^Heron/);
  await field(page, "Shields").fill("3");
  await tap(page, "Save");
  await expect(button(page, /^Heron.*Shields\s3/)).toBeVisible();
  await send();
  await expect(other.getByText(/^Before: Shields\s2$/)).toBeVisible();
  await tap(other, "Take this version");
  await expect(other.getByRole("dialog")).toHaveCount(0);

  await other.goto("#/rules?q=heron");
  await other.getByRole("link", { name: /^Heron/ }).click();
  await expect(other.getByText(/Dorsal turret \(3d10/)).toBeVisible();
  await other.goto("#/prep");
  await tap(other, "Add a vehicle", /^Add: Heron/);
  await expect(rows(other, "Your vehicles")).toHaveText([/Heron/]);

  await tap(page, /^Heron/, "Delete");
  await expect(button(page, /^Heron/)).toHaveCount(0);
});

test("a sample has a page in the reference, which leads to the vehicles", async ({ page }) => {
  await page.goto("#/rules?q=light freighter");
  await page.getByRole("link", { name: /^Light freighter/ }).click();
  await expect(page.getByText(/Toughness\s30\s\(7\)/)).toBeVisible();
  await expect(page.locator('main a[href="#/vehicles"]')).toBeVisible();
});

test("a character's weapon can be made heavy", async ({ page }) => {
  await pickAndStoreKira(page);
  await tap(page, "Bag", "Add gear", "Weapon");
  await field(page, "Name").fill("Launcher");
  await field(page, "Damage").fill("4d8");
  await page.getByRole("switch", { name: /^Heavy weapon/ }).check();
  await page.locator("dialog").last().locator(".button.primary").click();
  await expect(page.locator("main").getByText(/4d8.*Heavy weapon/)).toBeVisible();
});

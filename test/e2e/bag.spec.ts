import { button, chooseFile, pickKira, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";

test.beforeEach(async ({ page }) => {
  await pickKira(page);
  await button(page, "Bag").click();
});

test("armour that is too heavy protects, and slows", async ({ page }) => {
  await button(page, "Add gear").click();
  await button(page, /^Battle armour/).click();
  await button(page, "Do it anyway").click();
  await expect(page.getByRole("textbox", { name: "Credits" })).toHaveValue("−325");
  await expect(page.getByText("Too heavy: needs Strength d8")).toBeVisible();
  await expect(button(page, "9 (4) Toughness")).toBeVisible();
  await expect(button(page, "5 Pace")).toBeVisible();
  await expect(button(page, /^Load/)).toContainText("14.1 / 20 kg");

  await button(page, "Worn").click();
  await expect(button(page, "5 Toughness")).toBeVisible();
  await expect(button(page, "6 Pace")).toBeVisible();

  for (const name of ["Add gear", "Take for free", /^Blast vest/]) await button(page, name).click();
  await expect(button(page, "7 (2) Toughness")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Credits" })).toHaveValue("−325");
});

test("a weapon of one’s own explains a typing mistake, and survives a reload", async ({ page }) => {
  await button(page, "Add gear").click();
  await button(page, "Weapon").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Gaffi stick");
  await page.getByLabel("Skill").selectOption({ label: "Fighting" });
  await page.getByRole("textbox", { name: "Damage" }).fill("Str+dé");
  await expect(page.getByRole("alert")).toContainText("“dé” is not understood");
  await button(page, "Save").click();
  await expect(page.getByRole("textbox", { name: "Damage" })).toBeFocused();
  await page.getByRole("textbox", { name: "Damage" }).fill("for + D8");
  await page.getByLabel("Weight (kg)").fill("25kg");
  await button(page, "Save").click();
  await page.getByRole("textbox", { name: "Notes" }).fill("Owes Dax a favour");
  await expect(button(page, /^Load/)).toContainText("Encumbered");

  await page.reload();
  await button(page, "Bag").click();
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Owes Dax a favour");
  await button(page, "Combat").click();
  await expect(button(page, /^Gaffi stick/)).toContainText("Str+d8");
});

test("a portrait is scaled down, and a file that is no picture changes nothing", async ({ page }) => {
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2400, height: 1600 });
    canvas.getContext("2d").fillRect(600, 400, 1200, 800);
    return canvas.toDataURL().split(",")[1];
  });
  await chooseFile(page, Buffer.from(photo, "base64"));
  const portrait = page.getByRole("img", { name: "Portrait" });
  await expect(portrait).toHaveJSProperty("naturalWidth", 320);
  const kept = await portrait.getAttribute("src");

  await chooseFile(page, "not a picture");
  await expect(page.getByRole("alert")).toContainText("“sent.bin” is not a picture");
  await expect.poll(async () => (await storedStates(page))[0]?.portrait).toBe(kept);
  await button(page, "Remove the portrait").click();
  await expect(portrait).toBeHidden();
});

test("a sample follows the language until it is renamed", async ({ page }) => {
  await button(page, /^Medkit/).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Old medkit");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("#/settings");
  await button(page, "Français").click();
  await page.goto("#/sheet");
  await expect(button(page, /^Sabre laser/)).toBeVisible();
  await expect(button(page, /^Old medkit/)).toBeVisible();
});

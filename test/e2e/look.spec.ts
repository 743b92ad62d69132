import type { Locator } from "@playwright/test";
import { button, chooseFile, pickAndStoreKira, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { playWithRealDice, topPanel } from "./support/table";

const expectEmblem = (holder: Locator, id: string) =>
  expect(holder.locator(".emblem use")).toHaveAttribute("href", `emblems.svg#${id}`);

test("an emblem is chosen in the Bag, kept, listed, and given back to the sheet", async ({ page }) => {
  await pickAndStoreKira(page);
  const header = page.getByRole("banner");
  await expectEmblem(header, "jedi");
  for (const name of ["Bag", "Emblem", "Pilot"]) await button(page, name).click();
  await expect.poll(async () => (await storedStates(page))[0].emblem).toBe("pilot");
  await page.reload();
  await expectEmblem(header, "pilot");
  await page.goto("#/characters");
  await expectEmblem(page.locator(".character-list"), "pilot");
  await page.goto("#/sheet");
  for (const name of ["Emblem", "To suit the sheet: Jedi"]) await button(page, name).click();
  await expectEmblem(header, "jedi");
});

test("a portrait takes the emblem's place in the header and in the list", async ({ page }) => {
  await pickAndStoreKira(page);
  await button(page, "Bag").click();
  await chooseFile(page, await page.screenshot());
  await expect(page.getByRole("banner").locator("img")).toBeVisible();
  await page.goto("#/characters");
  await expect(page.locator(".character-list img")).toHaveJSProperty("naturalWidth", 320);
});

test("titles are in the display face, and text is not", async ({ page }) => {
  await pickAndStoreKira(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("font-family", /^Oxanium/);
  await expect(button(page, /^Notice/)).not.toHaveCSS("font-family", /Oxanium/);
  await expect.poll(() => page.evaluate(() => document.fonts.check("bold 1em Oxanium"))).toBe(true);
});

test("only an ace flares, and not with reduced motion", async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  await button(page, /^Notice/).click();
  for (const face of ["6", "2", "3"]) await button(topPanel(page), face).click();
  const die = (name: string) => topPanel(page).getByRole("img", { name });
  await expect(die("d6: 6")).toHaveCSS("animation-name", /flare/);
  await expect(die("d6: 3")).not.toHaveCSS("animation-name", /flare/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(die("d6: 6")).toHaveCSS("animation-name", "none");
});

import type { Page } from "@playwright/test";
import { WARDEN } from "../games/savage-star-wars/import/samples";
import { foundryVehicle, GUEPE, HERON } from "../games/savage-star-wars/import/vehicle-samples";
import { button } from "./support/data";
import { expect, test } from "./support/fixtures";

const PASTE = "Paste stat blocks or a Foundry vehicle";
const asFile = (buffer: Buffer) => ({ name: "ships.txt", mimeType: "text/plain", buffer });

async function openImport(page: Page) {
  await page.goto("#/vehicles");
  await button(page, "Add a vehicle").click();
  await button(page, "Import a vehicle").click();
  return page.getByRole("dialog", { name: "Import a vehicle" });
}

test("a pasted vehicle is previewed, corrected, kept through a reload and added once", async ({ page }) => {
  const preview = await openImport(page);
  await button(preview, "Add").click();
  await expect(preview.getByRole("alert")).toHaveText("Paste a text or choose a file.");
  await preview.getByLabel(PASTE).fill(`${HERON}\n\n${WARDEN}`);
  await expect(preview).toContainText("“Warden Issk” is a creature, not a vehicle.");
  await expect(preview).toContainText(/Top speed\s805\skm\/h · Seats\s8.*Toughness\s25\s\(6\) · Heavy armour/);
  await expect(preview.getByRole("list", { name: "Not stated" })).toContainText("+2 of its damage is the linked bonus");
  await expect(preview.getByRole("list", { name: "Not understood" })).toContainText("Reaction Fire");
  await expect(preview).toContainText(/Guessed from.*Piloting \(Transport\)/);
  await preview.getByLabel("Craft").selectOption({ label: "Starfighter" });
  await preview.getByLabel("Name", { exact: true }).fill("Grey Heron");

  await page.reload();
  await expect(preview.getByLabel("Craft")).toHaveValue("starfighter");
  await button(preview, "Add").dblclick();
  await expect(preview).toBeHidden();
  await expect(page.locator("main")).toContainText("Grey Heron");
  await page.goto("#/vehicles");
  await expect(page.locator("main").getByText("Grey Heron")).toHaveCount(1);
});

test("vehicles come from a Foundry pack and from a Windows file, and a creature is refused", async ({ page }) => {
  const preview = await openImport(page);
  const file = preview.getByLabel("Or choose a file");
  await file.setInputFiles(asFile(Buffer.from(WARDEN)));
  await expect(preview.getByRole("alert")).toContainText("is a creature, not a vehicle. Import it under Characters");
  await file.setInputFiles(asFile(Buffer.from(GUEPE.replaceAll("’", "'").replaceAll("\n", "\r\n"), "latin1")));
  await expect(preview.getByLabel("Name", { exact: true })).toHaveValue("Guêpe des sables");

  await page.goBack();
  await expect(preview).toBeHidden();
  await button(page, "Import a vehicle").click();
  await file.setInputFiles(
    asFile(Buffer.from(JSON.stringify([foundryVehicle(), { ...foundryVehicle(), name: "Spare" }]))),
  );
  await preview.getByRole("switch", { name: "Dune Skipper" }).check();
  await button(preview, "Add").click();
  await expect(preview).toBeHidden();
  await expect(page.locator("main")).toContainText("Dune Skipper");
  await expect(page.locator("main")).not.toContainText("Spare");
});

test("a vehicle that is given as a character is sent to the Vehicles screen", async ({ page }) => {
  await page.goto("#/characters");
  await page.getByLabel("Or paste an export, a link or a stat block").fill(HERON);
  await button(page, "Import this text").click();
  await expect(page.getByRole("alert")).toContainText(
    "“Rusty Heron” is a vehicle, not a creature. Import it with “Add a vehicle”",
  );
});

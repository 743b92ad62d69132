import { expect, test } from "./support/fixtures";
import { doubleTap } from "./support/taps";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdict = (page) => page.locator(".shocks-dock");
const status = (page) => page.locator(".shocks-status");

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields))
    await page.getByRole("textbox", { name, exact: true }).fill(value);
}

test("takes two shocks from the menu, through a reload, an undo and a night", async ({ page }) => {
  await page.goto("#/settings");
  await tap(page, "Menu");
  await page.getByRole("dialog").getByRole("switch", { name: "I roll real dice" }).check();
  await page.getByText("Other games").click();
  await page.getByRole("link", { name: "Shocks and magic" }).click();
  await tap(page, "Add a character");
  await fill(page, { Name: "Ash", VOL: "3", PRE: "2", "Maximum PS": "10", "Mental defence": "-3" });
  await tap(page, "Save");
  await expect(page.getByLabel("Mental defence")).toBeFocused();
  await fill(page, { "Mental defence": "2" });
  await tap(page, "Save", "New shock", "Fumble", "2D6", "1", "2");
  await expect(page.getByText("against 10 current PS")).toBeHidden();
  await fill(page, { "Value of Dd": "3" });
  await expect(page.getByText("4 points against 10 current PS")).toBeVisible();
  await tap(page, "Violent", "Roll 2D6", "1", "1", "3", "4", "Flight");
  await expect(page.getByText("2, 7: Flight and temporary madness")).toBeVisible();
  await tap(page, "Record the shock");
  await expect(page.getByLabel("Shock’s penalty")).toBeFocused();
  await fill(page, { "Shock’s penalty": "5" });
  await tap(page, "Record the shock");
  await expect(verdict(page)).toContainText(/Conscious.*Flight/);
  await expect(status(page)).toContainText(/−4.*6 \/ 10/);
  await expect(page.getByRole("button", { name: /To be defined.*Temporary/ })).toBeVisible();

  await page.getByRole("switch", { name: "Holds the initiative" }).check();
  await tap(page, "New shock", "Failure", "2D6", "3", "4");
  await expect(page.getByText("5 points against 6 current PS")).toBeVisible();
  await tap(page, "Record the shock");
  await expect(button(page, "No shock")).toBeFocused();
  await expect(page.getByRole("alert")).toHaveText("Choose one of these first.");
  await tap(page, "Light");
  await fill(page, { "Shock’s penalty": "1" });
  await tap(page, "Record the shock");
  await expect(verdict(page).getByText("Unconscious")).toBeInViewport();
  await expect(page.getByRole("switch", { name: "Holds the initiative" })).not.toBeChecked();

  await page.reload();
  await expect(verdict(page)).toContainText("Unconscious");
  await expect(status(page)).toContainText(/1 \/ 10/);
  await tap(page, "Undo: Ash: Light Shock");
  await expect(verdict(page)).toContainText("Conscious");
  await expect(status(page)).toContainText(/6 \/ 10/);
  await tap(page, "Stabilise", "Success");
  await expect(status(page)).toContainText(/5 Total penalty.*10 \/ 10/);
  await doubleTap(button(page, "Calm night"));
  await expect(status(page)).toContainText("4 Total penalty");

  await tap(page, "Magic", "Cast: Healing", "Critical");
  await page.getByRole("combobox").selectOption({ label: "Ash: Violent Shock (4)" });
  await page.getByRole("switch", { name: /First successful spell/ }).check();
  await tap(page, "Heal the shock");
  await page.getByRole("dialog", { name: "Ash: New shock" }).getByRole("button", { name: "Success" }).click();
  await tap(page, "Done", "Shocks");
  await expect(status(page)).toContainText("1 Total penalty");
});

test("keeps a spell active until it is ended", async ({ page }) => {
  await page.goto("#/tools/shocks?tab=magic");
  await tap(page, "Cast: Camouflage");
  await fill(page, { "PM spent": "3" });
  await tap(page, "Add to active spells");
  await page.reload();
  await expect(page.getByRole("list", { name: "Active spells" })).toContainText("Stealth +3 (+1.5 moving)");
  await tap(page, "End: Camouflage");
  await expect(page.getByText("No spell is active.")).toBeVisible();
});

test("opens a spell's rule, and the tool from that rule", async ({ page }) => {
  await page.goto("#/tools/shocks?tab=magic");
  await page.getByRole("link", { name: "Stasis" }).click();
  await expect(page).toHaveURL(/#\/rules\/shocks\/stasis$/);
  await page.locator("main a[href^='#/tools/shocks']").click();
  await expect(button(page, "Cast: Stasis")).toBeVisible();
});

test("a calm night ends a reaction", async ({ page }) => {
  await page.goto("#/tools/shocks");
  await tap(page, "Add a character");
  await fill(page, { Name: "Ash", VOL: "3", PRE: "2", "Maximum PS": "10", "Mental defence": "0" });
  await tap(page, "Save", "New shock", "Failure", "2D6", "Violent", /^Unconscious/);
  await fill(page, { "Shock’s penalty": "2" });
  await tap(page, "Record the shock");
  await page.setViewportSize({ width: 320, height: 664 });
  const word = verdict(page).getByText("Unconscious", { exact: true }).first();
  expect(await word.evaluate((element) => element.getClientRects().length)).toBe(1);
  await tap(page, "Calm night");
  await expect(verdict(page)).toContainText("Conscious Penalty 1");
});

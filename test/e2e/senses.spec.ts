import { expect, test } from "./support/fixtures";
import { enterFaces, playWithRealDice } from "./support/table";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdict = (page) => page.locator(".sighting");

test("follows a pair from the menu to a missed attack, through a reload and an undo", async ({ page }) => {
  await page.goto("#/settings");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("switch", { name: "I roll real dice" }).check();
  await page.getByText("Other games").click();
  await page.getByRole("link", { name: /Who sees whom.*Starfinder/ }).click();
  await expect(page.getByRole("heading", { name: "No direct attack" })).toBeInViewport();
  await expect(verdict(page)).toContainText("+40 to its Stealth");

  // The phone that Lighthouse emulates.
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 412, height: 823 });
  const [lastChip, dock] = [await button(page, "Blindsight").boundingBox(), await page.locator(".dock").boundingBox()];
  expect(lastChip.y + lastChip.height).toBeLessThanOrEqual(dock.y);
  expect((await button(page, "Invisible").boundingBox()).y).toBeGreaterThanOrEqual(dock.y + dock.height);
  await page.setViewportSize(usual);

  await button(page, "Blindsense").click();
  await expect(verdict(page)).toContainText(/presence0 to its Stealth/);
  await button(page, "Blocked").click();
  await expect(verdict(page)).toContainText("+40 to its Stealth");

  await page.getByRole("button", { name: /It attacks in melee/ }).click();
  await button(page, "Miss roll (50%)").click();
  await page.getByLabel("What does it show?").fill("50");
  await button(page, "Done").click();
  await expect(page.getByText("The attack misses")).toBeInViewport();

  await page.reload();
  await expect(page.getByText("The attack misses")).toBeVisible();
  await button(page, "Undo: Miss chance roll").click();
  await expect(page.getByText("The attack misses")).toBeHidden();
  await page.getByRole("button", { name: /^Undo: It attacks/ }).click();
  await expect(verdict(page)).toContainText("No direct attack");
});

test("keeps a state for each named pair, and measures darkvision", async ({ page }) => {
  await page.goto("#/tools/senses");
  for (const name of ["Observing", "Darkvision", "Darkness", "Names and modifiers"]) await button(page, name).click();
  await page.getByLabel("Observer’s name").fill("Kira");
  await page.getByLabel("Target’s name").fill("Drone");
  await page.getByLabel("Darkvision: range (m)").fill("18");
  await button(page, "Save").click();
  await page.getByRole("textbox", { name: "Distance to the target (m)" }).fill("19.5");
  await expect(verdict(page)).toContainText(/50%.*Blinded/);
  await page.getByRole("textbox", { name: "Distance to the target (m)" }).fill("18");
  await expect(verdict(page)).toContainText("black and white");

  await button(page, "New pair").click();
  await page.getByLabel("Target’s name").fill("Sniper");
  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: /Kira → Sniper/ })).toContainText("Presence");
  await page.getByRole("button", { name: /Kira → Drone/ }).click();
  await expect(page.getByRole("heading", { name: "Can attack" })).toBeInViewport();

  for (const name of ["Names and modifiers", "New observer", "Save"]) await button(page, name).click();
  await expect(page.getByRole("button", { name: /Observer 2 → Drone/ })).toContainText("Unaware");
});

test("a blinded search takes its penalty, and asks for each real die by name", async ({ page }) => {
  await playWithRealDice(page);
  await page.goto("#/tools/senses");
  await button(page, "Darkness").click();
  await button(page, "Roll Perception (blinded: −4)").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Observer 1: Perception · d20");
  await enterFaces(page, 15);
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Target 1: Stealth · d20");
  await enterFaces(page, 2);
  await expect(page.getByText("11 against Stealth 42")).toBeVisible();
});

test("opens a rule from the tool, and the tool from that rule", async ({ page }) => {
  await page.goto("#/tools/senses");
  await page.getByRole("link", { name: "Unseen target" }).click();
  await expect(page).toHaveURL(/#\/rules\/starfinder\/unseen$/);
  await page.locator("main a[href='#/tools/senses']").click();
  await expect(verdict(page)).toBeVisible();
});

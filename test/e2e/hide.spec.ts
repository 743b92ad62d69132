import { expect, test } from "./support/fixtures";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdict = (page) => page.locator(".hide-verdict");

test("hides from two observers after a diversion, through a reload and an undo", async ({ page }) => {
  await page.goto("#/settings");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("switch", { name: "I roll real dice" }).check();
  await page.getByText("Other games").click();
  await page.getByRole("link", { name: /Hiding.*d20/ }).click();
  await expect(page.getByRole("heading", { name: "You can hide" })).toBeInViewport();

  await page.getByRole("button", { name: /Enter ranks/ }).click();
  await page.getByLabel("Ranks in Hide").fill("5");
  await page.getByLabel("Dexterity modifier").fill("3");
  await page.getByLabel("Armour penalty").fill("1");
  await button(page, "Save").click();
  await expect(verdict(page)).toContainText("+7");

  await button(page, "Observed").click();
  await expect(verdict(page)).toContainText(/You cannot hide.*You are observed/);
  await page.getByRole("switch", { name: /The diversion works/ }).check();
  await page.getByLabel("Distance to the hiding place (m)").fill("1.5");
  await expect(verdict(page)).toContainText(/too far.*−3/);

  await button(page, "Add an observer").click();
  await page.getByLabel("Name", { exact: true }).fill("Guard");
  await page.getByLabel("Spot", { exact: true }).fill("6");
  await page.getByLabel("Distance (m)").fill("9");
  await button(page, "Save").click();
  await button(page, "Roll d20−3").click();
  for (const face of ["15", "11", "10"]) await button(page, face).click();
  await expect(page.getByRole("dialog").getByText("Spotted by Guard")).toBeVisible();

  await button(page, "Done").click();
  await page.reload();
  await expect(page.getByRole("button", { name: /Last roll/ })).toContainText(/Spotted by Guard.*12/);
  await button(page, "Undo: Hide check").click();
  await expect(page.getByRole("button", { name: /Last roll/ })).toBeHidden();
  await expect(verdict(page)).toContainText("−3");
});

test("the pace follows the speed, a sniper stands still, and a new profile starts afresh", async ({ page }) => {
  await page.goto("#/tools/hide");
  await page.getByLabel("Distance moved (m)").fill("4,5 m");
  await expect(button(page, "Slow")).toHaveAttribute("aria-pressed", "true");
  await button(page, /Enter ranks/).click();
  await page.getByLabel("Name", { exact: true }).fill("Lidda");
  await page.getByLabel("Speed (m)").fill("6");
  await button(page, "Save").click();
  await expect(button(page, "Fast")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Roll d20−5")).toBeVisible();

  for (const name of ["Sniping", "Roll d20−20", "Done", "New profile", "Close"]) await button(page, name).click();
  await expect(page.getByRole("combobox").getByRole("option")).toHaveText(["Lidda"]);
  await expect(button(page, /Last roll/)).toBeVisible();
  for (const name of ["New profile", "Save"]) await button(page, name).click();
  await expect(page.getByRole("combobox").getByRole("option")).toHaveText(["Lidda", "Character 2"]);
  await expect(button(page, /Last roll/)).toBeHidden();
});

test("opens the rule behind a modifier, and the tool from that rule", async ({ page }) => {
  await page.goto("#/tools/hide");
  await button(page, "Sniping").click();
  await page.getByRole("link", { name: /Sniping.*−20/ }).click();
  await expect(page).toHaveURL(/#\/rules\/d20\/sniping$/);
  await page.locator("main a[href='#/tools/hide']").click();
  await expect(verdict(page)).toContainText("move action");
});

test("a sniper who has been spotted is no longer hidden", async ({ page }) => {
  await page.goto("#/tools/hide");
  await page.getByLabel("Circumstances (±)").fill("-50");
  for (const name of ["Take 10", "Done"]) await button(page, name).click();
  await expect(verdict(page)).toContainText("You were spotted");
  await button(page, "Sniping").click();
  await expect(verdict(page)).toContainText(/You cannot hide.*A sniper must be hidden already/);
  await page.getByRole("switch", { name: "Hidden before the shot" }).check();
  await expect(verdict(page)).toContainText("You can hide");
});

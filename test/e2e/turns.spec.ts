import { expect, test } from "./support/fixtures";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const now = (page) => page.locator(".turns-now").getByRole("status");
const order = (page, name) => page.getByRole("list", { name, exact: true }).locator("strong");
const total = (page) => page.locator(".turns-total").getByRole("status");

async function addFighters(page, fighters) {
  await button(page, "Add a character").click();
  for (const [name, agility, seduction, die] of fighters) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Agility").fill(agility);
    await page.getByLabel("Seduction").fill(seduction);
    await page.getByLabel("Die result").fill(die);
    await button(page, "Add, then another").click();
  }
  await button(page, "Close").click();
}

test("plays a turn from the menu, through a reload and an undo", async ({ page }) => {
  await page.goto("#/settings");
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("switch", { name: "I roll real dice" }).check();
  await page.getByText("Other games").click();
  await page.getByRole("link", { name: /Turns and difficulty.*Nephilim/ }).click();
  await addFighters(page, [
    ["Ash", "4", "3", "6"],
    ["Bel", "4", "4", "5"],
    ["Cyr", "2", "2", ""],
  ]);

  await button(page, "Roll").click();
  await expect(button(page, "Roll (1)")).toBeDisabled();
  await button(page, "d10").click();
  await button(page, "Roll (1)").click();
  await button(page, "4").click();
  await button(page, "Done").click();
  await page.locator(".notice", { hasText: "Who acts first?" }).getByRole("button", { name: "Bel" }).click();
  await expect(order(page, "Declarations")).toHaveText(["Cyr", "Ash", "Bel"]);
  await expect(now(page)).toHaveText("Cyr declares");
  await expect(now(page)).toBeInViewport();

  await button(page, "Confused").click();
  await expect(button(page, "Complex")).toBeDisabled();
  await button(page, "Next: Ash").click();
  await button(page, "Go to actions").click();
  await button(page, "Delay").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Ash/ }).click();
  await expect(order(page, "Actions")).toHaveText(["Ash", "Bel", "Cyr"]);

  await page.reload();
  await expect(now(page)).toHaveText("Ash acts");
  await button(page, "Undo: Bel: After Ash").click();
  await expect(now(page)).toHaveText("Bel acts");

  for (let step = 0; step < 8; step++) await button(page, "Cyr: Initiative: less").click();
  await expect(page.getByText("Loses the turn and must reroll")).toBeVisible();
  await button(page, "Next: Ash").click();
  await button(page, "Next turn").click();
  await expect(page.locator(".turns-now")).toContainText(/Turn 2.*3\ss/);
});

test("a mistake holds the form back, and typing the same die again keeps a manoeuvre's shift", async ({ page }) => {
  await page.goto("#/tools/turns");
  await addFighters(page, [["Ash", "4", "3", "12"]]);
  for (const name of ["Go to actions", "Ash: Initiative: less", "Initiative"]) await button(page, name).click();
  await page.getByLabel("Ash: Die result").fill("");
  await page.keyboard.type("12");
  await button(page, "Done").click();
  await page.locator("main li button.grow").click();
  await button(page, "Edit the name, figures and die").click();
  await page.getByLabel("Agility").fill("3,5");
  await button(page, "Save").click();
  await expect(page.getByLabel("Agility")).toBeFocused();
  await page.getByLabel("Agility").fill("5");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").locator(".total")).toContainText("19");
});

test("works out an ND and keeps the scene", async ({ page }) => {
  await page.goto("#/tools/turns");
  await button(page, "Difficulty").click();
  await page.getByRole("group", { name: "Your movement" }).getByRole("button", { name: "Walking" }).click();
  for (const name of ["Melee +10", "Partial +10", "Moonlight +10"]) await button(page, name).click();
  await expect(total(page)).toHaveText("ND 50");
  await expect(total(page)).toBeInViewport();
  await button(page, "Details").click();
  await page.getByLabel("Total rolled").fill("50");
  await expect(page.getByText("Tie: the GM decides")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "New action").click();
  await page.reload();
  await expect(total(page)).toHaveText("ND 25");
});

test("opens the rule behind a modifier, and the calculator from that rule", async ({ page }) => {
  await page.goto("#/tools/turns?tab=difficulty");
  await button(page, "Fog +10").click();
  await button(page, "Details").click();
  await page.getByRole("link", { name: /Fog/ }).click();
  await expect(page).toHaveURL(/#\/rules\/nephilim\/circumstances$/);
  await page.locator("main a[href^='#/tools/turns']").click();
  await expect(total(page)).toHaveText("ND 25");
});

test("delaying someone who has acted is warned of, and they are called again", async ({ page }) => {
  await page.goto("#/tools/turns");
  await addFighters(page, [
    ["Ash", "4", "3", "9"],
    ["Bel", "4", "3", "5"],
  ]);
  for (const name of ["Go to actions", "Next: Bel"]) await button(page, name).click();
  await page.locator("main li button.grow", { hasText: "Ash" }).click();
  await button(page, "Delay").click();
  await expect(page.getByRole("dialog")).toContainText("Ash has already acted this turn");
  await page.getByRole("dialog").getByRole("button", { name: /^Bel/ }).click();
  await button(page, "Next: Ash").click();
  await expect(now(page)).toHaveText("Ash acts");
});

test("a wound modifier typed with a minus is warned of, and turned round in one tap", async ({ page }) => {
  await page.goto("#/tools/turns?tab=difficulty");
  await page.getByLabel("Wound modifier").fill("−5");
  await expect(page.getByRole("alert")).toContainText("−5 makes the action easier");
  await button(page, "Count +5").click();
  await expect(total(page)).toHaveText("ND 20");
  await expect(page.getByText("makes the action easier")).toBeHidden();
});

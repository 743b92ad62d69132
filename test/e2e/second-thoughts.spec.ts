import { goToStep, group, take } from "./support/builder";
import {
  button,
  chooseFile,
  exportCharacter,
  openActions,
  pickAndStoreKira,
  stored,
  storedStates,
} from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, playWithRealDice, tab, topPanel } from "./support/table";

test.beforeEach(async ({ page }) => {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
});

test("backing out of a new character, advance, Edge or species leaves nothing behind", async ({ page }) => {
  const before = await stored(page);
  await page.goto("#/builder?new");
  await expect(button(page, /^Build step by step/)).toBeVisible();
  await page.goto("#/builder?step=advances");
  await button(page, "New advance").click();
  await take(page, "an Edge", "Luck");
  await closePanel(page);
  await button(page, "Custom").click();
  await button(page, "Custom Edge").click();
  await closePanel(page);
  await button(page, "Custom species").click();
  await topPanel(page).getByLabel("Name").fill("Nautolan");
  await page.reload();
  await expect(button(page, "Custom species")).toBeVisible();
  expect(await storedStates(page)).toEqual([before]);

  await page.goto("#/builder?step=advances");
  await button(page, "New advance").click();
  await expect(topPanel(page)).toContainText("0 of 2 points");
  await button(page, "Save").click();
  await expect(page.getByText("Nothing recorded")).toHaveCount(1);
});

test("an advance buys a specialisation of one's own, which outlives a rule read and its skill cleared", async ({
  page,
}) => {
  await page.goto("#/builder?step=advances");
  await button(page, "New advance").click();
  await page.getByLabel("Your own specialisation").selectOption({ label: "Fighting" });
  const form = page.getByRole("dialog", { name: /^Custom specialisation/ });
  const name = form.getByRole("textbox", { name: "Name" });
  await button(form, "Save").click();
  await expect(name).toBeFocused();
  await name.fill("Whip");

  await form.getByLabel("Add an effect").selectOption({ label: "Creation budget" });
  await form.getByLabel("Modifier").fill("3,5");
  for (const leave of [button(form, "Save"), form.getByRole("button", { expanded: true })]) {
    await leave.click();
    await expect(form.getByLabel("Modifier")).toBeFocused();
  }
  await button(form, /^Remove:/).click();
  await button(form, "Save").click();
  await expect(form).toBeHidden();

  await page.getByLabel("Raise or learn a skill").selectOption({ label: "Taunt d4 · 1 point" });
  await page.getByText("Add more anyway").click();
  await take(page, "an Edge", "Luck");
  await page.getByRole("link", { name: "Read the rule: Luck" }).click();
  await expect(page).toHaveURL(/rules\/edge\/luck/);
  await page.goBack();
  await button(page, "Remove Luck").click();
  await button(page, "Save").click();
  const gains = async () => (await stored(page)).advances[5]?.gains;
  await expect.poll(gains).toMatchObject([{ type: "specialisation", skill: "skill/fighting" }, { id: "skill/taunt" }]);

  await button(page, "Sheet").click();
  await button(group(page, "Fighting"), "d8").click();
  await expect(button(page, "Whip")).toBeHidden();
  await button(group(page, "Fighting"), "d6").click();
  await expect(button(page, "Whip")).toBeVisible();
  await expect(button(page, "Lightsaber")).toBeVisible();
});

test("a guided draft takes its funds to the editor", async ({ page }) => {
  await page.goto("#/builder?new");
  await button(page, /^Build step by step/).click();
  await goToStep(page, "Edges");
  await take(page, "an Edge", "Rich");
  await goToStep(page, "Summary");
  await button(page, "Switch to the plain editor").click();
  await expect(page.getByLabel("Credits")).toHaveValue("4500");
});

test("a refused number leaves the earlier one, not its first digits", async ({ page }) => {
  await button(page, "Bag").click();
  const credits = page.getByRole("textbox", { name: "Credits" });
  await credits.click();
  await credits.selectText();
  await page.keyboard.type("2.500");
  await expect(page.getByRole("alert")).toContainText("Is that 2.5 or 2500?");
  await page.reload();
  await button(page, "Bag").click();
  await expect(credits).toHaveValue("375");
});

test("a soak does not outlive a hit that was cleared", async ({ page }) => {
  const damage = page.getByRole("textbox", { name: "Damage" });
  await button(page, "Combat").click();
  await button(page, "I am hit").click();
  await damage.fill("9");
  await button(page, "Soak (white token)").click();
  await enterFaces(page, 5, 2);
  await expect(topPanel(page).getByTestId("roll-total")).toHaveText("5");
  await page.reload();
  await expect(topPanel(page).getByTestId("roll-total")).toHaveText("5");
  await closePanel(page);
  await button(page, "Resolve").click();
  await damage.fill("");
  await closePanel(page);
  await button(page, "Combat").click();
  await button(page, "I am hit").click();
  await damage.fill("9");
  await expect(page.getByTestId("hit-effect")).toHaveText("1 Wound, Shaken");
});

test("each blue token can be charged against the Code once", async ({ page }) => {
  const confess = button(page, /fear, hat/i);
  await button(page, /^Athletics/).click();
  await enterFaces(page, 2, 3);
  for (const darkSide of [1, 2]) {
    await button(page, "Reroll +2 (blue token)").click();
    await enterFaces(page, 2, 3);
    await confess.click();
    await topPanel(page)
      .getByRole("link", { name: /^Best die/ })
      .click();
    await expect(page.locator("main article")).toBeVisible();
    await page.goBack();
    await expect(topPanel(page).getByTestId("roll-total")).toBeVisible();
    await expect(confess).toHaveCount(0);
    await expect.poll(async () => (await stored(page)).points).toMatchObject({ force: 2 - darkSide, darkSide });
  }
});

test("a file asks before it replaces a later state in the bin", async ({ page }) => {
  const file = await exportCharacter(page, "Kira Vost");
  await tab(page, "Sheet").click();
  await button(page, "Wound 1").click();
  await openActions(page, "Kira Vost");
  await button(page, "Move to the bin").click();
  await expect(page.getByText("Bin (1)")).toBeVisible();
  await chooseFile(page, file);
  await button(page, "Keep both").click();
  await expect.poll(async () => (await storedStates(page)).map(({ wounds }) => wounds).sort()).toEqual([0, 1]);
});

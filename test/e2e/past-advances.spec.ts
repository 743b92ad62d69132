import { card, goToStep, group, setDice, take, tap } from "./support/builder";
import { button, pickAndStoreKira, stored } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, topPanel } from "./support/table";

const chosenDie = (page, trait: string) => group(page, trait).getByRole("button", { pressed: true });

test("a copied Veteran records a past advance, and keeps its dice and its credits", async ({ page }) => {
  await page.goto("#/builder?new");
  await tap(page, /^Copy a paper sheet/);
  await page.getByRole("combobox", { name: "Rank" }).selectOption({ label: "Veteran" });
  await setDice(page, { Shooting: ["d8", "Rifle"] });
  await page.getByLabel("Credits").fill("42");
  await tap(page, "Advances");
  await tap(page, /^1 Nothing recorded/);
  await expect(page.getByRole("switch", { name: /^History only/ })).toBeChecked();
  await page.getByLabel("Raise or learn a skill").selectOption({ label: "Shooting d6 → d8 · 2 points" });
  await tap(page, /^Points paid.*: less/);
  await page.reload();
  await expect(topPanel(page)).toContainText("1 of 2 points");
  await tap(page, "Save");
  await expect(button(page, "1 Shooting d6 → d8")).toBeVisible();
  await tap(page, "Sheet");
  await expect(chosenDie(page, "Shooting")).toHaveAccessibleName("d8");

  await page.goto("#/builder?step=gear");
  await expect(page.getByText("The credits typed on the sheet (42) are kept")).toBeVisible();
  await goToStep(page, "Summary");
  await tap(page, "Accept and finish");
  await expect.poll(() => stored(page)).toMatchObject({ draft: false, credits: 42 });
});

test("an applied advance is not offered as History only, and can be taken off as counted twice", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.goto("#/builder");
  await tap(page, "Advances");
  await tap(page, "1 Brave");
  const twice = page.getByRole("switch", { name: /^Counted twice.*off the sheet/ });
  await expect(twice).not.toBeChecked();
  await expect(page.getByRole("switch", { name: /^History only/ })).toBeHidden();
  await twice.click();
  await tap(page, "Save");
  await tap(page, "1 Brave");
  await expect(page.getByRole("switch", { name: /^History only/ })).toBeChecked();
  await closePanel(page);
  await tap(page, "Sheet");
  await expect(card(page, "Brave")).toBeHidden();
});

test("an advance still names the Edge that a correction removed", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.goto("#/builder");
  await tap(page, "Remove Brave");
  await expect(card(page, "Brave")).toBeHidden();
  await tap(page, "Advances");
  await tap(page, "1 Brave");
  await expect(topPanel(page)).toContainText(/2 of 2 points.*Since removed from the sheet/);
  await closePanel(page);
  await tap(page, "Sheet");
  await take(page, "an Edge", "Brave");
  await expect(card(page, "Brave")).toContainText("Advance 1");
});

test("an Edge made in an advance exists only once the advance is saved", async ({ page }) => {
  await pickAndStoreKira(page);
  const before = await stored(page);
  const form = page.getByRole("dialog", { name: "Custom Edge" });
  const invent = async () => {
    await tap(page, "New advance");
    await tap(page, "Add an Edge");
    await page.getByRole("searchbox").fill("Dune Walker");
    await tap(page, "Create your own Edge");
    await tap(form, "Save");
    await expect(card(page, "Dune Walker")).toBeVisible();
  };
  await page.goto("#/builder?step=advances");
  await invent();
  await closePanel(page);
  await page.reload();
  await expect(button(page, "New advance")).toBeVisible();
  expect(await stored(page)).toEqual(before);

  await invent();
  await page.reload();
  await tap(page, "Edit Dune Walker");
  await form.getByLabel("Name").fill("Sand Walker");
  await tap(form, "Save");
  await expect(form).toBeHidden();
  await tap(page, "Save");
  await expect(button(page, "6 Sand Walker")).toBeVisible();
  await expect.poll(() => stored(page)).toMatchObject({ custom: [{ name: "Sand Walker" }] });
});

test("a custom species speaks Basic, or the language typed for it", async ({ page }) => {
  await page.goto("#/builder?new");
  await tap(page, /^Copy a paper sheet/);
  await tap(page, "Another species");
  await topPanel(page).getByLabel("Name").fill("Nautolan");
  await tap(page, "Save");
  await expect(group(page, "Languages")).toContainText("Basic · native");
  await tap(page, "Custom");
  await tap(page, /^Nautolan/);
  await page.getByLabel("Or one of its own").fill("Togruti");
  await tap(page, "Save");
  await tap(page, "Sheet");
  await expect(group(page, "Languages")).toContainText("Togruti · native");
});

import type { Page } from "@playwright/test";
import { button } from "./data";
import { expect } from "./fixtures";

export const tap = (within, name: string | RegExp) => button(within, name).click();
export const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
export const card = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });

export const goToStep = (page: Page, step: string) =>
  tap(page.getByRole("navigation", { name: "Steps" }), new RegExp(`^${step}`));

/** Each value is a die, then any specialisations: `Shooting: ["d8", "Rifle"]`. */
export async function setDice(page: Page, traits: Record<string, string | string[]>) {
  for (const [trait, value] of Object.entries(traits)) {
    const [die, ...specialisations] = [value].flat();
    if (die) await tap(group(page, trait), die);
    for (const [index, specialisation] of specialisations.entries()) {
      const chips = group(page, `${trait}: specialisations`);
      if (index > 0) await tap(chips, "Another specialisation");
      await tap(chips, specialisation);
    }
  }
}

export async function take(page: Page, kind: "an Edge" | "a Hindrance", name: string) {
  await tap(page, `Add ${kind}`);
  const picker = page.getByRole("dialog", { name: `Add ${kind}` });
  await picker.getByRole("searchbox").fill(name);
  await picker.getByText(name, { exact: true }).first().click();
  // An advance has room for one Edge, so its picker closes by itself.
  if ((await page.getByRole("dialog", { name: /^Advance/, includeHidden: true }).count()) === 0)
    await tap(picker, "Done");
  await expect(picker).toBeHidden();
}

export const expectBudget = (page: Page, text: string | RegExp) =>
  expect(group(page, "Budgets").getByRole("button", { name: text })).toBeVisible();

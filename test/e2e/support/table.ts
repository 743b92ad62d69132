import type { Page } from "@playwright/test";
import { button } from "./data";
import { expect } from "./fixtures";

/** Sets a preference before the app starts, unless the test has changed it since. */
export const preset = (page: Page, key: string, value: unknown) =>
  page
    .context()
    .addInitScript(
      ([name, json]) =>
        location.protocol === "about:" || (localStorage.getItem(name) ?? localStorage.setItem(name, json)),
      [`savage-datapad:setting:${key}`, JSON.stringify(value)],
    );

/** The app then asks for every die and card, so a test decides them as a player with real ones would. */
export async function playWithRealDice(page: Page) {
  await preset(page, "real-dice", true);
  await preset(page, "real-cards", true);
}

export const topPanel = (page: Page) => page.locator("dialog[open]").last();

/** A device's first fight, which asks who deals. */
export async function startFirstFight(page: Page) {
  await button(page, "Start a fight").click();
  await button(page, /^This phone/).click();
}

export async function enterFaces(page: Page, ...faces: number[]) {
  for (const face of faces)
    await page
      .locator("dialog[open] .picker")
      .getByRole("button", { name: `${face}`, exact: true })
      .click();
}

export const tab = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name, exact: true });

export const tokensHeld = (page: Page, colour: string) =>
  page.getByRole("group", { name: colour, exact: true }).getByRole("status");

export async function expectRoll(page: Page, total: string, outcome?: string) {
  await expect(topPanel(page).getByTestId("roll-total")).toHaveText(total);
  if (outcome) await expect(topPanel(page).getByTestId("roll-outcome")).toHaveText(outcome);
}

export async function closePanel(page: Page) {
  await expect(topPanel(page)).toBeVisible();
  const open = await page.locator("dialog[open]").count();
  await topPanel(page)
    .getByRole("button", { name: /^(Close|Fermer)$/ })
    .click();
  await expect(page.locator("dialog[open]")).toHaveCount(open - 1);
}

export const undo = (page: Page) =>
  button(page, /^Undo: /)
    .last()
    .click();

import type { Locator, Page } from "@playwright/test";
import { pick, spades } from "./company";
import { button } from "./data";
import { expect } from "./fixtures";
import { topPanel } from "./table";

/** From `#/vehicles`, or from the table, where `count` makes a flight. */
export async function addVehicle(page: Page, name: string, count = 1) {
  await button(page, "Add a vehicle").click();
  for (let more = 1; more < count; more++) await button(page, "How many: more").click();
  await button(page, new RegExp(`^Add: ${name}`)).click();
}

const SUIT_SIGNS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

/** Real cards of any suit. */
export async function enterCards(page: Page, ...cards: string[]) {
  for (const card of cards) {
    const suit = topPanel(page).getByRole("button", { name: SUIT_SIGNS[card.split(" of ")[1]] });
    if ((await suit.getAttribute("aria-pressed")) !== "true") await suit.click();
    await pick(page, card);
  }
}

/** Nine, from the rear. The pursuers start on the 2, and those who flee on the diamond. */
export const CHASE_CARDS = [...spades("King", "Ace", 2, 3), "4 of diamonds", ...spades(5, 6, 7, 8)];

export const track = (within: Page | Locator) => within.getByRole("list", { name: "Track, from the front" });

/** The row of the chase card that somebody stands on. */
export const stoodOn = (within: Page | Locator, name: string) =>
  track(within).getByRole("listitem").filter({ hasText: name }).locator(".playing-card");

export const prompt = (within: Page | Locator, text: string | RegExp) => within.locator(".prompt", { hasText: text });

/** The modifiers of the roll in view, each with the rule that it opens. */
export async function expectLines(page: Page, lines: Record<string, string>) {
  for (const [rule, value] of Object.entries(lines))
    await expect(topPanel(page).locator(`.lines a[href="#/rules/rule/${rule}"] b`).first()).toHaveText(value);
}

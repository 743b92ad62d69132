import { expect, type Page } from "@playwright/test";
import { button } from "./data";
import { topPanel } from "./table";

export const places = (page: Page) => page.getByRole("list", { name: "Order of play" }).locator("> li");

export const place = (page: Page, name: string) =>
  places(page).filter({ has: page.locator(".npc-head strong", { hasText: name }) });

export const unfold = (page: Page, name: string) => place(page, name).locator(".npc-head > .row").click();

export const dock = (page: Page) => page.locator(".gm-dock");

export const aim = (page: Page, name: string) =>
  button(page.getByRole("group", { name: "Target", exact: true }).last(), name).click();

export const apply = (page: Page) => button(topPanel(page), /^Apply to/).click();

/** Real dice and cards, or any other button of the top panel. */
export async function pick(page: Page, ...answers: (string | number | RegExp)[]) {
  for (const answer of answers) await button(topPanel(page), typeof answer === "number" ? `${answer}` : answer).click();
}

export const spades = (...ranks: (string | number)[]) => ranks.map((rank) => `${rank} of spades`);

/** Dax and Kira, who is the active character, against these NPCs of the library. */
export async function seatTwoHeroes(page: Page, ...foes: string[]) {
  await page.goto("./");
  await button(page, /^Dax/).click();
  await page.getByRole("link", { name: /^Dax/ }).click();
  await button(page, /^Ready/).click();
  await button(page, /^Kira Vost/).click();
  await expect(page.getByRole("heading", { name: "Kira Vost" })).toBeVisible();
  await page.goto("#/table");
  for (const name of [/^Add: Kira/, /^Add: Dax/]) await button(page, name).click();
  for (const name of foes) {
    await button(page, "Library").click();
    await button(page, new RegExp(`^Add: ${name}`)).click();
  }
  await expect(places(page)).toHaveCount(2 + foes.length);
}

import { expect } from "@playwright/test";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser } from "./browser";

export const find = (selector: string, text = "") =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})]
    .find((element) => element.textContent.includes(${JSON.stringify(text)}))`;

export const wound = (level: number) => `button[aria-label="Wound ${level}"]`;

/** Waits for things on a page, and taps them. */
export function handsOn(browser: Browser) {
  const until = (expression: string) =>
    expect.poll(() => browser.read(`Boolean(${expression})`), { message: expression, timeout: 45_000 }).toBe(true);
  const see = (selector: string, text?: string) => until(find(selector, text));
  const tap = async (selector: string, text?: string) => {
    await see(selector, text);
    // Clear of the header and the tab bar, which are fixed.
    await browser.read(`${find(selector, text)}.scrollIntoView({ block: "center" })`);
    // Any sooner, it could be the second half of a double tap.
    await pause(500);
    await browser.click(find(selector, text));
  };
  return { until, see, tap };
}

import type { Locator, Page } from "@playwright/test";
import { button } from "../e2e/support/data";
import { tab } from "../e2e/support/table";
import { openSheet, type Figures, type Installed } from "./phone";

/** From the sheet on screen to the first tap. */
const FINDING_A_SKILL_MS = 2000;
/** Longer than a double tap, and than the app takes to store the last one. */
const BETWEEN_TAPS_MS = 500;

const ROLL = "dialog[open] [role=status]";
const HITS = "main ul:has(mark)";

/** Wraps each timed press, such as in a trace. */
export type Around = (name: string, page: Page, press: () => Promise<number>) => Promise<number>;

/** The value of a promise in the page, which must come. */
export const resultOf = (page: Page, promise: string) =>
  page.evaluate<number>(`Promise.race([${promise}, new Promise((_, fail) => setTimeout(fail, 20000, "No result"))])`);

/** Times presses on a page, each from the finger or the key going down to the frame that `shows` its result. */
export function stopwatch(page: Page, around: Around = (_name, _page, press) => press()) {
  const times: Figures = {};
  const rest = () => page.waitForTimeout(BETWEEN_TAPS_MS);
  async function time(name: string, shows: string, press: () => Promise<unknown>) {
    await rest();
    times[name] = await around(name, page, async () => {
      await page.evaluate(`awaitResult(${JSON.stringify(shows)})`);
      await press();
      return resultOf(page, "answered");
    });
  }
  return {
    times,
    rest,
    key: (name: string, key: string, shows: string) => time(name, shows, () => page.keyboard.press(key)),
    async tap(name: string, target: Locator, shows: string) {
      // Found beforehand: looking for it would itself run on the page's thread.
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await time(name, shows, () => page.touchscreen.tap(x + width / 2, y + height / 2));
    },
  };
}

/** A fresh start, then a short evening that leaves the character as it was. Every tab is opened for the first time. */
export async function playEvening(app: Installed, around?: Around): Promise<Figures> {
  const { page, startMs } = await openSheet(app);
  await page.waitForTimeout(FINDING_A_SKILL_MS - BETWEEN_TAPS_MS);
  const { times, rest, tap, key } = stopwatch(page, around);
  const closePanel = () => page.goBack();
  const undo = () => rest().then(() => button(page, /^Undo: /).click());

  await tap("First roll", page.locator("button.skill").nth(1), ROLL);
  await closePanel();
  await tap("Next roll", page.locator("button.skill").nth(2), ROLL);
  await tap("Reroll", button(page, /^Reroll.*blue token/), ROLL);
  await closePanel();
  await undo();
  await tap("Wound", button(page, "Wound 1"), ".skill .modifier");
  await undo();
  await tap("Tab: Dice", tab(page, "Dice"), "form.notation");
  await tap("Tab: Tokens", tab(page, "Tokens"), "main [role=group] output");
  await tap("Tab: Force", tab(page, "Force"), "[data-testid=power]");
  await tap("Power", button(page, "Activate Protection"), "dialog[open] .playing-card");
  await closePanel();
  await undo();
  await tap("Tab: Rules", tab(page, "Rules"), "input[type=search]");
  await rest();
  await page.getByRole("searchbox").click();
  await key("Search: first key", "s", HITS);
  await rest();
  await key("Search: next key", "o", HITS);
  await rest();
  await tap("Tab: Sheet", tab(page, "Sheet"), "button.skill");
  await page.close();
  return { Start: startMs, ...times };
}

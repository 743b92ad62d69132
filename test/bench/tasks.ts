import type { Locator, Page } from "@playwright/test";
import { button } from "../e2e/support/data";
import { tab, undo } from "../e2e/support/table";
import { median, openSheet, type Installed } from "./phone";

const CATEGORIES = ["disabled-by-default-devtools.timeline", "devtools.timeline"];
const SETTLE_MS = 900;

/** The longest task of the page's main thread while `act` runs and its effects settle. */
async function longestTask(page: Page, act: () => Promise<unknown>, settleMs = SETTLE_MS) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  await page.waitForTimeout(settleMs);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  // The thread that handled the input is the page's own.
  const input = traceEvents.find(({ name, args }) => name === "EventDispatch" && /click|input/.test(args.data.type));
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === input.pid && tid === input.tid,
  );
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}

/** Finds the target beforehand: looking for it would itself run on the page's thread. */
async function tapOn(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(300);
  const { x, y, width, height } = await target.boundingBox();
  return () => page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Each run is a fresh start of the app, so "first" means the first time since then. */
export async function measureTasks(app: Installed, runs: number) {
  const samples: Record<string, number[]> = {};
  for (let run = 0; run < runs; run++) {
    const { page } = await openSheet(app);
    await page.waitForTimeout(2000);
    const measure = async (name: string, act: () => Promise<unknown>, shows: string, settleMs?: number) => {
      (samples[name] ??= []).push(await longestTask(page, act, settleMs));
      await page.locator(shows).first().waitFor();
    };
    const tap = async (name: string, target: Locator, shows: string) => measure(name, await tapOn(page, target), shows);
    const close = async () => {
      await page.goBack();
      await page.waitForTimeout(300);
    };
    const result = "dialog[open] [data-testid=roll-total]";

    await tap("First roll", page.locator("button.skill").nth(1), result);
    await tap("A modifier on the same dice", button(page, "Modifier +1"), result);
    await close();
    await tap("Next roll", page.locator("button.skill").nth(2), result);
    await tap("A reroll with a token", button(page, /^Reroll.*blue token/), result);
    await close();
    await undo(page);
    await tap("A Wound", button(page, "Wound 1"), ".track [aria-pressed=true]");
    await undo(page);

    await tab(page, "Dice").click();
    await tap("A roll on the Dice tab", button(page, "Roll"), result);
    await close();
    await tab(page, "Force").click();
    await tap("Activating a power", button(page, "Activate Protection"), "dialog[open] .playing-card");
    await close();
    await undo(page);

    await tap("Opening the Rules tab", tab(page, "Rules"), "input[type=search]");
    await page.getByRole("searchbox").click();
    await measure("First search", () => page.keyboard.type("diso", { delay: 150 }), "main a mark", 2500);
    await page.getByRole("searchbox").fill("");
    await measure(
      "A typed question",
      () => page.keyboard.type("how do i stop being shaken", { delay: 150 }),
      "main a mark",
    );
    await page.close();
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

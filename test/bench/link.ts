import type { Locator, Page } from "@playwright/test";
import { button } from "../e2e/support/data";
import { expect } from "../e2e/support/fixtures";
import { linkLine } from "../e2e/support/link";
import { undo } from "../e2e/support/table";
import type { LinkedTable } from "./link-table";
import { slowPage, type Figures, type Installed } from "./phone";
import { playEvening, resultOf, stopwatch } from "./taps";

const TURN = "[data-testid=turn]";
/** Until the page has connected, and loaded what it fetches after its start. */
const SETTLING_MS = 2000;
const PATIENCE = { timeout: 20_000 };

async function open(app: Installed, route: string, { isSlow = true } = {}) {
  const page = isSlow ? (await slowPage(app)).page : await app.context.newPage();
  await page.goto(`${app.url}#/${route}`);
  await linkLine(page).waitFor();
  return page;
}

interface Crossing {
  from: [Installed, route: string];
  to: [Installed, route: string];
  /** Leads up to the tap, and gives its button. */
  reach(from: Page): Promise<Locator>;
  /** What shows the result on the device that is tapped. */
  here: string;
  /** What shows it on the other, and the words that it then has. */
  there: [selector: string, text: RegExp];
}

/** Times one tap on both devices. It is made and undone once beforehand, as in any evening under way. */
async function cross({ from, to, reach, here, there: [selector, text] }: Crossing): Promise<Figures> {
  const [sender, receiver] = [await open(...from), await open(...to)];
  await sender.waitForTimeout(SETTLING_MS);
  const result = receiver.locator(selector, { hasText: text });
  let there: number;
  const { times, rest, tap } = stopwatch(sender, async (_name, _page, press) => {
    await receiver.evaluate(`awaitArrival(${JSON.stringify(selector)})`);
    const ms = await press();
    there = (await resultOf(receiver, "arrivedAt")) - (await resultOf(sender, "pressedAt"));
    // At once: had something else changed the markup first, the result might still be on its way.
    expect(await result.count(), `${selector} shows ${text}`).toBe(1);
    return ms;
  });
  for (let pass = 0; pass < 2; pass++) {
    await expect(result).toHaveCount(0, PATIENCE);
    await tap("here", await reach(sender), here);
    await rest();
    await undo(sender);
    await expect(result).toHaveCount(0, PATIENCE);
    await rest();
  }
  await Promise.all([sender.close(), receiver.close()]);
  return { here: times.here, there };
}

/** Deals, and stops one turn short of this hero's. Gives the selector of their row. */
async function dealUpTo(master: Installed, name: string) {
  const screen = await open(master, "table", { isSlow: false });
  const turn = screen.locator(TURN);
  await button(screen, "Deal round 1").first().click();
  await expect(turn).not.toBeEmpty();
  let before: string;
  do {
    before = await turn.textContent();
    await screen.locator(".gm-dock > .primary").click();
    await expect(turn).not.toHaveText(before);
  } while (!(await turn.textContent()).includes(name) || before === "The round is over.");
  await undo(screen);
  await expect(turn).toHaveText(before);
  const id = await screen.locator(".gm-order > li", { hasText: name }).getAttribute("id");
  await screen.close();
  return `[id="${id}"]`;
}

/** A sampler for each tap that crosses. Each opens only its two devices. */
export async function crossingTaps({ master, players: [first, second] }: LinkedTable) {
  const row = await dealUpTo(master, first.name);
  return {
    "Wound, to the game master": () =>
      cross({
        from: [first, "sheet"],
        to: [master, "table"],
        reach: async (page) =>
          button(page, "Skills")
            .click()
            .then(() => button(page, "Wound 1")),
        here: ".skill .modifier",
        there: [row, /1 Wound/],
      }),
    "End turn, to the next player": () =>
      cross({
        from: [master, "table"],
        to: [first, "sheet"],
        reach: async (page) => button(page, "End turn"),
        here: TURN,
        there: [".app-header .link-line", /Your turn/],
      }),
    "Gift, to another player": () =>
      cross({
        from: [second, "sheet"],
        to: [first, "sheet"],
        async reach(page) {
          await button(page, "Bag").click();
          await button(page, "Give…").click();
          await page.getByLabel("Amount").fill("10");
          return button(page, /^Give to/);
        },
        here: ".toast",
        there: ["main .notice", /10 credits/],
      }),
  };
}

/** `playEvening` for the table's only player. The game master's screen stays open, unthrottled, and must see the phone. */
export async function whileLinked({ master }: LinkedTable) {
  const screen = await open(master, "table", { isSlow: false });
  return (app: Installed) =>
    playEvening(app, async (_name, _page, press) => {
      const ms = await press();
      await expect(linkLine(screen)).toHaveText(/^1 of /);
      return ms;
    });
}

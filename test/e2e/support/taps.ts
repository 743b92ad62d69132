import type { BrowserContext, Locator, Page } from "@playwright/test";

/**
 * A test clicks faster than any finger, and the app would take two clicks at one spot for a double tap.
 * Rather than wait, each press is dated a second later than it came. `dblclick` and `doubleTap` keep their pace.
 */
export const tapDeliberately = (context: BrowserContext) =>
  context.addInitScript(`{
    let paused = 0;
    addEventListener("mousedown", (press) => {
      if (press.detail < 2 && !window.hurried) paused += 1000;
      Object.defineProperty(press, "timeStamp", { value: press.timeStamp + paused });
    }, true);
  }`);

/**
 * Two taps at one spot, dated 150 ms apart however busy the machine is, and both with a click count of 1, as iOS
 * reports them. `between` runs once the first has been drawn.
 */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>) {
  await tapInRhythm(target, { taps: 2, apart: 150, between });
}

export const doubleTapAt = (page: Page, spot: { x: number; y: number }, between?: () => Promise<unknown>) =>
  tapsAt(page, spot, { taps: 2, apart: 150, between });

/**
 * Counts the taps of a double tap that get past the guard.
 * With `held` they go no further, so that a tour can go on from where it is.
 */
export async function tapsThrough(target: Locator, held = false) {
  const counter = await target.page().evaluateHandle((held) => {
    const counter = { taps: 0, listening: new AbortController() };
    const count = (click) => {
      if (click.isTrusted) counter.taps++;
      if (!held) return;
      click.preventDefault();
      click.stopPropagation();
    };
    document.addEventListener("click", count, { capture: true, signal: counter.listening.signal });
    return counter;
  }, held);
  await doubleTap(target);
  return counter.evaluate(({ taps, listening }) => (listening.abort(), taps));
}

interface Rhythm {
  taps: number;
  /** In milliseconds. */
  apart: number;
  /** The click count rises with each tap, as outside iOS. */
  counted?: boolean;
  between?: () => Promise<unknown>;
}

export async function tapInRhythm(target: Locator, rhythm: Rhythm) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await tapsAt(target.page(), { x: x + width / 2, y: y + height / 2 }, rhythm);
}

async function tapsAt(page: Page, spot: { x: number; y: number }, { taps, apart, counted, between }: Rhythm) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const tap = async (index: number) => {
    const press = { ...spot, button: "left", clickCount: counted ? index + 1 : 1 } as const;
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await session.send("Input.dispatchMouseEvent", { ...press, type, timestamp: (start + index * apart) / 1000 });
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
  };
  await tap(0);
  await between?.();
  await page.evaluate("window.hurried = true");
  for (let index = 1; index < taps; index++) await tap(index);
  await page.evaluate("window.hurried = false");
  await session.detach();
}

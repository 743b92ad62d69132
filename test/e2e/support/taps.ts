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
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await doubleTapAt(target.page(), { x: x + width / 2, y: y + height / 2 }, between);
}

export async function doubleTapAt(page: Page, spot: { x: number; y: number }, between?: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const tap = async (after: number) => {
    const press = { ...spot, button: "left", clickCount: 1 } as const;
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await session.send("Input.dispatchMouseEvent", { ...press, type, timestamp: (start + after) / 1000 });
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
  };
  await tap(0);
  await between?.();
  await page.evaluate("window.hurried = true");
  await tap(150);
  await page.evaluate("window.hurried = false");
  await session.detach();
}

import { button, pickKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { playWithRealDice, topPanel } from "./support/table";

test.use({ isMobile: false, hasTouch: false, viewport: { width: 390, height: 640 }, reducedMotion: "reduce" });

const focused = (page) => page.locator(":focus");

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await control.evaluate((element) => element.matches(":focus"))) return;
  }
  throw new Error(`Tab never reaches ${control}`);
}

/** Tabs once round the page or the panel, and notes each stop. */
async function tabStops(page) {
  const stops = [];
  for (;;) {
    await page.keyboard.press("Tab");
    const stop = await page.evaluate(() => {
      const element = document.activeElement;
      if (element === document.body || "tabbed" in element) return undefined;
      Object.assign(element, { tabbed: true });
      const { left, top, width, height } = element.getClientRects()[0];
      return {
        name: element.ariaLabel ?? element.textContent,
        region: element.closest("dialog, header, main, nav").localName,
        outlined: getComputedStyle(element).outlineStyle !== "none",
        inView: element.contains(document.elementFromPoint(left + width / 2, top + height / 2)),
      };
    });
    if (!stop) return stops;
    stops.push(stop);
  }
}

const regions = (stops) => stops.map(({ region }) => region).filter((region, index, all) => region !== all[index - 1]);
const unseen = (stops) => stops.filter(({ outlined, inView }) => !outlined || !inView);

test("Tab goes from the header through the screen to the tabs, and the focus is always seen", async ({ page }) => {
  await pickKira(page);
  for (const route of ["sheet", "dice", "tokens", "force", "table", "tools/senses", "tools/hide", "settings"]) {
    await page.goto(`#/${route}`);
    await page.reload();
    await page.locator("main button").first().waitFor();
    const stops = await tabStops(page);
    expect.soft(regions(stops), route).toEqual(["header", "main", "nav"]);
    expect.soft(unseen(stops), route).toEqual([]);
  }
});

test("a panel holds the focus, Escape closes it, and the focus returns", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 480 });
  await page.goto("./");
  await tabTo(page, button(page, "Menu"));
  await page.keyboard.press("Enter");
  await expect(topPanel(page).getByRole("heading", { name: "Menu" })).toBeFocused();
  const stops = await tabStops(page);
  expect(regions(stops)).toEqual(["dialog"]);
  expect(unseen(stops)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(topPanel(page)).toBeHidden();
  await expect(button(page, "Menu")).toBeFocused();
});

test("a roll is read out as it opens and when it changes, and the focus returns to its skill", async ({ page }) => {
  await playWithRealDice(page);
  await pickKira(page);
  await tabTo(page, button(page, /^Notice/));
  await page.keyboard.press("Enter");
  for (const face of ["3", "2"]) {
    await tabTo(page, button(topPanel(page), face));
    await page.keyboard.press("Space");
  }
  await expect(focused(page)).toHaveAccessibleName(/^Notice/);
  await expect(focused(page)).toHaveAccessibleDescription(/3.*Failure/);

  const result = await topPanel(page).getByRole("status").first().elementHandle();
  await tabTo(page, button(page, "Modifier +1"));
  await page.keyboard.press("Enter");
  // The same live region must change in place to be heard.
  await expect.poll(() => result.textContent()).toMatch(/4.*Success/);
  await page.keyboard.press("Escape");
  await expect(button(page, /^Notice/)).toBeFocused();
});

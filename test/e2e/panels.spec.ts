import type { Locator, Page } from "@playwright/test";
import { button, pickAndStoreKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { openPanels } from "./support/states";
import { playWithRealDice, topPanel } from "./support/table";

test.use({ viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });
test.beforeEach(({ page }) => pickAndStoreKira(page));

const drawn = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))");

const isInert = (control: Locator) => control.evaluate((element) => !!element.closest("[inert]"));

test("neither a roll nor a notice that comes and goes restyles the rest of a long page", async ({ page, browser }) => {
  const ADDED = 3000;
  const main = page.locator("main");
  // Where a screen stands: the toasts, which move into an open panel, come last.
  await main.evaluate((main, count) => {
    const row = '<p>More</p><ul><li><svg class="emblem"><circle /></svg></li></ul>';
    main.insertAdjacentHTML("afterbegin", `<div>${row.repeat(count)}</div>`);
  }, ADDED);
  await drawn(page);

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await button(page, /^Notice/).tap();
  await page.getByTestId("roll-total").waitFor();
  await drawn(page);
  await button(page, "Close").tap();
  await expect(openPanels(page)).toHaveCount(0);
  await main.evaluate((main) => main.prepend(document.createElement("div")));
  await drawn(page);
  await main.evaluate((main) => main.firstChild.remove());
  await drawn(page);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));

  const restyled = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .reduce((sum, { args }) => sum + (args.elementCount ?? 0), 0);
  expect(restyled).toBeGreaterThan(0);
  expect(restyled).toBeLessThan(ADDED);
});

test("a tap outside closes the panel and reaches nothing, and the page does not scroll", async ({ page }) => {
  const menu = await button(page, "Menu").boundingBox();
  await button(page, /^Notice/).tap();
  await expect(topPanel(page)).toHaveAttribute("aria-modal", "true");
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.move(195, 10);
  await page.mouse.wheel(0, 300);
  await page.keyboard.press("PageDown");
  await drawn(page);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await page.touchscreen.tap(menu.x + menu.width / 2, menu.y + 5);
  await expect(openPanels(page)).toHaveCount(0);
  expect(await isInert(page.locator("main"))).toBe(false);
});

for (const key of ["Tab", "Shift+Tab"]) {
  test(`${key} never leaves a panel that a finger opened for the page`, async ({ page }) => {
    await button(page, "Conditions").tap();
    await expect(topPanel(page).getByRole("heading").first()).toBeFocused();
    const stops = await topPanel(page).locator("a, button, input, select, summary").count();
    for (let presses = 0; presses < stops + 3; presses++) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => !!document.activeElement.closest("#app"))).toBe(false);
    }
  });
}

test("a focus that strays to the page is brought back", async ({ page }) => {
  await button(page, /^Notice/).tap();
  await page.getByTestId("roll-total").waitFor();
  await page.locator(".tab-bar a").first().focus();
  await expect(topPanel(page).getByRole("heading").first()).toBeFocused();
  expect(await isInert(page.locator("main"))).toBe(true);
});

test("a screen reader's press, which has no click count, puts the page out of reach", async ({ page }) => {
  await button(page, /^Notice/).dispatchEvent("mousedown", { detail: 0 });
  await button(page, /^Notice/).dispatchEvent("click");
  await expect.poll(() => isInert(page.locator("main"))).toBe(true);
  expect(await isInert(topPanel(page))).toBe(false);
});

test("stacked panels keep their order after a reload, and close from the top", async ({ page }) => {
  await playWithRealDice(page);
  await page.reload();
  await button(page, /^Notice/).tap();
  for (const name of ["3", "2", /Reroll/]) await button(topPanel(page), name).first().tap();
  await expect(openPanels(page)).toHaveCount(2);
  const titles = await page.locator(".panel-head h2").allTextContents();
  await page.reload();
  await expect(page.locator(".panel-head h2")).toHaveText(titles);
  await expect(topPanel(page).locator(":focus")).toHaveCount(1);
  await expect.poll(() => isInert(openPanels(page).first())).toBe(true);
  await page.keyboard.press("Escape");
  await expect(page.locator(".panel-head h2")).toHaveText(titles.slice(0, 1));
  await expect(topPanel(page).locator(":focus")).toHaveCount(1);
});

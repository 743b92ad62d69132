import type { Page } from "@playwright/test";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { button } from "./support/data";
import { expect, test, whenInstalled } from "./support/fixtures";
import { startFirstFight } from "./support/table";
import { layoutFaults } from "./support/layout";

test.use({ serviceWorkers: "allow" });
// In one worker, so that the second build is made once.
test.describe.configure({ mode: "default" });

const NEXT_VERSION = "99.0.0";
let nextBuild: string;

test.beforeAll(async () => {
  nextBuild = mkdtempSync(join(tmpdir(), "datapad-next-"));
  process.env.APP_VERSION = NEXT_VERSION;
  await build({ logLevel: "error", build: { outDir: nextBuild, emptyOutDir: true } });
});

test.afterAll(() => rmSync(nextBuild, { recursive: true }));

const updateButton = (page: Page) => page.getByRole("button", { name: "Update", exact: true });
const nextVersion = (page: Page) => page.getByText(`Savage Datapad ${NEXT_VERSION}`);
const expectPrompt = (page: Page) => expect(updateButton(page)).toBeVisible({ timeout: 45_000 });
const expectUpdated = (page: Page) => expect(nextVersion(page)).toBeVisible({ timeout: 45_000 });

/** A headless page is always visible, so only the event can be played. */
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function open(page: Page) {
  await page.goto("#/settings");
  await whenInstalled(page);
  await expect(page.locator(".notice").getByText("Ready to work offline.")).toBeVisible();
}

async function pickKira(page: Page) {
  await page.goto("#/sheet");
  await page.getByRole("button", { name: "Kira Vost" }).click();
}

test("an update during the very first visit has a button that works", async ({ page, server }) => {
  await open(page);
  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
  await expect(nextVersion(page)).toBeHidden();
  await updateButton(page).click();
  await expectUpdated(page);
  await expect(updateButton(page)).toBeHidden();
});

test("the page asks for no file during the handover, which would wake the old worker", async ({ page, server }) => {
  await open(page);
  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
  await page.evaluate(async () => {
    const waiting = (await navigator.serviceWorker.ready).waiting as ServiceWorker;
    const post = waiting.postMessage.bind(waiting);
    waiting.postMessage = (message, ports) => {
      console.debug(message.type);
      post(message, ports as Transferable[]);
    };
  });
  const events: string[] = [];
  page.on("console", (message) => message.type() === "debug" && events.push(message.text()));
  page.on("request", (request) => events.push(request.isNavigationRequest() ? "reload" : request.url()));

  await updateButton(page).click();
  await expect.poll(() => events).toContain("reload");
  expect(events.slice(events.indexOf("SKIP_WAITING"), events.indexOf("reload"))).toEqual(["SKIP_WAITING"]);
  await expectUpdated(page);
});

test("an update deployed in the background is offered on return, and Later lasts a day", async ({ page, server }) => {
  await open(page);
  await page.reload();
  await open(page);
  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
  await page.getByRole("button", { name: "Later" }).click();
  await expect(updateButton(page)).toBeHidden();
  await comeBack(page);
  await page.reload();
  await expect(button(page, "Install the new version")).toBeVisible();
  await expect(updateButton(page)).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 25 * 60 * 60 * 1000);
  await page.reload();
  await expectPrompt(page);
  await page.getByRole("button", { name: "Later" }).click();
  await button(page, "Install the new version").click();
  await expectUpdated(page);
});

test("the offer waits for the end of a fight and for unsaved play, and covers nothing", async ({ page, server }) => {
  await open(page);
  await pickKira(page);
  await button(page, "Combat").click();
  await startFirstFight(page);
  await expect(button(page, "Next round").first()).toBeVisible();
  server.deploy(nextBuild);
  await comeBack(page);
  await page.goto("#/settings");
  await expect(button(page, "Install the new version")).toBeVisible({ timeout: 45_000 });
  await page.goto("#/sheet");
  await expect(button(page, "Next round").first()).toBeVisible();
  await expect(updateButton(page)).toBeHidden();

  await button(page, /^Undo: /)
    .first()
    .click();
  await expectPrompt(page);
  expect(await layoutFaults(page)).toEqual([]);

  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Wound 1").click();
  await expect(page.getByText("Not saved").first()).toBeVisible();
  await expect(updateButton(page)).toBeHidden();
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await expectPrompt(page);
});

test.describe("a tab that cannot fetch a screen", () => {
  test.use({ serviceWorkers: "block" });

  test("reloads if the app has been updated, and only then", async ({ page, server, faults }) => {
    await page.goto("#/sheet");
    await expect(button(page, /^Kira Vost/)).toBeVisible();
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/tools-*.js", (route) => route.abort());
    await Promise.all([page.waitForResponse(server.url), page.goto("#/tools/hide")]);
    await expect(button(page, "Reload the app")).toBeVisible();

    server.deploy(nextBuild);
    await Promise.all([page.waitForEvent("load"), page.goto("#/table")]);
    await page.goto("#/settings");
    await expectUpdated(page);
    expect(loads).toBe(1);
    // The loader reports each file that is gone, and the screen hears only of the first.
    expect(faults.splice(0).filter((fault) => !fault.includes("(SystemJS "))).toEqual([]);
  });
});

test("an update whose download failed is offered once it succeeds", async ({ page, server }, { outputDir }) => {
  await open(page);
  cpSync(nextBuild, outputDir, { recursive: true, filter: (path) => !path.endsWith("index.html") });
  server.deploy(outputDir);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await expect(updateButton(page)).toBeHidden();

  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
});

test("another tab follows an update, but only once its roll is over", async ({ page, context, server }) => {
  await open(page);
  const busy = await context.newPage();
  await open(busy);
  await pickKira(busy);
  await busy.getByRole("button", { name: "Notice" }).first().click();
  await expect(busy.getByTestId("roll-total")).toBeVisible();

  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
  await updateButton(page).click();
  await expectUpdated(page);
  await open(page);
  await expect(busy.getByTestId("roll-total")).toBeVisible();

  await Promise.all([busy.waitForEvent("load"), busy.keyboard.press("Escape")]);
  await busy.goto("#/settings");
  await expectUpdated(busy);
});

test("an update keeps what is stored, and then works offline", async ({ page, server }) => {
  await open(page);
  await page.getByText("Light", { exact: true }).click();
  await pickKira(page);
  const wound = page.getByRole("button", { name: "Wound 1" });
  await wound.click();
  await open(page);

  server.deploy(nextBuild);
  await comeBack(page);
  await expectPrompt(page);
  await server.stop();
  await updateButton(page).click();
  await expectUpdated(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.goto("#/sheet");
  await expect(page.getByText("Kira Vost").first()).toBeVisible();
  await expect(wound).toHaveAttribute("aria-pressed", "true");
});

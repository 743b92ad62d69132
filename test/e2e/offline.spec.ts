import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { button, storedStates } from "./support/data";
import { expect, test, whenInstalled } from "./support/fixtures";
import { DIST } from "./support/server";

test.use({ serviceWorkers: "allow" });

const READY = "Ready to work offline.";

const { shortcuts, screenshots } = JSON.parse(
  readFileSync(new URL("../../manifest.webmanifest", import.meta.url), "utf8"),
);

test("every built file is precached, but for the manifest's screenshots", async ({ page, server }) => {
  const built = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "sw.js")
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  expect(built).toContain("index.html");

  await page.goto("./");
  await whenInstalled(page);
  await server.stop();
  const missing = await page.evaluate(async (files) => {
    const answers = await Promise.allSettled(files.map((file) => fetch(file, { cache: "no-store" })));
    return files.filter((_, index) => answers[index].status === "rejected");
  }, built);
  expect(missing.sort()).toEqual(screenshots.map(({ src }) => src).sort());
});

test("with the server stopped, each shortcut opens the screen of its name, in either language", async ({
  page,
  server,
}) => {
  await page.goto("./");
  await whenInstalled(page);
  await server.stop();
  for (const language of ["en", "fr"]) {
    await page.evaluate((chosen) => localStorage.setItem("savage-datapad:setting:language", `"${chosen}"`), language);
    for (const { url, name, name_localized } of shortcuts) {
      await page.goto("about:blank");
      await page.goto(url);
      await expect(page).toHaveTitle(`${name_localized[language] ?? name} · Savage Datapad`);
      await expect(page.getByRole("main").getByRole("button").first()).toBeVisible();
      await expect(page.getByRole("alert")).toBeHidden();
    }
  }
});

test("with the server stopped, the app opens at any of its addresses", async ({ page, server }) => {
  await page.goto("./");
  await whenInstalled(page);
  await server.stop();
  for (const address of ["./", "index.html", "./?from=chat.example"]) {
    await page.goto("about:blank");
    await page.goto(`${address}#/settings`);
    await expect(page.getByRole("main").getByText(READY).first()).toBeVisible();
  }
});

test("with the server stopped, each tool opens for the first time and keeps a change", async ({ page, server }) => {
  await page.goto("./");
  await whenInstalled(page);
  await server.stop();
  for (const [address, control] of [
    ["#/table", "Players: more"],
    ["#/tools/senses", "Blindsense"],
    ["#/tools/turns?tab=difficulty", "Fog +10"],
    ["#/tools/hide", "Sniping"],
    ["#/tools/shocks?tab=magic", "Cast: Camouflage"],
  ]) {
    await page.goto("about:blank");
    await page.goto(address);
    const stored = (await storedStates(page)).length;
    await button(page, control).click();
    if (control.startsWith("Cast")) {
      await page.getByLabel("PM spent").fill("3");
      await button(page, "Add to active spells").click();
    }
    await expect.poll(() => storedStates(page), { message: address }).toHaveLength(stored + 1);
    await page.reload();
    await expect(button(page, /^Undo: /), address).toBeEnabled();
  }
});

test("a neighbour's cache is left alone, and an emptied cache is noticed and filled again", async ({
  page,
  server,
}) => {
  const notice = page.locator("section .notice");
  // The name under which Workbox keeps the files of an app in a folder below this one.
  const neighbour = `workbox-precache-v2-${server.url}neighbour/`;
  await page.goto("icons/icon.svg");
  await page.evaluate((name) => caches.open(name).then(() => {}), neighbour);
  await page.goto("./#/settings");
  await whenInstalled(page);
  await expect(notice.getByText(READY)).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toContain(neighbour);

  await server.stop();
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(notice.getByText("it will not open offline")).toBeVisible();

  await server.restart();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(notice.getByText(READY)).toBeVisible({ timeout: 45_000 });
  await server.stop();
  await page.goto("about:blank");
  await page.goto("./#/rules/rule/soak");
  await expect(page.getByRole("article")).toContainText("Soak");
});

test("a missing file is a 404, not the app", async ({ page }) => {
  await page.goto("./");
  await whenInstalled(page);
  for (const address of ["missing.pdf", "another-site/"]) {
    const [response] = await Promise.all([page.waitForResponse(`**/${address}`), page.goto(address).catch(() => {})]);
    expect(response.status(), address).toBe(404);
  }
});

test("the app says once that it is ready offline", async ({ page }) => {
  const notice = page.getByRole("status").getByText(READY);
  await page.goto("#/settings");
  await expect(notice).toBeVisible({ timeout: 45_000 });
  await page.reload();
  await expect(page.locator(".notice").getByText(READY)).toBeVisible();
  expect(await notice.count()).toBe(0);
});

test("there is one manifest, and Chromium finds the app installable", async ({ page, context }) => {
  await page.goto("./");
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser context counts as a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const icons: { src: string; sizes: string; purpose?: string }[] = JSON.parse(String(data)).icons;
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = String(await page.locator("link[rel=apple-touch-icon]").getAttribute("href"));
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const measured = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
});

test("the content security policy stops an inline script", async ({ page, faults }) => {
  await page.goto("./");
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  await expect.poll(() => faults).toEqual(["CSP violation: script-src-elem inline"]);
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  faults.length = 0;
});

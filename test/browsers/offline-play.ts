// `npm run test:browsers`: one evening of play, in the two engines that the Chromium tests do not reach.
import { expect } from "@playwright/test";
import { test } from "node:test";
import { startServer, type StaticServer } from "../e2e/support/server";
import type { Browser } from "./browser";
import { launchFirefox } from "./firefox";
import { find, handsOn, wound } from "./hands";
import { launchWebKit } from "./webkit";

async function play(browser: Browser, server: StaticServer) {
  const { until, see, tap } = handsOn(browser);
  const roll = async () => {
    await tap("main button", "Notice");
    await until(`/\\d/.test(${find("dialog[open] [data-testid=roll-total]")}?.textContent)`);
    await browser.read("history.back()");
    await until(`!${find("dialog[open]")}`);
  };
  const reload = async () => {
    await browser.read("window.beforeReload = true");
    await browser.reload();
    await until("!window.beforeReload");
  };

  await browser.open(`${server.url}#/sheet`);
  await see("[role=status]", "Ready to work offline");
  await until(`navigator.serviceWorker.controller?.state === "activated"`);
  expect(await browser.read(`!${find("button", "Update")}`), "a first install is not an update").toBe(true);
  await tap("button", "Kira Vost");
  await roll();
  await tap(`${wound(1)}[aria-pressed=false]`);
  await see(`${wound(1)}[aria-pressed=true]`);

  await server.stop();
  await reload();
  await see("#app", "Kira Vost");
  await see(`${wound(1)}[aria-pressed=true]`);
  await roll();
  await tap(`${wound(2)}[aria-pressed=false]`);
  await see(`${wound(2)}[aria-pressed=true]`);
  await reload();
  await see(`${wound(2)}[aria-pressed=true]`);

  // A screen that was never opened online can come only from the precache.
  await browser.read(`location.hash = "/settings"`);
  await see("main .notice", "Ready to work offline");
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} installs the app, plays, and reloads with the server stopped`, async (context) => {
    const browser = await launch();
    context.after(() => browser.close());
    const server = await startServer();
    context.after(() => server.stop());
    await play(browser, server);
  });
}

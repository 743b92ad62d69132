import puppeteer, { type ElementHandle } from "puppeteer-core";
import { ensureFirefox } from "../../scripts/lib/browsers.js";
import { PHONE, type Browser } from "./browser";

export async function launchFirefox(): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: ensureFirefox(),
    defaultViewport: PHONE,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
    timeout: 90_000,
  });
  const page = await firefox.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    read: (expression) => page.evaluate(expression),
    click: async (expression) => ((await page.evaluateHandle(expression)) as ElementHandle).click(),
    close: () => firefox.close(),
  };
}

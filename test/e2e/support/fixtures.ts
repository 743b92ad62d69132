import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { useTestFonts } from "./fonts";
import { startServer, type StaticServer } from "./server";
import { tapDeliberately } from "./taps";

export { expect };

/** A random tap may choose a public relay, which no test may contact. A phone out of range ends up there too. */
const ON_LOOPBACK = `window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    const isNear = ["127.0.0.1", location.hostname].includes(new URL(url).hostname) && !localStorage.outOfRange;
    super(isNear ? url : location.origin.replace("http", "ws") + "/nowhere", protocols);
    window.lastSocket = this;
  }
}`;

/** Records what must never happen in any page of the context, paces its taps and sets its fonts. */
export async function watchForFaults(context: BrowserContext, appUrl: string, faults: string[]) {
  const { origin } = new URL(appUrl);
  await tapDeliberately(context);
  await useTestFonts(context);
  await context.addInitScript(ON_LOOPBACK);
  context.on("weberror", (event) => faults.push(`Page error: ${event.error().stack || event.error().message}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`Request to another origin: ${url}`);
  });
  await context.exposeFunction("reportViolation", (what: string) => faults.push(`CSP violation: ${what}`));
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportViolation(event.violatedDirective + " " + event.blockedURI))`);
}

export const test = base.extend<{ server: StaticServer; faults: string[]; otherPhone: Page }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  /** A test that provokes a fault checks this list, then empties it. */
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      await watchForFaults(context, String(baseURL), faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  otherPhone: async ({ browser, server, faults }, use) => {
    const context = await browser.newContext({ baseURL: server.url });
    await watchForFaults(context, server.url, faults);
    await use(await context.newPage());
    await context.close();
  },
});

/** Waits until the app is cached and would load with no server. Needs `test.use({ serviceWorkers: "allow" })`. */
export async function whenInstalled(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 45_000 }).toBe("activated");
}

import type { Browser, BrowserContext, Page } from "@playwright/test";
import { button } from "./data";
import { expect, test as base, watchForFaults } from "./fixtures";
import { startMosquitto } from "./mosquitto";
import type { StaticServer } from "./server";
import { closePanel, playWithRealDice, topPanel } from "./table";

export interface TestRelay {
  /** What the game master types, where it is not the app's own. */
  address?: string;
  stop(): Promise<void>;
  /** With nothing retained. */
  start(): Promise<void>;
}

/** The embedded one, unless `RELAY=mosquitto`. */
async function startRelay(server: StaticServer): Promise<TestRelay> {
  if (process.env.RELAY === "mosquitto") {
    const { url, stop, start } = await startMosquitto();
    return { address: url, stop, start };
  }
  await server.startRelay();
  return { stop: server.stopRelay, start: server.startRelay };
}

const COUNTING_BUZZES = "navigator.vibrate = () => !!(window.buzzes = (window.buzzes ?? 0) + 1)";

/** A browser's offline switch spares a socket that is open, so a phone is put out of range by hand. */
export const cutOff = (page: Page) => page.evaluate("localStorage.outOfRange = 1; lastSocket.close()");

export const backInRange = (page: Page) =>
  page.evaluate(`localStorage.removeItem("outOfRange"); dispatchEvent(new Event("online"))`);

export async function phoneOn(browser: Browser, url: string, faults: string[]) {
  const context = await browser.newContext({ baseURL: url, reducedMotion: "reduce" });
  await watchForFaults(context, url, faults);
  await context.addInitScript(COUNTING_BUZZES);
  const page = await context.newPage();
  await playWithRealDice(page);
  return page;
}

export const test = base.extend<{ relay: TestRelay; newPhone: () => Promise<Page> }>({
  relay: async ({ server }, use) => {
    const relay = await startRelay(server);
    await use(relay);
    await relay.stop();
  },
  newPhone: async ({ browser, server, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const page = await phoneOn(browser, server.url, faults);
      contexts.push(page.context());
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const linkLine = (page: Page) => page.locator(".app-header .link-line");

export const shownLink = (master: Page) =>
  topPanel(master).getByRole("textbox", { name: "Link", exact: true }).inputValue();

/** Gives the link that the code holds. */
export async function linkPhones(master: Page, { address }: Pick<TestRelay, "address"> = {}) {
  await master.goto("./");
  await master.getByRole("link", { name: /^I am the game master/ }).click();
  await button(master, "Link the phones").click();
  if (address) {
    await master.getByLabel("Or the address of your own relay").fill(address);
    await button(master, "Try it and link").click();
  }
  const link = await shownLink(master);
  await closePanel(master);
  return link;
}

/** From a phone that has never seen the app, with a ready-made character. */
export async function joinAs(phone: Page, link: string, name: string) {
  await phone.goto(link);
  await button(phone, new RegExp(`^${name}`)).click();
  await button(phone, "Join").click();
  await expect(linkLine(phone)).toHaveText("At the table");
}

export async function addFoes(master: Page, ...names: string[]) {
  for (const name of names) {
    await button(master, "Library").click();
    await button(master, new RegExp(`^Add: ${name}`)).click();
  }
}

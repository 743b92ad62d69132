import { chromium, type BrowserContext, type Page } from "@playwright/test";
import { join } from "node:path";
import { ensureChromium, findHeadlessShell } from "../../scripts/lib/browsers.js";
import { whenInstalled } from "../e2e/support/fixtures";
import { startServer } from "../e2e/support/server";

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, locale: "en" };
export const SLOWDOWN = 4;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const phones: BrowserContext[] = [];

/** A browser with a profile on disk, as a phone has: a private window would keep its database in memory. */
export async function newPhone(options = {}) {
  // The whole browser draws its own address bar and tabs on the same cores, which only adds noise.
  const executablePath = findHeadlessShell() ?? (await ensureChromium());
  phones.push(await chromium.launchPersistentContext("", { ...PHONE, ...options, executablePath }));
  return phones.at(-1);
}

export const closePhones = () => Promise.all(phones.splice(0).map((phone) => phone.close()));

export interface Installed {
  context: BrowserContext;
  url: string;
}

type Prepare = (page: Page) => Promise<unknown>;

/** Installs the app on a new phone, and lets `prepare` use it once. */
export async function installFrom(url: string, prepare?: Prepare): Promise<Installed> {
  const context = await newPhone({ baseURL: url });
  await context.addInitScript({ path: join(import.meta.dirname, "in-page.js") });
  const page = await context.newPage();
  await page.goto(url);
  await whenInstalled(page);
  await prepare?.(page);
  await page.close();
  return { context, url };
}

/** Installs a build, then stops its server for good. */
export async function install(folder: string, prepare?: Prepare): Promise<Installed> {
  const server = await startServer();
  server.deploy(folder);
  const app = await installFrom(server.url, prepare);
  await server.stop();
  return app;
}

export async function slowPage({ context }: Installed) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, session };
}

export async function openSheet(app: Installed) {
  const { page, session } = await slowPage(app);
  await page.goto(app.url, { waitUntil: "commit" });
  return { page, session, startMs: (await page.evaluate("window.usable")) as number };
}

export type Figures = Record<string, number>;

export const medians = (samples: Figures[]): Figures =>
  Object.fromEntries(Object.keys(samples[0]).map((name) => [name, median(samples.map((sample) => sample[name]))]));

/** Takes the samples in turn, each round from another, so that a slow spell of the machine weighs on all alike. */
export async function inTurn<Name extends string>(runs: number, samplers: Record<Name, () => Promise<Figures>>) {
  const names = Object.keys(samplers) as Name[];
  const samples = new Map(names.map((name) => [name, [] as Figures[]]));
  for (let run = 0; run < runs; run++)
    for (const place of names.keys()) {
      const name = names[(run + place) % names.length];
      samples.get(name).push(await samplers[name]());
    }
  return Object.fromEntries(names.map((name) => [name, medians(samples.get(name))])) as Record<Name, Figures>;
}

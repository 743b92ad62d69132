import type { CDPSession, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { linkLine } from "../e2e/support/link";
import type { Installed } from "./phone";
import { heapOf } from "./scale";

/** People leave a move the time to arrive. Moves made faster would share frames, and flatter the traffic. */
const SILENCE_MS = 40;
const PATIENCE_MS = 10_000;

const IN_PAGE = readFileSync(join(import.meta.dirname, "link-in-page.js"), "utf8");

let lastFrameAt = 0;

async function silence() {
  while (performance.now() - lastFrameAt < SILENCE_MS) await sleep(SILENCE_MS / 4);
}

/** With its WebSocket header. */
function bytesOf(payload: string | Buffer, { isMasked }: { isMasked: boolean }) {
  const length = Buffer.byteLength(payload);
  return length + (length < 126 ? 2 : length < 65_536 ? 4 : 10) + (isMasked ? 4 : 0);
}

interface Choice {
  among?: string;
  /** From 0 to under 1, among the controls that fit. */
  place?: number;
  closesPanels?: boolean;
}

/** An unthrottled phone, tapped from inside its page, whose traffic and heap are watched. */
export class Device {
  sent = 0;
  received = 0;
  readonly heap: number[] = [];
  page: Page;
  private session: CDPSession;

  constructor(readonly name: string) {}

  async open({ context, url }: Installed, route: string, seed: number) {
    this.page = await context.newPage();
    this.session = await context.newCDPSession(this.page);
    this.page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        this.sent += bytesOf(payload, { isMasked: true });
        lastFrameAt = performance.now();
      });
      socket.on("framereceived", ({ payload }) => {
        this.received += bytesOf(payload, { isMasked: false });
        lastFrameAt = performance.now();
      });
    });
    await this.page.addInitScript(`{ ${IN_PAGE}; seedDice(${seed}); }`);
    await this.page.goto(`${url}#/${route}`);
    await linkLine(this.page).waitFor();
    return this;
  }

  async tap(name: RegExp, choice?: Choice) {
    if (!(await this.tapIfThere(name, choice, PATIENCE_MS))) await this.lacks(name);
  }

  /** Behind whatever panels earlier moves have opened. */
  tapOnScreen = (name: RegExp, choice?: Choice) => this.tap(name, { ...choice, closesPanels: true });

  async waitFor(selector: string) {
    if (!(await this.page.evaluate(`whenThere(${JSON.stringify(selector)}, ${PATIENCE_MS})`)))
      await this.lacks(selector);
  }

  async tapIfThere(name: RegExp, { among = "button", place = 0, closesPanels }: Choice = {}, patience = 0) {
    const wish = JSON.stringify({ name: name.source, among, place, closesPanels, patience });
    const isThere = await this.page.evaluate<boolean>(`press(${wish})`);
    await silence();
    return isThere;
  }

  closePanels = () => this.page.evaluate("closePanels()");

  /** Of the first match, if any. */
  text = (selector: string) =>
    this.page.evaluate<string>(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ""`);

  moves = () => this.page.evaluate<{ tapped: Record<string, number>; followed: number }>("moves");

  async noteHeap() {
    this.heap.push(await heapOf(this.session));
  }

  private async lacks(what: string | RegExp) {
    throw new Error(`${this.name} shows no ${what}:\n${await this.page.locator("body").ariaSnapshot()}`);
  }
}

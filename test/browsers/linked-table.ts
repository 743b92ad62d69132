// `npm run test:browsers`: one table whose game master is in Chromium, with a phone in Firefox and one in WebKit.
import { chromium, expect } from "@playwright/test";
import { test } from "node:test";
import { ensureChromium } from "../../scripts/lib/browsers.js";
import { pick, place, spades } from "../e2e/support/company";
import { button } from "../e2e/support/data";
import { linkLine, linkPhones } from "../e2e/support/link";
import { startServer } from "../e2e/support/server";
import { playWithRealDice } from "../e2e/support/table";
import { tapDeliberately } from "../e2e/support/taps";
import { PHONE } from "./browser";
import { launchFirefox } from "./firefox";
import { handsOn, wound } from "./hands";
import { launchWebKit } from "./webkit";

const patiently = expect.configure({ timeout: 45_000 });

test("phones in Firefox and WebKit join a table, take turns, and come back to a relay that restarts", async (context) => {
  const server = await startServer();
  context.after(() => server.stop());
  await server.startRelay();
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  context.after(() => browser.close());
  const master = await browser.newPage({ baseURL: server.url, viewport: PHONE, locale: "en", serviceWorkers: "block" });
  await tapDeliberately(master.context());
  await playWithRealDice(master);
  const link = await linkPhones(master);

  const phones = [];
  for (const [name, launch] of Object.entries({ "Kira Vost": launchFirefox, "Dax Orrel": launchWebKit })) {
    const phone = await launch();
    context.after(() => phone.close());
    const hands = handsOn(phone);
    await phone.open(link);
    await hands.tap("main button", name);
    await hands.tap("main .dock button:enabled", "Join");
    await hands.see(".link-line", "At the table");
    phones.push({ name, ...hands });
  }

  await button(master, "Deal round 1").click();
  await pick(master, ...spades("Ace", "King"));
  for (const { see, tap } of phones) {
    await see(".link-line", "Your turn");
    await tap("main button", "End turn");
  }
  await patiently(master.getByTestId("turn")).toHaveText("The round is over.");

  await server.stopRelay();
  for (const { tap } of phones) await tap(`${wound(1)}[aria-pressed=false]`);
  await server.startRelay();
  await patiently(linkLine(master)).toHaveText("2 of 2");
  for (const { name } of phones) await patiently(place(master, name)).toContainText("1 Wound");
});

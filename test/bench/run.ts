// npm run bench -- [sizes speed profile scale rolls relay link] [--base commit] [--runs count]
import type { Page } from "@playwright/test";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "vite";
import { fail, ROOT } from "../../scripts/lib/run.js";
import { gameData } from "../../src/games/game-data";
import { ruleData } from "../../src/reference/build/plugin";
import { DIST, startServer } from "../e2e/support/server";
import { buildCommit, buildShell, SCRATCH } from "./builds";
import { crossingTaps, whileLinked } from "./link";
import { playLongEvening } from "./link-evening";
import { withTable } from "./link-table";
import {
  closePhones,
  install,
  installFrom,
  inTurn,
  newPhone,
  openSheet,
  SLOWDOWN,
  type Figures,
  type Installed,
} from "./phone";
import { profileStart, profileTaps } from "./profile";
import { loadRelay, SEATS, TABLES } from "./relay";
import { fillCharacters, fillDevice, heapOverRolls, runFight } from "./scale";
import { firstScreenSizes, SIZE_TARGETS, wholeAppSize } from "./sizes";
import { playEvening } from "./taps";

const RELEASED = "e06846b";
const RELAY_MB = 300;
const LINK = { crossing: 2.5, linked: 1.1, moves: 1000, trafficMB: 5 };
const TARGETS = {
  tapMs: 100,
  whereShellMs: 320,
  start: 1.8,
  trackers: 1.5,
  toBase: 0.8,
  tenfold: 1.2,
  heapMB: 30,
  heapGrowth: 1.1,
  rolls: 10,
};
const FASTER_THAN_BASE = ["Start", "First roll", "Next roll", "Power"];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { base: { type: "string", default: RELEASED }, runs: { type: "string", default: "11" } },
});
const runs = Number(options.runs);

function row(measure: string, ...cells: (string | number)[]) {
  const texts = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell).padStart(12));
  console.log(measure.padEnd(34) + texts.join(""));
}

const verdict = (met: boolean) => (met ? "met" : "MISSED");
const times = (ratio: number) => `${ratio.toFixed(2)}×`;

function heapRow(measure: string, heap: number[]) {
  // The first moves load and compile their panels and fill the history, so growth counts from after them.
  const met = Math.max(...heap) < TARGETS.heapMB && heap.at(-1) <= heap[1] * TARGETS.heapGrowth;
  row(measure, ...heap.map((size) => size.toFixed(1)), verdict(met));
}

function scaleRows({ small, large }: Record<"small" | "large", Figures>) {
  row("Median ms", "usual data", "ten times", "ratio");
  for (const name in small) {
    const ratio = large[name] / small[name];
    const judged = name.startsWith("Fight") ? "no target" : verdict(ratio <= TARGETS.tenfold);
    row(name, small[name], large[name], times(ratio), judged);
  }
}

async function pickKira(page: Page) {
  await page.getByRole("button", { name: /^Kira Vost/ }).click();
  await page.locator("button.skill").first().waitFor();
  await page.waitForTimeout(500);
}

async function openTrackers(page: Page) {
  await page.getByRole("link", { name: /^Trackers only/ }).click();
  await page.locator(".trackers").waitFor();
  await page.waitForTimeout(500);
}

async function startOf(app: Installed) {
  const { page, startMs } = await openSheet(app);
  await page.close();
  return { Start: startMs };
}

/** The browser compiles a script for good on its third load, as it has on any phone in use. */
async function usedBefore(app: Installed, use: (app: Installed) => Promise<unknown> = playEvening) {
  for (let run = 0; run < 2; run++) await use(app);
  return app;
}

const MEASURES = {
  async sizes() {
    const server = await startServer();
    const context = await newPhone({ serviceWorkers: "block" });
    const { welcome, sheet } = await firstScreenSizes(await context.newPage(), server.url);
    await server.stop();
    const size = (measure: string, bytes: number, most: number) =>
      row(measure, (bytes / 1000).toFixed(1), most / 1000, verdict(bytes <= most));
    row("kB, gzip", "today", "at most");
    size("JavaScript of the welcome", welcome, SIZE_TARGETS.firstScreen);
    size("JavaScript of the sheet", sheet, SIZE_TARGETS.firstScreen);
    size("Whole app", wholeAppSize(), SIZE_TARGETS.wholeApp);
  },

  async speed() {
    const evening = async (folder: string) => {
      const app = await usedBefore(await install(folder, pickKira));
      return () => playEvening(app);
    };
    const emptyShell = await usedBefore(await install(await buildShell()), startOf);
    const onPaper = await usedBefore(await install(DIST, openTrackers), startOf);
    const { shell, trackers, base, today, control } = await inTurn(runs, {
      shell: () => startOf(emptyShell),
      trackers: () => startOf(onPaper),
      base: await evening(buildCommit(options.base)),
      today: await evening(DIST),
      control: await evening(DIST),
    });
    row("Median ms", options.base, "today", "control", "at most", "", "to the base");
    row("Start of the empty shell", "", shell.Start);
    const forTrackers = shell.Start * TARGETS.trackers;
    row("Start of the trackers", "", trackers.Start, "", forTrackers, verdict(trackers.Start <= forTrackers));
    for (const name in today) {
      const most = shell.Start * (name === "Start" ? TARGETS.start : TARGETS.tapMs / TARGETS.whereShellMs);
      const figures = [base[name], today[name], control[name], most];
      const toBase = today[name] / base[name];
      const isFaster = FASTER_THAN_BASE.includes(name) ? verdict(toBase <= TARGETS.toBase) : "";
      row(name, ...figures, verdict(today[name] <= most), times(toBase), isFaster);
    }
  },

  async profile() {
    const app = await usedBefore(await install(DIST, pickKira));
    const shell = await usedBefore(await install(await buildShell()), startOf);
    const profiles = {
      "Start of the empty shell": await profileStart(shell, runs),
      Start: await profileStart(app, runs),
      ...(await profileTaps(app, runs)),
    };
    row("Median ms, traced", ...Object.keys(profiles.Start));
    for (const [name, parts] of Object.entries(profiles)) row(name, ...Object.values(parts));
  },

  async scale() {
    const filled = async (factor: number) =>
      usedBefore(await install(DIST, (page) => pickKira(page).then(() => fillDevice(page, factor))));
    const [usual, tenfold] = [await filled(1), await filled(10)];
    const use = (app: Installed) => async () => ({ ...(await playEvening(app)), ...(await runFight(app)) });
    scaleRows(await inTurn(runs, { small: use(usual), large: use(tenfold) }));
    heapRow("Heap in MB, every 200 rolls", await heapOverRolls(tenfold, 1000, 200));
  },

  async "link-scale"() {
    await withTable(["Kira", "Kira"], async (table) => {
      const [usual, tenfold] = table.players;
      for (const [app, factor] of [
        [usual, 1],
        [tenfold, 10],
      ] as const) {
        const page = await app.context.newPage();
        await page.goto(app.url);
        await fillCharacters(page, factor);
        await page.close();
      }
      const play = await whileLinked(table);
      for (const app of table.players) await usedBefore(app, play);
      scaleRows(await inTurn(runs, { small: () => play(usual), large: () => play(tenfold) }));
      heapRow("Heap in MB, every 200 rolls", await heapOverRolls(tenfold, 1000, 200));
    });
  },

  async rolls() {
    const outDir = join(SCRATCH, "throughput");
    await build({
      configFile: false,
      root: ROOT,
      logLevel: "warn",
      publicDir: false,
      plugins: [ruleData(gameData)],
      build: { ssr: join(import.meta.dirname, "throughput.ts"), outDir },
    });
    const rollers = await import(pathToFileURL(join(outDir, "throughput.js")).href);
    const rate = (name: string) => async () => ({ rate: rollers[name]() });
    const { ours, revisable, peer } = await inTurn(runs, {
      ours: rate("ours"),
      revisable: rate("revisable"),
      peer: rate("peer"),
    });
    row("Trait rolls a second", "ours", "the peer's", "ratio");
    const ratio = ours.rate / peer.rate;
    row("Against rpg-dice-roller", ours.rate, peer.rate, times(ratio), verdict(ratio >= TARGETS.rolls));
    row("Through the roll panel's rules", revisable.rate, peer.rate, times(revisable.rate / peer.rate));
  },

  async relay() {
    const { sent, expected, received, seconds, peakMB } = await loadRelay();
    row(`Relay, ${TABLES} tables of ${SEATS}`, "today", "at most");
    row("Frames sent", sent);
    row("Frames expected", expected);
    row("Frames received", received);
    row("Frames lost", expected - received, 0, verdict(received === expected));
    row("Seconds to carry them", seconds.toFixed(1));
    row("Peak resident memory, MB", peakMB, RELAY_MB, verdict(peakMB < RELAY_MB));
  },

  async "link-crossing"() {
    const taps = await withTable(["Kira", "Dax"], async (table) => inTurn(runs, await crossingTaps(table)));
    row("Median ms, to another phone", "here", "there", "ratio");
    for (const [name, { here, there }] of Object.entries(taps))
      row(name, here, there, times(there / here), verdict(there <= here * LINK.crossing));
  },

  async "link-taps"() {
    const { unlinked, linked, control } = await withTable(["Kira"], async (table) => {
      const evening = async (app: Installed, play = playEvening) => {
        await usedBefore(app, play);
        return () => play(app);
      };
      const alone = async () => evening(await installFrom(table.master.url, pickKira));
      const linked = await evening(table.players[0], await whileLinked(table));
      return inTurn(runs, { unlinked: await alone(), linked, control: await alone() });
    });
    row("Median ms, while linked", "unlinked", "linked", "control", "ratio", "", "control's");
    for (const name in linked) {
      const ratio = linked[name] / unlinked[name];
      const noise = times(control[name] / unlinked[name]);
      row(name, unlinked[name], linked[name], control[name], times(ratio), verdict(ratio <= LINK.linked), noise);
    }
  },

  async "link-evening"() {
    const { devices, tapped, total, followed, seconds } = await withTable(
      ["Kira", "Dax", "Rrakko", "Vesh", "Dax"],
      (table) => playLongEvening(table, LINK.moves, 200),
    );
    const mix = Object.entries(tapped).sort(([, a], [, b]) => b - a);
    console.log(
      `An evening of ${total} moves, and ${followed} that devices made in answer, in ${seconds.toFixed(0)} s`,
    );
    console.log(mix.map(([type, count]) => `${count} ${type}`).join(", "));
    row("MB on the WebSocket", "sent", "received", "both", "at most");
    for (const { name, sent, received } of devices) {
      const figures = [sent, received, sent + received].map((bytes) => (bytes / 1e6).toFixed(2));
      row(name, ...figures, LINK.trafficMB, verdict(sent + received < LINK.trafficMB * 1e6));
    }
    row("Heap in MB, every 200 moves");
    for (const { name, heap } of devices) heapRow(name, heap);
  },
};

// `speed` times the start with the taps, and answers to its name too.
const ALIASES = new Map([
  ["start", ["speed"]],
  ["link", ["link-crossing", "link-taps", "link-scale", "link-evening"]],
]);
const asked = positionals.flatMap((name) => ALIASES.get(name) ?? name);
const wanted = asked.length > 0 ? asked : Object.keys(MEASURES);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown)
  fail(`There is no measure called "${unknown}". Choose among: ${[...Object.keys(MEASURES), "link"].join(", ")}.`);
if (!Number.isInteger(runs) || runs < 1) fail(`--runs takes a whole number from 1, not "${options.runs}".`);

await build({ root: ROOT, logLevel: "warn" });
const version = (await newPhone()).browser().version();
await closePhones();
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${version}, ${SLOWDOWN}× CPU throttling`,
);
for (const name of wanted) {
  console.log();
  await MEASURES[name]();
  await closePhones();
}

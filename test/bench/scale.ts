import type { CDPSession, Page } from "@playwright/test";
import { button, putRow, readTable } from "../e2e/support/data";
import { expect } from "../e2e/support/fixtures";
import { openSheet, type Figures, type Installed } from "./phone";
import { stopwatch, type Around } from "./taps";

const USUAL = { characters: 20, sessions: 10, packEntries: 30, combatants: 4 };
const JOURNAL_ENTRIES = 250;
const FOES = ["Troopers", "Inquisitor", "Dockside thugs", "Bounty hunter"];
const CARDS = [..."AKQJ", "10", ..."98765"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const SENTENCE = "We slipped past the blockade, sold the cargo at a loss and left the city before dawn. ";
const WEEK_MS = 7 * 24 * 3_600_000;

const numbered = <Item>(count: number, make: (number: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index + 1));

const diaryPage = (session: number) => {
  const at = Date.UTC(2024, 0) + session * WEEK_MS;
  return {
    session,
    at,
    ended: true,
    summary: SENTENCE.repeat(4),
    notes: numbered(3, (note) => ({ id: `${session}-${note}`, at, text: SENTENCE })),
    money: numbered(2, (line) => ({ by: line * 100, reason: "Cargo" })),
    tally: { rolls: 30, best: 17, tokens: 3 },
  };
};

const houseEdge = (number: number) => ({
  id: `edge/custom-${number}`,
  name: `Trick ${number}`,
  text: SENTENCE.repeat(2),
  effects: [{ type: "roll", on: ["skill/athletics"], add: 1 }],
});

/** The same four opponents over and over, in the first round of a fight. */
async function fillTable(page: Page, size: number) {
  await page.goto(new URL("#/table", page.url()).href);
  for (const name of FOES) {
    await button(page, "Library").click();
    await page.waitForTimeout(500);
    await button(page, new RegExp(`^Add: ${name}`)).click();
    await page.waitForTimeout(500);
  }
  await button(page, "Deal round 1").click();
  const storedTable = async () => (await readTable(page, "records"))["gm-table/table"];
  await expect.poll(async () => (await storedTable()).state.round).toBe(1);
  const row = await storedTable();
  const dealt = CARDS.slice(0, size);
  const combatants = dealt.map((card, place) => {
    const { actor, ...one } = row.state.combatants[place % FOES.length];
    const fight = actor.fight && { ...actor.fight, card };
    return { ...one, id: `foe${place}`, card, choices: [], actor: { ...actor, name: `${actor.name} ${place}`, fight } };
  });
  await putRow(page, "gm-table/table", { ...row, state: { ...row.state, combatants, dealt } });
}

/** Copies the character under `key`, and gives each copy a journal of real size. */
const copyCharacter = (page: Page, key: string, copies: number) =>
  page.evaluate(
    async ([original, copies, entries]) => {
      const done = (request, event = "success") =>
        new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
      const database = await done(indexedDB.open("savage-datapad"));
      const read = (table) => done(database.transaction(table).objectStore(table).get(original));
      const [row, summary] = [await read("records"), await read("summaries")];
      const label = { fr: "Perception · Succès", en: "Notice · Success" };
      const patch = { fields: [["tokens", { fields: [["white", { from: 2, to: 1 }]] }]] };
      for (let copy = 0; copy < copies; copy++) {
        const key = copy === 0 ? original : `character/copy${copy}`;
        const transaction = database.transaction(["records", "summaries", "journal"], "readwrite");
        let size = 0;
        for (let index = 1; index <= entries; index++) {
          const entry = { index, id: `entry${index}`, at: row.updatedAt, format: row.format, label, patch };
          size += JSON.stringify(entry).length;
          transaction.objectStore("journal").put(entry, `${key}/${index}`);
        }
        transaction.objectStore("records").put({ ...row, journal: { first: 1, last: entries, size } }, key);
        transaction.objectStore("summaries").put(summary, key);
        await done(transaction, "complete");
      }
      database.close();
    },
    [key, copies, JOURNAL_ENTRIES] as const,
  );

/** `factor` times the usual characters, sessions and house rules. The page must hold one stored character. */
export async function fillCharacters(page: Page, factor: number) {
  const [key, row] = Object.entries(await readTable(page, "records")).find(([key]) => key.startsWith("character/"));
  const diary = numbered(USUAL.sessions * factor, diaryPage);
  await putRow(page, key, { ...row, state: { ...row.state, diary, session: diary.length + 1 } });
  await copyCharacter(page, key, USUAL.characters * factor);
  const pack = { id: "house", name: "House", version: 1, entries: numbered(USUAL.packEntries * factor, houseEdge) };
  await putRow(page, "pack/received-house", { ...row, journal: { first: 1, last: 0, size: 0 }, state: pack });
}

/** The same, and a fight of `factor` times the usual size. */
export async function fillDevice(page: Page, factor: number) {
  await fillTable(page, USUAL.combatants * factor);
  await fillCharacters(page, factor);
  await page.goto(new URL("#/sheet", page.url()).href);
}

/** Opens the game master's screen from the menu, plays a turn, and takes it back. */
export async function runFight(app: Installed, around?: Around): Promise<Figures> {
  const { page } = await openSheet(app);
  const { times, rest, tap } = stopwatch(page, around);
  await page.waitForTimeout(2000);
  await button(page, "Menu").click();
  await rest();
  await tap("Fight: opening it", page.getByRole("link", { name: "Game master’s screen" }), ".gm-order .npc-card");
  await rest();
  await tap("Fight: next turn", page.locator(".gm-dock .primary"), "[data-testid=turn]");
  await rest();
  await button(page, /^Undo: /).click();
  await page.goto(`${app.url}#/sheet`);
  await rest();
  await page.close();
  return times;
}

// Runs in the page: taps a skill, waits for its result, then closes it.
async function rollMany(rolls: number) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (let roll = 0; roll < rolls; roll++) {
    document.querySelector<HTMLElement>("button.skill").click();
    do await frame();
    while (!document.querySelector("dialog[open] [data-testid=roll-total]"));
    const closed = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
    await closed;
    await frame();
  }
}

/** The JavaScript heap after a collection, in MB. */
export async function heapOf(session: CDPSession) {
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** The heap at the start and then every `every` rolls. */
export async function heapOverRolls(app: Installed, rolls: number, every: number) {
  const { page, session } = await openSheet(app);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const sizes: number[] = [];
  for (let rolled = 0; rolled <= rolls; rolled += every) {
    if (rolled > 0) await page.evaluate(rollMany, every);
    sizes.push(await heapOf(session));
  }
  await page.close();
  return sizes;
}

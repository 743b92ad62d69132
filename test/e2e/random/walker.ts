import type { Page } from "@playwright/test";
import { seededWords } from "../../support/seeded";
import { packFile } from "../support/packs";
import { STAT_BLOCK } from "../support/states";
import { doubleTapAt } from "../support/taps";
import { aimAt, elementOf, look, type Control } from "./controls";
import { passASecond } from "./replayable";

const PLAIN_NUMBERS = ["1", "2", "3", "4", "5", "6", "8", "12"];
const ODD_NUMBERS = ["", "0", "-3", "40", "2,5", "99999999999", "1e3", " 7 ", "x"];
const PLAIN_TEXTS = ["Bel", "Zoé d’Ossus", "2d6+1", "4", "3", "blaster", "s8"];
const ODD_TEXTS = ["", "  ", "-2", "<b>&amp;</b>", "constructor", "🎲 قوة", "d0", "Wookiee".repeat(40), STAT_BLOCK];
const FILES = [packFile(1), packFile(2), STAT_BLOCK, "{", ""];

/** How many steps it may stay away from the screen that it was sent to. */
const LONGEST_DETOUR = 2;

const WATCH_FILE_FIELDS = `window.isAskedForFile = false;
  window.onclick = (click) => void (window.isAskedForFile ||= click.target.type === "file" && !click.defaultPrevented)`;

/** A restless player. Each step is described to `note` before it is taken. */
export function walker(page: Page, seed: number, settled: () => Promise<void>, note: (step: string) => void) {
  const next = seededWords(seed);
  const random = () => (next() >>> 0) / 2 ** 32;
  const oneOf = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const uses = new Map<string, number>();
  let away = 0;
  let files = 0;

  let chooser;
  page.on("filechooser", (opened) => (chooser = opened));

  /** Figures are left out, as some are times of day. */
  const keyOf = ({ name }: Control) => name.replace(/\d+/g, "");

  /** Left to plain chance, it would hardly ever finish a form or get past a long list. */
  function choose(controls: Control[]) {
    const weightOf = (control: Control) =>
      (control.leadsOn ? 6 : control.leaves ? 0.1 : 1) /
      Math.sqrt(control.alike * (1 + (uses.get(keyOf(control)) ?? 0)));
    let left = random() * controls.reduce((sum, control) => sum + weightOf(control), 0);
    return controls.find((control) => (left -= weightOf(control)) <= 0) ?? controls.at(-1);
  }

  async function use(control: Control, spot: { x: number; y: number }) {
    const { kind, name } = control;
    uses.set(keyOf(control), (uses.get(keyOf(control)) ?? 0) + 1);
    if (kind === "list") {
      const index = Math.floor(random() * control.options);
      note(`choose option ${index} of "${name}"`);
      await (await elementOf(page, control)).selectOption({ index });
    } else if (kind !== "tap") {
      const [plain, odd] = kind === "number" ? [PLAIN_NUMBERS, ODD_NUMBERS] : [PLAIN_TEXTS, ODD_TEXTS];
      const [text, enter] = [oneOf(random() < 0.7 ? plain : odd), random() < 0.2];
      note(`type ${JSON.stringify(text.slice(0, 30))}${enter ? " and Enter" : ""} in "${name}"`);
      await (await elementOf(page, control)).fill(text);
      if (enter) await settled().then(() => page.keyboard.press("Enter"));
    } else if (random() < 0.1) {
      note(`double-tap "${name}"`);
      await doubleTapAt(page, spot, settled);
    } else {
      note(`tap "${name}"`);
      await page.mouse.click(spot.x, spot.y);
    }
  }

  async function act(home: string) {
    const { controls, address, isFirst } = await look(page);
    const pathOf = (hash: string) => hash.split("?")[0];
    away = pathOf(address).startsWith(pathOf(home)) ? 0 : away + 1;
    if (away > LONGEST_DETOUR) return open(home);

    const draw = random();
    if (draw < 0.04) return (note("reload"), page.reload());
    if (draw < 0.09 && !isFirst) return (note("Back"), page.evaluate(() => history.back()));

    for (let left = controls; left.length > 0;) {
      const control = choose(left);
      const spot = await aimAt(page, control);
      if (spot) return use(control, spot);
      left = left.filter((other) => other !== control);
    }
    throw new Error("Nothing on screen can be tapped.");
  }

  /** Goes to an address, then taps those of the named controls that are there. */
  async function open(address: string, ...names: RegExp[]) {
    note(`open ${address}`);
    await page.goto(address);
    await settled();
    for (const name of names) {
      const control = (await look(page)).controls.find((one) => name.test(one.name));
      const spot = control && (await aimAt(page, control));
      if (spot) await use(control, spot).then(settled);
    }
  }

  async function step(home: string) {
    if (await passASecond(page)) await settled();
    await page.evaluate(WATCH_FILE_FIELDS);
    chooser = undefined;
    await act(home);
    await settled();
    if (!(await page.evaluate("window.isAskedForFile"))) return;
    // The browser may tell of its chooser well after the tap.
    chooser ??= await page.waitForEvent("filechooser");
    const content = FILES[files++ % FILES.length];
    note(`choose a file of ${JSON.stringify(content.slice(0, 30))}`);
    await chooser.setFiles({ name: "sent.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
    await settled();
  }

  return { open, step };
}

import type { Block } from "../blocks";
import { readHead } from "../head";
import { readGear } from "../item-text";
import { anyOf, LABELS } from "../labels";
import { linesLeftOut, setAside, type Ledger } from "../ledger";
import { checkLimit } from "../limits";
import { blankOutline, type OutlinedItem } from "../outline";
import { cutRest } from "../parts";
import { bare, oneLine, SIGN, splitOutside } from "../phrases";
import { withQuotedShown } from "../quoting";
import type { Work } from "../steps";
import { GLYPHS } from "../tidy";
import { takeFigures } from "./figures";
import { AFTER_LABEL, FIGURE_LABEL, HEAVY_ARMOUR, PART_LABEL, partCalled, VEHICLE_FIGURES } from "./labels";
import { isOnlyMarks, withMarksApart, withMarksLast } from "./mounts";
import type { VehicleOutline } from "./outline";
import { isVehicleLine } from "./starts";

/** After a sentence, a label needs its colon. On a line of its own, it does not. */
const PART = new RegExp(
  `(?<=^|[\\n,;.•] ?|[\\d)] |\\p{Ll} (?=\\p{Lu}))(?<!\\([^()]{0,200})(?<!heavy )(?:# )?(${PART_LABEL})(?: ?:|(?<=(?:^|\\n)(?:# )?[\\p{L} ]{1,20})(?=\\n))`,
  "giu",
);

/** What stands among a weapon's figures stays in its notes, and is reported once its mounting has been looked for. */
function weaponsIn(text: string, { outline, understood }: Ledger): OutlinedItem[] {
  const trial: Ledger = { outline: blankOutline(""), understood };
  const items: OutlinedItem[] = [];
  for (const item of readGear(withMarksApart(withMarksLast(text)), trial)) {
    const last = items.at(-1);
    if (last && !item.written && isOnlyMarks(item.name))
      last.notes = [last.notes, item.name].filter(Boolean).join(", ");
    else items.push(item);
  }
  const isOwn = (line: string): boolean => items.some(({ name }) => line === name || line.startsWith(`${name}: `));
  outline.unread.push(...trial.outline.unread.filter((line) => !isOwn(line)));
  understood.push(...items.map(({ notes = "" }) => notes));
  return items;
}

/** Under no label, dice alone may be anything's. */
function takeLoneWeapons(text: string, ledger: Ledger): boolean {
  if (!/\dd\d/.test(text)) return false;
  const items = weaponsIn(text, { outline: blankOutline(""), understood: [] });
  const isArmed = items.some(({ weapon }) => weapon?.range ?? weapon?.armourPiercing);
  if (isArmed) ledger.outline.gear.push(...weaponsIn(text, ledger));
  return isArmed;
}

const ONLY_HEAVY_ARMOUR = new RegExp(`^\\(?(?:${HEAVY_ARMOUR})(?: ?: ?(?:yes|oui))?\\)?$`, "i");
/** A line that begins with a small letter goes on with the one above. */
const ENTRY_END = /•|\n(?!\p{Ll})/gu;

/** What is neither a figure nor under the label of weapons. Under that of notes, it is not reported. */
function* addRest(text: string, isNotes: boolean, vehicle: VehicleOutline, ledger: Ledger): Work {
  for (const line of splitOutside(takeFigures(text, vehicle, ledger), ENTRY_END)
    .map(oneLine)
    .filter(bare)) {
    yield;
    const entries = splitOutside(line, /[,;]|\.(?= |$)/g)
      .map(bare)
      .filter(Boolean);
    checkLimit("actorEntries", vehicle.fittings.push(...entries));
    if (entries.every((entry) => ONLY_HEAVY_ARMOUR.test(entry))) ledger.understood.push(line);
    else if (takeLoneWeapons(line, ledger)) continue;
    else if (isNotes) vehicle.notes.push(line.replace(/^[ #,;:.]+|[ ,;]$/g, ""));
    else {
      const others = entries.filter((entry) => !ONLY_HEAVY_ARMOUR.test(entry));
      ledger.understood.push(...entries.filter((entry) => !others.includes(entry)));
      setAside(others.length < entries.length ? others.join(", ") : line, ledger);
    }
  }
}

/** Figures, or the attributes of its crew, may come after the weapons. */
const PAST_WEAPONS = new RegExp(
  `[,;.•\\n] ?(?=${FIGURE_LABEL}${AFTER_LABEL}${SIGN}?\\d(?!\\d?d\\d)|(?:${HEAVY_ARMOUR})(?!\\p{L})|(?:${anyOf([...LABELS.attributes, ...LABELS.skills, ...VEHICLE_FIGURES.shields])}) ?:)`,
  "giu",
);

function* addPart(word: string, text: string, vehicle: VehicleOutline, ledger: Ledger): Work {
  const part = partCalled(word);
  ledger.understood.push(word);
  if (part === "weapons") {
    const [listed = ""] = splitOutside(text, PAST_WEAPONS);
    const [own, rest] = cutRest({ label: "weapons", word, text: listed });
    for (const row of own.split("•")) {
      yield;
      checkLimit("actorEntries", vehicle.gear.push(...weaponsIn(row, ledger)));
    }
    yield* addRest(`${rest}${text.slice(listed.length)}`, false, vehicle, ledger);
  } else if (part === "model" && !vehicle.model) {
    const [, own = "", rest = ""] = /^\s*([^\n;,]*)([^]*)/.exec(text) ?? [];
    const [model = "", ...more] = takeFigures(own, vehicle, ledger).split("•");
    ledger.understood.push((vehicle.model = bare(model)));
    yield* addRest([...more, rest].join("•"), false, vehicle, ledger);
  } else yield* addRest(part === "model" ? `${word}: ${text}` : text, part === "notes", vehicle, ledger);
}

const LONGEST_MODEL = 60;

/** The name, then what it is: on the next line, or before the figures, as in "Light freighter: Size 10". */
function readVehicleHead(head: string, body: string, vehicle: VehicleOutline, ledger: Ledger): string {
  const lines = head.replace(/[ ,;:–—-]{1,4}$/, "").split("\n");
  const title = lines.findIndex((line) => bare(line));
  const labelled = lines.findIndex((line, place) => place > title && isVehicleLine(line));
  const own = labelled < 0 ? lines : lines.slice(0, labelled);
  const above = readHead(
    own.join("\n").replace(/^(?:vehicle|v[ée]hicule|ship|vaisseau) ?: ?(?=\S)/im, (label) => {
      ledger.understood.push(label);
      return "# ";
    }),
    body,
    ledger,
  );
  vehicle.name = ledger.outline.name;
  const under = own
    .slice(own.findIndex((line) => line.includes(vehicle.name)) + 1)
    .map(bare)
    .filter(Boolean);
  const model = [under[0], under.at(-1)].find(
    (line) => line && line.length <= LONGEST_MODEL && own.some((one) => one.endsWith(line)) && !/[:!?"“«#]/.test(line),
  );
  const [first = "", last = ""] = [vehicle.notes[0], vehicle.notes.at(-1)];
  if (model && (first.startsWith(model) || last.endsWith(model)) && !/^\p{Ll}/u.test(under[1] ?? "")) {
    const place = first.startsWith(model) ? 0 : vehicle.notes.length - 1;
    vehicle.notes[place] = oneLine(vehicle.notes[place]?.replace(model, "") ?? "");
    ledger.understood.push((vehicle.model = model));
  }
  return [above, ...lines.slice(own.length)].join("\n");
}

export function* readVehicleBlock({ head, body }: Block): Work<VehicleOutline> {
  checkLimit("actorCharacters", head.length + body.length);
  const ledger: Ledger = { outline: blankOutline(""), understood: [] };
  const { gear, notes, unread } = ledger.outline;
  const vehicle: VehicleOutline = { name: "", model: "", figures: {}, fittings: [], gear, notes, unread };
  const above = readVehicleHead(head, body, vehicle, ledger);
  for (const text of [body, above]) {
    const [figures = "", ...parts] = text.replace(GLYPHS, "•").split(PART);
    checkLimit("actorEntries", parts.length);
    yield* addRest(figures, false, vehicle, ledger);
    while (parts.length > 0) yield* addPart(parts.shift() ?? "", parts.shift() ?? "", vehicle, ledger);
  }
  return withQuotedShown({ ...vehicle, unread: unread.concat(linesLeftOut(head + body, ledger)) }, head + body);
}

import { itemLabelOf, labelOf } from "../labels";
import { mapInSteps, type Steps } from "../steps";
import { FIGURE_LABEL, figureCalled, partCalled } from "./labels";

const SEPARATORS = ["|", "\t", ";", ","];
const FEWEST_FIGURES = 3;
const LONGEST_ROW = 5000;
const LINES_A_STEP = /(?:[^\n]*\n?){1,500}/g;

const plain = (cell: string): string => cell.replace(/\*\*|__|'{3}/g, "").trim();
const figureOver = (heading: string): unknown => figureCalled(heading.replace(/\(.*/, ""));

/** A spreadsheet quotes a cell that holds the separator. */
function cellsOf(line: string, separator: string): string[] {
  const row = separator === "|" ? line.replace(/\|\||!!/g, "|").replace(/^\s*[|!]|\|\s*$/g, "") : line;
  const cell = new RegExp(`(?:^|[${separator}])(?:"((?:[^"]|"")*)"(?=[${separator}]|$)|([^${separator}]*))`, "g");
  return [...` ${row}`.replace(/^ "/, '"').matchAll(cell)].map(([, quoted, bare = ""]) =>
    plain(quoted?.replaceAll('""', '"') ?? bare),
  );
}

const SPACED_HEADING = new RegExp(`${FIGURE_LABEL}|\\S+`, "giu");
const SPACED_CELL = /(?:mach )?\S+(?: (?:mph|km\/h))?(?: \([^()]*\))?/gi;

interface Columns {
  headings: string[];
  cells: (line: string) => string[];
}

/** Gives the text that a line stands for, if it is one of the table's rows. */
type Table = (line: string) => string | undefined;

const partedColumns = (line: string): Columns[] =>
  SEPARATORS.map((separator) => ({ headings: cellsOf(line, separator), cells: (row) => cellsOf(row, separator) }));

/** Copied from a PDF, only spaces part the cells: the name is what is left before the last ones. */
function spacedColumns(line: string): Columns {
  const headings: string[] = plain(line).match(SPACED_HEADING) ?? [];
  const figures = headings.slice(headings.findIndex(figureOver));
  const cells = (row: string): string[] => {
    const all: string[] = plain(row).match(SPACED_CELL) ?? [];
    return [all.slice(0, -figures.length).join(" "), ...all.slice(-figures.length)];
  };
  return { headings: ["", ...figures], cells };
}

const isEmpty = (cell: string): boolean => /^[-–—]?$/.test(cell);

/** The one that says so, or else the first that has no figure and no other part of a vehicle. */
function nameColumn(headings: string[]): number {
  const named = headings.findIndex((heading) => labelOf(heading) === "name");
  const other = headings.findIndex((heading) => !figureOver(heading) && !partCalled(heading));
  const model = headings.findIndex((heading) => partCalled(heading) === "model");
  return [named, model === 0 ? model : -1, other, model].find((place) => place >= 0) ?? -1;
}

function blockOf(line: string, { headings, cells }: Columns): string | undefined {
  // A spreadsheet may write a whole number as "6.0".
  const row = cells(line).map((cell) => cell.replace(/^([-+]?\d+)[.,]00?$/, "$1"));
  const figures = row.filter(
    (cell, place) => figureOver(headings[place] ?? "") && /^(mach )?[-+−–]?\d(?!\d?d\d|\d*\/\d+\/\d+$)/i.test(cell),
  );
  if (
    figures.length < FEWEST_FIGURES ||
    row.some((cell) => figureOver(cell.replace(/[:\d].*/, "")) && /\d/.test(cell))
  ) {
    return undefined;
  }
  const nameAt = nameColumn(headings);
  const parts = row.flatMap((cell, place) =>
    place === nameAt || isEmpty(cell) ? [] : [headings[place], cell].filter(Boolean).join(": "),
  );
  return [...(row[nameAt] ? ["", `# ${row[nameAt]}`] : []), ...parts].join("\n");
}

const HEADING = new RegExp(FIGURE_LABEL, "giu");

function vehiclesUnder(line: string): Table | undefined {
  if ((line.match(HEADING)?.length ?? 0) < FEWEST_FIGURES) return undefined;
  // A creature's table has a Pace, a Size and a Toughness too.
  const columns = [...partedColumns(line), spacedColumns(line)].find(({ headings }) => {
    const figures = headings.map(figureOver).filter(Boolean);
    return figures.length >= FEWEST_FIGURES && (figures.includes("handling") || figures.includes("crew"));
  });
  return columns && ((row) => blockOf(row, columns));
}

function weaponsUnder(line: string): Table | undefined {
  const columns = partedColumns(line).find(({ headings }) => headings.slice(1).map(itemLabelOf).includes("damage"));
  if (!columns) return undefined;
  return (row) => {
    const [name, ...cells] = columns.cells(row);
    const figures = cells.flatMap((cell, place) => {
      const heading = columns.headings[place + 1] ?? "";
      return isEmpty(cell) ? [] : partCalled(heading) === "notes" ? cell : `${heading} ${cell}`;
    });
    return name && /\dd\d/.test(figures.join()) ? `• ${name} (${figures.join(", ")})` : undefined;
  };
}

/** A spreadsheet of two columns has a label and its text on each row. */
function labelledRow(line: string): string {
  const [, label = "", text = ""] = /^"?([\p{L} ()/]{1,30})"?[,;](?! )(.*)/u.exec(line) ?? [];
  const isLabel = label && (figureOver(label) || partCalled(label) || labelOf(label) === "name");
  return isLabel ? `${label}: ${text.replace(/^"(.*)"$/, "$1")}` : line;
}

/** The last of these says whose table of weapons follows: a creature's is left to its own reader. */
const OWNER = /(handling|maniabilit|top speed)|agi\p{L}{0,5}\W{1,4}(?:d\d|sma|int)/iu;

const OPEN_CELL = /(?:^|[,;\t])"(?:[^"]|"")*$/;

/** Rewrites each row of a table of vehicles as a stat block. It comes before tidying, which drops the cells' borders. */
export function* withoutVehicleTables(text: string): Steps<string> {
  let table: Table | undefined;
  let isInVehicle = false;
  /** Headings stay in the text until a row has used them. */
  let waiting: string[] = [];
  /** The lines so far of a row whose quoted cell holds line breaks. */
  const held: string[] = [];
  const rewritten = (next: string): string[] => {
    const line = [...held.splice(0), next].join("\n");
    if (table && line.length <= LONGEST_ROW && OPEN_CELL.test(line) && line.split('"').length % 2 === 0) {
      held.push(line);
      return [];
    }
    if (line.length > LONGEST_ROW) return [...waiting.splice(0), line];
    if (waiting.length > 0 && /^[-|:;,\s]*$/.test(line)) return [];
    const owner = OWNER.exec(line);
    if (owner) isInVehicle = !!owner[1];
    const opened = /\d/.test(line)
      ? undefined
      : (vehiclesUnder(line) ?? (isInVehicle ? weaponsUnder(line) : undefined));
    const row = opened ? undefined : table?.(line);
    const unused = row ? [] : waiting;
    table = opened ?? (unused.length > 0 || !isInVehicle ? undefined : table);
    isInVehicle ||= !!opened;
    waiting = opened ? [line] : [];
    if (table && /^[;,\s]*$/.test(line)) return [""];
    return opened ? unused : [...unused, row ?? labelledRow(line)];
  };
  const slices = yield* mapInSteps(text.replace(/\r\n?/g, "\n").match(LINES_A_STEP) ?? [], (slice) =>
    slice ? slice.replace(/\n$/, "").split("\n").flatMap(rewritten) : [],
  );
  return [...slices.flat(), ...waiting, ...held].join("\n");
}

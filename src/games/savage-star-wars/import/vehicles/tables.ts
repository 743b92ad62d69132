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

interface Table {
  headings: string[];
  cells: (line: string) => string[];
}

/** Copied from a PDF, only spaces part the cells: the name is what is left before the last ones. */
function spacedTable(line: string): Table {
  const headings: string[] = plain(line).match(SPACED_HEADING) ?? [];
  const figures = headings.slice(headings.findIndex(figureOver));
  const cells = (row: string): string[] => {
    const all: string[] = plain(row).match(SPACED_CELL) ?? [];
    return [all.slice(0, -figures.length).join(" "), ...all.slice(-figures.length)];
  };
  return { headings: ["", ...figures], cells };
}

const HEADING = new RegExp(FIGURE_LABEL, "giu");

function tableUnder(line: string): Table | undefined {
  if (/\d/.test(line) || (line.match(HEADING)?.length ?? 0) < FEWEST_FIGURES) return undefined;
  const parted = SEPARATORS.map((separator) => ({
    headings: cellsOf(line, separator),
    cells: (row: string) => cellsOf(row, separator),
  }));
  // A creature's table has a Pace, a Size and a Toughness too.
  return [...parted, spacedTable(line)].find(({ headings }) => {
    const figures = headings.map(figureOver).filter(Boolean);
    return figures.length >= FEWEST_FIGURES && (figures.includes("handling") || figures.includes("crew"));
  });
}

function blockOf(line: string, { headings, cells }: Table): string | undefined {
  const row = cells(line);
  const figures = row.filter((cell, place) => figureOver(headings[place] ?? "") && /^(mach )?[-+−–]?\d/i.test(cell));
  if (
    figures.length < FEWEST_FIGURES ||
    row.some((cell) => figureOver(cell.replace(/[:\d].*/, "")) && /\d/.test(cell))
  ) {
    return undefined;
  }
  const named = headings.findIndex((heading, place) => row[place] && !figureOver(heading) && !partCalled(heading));
  const nameAt = named >= 0 && named < headings.findIndex(figureOver) ? named : figureOver(headings[0] ?? "") ? -1 : 0;
  const parts = row.flatMap((cell, place) =>
    place === nameAt || /^[-–—]?$/.test(cell) ? [] : [headings[place], cell].filter(Boolean).join(": "),
  );
  return [...(row[nameAt] ? ["", `# ${row[nameAt]}`] : []), ...parts].join("\n");
}

/** Rewrites each row of a table of vehicles as a stat block. It comes before tidying, which drops the cells' borders. */
export function* withoutVehicleTables(text: string): Steps<string> {
  let table: Table | undefined;
  /** Headings stay in the text until a row has used them. */
  let waiting: string[] = [];
  const rewritten = (line: string): string[] => {
    const isShort = line.length <= LONGEST_ROW;
    const opened = isShort ? tableUnder(line) : undefined;
    if (!opened && waiting.length > 0 && /^[-|:;,\s]*$/.test(line)) return [];
    const block = isShort && !opened && table ? blockOf(line, table) : undefined;
    const unused = block ? [] : waiting;
    table = opened ?? (unused.length > 0 ? undefined : table);
    waiting = opened ? [line] : [];
    if (table && /^[;,\s]*$/.test(line)) return [""];
    return [...unused, ...(opened ? [] : [block ?? line])];
  };
  const slices = yield* mapInSteps(text.replace(/\r\n?/g, "\n").match(LINES_A_STEP) ?? [], (slice) =>
    slice ? slice.replace(/\n$/, "").split("\n").flatMap(rewritten) : [],
  );
  return [...slices.flat(), ...waiting].join("\n");
}

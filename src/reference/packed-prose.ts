import type { Link, Markup, Prose } from "./library.ts";
import { isLink } from "./markup.ts";

// Most links are labelled with their entry's name. Leaving those labels out saves 5 kB of the download.
const SAME = "";
const LOWER_CASE = "_";

function relabel({ text, reading, tables }: Prose, label: (link: Link) => string): Prose {
  const visit = (node: Markup): Markup => {
    if (typeof node === "string") return node;
    if (isLink(node)) return [node[0], label(node)];
    const [tag, ...children] = node;
    return [tag, ...children.map(visit)];
  };
  return {
    text: text.map(visit),
    reading: reading?.map(visit),
    tables: tables?.map(({ columns, rows }) => ({
      columns,
      rows: rows.map((row) => row.map((cell) => cell.map(visit))),
    })),
  };
}

/** `names` are those of all the entries, in the prose's language. */
export const packProse = (prose: Prose, names: readonly string[]): Prose =>
  relabel(prose, ([entry, label]) =>
    label === names[entry] ? SAME : label === names[entry]?.toLowerCase() ? LOWER_CASE : label,
  );

export const unpackProse = (prose: Prose, names: readonly string[]): Prose =>
  relabel(
    prose,
    ([entry, label]) =>
      (label === SAME ? names[entry] : label === LOWER_CASE ? names[entry]?.toLowerCase() : label) ?? "",
  );

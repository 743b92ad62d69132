import type { Entry } from "../entry-schema.ts";
import type { DataFile } from "./read-games.ts";
import { isLocalized } from "./typeset.ts";

const RESERVED = new Set(
  `names arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);

const LOCALIZED = "{ readonly fr: string; readonly en: string }";

/** `rule/trait-rolls` is exported as `traitRolls`. */
export function exportName(id: string): string {
  const name = id.slice(id.indexOf("/") + 1).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  if (/^\d/.test(name)) return `rule${name}`;
  return RESERVED.has(name) ? `${name}Rule` : name;
}

function tableRows(entry: Entry): [string, Record<string, unknown>[]][] {
  return Object.entries(entry.tables ?? {}).map(([name, { rows }]) => [name, rows]);
}

/** What importing a YAML file gives, by export name. */
export function fileExports({ entries }: DataFile): Map<string, unknown> {
  const exports = new Map<string, unknown>(
    entries.map((entry) => [
      exportName(entry.id),
      { id: entry.id, ...entry.figures, ...Object.fromEntries(tableRows(entry)) },
    ]),
  );
  return exports.set("names", Object.fromEntries(entries.map(({ id, name }) => [id, name])));
}

function unionOf(values: readonly unknown[], literal = false): string {
  const items = values.filter(Array.isArray).flat();
  const types = values.map((value) => {
    if (Array.isArray(value)) return `readonly (${unionOf(items)})[]`;
    if (isLocalized(value)) return LOCALIZED;
    return literal ? JSON.stringify(value) : typeof value;
  });
  return [...new Set(types)].join(" | ") || "never";
}

function rowType(rows: readonly Record<string, unknown>[]): string {
  const fields = [...new Set(rows.flatMap(Object.keys))].map((key) => {
    const values = rows.filter((row) => key in row).map((row) => row[key]);
    return `readonly ${JSON.stringify(key)}${values.length < rows.length ? "?" : ""}: ${unionOf(values, key === "id")}`;
  });
  return `{ ${fields.join("; ")} }`;
}

export function fileTypes({ entries }: DataFile): string {
  const constants = entries.map((entry) => {
    const fields = [
      ["id", JSON.stringify(entry.id)],
      ...Object.keys(entry.figures ?? {}).map((name) => [name, "number"]),
      ...tableRows(entry).map(([name, rows]) => [name, `readonly ${rowType(rows)}[]`]),
    ];
    const body = fields.map(([name, type]) => `  readonly ${JSON.stringify(name)}: ${type};\n`).join("");
    return `export declare const ${exportName(entry.id)}: {\n${body}};\n`;
  });
  const ids = unionOf(
    entries.map(({ id }) => id),
    true,
  );
  return `${constants.join("")}export declare const names: Readonly<Record<${ids}, ${LOCALIZED}>>;\n`;
}

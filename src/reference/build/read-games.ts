import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parseDocument } from "yaml";
import { type Entry, localized, plainEntry, slug } from "../entry-schema.ts";
import type { Games, Problem } from "./game-data.ts";
import { typesetAll } from "./typeset.ts";

const GAME_FILE = "game.yaml";

const gameSchema = v.strictObject({
  name: localized,
  chapters: v.array(v.strictObject({ id: slug, name: localized })),
});

export interface DataFile {
  /** From the project's root, with forward slashes. */
  readonly path: string;
  readonly entries: readonly Entry[];
}

export interface GameSource extends v.InferOutput<typeof gameSchema> {
  readonly id: string;
  readonly path: string;
  readonly files: readonly DataFile[];
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? "the entry";
  if (issue.type === "strict_object" && issue.expected === "never") return `${path} is an unknown field`;
  if (issue.input === undefined) return `${path} is missing`;
  if (issue.kind === "validation") return `${path}: ${issue.message}`;
  const expected = issue.type === "union" ? "one of the forms that the schema lists" : issue.expected;
  return `${path} cannot be ${JSON.stringify(issue.input)}: expected ${expected}`;
}

function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  place: Omit<Problem, "message">,
  problems: Problem[],
): Output | undefined {
  const result = v.safeParse(schema, input);
  if (result.success) return typesetAll(result.output);
  problems.push(...result.issues.map((issue) => ({ ...place, message: describeIssue(issue) })));
  return undefined;
}

function readYaml(root: string, file: string, problems: Problem[]): unknown {
  const yaml = parseDocument(readFileSync(join(root, file), "utf8"), { merge: true });
  problems.push(...yaml.errors.map((error) => ({ file, message: error.message.replace(/:\n.*/s, "") })));
  return yaml.errors.length > 0 ? undefined : yaml.toJS({ maxAliasCount: -1 });
}

function readEntries(
  root: string,
  file: string,
  schema: v.GenericSchema<unknown, Entry>,
  problems: Problem[],
): Entry[] {
  const items = readYaml(root, file, problems);
  if (items === undefined) return [];
  if (!Array.isArray(items)) {
    problems.push({ file, message: "must be a list of entries" });
    return [];
  }
  return items.flatMap((item: unknown, index) => {
    const entry = v.is(v.object({ id: v.string() }), item) ? item.id : `entry ${index + 1}`;
    return validate(schema, item, { file, entry }, problems) ?? [];
  });
}

/** Reads every `src/games/<game>/data/` that has a `game.yaml`. An invalid entry is reported and left out. */
export function readGames(root: string, games: Games, problems: Problem[]): GameSource[] {
  const ids = new Set([...Object.keys(games), ...readdirSync(join(root, "src/games")).sort()]);
  return [...ids].flatMap((id) => {
    const folder = `src/games/${id}/data`;
    const path = `${folder}/${GAME_FILE}`;
    if (!existsSync(join(root, path))) return [];
    const game = validate(gameSchema, readYaml(root, path, problems), { file: path }, problems);
    if (!game) return [];
    const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".yaml") && name !== GAME_FILE)
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .sort()
      .map((file) => ({ path: file, entries: readEntries(root, file, games[id]?.schema ?? plainEntry, problems) }));
    return [{ ...game, id, path, files }];
  });
}

import type * as v from "valibot";
import type { Localized } from "../../i18n/localized.ts";
import type { Entry } from "../entry-schema.ts";

export interface Problem {
  readonly file: string;
  readonly entry?: string;
  readonly message: string;
  /** Points at something that does not exist. Only a release refuses it, so work in progress still runs. */
  readonly dangling?: boolean;
}

/** Records problems against one entry. */
export interface Report {
  error(message: string): void;
  dangling(message: string): void;
}

/** What a game with mechanics of its own adds to the build. */
export interface GameData<GameEntry extends Entry = Entry> {
  readonly schema: v.GenericSchema<unknown, GameEntry>;
  check(entries: readonly GameEntry[], reportOn: (entry: GameEntry) => Report): void;
  /** The names of an entry's parts, by which search also finds it. */
  partNames(entry: GameEntry): Localized[];
  /** The file, from the project's root, whose `entryNames` holds the name of each entry by id. */
  readonly namesFile: string;
  /** Each value becomes the default export of `virtual:<game>/<key>`. */
  modules(entries: readonly GameEntry[]): Record<string, unknown>;
}

/** By folder name, in the order of the reference. A game that is not listed has plain entries and comes after. */
export type Games = Readonly<Record<string, GameData>>;

export function describeProblems(problems: readonly Problem[]): string {
  return problems.map(({ file, entry, message }) => [file, entry, message].filter(Boolean).join(": ")).join("\n");
}

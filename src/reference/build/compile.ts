import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGUAGES } from "../../i18n/localized.ts";
import type { Entry } from "../entry-schema.ts";
import type { ShippedBook, ShippedHeading } from "../library.ts";
import { checkEntries } from "./check-entries.ts";
import { fileTypes } from "./file-module.ts";
import type { GameData, Games, Problem, Report } from "./game-data.ts";
import { type DataFile, type GameSource, readGames } from "./read-games.ts";
import { writeProse } from "./write-prose.ts";

export interface Compiled {
  readonly files: readonly DataFile[];
  /** Every file that was read, from the project's root. */
  readonly paths: readonly string[];
  /** The default export of each virtual module. */
  readonly modules: ReadonlyMap<string, unknown>;
  readonly problems: readonly Problem[];
}

const entriesOf = (game: GameSource): Entry[] => game.files.flatMap((file) => file.entries);

function heading(entry: Entry, game: GameData | undefined): ShippedHeading {
  const { name, chapter, origin, aliases = [], tool, dice } = entry;
  const partNames = game?.partNames(entry).flatMap(Object.values) ?? [];
  const otherNames = [...new Set([...aliases, ...partNames])];
  return {
    name: game ? undefined : name,
    chapter,
    origin: origin === "source" ? undefined : origin,
    aliases: otherNames.length > 0 ? otherNames : undefined,
    tool,
    dice: dice === undefined ? undefined : [dice].flat(),
  };
}

function book(source: GameSource, game: GameData | undefined): ShippedBook {
  const { id, name, chapters } = source;
  return { id, name, chapters, entries: entriesOf(source).map((entry) => heading(entry, game)) };
}

/** Reads, checks and splits the rule data of the project at `root`. It collects every problem rather than throwing. */
export function compile(root: string, games: Games): Compiled {
  const problems: Problem[] = [];
  const sources = readGames(root, games, problems);
  const files = sources.flatMap((game) => game.files);
  const fileOf = new Map(files.flatMap(({ path, entries }) => entries.map((entry) => [entry, path] as const)));
  const entries = new Map([...fileOf.keys()].map((entry) => [entry.id, entry]));

  const reportOn = (entry: Entry): Report => {
    const place = { file: fileOf.get(entry) ?? "", entry: entry.id };
    return {
      error: (message) => problems.push({ ...place, message }),
      dangling: (message) => problems.push({ ...place, message, dangling: true }),
    };
  };

  checkEntries(sources, reportOn);
  const books = sources.map((source) => book(source, games[source.id]));
  const modules = new Map<string, unknown>([
    ["virtual:reference/ids", sources.map((source) => entriesOf(source).map(({ id }) => id))],
    ["virtual:reference/books", books],
  ]);
  for (const language of LANGUAGES) {
    const prose = [...entries.values()].map((entry) =>
      writeProse({ entry, language, entries, report: reportOn(entry) }),
    );
    modules.set(`virtual:reference/prose-${language}`, prose);
  }
  for (const source of sources) {
    const game = games[source.id];
    game?.check(entriesOf(source), reportOn);
    for (const [name, value] of Object.entries(game?.modules(entriesOf(source)) ?? {})) {
      modules.set(`virtual:${source.id}/${name}`, value);
    }
  }
  return { files, paths: [...sources, ...files].map(({ path }) => path), modules, problems };
}

/** Describes each YAML file to TypeScript, which finds `.types/` through `rootDirs`. */
export function writeTypes(root: string, { files }: Compiled): void {
  for (const file of files) {
    const path = join(root, file.path.replace(/^src/, ".types").replace(/\.yaml$/, ".d.yaml.ts"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, fileTypes(file));
  }
}

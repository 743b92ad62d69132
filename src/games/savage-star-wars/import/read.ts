import { APP_ID } from "../../../storage/transfer/find-json";
import { IMPORT_LIMITS, ImportError } from "../../../storage/transfer/import-error";
import { findBlocks, type Block } from "./blocks";
import { isFoundryActor, isFoundryFolder, isFoundryVehicle, readFoundry } from "./foundry";
import { nameIn } from "./head";
import { hasMarkup, pageText } from "./html";
import { Fields } from "./json-fields";
import { findRecords, isJson, parseRecord } from "./json-records";
import { checkLimit, checkMatches } from "./limits";
import type { Outline } from "./outline";
import { noAttributes, otherData, ownExport, vehicle } from "./refusals";
import { isSavagedExport, readSavaged } from "./savaged";
import { readStatBlock } from "./stat-block";
import { atOnce, pausingAt, stretch, type Steps, type Work } from "./steps";
import { tidy } from "./tidy";
import { checkAttributes } from "./traits";
import { withoutVehicleTables } from "./vehicles/tables";

export interface Reading<Read = Outline> {
  outlines: Read[];
  /** Why each of the other blocks or records was left out. */
  refused: ImportError[];
  /** Text that belongs to no actor. */
  around: string[];
}

/** What is looked for: actors or vehicles. Each reader throws an `ImportError` for one of the other kind. */
export interface Kind<Read> {
  /** Nothing, for data that is neither. */
  ofRecord: (document: Fields) => Read | undefined;
  ofBlock: (block: Block) => Work<Read>;
  noBlock: () => ImportError;
  otherData: () => ImportError;
  ownExport: () => ImportError;
}

function* readRecord<Read>(kind: Kind<Read>, json: string): Work<Read | undefined> {
  const document = new Fields(parseRecord(json));
  yield;
  if (isFoundryFolder(document)) return undefined;
  const read = kind.ofRecord(document);
  if (read) return read;
  throw document.peek("app") === APP_ID ? kind.ownExport() : kind.otherData();
}

/** One at a time, so that a bad one does not take the others with it. */
function* readEach<Source, Read>(
  sources: Source[],
  read: (source: Source) => Work<Read | undefined>,
  nothingFound: () => ImportError,
): Steps<Omit<Reading<Read>, "around">> {
  const [outlines, refused]: [Read[], ImportError[]] = [[], []];
  for (const [place, source] of sources.entries()) {
    try {
      const outline = yield* pausingAt(read(source), place / sources.length);
      if (!outline) continue;
      outlines.push(outline);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      refused.push(error);
    }
    yield (place + 1) / sources.length;
  }
  if (outlines.length === 0) throw refused[0] ?? nothingFound();
  return { outlines, refused };
}

function* readJson<Read>(kind: Kind<Read>, text: string): Steps<Reading<Read>> {
  const { records, around } = yield* stretch(findRecords(text), 0, 0.1);
  const each = readEach(records, (json) => readRecord(kind, json), kind.otherData);
  return { ...(yield* stretch(each, 0.1, 1)), around };
}

function* readText<Read>(kind: Kind<Read>, pasted: string): Steps<Reading<Read>> {
  checkMatches("lines", pasted, /\r\n?|\n/g);
  checkLimit("characters", pasted.length);
  if (pasted.trim() === "") throw new ImportError({ cause: "empty" });
  // Most texts with too many actors show it without being tidied.
  checkMatches("actors", pasted, /attribut(?:es|s)\W{1,12}agi\w{0,5}\W{1,4}d\d/gi);
  const plain = hasMarkup(pasted.replace(/‹[^‹›]+›/g, "")) ? yield* stretch(pageText(pasted), 0, 0.1) : pasted;
  const untabled = yield* stretch(withoutVehicleTables(plain), 0.1, 0.12);
  const text = yield* stretch(tidy(untabled), 0.12, 0.2);
  const blocks = yield* stretch(findBlocks(text), 0.2, 0.3);
  return { ...(yield* stretch(readEach(blocks, kind.ofBlock, kind.noBlock), 0.3, 1)), around: [] };
}

export function* readAs<Read>(kind: Kind<Read>, text: string): Steps<Reading<Read>> {
  if (text.length > IMPORT_LIMITS.bytes) throw new ImportError({ cause: "too-large" });
  return yield* isJson(text) ? readJson(kind, text) : readText(kind, text);
}

function checked(outline: Outline): Outline {
  checkAttributes(outline);
  const { attributes, skills, edges, hindrances, abilities, powers, gear, languages } = outline;
  for (const list of [attributes, skills, edges, hindrances, abilities, powers, gear, languages]) {
    checkLimit("actorEntries", list.length);
  }
  return outline;
}

const ACTORS: Kind<Outline> = {
  ofRecord(document) {
    if (isFoundryVehicle(document)) throw vehicle(document.text("name"));
    if (isFoundryActor(document)) return checked(readFoundry(document));
    return isSavagedExport(document) ? checked(readSavaged(document)) : undefined;
  },
  *ofBlock(block) {
    if (block.isVehicle) throw vehicle(nameIn(block));
    return checked(yield* readStatBlock(block));
  },
  noBlock: noAttributes,
  otherData,
  ownExport,
};

/** Reads stat blocks, Foundry actors and savaged.us exports. Throws an `ImportError` if no actor can be read. */
export const readInSteps = (text: string): Steps<Reading> => readAs(ACTORS, text);

export const readActors = (text: string): Reading => atOnce(readInSteps(text));

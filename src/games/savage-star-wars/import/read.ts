import { APP_ID } from "../../../storage/transfer/find-json";
import { IMPORT_LIMITS, ImportError } from "../../../storage/transfer/import-error";
import { findBlocks } from "./blocks";
import { isFoundryActor, isFoundryFolder, readFoundry } from "./foundry";
import { hasMarkup, pageText } from "./html";
import { Fields } from "./json-fields";
import { findRecords, isJson, parseRecord } from "./json-records";
import { checkLimit, checkMatches } from "./limits";
import type { Outline } from "./outline";
import { noAttributes, otherData, ownExport } from "./refusals";
import { isSavagedExport, readSavaged } from "./savaged";
import { readStatBlock } from "./stat-block";
import { atOnce, pausingAt, stretch, type Steps, type Work } from "./steps";
import { tidy } from "./tidy";
import { checkAttributes } from "./traits";

export interface Reading {
  outlines: Outline[];
  /** Why each of the other blocks or records was left out. */
  refused: ImportError[];
  /** Text that belongs to no actor. */
  around: string[];
}

function* readRecord(json: string): Work<Outline | undefined> {
  const document = new Fields(parseRecord(json));
  yield;
  if (isFoundryFolder(document)) return undefined;
  if (isFoundryActor(document)) return readFoundry(document);
  if (isSavagedExport(document)) return readSavaged(document);
  throw document.peek("app") === APP_ID ? ownExport() : otherData();
}

/** One actor at a time, so that a bad one does not take the others with it. */
function* readEach<Source>(
  sources: Source[],
  read: (source: Source) => Work<Outline | undefined>,
  nothingFound: () => ImportError,
): Steps<Omit<Reading, "around">> {
  const [outlines, refused]: [Outline[], ImportError[]] = [[], []];
  for (const [place, source] of sources.entries()) {
    try {
      const outline = yield* pausingAt(read(source), place / sources.length);
      if (!outline) continue;
      checkAttributes(outline);
      const { attributes, skills, edges, hindrances, abilities, powers, gear, languages } = outline;
      for (const list of [attributes, skills, edges, hindrances, abilities, powers, gear, languages]) {
        checkLimit("actorEntries", list.length);
      }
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

function* readJson(text: string): Steps<Reading> {
  const { records, around } = yield* stretch(findRecords(text), 0, 0.1);
  return { ...(yield* stretch(readEach(records, readRecord, otherData), 0.1, 1)), around };
}

function* readText(pasted: string): Steps<Reading> {
  checkMatches("lines", pasted, /\r\n?|\n/g);
  checkLimit("characters", pasted.length);
  if (pasted.trim() === "") throw new ImportError({ cause: "empty" });
  // Most texts with too many actors show it without being tidied.
  checkMatches("actors", pasted, /attribut(?:es|s)\W{1,12}agi\w{0,5}\W{1,4}d\d/gi);
  const plain = hasMarkup(pasted.replace(/‹[^‹›]+›/g, "")) ? yield* stretch(pageText(pasted), 0, 0.1) : pasted;
  const text = yield* stretch(tidy(plain), 0.1, 0.2);
  const blocks = yield* stretch(findBlocks(text), 0.2, 0.3);
  return { ...(yield* stretch(readEach(blocks, readStatBlock, noAttributes), 0.3, 1)), around: [] };
}

/** Reads stat blocks, Foundry actors and savaged.us exports. Throws an `ImportError` if no actor can be read. */
export function* readInSteps(text: string): Steps<Reading> {
  if (text.length > IMPORT_LIMITS.bytes) throw new ImportError({ cause: "too-large" });
  return yield* isJson(text) ? readJson(text) : readText(text);
}

export const readActors = (text: string): Reading => atOnce(readInSteps(text));

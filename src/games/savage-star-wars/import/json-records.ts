import { findEnd } from "../../../storage/transfer/find-json";
import { IMPORT_LIMITS, ImportError } from "../../../storage/transfer/import-error";
import { checkLimit, checkMatches } from "./limits";
import type { Steps } from "./steps";

/** A quoted name may hold anything. */
export const isJson = (text: string): boolean =>
  !/^\s*</.test(text) && /^[\s[]*\{\s*\}|\{\s*["“]/.test(text.replace(/‹[^‹›]+›/g, ""));

export interface Records {
  records: string[];
  /** Words that stand outside them, such as those of a chat message. */
  around: string[];
}

/** Cuts out, without parsing any, one object, those of a list, or one after another as in an old pack. */
export function* findRecords(text: string): Steps<Records> {
  const opening = /\{\s*["“}]/g;
  const [records, gaps]: [string[], string[]] = [[], []];
  let end: number | undefined = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    gaps.push(text.slice(end, found.index));
    end = findEnd(text, found.index, IMPORT_LIMITS.depth);
    if (end === undefined) throw new ImportError({ cause: "truncated" });
    checkLimit("actors", records.push(text.slice(found.index, end)));
    opening.lastIndex = end;
    yield end / text.length;
  }
  const tail = text.slice(end);
  if (gaps[0]?.trimEnd().endsWith("[") && !tail.includes("]")) throw new ImportError({ cause: "truncated" });
  checkMatches("entries", text, /[{[]/g);
  const around = [...gaps, tail].map((gap) => gap.replace(/```\w*/g, "").trim());
  return { records, around: around.filter((gap) => /[\p{L}\d]/u.test(gap)) };
}

export function parseRecord(json: string): unknown {
  checkLimit("characters", json.length);
  try {
    // Mail and chat programs indent with no-break spaces.
    return JSON.parse(json.replace(/\n[ \u00a0]+/g, "\n"));
  } catch {
    throw new ImportError({ cause: "malformed" });
  }
}

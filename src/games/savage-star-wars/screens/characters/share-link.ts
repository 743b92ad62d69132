import { writeRecordDocument, type RecordDocument } from "../../../../storage/transfer/documents";
import { LINK_PARAMETER, packText } from "../../../../storage/transfer/link";
import { whatMayGo } from "../../rules/copies/what-may-go";
import { PARTS, type Character, type Part } from "../../rules/format/character";
import { characterKind } from "../../state/character-kind";

/** Notes and the diary are private, and go only if the player ticks them. */
export const SENT_UNASKED: readonly Part[] = ["portrait", "descriptions"];

export interface ShareLink {
  url: string;
  /** The parts that it holds, and those of the character that it does not. */
  holds: Part[];
  leftOut: Part[];
}

export interface Shared {
  id: string;
  character: Character;
  updatedAt?: number;
  parts?: readonly Part[];
}

const isBlank = (value: unknown): boolean => value === "" || (Array.isArray(value) && value.length === 0);

/** The parts in which the character has something. */
export function partsOf(character: Character): Part[] {
  const written = (parts: readonly Part[]): string =>
    JSON.stringify(whatMayGo(character, parts), (_, value) => (isBlank(value) ? undefined : value));
  const whole = written(PARTS);
  return PARTS.filter((part) => written(PARTS.filter((other) => other !== part)) !== whole);
}

/** The fullest link within `capacity` characters, or else the shortest there is. Parts are given up in their order. */
export async function shareLink(appUrl: string, shared: Shared, capacity: number): Promise<ShareLink> {
  const { id, character, updatedAt, parts = SENT_UNASKED } = shared;
  const present = partsOf(character);
  const write = async (holds: Part[]): Promise<ShareLink> => {
    const leftOut = present.filter((part) => !holds.includes(part));
    const lacking = PARTS.filter((part) => leftOut.includes(part) || character.lacks?.includes(part));
    const text = writeRecordDocument(characterKind, id, whatMayGo(character, holds), { updatedAt, leftOut: lacking });
    const url = `${appUrl}#/characters?${LINK_PARAMETER}=${await packText(text)}`;
    return url.length <= capacity || holds.length === 0 ? { url, holds, leftOut } : write(holds.slice(1));
  };
  return write(present.filter((part) => parts.includes(part)));
}

/** A copy remembers which parts its link left out. */
export function withLacks(character: Character, { leftOut = [], format }: RecordDocument): Character {
  // In format 1, the diary counted among the notes.
  const named = (part: Part): string => (format === 1 && part === "diary" ? "notes" : part);
  const lacks = PARTS.filter((part) => leftOut.includes(named(part)));
  return lacks.length > 0 ? { ...character, lacks } : character;
}

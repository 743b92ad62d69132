import { actorOf } from "../../../../src/games/savage-star-wars/import/actor";
import { readActors } from "../../../../src/games/savage-star-wars/import/read";
import { ImportError } from "../../../../src/storage/transfer/import-error";

export function imported(text, role?) {
  const [outline] = readActors(text).outlines;
  return actorOf(outline, role ?? (outline.wildCard ? "wild-card" : "extra"));
}
export const npc = (text) => imported(text).actor;
export const names = (text) => readActors(text).outlines.map(({ name }) => name);
export const ids = (picks) => picks.map(({ id }) => id);

export function refusal(text, language = "en") {
  try {
    imported(text);
  } catch (error) {
    if (error instanceof ImportError)
      return error.problem.cause === "explained" ? error.problem.reason[language] : error.problem.cause;
    throw error;
  }
}

export const ATTRIBUTE_LINE = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6";
export const block = (rest, name = "Thug") => `${name}\n${ATTRIBUTE_LINE}\n${rest}`;

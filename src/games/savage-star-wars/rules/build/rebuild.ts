import type { Character } from "../format/character";
import { settleFunds } from "./creation";
import { keepPoints, settlePoints } from "./point-changes";

/** A choice brings its points and its funds with it. */
export const afterChoice = (before: Character, after: Character): Character =>
  settleFunds(before, settlePoints(before, after));

/** A `correction` says what the sheet already had, and so moves no point. */
export const afterBuildChange = (kind: "choice" | "correction", before: Character, after: Character): Character =>
  (kind === "choice" ? afterChoice : keepPoints)(before, after);

import { blackToken } from "../../data/rules/tokens.yaml";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import { gainDarkSide } from "../tokens/points";
import type { TraitRequest } from "./request";
import type { Verdict } from "./verdict";

export function blackTestRequest(character: Character, options: HouseOptions): TraitRequest {
  const penalty = character.points.darkSide * blackToken.penaltyPerPoint;
  return {
    kind: "trait",
    trait: "attribute/spirit",
    purposes: [],
    lines: penalty ? [{ value: penalty, source: "rule/dark-side" }] : [],
    noBlack: true,
    ...(options.blackHelpsItsTest ? { spent: ["black"] } : { withoutBonusOf: "black" }),
  };
}

export function settleBlackTest(character: Character, { best }: Verdict): Character {
  const tested = { ...character, owedTests: Math.max(0, character.owedTests - 1) };
  const gained = best.outcome === "success" ? 0 : blackToken.gain;
  return gainDarkSide(tested, gained);
}

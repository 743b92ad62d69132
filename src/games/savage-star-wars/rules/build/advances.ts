import { advances as rule } from "../../data/rules/creation.yaml";
import { UNSKILLED } from "../character/die-steps";
import { boughtOff } from "../character/features";
import { appliedGains, heldPick } from "../character/gains";
import { profileOf, rankAfter, RANKS, type Profile } from "../character/profile";
import { boughtStep, ownedSpecialisations } from "../character/traits";
import type { Advance, Gain } from "../format/build";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import { faults, issueKey, pickIssues, traitIssues, type Issue } from "./issues";
import { recordAdvances } from "./record-advances";
import { duringAdvance } from "./stages";

export interface ReviewedGain {
  gain: Gain;
  cost: number;
  issues: Issue[];
}

export interface Review {
  rank: number;
  gains: ReviewedGain[];
  /** Its own points, and those that earlier advances left to it. */
  available: number;
  spent: number;
  /** Points that neither buy anything nor carry over. */
  wasted: number;
  /** Those of the advance as a whole. */
  issues: Issue[];
}

function attributeTooSoon({ character: { advances }, rank }: Profile): boolean {
  const raisedAt = advances
    .flatMap(({ gains }, index) => gains.filter(({ type }) => type === "attribute").map(() => index + 1))
    .filter((number) => rankAfter(number) === rank);
  if (rank < RANKS.length - 1) return raisedAt.length >= rule.attributesPerRank;
  return raisedAt.some((number) => advances.length - number < rule.legendaryAttributeEvery);
}

/** `after` is the character at the end of the advance, by when a new skill has its specialisation. */
function gainIssues(before: Profile, after: Profile, gain: Gain): Issue[] {
  switch (gain.type) {
    case "edge":
      return pickIssues(before, heldPick(gain), false);
    case "attribute":
      return [...traitIssues(after, gain.id), ...faults(gain.id, { "attribute-too-soon": attributeTooSoon(before) })];
    case "skill": {
      const isNew = boughtStep(before, gain.id) === UNSKILLED;
      return traitIssues(after, gain.id).filter(({ kind }) => isNew || !kind.endsWith("-specialisation"));
    }
    case "specialisation": {
      const needless =
        boughtStep(after, gain.skill) === UNSKILLED || ownedSpecialisations(before, gain.skill).includes(gain.id);
      return faults(gain.skill, { "needless-specialisation": needless });
    }
    case "buy-off":
      return faults(gain.id, { "nothing-to-buy-off": !boughtOff(before.features, gain) });
    case "saving":
      return [];
  }
}

/** Only what counts on the sheet can break a rule. */
function reviewGains(character: Character, advance: Advance, index: number): ReviewedGain[] {
  const applied = appliedGains(advance);
  const after = applied.length > 0 && profileOf(duringAdvance(character, index));
  return advance.gains.map((gain, at) => ({
    gain,
    cost: gain.cost ?? 0,
    issues:
      after && applied.includes(gain) ? gainIssues(profileOf(duringAdvance(character, index, at)), after, gain) : [],
  }));
}

/** Each advance at the price that it paid, with the rules that it breaks. A blank one only counts toward Rank. */
export function reviewAdvances(character: Character, { bankAdvancePoints }: HouseOptions): Review[] {
  let saved = 0;
  return recordAdvances(character).advances.map((advance, index) => {
    const has = (type: Gain["type"]): boolean => advance.gains.some((gain) => gain.type === type);
    const gains = reviewGains(character, advance, index);
    // Unless a house option banks points, those set aside can only buy off a Hindrance.
    const drawn = bankAdvancePoints || has("buy-off") ? saved : 0;
    const available = rule.points + drawn;
    const spent = gains.reduce((sum, { cost }) => sum + cost, 0);
    const left = gains.length > 0 ? Math.max(0, available - spent) : drawn;
    const carries = bankAdvancePoints || has("saving");
    saved += (carries ? left : 0) - drawn;
    const issues: Issue[] = spent > available ? [{ kind: "overspent", budget: "advance", by: spent - available }] : [];
    const wasted = carries || advance.history ? 0 : left;
    return { rank: rankAfter(index + 1), gains, available, spent, wasted, issues };
  });
}

/** What one gain of an advance breaks, unless the players accepted it there. */
export function openGainIssues(character: Character, place: { advance: number; index: number }): Issue[] {
  const advance = character.advances[place.advance];
  const issues = (advance && reviewGains(character, advance, place.advance)[place.index]?.issues) ?? [];
  return issues.filter((issue) => !advance?.accepted?.includes(issueKey(issue)));
}

export const openIssues = ({ issues, gains }: Review, { accepted = [] }: Advance): Issue[] =>
  [...issues, ...gains.flatMap((gain) => gain.issues)].filter((issue) => !accepted.includes(issueKey(issue)));

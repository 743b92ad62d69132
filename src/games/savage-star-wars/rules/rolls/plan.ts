import { totalOf, type Line } from "../../../../chance/lines";
import { traitOdds, type Odds } from "../../../../chance/odds";
import type { Difficulty, TraitPool } from "../../../../chance/trait-roll";
import { specialisations } from "../../data/rules/creation.yaml";
import { criticalFailure, raises, unskilled, wildDie } from "../../data/rules/dice.yaml";
import type { Effect, EffectOf } from "../../data/schema/effect";
import { findEntry, inAnyLanguage } from "../character/catalog";
import { bonusAt, dieAt, sidesAt, UNSKILLED, type Step } from "../character/die-steps";
import { isExtra } from "../character/members";
import { oneWeaponAtATime } from "../character/named-weapons";
import { effectsOf, holds, type Facts, type Held, type Profile } from "../character/profile";
import { heavyArmourLines, restsOnAgility } from "../character/strength";
import { flatModifier, FORCE_SKILL, traitStep } from "../character/traits";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { bonusLines } from "../tokens/spending";
import { targetLines } from "./against";
import { forcePenalties } from "./force-penalties";
import { cancellingLines, harmLines, stackedLines } from "./modifiers";
import { supportLines, thresholds, type Thresholds } from "./opposed";
import type { RollRequest, TraitRequest } from "./request";
import { aboutRoll, rollFacts } from "./switches";

/** Who rolls, under which options, and what the roll has cost so far. */
export interface Roller {
  profile?: Profile;
  options: HouseOptions;
  /** The tokens spent on rerolls, up to this one. */
  rerolledWith?: Token[];
  /** These very dice were paid for with a token. */
  tokenReroll?: boolean;
}

export interface TraitPlan extends Difficulty, Thresholds {
  pool: TraitPool;
  lines: Line[];
  /** Against each of several targets. */
  each?: (Difficulty & Thresholds & { lines?: Line[] })[];
  /** The features that each give one free reroll. */
  freeRerolls: string[];
  /** The feature that makes the roll fail whatever the dice. */
  failsBy?: string;
  aftermaths: (EffectOf<"aftermath"> & { source: string })[];
}

type RollEffectType = Extract<Effect, { on: string[] }>["type"];
export type Applying = <Type extends RollEffectType>(type: Type) => Held<EffectOf<Type>>[];

/** Finds the effects that bear on a roll. Dice given outright take none. */
export function applyingTo(
  { profile, tokenReroll }: Roller,
  request: RollRequest,
): { facts: Facts; applying: Applying } {
  if (!profile || !request.trait) return { facts: new Set(), applying: () => [] };
  const facts = rollFacts(profile, request);
  if (tokenReroll) facts.add("token-reroll");
  const applying = (type: RollEffectType): Held[] =>
    aboutRoll(effectsOf(profile, type), request).filter(({ effect }) => holds(effect, facts));
  return { facts, applying: applying as Applying };
}

/** In a fight a token's bonus lasts the round; outside one, only the roll that it paid for. */
export function bonusTokens({ profile, rerolledWith = [] }: Roller, request: RollRequest): Token[] {
  const earlier = (request.trait ? profile?.character.fight?.spent : undefined) ?? request.spent ?? [];
  const leftOut = request.kind === "trait" && request.withoutBonusOf ? earlier.lastIndexOf(request.withoutBonusOf) : -1;
  return [...earlier.filter((_, index) => index !== leftOut), ...rerolledWith];
}

export const situationLines = ({ situation }: RollRequest): Line[] =>
  situation ? [{ value: situation, source: "rule/situation" }] : [];

function dieLines(
  profile: Profile,
  step: Step,
  { trait = "", specialisation, limit }: TraitRequest,
  facts: Facts,
): Line[] {
  if (step === UNSKILLED) return [{ value: unskilled.modifier, source: unskilled.id }];
  const flat = flatModifier(profile, trait);
  const lacking = limit?.lacking || (specialisation && findEntry(trait)?.specialised && !facts.has("specialised"));
  return [
    ...(bonusAt(step) ? [{ value: bonusAt(step), source: trait, label: inAnyLanguage(dieAt(step)) }] : []),
    ...(flat ? [{ value: flat, source: trait }] : []),
    ...(lacking ? [{ value: specialisations.penalty, source: specialisations.id }] : []),
  ];
}

function againstEach(roller: Roller, { covers, against = [], ...request }: TraitRequest): Pick<TraitPlan, "each"> {
  if (covers === "spot" || against.length < (covers ? 1 : 2)) return {};
  const each = against.map((target) => {
    const alone = { ...request, against: [target] };
    const { modifier, raiseStep, lines } = planTrait(roller, alone);
    return { modifier, raiseStep, lines, ...thresholds(alone) };
  });
  return { each };
}

export function planTrait(roller: Roller, request: TraitRequest): TraitPlan {
  const { profile, options } = roller;
  const { trait } = request;
  const { facts, applying } = applyingTo(roller, request);
  const step =
    profile && trait ? Math.min(traitStep(profile, trait, facts), request.limit?.step ?? Infinity) : UNSKILLED;
  const standing =
    profile && trait
      ? [
          ...dieLines(profile, step, request, facts),
          ...harmLines(profile.character),
          ...(restsOnAgility(trait) ? heavyArmourLines(profile) : []),
          ...(trait === FORCE_SKILL ? forcePenalties(profile.character, options) : []),
        ]
      : [];
  const modifiers = [
    ...standing.filter(({ source }) => !request.waived?.includes(source)),
    ...(request.lines ?? []),
    ...stackedLines(oneWeaponAtATime(applying("roll"), profile?.character.gear ?? [])),
    ...bonusLines(bonusTokens(roller, request), "traitBonus"),
    ...situationLines(request),
  ];
  modifiers.push(...supportLines(request, modifiers), ...(profile ? targetLines(profile, request, modifiers) : []));
  const lines = [...modifiers, ...cancellingLines(modifiers, applying("ignore"))];
  return {
    pool: request.pool ?? {
      sides: step === UNSKILLED ? unskilled.sides : sidesAt(step),
      count: (request.count ?? 1) + applying("extra-die").length,
      ...(profile && isExtra(profile.character) && !request.asGroup
        ? { confirmSides: criticalFailure.confirmSides }
        : { wildSides: Math.max(wildDie.sides, ...applying("wild-die").map(({ effect }) => effect.sides)) }),
    },
    lines,
    modifier: totalOf(lines),
    ...thresholds(request),
    ...againstEach(roller, request),
    raiseStep: request.raiseStep ?? raises.step,
    freeRerolls: [...new Set(applying("reroll").map(({ feature }) => feature.id))],
    failsBy: applying("auto-fail")[0]?.feature.id,
    aftermaths: applying("aftermath").map(({ effect, feature }) => ({ ...effect, source: feature.id })),
  };
}

export function oddsOf(plan: TraitPlan): Odds {
  const { pool, target, raisesFrom, raiseStep, failsBy } = plan;
  const odds = traitOdds(pool, plan);
  if (failsBy) return { ...odds, success: 0, raise: 0 };
  if (raisesFrom === undefined) return odds;
  return { ...odds, raise: traitOdds(pool, { ...plan, target: Math.max(target, raisesFrom + raiseStep) }).success };
}

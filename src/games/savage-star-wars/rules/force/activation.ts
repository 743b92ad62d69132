import { isJoker, type Card } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { totalOf, type Line } from "../../../../chance/lines";
import { channeling, soulDrain } from "../../data/edges/force-power.yaml";
import { activation, dissonance, dissonanceCard, lightAndDark, takingTime } from "../../data/rules/force.yaml";
import { addCondition, addFatigue, hasCondition, SHAKEN } from "../character/conditions";
import { capability, profileOf, rankIndex, type Profile } from "../character/profile";
import { FORCE_SKILL } from "../character/traits";
import type { Character } from "../format/character";
import type { Power } from "../format/force";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { dodgedBy, SHOT } from "../rolls/against";
import { sufferWounds } from "../harm/incapacitation";
import type { TraitRequest } from "../rolls/request";
import type { Score, Verdict } from "../rolls/verdict";
import { gainDarkSide } from "../tokens/points";
import { mustDrainSoul } from "./access";
import { durationOf, endAllPowers, startPower } from "./active-powers";
import { aimed } from "./aimed";
import {
  areaOf,
  casterEffects,
  castingOf,
  cure,
  linger,
  targetEffects,
  type Casting,
  type CastingChoices,
} from "./casting";
import { addDissonance } from "./dissonance";
import { drawAgainst, passed, redrawPurpose, shedForJoker, type Draw, type Drawn } from "./draw";
import { dealsDamage } from "./forms";
import { personalLines, POWER_RANK, powerLines, thisTurnLines } from "./threshold";

const JOKER_DRAWN = { fr: "Joker de Dissonance", en: "Dissonance Joker" };

/** What the player settles before the card. */
export interface Choices extends CastingChoices {
  takeTime?: boolean;
  /** Besides those of the options. */
  extraPoints?: number;
  switches?: Record<string, boolean>;
}

export interface Activation {
  power: Power;
  casting: Casting;
  thresholdLines: Line[];
  threshold: number;
  /** Kept for maintaining: without what lasts one turn. */
  lastingThreshold: number;
  cards: number;
  drainsSoul: boolean;
  /** Before the card has its say. */
  request: TraitRequest;
}

export const mayTakeTime = (profile: Profile): boolean => !hasCondition(profile, SHAKEN);

const isRangedAttack = (casting: Casting): boolean =>
  dealsDamage(casting.form) && casting.form.range !== "touch" && !casting.form.resisted && areaOf(casting).length === 0;

export function planActivation(profile: Profile, power: Power, choices: Choices, options: HouseOptions): Activation {
  const casting = castingOf(power, choices);
  const lasting = [...personalLines(profile), ...powerLines(power, casting.points + (choices.extraPoints ?? 0))];
  const thresholdLines = [...lasting, ...thisTurnLines(profile)];
  const takesTime = choices.takeTime && mayTakeTime(profile);
  const drainsSoul = mustDrainSoul(profile);
  const ranks = rankIndex(power.rank) + (options.novicePowersFree ? 0 : 1);
  const isShot = isRangedAttack(casting);
  const lines = [
    ...(isShot ? dodgedBy(profile.character.situation?.dodge) : []),
    ...(ranks ? [{ value: ranks * activation.perRank, source: activation.id, label: POWER_RANK }] : []),
    ...(takesTime ? [{ value: takingTime.bonus, source: takingTime.id }] : []),
  ];
  const request: TraitRequest = {
    kind: "trait",
    trait: FORCE_SKILL,
    purposes: casting.form.hostile ? ["activation", ...(isShot ? [SHOT] : [])] : ["activation", "helps"],
    ...((areaOf(casting).length > 0 || casting.extraTargets > 0) && { covers: "each" }),
    switches: choices.switches,
    lines,
    waived: drainsSoul ? [dissonance.id] : [],
    noBlack: redrawPurpose(power).noBlack,
  };
  return {
    power,
    casting,
    thresholdLines,
    threshold: totalOf(thresholdLines),
    lastingThreshold: totalOf(lasting),
    cards: takesTime ? takingTime.cards : 1,
    drainsSoul,
    request: dealsDamage(casting.form) ? aimed(profile, request) : request,
  };
}

export const drawFor = (character: Character, { threshold, cards }: Activation, chance: Chance): Drawn =>
  drawAgainst(character, threshold, chance, cards);

/** A dark power gives its point as soon as the card is passed, whatever the roll. An NPC keeps no count of them. */
export function afterCardPassed(character: Character, { power }: Activation, card: Card): Character {
  const gained = power.side === "dark" && !character.npc ? lightAndDark.gain : 0;
  const shed = shedForJoker(character, card);
  return gainDarkSide(shed, gained);
}

export function settleCard(character: Character, plan: Activation, draw: Draw): Character {
  if (passed(draw)) return afterCardPassed(character, plan, draw.card);
  if (!plan.drainsSoul) return addDissonance(character, dissonanceCard.gain);
  const hurt = sufferWounds(addCondition(character, SHAKEN), soulDrain.wounds);
  return addDissonance(hurt, soulDrain.dissonance);
}

export function requestAfter({ request }: Activation, card: Card, spent: Token[] = []): TraitRequest {
  const joker = { value: dissonanceCard.jokerBonus, source: dissonanceCard.id, label: JOKER_DRAWN };
  return { ...request, spent, lines: [...(request.lines ?? []), ...(isJoker(card) ? [joker] : [])] };
}

export interface Aftermath {
  works: boolean;
  backlash: boolean;
  fatigue: boolean;
  channelled: boolean;
}

export const aftermathOf = (profile: Profile, { outcome, total, raises }: Score): Aftermath => ({
  works: outcome === "success",
  backlash: outcome === "critical-failure",
  fatigue: total <= activation.fatigueAtMost,
  channelled: raises > 0 && !!capability(profile, "channeling"),
});

function takeEffect(character: Character, plan: Activation, raised: boolean, id: string): Character {
  const { power, casting, lastingThreshold: threshold } = plan;
  const effects = casterEffects(casting, raised);
  const gives = casting.onSelf || casting.form.hostile ? [] : targetEffects(casting, raised);
  const time = durationOf(profileOf(character), casting.form);
  const cured = cure(character, casting, raised);
  if (!time) return linger(cured, power, id, effects);
  const form = casting.form.name && { form: casting.form.id };
  return startPower(cured, {
    id,
    power: power.id,
    ...form,
    ...(!casting.onSelf && casting.form.range !== "self" && { on: [] }),
    ...(effects.length > 0 && { effects }),
    ...(gives.length > 0 && { gives }),
    ...time,
    threshold,
  });
}

/** `id` is for the active power, if the roll leaves one. */
export function settleActivation(character: Character, plan: Activation, { best }: Verdict, id: string): Character {
  const { works, backlash, fatigue, channelled } = aftermathOf(profileOf(character), best);
  let after = character;
  if (works) after = takeEffect(after, plan, best.raises > 0, id);
  if (channelled) after = addDissonance(after, -channeling.dissonance);
  if (backlash) after = endAllPowers(addCondition(after, SHAKEN));
  return fatigue ? addFatigue(after, activation.fatigue) : after;
}

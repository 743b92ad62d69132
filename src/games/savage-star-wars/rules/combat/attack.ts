import { type Line } from "../../../../chance/lines";
import { lightsaberDeflection } from "../../data/edges/force-warrior.yaml";
import { rateOfFire } from "../../data/rules/combat.yaml";
import { breakingThings } from "../../data/rules/objects.yaml";
import { suppressiveFire } from "../../data/rules/shooting.yaml";
import { scale } from "../../data/rules/situations.yaml";
import { CIRCUMSTANCES, findCircumstance } from "../character/catalog";
import { isExtra } from "../character/members";
import type { Profile } from "../character/profile";
import { weaknessLines } from "../character/strength";
import type { Character } from "../format/character";
import type { Weapon } from "../format/gear";
import { DEFAULT_OPTIONS } from "../format/house-options";
import type { Situation } from "../format/rolls";
import type { Target } from "../format/summary";
import { changeItem } from "../gear/items";
import {
  damageOf,
  defenceAgainst,
  isSwung,
  MELEE_SKILL,
  rangeOf,
  THROWING_SKILL,
  type WeaponItem,
} from "../gear/weapons";
import { isRaging } from "../harm/rage";
import { aimedAt, scaleOf } from "../rolls/against";
import { tokensSpentOn } from "../rolls/follow-ups";
import { motionLines } from "../rolls/motion";
import { planTrait } from "../rolls/plan";
import type { DamageRequest, RollRequest, Technique, TraitRequest } from "../rolls/request";
import type { Throw } from "../rolls/roll";
import { isDeflection, switchesFor, withSwitch } from "../rolls/switches";
import { isCriticalFailure, landingsOf, type Landing, type Score, type Verdict } from "../rolls/verdict";

function scaleLines(profile: Profile, target: number | undefined): Line[] {
  const value = target === undefined ? 0 : target - scaleOf(profile);
  return value ? [{ value, source: scale.id }] : [];
}

/** `rate` is the number of dice fired, before any Edge. */
export function attackRequest(profile: Profile, item: WeaponItem, situation: Situation, rate = 1): TraitRequest {
  const { skill, specialisation } = item.weapon;
  const defence = defenceAgainst(item.weapon);
  const plain: TraitRequest = {
    kind: "trait",
    trait: skill,
    specialisation,
    purposes: ["attack"],
    count: rate,
    range: rangeOf(profile, item.weapon),
    ...(isUsedUp(item.weapon) ? { covers: "spot" } : { defence, target: situation[defence] }),
    lines: [
      ...(isSwung(item.weapon) ? [] : weaknessLines(profile, item)),
      ...scaleLines(profile, situation.scale),
      ...(isUsedUp(item.weapon) ? [] : motionLines(situation)),
    ],
  };
  // A switch that was set for another weapon must not reach this one's damage or ammunition.
  const offered = switchesFor(profile, plain).map(({ circumstance }) => circumstance.id);
  const switches = Object.fromEntries(Object.entries(situation.switches ?? {}).filter(([id]) => offered.includes(id)));
  const dice = planTrait({ profile, options: DEFAULT_OPTIONS }, { ...plain, switches }).pool.count;
  return { ...plain, switches: { ...switches, recoil: dice >= rateOfFire.recoilFrom } };
}

/** On as many of these targets as it has dice, or on all of them if it covers an area. */
export const attackOn = (request: TraitRequest, targets: Target[] = []): TraitRequest =>
  aimedAt(request, request.covers ? targets : targets.slice(0, request.count ?? 1));

export function techniqueRequest(
  profile: Profile,
  item: WeaponItem,
  situation: Situation,
  technique: Technique,
): TraitRequest {
  const request = { ...attackRequest(profile, item, situation), technique };
  switch (technique.kind) {
    case "disarm":
      return withSwitch(request, "called-limb", true);
    case "break":
      return { ...request, defence: undefined, target: breakingThings.stillTarget };
    case "suppress":
      return withSwitch({ ...request, count: suppressiveFire.dice, covers: "each" }, "recoil", true);
  }
}

export const maySuppress = ({ skill }: Weapon): boolean => skill !== MELEE_SKILL && skill !== THROWING_SKILL;

type Firing = Pick<RollRequest, "switches" | "technique">;

export function shotsUsed(dice: number, { switches = {}, technique: used }: Firing): number {
  if (used?.kind === "suppress") return suppressiveFire.shotsMultiplier * shotsUsed(used.rate, {});
  const burst = rateOfFire.bursts.findLast((row) => row.dice && row.dice <= dice);
  const technique = rateOfFire.bursts.find((row) => row.technique && switches[row.technique]);
  return Math.max(burst?.shots ?? 0, technique?.shots ?? 0);
}

export const lacksAmmunition = ({ shots, ammunition }: Weapon, dice: number, firing: Firing): boolean =>
  shots > 0 && ammunition < shotsUsed(dice, firing);

const setAmmunition = (character: Character, id: string, left: (weapon: Weapon) => number): Character =>
  changeItem(character, id, (item) =>
    item.weapon ? { ...item, weapon: { ...item.weapon, ammunition: Math.max(0, left(item.weapon)) } } : item,
  );

/** A thrown blade adds Strength and can be picked up. A grenade does neither. */
export const isUsedUp = ({ skill, strength, shots }: Weapon): boolean =>
  skill === THROWING_SKILL && !strength && shots === 0;

export function spendAmmunition(character: Character, id: string, { results }: Verdict, roll: Throw): Character {
  // Each Extra has a weapon of their own, and nobody counts their shots.
  if (isExtra(character)) return character;
  const thrown = changeItem(character, id, (item) =>
    item.weapon && isUsedUp(item.weapon) ? { ...item, quantity: Math.max(0, item.quantity - results.length) } : item,
  );
  return setAmmunition(thrown, id, ({ ammunition }) => ammunition - shotsUsed(results.length, roll.request));
}

export const reload = (character: Character, id: string): Character =>
  setAmmunition(character, id, ({ shots }) => shots);

const DEFLECTIONS = CIRCUMSTANCES.filter(({ group }) => group === "deflection").map(({ id }) => id);

/** The first few of a round each have a switch. The penalty goes on growing after the last of them. */
function laterDeflectionLines(earlier: number): Line[] {
  const further = earlier + 1 - DEFLECTIONS.length;
  const label = { fr: `${earlier + 1}e déflexion`, en: `Deflection no. ${earlier + 1}` };
  return further > 0 ? [{ value: further * lightsaberDeflection.each, source: lightsaberDeflection.id, label }] : [];
}

/** With the penalty for those that the round has already seen. */
export function asNextDeflection<Request extends RollRequest>({ fight }: Character, request: Request): Request {
  const earlier = fight?.deflections ?? 0;
  return {
    ...withSwitch(request, DEFLECTIONS[Math.min(earlier, DEFLECTIONS.length - 1)] ?? "", true),
    lines: [...(request.lines ?? []), ...laterDeflectionLines(earlier)],
  };
}

/** It travels like a shot, so it is rolled against Dodge and suffers from range. */
export function deflectionRequest(profile: Profile, saber: WeaponItem, situation: Situation): TraitRequest {
  const scene = Object.entries(situation.switches ?? {}).filter(([id]) =>
    ["range", "cover", "light"].includes(findCircumstance(id)?.group ?? ""),
  );
  const request = { ...attackRequest(profile, saber, situation), switches: Object.fromEntries(scene) };
  return { ...asNextDeflection(profile.character, request), defence: "dodge", target: situation.dodge };
}

/** A shot sent back deals the damage of the weapon that fired it, with no raise die. */
export const earnsRaiseDie = (request: RollRequest, { raises }: Score): boolean =>
  raises > 0 && !isDeflection(request) && (request.technique?.kind ?? "disarm") === "disarm";

/** A plain hit with this weapon. */
export const weaponDamage = (profile: Profile, item: WeaponItem): DamageRequest => ({
  kind: "damage",
  trait: item.weapon.skill,
  specialisation: item.weapon.specialisation,
  purposes: ["attack"],
  ...damageOf(profile, item),
  strength: item.weapon.strength,
});

/** The damage of one die that hit, under the switches and token bonuses of its attack. */
export function damageRequest(profile: Profile, item: WeaponItem, attack: Throw, hit: Score): DamageRequest {
  const { trait, specialisation, switches, technique } = attack.request;
  return {
    ...weaponDamage(profile, item),
    trait,
    specialisation,
    switches,
    ...(technique && { technique }),
    raise: earnsRaiseDie(attack.request, hit),
    spent: tokensSpentOn(attack),
  };
}

/** In a rage, a critical failure lands on somebody adjacent. */
export const strays = ({ standing }: Throw, verdict: Verdict): boolean =>
  !!standing && isRaging(standing) && isCriticalFailure(verdict);

/** The dice of an attack, or the targets under it, that call for the weapon's damage. */
export function hitsOf(attack: Throw, verdict: Verdict): Landing[] {
  if (isDeflection(attack.request)) return [];
  const { technique, against } = attack.request;
  const landings = landingsOf(attack, verdict);
  if (technique?.kind === "suppress") {
    if (against?.length) return landings.filter(({ score }) => score.raises > 0).slice(0, technique.rate);
    const length = verdict.best.raises > 0 ? technique.rate : 0;
    return Array.from({ length }, (_, place) => ({ key: `${verdict.index} ${place}`, score: verdict.best }));
  }
  if (!strays(attack, verdict)) return landings.filter(({ score }) => score.outcome === "success");
  return landings.filter(({ score }) => score === verdict.best).map(({ target, ...wild }) => wild);
}

import { totalOf } from "../../../../chance/lines";
import { addCondition, hasCondition, removeCondition, setWounds, SHAKEN } from "../character/conditions";
import { isExtra } from "../character/members";
import { lacksDefence } from "../character/on-paper";
import { capability, profileOf, type Profile } from "../character/profile";
import { armourLines, toughnessLines } from "../character/stats";
import type { Character } from "../format/character";
import { MOST_DAMAGE, type Hit, type Token } from "../format/play";
import type { TraitRequest } from "../rolls/request";
import type { Score, Verdict } from "../rolls/verdict";
import { resolveDamage, type Blow, type DamageEffect } from "./damage";
import { sufferWounds } from "./incapacitation";
import { owe, paid } from "./owed-rolls";
import { isRaging, setRaging } from "./rage";

type Struck = NonNullable<Hit["struck"]>;

const struckBy = (profile: Profile, { struck }: Hit): Required<Struck> => ({
  toughness: struck?.toughness ?? totalOf(toughnessLines(profile)),
  armour: struck?.armour ?? totalOf(armourLines(profile)),
  shaken: struck?.shaken ?? hasCondition(profile, SHAKEN),
});

function asItStruck(character: Character, hit: Hit): Hit {
  const struck = struckBy(profileOf(character), hit);
  return { ...hit, struck: lacksDefence(character, "toughness") ? { shaken: struck.shaken } : struck };
}

export function blowTo(profile: Profile, hit: Hit): Blow {
  const { damage = 0, armourPiercing } = hit;
  const { toughness, armour, shaken } = struckBy(profile, hit);
  const alreadyShaken = shaken && !capability(profile, "hardy");
  return { damage, armourPiercing, toughness, armour, alreadyShaken, onExtra: isExtra(profile.character) };
}

export const effectOf = (profile: Profile, hit: Hit): DamageEffect => resolveDamage(blowTo(profile, hit));

export const woundsLeft = (profile: Profile, hit: Hit): number =>
  Math.max(0, effectOf(profile, hit).wounds - (hit.soaked ?? 0));

/** A hit waits on the character until it is taken, so its Wounds do not weigh on the soak roll. */
export function noteHit(character: Character, fields: Partial<Hit>): Character {
  const hit = { armourPiercing: 0, ...character.hit, ...fields };
  return {
    ...character,
    hit: hit.damage === undefined ? hit : asItStruck(character, hit),
  };
}

export const hitsWaiting = ({ hit, laterHits = [] }: Character): Hit[] => (hit ? [hit, ...laterHits] : laterHits);

/** Without one whose damage was never entered. */
export const hitsEntered = (character: Character): Hit[] =>
  hitsWaiting(character).filter(({ damage }) => damage !== undefined);

export const hasHitWaiting = (character: Character): boolean => hitsEntered(character).length > 0;

export function withHits({ hit, laterHits, ...character }: Character, [first, ...later]: Hit[]): Character {
  return { ...character, ...(first && { hit: first }), ...(later.length > 0 && { laterHits: later }) };
}

/** For figures that were entered wrong: the hits that wait struck the right ones. */
export function withHitsCorrected(before: Character, after: Character): Character {
  const gap = (linesOf: typeof armourLines): number =>
    totalOf(linesOf(profileOf(after))) - totalOf(linesOf(profileOf(before)));
  const corrected = ({ toughness, armour = 0, shaken }: Struck): Struck =>
    toughness === undefined || lacksDefence(after, "toughness")
      ? { shaken }
      : { shaken, toughness: toughness + gap(toughnessLines), armour: armour + gap(armourLines) };
  return withHits(
    after,
    hitsWaiting(after).map((hit) => (hit.struck ? { ...hit, struck: corrected(hit.struck) } : hit)),
  );
}

export const dropHit = (character: Character): Character => withHits(character, character.laterHits ?? []);

/** It goes behind those that wait, and takes the place of one whose damage was never entered. */
export function queueHit(character: Character, hit: Hit): Character {
  return withHits(character, [...hitsEntered(character), asItStruck(character, hit)]);
}

/** Hits are settled in order, so those behind meet the target Shaken or not, as this one leaves them. */
export const behind = (hits: Hit[], shaken: boolean): Hit[] =>
  hits.map((hit) => ({ ...hit, struck: hit.struck && { ...hit.struck, shaken } }));

/** An Extra cannot soak, so takes it at once. One that does nothing waits for nobody. */
export function strike(character: Character, hit: Hit): Character {
  if (isExtra(character)) return withHits(takeHit(withHits(character, [hit])), hitsWaiting(character));
  const mayHurt = lacksDefence(character, "toughness") || effectOf(profileOf(character), hit).shaken;
  return mayHurt ? queueHit(character, hit) : character;
}

export const maySoak = (profile: Profile, hit: Hit): boolean =>
  hit.soaked === undefined && effectOf(profile, hit).wounds > 0;

export const soakRequest = (token: Token): TraitRequest => ({
  kind: "trait",
  trait: "attribute/vigor",
  purposes: ["soak"],
  spent: [token],
});

export const woundsSoaked = ({ outcome, raises }: Score): number =>
  outcome === "success" ? Math.min(1 + raises, MOST_DAMAGE) : 0;

export const settleSoak = (character: Character, { best }: Verdict): Character =>
  character.hit ? noteHit(character, { soaked: woundsSoaked(best) }) : character;

/** Applies what is left of the pending hit, and notes the rolls that it calls for. */
export function takeHit(character: Character): Character {
  const { hit } = character;
  if (!hit) return character;
  const profile = profileOf(character);
  const effect = effectOf(profile, hit);
  const wounds = woundsLeft(profile, hit);
  if (!effect.shaken) return dropHit(character);
  const leaving = (shaken: boolean): Character => withHits(character, behind(character.laterHits ?? [], shaken));
  // A full soak does nothing for being Shaken by something that came after the hit.
  if (effect.wounds > 0 && wounds === 0)
    return struckBy(profile, hit).shaken ? removeCondition(leaving(false), SHAKEN) : dropHit(character);
  const shaken = addCondition(leaving(true), SHAKEN);
  const mayRage = capability(profile, "berserk") && !isRaging(character);
  const hurt = mayRage ? owe(paid(shaken, "rage"), { roll: "rage" }) : shaken;
  return hit.nonLethal ? setWounds(hurt, hurt.wounds + wounds) : sufferWounds(hurt, wounds);
}

/** A full soak has yet to be applied, and will end Shaken for nothing. */
export const soakEndsShaken = (profile: Profile): boolean =>
  !!profile.character.hit?.soaked &&
  hasCondition(profile, SHAKEN) &&
  !hasCondition(profileOf(takeHit(profile.character)), SHAKEN);

/** The player may also choose to fail. */
export const answerRage = (character: Character, heldBack: boolean): Character =>
  paid(heldBack ? character : setRaging(character, true), "rage");

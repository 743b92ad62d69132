import { totalOf } from "../../../../chance/lines";
import { damageEffects, woundCap } from "../../data/rules/harm.yaml";
import { SHAKEN } from "../character/conditions";
import type { Situation } from "../format/rolls";
import type { Defences } from "../format/summary";
import { defenceLines, suffers } from "../rolls/against";

export interface Blow {
  damage: number;
  /** Without armour. */
  toughness: number;
  armour: number;
  armourPiercing: number;
  alreadyShaken: boolean;
  /** The Wound cap is for Wild Cards alone. */
  onExtra?: boolean;
}

export interface DamageEffect {
  wounds: number;
  /** Whether this blow makes the target Shaken, or would if it were not already. */
  shaken: boolean;
  /** The armour that was pierced. */
  pierced: number;
  /** By how much the damage beat Toughness and the armour left. */
  margin: number;
  /** Why the Wounds are not simply one per step of the margin. */
  because?: "shaken-twice" | "cap";
}

/** Before any soak roll. */
export function resolveDamage(blow: Blow): DamageEffect {
  const { damage, toughness, armour, armourPiercing, alreadyShaken, onExtra } = blow;
  const pierced = Math.max(0, Math.min(armour, armourPiercing));
  const margin = damage - (toughness + armour - pierced);
  if (margin < 0) return { wounds: 0, shaken: false, pierced, margin };
  const wounds = Math.floor(margin / damageEffects.perWound);
  const effect = { wounds, shaken: true, pierced, margin };
  if (wounds > woundCap.cap && !onExtra) return { ...effect, wounds: woundCap.cap, because: "cap" };
  return wounds === 0 && alreadyShaken ? { ...effect, wounds: 1, because: "shaken-twice" } : effect;
}

/** On the target that the player has noted, whose Toughness counts its armour, as a profile writes it. */
export function blowOn(target: Situation, damage: number, armourPiercing: number): Blow | undefined {
  const { toughness: total, targetShaken: alreadyShaken = false } = target;
  if (total === undefined) return undefined;
  const armour = Math.min(target.armour ?? 0, total);
  return { damage, toughness: total - armour, armour, armourPiercing, alreadyShaken };
}

/** On someone at the table, if their Toughness is known. */
export function blowOnTarget(target: Defences, damage: number, armourPiercing: number): Blow | undefined {
  const toughness = defenceLines(target, "toughness");
  const armour = totalOf(defenceLines({ ...target, armour: target.armour ?? 0 }, "armour") ?? []);
  const alreadyShaken = suffers(target, SHAKEN) && !target.hardy;
  return (
    toughness && { damage, armourPiercing, toughness: totalOf(toughness), armour, alreadyShaken, onExtra: target.extra }
  );
}

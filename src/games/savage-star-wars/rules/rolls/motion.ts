import type { Line } from "../../../../chance/lines";
import { chaseEvade, relativeSpeed } from "../../data/rules/chases.yaml";
import { nonZero } from "../character/stat-lines";
import type { Guard } from "../format/chase";

/** How an attacker and their target are moving: from a chase's track, or as the player noted it. */
export interface Motion {
  targetGuard?: Guard;
  ownGuard?: Guard;
  /** In km/h. */
  speedGap?: number;
}

export const evasionOf = (guard?: Guard): number =>
  guard === "evade" ? chaseEvade.free : guard === "evade-as-action" ? chaseEvade.action : 0;

const OWN_EVASION = { fr: "Vos propres zigzags", en: "Your own weaving" };

export const motionLines = ({ targetGuard, ownGuard, speedGap = 0 }: Motion): Line[] =>
  nonZero([
    { value: evasionOf(targetGuard), source: chaseEvade.id },
    { value: evasionOf(ownGuard), source: chaseEvade.id, label: OWN_EVASION },
    { value: relativeSpeed.speeds.findLast(({ kmh }) => speedGap >= kmh)?.add ?? 0, source: relativeSpeed.id },
  ]);

export const isMotion = ({ source }: Line): boolean => source === chaseEvade.id || source === relativeSpeed.id;

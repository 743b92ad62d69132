import { chaseEvade, chases, holdSteady, relativeSpeed } from "../../data/rules/chases.yaml";
import { range } from "../../data/rules/situations.yaml";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import { nonZero } from "../character/stat-lines";
import type { Address } from "../format/address";
import type { Guard } from "../format/chase";
import type { Target } from "../format/summary";
import type { TraitRequest } from "../rolls/request";
import type { Company } from "../table/company";
import { runnerOf } from "./field";

export const evasionOf = (stance?: Guard): number =>
  stance === "evade" ? chaseEvade.free : stance === "evade-as-action" ? chaseEvade.action : 0;

const OWN_EVASION = { fr: "Vos propres zigzags", en: "Your own weaving" };

/** The target, with what the chase puts between it and `viewer`. Two who share a vehicle have nothing between them. */
export function seenFrom(company: Company, viewer: Address, target: Target): Target {
  const [own, other] = [runnerOf(company, viewer), runnerOf(company, target.to)];
  if (!company.chase || !own || own === other) return target;
  // Of someone outside the chase, the track tells neither the distance nor the speed.
  const gap = other ? other.at - own.at : 0;
  const speeding = other && relativeSpeed.speeds.findLast(({ kmh }) => Math.abs(own.kmh - other.kmh) >= kmh);
  const lines = nonZero([
    { value: evasionOf(other?.stance), source: chaseEvade.id },
    { value: evasionOf(own.stance), source: chaseEvade.id, label: OWN_EVASION },
    { value: other?.stance === "steady" ? holdSteady.attackers : 0, source: holdSteady.id },
    { value: speeding?.add ?? 0, source: relativeSpeed.id },
  ]);
  const steady = own.stance === "steady";
  const unstable = !!(own.body.hull ?? own.mounted) && !own.isOut && !steady;
  return { ...target, across: { gap, squares: Math.abs(gap) * company.chase.squares, unstable, steady, lines } };
}

interface Reach {
  reason: "out-of-reach" | "behind";
  source: string;
}

/** Why a weapon cannot reach one of its targets, if it cannot. */
export function outOfReachBy({ defence, range: bands, fixed, against = [] }: TraitRequest): Reach | undefined {
  const tracks = against.flatMap(({ across }) => across ?? []);
  if (defence === "parry")
    return tracks.some(({ gap }) => gap !== 0) ? { reason: "out-of-reach", source: chases.id } : undefined;
  if (fixed && tracks.some(({ gap }) => gap < 0)) return { reason: "behind", source: vehicleWeapons.id };
  return tracks.some(({ squares }) => squares > (bands?.at(-1) ?? Infinity) * range.extremeTimes)
    ? { reason: "out-of-reach", source: range.id }
    : undefined;
}

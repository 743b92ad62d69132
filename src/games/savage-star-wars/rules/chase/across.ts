import { chases, holdSteady } from "../../data/rules/chases.yaml";
import { range } from "../../data/rules/situations.yaml";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import type { Address } from "../format/address";
import type { Target } from "../format/summary";
import { motionLines } from "../rolls/motion";
import type { TraitRequest } from "../rolls/request";
import type { Company } from "../table/company";
import { runnerOf } from "./field";

/** The target, with what the chase puts between it and `viewer`. Two who share a vehicle have nothing between them. */
export function seenFrom(company: Company, viewer: Address, target: Target): Target {
  const [own, other] = [runnerOf(company, viewer), runnerOf(company, target.to)];
  if (!company.chase || !own || own === other) return target;
  // Of someone outside the chase, the track tells neither the distance nor the speed.
  const gap = other ? other.at - own.at : 0;
  const speedGap = other && Math.abs(own.kmh - other.kmh);
  const lines = [
    ...motionLines({ targetGuard: other?.stance, ownGuard: own.stance, speedGap }),
    ...(other?.stance === "steady" ? [{ value: holdSteady.attackers, source: holdSteady.id }] : []),
  ];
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

import { withMailOf } from "../format/mailbox";
import { VEHICLE_LIMITS, type Vehicle } from "../format/vehicle";
import { hasBeenThrough } from "./hand-over";
import { mergeText } from "./merge-text";

/**
 * `preferred`, with the notes, the mail and the hand-overs that only `other` has. Purses and holds are never added up,
 * which would make money.
 */
export function mergeVehicles(preferred: Vehicle, other: Vehicle): Vehicle {
  const own = preferred.handOvers ?? [];
  const handOvers = [...(other.handOvers ?? []).filter((id) => !own.includes(id)), ...own].slice(
    -VEHICLE_LIMITS.handOvers,
  );
  // The notes of a copy that stayed behind left with the vehicle, so a line that is gone was deleted since.
  const isSuperseded = other.handedOver && hasBeenThrough(preferred, other);
  return {
    ...withMailOf(other, preferred),
    notes: isSuperseded ? preferred.notes : mergeText(preferred.notes, other.notes),
    ...(handOvers.length > 0 && { handOvers }),
  };
}

import { LONGEST_NAME } from "../format/fields";
import { VEHICLE_LIMITS, type Vehicle } from "../format/vehicle";
import { shownOf } from "../vehicles/shown";

// A word that is too large is not heard at all, so its vehicles make room. Their owners keep them whole.

/** In characters of JSON, for all the vehicles of one word. */
const ROOM = 50_000;

/** Only fields that this version does not know can keep a vehicle larger than this once it is abridged. */
const LARGEST_ABRIDGED = 30_000;

/** The characters kept of each name, the hits and the due rolls of each kind, and the items. */
interface Cut {
  name: number;
  waiting: number;
  cargo: number;
}

const WHOLE: Cut = { name: LONGEST_NAME, waiting: VEHICLE_LIMITS.dues, cargo: VEHICLE_LIMITS.cargo };
const CUTS: Cut[] = [WHOLE, { ...WHOLE, name: 40, waiting: 3 }, { name: 16, waiting: 1, cargo: 0 }];

function cutTo(vehicle: Vehicle, { name: longest, waiting, cargo }: Cut): Vehicle {
  // Whoever hears a text normalises it, which may lengthen it.
  const clip = (text: string, length = longest): string =>
    text
      .normalize()
      .slice(0, length)
      .replace(/\p{Surrogate}$/u, "");
  const named = <One extends { name: string }>(one: One): One => ({ ...one, name: clip(one.name) });
  const { dues } = vehicle;
  return {
    ...vehicle,
    name: clip(vehicle.name, LONGEST_NAME),
    model: clip(vehicle.model),
    creditor: clip(vehicle.creditor),
    weapons: vehicle.weapons.map(named),
    crew: vehicle.crew.map(named),
    cargo: vehicle.cargo.slice(0, cargo).map(named),
    hits: vehicle.hits.slice(0, waiting).map((hit) => ({ ...hit, from: clip(hit.from) })),
    dues: dues.filter((due) => dues.filter(({ kind }) => kind === due.kind).indexOf(due) < waiting),
    events: vehicle.events.map((event) => ({ ...event, names: event.names && clip(event.names) })),
  };
}

const sizeOf = (vehicle: Vehicle): number => JSON.stringify(vehicle).length;

/** What is shown of a vehicle that shares its word with others, `among` in all. Nothing, if it cannot be made to fit. */
export function abridged(vehicle: Vehicle, among: number): Vehicle | undefined {
  let shown = shownOf(vehicle);
  for (const cut of CUTS) {
    shown = cutTo(shown, cut);
    if (sizeOf(shown) <= ROOM / among) return shown;
  }
  return sizeOf(shown) <= LARGEST_ABRIDGED ? shown : undefined;
}

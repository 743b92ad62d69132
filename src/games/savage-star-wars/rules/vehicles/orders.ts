import type { Order } from "../format/duty";
import type { Weapon } from "../format/gear";
import { answering, VEHICLE_LIMITS, type Due, type Mount, type Vehicle } from "../format/vehicle";
import { landHit, owing, withoutDue, withShieldsBack, withWounds } from "./hits";
import { atStation, disembarked, PASSENGER, stationsOf } from "./stations";

function withLoad(vehicle: Vehicle, id: string, left: (weapon: Weapon) => number): Vehicle | undefined {
  const loaded = (one: Mount): Mount =>
    one.id === id ? { ...one, weapon: { ...one.weapon, ammunition: left(one.weapon) } } : one;
  return vehicle.weapons.some((one) => one.id === id)
    ? { ...vehicle, weapons: vehicle.weapons.map(loaded) }
    : undefined;
}

/** `id` names what the order gives rise to. Nothing, if what it is about has gone. */
export function obey(vehicle: Vehicle, order: Order, id: string): Vehicle | undefined {
  switch (order.does) {
    case "station": {
      const exists = [...stationsOf(vehicle), PASSENGER].includes(order.station);
      const crewed = exists ? atStation(vehicle, order.station, order.holder) : undefined;
      return crewed && crewed.crew.length <= VEHICLE_LIMITS.crew ? crewed : undefined;
    }
    case "leave":
      return disembarked(vehicle, order.who);
    case "take-hit": {
      const hit = vehicle.hits.find((one) => one.id === order.hit);
      return hit && landHit(vehicle, hit, order.soaked);
    }
    case "control": {
      if (!vehicle.dues.some((due) => due.id === order.due && due.kind === "control")) return undefined;
      const lost = (due: Due): Due => (due.id === order.due ? { ...due, kind: "out-of-control" } : due);
      return order.passed ? withoutDue(vehicle, order.due) : { ...vehicle, dues: vehicle.dues.map(lost) };
    }
    case "lose-control": {
      const noted = answering(vehicle, order.about);
      return noted && !order.averted ? owing(noted, { id, kind: "out-of-control" }) : noted;
    }
    case "shields":
      return withShieldsBack(vehicle, order.count);
    case "repair": {
      // Hours have gone by, so the scene is over.
      const mended = withWounds(steadied(afterScene(vehicle)), vehicle.wounds - order.wounds, id);
      return { ...mended, faults: mended.faults.filter((fault) => fault.id !== order.fault) };
    }
    case "fire":
      return withLoad(vehicle, order.weapon, ({ ammunition }) => Math.max(0, ammunition - order.shots));
    case "reload":
      return withLoad(vehicle, order.weapon, ({ shots }) => shots);
    case "rest":
      return order.later ? steadied(afterScene(vehicle)) : afterScene(vehicle);
  }
}

const afterScene = (vehicle: Vehicle): Vehicle => ({ ...withShieldsBack(vehicle, Infinity), events: [] });

export const isOfControl = ({ kind }: Due): boolean => kind === "control";

/** Once time has passed, there is no control left to lose. */
const steadied = (vehicle: Vehicle): Vehicle => ({ ...vehicle, dues: vehicle.dues.filter((due) => !isOfControl(due)) });

export const bearsMarksOfScene = ({ shieldsLost, events, hits, dues }: Vehicle): boolean =>
  shieldsLost + events.length + hits.length > 0 || dues.some(isOfControl);

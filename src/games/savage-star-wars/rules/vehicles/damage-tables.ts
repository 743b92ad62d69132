import type { Chance } from "../../../../chance/chance";
import { rollAcing, sumOfDice } from "../../../../chance/dice";
import { outOfControl, vehicleCriticalHits, wrecks } from "../../data/rules/vehicles.yaml";
import { CREW_LOT, WEAPON_LOT } from "../../data/vehicle-lots";
import type { Address } from "../format/address";
import type { Body } from "../format/messages";
import { MOST_DAMAGE } from "../format/play";
import { VEHICLE_LIMITS, type Due, type Fault, type Vehicle, type VehicleEvent } from "../format/vehicle";
import { textInLanguage } from "./designs";
import { isDestroyed, rowForTotal, speedOf } from "./figures";
import { noting, owing, withoutDue, withWounds } from "./hits";
import { isUnnamed, occupantsOf } from "./stations";

// The rolls that a vehicle makes for itself.

/** What a roll on a table did to the vehicle, and has to tell its occupants. */
export interface Aftermath {
  vehicle: Vehicle;
  letters: [to: Address, body: Body][];
}

const TABLE_SIDES = 6;

function rollOn<Row extends { from: number; to: number }>(rows: readonly Row[], chance: Chance): [Row, total: number] {
  const total = chance.die(TABLE_SIDES) + chance.die(TABLE_SIDES);
  return [rowForTotal(rows, total), total];
}

/** Someone who enters real dice is told what these are for. */
const naming = (chance: Chance, holder: string): Chance => ({
  ...chance,
  die: (sides, role, _, aced) => chance.die(sides, role, holder || undefined, aced),
});

function anyOf<One extends { name: string }>(
  among: One[],
  { title, unnamed }: typeof CREW_LOT,
  chance: Chance,
): One | undefined {
  const faces = among.map(({ name }) =>
    name ? { en: textInLanguage(name, "en"), fr: textInLanguage(name, "fr") } : unnamed,
  );
  return among[among.length > 1 ? chance.die(among.length, { title, faces }) - 1 : 0];
}

export const rollDamage = (dice: number, sides: number, victim: string, chance: Chance): number =>
  Math.min(
    sumOfDice(Array.from({ length: dice }, () => rollAcing(sides, naming(chance, victim), "damage"))),
    MOST_DAMAGE,
  );

/** By the speed that it had before it was stopped. */
const crashDice = (vehicle: Vehicle): number =>
  speedOf({ ...vehicle, wounds: 0 }) > wrecks.fast ? wrecks.fastDice : wrecks.crashDice;

const hitFor = (damage: number): Body => ({ kind: "hit", args: { damage, armourPiercing: 0 } });

function loseControl(vehicle: Vehicle, { id }: Due, chance: Chance): Aftermath {
  const [row, total] = rollOn(outOfControl.results, chance);
  const wounds = row.woundSides ? chance.die(row.woundSides) : (row.wounds ?? 0);
  const hurt = withWounds(
    noting(vehicle, { kind: "out-of-control", total, row: row.id, wounds }),
    vehicle.wounds + wounds,
    id,
  );
  const critical = {
    id: `${id} critical`,
    kind: "critical",
    ...(row.id === "glitch" && { sparesCrew: true }),
  } as const;
  const { condition } = row;
  return {
    vehicle: row.criticalHit ? owing(hurt, critical) : hurt,
    letters: condition
      ? occupantsOf(vehicle).map(({ who }) => [
          who,
          { kind: "effect", args: { source: outOfControl.id, effect: { inflicts: [condition] } } },
        ])
      : [],
  };
}

export const withFault = (vehicle: Vehicle, fault: Fault): Vehicle => ({
  ...vehicle,
  faults: [...vehicle.faults, fault].slice(-VEHICLE_LIMITS.faults),
});

function criticalHit(vehicle: Vehicle, due: Due, chance: Chance): Aftermath {
  const [{ id: row }, total] = rollOn(vehicleCriticalHits.results, chance);
  const told = (
    changed: Vehicle,
    event: Partial<VehicleEvent> = {},
    letters: Aftermath["letters"] = [],
  ): Aftermath => ({
    vehicle: noting(changed, { kind: "critical", total, row, ...event }),
    letters,
  });
  switch (row) {
    case "scratch":
    case "hull":
      return told(vehicle);
    case "crew": {
      if (due.sparesCrew) return criticalHit(vehicle, due, chance);
      const unnamed = vehicle.crew.find(({ who }) => isUnnamed(who));
      const struck = anyOf([...occupantsOf(vehicle), ...(unnamed ? [unnamed] : [])], CREW_LOT, chance);
      if (!struck) return told(vehicle, { row: "hull" });
      const dealt = due.blow?.damage ?? rollDamage(crashDice(vehicle), wrecks.sides, struck.name, chance);
      const damage = Math.max(0, dealt - vehicle.armour);
      return told(vehicle, { damage, names: struck.name }, struck === unnamed ? [] : [[struck.who, hitFor(damage)]]);
    }
    case "weapon": {
      const mount = anyOf(
        vehicle.weapons.filter((one) => !isDestroyed(vehicle, one)),
        WEAPON_LOT,
        chance,
      );
      return mount
        ? told(withFault(vehicle, { id: due.id, kind: row, weapon: mount.id }), { names: mount.name })
        : told(vehicle, { row: "hull" });
    }
    default:
      return told(withFault(vehicle, { id: due.id, kind: row }));
  }
}

function crash(vehicle: Vehicle, _: Due, chance: Chance): Aftermath {
  const dice = crashDice(vehicle);
  const blows = occupantsOf(vehicle).map(
    ({ who, name }) => [who, rollDamage(dice, wrecks.sides, name, chance)] as const,
  );
  return {
    vehicle: noting(vehicle, { kind: "wreck", total: dice, dealt: blows.map(([, damage]) => damage) }),
    letters: blows.map(([who, damage]) => [who, hitFor(damage)]),
  };
}

const ROLLS = { "out-of-control": loseControl, critical: criticalHit, wreck: crash };

/** Nothing, for the manoeuvre roll, which is the pilot's. */
export const rollDue = (vehicle: Vehicle, due: Due, chance: Chance): Aftermath | undefined =>
  due.kind === "control" ? undefined : ROLLS[due.kind](withoutDue(vehicle, due.id), due, chance);

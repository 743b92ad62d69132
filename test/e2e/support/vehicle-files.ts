import { deflateSync } from "node:zlib";

const cannon = { skill: "skill/gunnery", dice: [10, 10, 10], armourPiercing: 10, range: [150, 300, 600], heavy: true };

export const HERON = {
  name: "Grey Heron",
  model: "Light freighter",
  craft: "transport",
  size: 12,
  handling: 1,
  speed: 800,
  toughness: 25,
  armour: 8,
  heavyArmour: true,
  shields: 2,
  seats: 6,
  weapons: [
    { id: "nose", name: "Nose cannon", weapon: cannon, fixed: true },
    { id: "turret", name: "Dorsal turret", weapon: { ...cannon, linked: "quad" } },
  ],
  notes: "A false floor under the galley.",
};

/** The same, some sessions in. */
export const PLAYED_HERON = {
  ...HERON,
  wounds: 2,
  shieldsLost: 1,
  faults: [
    { id: "f1", kind: "engine" },
    { id: "f2", kind: "weapon", weapon: "nose" },
  ],
  credits: 4200,
  cargo: [{ id: "spice", name: "Crate of spice", kind: "item", quantity: 3, weight: 20 }],
  debt: 15_000,
  creditor: "Borga",
  handOvers: ["first"],
};

export const vehicleFile = (state: object = PLAYED_HERON, fields: object = {}) =>
  JSON.stringify({ app: "savage-datapad", type: "record", kind: "vehicle", format: 1, id: "heron", state, ...fields });

export const linkTo = (screen: string, file: string) =>
  `#/${screen}?import=${deflateSync(file).toString("base64url")}.z`;

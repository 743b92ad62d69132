import type { Localized } from "../../../i18n/localized";
import type { Weapon } from "../rules/format/gear";
import type { VehicleDesign } from "../rules/format/vehicle";
import type { VehicleEmblemId } from "./vehicle-emblems";

interface SampleMount {
  id: string;
  name: Localized;
  weapon: Partial<Weapon>;
  fixed?: true;
}

type Figures = Pick<VehicleDesign, "craft" | "size" | "handling" | "speed" | "toughness" | "armour" | "seats"> &
  Partial<Pick<VehicleDesign, "heavyArmour" | "shields">>;

export interface SampleVehicle {
  /** That of its page in the reference, so it never changes. */
  id: `vehicle/${string}`;
  name: Localized;
  /** What players call it, in either language. */
  aliases: string[];
  emblem?: VehicleEmblemId;
  notes: Localized;
  /** Toughness is without armour. */
  figures: Figures;
  weapons?: SampleMount[];
}

const LASER: Partial<Weapon> = { specialisation: "cannon", range: [150, 300, 600], heavy: true };
const LIGHT_LASER = { ...LASER, dice: [10, 10], armourPiercing: 5 };
const MEDIUM_LASER = { ...LASER, dice: [10, 10, 10], armourPiercing: 10 };
const HEAVY_LASER = { ...LASER, dice: [10, 10, 10, 10], armourPiercing: 15 };
const REPEATER: Partial<Weapon> = {
  specialisation: "machine-gun",
  dice: [8, 8],
  armourPiercing: 2,
  range: [30, 60, 120],
};
const MISSILES: Partial<Weapon> = {
  specialisation: "missile",
  dice: [6, 6, 6, 6, 6, 6],
  armourPiercing: 8,
  range: [200, 400, 800],
  heavy: true,
};

const LASER_CANNONS = { en: "Laser cannons", fr: "Canons laser" };

/** The conversion has no vehicle, so these are the app's own. From the ground up. */
export const SAMPLE_VEHICLES: SampleVehicle[] = [
  {
    id: "vehicle/hoverbike",
    name: { en: "Hoverbike", fr: "Motojet" },
    aliases: ["speeder bike", "swoop", "moto", "fonceur"],
    emblem: "hoverbike",
    notes: {
      en: "An engine with a saddle. Nothing is quicker between the trees, and nothing shelters the rider.",
      fr: "Un moteur et une selle. Rien ne file plus vite entre les arbres, et rien n’abrite le pilote.",
    },
    figures: { craft: "repulsorcraft", size: 1, handling: 2, speed: 400, toughness: 7, armour: 2, seats: 2 },
    weapons: [{ id: "blaster", name: { en: "Nose blaster", fr: "Blaster de nez" }, weapon: REPEATER, fixed: true }],
  },
  {
    id: "vehicle/landspeeder",
    name: { en: "Landspeeder", fr: "Speeder terrestre" },
    aliases: ["car", "voiture"],
    notes: {
      en: "Dented, unarmed and parked outside every cantina: nobody looks at it twice.",
      fr: "Cabossé, sans arme et garé devant chaque cantina\u202f: personne ne le remarque.",
    },
    figures: { craft: "repulsorcraft", size: 3, handling: 1, speed: 250, toughness: 9, armour: 2, seats: 4 },
  },
  {
    id: "vehicle/cargo-skiff",
    name: { en: "Cargo skiff", fr: "Esquif de charge" },
    aliases: ["barge", "truck", "camion"],
    notes: {
      en: "A floating deck with a handrail, for crates, prisoners and boarding parties.",
      fr: "Un pont flottant et sa rambarde, pour les caisses, les prisonniers et les abordages.",
    },
    figures: { craft: "repulsorcraft", size: 4, handling: 0, speed: 150, toughness: 9, armour: 3, seats: 10 },
    weapons: [{ id: "deck", name: { en: "Deck gun", fr: "Pièce de pont" }, weapon: REPEATER }],
  },
  {
    id: "vehicle/scout-walker",
    name: { en: "Scout walker", fr: "Marcheur de reconnaissance" },
    aliases: ["AT-ST", "TR-TT", "bipode"],
    notes: {
      en: "An armoured cabin on two legs. It laughs at blasters, and fears cables and soft ground.",
      fr: "Une cabine blindée sur deux pattes. Il se rit des blasters, et craint les câbles et les sols meubles.",
    },
    figures: {
      craft: "walker",
      size: 6,
      handling: -1,
      speed: 90,
      toughness: 15,
      armour: 5,
      heavyArmour: true,
      seats: 2,
    },
    weapons: [
      { id: "chin", name: { en: "Chin cannons", fr: "Canons de menton" }, weapon: { ...LIGHT_LASER, linked: "twin" } },
    ],
  },
  {
    id: "vehicle/armed-airspeeder",
    name: { en: "Armed airspeeder", fr: "Air-speeder armé" },
    aliases: ["snowspeeder", "cloud car"],
    notes: {
      en: "A civilian two-seater with a cannon bolted on. It skims the rooftops, and cannot leave the atmosphere.",
      fr: "Un biplace civil, avec un canon boulonné. Il rase les toits, et ne quitte pas l’atmosphère.",
    },
    figures: { craft: "airspeeder", size: 4, handling: 2, speed: 600, toughness: 9, armour: 3, seats: 2 },
    weapons: [{ id: "laser", name: { en: "Laser cannon", fr: "Canon laser" }, weapon: LIGHT_LASER, fixed: true }],
  },
  {
    id: "vehicle/patrol-fighter",
    name: { en: "Patrol fighter", fr: "Chasseur de patrouille" },
    aliases: ["TIE", "starfighter", "interceptor", "intercepteur"],
    emblem: "interceptor",
    notes: {
      en: "Cheap, nimble and never alone. With no hyperdrive, it has a base somewhere near.",
      fr: "Bon marché, agile et jamais seul. Sans hyperpropulsion, il a forcément une base tout près.",
    },
    figures: {
      craft: "starfighter",
      size: 6,
      handling: 2,
      speed: 1200,
      toughness: 15,
      armour: 5,
      heavyArmour: true,
      seats: 1,
    },
    weapons: [{ id: "lasers", name: LASER_CANNONS, weapon: { ...MEDIUM_LASER, linked: "twin" }, fixed: true }],
  },
  {
    id: "vehicle/strike-fighter",
    name: { en: "Strike fighter", fr: "Chasseur d’assaut" },
    aliases: ["X-wing", "Y-wing", "starfighter", "bomber", "bombardier"],
    notes: {
      en: "Shields, a hyperdrive and a socket for a droid: it is built to strike far away and come home.",
      fr: "Des écrans, une hyperpropulsion et un logement pour droïde\u202f: il est fait pour frapper loin et rentrer.",
    },
    figures: {
      craft: "starfighter",
      size: 7,
      handling: 2,
      speed: 1050,
      toughness: 19,
      armour: 6,
      heavyArmour: true,
      shields: 1,
      seats: 2,
    },
    weapons: [
      { id: "lasers", name: LASER_CANNONS, weapon: { ...MEDIUM_LASER, linked: "quad" }, fixed: true },
      { id: "missiles", name: { en: "Light missiles", fr: "Missiles légers" }, weapon: MISSILES, fixed: true },
    ],
  },
  {
    id: "vehicle/light-freighter",
    name: { en: "Light freighter", fr: "Cargo léger" },
    aliases: ["smuggler’s ship", "vaisseau de contrebandier"],
    notes: {
      en: "A home, a living and a way out, with more hiding places than the manifest admits.",
      fr: "Un foyer, un gagne-pain et une porte de sortie, avec plus de cachettes que n’en avoue le manifeste.",
    },
    figures: {
      craft: "transport",
      size: 10,
      handling: 0,
      speed: 1000,
      toughness: 23,
      armour: 7,
      heavyArmour: true,
      shields: 2,
      seats: 8,
    },
    weapons: [
      {
        id: "dorsal",
        name: { en: "Dorsal turret", fr: "Tourelle dorsale" },
        weapon: { ...MEDIUM_LASER, linked: "quad" },
      },
      { id: "forward", name: { en: "Forward cannon", fr: "Canon avant" }, weapon: LIGHT_LASER, fixed: true },
    ],
  },
  {
    id: "vehicle/customs-cutter",
    name: { en: "Customs cutter", fr: "Vedette des douanes" },
    aliases: ["gunship", "shuttle", "canonnière", "navette"],
    emblem: "warship",
    notes: {
      en: "It hails once, then fires across the bow. A boarding squad waits in its airlock.",
      fr: "Une sommation, puis un coup de semonce. Une escouade d’abordage attend dans son sas.",
    },
    figures: {
      craft: "transport",
      size: 12,
      handling: 0,
      speed: 900,
      toughness: 27,
      armour: 8,
      heavyArmour: true,
      shields: 3,
      seats: 16,
    },
    weapons: [
      { id: "main", name: { en: "Main turret", fr: "Tourelle principale" }, weapon: HEAVY_LASER },
      { id: "stern", name: { en: "Stern turret", fr: "Tourelle arrière" }, weapon: { ...LIGHT_LASER, linked: "twin" } },
    ],
  },
];

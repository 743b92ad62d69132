import { fold } from "../../../../i18n/fold";
import type { VehicleDesign } from "../../rules/format/vehicle";
import type { VehicleOutline } from "./outline";

type Craft = VehicleDesign["craft"];

/** Without accents. The first that matches wins, so "armoured transport walker" is a walker. */
const WORDS = Object.entries({
  walker: "walker|marcheur|bipode|quadripode|mecha?|at-(?:at|st|te|rt|pt|dp)|t[bsr]-tt",
  airspeeder: "air-?speeder|air speeder|snowspeeder|cloud car|aircraft|helicopter|helicoptere|avion|aeronef|skyhopper",
  repulsorcraft:
    "\\w*speeder|motojet|swoop|hover\\w*|repulsor\\w*|repulseur|skiff|barge|podracer|aeroglisseur|antigrav",
  "capital-ship":
    "capital|grand vaisseau|cruiser|croiseur|destroyer|frigate|fregate|corvette|battleship|cuirasse|dreadn[ao]ught",
  starfighter: "\\w*fighter|chasseur|interceptor|intercepteur|bomber|bombardier|[a-z]-wing",
  "ground-vehicle":
    "tank|char|truck|camion|jeep|\\w*crawler|tracked|wheeled|chenille|a roue|terrestre|voiture|motorcycle|moto|(?<!-)car(?! [a-z])|ground vehicle",
  transport: "freighter|cargo (?:leger|lourd|moyen|ship)|^cargo|transport|shuttle|navette|yacht|gunship|canonniere",
} satisfies Record<Craft, string>).map(([craft, words]) => ({
  craft: craft as Craft,
  pattern: new RegExp(`\\b(?:${words})s?\\b`),
}));

const IN_SPACE = /\b(starship|spaceship|spacecraft|vaisseau|spatial|hyperdrive|hyperpropuls\w+|ftl|mglt|astromech?)/;

/** In km/h: what is faster flies, and what is faster still leaves the air. */
const FASTEST = { ground: 550, air: 900 };
/** By Size. */
const LARGEST = { airspeeder: 5, starfighter: 9, transport: 15 };

const craftIn = (text: string): Craft | undefined => WORDS.find(({ pattern }) => pattern.test(fold(text)))?.craft;

/** No source says which of this game's skills steers it: its model, its name, its figures and its notes suggest one. */
export function likelyCraft(outline: VehicleOutline, { size, speed }: Pick<VehicleDesign, "size" | "speed">): Craft {
  const named = craftIn(outline.model) ?? craftIn(outline.name);
  const skill = fold(outline.steeredWith ?? "");
  const isDriven = /^(driving|conduite)/.test(skill);
  const ship = size <= LARGEST.starfighter ? "starfighter" : size <= LARGEST.transport ? "transport" : "capital-ship";
  if (named) return named === "transport" && isDriven ? "repulsorcraft" : named;
  const all = [outline.model, outline.name, outline.speed?.written, ...outline.notes, ...outline.unread].join("\n");
  if (!isDriven && IN_SPACE.test(fold(all))) return ship;
  // Prose may as well name its foes, so only its opening counts.
  const described = craftIn(outline.notes.join("\n").slice(0, 80));
  if (described) return described;
  const flies = /^pilot/.test(skill) || speed > FASTEST.ground || size > LARGEST.transport;
  if (isDriven || !flies) return "repulsorcraft";
  return size <= LARGEST.airspeeder && speed <= FASTEST.air ? "airspeeder" : ship;
}

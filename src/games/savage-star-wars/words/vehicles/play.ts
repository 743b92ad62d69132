import { counted, number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { outOfControl, vehicleCriticalHits, vehicleDamage, wrecks } from "../../data/rules/vehicles.yaml";
import { CREW_LOT } from "../../data/vehicle-lots";
import type { Duty, Order } from "../../rules/format/duty";
import type { Due, Fault, Holder, Vehicle, VehicleEvent } from "../../rules/format/vehicle";
import { isWrecked, shieldsLeft } from "../../rules/vehicles/figures";
import type { Impact } from "../../rules/vehicles/hits";
import { ENGINES, isUnnamed, PASSENGER, PILOT, stationOf } from "../../rules/vehicles/stations";
import { nameAsRead } from "../../state/as-read";
import { characterName, nameOf } from "../names";
import { about, whoHasWhat } from "../npc/names";
import { t as npcs } from "../npc/npc";
import { designText, mountName } from "./design";

export const vehicleText = translations({
  pilot: { en: "Pilot", fr: "Pilote" },
  engines: { en: "Engines", fr: "Machines" },
  passenger: { en: "Passenger", fr: "Passager" },
  passengers: { en: "Passengers", fr: "Passagers" },
  stations: { en: "Stations", fr: "Postes" },
  nobody: { en: "Nobody", fr: "Personne" },
  unnamedCrew: CREW_LOT.unnamed,
  crewOf: { en: (name: string) => `${name} crew`, fr: (name) => `${name}, équipage` },
  tooMany: {
    en: (most: number) => `A table holds ${most} vehicles or flights at most.`,
    fr: (most) => `Une table compte au plus ${most} véhicules ou escadrilles.`,
  },
  getsOff: { en: "Gets off", fr: "Débarque" },
  wreck: { en: "Wrecked", fr: "Épave" },
  hullAt: {
    en: (wounds: number) => `Hull: ${counted(wounds, "Wound")}`,
    fr: (wounds) => `Coque : ${counted(wounds, "Blessure")}`,
  },
  shieldsAt: { en: (left: number) => `Shields: ${left}`, fr: (left) => `Écrans : ${left}` },
  fired: {
    en: (shots: number) => `${counted(shots, "shot")} fired`,
    fr: (shots) => counted(shots, "munition tirée", "munitions tirées"),
  },
  reloaded: { en: "Weapon reloaded", fr: "Arme rechargée" },
  sceneOver: { en: "End of the scene", fr: "Fin de la scène" },
  purse: { en: "Purse", fr: "Caisse" },
  debt: { en: "Debt", fr: "Dette" },
  repaid: { en: (credits: string) => `Debt: ${credits} paid`, fr: (credits) => `Dette : ${credits} remboursés` },
  edited: { en: "Edited", fr: "Modifié" },
  passedOver: { en: (what: string) => `Passed over: ${what}`, fr: (what) => `Ignoré : ${what}` },
  mended: { en: (what: string) => `Mended: ${what}`, fr: (what) => `Réparé : ${what}` },
  notMended: { en: "Nothing mended", fr: "Rien de réparé" },
  keepsControl: { en: "Control is kept", fr: "Le contrôle est gardé" },
  losesControl: { en: "Control is lost", fr: "Le contrôle est perdu" },
  shieldsUp: { en: (count: number) => `Shields +${count}`, fr: (count) => `Écrans +${count}` },
  soaked: {
    en: (count: number) => `${counted(count, "Wound")} soaked`,
    fr: (count) => `${counted(count, "Blessure encaissée", "Blessures encaissées")}`,
  },
  takesHit: { en: "The hit is taken", fr: "Le coup est subi" },
  damageOf: { en: (damage: number) => `${damage} damage`, fr: (damage) => `${damage} dégâts` },
  turned: { en: "heavy armour turns it", fr: "le blindage lourd l’arrête" },
  holds: { en: "no effect", fr: "sans effet" },
  noWound: { en: "no Wound", fr: "aucune Blessure" },
  shieldsLost: { en: (count: number) => `Shields −${count}`, fr: (count) => `Écrans −${count}` },
  crash: {
    en: (dice: string) => `Wrecked: ${dice} to each occupant`,
    fr: (dice) => `Épave : ${dice} à chaque occupant`,
  },
  allAboard: { en: (condition: string) => `all aboard: ${condition}`, fr: (condition) => `tous à bord : ${condition}` },
  criticalHit: { en: "Critical hit", fr: "Avarie" },
  onlyDamage: {
    en: (name: string) => `${name} is a vehicle, and takes only damage. Aim at someone aboard.`,
    fr: (name) => `${name} est un véhicule, et ne subit que des dégâts. Visez quelqu’un à bord.`,
  },
});

const t = vehicleText;

const criticals = translations({
  scratch: { en: "a scratch", fr: "une éraflure" },
  controls: { en: (add: string) => `controls, Handling ${add}`, fr: (add) => `commandes, Maniabilité ${add}` },
  engine: { en: (add: string) => `engine, speed ${add}%`, fr: (add) => `moteur, vitesse ${add}\u202f%` },
  hull: { en: "the hull, and no more", fr: "la coque, sans plus" },
  crew: {
    en: (name: string, damage: number) => `${name} takes ${damage} damage`,
    fr: (name, damage) => `${name} subit ${damage} dégâts`,
  },
  weapon: { en: (name: string) => `${name} destroyed`, fr: (name) => `${name} hors service` },
  system: { en: "a system destroyed", fr: "un système détruit" },
});

function criticalText(row: string | undefined, name = "", damage = 0): string {
  switch (row) {
    case "controls":
      return criticals.controls(signed(vehicleCriticalHits.handling));
    case "engine":
      return criticals.engine(signed(vehicleCriticalHits.speedPercent));
    case "crew":
      return criticals.crew(name || t.unnamedCrew, damage);
    case "weapon":
      return criticals.weapon(name || designText.weapon);
    default:
      return row === "scratch" || row === "system" ? criticals[row] : criticals.hull;
  }
}

export const faultText = ({ weapons }: Vehicle, { kind, weapon }: Pick<Fault, "kind" | "weapon">): string =>
  criticalText(kind, weapons.find(({ id }) => id === weapon)?.name);

export function stationName({ weapons }: Pick<Vehicle, "weapons">, station: string): string {
  if (station === PILOT || station === ENGINES || station === PASSENGER) return t[station];
  const mount = weapons.find((one) => stationOf(one) === station);
  return mount ? mountName(mount) : designText.weapon;
}

/** One figure for the craft that are left, or each figure with those that have it. */
export function shieldsOfFlight(hulls: Vehicle[]): string[] {
  const figures = hulls.map((hull) =>
    hull.shields > 0 && !isWrecked(hull) ? [`${designText.shields}\u00a0${number(shieldsLeft(hull))}`] : [],
  );
  const distinct = [...new Set(figures.flat())];
  return distinct.length > 1 ? whoHasWhat(figures) : distinct;
}

export const holderName = ({ who, name }: Pick<Holder, "who" | "name">): string =>
  isUnnamed(who) ? t.unnamedCrew : characterName({ name });

const woundsText = (count: number): string => npcs.woundCount(count);

export function impactText(
  { isTurned, reaches, shields, wounds }: Omit<Impact, "pierced" | "margin">,
  soaked = 0,
): string {
  if (!reaches) return isTurned ? t.turned : t.holds;
  return [
    shields > 0 && t.shieldsLost(shields),
    soaked > 0 && t.soaked(soaked),
    wounds > 0 ? woundsText(wounds) : t.noWound,
  ]
    .filter(Boolean)
    .join(", ");
}

export const EVENT_RULES: Record<VehicleEvent["kind"] | Due["kind"], string> = {
  hit: vehicleDamage.id,
  control: vehicleDamage.id,
  "out-of-control": outOfControl.id,
  critical: vehicleCriticalHits.id,
  wreck: wrecks.id,
};

export const dueText = ({ kind }: Due): string =>
  ({ control: dutyNames.control, "out-of-control": nameOf(outOfControl.id), critical: t.criticalHit, wreck: t.wreck })[
    kind
  ];

export function eventText({
  kind,
  total,
  row,
  wounds = 0,
  shields = 0,
  soaked,
  damage,
  dealt = [],
  names,
}: VehicleEvent): string {
  switch (kind) {
    case "hit": {
      const impact = { isTurned: row === "turned", reaches: row === "reaches", shields, wounds };
      return about(t.damageOf(total) + (names ? ` (${nameAsRead(names)})` : ""), impactText(impact, soaked));
    }
    case "out-of-control": {
      const result = outOfControl.results.find(({ id }) => id === row);
      const parts = [
        result && local(result.name).toLowerCase(),
        wounds > 0 && woundsText(wounds),
        result?.condition && t.allAboard(nameOf(result.condition)),
      ];
      return about(`${nameOf(outOfControl.id)} (${total})`, parts.filter(Boolean).join(", "));
    }
    case "critical":
      return about(`${t.criticalHit} (${total})`, criticalText(row, names, damage));
    case "wreck":
      return t.crash(`${total}d${wrecks.sides}`) + (dealt.length > 0 ? ` (${dealt.join(", ")})` : "");
  }
}

export function orderText(order: Order, vehicle?: Vehicle): string {
  switch (order.does) {
    case "station":
      return about(
        (!vehicle && order.name) || stationName(vehicle ?? { weapons: [] }, order.station),
        order.holder ? holderName(order.holder) : t.nobody,
      );
    case "leave":
      return t.getsOff;
    case "take-hit":
      return order.soaked > 0 ? t.soaked(order.soaked) : t.takesHit;
    case "control":
      return order.passed ? t.keepsControl : t.losesControl;
    case "lose-control":
      return order.averted ? t.keepsControl : t.losesControl;
    case "shields":
      return t.shieldsUp(order.count);
    case "repair":
      return order.fault
        ? t.mended(t.criticalHit.toLowerCase())
        : order.wounds > 0
          ? t.mended(woundsText(order.wounds))
          : t.notMended;
    case "fire":
      return t.fired(order.shots);
    case "reload":
      return t.reloaded;
    case "rest":
      return t.sceneOver;
  }
}

export const dutyNames: Record<Duty["task"], string> = translations({
  steer: { en: "Manoeuvre", fr: "Manœuvrer" },
  control: { en: "Keep control", fr: "Garder le contrôle" },
  soak: { en: "Soak for the vehicle", fr: "Encaisser pour l’engin" },
  shields: { en: "Raise the shields", fr: "Relever les écrans" },
  repair: { en: "Repair", fr: "Réparer" },
  position: { en: "Change position", fr: "Changer de position" },
  flee: { en: "Flee", fr: "S’échapper" },
  force: { en: "Force", fr: "Serrer" },
  ram: { en: "Ram", fr: "Éperonner" },
  board: { en: "Board", fr: "Aborder" },
  resist: { en: "Hold off", fr: "Résister" },
  cross: { en: "Cross over", fr: "Passer à bord" },
  complication: { en: "Complication", fr: "Complication" },
});

export const dutyName = ({ task, rival }: Duty): string =>
  rival ? `${dutyNames[task]} · ${rival.name}` : dutyNames[task];

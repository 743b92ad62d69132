import * as v from "valibot";
import { vehicleDesignSchema, type VehicleDesign } from "../../rules/format/vehicle";
import { hullOf } from "../../rules/vehicles/figures";
import { anyOf } from "../labels";
import { checkLimit, shortName } from "../limits";
import { noToughness } from "../refusals";
import { likelyCraft } from "./craft";
import { figureName } from "./figures";
import { HEAVY_ARMOUR, VEHICLE_FIGURES, type VehicleFigure } from "./labels";
import { mountsOf } from "./mounts";
import type { Findings, VehicleOutline } from "./outline";
import { speedIn } from "./speed";

export interface ImportedVehicle extends Findings {
  name: string;
  design: VehicleDesign;
}

const fitting = (names: string): RegExp =>
  new RegExp(
    `^(?:\\d+ ?[x×] ?)?\\(?(?:${names})(?! ?:? ?\\(?(?:no|non|none|aucune?s?|0|[-–—])(?![\\p{L}\\d]))(?: ?[:()\\d+]|$)`,
    "iu",
  );

const SAYS_HEAVY_ARMOUR = fitting(HEAVY_ARMOUR);
const SAYS_SHIELDS = fitting(anyOf(VEHICLE_FIGURES.shields));

/** Other rules have shields with no figure, or with a pool of damage. */
const UNRATED_SHIELDS = 1;

type Field = "size" | "handling" | "speed" | "toughness" | "armour" | "shields" | "woundLimit" | "seats";

/** A figure that its field cannot hold is reported. */
function fitted(field: Field, figure: number | undefined, { unread }: Findings): number | undefined {
  if (figure === undefined || v.is(vehicleDesignSchema.entries[field], figure)) return figure;
  const label: VehicleFigure = field === "seats" ? "crew" : field;
  unread.push(`${figureName(label)} ${figure}`);
  return undefined;
}

function shieldsOf({ figures, fittings }: VehicleOutline, found: Findings): number {
  const rated = fitted("shields", figures.shields, found);
  if (rated !== undefined || !(figures.shields ?? fittings.some((one) => SAYS_SHIELDS.test(one)))) return rated ?? 0;
  found.assumed.push({ kind: "shields", points: UNRATED_SHIELDS });
  return UNRATED_SHIELDS;
}

/** Throws an `ImportError` if it has no Toughness, or is past a limit. */
export function vehicleOf(outline: VehicleOutline): ImportedVehicle {
  const { figures } = outline;
  const found: Findings = { assumed: [], unread: [...outline.unread], prose: [...outline.notes] };
  const total = fitted("toughness", figures.toughness, found);
  if (!total) throw noToughness(outline.name);
  const isWithin = (figures.armour ?? 0) <= total;
  if (!isWithin) found.unread.push(`${figureName("armour")} ${figures.armour}`);
  const armour = (isWithin && fitted("armour", figures.armour, found)) || 0;
  const needed = (figure: "size" | "handling" | "speed", given?: number): number => {
    const value = fitted(figure, given, found);
    if (value === undefined) found.assumed.push({ kind: "missing", figure });
    return value ?? 0;
  };
  const [size, handling] = [needed("size", figures.size), needed("handling", figures.handling)];
  const speed = needed("speed", outline.speed && speedIn(outline.speed, found));
  const woundLimit = fitted("woundLimit", figures.woundLimit, found);
  const fields = {
    name: shortName(outline.name, found),
    model: shortName(outline.model, found),
    craft: likelyCraft(outline, { size, speed }),
    size,
    handling,
    speed,
    toughness: total - armour,
    armour,
    heavyArmour: outline.fittings.some((one) => SAYS_HEAVY_ARMOUR.test(one)),
    shields: shieldsOf(outline, found),
    ...(woundLimit !== undefined && woundLimit !== hullOf({ size }) && { woundLimit }),
    seats: fitted("seats", (figures.crew ?? 1) + (figures.passengers ?? 0), found),
    weapons: mountsOf(outline.gear, found),
  };
  const [prose = [], unread = []] = [found.prose, found.unread].map((texts) => [...new Set(texts)].filter(Boolean));
  const notes = [...prose, ...unread].join("\n");
  checkLimit("actorCharacters", notes.length);
  const design = v.parse(vehicleDesignSchema, { ...fields, notes });
  return { name: design.name, design, assumed: found.assumed, unread, prose };
}

import type { Outline } from "../outline";

/** A speed as it is written. */
export interface Speed {
  /** With its label, to be kept where something has to be assumed. */
  written: string;
  figure: number;
  /** Empty if the source gives none. */
  unit: string;
  /** What the source's kind suggests in that case. */
  usual: "mph" | "km/h" | "squares";
}

/** What both readers give: a vehicle in the source's own words. `gear` holds its weapons. */
export interface VehicleOutline extends Pick<Outline, "name" | "gear" | "notes" | "unread"> {
  model: string;
  /** `toughness` includes `armour`. */
  figures: Partial<
    Record<"size" | "handling" | "toughness" | "armour" | "crew" | "passengers" | "shields" | "woundLimit", number>
  >;
  speed?: Speed;
  /** The names of what it is fitted with, such as "Heavy Armor". They are in the notes too, unless they are only that. */
  fittings: string[];
  /** The skill that steers it, where the source says. */
  steeredWith?: string;
}

/** What the source left open, and was settled for it. */
export type Assumption =
  | { kind: "no-unit"; written: string; unit: Speed["usual"] }
  | { kind: "odd-unit"; written: string }
  | { kind: "missing"; figure: "size" | "handling" | "speed" }
  | { kind: "shields"; points: number }
  | { kind: "heavy"; weapon: string }
  | { kind: "link-counted"; weapon: string; bonus: number };

/** What is gathered on the way from an outline to a design. */
export interface Findings {
  assumed: Assumption[];
  /** Not understood. It is kept as text, in the notes. */
  unread: string[];
  /** The rest of the notes. */
  prose: string[];
}

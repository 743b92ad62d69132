import type { light } from "../data/light.yaml";

export type Light = (typeof light.levels)[number]["id"];

export const SPECIAL_SENSES = ["low-light-vision", "darkvision", "blindsense", "blindsight"] as const;
export type SpecialSense = (typeof SPECIAL_SENSES)[number];

export interface Sense {
  id: SpecialSense;
  /** In metres. */
  range?: number;
  outOfRange?: boolean;
  /** Its mechanism cannot work. */
  blocked?: boolean;
}

/** What stands between one observer and one target. */
export interface Scene {
  /** Where the target stands. */
  light: Light;
  senses: readonly Sense[];
  /** The observer has no use of its eyes. */
  sightless?: boolean;
  /** In metres. */
  distance?: number;
  invisible?: boolean;
}

export const hasRange = (id: SpecialSense): boolean => id !== "low-light-vision";
export const hasMechanism = (id: SpecialSense): boolean => id === "blindsense" || id === "blindsight";

/** Measured when both figures are known; otherwise the player's word. */
export const isInRange = ({ range, outOfRange }: Sense, distance: number | undefined): boolean =>
  range === undefined || distance === undefined ? !outOfRange : distance <= range;

export function works(id: SpecialSense, { senses, sightless, distance }: Scene): boolean {
  const sense = senses.find((owned) => owned.id === id);
  if (!sense || (hasRange(id) && !isInRange(sense, distance))) return false;
  return hasMechanism(id) ? !sense.blocked : !sightless;
}

export type View = "clear" | "dim" | "monochrome" | "blindsight" | "invisible" | "blinded";

/** What the observer's best precise sense makes of the target. */
export function viewOf(scene: Scene): View {
  if (works("blindsight", scene)) return "blindsight";
  const darkvision = works("darkvision", scene);
  if (scene.sightless || (scene.light === "dark" && !darkvision)) return "blinded";
  if (scene.invisible) return "invisible";
  if (scene.light === "dark") return "monochrome";
  return scene.light === "dim" && !darkvision && !works("low-light-vision", scene) ? "dim" : "clear";
}

export const canObserve = (scene: Scene): boolean => !["blinded", "invisible"].includes(viewOf(scene));

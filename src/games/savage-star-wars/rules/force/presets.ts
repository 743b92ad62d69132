import acquisition from "virtual:savage-star-wars/acquisition";
import * as entries from "../../data/powers.yaml";
import type { Power } from "../format/force";

/** The app's ready-made powers. Each goes by its entry's id until it is copied. */
export const PRESETS: Power[] = Object.values(entries).flatMap((entry): Power[] => {
  if (!("points" in entry)) return [];
  const { id, points } = entry;
  const traits = acquisition[id]?.power;
  const duration = "duration" in entry ? entry.duration : 0;
  return traits ? [{ id, preset: id, name: "", tier: "generic", ...traits, points, duration, notes: "" }] : [];
});

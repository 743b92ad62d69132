import { domains } from "../../data/rules/force.yaml";
import type { Power } from "../format/force";

export const UNLISTED = "unlisted";

/** All that a card and its roll need to know of a power. */
export type PowerFigures = Pick<Power, "rank" | "points" | "side">;

/** A power that is on no list of the app. Its effect is left to the players, and its Domain plays no part. */
export const unlistedPower = (figures: PowerFigures): Power => ({
  ...figures,
  id: UNLISTED,
  name: "",
  domain: domains.domains[0]?.id ?? UNLISTED,
  tier: "generic",
  duration: 0,
  notes: "",
});

import type { List } from "../../rules/packs/pack";

const PREFIXES = {
  entries: "",
  powers: "power/house-",
  gear: "gear/house-",
  pages: "rule/house-",
  vehicles: "vehicle/house-",
};

/** Where the reference shows a member of a pack. */
export const pageId = (list: List, id: string): string => PREFIXES[list] + id;

import { computed } from "@preact/signals";
import * as v from "valibot";
import { defineSetting } from "../../../storage/settings";
import { DEFAULT_OPTIONS, type HouseOptions } from "../rules/format/house-options";

export const chosenOptions = defineSetting<Partial<HouseOptions>>(
  "table-options",
  v.record(v.string(), v.boolean()),
  {},
);

export const houseOptions = computed((): HouseOptions => ({ ...DEFAULT_OPTIONS, ...chosenOptions.value }));

import { computed } from "@preact/signals";
import * as v from "valibot";
import { defineSetting } from "../../../storage/settings";
import { DEFAULT_OPTIONS, type TableOptions } from "../rules/format/house-options";

export const chosenOptions = defineSetting<Partial<TableOptions>>(
  "table-options",
  v.record(v.string(), v.boolean()),
  {},
);

export const tableOptions = computed((): TableOptions => ({ ...DEFAULT_OPTIONS, ...chosenOptions.value }));

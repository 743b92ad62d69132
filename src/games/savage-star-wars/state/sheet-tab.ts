import * as v from "valibot";
import { defineTabSetting } from "../../../storage/settings";

const PARTS = ["skills", "combat", "edges", "bag"] as const;

export type Part = (typeof PARTS)[number];

export const shownPart = defineTabSetting<Part>("device.sheet-part", v.picklist(PARTS), "skills");

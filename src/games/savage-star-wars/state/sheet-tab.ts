import * as v from "valibot";
import { defineTabSetting } from "../../../storage/settings";

const SHEET_TABS = ["skills", "combat", "edges", "bag"] as const;

export type SheetTab = (typeof SHEET_TABS)[number];

export const shownTab = defineTabSetting<SheetTab>("device.sheet-part", v.picklist(SHEET_TABS), "skills");

import { inBothLanguages } from "../../../../i18n/language";
import { t } from "./words";

/** The trackers start under a stand-in, in the language of that day, which tells a table nothing. */
export const lacksName = ({ name }: { name: string }): boolean =>
  ["", ...Object.values(inBothLanguages(() => t.name))].includes(name.trim());

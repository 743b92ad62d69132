import type { Language } from "../../../../i18n/localized";
import type { ExtraEntry } from "../../../../reference/screens/extension";
import { SAMPLE_VEHICLES } from "../../data/sample-vehicles";

/** The sample vehicles, as pages of the reference. Their figures are not searched: each would answer for "Toughness". */
export const vehiclePages = (language: Language): ExtraEntry[] =>
  SAMPLE_VEHICLES.map(({ id, name, aliases, notes }) => ({
    id,
    name,
    aliases,
    chapter: "vehicles",
    origin: "app",
    tool: "/vehicles",
    text: notes[language],
  }));

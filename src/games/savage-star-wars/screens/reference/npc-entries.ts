import type { Language } from "../../../../i18n/localized";
import type { ExtraEntry } from "../../../../reference/screens/extension";
import { OPPONENTS } from "../../data/opponents";

/** The ready-made NPCs, as pages of the reference. Their figures are not searched: each would answer for every skill. */
export const npcPages = (language: Language): ExtraEntry[] =>
  OPPONENTS.map(({ id, name, aliases, notes }) => ({
    id,
    name,
    aliases,
    chapter: "npcs",
    origin: "app",
    tool: "/table",
    text: notes[language],
  }));

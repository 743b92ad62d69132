import { listed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { isExtra } from "../../rules/character/members";
import type { Character } from "../../rules/format/character";

export const kinds = translations({
  player: { en: "Player", fr: "Joueur" },
  "wild-card": { en: "Wild Card NPC", fr: "PNJ Joker" },
  extras: { en: "Extras", fr: "Extras" },
});

const t = translations({
  about: { en: (name: string, what: string) => `${name}: ${what}`, fr: (name, what) => `${name} : ${what}` },
});

export const about = (name: string, what: string): string => t.about(name, what);

export const npcName = (actor: Character): string =>
  actor.name.trim() || kinds[isExtra(actor) ? "extras" : "wild-card"];

export const memberName = (group: Character | undefined, member: number): string | undefined =>
  group && (group.npc?.members?.length === 1 ? npcName(group) : `${npcName(group)} ${member + 1}`);

const MOST_NAMED = 3;

export const someOf = (names: string[]): string =>
  names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(", ")}…` : listed(names);

export const namesOf = (actors: Character[]): string => someOf(actors.map(npcName));

import { listed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { isExtra } from "../../rules/character/members";
import type { Character } from "../../rules/format/character";
import { t as npcs } from "./npc";

export const kinds = translations({
  player: { en: "Player", fr: "Joueur" },
  "wild-card": { en: "Wild Card NPC", fr: "PNJ Joker" },
  extras: { en: "Extras", fr: "Extras" },
});

const t = translations({
  about: { en: (name: string, what: string) => `${name}: ${what}`, fr: (name, what) => `${name} : ${what}` },
});

export const about = (name: string, what: string): string => t.about(name, what);

/** Each thing that some members of a group or a flight have, and which do: "Distracted: No. 3". */
export const whoHasWhat = (members: string[][]): string[] =>
  [...new Set(members.flat())].map((what) =>
    about(what, npcs.someMembers(members.flatMap((has, member) => (has.includes(what) ? member + 1 : [])))),
  );

export const npcName = (actor: Character): string =>
  actor.name.trim() || kinds[isExtra(actor) ? "extras" : "wild-card"];

export const memberName = (group: Character | undefined, member: number): string | undefined =>
  group && (group.npc?.members?.length === 1 ? npcName(group) : `${npcName(group)} ${member + 1}`);

const MOST_NAMED = 3;

export const someOf = (names: string[]): string =>
  names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(", ")}…` : listed(names);

export const namesOf = (actors: Character[]): string => someOf(actors.map(npcName));

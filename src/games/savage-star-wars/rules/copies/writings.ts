import type { Pick as Taken } from "../format/build";
import type { Character } from "../format/character";
import { LONGEST_NAME, LONGEST_TEXT } from "../format/fields";
import { markOf } from "../packs/marks";

/** The one Hindrance whose detail is not for other eyes. */
export const SECRET = "hindrance/secret";

/** A text that the player wrote on the sheet, the diary apart. */
export interface Writing {
  /** The same in every copy of the character. */
  id: string;
  /** What it was written on: a name, or the id of an entry. Empty for the sheet's own notes. */
  about: string;
  text: string;
  /** How many characters its field takes. */
  room: number;
  /** It is a pack's description, word for word. */
  isFromPack?: boolean;
}

/** Gives every writing of a character and of its allies the text that `change` returns for it. */
export function rewrite(character: Character, change: (writing: Writing) => string): Character {
  const prose = (id: string, about: string, text: string, mark?: string): string =>
    change({ id, about, text, room: LONGEST_TEXT, isFromPack: mark !== undefined && mark === markOf(text) });
  let secrets = 0;
  const withSecret = (pick: Taken): Taken => {
    const detail = change({ id: `secret/${secrets++}`, about: SECRET, text: pick.detail ?? "", room: LONGEST_NAME });
    return detail ? { ...pick, detail } : pick;
  };
  const { notes, gear, powers, custom, hindrances, allies } = character;
  return {
    ...character,
    notes: prose("notes", "", notes),
    gear: gear.map((item) => ({
      ...item,
      notes: prose(`gear/${item.id}`, item.name, item.notes, item.taken?.marks.notes),
    })),
    powers: powers.map((power) => ({
      ...power,
      notes: prose(`power/${power.id}`, power.name || (power.preset ?? ""), power.notes, power.taken?.marks.notes),
    })),
    custom: custom.map((entry) => ({
      ...entry,
      text: prose(entry.id, entry.name, entry.text, entry.taken?.marks.text),
    })),
    hindrances: hindrances.map((pick) => (pick.id === SECRET ? withSecret(pick) : pick)),
    ...(allies && {
      allies: allies.map((ally) => ({
        ...ally,
        actor: rewrite(ally.actor, ({ id, about, ...writing }) =>
          change({ ...writing, id: `${ally.id}/${id}`, about: about || ally.actor.name }),
        ),
      })),
    }),
  };
}

export function writingsOf(character: Character): Writing[] {
  const writings: Writing[] = [];
  rewrite(character, (writing) => (writings.push(writing), writing.text));
  return writings.filter(({ text }) => text.trim());
}

import type { Pick as Taken } from "../format/build";
import type { Character } from "../format/character";
import { LONGEST_TEXT } from "../format/fields";
import { markOf } from "../packs/marks";

/** A text that the player wrote on the sheet, the diary apart. */
export interface Writing {
  /** The same in every copy of the character. */
  id: string;
  /** What it was written on: a name, or the id of an entry. Empty for the sheet's own notes. */
  about: string;
  text: string;
  /** Whether its field can take this text in its place. */
  takes(text: string): boolean;
  /** It is a pack's description, word for word. */
  isFromPack?: boolean;
}

/** Gives every writing of a character and of its allies the text that `change` returns for it. */
export function rewrite(character: Character, change: (writing: Writing) => string): Character {
  const prose = (id: string, about: string, text: string, mark?: string): string =>
    change({
      id,
      about,
      text,
      takes: ({ length }) => length <= LONGEST_TEXT,
      isFromPack: !!mark && mark === markOf(text),
    });

  const seen = new Map<string, number>();
  /** A detail tells one pick from another, so it is only ever filled in. An Edge's may name a weapon, and stays as it is. */
  const detailed = (pick: Taken, mayFill: boolean): Taken => {
    const { id, detail: text = "" } = pick;
    seen.set(id, (seen.get(id) ?? 0) + 1);
    const takes = (other: string): boolean => other === text || (mayFill && text === "");
    const detail = change({ id: `${id}#${seen.get(id)}`, about: id, text, takes });
    return detail ? { ...pick, detail } : pick;
  };

  const { notes, gear, powers, custom, hindrances, edges, advances, allies } = character;
  const gained = advances.flatMap(({ gains }) =>
    gains.flatMap((gain) => (gain.type === "edge" ? (gain.corrected ?? gain.pick) : [])),
  );
  for (const pick of [...edges, ...gained]) detailed(pick, false);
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
    hindrances: hindrances.map((pick) => detailed(pick, true)),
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

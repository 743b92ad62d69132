import * as v from "valibot";
import { recordAdvances } from "../rules/build/record-advances";
import { onlyWriting } from "../rules/diary/pages";
import { characterSchema, type Character } from "../rules/format/character";
import { mendImportedNpc } from "./imported-npcs";
import { withDatedWounds } from "./wounds";

type Fields = Record<string, unknown>;

/** Going back to an earlier session used to leave the later pages in the diary, with their rewards. */
function withLaterPagesAbandoned(character: Character): Character {
  const { diary = [], session } = character;
  const later = diary.filter((page) => page.session > session);
  if (later.length === 0) return character;
  return { ...character, diary: diary.filter((page) => !later.includes(page)), abandoned: later.map(onlyWriting) };
}

const STEPS: ((actor: Character) => Character)[] = [
  withLaterPagesAbandoned,
  withDatedWounds,
  recordAdvances,
  mendImportedNpc,
];

function migrated(actor: Character): Character {
  const allies = actor.allies?.map((ally) => ({ ...ally, actor: migrated(ally.actor) }));
  return STEPS.reduce((current, step) => step(current), { ...actor, ...(allies && { allies }) } as Character);
}

/** An actor of the character's format 1, wherever it is kept. A damaged one is left for the check to name its fault. */
export function actorFromFormat1(actor: unknown): Fields {
  const result = v.safeParse(characterSchema, actor, { abortEarly: true });
  return result.success ? migrated(result.output) : (actor as Fields);
}

/** A list of things that each hold an `actor`. */
export const withActorsFromFormat1 = (holders: unknown): Fields[] =>
  ((holders ?? []) as Fields[]).map((holder) => ({ ...holder, actor: actorFromFormat1(holder.actor) }));

export const libraryFromFormat1 = ({ npcs, encounters = [], ...library }: Fields): Fields => ({
  ...library,
  npcs: withActorsFromFormat1(npcs),
  encounters: (encounters as Fields[]).map(({ actors = [], ...encounter }) => ({
    ...encounter,
    actors: (actors as unknown[]).map(actorFromFormat1),
  })),
});

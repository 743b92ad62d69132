import { gmTokens } from "../../data/rules/tokens.yaml";
import type { Die } from "../../data/schema/effect";
import { ATTRIBUTES } from "../character/catalog";
import { isExtra } from "../character/members";
import { characterFrom, type Character, type CharacterOutline } from "../format/character";
import { LONGEST_NAME } from "../format/fields";
import type { Member, Npc } from "../format/npc";

export const USUAL_GROUP = 4;

const USUAL_SKILLS = ["athletics", "fighting", "notice", "shooting", "stealth"].map((id) => `skill/${id}`);

/** The traits of someone who needs no more than one die. */
export const evenTraits = (die: Die): Pick<CharacterOutline, "attributes" | "skills"> => ({
  attributes: Object.fromEntries(ATTRIBUTES.map(({ id }) => [id, die])),
  skills: Object.fromEntries(USUAL_SKILLS.map((id) => [id, { die }])),
});

const unhurt = (): Member => ({ wounds: 0, fatigue: 0, conditions: [] });

/** 0 makes a Wild Card. */
export const resized = ({ members, ...npc }: Npc, size: number): Npc =>
  size > 0 ? { ...npc, members: Array.from({ length: size }, (_, index) => members?.[index] ?? unhurt()) } : npc;

export const blankNpc = (size: number): Character =>
  characterFrom({
    name: "",
    species: "",
    ...evenTraits("d6"),
    npc: resized({}, size),
    tokens: { red: size > 0 ? 0 : gmTokens.perWildCard },
  });

/** As it comes on stage: with no trace of earlier play and, for a Wild Card, with its tokens. */
export function rested(actor: Character): Character {
  const {
    hit,
    turnLost,
    fight,
    rolls,
    allyRolls,
    allies,
    situation,
    lapsed,
    tally,
    received,
    clock,
    npc = {},
    ...rest
  } = actor;
  const needsTokens = !isExtra(actor) && !Object.values(actor.tokens).some(Boolean);
  return {
    ...rest,
    ...unhurt(),
    npc: resized({ ...npc, members: [] }, npc.members?.length ?? 0),
    tokens: needsTokens ? { ...actor.tokens, red: gmTokens.perWildCard } : actor.tokens,
    dissonance: 0,
    activePowers: [],
    owedRolls: [],
    injuries: actor.injuries.filter(({ lasts }) => lasts === "permanent"),
    stances: [],
    used: {},
  };
}

/** Extras go by numbers, so namesakes take a letter: Guards, Guards B, Guards C. */
export function distinctName(name: string, taken: readonly string[]): string {
  const stem = name.slice(0, LONGEST_NAME - 4);
  const lettered = [..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${stem} ${letter}`);
  return [name, ...lettered].find((one) => !taken.includes(one)) ?? `${stem} ${taken.length + 1}`;
}

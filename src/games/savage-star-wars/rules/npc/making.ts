import { gmTokens } from "../../data/rules/tokens.yaml";
import type { Die } from "../../data/schema/effect";
import { ATTRIBUTES } from "../character/catalog";
import { isExtra, ownPart } from "../character/members";
import { characterFrom, type Character, type CharacterOutline } from "../format/character";
import { LONGEST_NAME } from "../format/fields";
import type { Member, Npc } from "../format/npc";
import { withOwnTokens } from "../tokens/npc-tokens";
import { fullGear } from "./stock";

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

/** Without what ties it to a table, and to those who were at it. */
function alone({ outbox, inbox, sent, refunded, charged, taken, ...actor }: Character): Character {
  const { seated, trail, leading, asked, dormant, laterHits, ...own } = actor;
  return own;
}

/** A group's harm is each Extra's, and a Wild Card's its own: none passes from one kind to the other. */
export const afterRecasting = (before: Character, after: Character): Character =>
  isExtra(before) === isExtra(after) ? after : { ...after, ...ownPart(unhurt()), owedRolls: [], injuries: [] };

/** As it comes on stage: unhurt, and with all that play had spent. Only a permanent injury stays. */
export function rested(actor: Character): Character {
  const { hit, turnLost, fight, situation, lapsed, received, temporarySkill, ...unbothered } = alone(
    withOwnTokens(actor),
  );
  const { rolls, allyRolls, allies, tally, clock, npc: { stock, ...npc } = {}, ...rest } = unbothered;
  return {
    ...rest,
    ...unhurt(),
    npc: resized({ ...npc, members: [] }, npc.members?.length ?? 0),
    gear: fullGear(actor),
    // An NPC has no points but those that a dark power gave it.
    points: { hero: 0, villain: 0, force: 0, darkSide: 0 },
    owedTests: 0,
    session: 0,
    dissonance: 0,
    dissonanceDeck: [],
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

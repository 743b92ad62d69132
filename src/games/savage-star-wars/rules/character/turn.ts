import type { Character } from "../format/character";
import type { Fight } from "../format/play";
import { endingOf } from "./condition-rounds";

type Condition = Character["conditions"][number];

export const DEFENDING = "defending";
export const AIMING = "aiming";

/** How many more rounds begin before the turn that ends it. One that does not say came after this round's turn began. */
export const roundsBeforeEnd = ({ id, rounds }: Condition): number | undefined =>
  rounds ?? (endingOf(id) === "turn-end" ? 1 : undefined);

export const endStances = (
  character: Character,
  ends: (ending: ReturnType<typeof endingOf>) => boolean,
): Character => ({
  ...character,
  stances: character.stances.filter((id) => !ends(endingOf(id))),
});

/** The stances that the character's turn will end as it begins. */
export const dueAtTurnStart = ({ fight, stances }: Character): string[] =>
  fight && !fight.turn ? stances.filter((id) => endingOf(id) === "turn-start") : [];

export const isTurnOpen = ({ fight }: Character): boolean => !!fight && fight.turn !== "over";

/** The conditions that this round's turn will take with it. */
export const dueAtTurnEnd = (character: Character): string[] =>
  isTurnOpen(character) ? character.conditions.filter((one) => roundsBeforeEnd(one) === 0).map(({ id }) => id) : [];

/** Changes nothing outside a fight. */
export const changeFight = (character: Character, fields: Partial<Fight>): Character =>
  character.fight ? { ...character, fight: { ...character.fight, ...fields } } : character;

export const rolledAgainst = (character: Character, condition: string): Character =>
  changeFight(character, { rolled: [...new Set([...(character.fight?.rolled ?? []), condition])] });

/** Without the conditions, the stances and the lost turn that only a few rounds hold. */
export function pastTheRounds(character: Character): Character {
  const conditions = character.conditions.filter((condition) => roundsBeforeEnd(condition) === undefined);
  return endStances(freeToAct({ ...character, conditions }), Boolean);
}

/** The table gives the turn. That ends a defence, but what is settled before the first action still comes before the turn. */
export function callTurn(character: Character): Character {
  const { fight } = character;
  if (!fight || fight.turn) return character;
  const exposed = endStances(character, (ending) => ending === "turn-start");
  return { ...exposed, fight: { ...fight, turn: "begun", yetToAct: true } };
}

/** The character acts. */
export function beginTurn(character: Character): Character {
  const called = callTurn(character);
  if (!called.fight?.yetToAct) return called;
  const { yetToAct, ...fight } = called.fight;
  return { ...called, fight };
}

export function freeToAct(character: Character): Character {
  const { turnLost, ...free } = character;
  return turnLost ? free : character;
}

/** A turn in which nothing was rolled begins and ends at once. */
export function endTurn(character: Character): Character {
  const { fight, conditions, ...rest } = freeToAct(character.fight?.turn ? character : beginTurn(character));
  if (!fight) return freeToAct(character);
  return {
    ...rest,
    conditions: conditions.filter((one) => roundsBeforeEnd(one) !== 0),
    fight: { ...fight, turn: "over" },
  };
}

/** Brings each condition a round nearer its last turn. What came before a fight ends with its first turn. */
export const countDownConditions = <Bearer extends Pick<Character, "conditions">>(character: Bearer): Bearer => ({
  ...character,
  conditions: character.conditions.map((condition) => {
    const left = roundsBeforeEnd(condition);
    return left === undefined ? condition : { ...condition, rounds: Math.max(0, left - 1) };
  }),
});

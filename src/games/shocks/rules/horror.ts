import type { Chance } from "../../../chance/chance";
import { rollDie, sumOfDice, type RolledDie } from "../../../chance/dice";
import { totalOf, type Line } from "../../../chance/lines";
import { horror, mentalDefence, names, resistance, violentShock } from "../data/shocks.yaml";

export type HorrorLevel = (typeof horror.levels)[number];
type Outcome = "success" | "failure" | "fumble";

export interface HorrorRoll {
  level: HorrorLevel;
  dice: RolledDie[];
}

export interface Ordeal {
  outcome?: Outcome;
  roll?: HorrorRoll;
  /** The text never defines Dd, so the players give its value. */
  dd?: number;
}

const rollSeveral = ({ count, sides }: { count: number; sides: number }, chance: Chance): RolledDie[] =>
  Array.from({ length: count }, () => rollDie(sides, chance));

export const rollHorror = (level: HorrorLevel, chance: Chance): HorrorRoll => ({
  level,
  dice: rollSeveral(level, chance),
});

export function resistanceLines(eventPenalty: number, bonus: number): Line[] {
  return [
    { value: 0 - eventPenalty, source: resistance.id, label: { fr: "Événement", en: "Event" } },
    { value: bonus, source: resistance.id, label: { fr: "Bonus du personnage", en: "Character’s bonus" } },
  ];
}

/** Undefined while something is still to be rolled or asked. */
export function horrorLines({ outcome, roll, dd }: Ordeal, defence: number): Line[] | undefined {
  if (outcome === "success") return [];
  const fumble = outcome === "fumble" ? dd : 0;
  if (!outcome || !roll || fumble === undefined) return undefined;
  const { dice, add } = roll.level;
  const modifiers = [
    { value: fumble, source: horror.id, label: { fr: "Maladresse (Dd)", en: "Fumble (Dd)" } },
    { value: -defence, source: mentalDefence.id, label: names[mentalDefence.id] },
  ];
  return [
    { value: sumOfDice(roll.dice) + add, source: horror.id, label: { fr: `Horreur ${dice}`, en: `Horror ${dice}` } },
    ...modifiers.filter(({ value }) => value !== 0),
  ];
}

export const pointsOf = (lines: readonly Line[]): number => Math.max(0, totalOf(lines));

type TableRow = (typeof violentShock.results)[number];
export type ReactionId = Exclude<TableRow["id"], "madness">;
type ReactionRow = TableRow & { id: ReactionId };

export const REACTIONS = violentShock.results.filter((row): row is ReactionRow => row.id !== "madness");

export interface Reaction {
  id: ReactionId;
  madness: boolean;
  /** Every total rolled; none when the GM chose. */
  totals: number[];
}

/** Takes totals until one gives a reaction. However many call for a reroll, there is one madness. */
export function reactionFrom(nextTotal: () => number): Reaction {
  const totals: number[] = [];
  for (;;) {
    const total = nextTotal();
    const row = violentShock.results.find((result) => result.totals.includes(total));
    if (!row) throw new RangeError(`The reaction table has no ${total}`);
    totals.push(total);
    if (row.id !== "madness") return { id: row.id, madness: totals.length > 1, totals };
  }
}

/** Picking the reaction that was rolled keeps the roll, and any madness that came with it. */
export const pickReaction = (id: ReactionId, rolled?: Reaction): Reaction =>
  rolled?.id === id ? rolled : { id, madness: false, totals: [] };

export const rollReaction = (chance: Chance): Reaction =>
  reactionFrom(() => sumOfDice(rollSeveral(violentShock, chance)));

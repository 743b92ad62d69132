import { totalOf, type Line } from "../../../../chance/lines";
import type { Notation } from "../../../../chance/notation/notation";
import { wildDie } from "../../data/rules/dice.yaml";
import { findEntry } from "../character/catalog";
import { harmLines } from "../rolls/modifiers";
import type { TraitRequest } from "../rolls/request";
import { ableMembers } from "./harm";
import { standIn } from "./roster";
import { hasJoker, type Combatant } from "./table";

const JOKER_RULE = "rule/joker-card";

export const jokerBonus = (type: "roll" | "damage"): number =>
  findEntry(JOKER_RULE)?.effects?.flatMap((effect) => (effect.type === type ? (effect.add ?? []) : []))[0] ?? 0;

const standingLines = (one: Combatant): Line[] => [
  ...harmLines(standIn(one)),
  ...(hasJoker(one) ? [{ value: jokerBonus("roll"), source: JOKER_RULE }] : []),
];

export const wildCardRequest = (one: Combatant, sides: number): TraitRequest => ({
  kind: "trait",
  pool: { sides, count: 1, wildSides: wildDie.sides },
  lines: standingLines(one),
  spent: one.spent,
});

/** One roll for each member who is able to act, unless `count` says otherwise. */
export const extrasNotation = (one: Combatant, count = ableMembers(one)): Notation => ({
  kind: "extra",
  count,
  sides: one.sides,
  modifier: totalOf(standingLines(one)),
});

import { socialConflict } from "../../data/rules/scenes.yaml";
import type { Combatant, Table, Task } from "./table";

/** A social conflict is neither won nor lost: it is `judged`, once its rounds are over. */
export function taskState(task: Task): "won" | "lost" | "judged" | "under-way" {
  if (task.conflict) return isOutOfTime(task) ? "judged" : "under-way";
  return task.failed ? "lost" : task.marks >= task.goal ? "won" : isOutOfTime(task) ? "lost" : "under-way";
}

type Result = (typeof socialConflict.results)[number];

/** What these marks earn in a social conflict. */
export const conflictResult = (marks: number): Result =>
  socialConflict.results.reduce((reached: Result, row: Result) => (marks >= row.from ? row : reached));

/** The marks past which a social conflict has nothing more to give. */
export const CONFLICT_GOAL = Math.max(...socialConflict.results.map(({ from }) => from));

/** A dramatic task waits for its first deal. A social conflict needs no cards, so it begins at once. */
export const startTask = (table: Table, task: Pick<Task, "goal" | "rounds" | "conflict">): Table => ({
  ...table,
  task: { ...task, marks: 0, round: task.conflict ? 1 : Math.min(table.round, 1), failed: false },
});

/**
 * Each deal counts a round, except the first cards of a social conflict that began without any. A new fight puts away
 * a task that is over.
 */
export function taskAfterDeal({ task, round }: Table): Task | undefined {
  if (!task || (round === 0 && taskState(task) !== "under-way")) return undefined;
  return task.conflict && round === 0 ? task : nextTaskRound(task);
}

const nextTaskRound = (task: Task): Task =>
  taskState(task) === "under-way" ? { ...task, round: task.round + 1 } : task;

/** Its rounds have run out, so no mark can be added. */
export const isOutOfTime = ({ round, rounds }: Task): boolean => round > rounds;

/** A player's Club, while a dramatic task is under way. */
export const hasComplication = ({ task }: Table, { player, card }: Combatant): boolean =>
  !!task && !task.conflict && taskState(task) === "under-way" && player && !!card?.endsWith("C");

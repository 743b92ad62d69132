import type { Combatant, Table, Task } from "./table";

export const taskState = ({ marks, goal, round, rounds, failed }: Task): "won" | "lost" | "under-way" =>
  failed ? "lost" : marks >= goal ? "won" : round > rounds ? "lost" : "under-way";

export const nextTaskRound = (task: Task): Task =>
  taskState(task) === "under-way" ? { ...task, round: task.round + 1 } : task;

/** Its rounds have run out, so no mark can be added. */
export const isOutOfTime = ({ round, rounds }: Task): boolean => round > rounds;

/** A player's Club, while a task is under way. */
export const hasComplication = ({ task }: Table, { player, card }: Combatant): boolean =>
  !!task && taskState(task) === "under-way" && player && !!card?.endsWith("C");

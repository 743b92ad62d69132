import { rounds } from "../../data/rules/combat.yaml";

type Ending = "turn-start" | "turn-end" | "round-end" | "shot";

/** When a condition or a stance ends by itself, if it does. */
export const endingOf = (state: string): Ending | undefined =>
  rounds.endings.find((row) => row.state === state)?.ends as Ending | undefined;

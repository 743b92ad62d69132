import { signal } from "@preact/signals";
import type { Target } from "../rules/format/summary";

/** The active character's targets, for the first screen, which does not load the table. `targets.ts` fills it in. */
export const activeFoes = signal<Target[]>([]);

import { signal } from "@preact/signals";

/** The active character is aboard a vehicle or in a chase. `crafts.ts` fills it in, so the first screen loads neither. */
export const isUnderWay = signal(false);

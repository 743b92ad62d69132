import { signal } from "@preact/signals";
import type { Duty } from "../rules/format/duty";

export interface Helm {
  duty: Duty;
  /** For the hit that waits for its pilot, if they may Soak it. */
  soak?: Duty;
  owesControl: boolean;
  /** The vehicle's. */
  key: string;
  name: string;
}

/** The vehicle that the active character pilots. `crafts.ts` fills it in, so that the rules' pages load none of it. */
export const activeHelm = signal<Helm | undefined>(undefined);

import { signal } from "@preact/signals";
import type { Steering } from "../play/rule-rolls";

export interface Helm extends Steering {
  /** The vehicle's. */
  key: string;
  name: string;
}

/** The vehicle that the active character pilots. `crafts.ts` fills it in, so that the rules' pages load none of it. */
export const activeHelm = signal<Helm | undefined>(undefined);

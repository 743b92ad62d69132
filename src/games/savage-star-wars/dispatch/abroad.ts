import { signal, type ReadonlySignal } from "@preact/signals";
import type { TableView } from "../rules/link/hearing";
import type { Counterparts, Stored } from "../rules/table/counterpart";

/** All that the rest of the app knows of a linked table, whose code loads only on a device that has one. */
export interface Abroad {
  /** What this device is called there. */
  name: string;
  /** The records of the other devices, as last heard. It reads signals, so an effect follows it. */
  counterparts(stored: Stored): Counterparts;
  /** Hands over what this device has stored, for the others to be told their part of it. */
  tell(stored: Stored): void;
  inTouch: ReadonlySignal<ReadonlySet<string>>;
  /** On a player's phone. */
  view?: ReadonlySignal<TableView | undefined>;
  /** The table has been out of that phone's reach for more than a moment. */
  isOutOfReach?: ReadonlySignal<boolean>;
}

export const abroad = signal<Abroad | undefined>(undefined);

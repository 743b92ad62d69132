import * as v from "valibot";
import type { AnyCall } from "../play/pipeline";

/** How a move that has been asked for is to be shown. */
export interface How {
  /** The roll that it opens takes the place of the top panel. */
  replaces?: boolean;
  /** A panel to close once it is played. */
  closes?: string;
  /** Its result is not in view, so a toast tells it. */
  tells?: boolean;
  /** The players have overruled any warning. */
  insists?: boolean;
}

/** A call, and the seat that it is for. It is JSON, so it can wait in a panel for real dice or for the players' word. */
export interface Command extends How {
  seat: string;
  call: AnyCall;
}

/** A panel that a reload restored may hold anything. The pipeline checks the call itself. */
export const isCommand = (value: unknown): value is Command =>
  v.is(v.object({ seat: v.string(), call: v.object({ type: v.string() }) }), value);

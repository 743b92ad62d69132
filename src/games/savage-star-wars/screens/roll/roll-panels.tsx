import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { Session } from "./session";

/** The latest rolls, kept so that going back from a rule finds the same dice. */
export const sessions = signal<readonly Session[]>([]);

/** Set once its code has loaded. */
export const rollPanel = signal<ComponentType<{ session: Session }> | undefined>(undefined);

export function RollPanels(): JSX.Element {
  const Shown = rollPanel.value;
  return <>{Shown && sessions.value.map((session) => <Shown key={session.id} session={session} />)}</>;
}

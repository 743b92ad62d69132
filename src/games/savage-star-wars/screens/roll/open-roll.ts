import { RollPanel } from "./roll-panel";
import { rollPanel } from "./roll-panels";
import { beginSession, type RollSetup } from "./session";

export function openRoll(setup: RollSetup): void {
  rollPanel.value = RollPanel;
  beginSession(setup);
}

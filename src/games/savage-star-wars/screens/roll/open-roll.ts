import { weaponInHandFor } from "../../rules/gear/weapons";
import { activeProfile } from "../active-character";
import { withWeapon } from "../combat/attack-roll";
import { RollPanel } from "./roll-panel";
import { rollPanel } from "./roll-panels";
import { beginSession, type RollSetup } from "./session";

export function openRoll(setup: RollSetup): void {
  rollPanel.value = RollPanel;
  const profile = activeProfile.value;
  // A named roll says for itself what follows from it.
  const weapon = profile && !setup.title && weaponInHandFor(profile, setup.request);
  beginSession({ ...(weapon && withWeapon(weapon)), ...setup });
}

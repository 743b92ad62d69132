import type { OpenPanel } from "../../../ui/navigation";
import { CHANCE_PANEL } from "../../../ui/with-chance";

export const HIT_PANEL = "hit";
/** Whose hit the panel shows, by default the active character's. It can also show what follows one, or add another. */
export interface AboutHit {
  seat?: string;
  stage?: "aftermath" | "another";
}

export const hitArgument = (seat?: string, stage?: AboutHit["stage"]): string => JSON.stringify({ seat, stage });

export const OTHER_ACTION_PANEL = "other-action";
export const LINK_PANEL = "link-phones";
export const WARNING_PANEL = "warning";
/** Its argument is a command, with the `trait` whose die it waits for. */
export const DIE_PANEL = "which-die";

const ROLL = "roll ";

/** Its argument is the seat that holds the roll. */
export const rollPanel = (roll: string): string => ROLL + roll;
export const rollIn = ({ id }: OpenPanel): string | undefined =>
  id.startsWith(ROLL) ? id.slice(ROLL.length) : undefined;

/** The panels that may open over any screen. */
export const isPlayPanel = (panel: OpenPanel): boolean =>
  !!rollIn(panel) ||
  [HIT_PANEL, WARNING_PANEL, DIE_PANEL].includes(panel.id) ||
  (panel.id === CHANCE_PANEL && !!panel.argument);

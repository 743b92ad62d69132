import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Power } from "../../rules/format/force";

/** The editor's argument for a power that is not learnt yet. */
export const NEW_POWER = "new";

export const learn = (power: Power): void => dispatch(activeSeat(), "learn", { power });

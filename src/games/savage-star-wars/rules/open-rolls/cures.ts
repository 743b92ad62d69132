import { needsCure } from "../force/casting";
import type { Character } from "../format/character";
import type { Score } from "../rolls/verdict";
import type { OpenRoll } from "./open-roll";

/** A target that was picked says whom a cure is for. */
export const awaitsRecipient = ({ intent, thrown }: OpenRoll): boolean =>
  intent.kind === "activate" && !!intent.activation.casting.undecided && !thrown?.request.against;

/** The power has worked, is for nobody yet, and would do its caster good. */
export const mayCureCaster = (caster: Character, roll: OpenRoll, { outcome, raises }: Score): boolean =>
  roll.intent.kind === "activate" &&
  outcome === "success" &&
  awaitsRecipient(roll) &&
  needsCure(caster, roll.intent.activation.casting, raises > 0);

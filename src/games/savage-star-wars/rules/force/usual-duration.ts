import { powers } from "../../data/rules/force.yaml";
import type { PowerForm } from "../../data/schema/power-form";
import { cures, dealsDamage, hasEffects } from "./forms";

const inflicts = ({ success, raise }: PowerForm): boolean => !!(success.inflicts?.length || raise?.inflicts?.length);

/** Damage is dealt once. So is a cure, or a condition, which ends by its own rule; but effects beside them must last. */
const isInstant = (form: PowerForm): boolean =>
  dealsDamage(form) || ((cures(form) || inflicts(form)) && !hasEffects(form));

/** The form with the duration that its results call for, for a player who has given none. */
export const withUsualDuration = (form: PowerForm): PowerForm => ({
  ...form,
  rounds: isInstant(form) ? 0 : powers.usualDuration,
});

export const hasUsualDuration = (form: PowerForm): boolean =>
  !form.minutes && !form.until && (form.rounds ?? 0) === withUsualDuration(form).rounds;

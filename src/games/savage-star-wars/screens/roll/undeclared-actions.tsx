import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { multiAction } from "../../data/rules/situations.yaml";
import type { DiceProps } from "../../parts/roll-view";
import { actionRolls, actionsTaken } from "../../play/open-rolls";
import { actionsDeclared } from "../../rules/combat/drawing";
import { t } from "./words";

/** Only the player knows which attacks an Edge made free, so the app counts and leaves the switch to them. */
export function UndeclaredActions({ actor, roll, thrown: { request } }: DiceProps): JSX.Element | null {
  const taken = !actor.npc && actionRolls(actor).some(({ id }) => id === roll.id) ? actionsTaken(actor, roll) : 0;
  const declared = actionsDeclared({ ...request, switches: { ...actor.situation?.switches, ...request.switches } });
  if (taken <= declared) return null;
  return (
    <small class="warning">
      <RuleLink id={multiAction.id}>{t.undeclared(taken, declared)}</RuleLink>
    </small>
  );
}

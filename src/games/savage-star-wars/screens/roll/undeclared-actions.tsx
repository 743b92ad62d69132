import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { multiAction } from "../../data/rules/situations.yaml";
import type { DiceProps } from "../../parts/roll-view";
import { actionRolls } from "../../play/open-rolls";
import { actionsDeclared } from "../../rules/combat/drawing";
import { t } from "./words";

/** Only the player knows which attacks an Edge made free, so the app counts and leaves the switch to them. */
export function UndeclaredActions({ actor, roll, thrown: { request } }: DiceProps): JSX.Element | null {
  const rolled = actor.fight && !actor.npc ? actionRolls(actor).filter(({ order }) => order <= roll.order) : [];
  const declared = actionsDeclared({ ...request, switches: { ...actor.situation?.switches, ...request.switches } });
  if (!rolled.some(({ id }) => id === roll.id) || rolled.length <= declared) return null;
  return (
    <small class="warning">
      <RuleLink id={multiAction.id}>{t.undeclared(rolled.length, declared)}</RuleLink>
    </small>
  );
}

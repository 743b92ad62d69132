import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { multiAction } from "../../data/rules/situations.yaml";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import type { DiceProps } from "../../parts/roll-view";
import { actionRolls, actionsTaken, rolledTooSoon } from "../../play/open-rolls";
import { actionsDeclared } from "../../rules/combat/drawing";
import { rollTitle } from "../../words/describe-roll";
import { t } from "./words";

function RolledTooSoon({ actor, roll }: Pick<DiceProps, "actor" | "roll">): JSX.Element {
  const seat = useSeat();
  return (
    <>
      {rolledTooSoon(actor, roll).map((one) => (
        <button key={one.id} class="button small" onClick={() => openPanel(rollPanel(one.id), seat)}>
          {t.rolledTooSoon(rollTitle(one, actor))}
        </button>
      ))}
    </>
  );
}

/** Only the player knows which attacks an Edge made free, so the app counts and leaves the switch to them. */
export function UndeclaredActions({ actor, roll, thrown: { request } }: DiceProps): JSX.Element | null {
  const taken = !actor.npc && actionRolls(actor).some(({ id }) => id === roll.id) ? actionsTaken(actor, roll) : 0;
  const declared = actionsDeclared({ ...request, switches: { ...actor.situation?.switches, ...request.switches } });
  if (taken <= declared) return <RolledTooSoon actor={actor} roll={roll} />;
  return (
    <small class="warning">
      <RuleLink id={multiAction.id}>{t.undeclared(taken, declared)}</RuleLink>
    </small>
  );
}

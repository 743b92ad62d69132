import type { JSX } from "preact";
import type { Option } from "../../../ui/choices";
import { Die } from "../../../ui/die";
import { Panel } from "../../../ui/panel";
import { closePanel } from "../../../ui/panels";
import { DICE, type Die as DieId } from "../data/schema/effect";
import { carryOut } from "../dispatch/carry-out";
import type { Command } from "../dispatch/command";
import { saveForm } from "../dispatch/forms";
import { DIE_PANEL } from "../dispatch/panel-ids";
import { actorSeatOf } from "../dispatch/seats";
import { kindOf } from "../rules/character/catalog";
import { D12, dieAt, sidesAt } from "../rules/character/die-steps";
import { withDie } from "../rules/character/on-paper";
import { profileOf } from "../rules/character/profile";
import { dieShifts, movedDie } from "../rules/character/tracked";
import { nameOf } from "../words/names";
import { t } from "../words/on-paper";
import "./die-choice.css";
import { causesText } from "./stats/moved-figure";

/** Any higher, a die is rare enough to be set among the other figures. */
const ABOVE_D12 = DICE.slice(D12 + 1, D12 + 3);

/** A skill may also have none. */
export const dieOptions = (trait: string): Option<DieId | undefined>[] => [
  ...(kindOf(trait) === "skill" ? [{ value: undefined, label: t.untrained }] : []),
  ...DICE.map((value) => ({ value, label: value })),
];

/** Asks for a die that only the paper sheet has, then plays the command that was waiting for it. */
export function DieChoicePanel({ trait, command }: { trait: string; command: Command }): JSX.Element {
  const actor = actorSeatOf(command.seat).state.value;
  const shifts = actor ? dieShifts(profileOf(actor), trait) : [];
  const rolledFor = (die?: DieId): JSX.Element | undefined => {
    const moved = actor && movedDie(profileOf(withDie(actor, trait, die)), trait);
    return moved && <small class="warning"> → {dieAt(moved.to)}</small>;
  };
  const choose = (die?: DieId): void => {
    closePanel(DIE_PANEL);
    saveForm(
      command.seat,
      () => `${nameOf(trait)} · ${die ?? t.untrained}`,
      (one) => withDie(one, trait, die),
    );
    carryOut(command);
  };
  return (
    <Panel id={DIE_PANEL} title={t.whichDie(nameOf(trait))}>
      <small>
        {t.askedOnce} {t.untracked}
      </small>
      {shifts.length > 0 && <small class="warning">{t.shiftedBy(causesText(shifts))}</small>}
      <div class="die-choice">
        {DICE.slice(0, D12 + 1).map((die, step) => (
          <button key={die} onClick={() => choose(die)}>
            <Die sides={sidesAt(step)} />
            {rolledFor(die)}
          </button>
        ))}
      </div>
      <div class="cluster">
        {dieOptions(trait)
          .filter(({ value }) => !value || ABOVE_D12.includes(value))
          .map(({ value, label }) => (
            <button key={label} class="button small" onClick={() => choose(value)}>
              {label}
              {rolledFor(value)}
            </button>
          ))}
      </div>
    </Panel>
  );
}

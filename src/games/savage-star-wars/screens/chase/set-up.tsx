import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { toggled } from "../../../../ui/toggled";
import { chases } from "../../data/rules/chases.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Emblem } from "../../parts/emblem";
import { entering, fieldOf } from "../../rules/chase/field";
import { likelyRunners, squaresFor, startingLine } from "../../rules/chase/track";
import { CAMPS, type Camp } from "../../rules/format/chase";
import { findBerth, type Scenery } from "../../rules/table/berths";
import { emblemAt, isDown, type Figure } from "../../rules/table/company";
import { combatantName } from "../../words/npc/table";
import { chaseText } from "../../words/vehicles/chase";
import { t } from "./words";

export const SET_UP_PANEL = "chase-set-up";

interface Plan {
  chosen: string[];
  fleeing: Camp;
  squares?: number;
}

/** Starts a chase or, once there is one, brings latecomers in and changes what a card is worth. */
export function SetUpPanel({ table }: { table: Scenery }): JSX.Element {
  const { chase } = table;
  const isIn = ({ id }: Figure): boolean => fieldOf(table).some(({ who }) => who.id === id);
  const figures = [...table.hulls, ...table.combatants].filter((one) => !isDown(one) && !isIn(one));
  const { value, set } = draftOf<Plan>(SET_UP_PANEL, {
    chosen: chase ? [] : likelyRunners(table).map(({ id }) => id),
    fleeing: "players",
  });
  const chosen = figures.filter(({ id }) => value.chosen.includes(id));
  const squares =
    value.squares ?? chase?.squares ?? squaresFor(chosen.flatMap(({ id }) => findBerth(table, id)?.hulls ?? []));
  const confirm = (): void => {
    if (!chase) return dispatch(TABLE_SEAT, "start-chase", { runners: startingLine(chosen, value.fleeing), squares });
    if (squares !== chase.squares) dispatch(TABLE_SEAT, "set-squares", { squares });
    if (chosen.length > 0)
      dispatch(TABLE_SEAT, "join-chase", { runners: chosen.flatMap((one) => entering(table, one)) });
  };
  return (
    <FormPanel
      id={SET_UP_PANEL}
      title={chase ? t.setUp : chaseText.start}
      confirmLabel={chase ? undefined : t.layOut}
      onConfirm={() => {
        confirm();
        scrollTo(0, 0);
      }}
    >
      {figures.length > 0 && (
        <Section title={chase ? chaseText.join : t.whoRuns} rule={chases.id}>
          <Required missing={!chase && chosen.length === 0 && t.pickSomeone}>
            <div class="chips">
              {figures.map((one) => (
                <Chip
                  key={one.id}
                  pressed={chosen.includes(one)}
                  onChange={(on) => set({ chosen: toggled(value.chosen, one.id, on) })}
                >
                  <Emblem id={emblemAt(one)} foe={!one.player} />
                  <span dir="auto">{combatantName(one)}</span>
                </Chip>
              ))}
            </div>
          </Required>
        </Section>
      )}
      {!chase && (
        <Section title={t.whoFlees}>
          <OneOf
            label={t.whoFlees}
            options={CAMPS.map((side) => ({ value: side, label: t[side] }))}
            value={value.fleeing}
            onChange={(fleeing) => set({ fleeing })}
          />
        </Section>
      )}
      <Section title={t.perCard}>
        <OneOf
          look="chips"
          label={t.perCard}
          options={chases.ranges.map((row) => ({ value: row.squares, label: `${row.squares} · ${local(row.name)}` }))}
          value={squares}
          onChange={(chosen) => set({ squares: chosen })}
        />
        <NumberField
          label={t.perCard}
          value={squares}
          min={1}
          max={9999}
          onChange={(typed) => set({ squares: typed })}
        />
      </Section>
    </FormPanel>
  );
}

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel, panelArgument, replacePanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { common } from "../../../../ui/words";
import { craftCalled, craftsAt, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { keepVehicles } from "../../dispatch/library";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Emblem } from "../../parts/emblem";
import { Prompt } from "../../parts/outcome-notice";
import { designOf, type Berth } from "../../rules/format/vehicle";
import { undeliveredIn } from "../../rules/others/ledger";
import { berthName, berthsOf, crewThatCameWith, findBerth, type Scenery } from "../../rules/table/berths";
import { findFigure, isSameBody } from "../../rules/table/company";
import { isWrecked, vehicleEmblem } from "../../rules/vehicles/figures";
import { tableRecord } from "../../state/table";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { designText, hullToughness, withItsName } from "../../words/vehicles/design";
import { EVENT_RULES, shieldsOfFlight } from "../../words/vehicles/play";
import { pendingInChase } from "../chase/pending";
import { figure, StatusLine } from "../npc/summary";
import { pendingFor, type Pending } from "../vehicles/pending";
import { harmOfVehicle, LatestEvent, VehicleSheet } from "../vehicles/vehicle-sheet";
import { t as words } from "../vehicles/words";
import { VehicleForm } from "../yard/vehicle-form";
import { tableUndo } from "./undo";

const PANEL = "table-vehicle";
const FORM = "table-vehicle-form";

/** A hit shows on a vehicle only once the device that owns it has heard of it. */
function hitsOnTheirWay({ key, name, place }: KnownCraft): Pending[] {
  const hits = undeliveredIn(tableRecord().state.value ?? {}).filter(
    ({ kind, to }) => kind === "hit" && place && isSameBody(to, place),
  );
  return hits.map(({ id }) => ({
    key: `${key} ${id}`,
    isOurs: false,
    view: <Prompt rule={EVENT_RULES.hit} text={about(name, `${words.hit} · ${words.waitsFor(words.itsOwner)}`)} />,
  }));
}

/** All that the vehicles and the chase wait for. */
export const pendingAt = (table: Scenery): Pending[] => [
  ...craftsAt(table).flatMap((craft) => [...pendingFor(craft), ...(craft.seat ? [] : hitsOnTheirWay(craft))]),
  ...pendingInChase(table),
];

function harmOfBerth({ hulls }: Berth): string[] {
  const numbered = hulls.length > 1;
  return hulls.flatMap((hull, member) => {
    const harm = harmOfVehicle(hull).join(", ");
    return harm ? (numbered ? about(npcs.member(member + 1), harm) : harm) : [];
  });
}

function VehiclePanel({ table, craft }: { table: Scenery; craft: KnownCraft }): JSX.Element | null {
  const berth = findBerth(table, craft.place?.id);
  if (!berth) return null;
  const flight = craftsAt(table).filter(({ place }) => place?.id === berth.id);
  const design = designOf(craft.vehicle);
  const remove = (): void =>
    dispatch(TABLE_SEAT, "leave", { ids: [berth.id, crewThatCameWith(berth)] }, { closes: PANEL, tells: true });
  const heading = flight.length > 1 && (
    <OneOf
      look="chips"
      label={berthName(berth)}
      options={flight.map(({ key }, member) => ({ value: key, label: npcs.member(member + 1) }))}
      value={craft.key}
      onChange={(key) => replacePanel(PANEL, key)}
    />
  );
  return (
    <Panel id={PANEL} title={craft.name} tools={<UndoButtons target={tableUndo} />}>
      <VehicleSheet key={craft.key} craft={craft} heading={heading}>
        {!berth.record && (
          <>
            <Button text={common.edit} onTap={() => openPanel(FORM)} />
            <Button text={npcs.keep} onTap={() => keepVehicles([design])} />
            <Button text={common.remove} onTap={remove} />
          </>
        )}
      </VehicleSheet>
      {isPanelOpen(FORM) && (
        <VehicleForm
          panel={FORM}
          start={design}
          onSave={(saved) => dispatch(TABLE_SEAT, "redesign-flight", { id: berth.id, design: withItsName(saved) })}
        />
      )}
    </Panel>
  );
}

export function TableVehicles({ table }: { table: Scenery }): JSX.Element {
  const opened = craftCalled(panelArgument(PANEL));
  return (
    <Section title={designText.vehicles} rule="rule/vehicles">
      <div class="list">
        {berthsOf(table).map((berth) => {
          const flight = craftsAt(table).filter(({ place }) => place?.id === berth.id);
          const shown = flight.find(({ vehicle }) => !isWrecked(vehicle)) ?? flight[0];
          if (!shown) return null;
          const { vehicle } = shown;
          const figures = [
            flight.length > 1 ? `×\u00a0${flight.length}` : undefined,
            figure(designText.toughness, hullToughness(vehicle)),
          ];
          return (
            <button key={berth.id} class="row" onClick={() => openPanel(PANEL, shown.key)}>
              <Emblem id={vehicleEmblem(vehicle)} foe={!findFigure(table, berth.id)?.player} />
              <span class="grow">
                <strong dir="auto">{berthName(berth)}</strong>
                <StatusLine harm={harmOfBerth(berth)} rest={[...figures, ...shieldsOfFlight(berth.hulls)]} />
                {flight.length === 1 && <LatestEvent vehicle={vehicle} />}
              </span>
              <ChevronRight class="muted" />
            </button>
          );
        })}
      </div>
      {opened && <VehiclePanel table={table} craft={opened} />}
    </Section>
  );
}

import type { JSX } from "preact";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { VEHICLE_LIMITS, type Flight, type VehicleDesign } from "../../rules/format/vehicle";
import { addFlights, redesignFlight, removeFlight, resizeFlight } from "../../rules/table/encounters";
import { MOST_FLIGHTS, type Encounter } from "../../rules/table/library";
import { someOf } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { designText, vehicleName } from "../../words/vehicles/design";
import { flightName } from "../../words/vehicles/facts";
import { AddVehicle } from "../yard/add-vehicle";
import { DesignLine } from "../yard/design-line";
import { VehicleForm } from "../yard/vehicle-form";
import { t as yard } from "../yard/words";
import { editEncounter } from "./encounter-actions";
import { EncounterCard } from "./encounter-card";
import { t } from "./words";

const FLIGHT_PANEL = "encounter-vehicle";

interface FlightProps {
  encounter: Encounter;
  flight: Flight;
  place: number;
}

const remove = ({ encounter, flight, place }: FlightProps): void =>
  editEncounter(
    encounter,
    () => npcs.remove(vehicleName(flight.design)),
    (one) => removeFlight(one, place),
  );

function FlightCard(props: FlightProps): JSX.Element {
  const { encounter, flight, place } = props;
  const name = vehicleName(flight.design);
  const resize = (_to: number, by: number): void =>
    editEncounter(
      encounter,
      () => `${yard.howMany} (${name})`,
      (one) => resizeFlight(one, place, by),
      `flight ${place}`,
    );
  return (
    <EncounterCard
      name={name}
      line={<DesignLine design={flight.design} />}
      onEdit={() => openPanel(FLIGHT_PANEL, String(place), `${encounter.id} ${name}`)}
      onRemove={() => remove(props)}
    >
      <span class="muted">{yard.howMany}</span>
      <Stepper label={yard.howMany} value={flight.count} min={1} max={VEHICLE_LIMITS.flight} onChange={resize} />
    </EncounterCard>
  );
}

export function EncounterVehicles({ encounter }: { encounter: Encounter }): JSX.Element {
  const { vehicles = [] } = encounter;
  const place = Number(panelArgument(FLIGHT_PANEL));
  const edited = vehicles[place];
  const add = (flights: Flight[]): void => {
    if (vehicles.length + flights.length > MOST_FLIGHTS) return toast(t.tooManyFlights(MOST_FLIGHTS));
    editEncounter(
      encounter,
      () => npcs.add(someOf(flights.map(flightName))),
      (one) => addFlights(one, flights),
    );
  };
  const save = (design: VehicleDesign): void =>
    editEncounter(
      encounter,
      () => npcs.edited,
      (one) => redesignFlight(one, place, design),
    );
  return (
    <Section title={designText.vehicles}>
      {vehicles.length > 0 && (
        <ul class="npc-list" aria-label={designText.vehicles}>
          {vehicles.map((flight, index) => (
            <FlightCard key={index} encounter={encounter} flight={flight} place={index} />
          ))}
        </ul>
      )}
      <AddVehicle inFlights onAdd={add} />
      {edited && (
        <VehicleForm
          panel={FLIGHT_PANEL}
          start={edited.design}
          onSave={save}
          onRemove={() => remove({ encounter, flight: edited, place })}
        />
      )}
    </Section>
  );
}

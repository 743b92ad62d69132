import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { craftsAround, seatAboard } from "../../dispatch/crafts";
import { activeSeat } from "../../dispatch/seat-keys";
import { Emblem } from "../../parts/emblem";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { stationName } from "../../words/vehicles/play";
import { StatusLine } from "../npc/summary";
import { PendingList } from "../vehicles/pending";
import { harmOfVehicle, LatestEvent } from "../vehicles/vehicle-sheet";
import { ChaseRow, pendingAround } from "./chase-panel";

export const vehicleHref = (key: string): string => `#/vehicles?id=${encodeURIComponent(key)}`;

export const WaitingAboard = (): JSX.Element => <PendingList all={pendingAround(activeSeat())} />;

/** On the sheet of whoever is aboard a vehicle, or at a table that has a chase. */
export function UnderWay(): JSX.Element {
  const seat = activeSeat();
  return (
    <>
      <WaitingAboard />
      <div class="list under-way">
        <ChaseRow seat={seat} />
        {craftsAround(seat).map((craft) => {
          const { key, name, vehicle } = craft;
          const held = vehicle.crew.filter(({ who }) => seatAboard(craft, who) === seat);
          return (
            <a key={key} class="row" href={vehicleHref(key)}>
              <Emblem id={vehicleEmblem(vehicle)} />
              <span class="grow">
                <strong dir="auto">{name}</strong>
                <StatusLine
                  harm={harmOfVehicle(vehicle)}
                  rest={held.map(({ station }) => stationName(vehicle, station))}
                />
                <LatestEvent vehicle={vehicle} />
              </span>
              <ChevronRight class="muted" />
            </a>
          );
        })}
      </div>
    </>
  );
}

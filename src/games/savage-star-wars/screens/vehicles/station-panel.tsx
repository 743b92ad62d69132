import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { listRecords } from "../../../../storage/catalogue";
import { useStored } from "../../../../storage/ui/use-stored";
import { Empty } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { abroad } from "../../dispatch/abroad";
import {
  command,
  knownAboard,
  otherCraftsOf,
  ownScenery,
  seatAboard,
  seatAmong,
  takeStation,
  type KnownCraft,
} from "../../dispatch/crafts";
import type { Order } from "../../rules/format/duty";
import type { Holder } from "../../rules/format/vehicle";
import { isPhone } from "../../rules/others/ledger";
import { isOfExtras, statesAt, targetAt } from "../../rules/table/company";
import {
  holderOf,
  isSamePerson,
  isUnnamed,
  occupantsOf,
  onceEach,
  PASSENGER,
  UNNAMED_CREW,
} from "../../rules/vehicles/stations";
import { activeId } from "../../state/active-character";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { visitingId } from "../../state/link";
import { holderName, stationName, vehicleText } from "../../words/vehicles/play";
import { t } from "./words";

export const STATION_PANEL = "station";

type Candidate = Pick<Holder, "who" | "name">;

/** Each Extra who still stands is somebody. On another device's vehicle, this one seats only those that it plays. */
function atTheTable(craft: KnownCraft): Candidate[] {
  const company = craft.company ?? (craft.record && (visitingId() ? abroad.value?.view?.value : ownScenery()));
  if (!company) return [];
  return company.combatants.flatMap((one) =>
    statesAt(one).flatMap((state, member) => {
      const { to, name } = targetAt(one, isOfExtras(one) ? member : undefined);
      const isOurs = craft.seat ?? (craft.isAbroad ? seatAmong(company, to) : !isPhone(to.character));
      return isOurs && !(isOfExtras(one) && state === "down") ? { who: knownAboard(craft, to), name } : [];
    }),
  );
}

export function StationPanel({ craft, station }: { craft: KnownCraft; station: string }): JSX.Element {
  const { vehicle, record } = craft;
  const { value: stored = [] } = useStored(() => listRecords<CharacterSummary>(characterKind));
  const ofDevice = stored
    .filter(({ deletedAt }) => record && !deletedAt)
    .sort((a, b) => Number(b.id === activeId.value) - Number(a.id === activeId.value))
    .map(({ id, summary: { name } }) => ({ who: { id, character: id }, name }));
  const unnamed = record && station !== PASSENGER ? [{ who: UNNAMED_CREW, name: "" }] : [];
  const held = station === PASSENGER ? occupantsOf(vehicle) : [holderOf(vehicle, station) ?? []].flat();
  const candidates = onceEach([...ofDevice, ...atTheTable(craft), ...unnamed]).filter(
    ({ who }) => !held.some((one) => isSamePerson(one.who, who)),
  );
  const how = { closes: STATION_PANEL };
  const give = (order: Order): void =>
    order.does === "station" && order.holder
      ? takeStation(craft, station, order.holder, how)
      : command(craft, order, how);
  const noteOn = (order: Order): string | false => {
    const left = order.does === "station" && order.holder ? otherCraftsOf(craft, order.holder.who) : [];
    return left.length > 0 && t.leaves(listed(left.map(({ name }) => name)));
  };
  const choice = (text: string, order: Order): JSX.Element => (
    <button key={JSON.stringify(order)} class="row" onClick={() => give(order)}>
      <span class="grow" dir="auto">
        {text} {noteOn(order) && <small>{noteOn(order)}</small>}
      </span>
    </button>
  );
  const leaving = held.filter(({ who }) => !isUnnamed(who) && (craft.seat ?? seatAboard(craft, who)));
  return (
    <Panel
      id={STATION_PANEL}
      title={station === PASSENGER ? vehicleText.passengers : t.whoHolds(stationName(vehicle, station))}
    >
      {candidates.length + held.length === 0 && <Empty text={t.nobodyToSeat} />}
      {candidates.length > 0 && (
        <div class="list">
          {candidates.map((holder) =>
            choice(holderName(holder) + (isUnnamed(holder.who) ? ` (${vehicle.crewDie})` : ""), {
              does: "station",
              station,
              holder,
            }),
          )}
        </div>
      )}
      {(station === PASSENGER ? leaving : held).length > 0 && (
        <div class="list">
          {station !== PASSENGER && choice(t.leaveEmpty, { does: "station", station })}
          {leaving.map((one) => choice(t.disembark(holderName(one)), { does: "leave", who: one.who }))}
        </div>
      )}
    </Panel>
  );
}

import { UserRoundPen } from "lucide-preact";
import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { changePosition, chaseComplications, chaseFlee } from "../../data/rules/chases.yaml";
import { seatAboard, stationSeat, type KnownCraft } from "../../dispatch/crafts";
import { profileAt } from "../../dispatch/duties";
import { activeSeat, SeatContext } from "../../dispatch/seat-keys";
import { TargetBar } from "../../parts/targets/target-chips";
import type { Duty } from "../../rules/format/duty";
import { engineDuties, steerDuty } from "../../rules/vehicles/duties";
import { isWrecked, steering } from "../../rules/vehicles/figures";
import { gunOn, gunRequest } from "../../rules/vehicles/guns";
import { ENGINES, holderOf, PASSENGER, PILOT, stationOf, stationsOf } from "../../rules/vehicles/stations";
import { subjectName } from "../../words/names";
import { about } from "../../words/npc/names";
import { mountName } from "../../words/vehicles/design";
import { dutyName, dutyNames, faultText, holderName, stationName, vehicleText } from "../../words/vehicles/play";
import { SituationBar } from "../combat/situation-panel";
import { DutyRow, gunDetails, GunRow } from "./rows";
import { STATION_PANEL, StationPanel } from "./station-panel";
import { t } from "./words";

const choose = (station: string): void => openPanel(STATION_PANEL, station);

const Plain = ({ name, details, station }: { name: string; details?: string; station: string }): JSX.Element => (
  <button class="row" onClick={() => choose(station)}>
    <span class="grow">
      <strong dir="auto">{name}</strong>
      {details && <small dir="auto">{details}</small>}
    </span>
    <UserRoundPen class="muted" />
  </button>
);

/** By whoever holds the engines or, failing them, by anyone aboard who is played here. */
function EngineWork({ craft }: { craft: KnownCraft }): JSX.Element | null {
  const { vehicle } = craft;
  const hands = [holderOf(vehicle, ENGINES) ?? [], vehicle.crew].flat().flatMap((one) => {
    const seat = seatAboard(craft, one.who);
    return seat ? { ...one, seat } : [];
  });
  const worker =
    hands.find(({ station }) => station === ENGINES) ?? hands.find(({ seat }) => seat === activeSeat()) ?? hands[0];
  if (!worker || isWrecked(vehicle)) return null;
  const nameFor = (duty: Duty): string => {
    const fault = vehicle.faults.find(({ id }) => id === duty.about);
    return fault
      ? about(dutyName(duty), faultText(vehicle, fault))
      : duty.task === "repair"
        ? t.repairHull
        : dutyName(duty);
  };
  return (
    <>
      {engineDuties(craft, worker.who).map((duty) => (
        <DutyRow
          key={`${duty.task} ${duty.trait} ${duty.about}`}
          seat={worker.seat}
          duty={duty}
          name={nameFor(duty)}
          details={`${holderName(worker)} · ${subjectName({ trait: duty.trait, specialisation: duty.specialisation })}`}
        />
      ))}
    </>
  );
}

/** With no chase on this device, each manoeuvre is rolled from its page, which asks for its modifiers. */
const ManoeuvreLinks = (): JSX.Element => (
  <div class="weapon-actions manoeuvre-links">
    {(
      [
        [changePosition.id, dutyNames.position],
        [chaseFlee.id, dutyNames.flee],
        [chaseComplications.id, dutyNames.complication],
      ] as const
    ).map(([id, name]) => (
      <a key={id} class="button quiet" href={ruleHref(id)}>
        {name}
      </a>
    ))}
  </div>
);

/** Where its holder is played here, the row is their roll. */
function Station({ craft, station }: { craft: KnownCraft; station: string }): JSX.Element {
  const { vehicle } = craft;
  const [holder, seat] = [holderOf(vehicle, station), stationSeat(craft, station)];
  const name = `${stationName(vehicle, station)} · ${holder ? holderName(holder) : vehicleText.nobody}`;
  const guns = vehicle.weapons
    .filter((mount) => stationOf(mount) === station)
    .map((mount) => gunOn(vehicle, mount, craft.to));
  const [turret, fixed] = station === PILOT ? [undefined, guns] : [guns[0], []];
  const roll =
    seat &&
    (turret ? (
      <GunRow seat={seat} craft={craft} gun={turret} name={name} />
    ) : (
      station === PILOT && <DutyRow seat={seat} duty={steerDuty(craft)} name={name} />
    ));
  const details = turret ? gunDetails(turret) : station === PILOT ? subjectName(steering(vehicle)) : t.enginesHint;
  return (
    <>
      {roll ? (
        <div class="station">
          {roll}
          <button
            class="icon-button"
            aria-label={t.whoHolds(stationName(vehicle, station))}
            onClick={() => choose(station)}
          >
            <UserRoundPen class="muted" />
          </button>
        </div>
      ) : (
        <Plain name={name} details={details} station={station} />
      )}
      {station === PILOT && seat === activeSeat() && !craft.company?.chase && !isWrecked(vehicle) && <ManoeuvreLinks />}
      {fixed.map((gun) =>
        seat ? (
          <GunRow key={gun.mount.id} seat={seat} craft={craft} gun={gun} />
        ) : (
          <Plain key={gun.mount.id} name={mountName(gun.mount)} details={gunDetails(gun)} station={PILOT} />
        ),
      )}
      {station === ENGINES && <EngineWork craft={craft} />}
    </>
  );
}

/** Each gunner has a target of their own. */
function GunnerSituation({
  craft,
  seat,
  isNamed,
}: {
  craft: KnownCraft;
  seat: string;
  isNamed: boolean;
}): JSX.Element | null {
  const [{ vehicle }, profile] = [craft, profileAt(seat)];
  const holder = vehicle.crew.find(({ who }) => seatAboard(craft, who) === seat);
  if (!profile || !holder) return null;
  return (
    <SeatContext.Provider value={seat}>
      <SituationBar
        profile={profile}
        mounted={vehicle.weapons.map((mount) => gunRequest(profile, gunOn(vehicle, mount)))}
        whose={isNamed ? holderName(holder) : undefined}
      />
    </SeatContext.Provider>
  );
}

export function Stations({ craft }: { craft: KnownCraft }): JSX.Element {
  const { vehicle } = craft;
  const passengers = vehicle.crew.filter(({ station }) => station === PASSENGER).map(holderName);
  const gunners = vehicle.weapons.flatMap((mount) => stationSeat(craft, stationOf(mount)) ?? []);
  const aiming = gunners.find((seat) => seat === activeSeat()) ?? gunners[0];
  const chosen = panelArgument(STATION_PANEL);
  return (
    <Section title={vehicleText.stations} rule="rule/vehicles">
      {aiming && (
        <SeatContext.Provider value={aiming}>
          <TargetBar side="foes" />
        </SeatContext.Provider>
      )}
      {craft.record &&
        [...new Set(gunners)].map((seat, _, all) => (
          <GunnerSituation key={seat} craft={craft} seat={seat} isNamed={all.length > 1} />
        ))}
      <div class="list arsenal">
        {stationsOf(vehicle).map((station) => (
          <Station key={station} craft={craft} station={station} />
        ))}
        <Plain
          name={vehicleText.passengers}
          details={passengers.length > 0 ? listed(passengers) : vehicleText.nobody}
          station={PASSENGER}
        />
      </div>
      {chosen && <StationPanel craft={craft} station={chosen} />}
    </Section>
  );
}

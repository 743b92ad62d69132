import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { number } from "../../../../i18n/format";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { useUndoTarget } from "../../../../ui/undo";
import { common } from "../../../../ui/words";
import { craftCalled, craftsWith, seatAboard, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat, vehicleSeat } from "../../dispatch/seat-keys";
import { actorSeatOf, seatOf } from "../../dispatch/seats";
import { sharedUndo, type Records } from "../../dispatch/shared-undo";
import { Button } from "../../parts/button";
import { Emblem } from "../../parts/emblem";
import { NextRoundButton } from "../../parts/next-round-button";
import { Dues } from "../../parts/tokens/dues";
import type { Profile } from "../../rules/character/profile";
import { isDealtTo } from "../../rules/format/seat";
import { designOf } from "../../rules/format/vehicle";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { activeProfile } from "../../state/active-character";
import { ownVehicles } from "../../state/vehicles";
import { fightText } from "../../words/combat/fight";
import { characterName } from "../../words/names";
import { about } from "../../words/npc/names";
import { modelOf, withItsName } from "../../words/vehicles/design";
import { vehicleText } from "../../words/vehicles/play";
import { ChaseRow } from "../chase/chase-panel";
import { pendingInChaseFor } from "../chase/pending";
import { stopFighting } from "../combat/action-card";
import { ConditionsPanel } from "../combat/conditions-panel";
import { FightStrip } from "../combat/fight-strip";
import { TurnStatus } from "../combat/turn-status";
import { UnfinishedRoll } from "../roll/unfinished-roll";
import { PendingList } from "../vehicles/pending";
import { VehicleSheet } from "../vehicles/vehicle-sheet";
import { VehicleForm } from "../yard/vehicle-form";
import { VehicleActions } from "./vehicle-actions";
import { t } from "./words";

const FORM = "vehicle-form";

const isAboard = (key: string): boolean => craftsWith(activeSeat()).some((one) => one.key === key);

/** The vehicle's own record, and the sheets of this device that play aboard it. */
function recordsOf(key: string): Records {
  const craft = craftCalled(key);
  const seats = [
    activeSeat(),
    ...(craft?.vehicle.crew.flatMap(({ who }) => (who.character && seatAboard(craft, who)) || []) ?? []),
  ];
  const others = [...new Set(seats)].map((seat) => {
    const { record, who } = actorSeatOf(seat);
    return { record, name: who() ?? "", isShown: seat === activeSeat() && isAboard(key) };
  });
  return { main: craft?.seat && seatOf(craft.seat).record, others };
}

/** So that a fight aboard needs no trip to the sheet. */
const OwnTurn = ({ profile }: { profile: Profile }): JSX.Element => (
  <>
    <Dues character={profile.character} />
    <FightStrip profile={profile} />
    <UnfinishedRoll />
    <TurnStatus profile={profile} whose={characterName(profile.character)} withDeclared />
    {isPanelOpen("conditions") && <ConditionsPanel profile={profile} />}
  </>
);

export function VehiclePage({ craft }: { craft: KnownCraft }): JSX.Element {
  const { key, name, vehicle, record } = craft;
  const stored = ownVehicles.value.find(({ id }) => id === record);
  useUndoTarget(useMemo(() => sharedUndo(() => recordsOf(key), true, key), [key]));
  const aboard = isAboard(key) ? activeProfile.value : undefined;
  const crewman = aboard?.character;
  const heading = (
    <>
      <div class="row vehicle-head">
        <a class="icon-button" href="#/vehicles" aria-label={t.allVehicles} title={t.allVehicles}>
          <ChevronLeft />
        </a>
        <span class="grow">
          <h2 dir="auto">{name}</h2>
          <small dir="auto">
            {[modelOf(vehicle) !== name && modelOf(vehicle), about(vehicleText.purse, number(vehicle.credits))]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
        <Emblem id={vehicleEmblem(vehicle)} />
      </div>
      {aboard && <OwnTurn profile={aboard} />}
      <PendingList all={pendingInChaseFor(craft)} />
      {craft.company?.chase && (
        <div class="list under-way">
          <ChaseRow seat={activeSeat()} />
        </div>
      )}
    </>
  );
  return (
    <>
      <VehicleSheet craft={craft} heading={heading}>
        {crewman &&
          !isDealtTo(crewman) &&
          (crewman.fight ? <Button text={fightText.end} onTap={stopFighting} /> : <NextRoundButton besideCard />)}
        {record && <Button text={common.edit} onTap={() => openPanel(FORM)} />}
        {stored && <VehicleActions {...stored} />}
      </VehicleSheet>
      {record && isPanelOpen(FORM) && (
        <VehicleForm
          panel={FORM}
          start={designOf(vehicle)}
          onSave={(design) => dispatch(vehicleSeat(record), "redesign", { design: withItsName(design) })}
        />
      )}
    </>
  );
}

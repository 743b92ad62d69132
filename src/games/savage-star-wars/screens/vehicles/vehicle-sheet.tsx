import type { ComponentChildren, JSX } from "preact";
import { RuleLink, Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { isMasterOf, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { MailNews } from "../../parts/mail-news";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { VehicleArgs } from "../../play/vehicle";
import type { Vehicle } from "../../rules/format/vehicle";
import { hullOf, isWrecked, shieldsLeft } from "../../rules/vehicles/figures";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { designText } from "../../words/vehicles/design";
import { EVENT_RULES, eventText, faultText, vehicleText } from "../../words/vehicles/play";
import { BlowForm } from "../combat/blow-form";
import { Track } from "../combat/harm-bar";
import { BY_HAND_PANEL, ByHandPanel } from "./by-hand";
import { DEBT_PANEL, DebtPanel } from "./debt";
import { VehicleFigures } from "./figures";
import { HOLD_PANEL, HoldPanel } from "./hold";
import { OnItsWay } from "./on-its-way";
import { pendingFor, PendingList } from "./pending";
import { Stations } from "./stations";
import "./vehicles.css";
import { t } from "./words";

const HIT_FORM = "vehicle-hit";

/** What ails it, in a few words. */
export const harmOfVehicle = (vehicle: Vehicle): string[] =>
  isWrecked(vehicle)
    ? [vehicleText.wreck]
    : [
        ...(vehicle.wounds > 0 ? [npcs.woundCount(vehicle.wounds)] : []),
        ...vehicle.faults.map((fault) => faultText(vehicle, fault)),
      ];

/** The last thing that struck it in this scene, which a toast may have told too briefly. */
export function LatestEvent({ vehicle }: { vehicle: Vehicle }): JSX.Element | null {
  const event = vehicle.events.at(-1);
  return event ? <small dir="auto">{`${t.latest} · ${eventText(event)}`}</small> : null;
}

function Plates({ craft: { seat, vehicle } }: { craft: KnownCraft }): JSX.Element {
  const correct = (changes: VehicleArgs<"correct">): void => seat && dispatch(seat, "correct", changes);
  return (
    <fieldset class="harm vehicle-plates" disabled={!seat}>
      <Track
        title={designText.hull}
        value={vehicle.wounds}
        limit={hullOf(vehicle)}
        pipName={t.woundPip}
        onChange={(wounds) => correct({ wounds })}
      />
      {vehicle.shields > 0 && (
        <Track
          title={designText.shields}
          value={shieldsLeft(vehicle)}
          limit={vehicle.shields}
          pipName={t.shieldPip}
          onChange={(left) => correct({ shieldsLost: vehicle.shields - left })}
        />
      )}
    </fieldset>
  );
}

interface VehicleSheetProps {
  craft: KnownCraft;
  /** Above its figures. */
  heading?: ComponentChildren;
  /** More buttons, at its foot. */
  children?: ComponentChildren;
}

export function VehicleSheet({ craft, heading, children }: VehicleSheetProps): JSX.Element {
  const { vehicle, seat, to } = craft;
  const mayHit = !!seat || isMasterOf(craft.company);
  return (
    <div class="columns vehicle-sheet">
      <div class="stack">
        {heading}
        <Plates craft={craft} />
        <VehicleFigures craft={craft} />
        <PendingList all={pendingFor(craft, "")} />
        {isWrecked(vehicle) && (
          <OutcomeNotice good={false} rule={EVENT_RULES.wreck}>
            {vehicleText.wreck}
          </OutcomeNotice>
        )}
        {vehicle.faults.length > 0 && (
          <small dir="auto">
            <RuleLink id={EVENT_RULES.critical}>
              {about(t.toMend, vehicle.faults.map((fault) => faultText(vehicle, fault)).join(" · "))}
            </RuleLink>
          </small>
        )}
        {seat && craft.record && <MailNews seat={seat} mailbox={vehicle} />}
      </div>
      <div class="stack">
        <Stations craft={craft} />
        <OnItsWay craft={craft} />
        <div class="cells thirds">
          {to.character && <Button text={t.hold} onTap={() => openPanel(HOLD_PANEL)} />}
          {to.character && <Button text={vehicleText.debt} onTap={() => openPanel(DEBT_PANEL)} />}
          {mayHit && (
            <button class="button danger" onClick={() => openPanel(HIT_FORM)}>
              {t.hit}
            </button>
          )}
        </div>
        {vehicle.events.length > 0 && (
          <Section title={t.latest}>
            <div class="list lines">
              {vehicle.events.toReversed().map((event, place) => (
                <a key={place} class="row" href={ruleHref(EVENT_RULES[event.kind])}>
                  <span class="grow rule-link" dir="auto">
                    {eventText(event)}
                  </span>
                </a>
              ))}
            </div>
          </Section>
        )}
        {vehicle.notes.trim() && (
          <p class="muted vehicle-notes" dir="auto">
            {vehicle.notes}
          </p>
        )}
        <div class="cells">
          {seat && <Button text={t.byHand} onTap={() => openPanel(BY_HAND_PANEL)} />}
          {children}
        </div>
        {!seat && <small>{t.ownedElsewhere}</small>}
      </div>
      {isPanelOpen(HOLD_PANEL) && <HoldPanel craft={craft} />}
      {isPanelOpen(DEBT_PANEL) && <DebtPanel craft={craft} />}
      {seat && isPanelOpen(BY_HAND_PANEL) && <ByHandPanel seat={seat} vehicle={vehicle} />}
      {mayHit && isPanelOpen(HIT_FORM) && (
        <BlowForm
          id={HIT_FORM}
          title={about(craft.name, t.hit)}
          waiting={vehicle.hits.length}
          asksHeavy={vehicle.heavyArmour}
          onAdd={(blow) => {
            if (seat) dispatch(seat, "add-hit", blow, { tells: true });
            else dispatch(TABLE_SEAT, "send-hit", { to: to.id, blow }, { tells: true });
            scrollTo(0, 0);
          }}
        />
      )}
    </div>
  );
}

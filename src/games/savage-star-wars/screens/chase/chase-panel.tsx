import { ChevronRight, Route } from "lucide-preact";
import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { widerUndo } from "../../dispatch/active-aboard";
import { craftsAround, craftsWith, runnerFor, stationSeat } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { SeatContext } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { placeOfSeat, tableFor } from "../../dispatch/targets";
import { Button } from "../../parts/button";
import { TargetBar } from "../../parts/targets/target-chips";
import { fieldOf, isAmong } from "../../rules/chase/field";
import type { Chase } from "../../rules/format/chase";
import { isSameBody, type Company } from "../../rules/table/company";
import { stationOf } from "../../rules/vehicles/stations";
import { fightText } from "../../words/combat/fight";
import { chaseText } from "../../words/vehicles/chase";
import { pendingFor, PendingList, type Pending } from "../vehicles/pending";
import { GunsOf } from "../vehicles/rows";
import { bunchesSteeredBy, Manoeuvres } from "./manoeuvres";
import { pendingInChase } from "./pending";
import { ChaseTrack, standingText } from "./track";

const PANEL = "chase";

/** All that waits in the chase for the runner that a seat is or is aboard, and for its vehicles. */
export function pendingAround(seat: string): Pending[] {
  const [company, runner] = [tableFor(actorSeatOf(seat)), runnerFor(seat)];
  return [
    ...craftsAround(seat).flatMap((craft) => pendingFor(craft)),
    ...(company && runner ? pendingInChase(company, [[runner]]) : []),
  ];
}

function ChasePanel({ seat, company, chase }: { seat: string; company: Company; chase: Chase }): JSX.Element {
  const runner = runnerFor(seat);
  const { state, record } = actorSeatOf(seat);
  const ridden = craftsWith(seat).filter(({ place }) => runner && place && isSameBody(place, runner.who));
  const isArmed = ridden.some((craft) =>
    craft.vehicle.weapons.some((mount) => stationSeat(craft, stationOf(mount)) === seat),
  );
  const footer = (
    <>
      {bunchesSteeredBy(company, seat).map((one) => (
        <Manoeuvres key={one.bunch[0].id} company={company} {...one} />
      ))}
      {state.value?.seated?.turn === "acting" && (
        <Button text={fightText.endTurn} onTap={() => dispatch(seat, "end-turn", {})} />
      )}
    </>
  );
  return (
    <Panel
      id={PANEL}
      title={chaseText.chase}
      tools={<UndoButtons target={widerUndo.value ?? record} />}
      footer={footer}
    >
      <PendingList all={pendingAround(seat)} />
      <ChaseTrack company={company} chase={chase} from={runner} />
      {isArmed && <TargetBar side="foes" />}
      <GunsOf seat={seat} among={ridden} />
      <small>
        <RuleLink id="rule/chases">{chaseText.worth(chase.squares)}</RuleLink>
      </small>
    </Panel>
  );
}

/** A row that opens the chase, as a player sees it. Nothing, if there is none at this seat's table. */
export function ChaseRow({ seat }: { seat: string }): JSX.Element | null {
  const company = tableFor(actorSeatOf(seat));
  const chase = company?.chase;
  if (!chase) return null;
  const own = placeOfSeat(actorSeatOf(seat));
  const runner =
    runnerFor(seat) ??
    fieldOf(company).find(({ who, body }) => isAmong(own, who) || body.hull?.aboard.some((one) => isAmong(own, one)));
  return (
    <>
      <button class="row" onClick={() => openPanel(PANEL)}>
        <Route />
        <span class="grow">
          <strong>{chaseText.chase}</strong> {runner && <small>{standingText(company, runner)}</small>}
        </span>
        <ChevronRight class="muted" />
      </button>
      {isPanelOpen(PANEL) && (
        <SeatContext.Provider value={seat}>
          <ChasePanel seat={seat} company={company} chase={chase} />
        </SeatContext.Provider>
      )}
    </>
  );
}

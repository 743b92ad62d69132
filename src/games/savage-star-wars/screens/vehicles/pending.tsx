import { Fragment, type ComponentChildren, type JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { command, isMasterOf, pilotSeat, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { isAnswerOnItsWay, playDuty, profileAt, rollFor } from "../../dispatch/duties";
import { saveForm } from "../../dispatch/forms";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { withEdge } from "../../rules/build/trackers";
import { hasCondition, INCAPACITATED } from "../../rules/character/conditions";
import { fieldOf } from "../../rules/chase/field";
import { placeInChase } from "../../rules/chase/manoeuvres";
import type { Address } from "../../rules/format/address";
import type { Duty } from "../../rules/format/duty";
import type { Due, Vehicle, VehicleHit } from "../../rules/format/vehicle";
import { hasAnswered } from "../../rules/others/vehicle-arrival";
import { findFigure, isSameBody, type Company } from "../../rules/table/company";
import { usableTokens } from "../../rules/tokens/spending";
import { controlDuty, soakDuty, soakEdgeFor } from "../../rules/vehicles/duties";
import { impactOn, platingOf } from "../../rules/vehicles/hits";
import { holderOf, PILOT } from "../../rules/vehicles/stations";
import { houseOptions } from "../../state/house-options";
import { tableRecord } from "../../state/table";
import { harmText } from "../../words/combat/harm";
import { nameOf } from "../../words/names";
import { about } from "../../words/npc/names";
import { othersText, senderName } from "../../words/others";
import { dueText, EVENT_RULES, holderName, impactText, vehicleText } from "../../words/vehicles/play";
import { prefixed } from "../combat/waiting";
import { t } from "./words";

/** Something that waits for an answer. `isOurs` if this device is the one to give it. */
export interface Pending {
  key: string;
  isOurs: boolean;
  view: JSX.Element;
}

export const PendingList = ({ all }: { all: Pending[] }): JSX.Element => (
  <>
    {all.map(({ key, view }) => (
      <Fragment key={key}>{view}</Fragment>
    ))}
  </>
);

/** The game master's word on a roll that was made on paper, or on a phone that is out of reach. */
function Rulings({ duty }: { duty: Duty }): JSX.Element {
  const results = [
    ["passed", t.passed],
    ["failed", othersText.lost],
    ...(duty.rival ? [["failed-by-raise", othersText.lostByRaise] as const] : []),
  ] as const;
  return (
    <>
      {results.map(([result, text]) => (
        <Button key={result} text={text} onTap={() => dispatch(TABLE_SEAT, "rule-duty", { duty, result })} />
      ))}
    </>
  );
}

/** By whoever rolls, if they are played here, or else by the game master. */
const isAnswerSent = (seat: string | undefined, to: Address, company?: Company): boolean =>
  !seat && isMasterOf(company) ? hasAnswered(tableRecord().state.value ?? {}, to.id) : isAnswerOnItsWay(seat, to);

interface Owed {
  key: string;
  text: string;
  duty: Duty;
  /** Whoever rolls: their seat, if they are played here, and their name. */
  seat?: string;
  whom: string;
  /** Where the result goes. */
  to: Address;
  company?: Company;
  /** Another way to settle it. */
  other?: ComponentChildren;
}

export function owedRoll({ key, text, duty, seat, whom, to, company, other }: Owed): Pending {
  const rules = !seat && isMasterOf(company);
  const isSent = isAnswerSent(seat, to, company);
  const note = isSent ? othersText.sent : !seat && t.waitsFor(whom);
  const view = (
    <Prompt rule={duty.source} text={[text, note].filter(Boolean).join(" · ")}>
      {other}
      {seat && !isSent && (
        <Button primary text={rollFor(seat, duty) ? t.seeRoll : othersText.roll} onTap={() => playDuty(seat, duty)} />
      )}
      {rules && !isSent && <Rulings duty={duty} />}
    </Prompt>
  );
  return { key, isOurs: !!seat, view };
}

const timesOver = (text: string, count: number): string => (count > 1 ? `${text} ×\u00a0${count}` : text);

const hitText = (vehicle: Vehicle, hit: VehicleHit): string =>
  about(
    timesOver(t.hit, vehicle.hits.length),
    `${impactText(impactOn(platingOf(vehicle), hit))}${hit.from ? ` (${senderName(hit.from)})` : ""}`,
  );

/** Its pilot may want to keep a token for it. */
const comingHit = ({ vehicle }: KnownCraft, hit: VehicleHit): Pending => ({
  key: hit.id,
  isOurs: false,
  view: <small>{harmText.then(hitText(vehicle, hit))}</small>,
});

function waitingHit(craft: KnownCraft, hit: VehicleHit, whose: string): Pending {
  const { vehicle, seat } = craft;
  const pilot = pilotSeat(craft);
  const profile = pilot ? profileAt(pilot) : undefined;
  const duty = profile && soakDuty(profile, craft, hit);
  const tokens = profile ? usableTokens(profile.character, "soak", houseOptions.value) : [];
  const isRolled = !!pilot && !!duty && !!rollFor(pilot, duty);
  const isSent = isAnswerSent(pilot, craft.to, craft.company);
  const mayBeAce = !duty && profile?.character.onPaper && impactOn(platingOf(vehicle), hit).wounds > 0;
  const told = hitText(vehicle, hit);
  const note = isSent ? othersText.sent : !pilot && t.waitsFor(pilotName(vehicle));
  const view = (
    <Prompt rule={EVENT_RULES.hit} text={prefixed(whose, [told, note].filter(Boolean).join(" · "))}>
      {isRolled ? (
        <Button primary text={t.seeRoll} onTap={() => playDuty(pilot, duty)} />
      ) : (
        !isSent &&
        (pilot ?? seat ?? isMasterOf(craft.company)) && (
          <div class="prompt-answers">
            {mayBeAce && <SoakEdge vehicle={vehicle} pilot={pilot} />}
            {pilot && duty && (
              <TokenButtons
                tokens={tokens}
                action={harmText.soak}
                bonus="traitBonus"
                onSpend={(token) => playDuty(pilot, duty, { token })}
              />
            )}
            {duty && tokens.length === 0 && <small>{harmText.noSoakToken}</small>}
            <PaperSoaks craft={craft} hit={hit} />
            <Button
              primary={!!pilot}
              text={harmText.takeIt}
              onTap={() => command(craft, { does: "take-hit", hit: hit.id, soaked: 0 })}
            />
            {seat && <Button text={harmText.skip} onTap={() => dispatch(seat, "skip-due", { due: hit.id })} />}
          </div>
        )
      )}
    </Prompt>
  );
  return { key: hit.id, isOurs: !!pilot, view };
}

/** One who is down rolls nothing, so the table says what comes of it. */
function ablePilot(craft: KnownCraft): string | undefined {
  const seat = pilotSeat(craft);
  const pilot = seat && profileAt(seat);
  return pilot && !hasCondition(pilot, INCAPACITATED) ? seat : undefined;
}

/** Names the Edge that a paper sheet needs. A `pilot` who is played here can say that they have it. */
function SoakEdge({ vehicle, pilot }: { vehicle: Vehicle; pilot?: string }): JSX.Element | null {
  const edge = soakEdgeFor(vehicle);
  if (!edge) return null;
  const declare = (seat: string): void =>
    saveForm(
      seat,
      () => nameOf(edge),
      (one) => withEdge(one, edge, true),
    );
  return (
    <>
      <small class="soak-edge">
        <RuleLink id={edge}>{t.soakTakes(nameOf(edge))}</RuleLink>
      </small>
      {pilot && <Button text={t.hasEdge} onTap={() => declare(pilot)} />}
    </>
  );
}

/** The game master notes how many Wounds a pilot on paper has soaked. */
function PaperSoaks({ craft, hit }: { craft: KnownCraft; hit: VehicleHit }): JSX.Element | null {
  const { company, vehicle } = craft;
  const pilot = holderOf(vehicle, PILOT)?.who;
  if (!isMasterOf(company) || !pilot || pilot.character || !findFigure(company as Company, pilot.id)?.player)
    return null;
  const counts = Array.from({ length: impactOn(platingOf(vehicle), hit).wounds }, (_, fewer) => fewer + 1);
  return (
    <>
      {counts.length > 0 && <SoakEdge vehicle={vehicle} />}
      {counts.map((soaked) => (
        <Button
          key={soaked}
          text={vehicleText.soaked(soaked)}
          onTap={() => command(craft, { does: "take-hit", hit: hit.id, soaked })}
        />
      ))}
    </>
  );
}

function pilotName(vehicle: Vehicle): string {
  const pilot = holderOf(vehicle, PILOT);
  return pilot ? holderName(pilot) : vehicleText.pilot.toLowerCase();
}

function dueRoll(craft: KnownCraft, due: Due, whose: string): Pending {
  const { seat, company, place, vehicle } = craft;
  const text = prefixed(whose, timesOver(dueText(due), vehicle.dues.filter(({ kind }) => kind === due.kind).length));
  const skip = seat && <Button text={harmText.skip} onTap={() => dispatch(seat, "skip-due", { due: due.id })} />;
  if (due.kind === "control") {
    const runner = company && place && fieldOf(company).find(({ who, isOut }) => !isOut && isSameBody(who, place));
    const duty = { ...controlDuty(craft, due), ...(runner && { chase: placeInChase(company, [runner]) }) };
    const pilot = ablePilot(craft);
    const fail = seat && !pilot && (
      <Button text={othersText.lost} onTap={() => command(craft, { does: "control", due: due.id, passed: false })} />
    );
    const other =
      !pilot && isMasterOf(company) ? undefined : (
        <>
          {skip}
          {fail}
        </>
      );
    return owedRoll({ key: due.id, text, duty, seat: pilot, whom: pilotName(vehicle), to: craft.to, company, other });
  }
  const view = (
    <Prompt rule={EVENT_RULES[due.kind]} text={seat ? text : `${text} · ${t.waitsFor(t.itsOwner)}`}>
      {skip}
      {seat && (
        <Button
          primary
          text={othersText.roll}
          onTap={() => dispatch(seat, "roll-due", { due: due.id }, { tells: true })}
        />
      )}
    </Prompt>
  );
  return { key: due.id, isOurs: !!seat, view };
}

/**
 * The first of each kind of roll that it owes, up to the first that this device can answer, then its next hit: they
 * are settled in order. `whose` names it, away from its sheet.
 */
export function pendingFor(craft: KnownCraft, whose = craft.name): Pending[] {
  const { hits, dues } = craft.vehicle;
  const firsts = dues.filter((due) => due === dues.find(({ kind }) => kind === due.kind));
  const rolls = firsts.map((due) => dueRoll(craft, due, whose));
  const ours = rolls.findIndex(({ isOurs }) => isOurs);
  return [
    ...(ours < 0 ? rolls : rolls.slice(0, ours + 1)),
    ...hits.slice(0, 1).map((hit) => (ours < 0 ? waitingHit(craft, hit, whose) : comingHit(craft, hit))),
  ].map((one) => ({ ...one, key: `${craft.key} ${one.key}` }));
}

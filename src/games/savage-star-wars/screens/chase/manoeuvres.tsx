import { Ellipsis } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Chip } from "../../../../ui/choices";
import { RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { holdSteady } from "../../data/rules/chases.yaml";
import type { How } from "../../dispatch/command";
import { courseAt, isWithin, seatAmong } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { playDuty, profileAt } from "../../dispatch/duties";
import { actorSeatOf } from "../../dispatch/seats";
import { OddsFigures } from "../../parts/odds-figures";
import { lacksDie } from "../../rules/character/on-paper";
import { bunchesOf, canManoeuvre, fieldOf, leadOf, type Bunch } from "../../rules/chase/field";
import {
  contestOffers,
  declarationsFor,
  fleeOffers,
  positionOffers,
  rollerOf,
  type Declaration,
  type Offer,
} from "../../rules/chase/manoeuvres";
import type { Duty } from "../../rules/format/duty";
import { evasionOf } from "../../rules/rolls/motion";
import { oddsOf, planTrait } from "../../rules/rolls/plan";
import type { Company } from "../../rules/table/company";
import { dutyRequest } from "../../rules/vehicles/duties";
import { houseOptions } from "../../state/house-options";
import { warnings } from "../../words/moves/moves";
import { nameOf } from "../../words/names";
import { about } from "../../words/npc/names";
import { bunchName, stepText } from "../../words/vehicles/chase";
import { dutyName } from "../../words/vehicles/play";
import { DutyRow } from "../vehicles/rows";
import { t } from "./words";

const PANEL = "manoeuvres";

interface ManoeuvresProps {
  company: Company;
  bunch: Bunch;
  /** Whoever rolls for them. */
  seat: string;
}

function declare({ company, seat }: ManoeuvresProps, declaration: Declaration, how?: How): void {
  dispatch(seat, "declare", { ...declaration, chase: company.chase?.id ?? "" }, how);
}

function effectOf({ step: { guard }, isAction }: Declaration): string {
  const effect =
    guard === "steady"
      ? t.steadies(signed(holdSteady.attackers))
      : guard
        ? t.hinders(signed(evasionOf(guard)))
        : t.noRoll;
  return `${isAction ? t.action : t.free} · ${effect}`;
}

function AllManoeuvres(props: ManoeuvresProps): JSX.Element {
  const { company, bunch, seat } = props;
  const course = courseAt(company);
  const contests = contestOffers(course, bunch);
  const row = ({ by, duty }: Offer): JSX.Element => (
    <DutyRow
      key={`${duty.task} ${duty.isAction} ${duty.rival?.id}`}
      seat={seatAmong(company, by) ?? seat}
      duty={duty}
      details={
        (duty.isAction ? t.action : t.free) + (duty.barred ? ` · ${warnings[duty.barred](nameOf(duty.source))}` : "")
      }
      how={{ replaces: true }}
    />
  );
  return (
    <Panel id={PANEL} title={about(bunchName(bunch), t.manoeuvres)}>
      <div class="list arsenal">
        {[...positionOffers(course, bunch), ...fleeOffers(course, bunch), ...contests].map(row)}
      </div>
      {contests.length === 0 && <small>{t.noneInReach}</small>}
      <div class="list arsenal">
        {declarationsFor(company, bunch).map((one) => (
          <button key={stepText(one.step)} class="row" onClick={() => declare(props, one, { closes: PANEL })}>
            <span class="grow">
              <strong>{stepText(one.step)}</strong> <small>{effectOf(one)}</small>
            </span>
          </button>
        ))}
      </div>
      <small>
        <RuleLink id="rule/chases">{nameOf("rule/chases")}</RuleLink>
      </small>
    </Panel>
  );
}

function RollButton({ seat, duty, primary }: { seat: string; duty: Duty; primary: boolean }): JSX.Element | null {
  const profile = profileAt(seat);
  if (!profile) return null;
  return (
    <button class={primary ? "button primary" : "button"} onClick={() => playDuty(seat, duty)}>
      {dutyName(duty)}{" "}
      {!lacksDie(profile.character, duty.trait) && (
        <OddsFigures odds={oddsOf(planTrait({ profile, options: houseOptions.value }, dutyRequest(profile, duty)))} />
      )}
    </button>
  );
}

/** The usual manoeuvres at hand, and all of them a tap away. Its children head them. */
export function Manoeuvres({ children, ...props }: ManoeuvresProps & { children?: ComponentChildren }): JSX.Element {
  const { company, bunch, seat } = props;
  const course = courseAt(company);
  const [free] = positionOffers(course, bunch);
  // A pursuer who lags may flee too, but seldom wants to.
  const flight = (leadOf(company, bunch[0]) ?? -1) >= 0 ? fleeOffers(course, bunch) : [];
  const rolls = [...(free ? [free] : []), ...flight].filter(({ duty }) => !duty.barred);
  const guards = declarationsFor(company, bunch).filter(({ step, isAction }) => step.guard && !isAction);
  const key = bunch.map(({ id }) => id).join();
  return (
    <div class="stack manoeuvres" role="group" aria-label={about(bunchName(bunch), t.manoeuvres)}>
      {children}
      <div class="chips">
        {guards.map((one) => (
          <Chip
            key={one.source}
            pressed={bunch[0].stance === one.step.guard}
            onChange={(on) => declare(props, on ? one : { ...one, step: { ...one.step, guard: "none" } })}
          >
            {stepText(one.step)}
          </Chip>
        ))}
        <button class="chip" onClick={() => openPanel(PANEL, key)}>
          <Ellipsis /> {t.manoeuvres}
        </button>
      </div>
      {rolls.length > 0 && (
        <div class="cells">
          {rolls.map(({ duty }, place) => (
            <RollButton key={duty.task} seat={seat} duty={duty} primary={place === 0} />
          ))}
        </div>
      )}
      {panelArgument(PANEL) === key && <AllManoeuvres {...props} />}
    </div>
  );
}

/** The runners that a seat rolls for: itself, the vehicle that it steers or, for a group, each bunch of them. */
export function bunchesSteeredBy(company: Company, seat: string): { bunch: Bunch; seat: string }[] {
  const bunches =
    actorSeatOf(seat).member === undefined ? bunchesOf(company) : fieldOf(company).map((one): Bunch => [one]);
  return bunches.flatMap((bunch) => {
    const own = canManoeuvre(bunch[0]) ? seatAmong(company, rollerOf(bunch)) : undefined;
    return isWithin(seat, own) ? { bunch, seat: own } : [];
  });
}

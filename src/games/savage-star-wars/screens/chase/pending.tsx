import { totalOf } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { criticalManoeuvre, ramming } from "../../data/rules/chases.yaml";
import { courseAt, isMasterOf, knownAboard, seatAmong, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { playDuty } from "../../dispatch/duties";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { bunchesOf, fieldOf, survivorsOf, type Bunch, type Contender } from "../../rules/chase/field";
import { CONTEST_RULES, crossingOffers, isEarly, owedOffers } from "../../rules/chase/manoeuvres";
import { collisionOf } from "../../rules/chase/steps";
import { isSameBody, targetNow, type Company } from "../../rules/table/company";
import { stumblesOf } from "../../rules/vehicles/duty-results";
import { harmText } from "../../words/combat/harm";
import { nameOf } from "../../words/names";
import { about } from "../../words/npc/names";
import { othersText } from "../../words/others";
import { bunchName } from "../../words/vehicles/chase";
import { dutyNames } from "../../words/vehicles/play";
import { prefixed } from "../combat/waiting";
import { owedRoll, type Pending } from "../vehicles/pending";
import { t } from "./words";

function owed(company: Company, bunch: Bunch): Pending[] {
  return owedOffers(courseAt(company), bunch).map((offer) => {
    const { by, duty } = offer;
    const { rival, lines, source } = duty;
    const add = totalOf(lines.filter((line) => line.source === source));
    const runner = bunch.filter(({ id }) => duty.chase?.runners.includes(id)) as Bunch;
    const what = rival?.task
      ? t.challenged(rival.name, dutyNames[rival.task], rival.total ?? 0)
      : t.complicationOf(add ? signed(add) : "").trim();
    const pending = owedRoll({
      key: `${duty.task} ${duty.chase?.runners.join()}`,
      text: prefixed(bunchName(runner), what),
      duty,
      // One who is down rolls nothing, so the table says what comes of it.
      seat: bunch[0].isAdrift ? undefined : seatAmong(company, by),
      whom: targetNow(company, by)?.name ?? "",
      to: { id: company.chase?.id ?? "" },
      company,
    });
    return { ...pending, isOurs: pending.isOurs && !isEarly(company, offer) };
  });
}

function collision(company: Company, one: Contender): Pending[] {
  const blows = collisionOf(company, one).map(({ dealer, other, dice }) =>
    t.collides(dealer.body.name, `${dice}d${ramming.sides}`, other.body.name),
  );
  if (blows.length === 0) return [];
  const isOurs = isMasterOf(company);
  const view = (
    <Prompt rule={ramming.id} text={blows.join(" · ")}>
      {isOurs && (
        <Button
          text={harmText.skip}
          onTap={() => dispatch(TABLE_SEAT, "set-runners", { runners: [one.id], changes: { rams: null } })}
        />
      )}
      {isOurs && (
        <Button
          primary
          text={othersText.roll}
          onTap={() => dispatch(TABLE_SEAT, "collide", { runner: one.id }, { tells: true })}
        />
      )}
    </Prompt>
  );
  return [{ key: `ram ${one.id}`, isOurs, view }];
}

/** The game master ruled on the roll, so the table rolls this die too. */
function stumble(company: Company, one: Contender): Pending[] {
  if (!one.stumbles) return [];
  const { rows, sides } = stumblesOf(one.mounted);
  const isOurs = isMasterOf(company);
  const view = (
    <Prompt rule={criticalManoeuvre.id} text={prefixed(one.body.name, `${nameOf(criticalManoeuvre.id)} · d${sides}`)}>
      {isOurs && (
        <div class="prompt-answers">
          {rows.map(({ id, from, to, name }) => (
            <Button
              key={id}
              text={`${[...new Set([from, to])].join("–")} · ${local(name)}`}
              onTap={() => dispatch(TABLE_SEAT, "rule-stumble", { runner: one.id, row: id })}
            />
          ))}
        </div>
      )}
    </Prompt>
  );
  return [{ key: `stumble ${one.id}`, isOurs, view }];
}

/** Crossing is a choice, so it presses nobody. */
function crossing(company: Company, one: Contender): Pending[] {
  const course = courseAt(company);
  const craft = course.craftAt(one.who) as KnownCraft | undefined;
  const offers = crossingOffers(course, one, (who) => (craft ? knownAboard(craft, who) : who));
  const rival = offers[0]?.duty.rival;
  if (!rival) return [];
  const view = (
    <Prompt rule={CONTEST_RULES.board} text={t.alongside(one.body.name, rival.name)}>
      <div class="prompt-answers">
        {offers.map(({ by, duty }) => {
          const seat = seatAmong(company, by);
          return (
            seat && (
              <Button
                key={seat}
                text={about(duty.crossing?.holder.name ?? "", dutyNames.cross)}
                onTap={() => playDuty(seat, duty)}
              />
            )
          );
        })}
        {isMasterOf(company) && (
          <Button
            text={t.partsWay}
            onTap={() => dispatch(TABLE_SEAT, "set-runners", { runners: [one.id], changes: { alongside: null } })}
          />
        )}
      </div>
    </Prompt>
  );
  return [{ key: `board ${one.id}`, isOurs: false, view }];
}

function survivors(company: Company, wreck: Contender): Pending[] {
  const runners = isMasterOf(company) ? survivorsOf(company, wreck) : [];
  const view = (
    <Prompt rule="rule/wrecks" text={prefixed(wreck.body.name, t.survivors)}>
      <Button text={t.goOnFoot} onTap={() => dispatch(TABLE_SEAT, "join-chase", { runners })} />
    </Prompt>
  );
  return runners.length > 0 ? [{ key: `survivors ${wreck.id}`, isOurs: false, view }] : [];
}

/** What the chase asks of these runners. */
export const pendingInChase = (company: Company, bunches = bunchesOf(company)): Pending[] =>
  bunches.flatMap((bunch) => [
    ...owed(company, bunch),
    ...bunch.flatMap((one) => [stumble, collision, crossing, survivors].flatMap((pending) => pending(company, one))),
  ]);

/** What it asks of one vehicle, and of whoever steers it. */
export function pendingInChaseFor({ company, place }: KnownCraft): Pending[] {
  const runner = company && place && fieldOf(company).find(({ who }) => isSameBody(who, place));
  return runner ? pendingInChase(company, [[runner]]) : [];
}

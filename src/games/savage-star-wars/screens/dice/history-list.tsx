import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { moment } from "../../../../i18n/dates";
import { number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Empty, Section } from "../../../../ui/layout";
import { activeCharacter } from "../active-character";
import { activeSeat, DICE_SEAT } from "../dispatch";
import { seatOf } from "../moves/seats";
import { rollHistory, withRollsOf, type LoggedRoll } from "../roll/history";
import { t } from "./messages";

const AT_FIRST = 8;
const MOST_DICE_LISTED = 8;

/** The dice and the modifier, so that the total can be checked. */
function workings({ dice, modifier }: LoggedRoll): string {
  const listed = dice.length > MOST_DICE_LISTED ? [] : dice;
  const faces = listed.map(({ sides, faces, negative }) => `${negative ? "−" : ""}d${sides}\u00a0(${faces.join("+")})`);
  return [...faces, ...(modifier ? [signed(modifier)] : [])].join(", ");
}

export function HistoryList(): JSX.Element {
  const [all, setAll] = useState(false);
  const seats = [DICE_SEAT, ...(activeCharacter.value ? [activeSeat()] : [])].map(seatOf);
  const rolls = seats.reduce(withRollsOf, rollHistory.value);
  return (
    <Section title={t.history}>
      {rolls.length === 0 && <Empty text={t.noRolls} />}
      <ol class="list roll-history">
        {rolls.slice(0, all ? undefined : AT_FIRST).map((roll) => (
          <li key={roll.id} class="row">
            <span class="grow">
              <strong dir="auto">{local(roll.title)}</strong>
              <small>{[moment(roll.at), roll.who, workings(roll)].filter(Boolean).join(" · ")}</small>
            </span>
            <span>
              <b>{roll.totals.map(number).join(" · ")}</b>
              <small>{local(roll.outcome)}</small>
            </span>
          </li>
        ))}
      </ol>
      {!all && rolls.length > AT_FIRST && (
        <button class="button quiet" onClick={() => setAll(true)}>
          {t.older}
        </button>
      )}
    </Section>
  );
}

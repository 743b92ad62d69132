import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { moment } from "../../../../i18n/dates";
import { number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Empty, RowText, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { rollPanel } from "../../dispatch/panel-ids";
import { rollHistory, withRollsOf, type LoggedRoll } from "../../dispatch/roll-history";
import { activeSeat, DICE_SEAT, memberSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { activeCharacter } from "../../state/active-character";
import { t } from "./words";

const AT_FIRST = 8;
const MOST_DICE_LISTED = 8;

/** The dice and the modifier, so that the total can be checked. */
function workings({ dice, modifier }: LoggedRoll): string {
  const listed = dice.length > MOST_DICE_LISTED ? [] : dice;
  const faces = listed.map(({ sides, faces, negative }) => `${negative ? "−" : ""}d${sides}\u00a0(${faces.join("+")})`);
  return [...faces, ...(modifier ? [signed(modifier)] : [])].join(", ");
}

/** The seat to reopen a roll from, while its record still holds it. */
function seatHolding({ id, open }: LoggedRoll): string | undefined {
  const roll = open && actorSeatOf(open.holder).state.value?.rolls?.[id];
  return roll && (roll.member === undefined ? open.holder : memberSeat(open.holder, roll.member));
}

function Line({ roll }: { roll: LoggedRoll }): JSX.Element {
  const seat = seatHolding(roll);
  const told = (
    <>
      <RowText
        title={local(roll.title)}
        detail={[moment(roll.at), roll.who, workings(roll)].filter(Boolean).join(" · ")}
      />
      <span class="roll-history-result">
        <b>{roll.totals.map(number).join(" · ")}</b>
        <small>{local(roll.outcome)}</small>
      </span>
    </>
  );
  return (
    <li>
      {seat ? (
        <button class="row" onClick={() => openPanel(rollPanel(roll.id), seat)}>
          {told}
          <ChevronRight class="muted" />
        </button>
      ) : (
        <div class="row">{told}</div>
      )}
    </li>
  );
}

export function HistoryList(): JSX.Element {
  const [all, setAll] = useState(false);
  const holders = rollHistory.value.flatMap(({ open }) => open?.holder ?? []);
  const seats = [...new Set([DICE_SEAT, ...(activeCharacter.value ? [activeSeat()] : []), ...holders])].map(
    actorSeatOf,
  );
  const rolls = seats.reduce(withRollsOf, rollHistory.value);
  return (
    <Section title={t.history}>
      {rolls.length === 0 && <Empty text={t.noRolls} />}
      <ol class="list roll-history">
        {rolls.slice(0, all ? undefined : AT_FIRST).map((roll) => (
          <Line key={roll.id} roll={roll} />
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

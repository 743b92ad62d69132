import type { JSX } from "preact";
import { number, signed } from "../../../../i18n/format";
import { PlayingCard } from "../../../../ui/playing-card";
import { changePosition } from "../../data/rules/chases.yaml";
import { Emblem } from "../../parts/emblem";
import { bunchesOf, leadOf, type Bunch, type Contender } from "../../rules/chase/field";
import { complicationOf } from "../../rules/chase/manoeuvres";
import { LONGEST_TRACK, type Chase } from "../../rules/format/chase";
import { emblemAt, findFigure, type Company } from "../../rules/table/company";
import { bunchName, chaseText, guardNames } from "../../words/vehicles/chase";
import { vehicleText } from "../../words/vehicles/play";
import "./chase.css";
import { t } from "./words";

function stateText(company: Company, one: Contender): string {
  const complication = complicationOf(company, one);
  return [
    one.left ? chaseText[one.left] : one.isOut && (one.body.hull ? vehicleText.wreck : t.down),
    one.isAdrift && t.adrift,
    one.mounted && t.mounted,
    !one.isOut && one.stance && guardNames[one.stance],
    complication && t.complicationOf(complication.add ? signed(complication.add) : "").trim(),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Where a runner stands from the nearest of its rivals, and its state. */
export function standingText(company: Company, one: Contender): string {
  const lead = one.isOut ? undefined : leadOf(company, one);
  const gap = lead === undefined ? "" : lead === 0 ? t.level : lead > 0 ? t.leads(lead) : t.trails(-lead);
  return [gap, stateText(company, one)].filter(Boolean).join(" · ");
}

interface ChaseTrackProps {
  company: Company;
  chase: Chase;
  /** Distances are counted from this one. */
  from?: Contender;
  /** For the game master. */
  onRunners?: (bunch: Bunch) => void;
  onCard?: (place: number) => void;
}

/** The front is at the top. Only the cards that somebody could reach this turn are drawn. */
export function ChaseTrack({ company, chase, from, onRunners, onCard }: ChaseTrackProps): JSX.Element {
  const bunches = bunchesOf(company);
  const places = bunches.flatMap(([{ at, isOut }]) => (isOut ? [] : at));
  const rear = Math.max(0, Math.min(...places, LONGEST_TRACK) - 1);
  const front = Math.min(Math.max(...places, -1) + changePosition.raise, LONGEST_TRACK - 1);
  const rows = Array.from({ length: places.length > 0 ? front - rear + 1 : 0 }, (_, down) => front - down);
  const marker = (bunch: Bunch): JSX.Element => {
    const [one] = bunch;
    const figure = findFigure(company, one.who.id);
    const state = stateText(company, one);
    const looks = ["chip", "runner", one.side, one.isOut && "out", bunch.includes(from as Contender) && "own"]
      .filter(Boolean)
      .join(" ");
    const content = (
      <>
        {figure && <Emblem id={emblemAt(figure)} foe={one.side === "foes"} />}
        <span dir="auto">
          {bunchName(bunch)} {state && <small>{state}</small>}
        </span>
      </>
    );
    return onRunners ? (
      <button key={one.id} class={looks} onClick={() => onRunners(bunch)}>
        {content}
      </button>
    ) : (
      <span key={one.id} class={looks}>
        {content}
      </span>
    );
  };
  const gone = bunches.filter(([{ isOut }]) => isOut);
  return (
    <>
      <ol class="chase-track" aria-label={t.track}>
        {rows.map((place) => {
          const card = chase.cards[place];
          const here = bunches.filter(([{ at, isOut }]) => at === place && !isOut);
          const face = card ? (
            <PlayingCard card={card} />
          ) : (
            <span class="playing-card none" role="img" aria-label={t.notLaid} />
          );
          return (
            <li key={place}>
              {onCard ? (
                <button class="chase-card" onClick={() => onCard(place)}>
                  {face}
                </button>
              ) : (
                <span class="chase-card">{face}</span>
              )}
              <div>
                {here.map(marker)}
                {from && !from.isOut && here.length > 0 && place !== from.at && (
                  <small>{t.squares(number(Math.abs(place - from.at) * chase.squares))}</small>
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {gone.length > 0 && <div class="chips">{gone.map(marker)}</div>}
    </>
  );
}

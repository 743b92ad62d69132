import type { JSX } from "preact";
import { Notice, Section } from "../../../../ui/layout";
import { PlayingCard } from "../../../../ui/playing-card";
import { runnerFor } from "../../dispatch/crafts";
import { showSheet } from "../../dispatch/link/alerts";
import type { Visiting } from "../../dispatch/link/visiting";
import { characterSeat } from "../../dispatch/seat-keys";
import { Emblem } from "../../parts/emblem";
import type { Glimpse } from "../../rules/format/glimpse";
import { countShaken } from "../../rules/npc/state";
import { isPhone, THE_TABLE, undeliveredIn } from "../../rules/others/ledger";
import { emblemAt, isDown, statesAt } from "../../rules/table/company";
import { orderOfPlay, whoseTurn } from "../../rules/table/order";
import { nameOf } from "../../words/names";
import { t as npcs } from "../../words/npc/npc";
import { combatantName, t as tableText } from "../../words/npc/table";
import { othersText } from "../../words/others";
import { chaseText } from "../../words/vehicles/chase";
import { ChaseTrack } from "../chase/track";
import { downText, StatusLine } from "../npc/summary";
import { Confirmed } from "./confirmed";
import { pendingOffer } from "./offer";
import { InTouch, Undelivered } from "./undelivered";
import { linkProblemText, relayHost } from "./problems";
import { t } from "./words";

function harmOf(one: Glimpse): string[] {
  const states = statesAt(one);
  if (isDown(one)) return states.length > 1 ? [npcs.down] : downText(one.members?.[0] ?? one.seen);
  if (states.length > 1) {
    const shaken = countShaken(states, one.members);
    return shaken > 0 ? [npcs.shakenCount(shaken)] : [];
  }
  const { wounds, conditions } = one.members?.[0] ?? one.seen;
  return [...(wounds > 0 ? [npcs.woundCount(wounds)] : []), ...conditions.map(({ id }) => nameOf(id))];
}

function restOf(one: Glimpse): (string | undefined)[] {
  const states = statesAt(one);
  const standing = states.filter((state) => state !== "down").length;
  return [
    states.length > 1 ? npcs.standing(standing, states.length) : undefined,
    one.turn === "held" ? tableText.held : one.turn === "done" ? tableText.acted : undefined,
  ];
}

function Order({ side }: { side: Visiting }): JSX.Element | null {
  const view = side.view.value;
  if (!view) return null;
  const acting = whoseTurn(view);
  const { round } = view.when;
  return (
    <Section title={round > 0 ? tableText.round(round) : tableText.combatants} rule="rule/initiative">
      <ol class="npc-list gm-order" aria-label={tableText.order}>
        {orderOfPlay(view).map((one) => (
          <li
            key={one.id}
            class={`card ${one.player ? "gm-hero" : "gm-foe"}${one.turn === "done" || isDown(one) ? " past" : ""}`}
            aria-current={one === acting ? "step" : undefined}
          >
            <div class="npc-head">
              <div class="row">
                {one.card && <PlayingCard card={one.card} />}
                <Emblem id={emblemAt(one)} foe={!one.player} />
                <span class="grow">
                  <strong dir="auto">{combatantName(one)}</strong>
                  <StatusLine harm={harmOf(one)} rest={restOf(one)} />
                  {isPhone(one.character) && !side.inTouch.value.has(one.character ?? "") && (
                    <InTouch isInTouch={false} />
                  )}
                </span>
              </div>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** Why the table is out of reach, where the notices above every screen do not say. */
function troubleOf({ channel, code, obstacle, isOutOfReach, isMissing, seating }: Visiting): string | undefined {
  const status = channel.status.value;
  if (obstacle.value || isMissing.value || !isOutOfReach.value) return undefined;
  if (status === "open") return seating.value === "asking" ? t.asking : t.masterAway;
  return [status !== "connecting" && linkProblemText(status, code), t.playOn].filter(Boolean).join(" ");
}

/** The table as a player sees it: the order, the foes in sight, who is in touch and what is waiting. */
export function LinkedTable({ side }: { side: Visiting }): JSX.Element {
  const { character } = side;
  const waiting = undeliveredIn(character ?? {});
  const trouble = troubleOf(side);
  const offer = pendingOffer(side);
  const view = side.view.value;
  return (
    <>
      {view?.chase && (
        <Section
          title={chaseText.chase}
          rule="rule/chases"
          aside={<small>{chaseText.worth(view.chase.squares)}</small>}
        >
          <ChaseTrack company={view} chase={view.chase} from={runnerFor(characterSeat(side.code.character))} />
        </Section>
      )}
      <Order side={side} />
      <div class="row">
        <span class="grow">
          {othersText.gameMaster} <small>{t.through(relayHost(side.code))}</small>
        </span>
        <InTouch isInTouch={side.inTouch.value.has(THE_TABLE)} />
      </div>
      {trouble && <Notice tone="warning">{trouble}</Notice>}
      <Undelivered messages={waiting} />
      {character && (
        <button class="button primary" onClick={() => showSheet(side.code.character, character)}>
          {t.toSheet}
        </button>
      )}
      {offer && (
        <button class="button" onClick={offer.show}>
          {t.tableRules}
        </button>
      )}
      <Confirmed panel="leave-table" label={othersText.leave} onConfirm={() => side.leave()}>
        <p>{t.leaveHint}</p>
        {waiting.length > 0 && <Notice tone="warning">{t.givenUp}</Notice>}
      </Confirmed>
    </>
  );
}

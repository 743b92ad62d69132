import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useRoomFor } from "../../../../ui/toasts";
import { ownScenery } from "../../dispatch/crafts";
import { seatAt } from "../../dispatch/targets";
import type { Character } from "../../rules/format/character";
import { owesUnseenRoll } from "../../rules/harm/turn-rolls";
import { orderOfPlay } from "../../rules/table/order";
import { isOnPhone, isPlayedHere, sheetOf, type Combatant } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { isWaitedOn } from "../combat/waiting";
import { bodiesOf, shownMember, WaitingUnder } from "../npc/waiting-under";
import { PendingList } from "../vehicles/pending";
import { opening } from "./opening";
import { PaperWaiting } from "./paper-waiting";
import { pendingAt } from "./vehicles";

// What waits for an answer shows once: in the open card, in the dock, or else in its combatant's row.

const isInCard = (one: Combatant, member: number): boolean =>
  one.id === opening.value.id &&
  isPlayedHere(one) &&
  member === (one.player ? 0 : shownMember(one.actor, opening.value.member));

/** The game master's own calls and offers can wait. */
const isPressing = ({ asked, ...body }: Character): boolean =>
  isWaitedOn(body) || owesUnseenRoll(body) || !!asked?.some(({ from }) => from);

const LEAST_LINES = 34;

/** On a short screen, or with large text, a prompt in the dock would hide all else. */
const hasRoom = signal(true);

/** A change in the size of text fires no event of its own, but resizes the page. */
function watchRoom(): () => void {
  const page = document.documentElement;
  const observer = new ResizeObserver(() => {
    hasRoom.value = innerHeight >= LEAST_LINES * parseFloat(getComputedStyle(page).fontSize);
  });
  observer.observe(page);
  return () => observer.disconnect();
}

/** An open card fills the screen, so the first thing that waits elsewhere comes to the dock. */
const docked = computed((): { one: Combatant; member: number } | undefined => {
  const table = tableRecord().state.value;
  if (!table || !opening.value.id || !hasRoom.value) return undefined;
  return orderOfPlay(table).flatMap((one) => {
    if (isOnPhone(one)) return [];
    const pressing =
      one.player && !sheetOf(one)
        ? [one.id !== opening.value.id && one.hits.length + (one.asked?.length ?? 0) > 0]
        : bodiesOf(seatAt(one)).map(isPressing);
    return pressing.flatMap((waits, member) => (waits && !isInCard(one, member) ? { one, member } : []));
  })[0];
});

const pending = computed(() => {
  const table = ownScenery();
  return table && (table.vehicles ?? table.chase) ? pendingAt(table) : [];
});

/**
 * The track and the vehicles may be far from the card in view, so the first thing that they wait for comes too. What
 * waits for a player comes only while a card is open.
 */
const dockedPending = computed(() => {
  if (!hasRoom.value || docked.value) return undefined;
  return pending.value.find(({ isOurs }) => isOurs) ?? (opening.value.id ? pending.value[0] : undefined);
});

export const VehiclePrompts = (): JSX.Element => (
  <PendingList all={pending.value.filter((one) => one !== dockedPending.value)} />
);

export function RowPrompts({ one }: { one: Combatant }): JSX.Element | null {
  const isDocked = (member: number): boolean => docked.value?.one.id === one.id && docked.value.member === member;
  if (isOnPhone(one)) return null;
  if (one.player && !sheetOf(one)) return isDocked(0) ? null : <PaperWaiting one={one} />;
  return <WaitingUnder seat={seatAt(one)} shows={(member) => !isInCard(one, member) && !isDocked(member)} />;
}

export function DockPrompt(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useRoomFor(box);
  useEffect(watchRoom, []);
  const { one, member } = docked.value ?? {};
  return (
    <div ref={box} class="gm-prompt">
      {dockedPending.value?.view}
      {one &&
        (one.player && !sheetOf(one) ? (
          <PaperWaiting named one={one} />
        ) : (
          <WaitingUnder named seat={seatAt(one)} shows={(other) => other === member} />
        ))}
    </div>
  );
}

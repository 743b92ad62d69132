import { changeOne, without } from "../../../ui/by-id";
import { toolRecord } from "../../../ui/tool-record";
import { awarenessOf, type Sighting } from "../rules/sighting";
import { newBoard, newObserver, sensesKind, type Board, type Observer, type Pair } from "./record";
import { t } from "./words";

export const { edit, screenOf } = toolRecord(sensesKind, newBoard);

/** One pair, with all that is needed to show it. */
export interface Shown {
  board: Board;
  pair: Pair;
  observer: Observer;
  sighting: Sighting;
}

export function show(board: Board, pair: Pair): Shown {
  const observer = board.observers.find(({ id }) => id === pair.observer) ?? newObserver(pair.observer);
  const senses = observer.senses.map((sense) => ({
    ...sense,
    blocked: pair.blocked.includes(sense.id),
    outOfRange: pair.outOfRange.includes(sense.id),
  }));
  const { bonusNeedsInvisibility } = board;
  return {
    board,
    pair,
    observer,
    sighting: { ...pair, senses, sightless: observer.sightless, bonusNeedsInvisibility },
  };
}

/** What is not on the board yet comes last. */
const numberIn = (items: { id: string }[], { id }: { id: string }): number =>
  items.findIndex((item) => item.id === id) + 1 || items.length + 1;

export const observerName = (board: Board, observer: Observer): string =>
  observer.name.trim() || t.observerNumber(numberIn(board.observers, observer));

export const targetName = ({ board, pair }: Pick<Shown, "board" | "pair">): string =>
  pair.target.trim() || t.targetNumber(numberIn(board.pairs, pair));

export const pairName = (shown: Shown): string => `${observerName(shown.board, shown.observer)} → ${targetName(shown)}`;

export const shownAwareness = ({ sighting }: Shown): string => t[awarenessOf(sighting)];

/** The last roll is dropped, since it answered another situation. Typing in one field makes one undo. */
export function changePair({ id }: Pair, label: () => string, patch: Partial<Pair>, typed = false): void {
  const fresh = { lastMiss: undefined, lastSearch: undefined, ...patch };
  const merge = typed ? `pair ${id} ${Object.keys(patch).join()}` : undefined;
  edit(label, ({ pairs }) => ({ pairs: changeOne(pairs, id, () => fresh) }), merge);
}

export const changeObserver = ({ id }: Observer, label: () => string, patch: Partial<Observer>): void =>
  edit(label, ({ observers }) => ({ observers: changeOne(observers, id, () => patch) }));

export const showPair = (id: string): void =>
  edit(
    () => t.otherPair,
    () => ({ shown: id }),
    "shown",
  );

export const removePair = ({ id }: Pair): void =>
  edit(
    () => t.removePair,
    ({ pairs }) => ({ pairs: without(pairs, id) }),
  );

export const idleObservers = ({ observers, pairs }: Board): Observer[] =>
  observers.filter(({ id }) => !pairs.some((pair) => pair.observer === id));

export const removeObserver = ({ id }: Observer): void =>
  edit(
    () => t.removeObserver,
    (board) => (idleObservers(board).some((idle) => idle.id === id) ? { observers: without(board.observers, id) } : {}),
  );

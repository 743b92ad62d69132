import { inBothLanguages } from "../../../i18n/language";
import { newId, openRecord } from "../../../storage/record";
import { awarenessOf, type Sighting } from "../rules/sighting";
import { t } from "./messages";
import { newBoard, newObserver, newPair, sensesKind, type Board, type Observer, type Pair } from "./record";

export const record = openRecord(sensesKind, "table", newBoard);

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

export const observerName = (board: Board, observer: Observer): string =>
  observer.name.trim() || t.observerNumber(board.observers.indexOf(observer) + 1);

export const targetName = ({ board, pair }: Shown): string =>
  pair.target.trim() || t.targetNumber(board.pairs.indexOf(pair) + 1);

export const pairName = (shown: Shown): string => `${observerName(shown.board, shown.observer)} → ${targetName(shown)}`;

export const shownAwareness = ({ sighting }: Shown): string => t[awarenessOf(sighting)];

export function change(label: () => string, apply: (board: Board) => Board, merge?: string): void {
  record.change(inBothLanguages(label), apply, { merge });
}

const patched = <Item extends { id: string }>(items: Item[], id: string, patch: Partial<NoInfer<Item>>): Item[] =>
  items.map((item) => (item.id === id ? { ...item, ...patch } : item));

/** The last roll is dropped, since it answered another situation. Typing in one field makes one undo. */
export function changePair({ id }: Pair, label: () => string, patch: Partial<Pair>, typed = false): void {
  const fresh = { lastMiss: undefined, lastSearch: undefined, ...patch };
  const merge = typed ? `pair ${id} ${Object.keys(patch).join()}` : undefined;
  change(label, (board) => ({ ...board, pairs: patched(board.pairs, id, fresh) }), merge);
}

export function changeObserver({ id }: Observer, label: () => string, patch: Partial<Observer>, typed = false): void {
  const merge = typed ? `observer ${id} ${label()}` : undefined;
  change(label, (board) => ({ ...board, observers: patched(board.observers, id, patch) }), merge);
}

export function showPair(id: string): void {
  change(
    () => t.otherPair,
    (board) => ({ ...board, shown: id }),
    "shown",
  );
}

export function addPair({ observer, light }: Pair): void {
  const pair = newPair(newId(), observer, light);
  change(
    () => t.newPair,
    (board) => ({ ...board, pairs: [...board.pairs, pair], shown: pair.id }),
  );
}

export function removePair(pair: Pair): void {
  change(
    () => t.removePair,
    (board) => ({ ...board, pairs: board.pairs.filter(({ id }) => id !== pair.id) }),
  );
}

export function addObserver(pair: Pair): void {
  const observer = newObserver(newId());
  change(
    () => t.newObserver,
    (board) => ({
      ...board,
      observers: [...board.observers, observer],
      pairs: patched(board.pairs, pair.id, { observer: observer.id, blocked: [], outOfRange: [] }),
    }),
  );
}

export const idleObservers = ({ observers, pairs }: Board): Observer[] =>
  observers.filter(({ id }) => !pairs.some((pair) => pair.observer === id));

export function removeObserver(observer: Observer): void {
  change(
    () => t.removeObserver,
    (board) => {
      const idle = idleObservers(board).find(({ id }) => id === observer.id);
      return { ...board, observers: board.observers.filter((other) => other !== idle) };
    },
  );
}

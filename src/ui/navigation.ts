import { batch, computed, effect, signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { readLocal, writeLocal } from "../storage/local";

export interface OpenPanel {
  id: string;
  argument?: string;
  /** What its draft is about, where the argument differs each time, as the id of something new does. */
  subject?: string;
}

/** Past this, the app is being opened for another evening. */
const PLACE_KEPT_MS = 12 * 3_600_000;

const placeSchema = v.object({
  address: v.string(),
  panels: v.array(v.object({ id: v.string(), argument: v.optional(v.string()), subject: v.optional(v.string()) })),
  at: v.number(),
});

/** A reload keeps the history. A phone that kills the app does not, so it is rebuilt from where the player was. */
function returnToLastPlace(): void {
  history.replaceState({ panels: [], first: true }, "");
  const place = readLocal("place");
  if (!v.is(placeSchema, place) || Date.now() - place.at > PLACE_KEPT_MS) return;
  if (location.hash && location.hash !== place.address) return;
  history.replaceState({ panels: [], first: true }, "", place.address || undefined);
  place.panels.forEach((_, depth) => history.pushState({ panels: place.panels.slice(0, depth + 1) }, ""));
  catchBack();
}

declare const CloseWatcher: (new () => { onclose: () => void; destroy: () => void }) | undefined;

/** Until the first tap, Android's Back skips the entries that a page made. A script's own step back does not. */
function catchBack(): void {
  if (typeof CloseWatcher === "undefined" || !panelsInHistory()[0]) return;
  const watcher = new CloseWatcher();
  watcher.onclose = () => history.back();
  addEventListener("click", () => watcher.destroy(), { once: true });
  addEventListener("popstate", () => (watcher.destroy(), catchBack()), { once: true });
}

/** `first` marks the entry at which the app was opened: what lies before it is another site. */
const entry = (): { panels?: OpenPanel[]; first?: boolean } => history.state ?? {};

const panelsInHistory = (): OpenPanel[] => entry().panels ?? [];

function writeHistory(replace: boolean, open: readonly OpenPanel[], url?: string): void {
  history[replace ? "replaceState" : "pushState"]({ panels: open, first: replace && entry().first }, "", url);
}

if (!history.state) returnToLastPlace();

const address = signal(location.hash);

export const route = computed(() => {
  const [path = "", ...query] = address.value.slice(1).split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
});

/** For what need not follow each key typed into the query. */
export const routePath = computed(() => route.value.path);

/** Each open panel is a history entry: back closes it, and back from a rule returns to it. */
export const panels = signal<readonly OpenPanel[]>(panelsInHistory());

const notePlace = (): void =>
  void writeLocal("place", { address: address.value, panels: panels.value, at: Date.now() });

effect(notePlace);
document.addEventListener("visibilitychange", notePlace);

// Going back is asynchronous, and anything written to the history meanwhile would be lost.
let goingBack = false;
const waiting: (() => void)[] = [];

function inTurn(step: () => void): void {
  if (goingBack) waiting.push(step);
  else step();
}

/** Safari throws past 100 history writes in 10 seconds. */
const TYPING_WRITE_MS = 400;
let typed: string | undefined;
let typingPause: ReturnType<typeof setTimeout> | undefined;

function writeTyped(): void {
  if (typed === undefined) return;
  writeHistory(true, panelsInHistory(), typed);
  typed = undefined;
  clearTimeout(typingPause);
  typingPause = setTimeout(() => {
    typingPause = undefined;
    writeTyped();
  }, TYPING_WRITE_MS);
}

function readHistory(): void {
  if (goingBack) return;
  typed = undefined;
  // A link makes an entry with no state, which a reload would take for a new visit.
  if (!history.state) writeHistory(true, []);
  batch(() => {
    address.value = location.hash;
    if (!dequal(panels.peek(), panelsInHistory())) panels.value = panelsInHistory();
  });
}

// A link must not leave an entry before it holds all that was typed.
addEventListener("click", writeTyped, true);
addEventListener("hashchange", readHistory);
addEventListener("popstate", () => {
  goingBack = false;
  while (!goingBack && waiting.length > 0) waiting.shift()?.();
  readHistory();
});

/** From inside a panel, `replace` leaves it for good: back will not reopen it. */
export function navigate(path: string, { replace = false } = {}): void {
  inTurn(() => {
    writeTyped();
    writeHistory(replace, [], `#${path}`);
    readHistory();
  });
}

/** Replaces the address as the player types. The screen follows each key, and the history a few times a second. */
export function typeAddress(path: string): void {
  inTurn(() => {
    address.value = typed = `#${path}`;
    if (!typingPause) writeTyped();
  });
}

/** Never leaves the app: where it was opened on this screen, goes to `otherwise`. */
export function goBack(otherwise: string): void {
  inTurn(() => (entry().first ? navigate(otherwise, { replace: true }) : history.back()));
}

export function showPanels(next: readonly OpenPanel[]): void {
  const added = next.length - panels.value.length;
  panels.value = next;
  inTurn(() => {
    writeTyped();
    goingBack = added < 0;
    if (goingBack) history.go(added);
    else writeHistory(added === 0, next);
  });
}

export const ruleHref = (id: string): string => `#/rules/${id}`;

import { batch, computed, signal } from "@preact/signals";

export interface OpenPanel {
  id: string;
  argument?: string;
}

const address = signal(location.hash);

export const route = computed(() => {
  const [path = "", ...query] = address.value.slice(1).split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
});

/** Each open panel is a history entry: back closes it, and back from a rule returns to it. */
export const panels = signal<readonly OpenPanel[]>([]);

// Going back is asynchronous, and anything written to the history meanwhile would be lost.
let goingBack = false;
const waiting: (() => void)[] = [];

function inTurn(step: () => void): void {
  if (goingBack) waiting.push(step);
  else step();
}

function readHistory(): void {
  if (goingBack) return;
  batch(() => {
    address.value = location.hash;
    panels.value = (history.state as { panels?: OpenPanel[] } | null)?.panels ?? [];
  });
}

history.replaceState(null, "");
addEventListener("hashchange", readHistory);
addEventListener("popstate", () => {
  goingBack = false;
  while (!goingBack && waiting.length > 0) waiting.shift()?.();
  readHistory();
});

/** From inside a panel, `replace` leaves it for good: back will not reopen it. */
export function navigate(path: string, { replace = false } = {}): void {
  inTurn(() => {
    history[replace ? "replaceState" : "pushState"](null, "", `#${path}`);
    readHistory();
  });
}

export function showPanels(next: readonly OpenPanel[]): void {
  const added = next.length - panels.value.length;
  panels.value = next;
  inTurn(() => {
    goingBack = added < 0;
    if (goingBack) history.go(added);
    else history[added > 0 ? "pushState" : "replaceState"]({ panels: next }, "");
  });
}

export const ruleHref = (id: string): string => `#/rules/${id}`;

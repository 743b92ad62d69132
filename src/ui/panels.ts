import { computed, signal } from "@preact/signals";
import { panels, showPanels, type OpenPanel } from "./navigation";
import { dropOldToast } from "./toasts";

export { panels };

/** Through `computed`, a component that asks does not render again for every other panel. */
export const panelWith = (id: string): OpenPanel | undefined =>
  computed(() => panels.value.find((panel) => panel.id === id)).value;

export const isPanelOpen = (id: string): boolean => !!panelWith(id);

/** What the panel was opened for, such as the id of an item. It outlives a visit to a rule, unlike component state. */
export const panelArgument = (id: string): string | undefined => panelWith(id)?.argument;

export function openPanel(id: string, argument?: string, subject?: string): void {
  dropOldToast();
  showPanels([...panels.value.filter((panel) => panel.id !== id), { id, argument, subject }]);
}

/** Opens a panel in place of the top one. */
export function replacePanel(id: string, argument?: string, subject?: string): void {
  showPanels([...panels.value.slice(0, -1).filter((panel) => panel.id !== id), { id, argument, subject }]);
}

/** Leaves this panel and those above it, as Back or a tap outside does: the prose typed in them is kept. */
export function dismissPanel(id: string): void {
  const depth = panels.value.findIndex((panel) => panel.id === id);
  if (depth >= 0) showPanels(panels.value.slice(0, depth));
}

const doneListeners: ((panel: OpenPanel) => void)[] = [];

export const whenPanelDone = (listener: (panel: OpenPanel) => void): void => void doneListeners.push(listener);

/** Closes a panel that has done its work, so that its draft goes, and dismisses those above it. */
export function closePanel(id: string): void {
  const panel = panels.value.find((open) => open.id === id);
  if (panel) for (const listener of doneListeners) listener(panel);
  dismissPanel(id);
}

/** The dialogs on screen, by panel. An open panel has none while its code or its record is loading. */
export const dialogs = signal<ReadonlyMap<string, HTMLDialogElement>>(new Map());

/** Where toasts go, since nothing outside the top panel can be tapped or heard. */
export const topDialog = computed(() => panels.value.findLast(({ id }) => dialogs.value.has(id))?.id);

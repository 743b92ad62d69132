import { computed, effect } from "@preact/signals";
import { dialogs, dismissPanel, panels, topDialog } from "./panels";

/*
 * `showModal()` makes the page inert, for which the browser restyles all of it before it draws the panel. So panels are
 * plain dialogs, each in a layer of its own over the page. The layer is enough to stop a finger or a mouse. The page is
 * made inert for whatever else could reach it: a keyboard, a screen reader or a stray focus.
 */

const top = computed(() => dialogs.value.get(topDialog.value ?? ""));

/** The last input was a finger or a mouse. A screen reader's press has no click count. */
let isPointing = false;

/** A panel that takes the place of another, as a roll does after its real dice, gives the focus back in its stead. */
let leavingOpener: HTMLElement | null = null;

function sealPage(): void {
  const layer = top.peek()?.parentElement;
  for (const part of document.body.children) part.toggleAttribute("inert", !!layer && part !== layer);
}

/** To the wanted element, unless a panel covers it. */
function moveFocus(wanted?: HTMLElement | null): void {
  const dialog = top.peek();
  if (wanted && (!dialog || dialog.contains(wanted))) wanted.focus({ preventScroll: true });
  else if (!dialog?.contains(document.activeElement)) dialog?.querySelector("h2")?.focus({ preventScroll: true });
}

/** After a reload, panels arrive in any order: each layer goes under those of the panels above its own. */
function placeLayer(id: string, layer: HTMLElement): void {
  const open = panels.peek();
  const above = open.slice(open.findIndex((panel) => panel.id === id) + 1).find((one) => dialogs.peek().has(one.id));
  document.body.insertBefore(layer, dialogs.peek().get(above?.id ?? "")?.parentElement ?? null);
}

/** Puts a panel's dialog on screen, in its layer. Returns how to take it off, which gives the focus back. */
export function present(id: string, dialog: HTMLDialogElement, layer: HTMLElement): () => void {
  const opener = leavingOpener ?? (document.activeElement as HTMLElement | null);
  placeLayer(id, layer);
  dialogs.value = new Map(dialogs.peek()).set(id, dialog);
  moveFocus();
  return () => {
    dialogs.value = new Map([...dialogs.peek()].filter(([, other]) => other !== dialog));
    layer.remove();
    leavingOpener = opener;
    queueMicrotask(() => {
      leavingOpener = null;
      moveFocus(opener);
    });
  };
}

function isUnderAnother(layer: HTMLElement): boolean {
  const shown = panels.peek().map(({ id }) => dialogs.peek().get(id));
  return shown.some((dialog) => dialog && layer.nextElementSibling?.contains(dialog));
}

effect(() => {
  const layer = top.value?.parentElement;
  document.documentElement.classList.toggle("covered", !!layer);
  if (!layer) return sealPage();
  layer.inert = false;
  // A panel that is opened again comes up from under the others.
  if (isUnderAnother(layer)) {
    document.body.append(layer);
    moveFocus();
  }
  // Once the panel has been drawn.
  const frame = requestAnimationFrame(() => setTimeout(() => isPointing || sealPage()));
  return () => cancelAnimationFrame(frame);
});

addEventListener("mousedown", (press) => (isPointing = press.detail > 0), true);

addEventListener("keydown", (press) => {
  isPointing = false;
  const id = topDialog.peek();
  if (id === undefined) return;
  if (press.key !== "Escape" || press.isComposing) return sealPage();
  press.preventDefault();
  dismissPanel(id);
});

addEventListener("focusin", ({ target, relatedTarget }) => {
  if (top.peek()?.contains(target as Node) !== false) return;
  sealPage();
  moveFocus(relatedTarget as HTMLElement | null);
});

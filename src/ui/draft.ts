import { effect, signal, untracked, type Signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import { useLayoutEffect } from "preact/hooks";
import { translations } from "../i18n/translations";
import { localKeys, readLocal, writeLocal } from "../storage/local";
import type { Field, Start, Typing } from "./draft-fields";
import { changesIn, isOutdated, leftBehind, outdatedTexts, withEntered } from "./draft-fields";
import { draftOwner } from "./draft-owner";
import { LONGEST_TYPED } from "./long-paste";
import { panels, route, type OpenPanel } from "./navigation";
import { openPanel, panelWith, whenPanelDone } from "./panels";
import { toast, withdrawToast } from "./toasts";

const t = translations({
  kept: { en: "Your text is kept as a draft.", fr: "Votre texte est gardé en brouillon." },
  unsaved: { en: "Closed without saving.", fr: "Fermé sans enregistrer." },
  reopen: { en: "Reopen", fr: "Rouvrir" },
});

export interface Draft<Value> {
  /** The starting value, with the changes. */
  value: Value;
  /** Only the fields that were set. Saving these alone keeps what another tab has changed meanwhile. */
  changes: Partial<Value>;
  set: (fields: Partial<Value>) => void;
  reset: () => void;
}

const drafts = new Map<string, Signal<Field[]>>();
const starts = new Map<string, Start>();
const forms = new Set<string>();

const prefixOf = (owner: string): string => `draft:${owner}:`;
const keyOf = ({ id, argument = "", subject = argument }: OpenPanel): string =>
  `${prefixOf(draftOwner())}${id}:${subject}`;
const keyIn = (id: string): string => keyOf(panelWith(id) ?? { id });

/** Kept on the device, since a phone may kill the app while the player looks a figure up elsewhere. */
function stored(key: string): Field[] {
  const kept = readLocal(key);
  return Array.isArray(kept) ? (kept as Field[]).filter((field) => typeof field?.key === "string") : [];
}

function fieldsAt(key: string): Signal<Field[]> {
  const fields = drafts.get(key) ?? signal(stored(key));
  drafts.set(key, fields);
  return fields;
}

function keep(key: string, fields: Field[] = []): void {
  fieldsAt(key).value = fields;
  const fitting = fields.filter(({ typed, value }) => !(typed && String(value).length > LONGEST_TYPED));
  writeLocal(key, fitting.length > 0 ? fitting : undefined);
}

let typing: Typing | undefined;

/** For a text field, which does not know where its text goes: whatever `report` sets in a draft counts as typed. */
export function asTyped(kind: Typing, report: () => void): void {
  typing = kind;
  try {
    report();
  } finally {
    typing = undefined;
  }
}

/**
 * What has been entered in a panel, over `start`. It must be plain JSON.
 * A field that lies on a screen may use an id of its own in place of a panel's: its draft lasts until it is reset.
 */
export function draftOf<Value extends object>(panel: string, start: Value): Draft<Value> {
  const [key, saved] = [keyIn(panel), start as Start];
  const fields = fieldsAt(key);
  const changes = changesIn(fields.value, saved) as Partial<Value>;
  starts.set(key, saved);
  return {
    value: { ...start, ...changes },
    changes,
    set: (entered) => keep(key, withEntered(fields.peek(), saved, entered, typing)),
    reset: () => keep(key),
  };
}

interface EarlierDraft {
  /** The form shows a text that was left in it. */
  isResumed: boolean;
  /** Texts that a newer saved one keeps out of the form. `append` puts one after it. */
  outdated: { text: string; append: () => void }[];
  /** Returns how to bring it back. */
  discard: () => () => void;
}

/** What the player should be told of the draft in an open form. */
export function earlierDraft(panel: string): EarlierDraft {
  const key = keyIn(panel);
  const [fields, start = {}] = [fieldsAt(key).value, starts.get(key)];
  const append = (field: Field): void => {
    const text = [{ ...start, ...changesIn(fields, start) }[field.key], field.value].filter(Boolean).join("\n\n");
    const others = fields.filter((other) => other !== field);
    keep(key, withEntered(others, start, { [field.key]: text }, "prose"));
  };
  return {
    isResumed: fields.some((field) => field.left && !isOutdated(field, start)),
    outdated: outdatedTexts(fields, start).map((field) => ({ text: field.value, append: () => append(field) })),
    discard: () => {
      keep(key);
      return () => keep(key, fields);
    },
  };
}

/** For a form whose panel stays open once it is saved. A text other than the one saved, as by another tab, stays. */
export function dropIfSaved(panel: string, saved: Start): void {
  const key = keyIn(panel);
  if (
    fieldsAt(key)
      .peek()
      .every((field) => field.typed !== "prose" || field.value === saved[field.key])
  )
    keep(key);
}

/** For an owner that is erased. */
export function forgetDrafts(owner: string): void {
  for (const key of localKeys(prefixOf(owner))) keep(key);
}

whenPanelDone((panel) => keep(keyOf(panel)));

/** From the device rather than from memory, since another tab may have saved or discarded the draft. */
function tidy(key: string): Field[] {
  const left = leftBehind(stored(key));
  keep(key, left);
  return left;
}

/** For a form. Once its panel shows something else, its draft has been used. */
export function useReopening(panel: string): void {
  const key = keyIn(panel);
  useLayoutEffect(() => {
    forms.add(key);
    return () => void forms.delete(key);
  }, [key]);
}

/** Back is easily pressed by mistake, so a form that loses anything can be had again, whole, for a moment. */
function dismissed(panel: OpenPanel, isReplaced: boolean): void {
  const key = keyOf(panel);
  const [fields, start = {}, from] = [stored(key), starts.get(key), route.peek()];
  const left = tidy(key);
  const keepsText = left.length > 0;
  const lost = fields.filter((field) => !left.some((one) => one.key === field.key));
  const run = (): void => {
    if (route.peek() !== from || keyOf(panel) !== key) return;
    openPanel(panel.id, panel.argument, panel.subject);
    keep(key, fields);
  };
  if (!isReplaced && forms.has(key) && lost.some((field) => !dequal(field.value, start[field.key])))
    toast(keepsText ? t.kept : t.unsaved, { label: t.reopen, run });
  else if (keepsText) toast(t.kept);
}

let before = { route: route.peek(), open: panels.peek() };

// Opening or closing a panel leaves only its prose. When the address changes too, it is only a visit to a rule, or Back.
effect(() => {
  const now = { route: route.value, open: panels.value };
  untracked(() => {
    if (now.route !== before.route) return;
    const [were, are] = [before.open.map(keyOf), now.open.map(keyOf)];
    const opened = are.filter((key) => !were.includes(key));
    opened.forEach(tidy);
    // Another form may change what the closed one was about, such as its place in a list.
    if (opened.length > 0) [t.kept, t.unsaved].forEach(withdrawToast);
    // The lowest last, since only it can be opened again by itself.
    for (const panel of before.open.toReversed()) if (!are.includes(keyOf(panel))) dismissed(panel, opened.length > 0);
  });
  before = now;
});

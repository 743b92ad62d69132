import { effect, signal, untracked, type Signal } from "@preact/signals";
import { translations } from "../i18n/translations";
import { localKeys, readLocal, writeLocal } from "../storage/local";
import type { Field, Start, Typing } from "./draft-fields";
import { changesIn, isOutdated, leftBehind, outdatedTexts, withEntered } from "./draft-fields";
import { draftOwner } from "./draft-owner";
import { LONGEST_TYPED } from "./long-paste";
import { panels, route, type OpenPanel } from "./navigation";
import { panelWith, whenPanelDone } from "./panels";
import { toast } from "./toasts";

const t = translations({ kept: { en: "Your text is kept as a draft.", fr: "Votre texte est gardé en brouillon." } });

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
function tidy(key: string): boolean {
  const left = leftBehind(stored(key));
  keep(key, left);
  return left.length > 0;
}

let before = { route: route.peek(), open: panels.peek() };

// Opening or closing a panel leaves only its prose. When the address changes too, it is only a visit to a rule, or Back.
effect(() => {
  const now = { route: route.value, open: panels.value };
  untracked(() => {
    if (now.route !== before.route) return;
    const [were, are] = [before.open.map(keyOf), now.open.map(keyOf)];
    for (const key of are) if (!were.includes(key)) tidy(key);
    for (const key of were) if (!are.includes(key) && tidy(key)) toast(t.kept);
  });
  before = now;
});

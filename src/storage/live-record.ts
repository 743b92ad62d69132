import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Localized } from "../i18n/localized";
import { transact } from "./database";
import { applyPatch, diff, perform, undoable, type Action, type JournalEntry, type Snapshot } from "./history";
import { writeLocal } from "./local";
import type { StoredRecord } from "./record";
import { commit, readEntries, rowSchema, type Numbered, type Target } from "./rows";
import { changedSince, inMemory, markBusy, markSaved, problemOf, refusedChange } from "./saving";
import { tellOtherTabs } from "./tabs";
import { recoverUnsaved, THIS_PAGE, WRITE_AHEAD_PREFIX, type WriteAhead } from "./write-ahead";

const RETRY_MS = 5000;

/** A record on screen: the stored state with this page's pending actions folded over it. */
export class LiveRecord<T> implements StoredRecord<T> {
  private stored: Snapshot<T> = { status: "loading", entries: [] };
  private pending: Numbered<T>[] = [];
  private actionCount = 0;
  private running?: Promise<void>;
  private isStale = false;
  private hasWrittenAhead = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private markLoaded?: () => void;
  private readonly shown = signal(this.stored);

  readonly status = computed(() => this.shown.value.status);
  readonly state = computed(() => (this.status.value === "ready" ? this.shown.value.state : undefined));
  readonly lastChange = computed(() => this.state.value && undoable(this.target.kind, this.shown.value)?.label);
  readonly loaded = new Promise<void>((resolve) => (this.markLoaded = resolve));

  constructor(readonly target: Target<T>) {
    this.sync();
  }

  get hasUnsavedChanges(): boolean {
    return this.pending.length > 0;
  }

  change = (label: Localized, apply: (current: T) => T, options?: { merge?: string }): void =>
    this.dispatch({ type: "change", at: Date.now(), label, apply, merge: options?.merge });

  undo = (): void => this.dispatch({ type: "undo", at: Date.now() });

  journal = async (limit: number): Promise<JournalEntry<T>[]> => {
    await this.running;
    const entries = await transact("readonly", async (tables) => {
      const row = await tables.get("records", this.target.key);
      return v.is(rowSchema, row) ? readEntries<T>(tables, this.target.key, row, limit) : [];
    });
    return entries.reverse();
  };

  dispatch(action: Action<T>): void {
    const result = perform(this.target.kind, this.shown.peek(), action);
    if ("cause" in result) {
      refusedChange.value = result;
      return;
    }
    this.pending.push({ ...action, number: ++this.actionCount });
    markBusy(this);
    this.sync();
    if (this.hasWrittenAhead) this.writeAhead();
    this.show(result);
  }

  /** Stores the pending actions, and reads what other tabs have stored. */
  sync(): void {
    this.isStale = true;
    this.running ??= this.run();
  }

  /** Resolves when the writes under way have succeeded or failed. */
  async settled(): Promise<void> {
    await this.running;
  }

  /** Synchronous, so it completes even as the page closes. */
  writeAhead(): void {
    if (inMemory.peek() || !(this.hasUnsavedChanges || this.hasWrittenAhead)) return;
    const { kind, key, initial } = this.target;
    const actions: unknown[] = [];
    const { state } = this.fold((action, from, to) =>
      actions.push({ ...action, state: undefined, ...diff(action.type === "create" ? {} : (from ?? {}), to ?? {}) }),
    );
    const summary = state && kind.summarise?.(state);
    const unsaved = { key, format: kind.format, writer: THIS_PAGE, summary, initial: initial?.(), actions };
    this.hasWrittenAhead = this.hasUnsavedChanges;
    writeLocal(`${WRITE_AHEAD_PREFIX}${THIS_PAGE}:${key}`, this.hasWrittenAhead ? (unsaved as WriteAhead) : undefined);
  }

  private fold(visit?: (action: Numbered<T>, from?: T, to?: T) => void): Snapshot<T> {
    return this.pending.reduce((snapshot, action) => {
      const result = perform(this.target.kind, snapshot, action);
      if ("cause" in result) return snapshot;
      visit?.(action, snapshot.state, result.state);
      return result;
    }, this.stored);
  }

  private show(snapshot: Snapshot<T>): void {
    const [from, to] = [this.shown.peek().state, snapshot.state];
    this.shown.value = from && to ? { ...snapshot, state: applyPatch(from, diff(from, to)) } : snapshot;
  }

  private async run(): Promise<void> {
    clearTimeout(this.retryTimer);
    await (this.stored.status === "loading" && recoverUnsaved());
    try {
      while (this.isStale) await this.exchange();
      this.running = undefined;
      markSaved(this);
    } catch (error) {
      this.running = undefined;
      this.retryTimer = setTimeout(() => this.sync(), RETRY_MS);
      this.writeAhead();
      markBusy(this, problemOf(error));
    }
  }

  private async exchange(): Promise<void> {
    this.isStale = false;
    const actions = [...this.pending];
    const isWrite = actions.length > 0;
    const { snapshot, isOutdated, refusal } = await transact(isWrite ? "readwrite" : "readonly", (tables) =>
      commit(tables, this.target, THIS_PAGE, actions),
    );
    this.stored = snapshot;
    this.pending.splice(0, actions.length);
    if (this.hasWrittenAhead) this.writeAhead();
    if (refusal) refusedChange.value = refusal;
    this.show(this.fold());
    this.markLoaded?.();
    if (isWrite) {
      changedSince.value ??= Date.now();
      tellOtherTabs(this.target.key);
    } else if (isOutdated) {
      this.dispatch({ type: "migrate", at: Date.now() });
    }
  }
}

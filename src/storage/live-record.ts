import { computed, signal } from "@preact/signals";
import type { Localized } from "../i18n/localized";
import { applyPatch, diff } from "../patches/patch";
import { transact } from "./database";
import { idOf } from "./entry";
import { applyAction, entryFor, stepOn, type Action, type EntryOptions, type Snapshot } from "./history";
import type { JournalEntry } from "./journal";
import type { ApplyMove, StoredMove } from "./kind";
import { writeLocal } from "./local";
import { fold, readRecord, type Folded, type Target } from "./rows";
import { changedSince, inMemory, markBusy, markSaved, problemOf, reportRefusal, retryDelay } from "./saving";
import { tellOtherTabs } from "./tabs";
import { listLogged, newId, nextNumber, THIS_PAGE, writeAhead, type Pending } from "./write-ahead";

export interface NamedChange {
  id: string;
  at: number;
  label: Localized;
  subject?: string;
}

type Step = "undo" | "redo";

export const stamp = (): { id: string; at: number } => ({ id: newId(), at: Date.now() });

/** A record on screen: the stored state, with the pending actions of every page folded over it. */
export class LiveRecord<T> {
  private stored: Snapshot<T> = { status: "loading", entries: [] };
  private pending: Pending<T>[] = [];
  /** Taps that cannot show before the database has answered. */
  private waiting: (Action<T> | Step)[] = [];
  private running?: Promise<void>;
  private isStale = false;
  /** This page has played since it last told anyone. */
  private hasNews = false;
  private failures = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private markLoaded?: () => void;
  private readonly shown = signal(this.stored);

  /** A record in the bin is `missing`. One that cannot be read stays `loading`. */
  readonly status = computed(() => this.shown.value.status);
  readonly state = computed(() => (this.status.value === "ready" ? this.shown.value.state : undefined));
  /** What `undo` would take. */
  readonly lastChange = computed(() => this.named("undo"));
  /** What `redo` would take. */
  readonly nextChange = computed(() => this.named("redo"));
  readonly loaded = new Promise<void>((resolve) => (this.markLoaded = resolve));

  constructor(readonly target: Target<T>) {
    this.sync();
  }

  /** When it last changed, unsaved play included. */
  get updatedAt(): number | undefined {
    return this.shown.peek().updatedAt;
  }

  get hasUnsavedChanges(): boolean {
    return this.pending.length > 0;
  }

  /** What it shows may be about to change: it is being written, or read again. */
  get isExchanging(): boolean {
    return !!this.running;
  }

  /** Shows at once, and is applied again to the stored record. */
  play<M extends StoredMove>(move: M, apply: ApplyMove<T, M>, entry: EntryOptions): void {
    this.dispatch({ ...entry, type: "move", id: move.id, at: move.at, move, apply: apply as ApplyMove<T> });
  }

  /** `apply` runs more than once, so it must be pure: roll dice and make ids before calling. */
  change = (label: Localized, apply: (current: T) => T, options?: Omit<EntryOptions, "label">): void =>
    this.dispatch({ ...options, ...stamp(), type: "change", label, apply });

  undo = (): void => this.step("undo");

  redo = (): void => this.step("redo");

  /** For upkeep, which another tab may do first. An undo that `forgets` leaves no trace of its change. */
  stepQuietly(step: Step, forgets?: boolean): void {
    const action = stepOn(this.target.kind, this.shown.peek(), step, stamp());
    if (action && "entry" in action) this.dispatch({ ...action, forgets, quiet: true });
  }

  /** Newest first, unsaved changes included. */
  journal = async (limit: number): Promise<JournalEntry<T>[]> => {
    const { rebuildJournal } = await import("./journal");
    return rebuildJournal(this.target.kind, await this.withJournal(limit), limit);
  };

  /** The record as it shows, with this many journal entries, or with those at hand if the database does not answer. */
  async withJournal(depth: number): Promise<Snapshot<T>> {
    await this.running;
    const actions = [...this.pending];
    return transact("readonly", (stores) => readRecord(stores, { ...this.target }, actions, depth)).then(
      ({ snapshot, left }) => fold(this.target.kind, snapshot, left).snapshot,
      () => this.shown.peek(),
    );
  }

  dispatch(action: Action<T>): void {
    const from = this.shown.peek();
    if (from.status === "loading" && action.type !== "create") return this.wait(action);
    // It was meant for the state on screen, not for one that undos still waiting would give.
    if (!action.quiet) this.waiting = [];
    const result = applyAction(this.target.kind, from, action);
    if ("cause" in result) return reportRefusal(result);
    this.pending.push({
      ...action,
      writer: THIS_PAGE,
      number: nextNumber(),
      patch: action.type === "change" ? diff(from.state, result.state) : undefined,
      initial: from.updatedAt === undefined ? from.state : undefined,
    });
    if (!inMemory.peek()) writeAhead(this.target.key, this.target.kind.format, this.pending);
    this.hasNews = true;
    markBusy(this);
    this.sync();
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

  private named(step: Step): NamedChange | undefined {
    const entry = entryFor(this.target.kind, this.shown.value, step);
    return entry && { id: idOf(entry), at: entry.at, label: entry.label, subject: entry.subject };
  }

  private step(step: Step): void {
    const action = stepOn(this.target.kind, this.shown.peek(), step, stamp());
    // Only a few entries are at hand: the exchange under way may bring more.
    const mayCome = this.hasUnsavedChanges ? this.running : this.status.peek() === "loading";
    if (action && this.waiting.length === 0) this.dispatch(action);
    else if (mayCome) this.wait(step);
  }

  private wait(tap: Action<T> | Step): void {
    this.waiting.push(tap);
    markBusy(this);
  }

  private showPending(): void {
    this.show(fold(this.target.kind, this.stored, this.pending).snapshot);
  }

  /** What has not changed keeps its identity, which spares the screen needless work. */
  private show(snapshot: Snapshot<T>): void {
    const [from, to] = [this.shown.peek().state, snapshot.state];
    const patch = from && to && diff(from, to);
    this.shown.value = from && to ? { ...snapshot, state: patch ? applyPatch(from, patch) : from } : snapshot;
  }

  private async run(): Promise<void> {
    clearTimeout(this.retryTimer);
    // Lets the taps of this instant share one transaction.
    await undefined;
    try {
      while (this.isStale) await this.exchange();
      this.running = undefined;
      this.failures = 0;
      markSaved(this);
    } catch (error) {
      this.running = undefined;
      this.retryTimer = setTimeout(() => this.sync(), retryDelay(this.failures++));
      this.showPending();
      markBusy(this, problemOf(error));
      // Lists and other tabs show unsaved play too.
      if (this.hasNews) this.tell();
    }
  }

  private tell(): void {
    this.hasNews = false;
    tellOtherTabs(this.target.key);
  }

  /**
   * All that any page, open or closed, has played up to this instant. Whoever writes first applies it all, in order.
   * What is played while it loads is left to the next exchange, or it could pass another tab's earlier action.
   */
  private async gather(): Promise<Pending<T>[]> {
    const { kind, key } = this.target;
    const held = [...this.pending];
    const known = new Set(held.map(({ logKey }) => logKey));
    const logged = listLogged().filter((log) => log.key === key && !known.has(log.logKey));
    if (logged.length === 0 || inMemory.peek()) return held;
    const { inOrder, readLogged } = await import("./replay");
    const adopted = await readLogged(kind, logged);
    this.pending = inOrder([...adopted, ...this.pending]);
    return inOrder([...adopted, ...held]);
  }

  private async exchange(): Promise<void> {
    this.isStale = false;
    const actions = await this.gather();
    const mustRead = actions.length === 0 || this.stored.status === "loading" || this.failures > 0;
    // Reading first puts unsaved play on screen, even if it still cannot be written.
    const read = mustRead ? await this.send("readonly", actions) : undefined;
    const left = read?.left ?? actions;
    if (left.length === 0 && !read?.isOutdated) return;
    const { hasChanged } = await this.send("readwrite", left);
    if (hasChanged && !this.target.kind.transient) changedSince.value ??= Date.now();
    this.tell();
  }

  private async send(mode: IDBTransactionMode, actions: Pending<T>[]): Promise<Folded<T>> {
    // The first screen only reads, and the log holds an action while the code that stores it loads.
    const work = mode === "readonly" ? readRecord : (await import("./commit")).commit;
    const outcome = await transact<Folded<T>>(mode, (stores) => work(stores, this.target, actions));
    for (const refusal of outcome.refusals) reportRefusal(refusal);
    const done = new Set(actions.filter((action) => !outcome.left.includes(action)));
    this.pending = this.pending.filter((action) => !done.has(action));
    const stillLogged = new Set(this.pending.map(({ logKey }) => logKey));
    for (const { logKey, writer } of done) {
      const isKept = stillLogged.has(logKey) || (inMemory.peek() && writer !== THIS_PAGE);
      if (logKey && !isKept) writeLocal(logKey, undefined);
    }
    this.stored = outcome.snapshot;
    this.showPending();
    this.markLoaded?.();
    this.resumeWaiting();
    return outcome;
  }

  private resumeWaiting(): void {
    for (const tap of this.waiting.splice(0)) {
      if (typeof tap === "string") this.step(tap);
      else this.dispatch(tap);
    }
  }
}

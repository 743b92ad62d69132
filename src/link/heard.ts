import { signal } from "@preact/signals";
import type * as v from "valibot";
import { localKeys, readLocal, writeLocal } from "../storage/local";
import { newerWord, PROTOCOL, type Word } from "./word";

const PREFIX = "link-heard:";

/** So that nobody at the table can fill the device. */
const MOST_SLOTS = 60;

export function forgetHeard(isKept: (slot: string) => boolean = () => false): void {
  for (const key of localKeys(PREFIX)) if (!isKept(key.slice(PREFIX.length))) writeLocal(key, undefined);
}

/** The latest word of some slots. It is stored before anything acts on it, so a reload never goes back to an older one. */
export class Heard<Body> {
  readonly words = signal<ReadonlyMap<string, Word<Body>>>(new Map());

  constructor(
    private readonly schema: v.GenericSchema<unknown, Body>,
    private readonly isFor: (slot: string) => boolean,
  ) {
    this.read();
  }

  /** Takes in what other tabs have heard, or two of them would pull a sheet in turn. */
  read(): void {
    for (const key of localKeys(PREFIX)) {
      const slot = key.slice(PREFIX.length);
      if (this.isFor(slot)) this.show(slot, this.newer(slot, readLocal(key)));
    }
  }

  hear(slot: string, said: unknown): void {
    if (!this.isFor(slot)) return;
    // Another tab may have stored a later one.
    this.show(slot, this.newer(slot, readLocal(PREFIX + slot)));
    const word = this.newer(slot, said);
    // After an update, the body kept from an earlier word would pass for this one's.
    if (word) writeLocal(PREFIX + slot, word.protocol === PROTOCOL ? word : { ...word, body: undefined });
    this.show(slot, word);
  }

  private newer(slot: string, said: unknown): Word<Body> | undefined {
    const words = this.words.peek();
    return words.has(slot) || words.size < MOST_SLOTS ? newerWord(this.schema, words.get(slot), said) : undefined;
  }

  private show(slot: string, word: Word<Body> | undefined): void {
    if (word) this.words.value = new Map(this.words.peek()).set(slot, word);
  }
}

import { signal } from "@preact/signals";
import type * as v from "valibot";
import { localKeys, readLocal, readText, writeText } from "../storage/local";
import { newerWord, PROTOCOL, type Word } from "./word";

const PREFIX = "link-heard:";

const MOST_SLOTS = 60;

/** In characters. Unsaved moves wait in localStorage too, and nobody at the table may take their room. */
const MOST_STORED = 1_000_000;

const sizes = new Map<string, number>();

/** Gives the text that is now stored. */
function store(slot: string, word: Word | undefined): string | undefined {
  const text = word && JSON.stringify(word);
  sizes.set(slot, text?.length ?? 0);
  const fits = [...sizes.values()].reduce((all, size) => all + size) <= MOST_STORED;
  if (!fits) sizes.delete(slot);
  const stored = fits ? text : undefined;
  writeText(PREFIX + slot, stored);
  return stored;
}

/**
 * For a change of code. The words that are kept give way to any that is said under the new one, whatever number
 * somebody gave them.
 */
export function forgetHeard(isKept: (slot: string) => boolean = () => false): void {
  for (const key of localKeys(PREFIX)) {
    const slot = key.slice(PREFIX.length);
    store(slot, isKept(slot) ? { ...(readLocal(key) as Word), number: 1 } : undefined);
  }
}

/** The latest word of some slots. It is stored before anything acts on it, so a reload never goes back to an older one. */
export class Heard<Body> {
  readonly words = signal<ReadonlyMap<string, Word<Body>>>(new Map());

  /** What storage held when this tab last looked or wrote, which it need not parse again. */
  private readonly texts = new Map<string, string | undefined>();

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
      if (this.isFor(slot)) this.readSlot(slot);
    }
  }

  hear(slot: string, said: unknown): void {
    if (!this.isFor(slot)) return;
    // Another tab may have stored a later one.
    this.readSlot(slot);
    const word = this.newer(slot, said);
    // After an update, the body kept from an earlier word would pass for this one's.
    if (word) this.texts.set(slot, store(slot, word.protocol === PROTOCOL ? word : { ...word, body: undefined }));
    this.show(slot, word);
  }

  private readSlot(slot: string): void {
    const text = readText(PREFIX + slot);
    if (!text || text === this.texts.get(slot)) return;
    this.texts.set(slot, text);
    const word = this.newer(slot, readLocal(PREFIX + slot));
    if (word) sizes.set(slot, text.length);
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

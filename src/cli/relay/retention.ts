import type { Limits } from "./limits.ts";

/** Keeps count of the retained messages, and makes room by forgetting the tables that were used longest ago. */
export class Retention {
  readonly #limits: Limits;
  readonly #forget: (topic: string) => void;
  /** The size of each topic of each table. The table used last comes last. */
  readonly #tables = new Map<string, Map<string, number>>();
  #count = 0;
  #bytes = 0;

  constructor(limits: Limits, forget: (topic: string) => void) {
    this.#limits = limits;
    this.#forget = forget;
  }

  markUsed(table: string): void {
    const sizes = this.#tables.get(table);
    this.#tables.delete(table);
    if (sizes?.size) this.#tables.set(table, sizes);
  }

  /** False if the table has no room for another topic. A size of 0 clears the topic. */
  admit(table: string, topic: string, size: number): boolean {
    const sizes = this.#tables.get(table) ?? new Map<string, number>();
    if (size > 0 && !sizes.has(topic) && sizes.size >= this.#limits.retainedPerTable) return false;
    this.#resize(sizes, topic, size);
    this.#tables.set(table, sizes);
    this.markUsed(table);
    this.#makeRoomFor(table);
    return true;
  }

  #resize(sizes: Map<string, number>, topic: string, size: number): void {
    this.#bytes += size - (sizes.get(topic) ?? 0);
    this.#count += Number(size > 0) - Number(sizes.has(topic));
    if (size > 0) sizes.set(topic, size);
    else sizes.delete(topic);
  }

  #makeRoomFor(newest: string): void {
    for (const [table, sizes] of this.#tables) {
      const fits = this.#count <= this.#limits.retainedCount && this.#bytes <= this.#limits.retainedBytes;
      if (fits || table === newest) return;
      for (const topic of sizes.keys()) {
        this.#resize(sizes, topic, 0);
        this.#forget(topic);
      }
      this.#tables.delete(table);
    }
  }
}

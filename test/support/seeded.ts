import { createHash } from "node:crypto";
import { chanceFrom } from "../../src/chance/chance";

/** Repeatable 32-bit words: SHAKE-256 of the seed, so the generator is never what a test finds at fault. */
export function seededWords(seed: number) {
  let words = new Uint32Array(0);
  let used = 0;
  let block = 0;
  return () => {
    if (used === words.length) {
      const bytes = createHash("shake256", { outputLength: 4096 }).update(`${seed} ${block++}`).digest();
      words = new Uint32Array(Uint8Array.from(bytes).buffer);
      used = 0;
    }
    return words[used++];
  };
}

export const seededChance = (seed: number) => chanceFrom(seededWords(seed));

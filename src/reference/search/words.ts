const STOP_WORDS = new Set(
  `a ai au aux avec c ca ce ces cet cette combien comment d dans de des doit dois du elle en est et etre faire fait faut
  il ils j je l la le les leur lui m ma marche me mes moi mon n ne on ont ou par pas peut peux pour pourquoi puis qu quand
  que quel quelle quelles quels qui quoi s sa se sert ses si son sont suis sur t ta te tu un une va y
  about am an and are at be being by can do does for from get happen happens has have how i if in into is it its many
  much my of or should that the their them they this to what when where which who why will with work works you your`.split(
    /\s+/,
  ),
);

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Drops case, accents and ligatures. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** The words that carry the meaning, or all of them when none does. */
export function keyWordsOf(text: string): string[] {
  const words = wordsOf(text);
  const keys = words.filter((word) => !isStopWord(word));
  return keys.length > 0 ? keys : words;
}

/** One light stemmer for both languages, since either may be typed: plurals, then feminines and verb endings. */
export function stem(word: string): string {
  return word
    .replace(/(?<=.{3})ies$/, "ie")
    .replace(/(?<=.{2}[^s])[sx]$/, "")
    .replace(/(?<=.{3})(ing|ed|ee|ie|e|y)$|(?<=.{4})(er|ez)$/, "")
    .replace(/(?<=.{2})([nptg])\1$/, "$1");
}

function pairsOf(text: string): Set<string> {
  const letters = ` ${wordsOf(text).join(" ")} `;
  return new Set(Array.from(letters.slice(1), (_, index) => letters.slice(index, index + 2)));
}

/** From 0 to 1: the share of letter pairs that two spellings have in common. */
export function resemblance(first: string, second: string): number {
  const [ours, theirs] = [pairsOf(first), pairsOf(second)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

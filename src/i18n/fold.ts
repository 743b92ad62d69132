/** Drops case, accents and ligatures. */
export const fold = (text: string): string =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");

/** What is left of a name without its case, accents, spaces and punctuation. */
export const nameKey = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, "");

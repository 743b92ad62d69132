/** A sentence and the entry behind it, or nothing. */
export type Statement = readonly [rule: string, text: string] | false;

/** Sentences that share a rule make one link. */
export const statement = (rule: string, sentences: (string | false | undefined)[]): Statement => [
  rule,
  sentences.filter(Boolean).join(" "),
];

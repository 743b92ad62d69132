/** What surrounds the dice in a text. Each pattern is tried where the scanner stands. */

const sticky = (source: string): RegExp => new RegExp(source, "isuy");
const { raw } = String;

export const MINUS = "−–—‐‑";

const COMMANDS = "roll|gmroll|gmr|gr|blindroll|broll|br|selfroll|sr|publicroll|pr|r";
export const CHAT_PREFIX = sticky(raw`/(?:${COMMANDS})(?![a-ce-rt-z])|!(?:(?:roll|r)\s)?`);

/** Spaces, and the `[tag]` that Roll20 and Foundry put on a die. `[[` opens an inline roll, if one closes. */
export const IGNORED = sticky(raw`[\s\u200b]+|(?!\[\[.*\]\])\[([^\]]*)\]`);

/** Letters that belong to a formula, ours or another tool's, even when they stand between spaces. */
const KEYWORD = raw`(?:[dsetrwx]|(?:kh|k|h)[trw]?|sw|t[nr]|vs|ie|xo|kl|d[lh])(?![\p{L}\p{M}'’]|-\p{L}{2})`;
const LETTERS = raw`[\p{L}\p{Extended_Pictographic}][\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d]*`;
const WORD = raw`(?!${KEYWORD})${LETTERS}(?:['’/\-]${LETTERS})*(?![\p{L}\p{M}\p{N}])`;
const DIE = raw`\d*\s*(?:d|sw?|e)\s*[\d%]`;

/** A word without digits, a quotation, a remark in brackets that holds no die nor modifier, or Foundry's `]]{name}`. */
export const LABEL = sticky(
  [
    raw`(?<![\p{L}\p{N}\}%]|[\d!%]!)(${WORD}(?:[.?!…]+|,(?=\s*\p{L}))?)(?:\s*:)?`,
    raw`["“«]([^"“”«»]*)["”»]`,
    raw`\((?![^\)]*(?:\b${DIE}|[+\-${MINUS}]\s*\d))\s*(${WORD}[^\(\)]*)\)`,
    raw`(?<=\]\])\{([^\{\}]*)\}`,
  ].join("|"),
);

const COMMENT_MARK = raw`(?:#|(?<=\s)!)`;
export const COMMENT = sticky(raw`${COMMENT_MARK}(.*)`);
export const INLINE_COMMENT = sticky(raw`${COMMENT_MARK}(.*?)(?=\]\]|$)`);

/** Dice Maiden's `2d6 ! fire` is a comment, but in `2d6 ! + 2` the formula goes on and the dice ace. */
export const COMMENT_AFTER_DIE = sticky(
  raw`(?<=\s)!(?!\s*(?:$|[!+\-${MINUS},\}\)\[\]>\u200b]|(?:t[nr]?|r|w)\s*[\d\[\u200b]))`,
);

/** The face on which a die is said to ace, as in `d8x8` or `d8!>8`. */
export const ACE_FACE = sticky(raw`(?<=[!xe])(?:>=|[>=≥])?(\d+)`);

/** What follows the number of rolls: Savagebot's `3xs8`, or Dice Maiden's `3 sw8` and `3 2d6`. */
export const TIMES = sticky(raw`[x×]|(?<=\s)(?=\d|sw\s*\d)`);

export const ANOTHER_ROLL = sticky(raw`;|(?<=\s)(?:${DIE}|\{|\[\[)`);
export const AGAINST = sticky(raw`>=?|≥|vs\.?`);
export const INLINE_START = sticky(raw`\[\[`);
export const CLOSING_BRACE = sticky(raw`.*\}`);

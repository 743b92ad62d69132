import type { Localized } from "../i18n/localized";

/** One term of a computed number. The sheet, the roll and the odds all add up the same lines. */
export interface Line {
  value: number;
  /** The id of the entry that explains it. */
  source: string;
  /** Shown in place of the entry's name. */
  label?: Localized;
}

export const totalOf = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + line.value, 0);

import type { Localized } from "../../i18n/localized";

/** `values` and `records` are those of one of the app's own files. */
export const IMPORT_LIMITS = { bytes: 20_000_000, depth: 64, values: 2_000_000, records: 2000 };

export type ImportProblem =
  | { cause: "empty" | "too-large" | "too-deep" | "too-many" | "truncated" | "foreign" | "several" }
  | { cause: "unreadable" | "encoding" | "newer" | "broken-link" | "other-kind" | "unmergeable" }
  | { cause: "explained"; reason: Localized }
  | { cause: "malformed"; line?: number }
  | { cause: "missing-field" | "invalid-field"; field: string; owner?: string }
  | { cause: "too-long"; field: string; owner?: string; limit: number }
  | { cause: "out-of-range"; field: string; owner?: string; value: string; expected?: string };

/** Why a file, a link or pasted text was refused. Nothing has been stored when it is thrown. */
export class ImportError extends Error {
  constructor(readonly problem: ImportProblem) {
    super(JSON.stringify(problem));
  }
}

import type { AnyKind } from "../../storage/catalogue";

/** Restoring checks a backup against these. A record of any other kind is carried along unchecked. */
export const KINDS: readonly AnyKind[] = [];
export const CHARACTER = "character";

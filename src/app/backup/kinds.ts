import { hideKind } from "../../games/d20/screens/record";
import { characterKind } from "../../games/savage-star-wars/screens/record";
import { sensesKind } from "../../games/starfinder/screens/record";
import { turnsKind } from "../../games/nephilim/screens/record";
import { shocksKind } from "../../games/shocks/screens/record";
import type { AnyKind } from "../../storage/catalogue";

/** Restoring checks a backup against these. A record of any other kind is carried along unchecked. */
export const KINDS: readonly AnyKind[] = [hideKind, characterKind, sensesKind, shocksKind, turnsKind];

export const CHARACTER = characterKind.kind;

import { profileOf } from "../rules/character/profile";
import { hasCondition } from "../rules/harm/conditions";
import { BLEEDING_OUT } from "../rules/harm/incapacitation";
import { skipTime, type Span } from "../rules/time/skip";
import { move } from "./move";

export const timeMoves = {
  "skip-time": move<Span>(skipTime, (actor) =>
    hasCondition(profileOf(actor), BLEEDING_OUT) ? { reason: "unresolved", source: BLEEDING_OUT } : undefined,
  ),
};

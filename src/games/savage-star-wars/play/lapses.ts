import { dequal } from "dequal/lite";
import { NAMED_MODIFIER } from "../rules/character/timed-effects";
import { beginTurn } from "../rules/character/turn";
import type { Character } from "../rules/format/character";
import type { Lapse } from "../rules/format/rolls";
import { outcomesBetween } from "../rules/open-rolls/outcomes";

const MOST_LAPSES = 50;

function lapsesBetween(before: Character, after: Character): Lapse[] {
  return outcomesBetween(before, after).flatMap((outcome): Lapse | [] => {
    if ("from" in outcome)
      return outcome.kind === "dissonance" || (outcome.kind === "fatigue" && outcome.to > outcome.from)
        ? { kind: outcome.kind, id: "" }
        : [];
    if (outcome.on) return [];
    switch (outcome.kind) {
      case "condition": {
        const { id } = outcome.member;
        return after.conditions.some((condition) => condition.id === id) ? [] : { kind: outcome.kind, id };
      }
      case "stance":
        return { kind: outcome.kind, id: outcome.member };
      case "power":
        return { kind: outcome.kind, id: outcome.member.power, name: outcome.member.name };
      case "received": {
        const { source = NAMED_MODIFIER, name } = outcome.member;
        return { kind: outcome.kind, id: source, name };
      }
      default:
        return [];
    }
  });
}

export const forgetLapses = ({ lapsed, ...actor }: Character): Character => actor;

/** Lets time pass, and notes on the actor what it did, so that the sheet can tell it until it has been read. */
export function notingLapses(actor: Character, pass: (actor: Character) => Character): Character {
  const after = pass(actor);
  const lapses = after === actor ? [] : lapsesBetween(actor, after);
  return lapses.length > 0
    ? { ...after, lapsed: { unread: [...(actor.lapsed?.unread ?? []), ...lapses].slice(-MOST_LAPSES) } }
    : after;
}

/** What a move has started again is no longer announced as over. */
export function withoutRenewed(before: Character, after: Character): Character {
  if (!after.lapsed) return after;
  // What would end if the move were played backwards is what it began.
  const begun = lapsesBetween(after, before).filter(({ id }) => id);
  const unread = after.lapsed.unread.filter((lapse) => !begun.some((one) => dequal(one, lapse)));
  if (unread.length === after.lapsed.unread.length) return after;
  return unread.length > 0 ? { ...after, lapsed: { unread } } : forgetLapses(after);
}

/** In a fight, the first action of a round tells that the character's turn has come. */
export const withTurnBegun = (actor: Character): Character => notingLapses(actor, beginTurn);

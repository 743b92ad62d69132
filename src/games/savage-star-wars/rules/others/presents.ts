import { dequal } from "dequal/lite";
import { isUsedUp } from "../combat/attack";
import { advancesDue, moveCredits } from "../diary/diary";
import { writePage } from "../diary/pages";
import type { Page } from "../format/campaign";
import type { Character } from "../format/character";
import { MOST_CREDITS, MOST_ITEMS, MOST_OF_ONE, type Item } from "../format/gear";
import type { Mailbox, Sent } from "../format/mailbox";
import type { Present } from "../format/messages";
import { MOST_TOKENS, type Token } from "../format/play";
import { addItem, changeItem, removeItem } from "../gear/items";
import { isUntouched, takeBack, type Outcome } from "../open-rolls/outcomes";
import { addTokens, spendToken } from "../tokens/spending";
import { isWithdrawn } from "./ledger";

/** Who gives or takes, and when, for the diary. `id` is for an item that needs one. */
export interface Handover {
  id: string;
  at: number;
  other: string;
}

const sameThing = (one: Item, other: Item): boolean => {
  const design = ({ id, quantity, equipped, ...rest }: Item): unknown => JSON.parse(JSON.stringify(rest));
  return dequal(design(one), design(other));
};

/** The one with this id or, for what is counted rather than wielded or worn, one that is the same. */
function stackOf({ gear }: Character, id: string, given: Item): Item | undefined {
  const piles = given.weapon ? isUsedUp(given.weapon) : given.kind === "item";
  return gear.find((item) => item.id === id) ?? gear.find((item) => piles && sameThing(item, given));
}

/** Nothing, if the sheet has no room for it. An item joins its stack. */
export function gain(actor: Character, present: Present, { id, at, other }: Handover): Character | undefined {
  switch (present.of) {
    case "tokens":
      return actor.tokens[present.token] + present.count > MOST_TOKENS
        ? undefined
        : addTokens(actor, present.token, present.count);
    case "credits":
      return actor.credits + present.count > MOST_CREDITS ? undefined : moveCredits(actor, at, present.count, other);
    case "item": {
      const stack = stackOf(actor, id, present.item);
      if (stack) {
        const quantity = stack.quantity + present.item.quantity;
        return quantity > MOST_OF_ONE ? undefined : changeItem(actor, stack.id, (item) => ({ ...item, quantity }));
      }
      return actor.gear.length < MOST_ITEMS ? addItem(actor, { ...present.item, id, equipped: false }) : undefined;
    }
    case "advance":
      return writePage(actor, at, () => ({ advance: actor.advances.length + advancesDue(actor) + 1 }));
  }
}

/** Nothing, if the actor no longer has it as it was. With `inDebt`, credits may go below nothing. */
export function partWith(
  actor: Character,
  present: Present,
  { id, at, other }: Handover,
  inDebt = false,
): Character | undefined {
  switch (present.of) {
    case "tokens":
      return actor.tokens[present.token] < present.count ? undefined : addTokens(actor, present.token, -present.count);
    case "credits":
      return actor.credits - present.count < (inDebt ? -MOST_CREDITS : 0)
        ? undefined
        : moveCredits(actor, at, -present.count, other);
    case "item": {
      const held = stackOf(actor, id, present.item);
      if (!held || !sameThing(held, present.item) || held.quantity < present.item.quantity) return undefined;
      const quantity = held.quantity - present.item.quantity;
      // A stack that it only joined keeps its row.
      return quantity > 0 || held.id !== id
        ? changeItem(actor, held.id, (item) => ({ ...item, quantity }))
        : removeItem(actor, id);
    }
    case "advance": {
      const due = advancesDue(actor);
      const latest = actor.advances.length + due;
      const earlier = (page: Page): Page =>
        page.advance === latest ? { ...page, advance: due > 1 ? latest - 1 : undefined } : page;
      return due > 0 ? { ...actor, diary: actor.diary?.map(earlier) } : undefined;
    }
  }
}

function withoutBonus(actor: Character, token: Token): Character {
  const { fight } = actor;
  const place = fight?.spent.lastIndexOf(token) ?? -1;
  return fight && place >= 0 ? { ...actor, fight: { ...fight, spent: fight.spent.toSpliced(place, 1) } } : actor;
}

/** Pays for a message again, or gives its cost back. Nothing, if that cannot be done for now, or it cost nothing. */
function settleCost(actor: Character, { message, cost = [] }: Sent, pays: boolean, at: number): Character | undefined {
  if (message.kind === "gift") {
    const handover = { id: message.args.of === "item" ? message.args.item.id : "", at, other: "" };
    return pays ? partWith(actor, message.args, handover, true) : gain(actor, message.args, handover);
  }
  // The Fatigue of a stumble goes with an answer that the table did not take.
  if (message.kind === "chase")
    return !pays && cost.length > 0 && isUntouched(actor, cost as Outcome[])
      ? takeBack(actor, cost as Outcome[])
      : undefined;
  if (message.kind !== "request") return undefined;
  const { token, round } = message.args;
  if (!token || (pays && actor.tokens[token] === 0)) return undefined;
  const settled = pays ? spendToken(actor, token) : withoutBonus(takeBack(actor, cost as Outcome[]), token);
  // The token's bonus was for the round of the request.
  return actor.fight?.round === round ? settled : { ...settled, fight: actor.fight };
}

/**
 * The giver is without what they gave for exactly as long as the other has it. The move paid and its undo paid back;
 * this makes up for a gift that was declined, or withdrawn too late.
 */
export function squaredUp<Giver extends Mailbox>(
  giver: Giver,
  id: string,
  settle: (row: Sent, pays: boolean) => Giver | undefined,
): Giver {
  const row = giver.outbox?.[id];
  if (!row) return giver;
  const withdrawn = isWithdrawn(giver, id);
  const list = withdrawn ? "charged" : "refunded";
  const marks = giver[list] ?? [];
  const isDue = withdrawn
    ? row.fate === "stands" || (row.fate === "taken" && marks.includes(id))
    : row.fate === "declined" || (row.fate === "returned" && marks.includes(id));
  if (isDue === marks.includes(id)) return giver;
  const settled = settle(row, isDue === withdrawn);
  return settled ? { ...settled, [list]: isDue ? [...marks, id] : marks.filter((other) => other !== id) } : giver;
}

export const squareUp = (actor: Character, id: string, at: number): Character =>
  squaredUp(actor, id, (row, pays) => settleCost(actor, row, pays, at));

import { firstAid } from "../../data/rules/harm.yaml";
import { capability, profileOf } from "../character/profile";
import { undergo } from "../force/consequence";
import { MOST_ASKS, type Ask, type Consequence, type Question } from "../format/asks";
import type { Character } from "../format/character";
import type { Message, MessageOf } from "../format/messages";
import { MOST_HITS } from "../format/play";
import type { Defences } from "../format/summary";
import { dated } from "../harm/clock";
import { hitsWaiting, strike, withHits } from "../harm/hit";
import {
  allyOutcomesBetween,
  canTakeBackFromAllies,
  takeBackFromAllies,
  type AllyOutcomes,
} from "../open-rolls/ally-outcomes";
import { isUntouched, outcomesBetween, takeBack, type Outcome } from "../open-rolls/outcomes";
import { spendTime } from "../time/lengthy";
import { skipTime } from "../time/skip";
import { treatmentRounds } from "../time/treatment";
import { gain, partWith } from "./presents";

/** What a message did to an actor, so that it can be taken back. */
export interface Receipt {
  outcomes: Outcome[];
  allies?: AllyOutcomes[];
  /** It left a hit or a question for the actor's player. */
  waits?: boolean;
}

export type ForActor = MessageOf<"hit" | "effect" | "gift" | "time">;

export const isForActor = (message: Message): message is ForActor =>
  ["hit", "effect", "gift", "time"].includes(message.kind);

const INTIMIDATION = "skill/intimidation";

export const isImmune = ({ fearless }: Pick<Defences, "fearless">, question?: Question): boolean =>
  !!fearless && (question?.kind === "fear" || (question?.kind === "resist" && question.against === INTIMIDATION));

const withAsks = ({ asked, ...actor }: Character, asks: Ask[]): Character =>
  asks.length > 0 ? { ...actor, asked: asks.slice(-MOST_ASKS) } : actor;

export const withoutAsk = (actor: Character, ask: string): Character =>
  withAsks(actor, actor.asked?.filter(({ id }) => id !== ask) ?? []);

/** Marks what lasts as coming from the sender and, for an Extra, as theirs alone. */
export const sentBy = (effect: Consequence, from: string, single: boolean): Consequence =>
  effect.lasting ? { ...effect, lasting: { ...effect.lasting, from, ...(single && { single }) } } : effect;

function affect(actor: Character, { id, from, to, args: { effect, question } }: MessageOf<"effect">): Character {
  if (isImmune({ fearless: !!capability(profileOf(actor), "fearless") }, question)) return actor;
  const affected = effect ? undergo(actor, sentBy(effect, from, to.member !== undefined), id) : actor;
  // The game master's new call takes the place of the last.
  const others = (affected.asked ?? []).filter((ask) => ask.question.kind !== "call" || question?.kind !== "call");
  return question ? withAsks(affected, [...others, { id, from, question }]) : affected;
}

const isWaiting = (actor: Character, id: string): boolean =>
  hitsWaiting(actor).some((hit) => hit.id === id && !hit.soakRoll) || !!actor.asked?.some((ask) => ask.id === id);

/** Game time goes by for whoever gets it. */
export const takesTime = (message: Message): boolean =>
  message.kind === "time" || (message.kind === "effect" && message.args.source === firstAid.id);

function play(actor: Character, message: ForActor, at: number): Character | undefined {
  const { id, from } = message;
  switch (message.kind) {
    case "hit":
      return hitsWaiting(actor).length < MOST_HITS ? strike(actor, { ...message.args, id, from }) : undefined;
    case "effect":
      return takesTime(message)
        ? spendTime(affect(actor, message), treatmentRounds(actor.wounds))
        : affect(actor, message);
    case "gift":
      return gain(actor, message.args, { id, at, other: from });
    case "time":
      return skipTime(actor, message.args);
  }
}

/** Nothing, if the actor has no room for it. */
export function arrive(actor: Character, message: ForActor, at: number): [Character, Receipt] | undefined {
  const played = play(actor, message, at);
  if (!played) return undefined;
  if (message.kind === "gift") return [played, { outcomes: [] }];
  const after = dated(actor, played);
  const allies = allyOutcomesBetween(actor, after);
  const receipt = {
    outcomes: outcomesBetween(actor, after),
    ...(allies.length > 0 && { allies }),
    ...(isWaiting(after, message.id) && { waits: true }),
  };
  return [after, receipt];
}

/** Nothing, if the actor has built on it. */
export function retract(
  actor: Character,
  message: ForActor,
  { outcomes, allies, waits }: Receipt,
  at: number,
): Character | undefined {
  const { id, from } = message;
  if (message.kind === "gift") return partWith(actor, message.args, { id, at, other: from });
  const dormant = actor.dormant?.filter((one) => one.id !== id);
  if (dormant?.length !== actor.dormant?.length && !waits) return { ...actor, dormant };
  if ((waits && !isWaiting(actor, id)) || !isUntouched(actor, outcomes) || !canTakeBackFromAllies(actor, allies))
    return undefined;
  const hits = hitsWaiting(actor).filter((hit) => hit.id !== id);
  return takeBackFromAllies(takeBack(withHits(withoutAsk(actor, id), hits), outcomes), allies);
}

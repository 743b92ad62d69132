import type * as v from "valibot";
import type { Chance } from "../../../chance/chance";
import type { Choices } from "../rules/force/activation";
import type { PowerOption } from "../rules/force/power-options";
import type { Address } from "../rules/format/address";
import type { Character } from "../rules/format/character";
import type { BARS } from "../rules/format/duty";
import type { HouseOptions } from "../rules/format/house-options";
import type { Body } from "../rules/format/messages";
import type { Token } from "../rules/format/play";
import type { Vehicle } from "../rules/format/vehicle";
import type { Side } from "../rules/others/aims";
import type { Table } from "../rules/table/table";
import { usableTokens, type TokenUse } from "../rules/tokens/spending";

/** All that a move may read besides the state and its own arguments. */
export interface Context {
  /** The move's own, which also names whatever it creates. */
  id: string;
  at: number;
  chance: Chance;
  options: HouseOptions;
  /** The Extra of a group who acts. */
  member?: number;
  /** The move that fires a volley, when this is one of its shots. */
  volley?: string;
  /** Stores a message with this move, and gives its id. `from` is filled in for an actor. */
  send(to: Address, body: Body, from?: string): string;
}

/** A broken rule, which the players may overrule. `source` is the entry that states it. */
export interface Warning {
  reason:
    | "dead"
    | "incapacitated"
    | "unable"
    | "turn-lost"
    | "empty"
    | "rolled"
    | "not-due"
    | "fighting"
    | "defending"
    | "acted"
    | "put-away"
    | "immobile"
    | "no-force"
    | "cut-off"
    | "order"
    | "dark-side"
    | "treated"
    | "treated-somebody"
    | "overspent"
    | "unresolved"
    | "unapplied"
    | "owed"
    | "too-late"
    | "immune"
    | "mid-fight"
    | "purse-short"
    | "behind"
    | (typeof BARS)[number];
  source: string;
  /** Whom it is about, when that is not the one who acts. */
  who?: string;
  /** Other rules that the same move breaks. */
  also?: Warning[];
  /** An activation that keeps to the rule, thanks to `option`. */
  instead?: { power: string; choices: Choices; option: PowerOption; threshold: number };
}

export interface MoveDefinition<State, Args> {
  /** Checked wherever the move comes from. */
  args: v.GenericSchema<unknown, Args>;
  warn?(state: State, args: NoInfer<Args>, options: HouseOptions): Warning | undefined;
  /** Pure. It calls `refuse` when the move does not fit the state. */
  apply(state: State, args: NoInfer<Args>, context: Context): State;
  /** Moves in a row that give the same key make one undo, as the taps on a stepper do. */
  merge?(args: NoInfer<Args>): string;
  /** It puts a sheet right, and is not play: the session's recap leaves it out. */
  isCorrection?: boolean;
  /** Whom it is aimed at: the targets that the actor last chose come in its `against` argument. */
  aims?(state: State, args: NoInfer<Args>): Side | undefined;
  /** The vehicles that the actor is aboard rest with it. `later` is for when time passes too. */
  endsScene?: { later?: true };
  /** Its card is asked for when the game master deals. */
  drawsActionCard?: boolean;
}

/** Gives the function that defines the moves of one kind of state. */
export const movesOf =
  <State>() =>
  <Args>(definition: MoveDefinition<State, Args>): MoveDefinition<State, Args> =>
    definition;

export const actorMove = movesOf<Character>();

export const tableMove = movesOf<Table>();
export const vehicleMove = movesOf<Vehicle>();

/** Why a move cannot be played. `words/moves/moves.ts` has what the player is told for each. */
export type Reason =
  | "gone" // What it is about is no longer there.
  | "settled" // Play has moved on from its roll.
  | "no-token"
  | "changed" // It was made for a state that has changed since.
  | "full" // A list has reached its limit.
  | "seated" // The table decides that.
  | "asked" // The table has yet to answer the same request.
  | "malformed";

export class MoveRefused extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function refuse(reason: Reason): never {
  throw new MoveRefused(reason);
}

export function needToken(actor: Character, token: Token, use: TokenUse, options: HouseOptions): void {
  if (!usableTokens(actor, use, options).includes(token)) refuse("no-token");
}

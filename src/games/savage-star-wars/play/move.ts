import type { Chance } from "../../../chance/chance";
import type { Choices } from "../rules/force/activation";
import type { PowerOption } from "../rules/force/power-options";
import type { Character } from "../rules/format/character";
import type { Token } from "../rules/format/play";
import type { TableOptions } from "../rules/table-options";
import { usableTokens, type TokenUse } from "../rules/tokens/spending";

/** All that a move may read besides the actor and its own arguments. */
export interface Context {
  /** The move's own, which also names whatever it creates. */
  id: string;
  at: number;
  chance: Chance;
  options: TableOptions;
  /** The Extra of a group who acts. */
  member?: number;
}

/** A broken rule, which the table may overrule. `source` is the entry that states it. */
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
    | "barred"
    | "overspent"
    | "unresolved"
    | "too-late";
  source: string;
  /** An activation that keeps to the rule, thanks to `option`. */
  instead?: { power: string; choices: Choices; option: PowerOption };
}

export interface MoveRule<Args> {
  /** Pure. It calls `refuse` when the move does not fit the actor. */
  apply(actor: Character, args: Args, context: Context): Character;
  warn?(actor: Character, args: Args, options: TableOptions): Warning | undefined;
}

/** For a move that takes no arguments. */
export type Nothing = Record<string, never>;

export const move = <Args = Nothing>(
  apply: MoveRule<Args>["apply"],
  warn?: MoveRule<Args>["warn"],
): MoveRule<Args> => ({
  apply,
  warn,
});

/** `gone`: what the move is about is no longer there. `settled`: play has moved on from the roll. */
export type Reason = "gone" | "settled" | "no-token" | "changed" | "full";

export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function refuse(reason: Reason): never {
  throw new Refusal(reason);
}

export function needToken(actor: Character, token: Token, use: TokenUse, options: TableOptions): void {
  if (!usableTokens(actor, use, options).includes(token)) refuse("no-token");
}

/** Fields to set. JSON has no `undefined`, so `null` clears one. */
export type Changes<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

export const withChanges = <Fields extends object>(fields: Fields, changes: Changes<Fields>): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== null)) as Fields;

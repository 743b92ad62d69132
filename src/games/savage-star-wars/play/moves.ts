import type { Chance } from "../../../chance/chance";
import { recordedChance, ScriptEnded, scriptedChance, type Answer } from "../../../chance/scripted";
import { memberOf, withMember } from "../rules/character/members";
import type { Character } from "../rules/format/character";
import { withAlliesInStep } from "../rules/npc/rounds";
import { DEFAULT_OPTIONS, type TableOptions } from "../rules/table-options";
import { dated } from "../rules/time/clock";
import { tallied } from "../rules/time/diary";
import { attackMoves } from "./attacks";
import { buildMoves } from "./build";
import { diaryMoves } from "./diary";
import { edit } from "./edit";
import { fightMoves } from "./fight";
import { forceMoves } from "./force";
import { gearMoves } from "./gear";
import { harmMoves } from "./harm";
import { Refusal, refuse, type MoveRule, type Reason, type Warning } from "./move";
import { namedMoves } from "./named-rolls";
import { routed } from "./npc";
import { rollMoves } from "./rolls";
import { timeMoves } from "./time";
import { tokenMoves } from "./tokens";
import { volley } from "./volley";

const MOVES = {
  edit,
  ...rollMoves,
  ...namedMoves,
  ...attackMoves,
  volley,
  ...harmMoves,
  ...fightMoves,
  ...forceMoves,
  ...tokenMoves,
  ...timeMoves,
  ...gearMoves,
  ...diaryMoves,
  ...buildMoves,
};

export type MoveType = keyof typeof MOVES;
export type ArgsOf<Type extends MoveType> = (typeof MOVES)[Type] extends MoveRule<infer Args> ? Args : never;

export const MOVE_TYPES = Object.keys(MOVES) as MoveType[];

/** They put the sheet right, and are not play: the session's recap leaves them out. */
const CORRECTIONS: MoveType[] = ["edit", "tokens"];

/** What is asked for. `member` is the Extra of a group who acts. */
export type Call = { [Type in MoveType]: { type: Type; args: ArgsOf<Type>; member?: number } }[MoveType];

/** What sets a move apart from any other with the same call. `options` are the table's, where not the default. */
export interface Stamp {
  id: string;
  at: number;
  options?: Partial<TableOptions>;
}

/** JSON alone, with every die and card that it used: it gives the same result on screen, on disk and after a crash. */
export type Move = Call & Stamp & { chance?: Answer[] };

/** The move of an NPC that is kept in another's record: a character's ally, or one of the table's combatants. */
export type NpcMove = Move & { npc: string };

export type Played<State = Character> = { state: State } | { refusal: Reason };

// A log left by another version may hold a move that this one lacks.
const ruleOf = ({ type }: Call): MoveRule<unknown> =>
  (MOVES[type] as MoveRule<unknown> | undefined) ?? refuse("changed");

const actorOf = (actor: Character, { member }: Call): Character =>
  member === undefined ? actor : (memberOf(actor, member) ?? refuse("gone"));

/** Turns a refusal into an answer. */
export function attempted<State>(play: () => State): Played<State> {
  try {
    return { state: play() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}

/** A move whose dice or cards are not those that the state now calls for is refused. */
export function replayed<State>(answers: Answer[], play: (chance: Chance) => State): Played<State> {
  const used: Answer[] = [];
  try {
    const played = attempted(() => play(recordedChance(scriptedChance(answers), used)));
    return "state" in played && used.length < answers.length ? { refusal: "changed" } : played;
  } catch (error) {
    if (error instanceof ScriptEnded || error instanceof RangeError) return { refusal: "changed" };
    throw error;
  }
}

/** Refuses by throwing. */
export function runMove(actor: Character, move: Move, chance: Chance): Character {
  const { id, at, member } = move;
  const options = { ...DEFAULT_OPTIONS, ...move.options };
  const before = actorOf(actor, move);
  const after = ruleOf(move).apply(before, move.args, { id, at, chance, options, member });
  // A roll has dated its own outcomes.
  const state = CORRECTIONS.includes(move.type)
    ? after
    : tallied(before, after.rolls === before.rolls ? dated(before, after) : after);
  return member === undefined ? withAlliesInStep(actor, state) : withMember(actor, member, state);
}

function runForAlly(leader: Character, move: NpcMove, chance: Chance): Character {
  const ally = leader.allies?.find(({ id }) => id === move.npc) ?? refuse("gone");
  const { actor, rolls } = routed(ally, leader.allyRolls, (current) => runMove(current, move, chance));
  return {
    ...leader,
    allyRolls: rolls,
    allies: leader.allies?.map((one) => (one === ally ? { ...ally, actor } : one)),
  };
}

/** Plays a call for the first time, and gives the move that plays it again. */
export function makeMove(actor: Character, call: Call, stamp: Stamp, chance: Chance): Played & { move: Move } {
  const answers: Answer[] = [];
  const move = { ...call, ...stamp, chance: answers };
  return { ...attempted(() => runMove(actor, move, recordedChance(chance, answers))), move };
}

export const applyMove = (actor: Character, move: Move | NpcMove): Played =>
  replayed(move.chance ?? [], (chance) =>
    "npc" in move ? runForAlly(actor, move, chance) : runMove(actor, move, chance),
  );

/** What the table should hear before the call is played. One that would be refused has no warning. */
export function warningAbout(actor: Character, call: Call, options: TableOptions): Warning | undefined {
  try {
    return ruleOf(call).warn?.(actorOf(actor, call), call.args, options);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

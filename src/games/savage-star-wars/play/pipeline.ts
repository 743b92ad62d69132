import * as v from "valibot";
import type { Chance } from "../../../chance/chance";
import { recordedChance, scriptedChance, ScriptEnded, type Answer } from "../../../chance/scripted";
import { addressSchema, type Address } from "../rules/format/address";
import { date } from "../rules/format/campaign";
import { id, whole } from "../rules/format/fields";
import { DEFAULT_OPTIONS, type HouseOptions } from "../rules/format/house-options";
import type { Message } from "../rules/format/messages";
import { MOST_MEMBERS } from "../rules/format/npc";
import type { Side } from "../rules/others/aims";
import { messageId } from "../rules/others/ledger";
import { MoveRefused, refuse, type Context, type MoveDefinition, type Reason, type Warning } from "./move";

export type Definitions<State> = Readonly<Record<string, MoveDefinition<State, unknown>>>;

/** What is asked for. `npc` is the guest of the record who acts, and `member` the Extra of a group. */
export interface AnyCall {
  type: string;
  args: unknown;
  npc?: string;
  member?: number;
  /** The vehicles whose scene it ends too. They are told by the same move, so that one undo takes all back. */
  rests?: Address[];
}

export type ArgsIn<Moves, Type extends keyof Moves> = Moves[Type] extends { args: v.GenericSchema<unknown, infer Args> }
  ? Args
  : never;

export type CallIn<Moves> = {
  [Type in keyof Moves]: { type: Type; args: ArgsIn<Moves, Type>; npc?: string; member?: number };
}[keyof Moves];

/** What sets a move apart from any other with the same call. `options` are the house options, where not the default. */
interface Stamp {
  id: string;
  at: number;
  options?: Partial<HouseOptions>;
}

/** JSON alone, with every die and card that it used: it gives the same result on screen, on disk and after a crash. */
export type MoveFrom<Call> = Call & Stamp & { chance?: Answer[] };

type Played<State> = { state: State } | { refusal: Reason };

/** All that is done with the moves of one kind of state. */
export interface Pipeline<State, Call extends AnyCall = AnyCall> {
  definitionOf(call: Call): MoveDefinition<State, unknown> | undefined;
  /** What the players should hear before the call is played. One that would be refused has no warning. */
  warningAbout(state: State, call: Call, options: HouseOptions): Warning | undefined;
  /** Whose remembered targets the call should be given, if any. */
  sideOf(state: State, call: Call): Side | undefined;
  /** Plays a call for the first time, and gives the move that plays it again, and what it sent. */
  make(
    state: State,
    call: Call,
    stamp: Stamp,
    chance: Chance,
  ): Played<State> & { move: MoveFrom<Call>; sent: Message[] };
  /** Plays a move again. It is refused if its dice or cards are not those that the state now calls for. */
  apply(state: State, move: MoveFrom<Call>): Played<State>;
}

const envelope = v.object({
  id,
  at: date,
  npc: v.optional(id),
  member: v.optional(whole(0, MOST_MEMBERS)),
  rests: v.optional(v.array(addressSchema)),
  options: v.optional(v.record(id, v.boolean())),
  chance: v.optional(v.array(v.union([v.number(), v.string()]))),
});

const definitionIn = <State>(moves: Definitions<State>, { type }: AnyCall): Definitions<State>[string] | undefined =>
  typeof type === "string" && Object.hasOwn(moves, type) ? moves[type] : undefined;

/** A call may come from a log, or from a panel that a reload restored, and so from another version. */
export function checked<State>(moves: Definitions<State>, call: AnyCall): [Definitions<State>[string], args: unknown] {
  const definition = definitionIn(moves, call) ?? refuse("malformed");
  const result = v.safeParse(definition.args, call.args, { abortEarly: true });
  return result.success ? [definition, result.output] : refuse("malformed");
}

function attempted<Result>(play: () => Result): Played<Result> {
  try {
    return { state: play() };
  } catch (error) {
    if (error instanceof MoveRefused) return { refusal: error.reason };
    throw error;
  }
}

interface MoveSet<State> {
  moves: Definitions<State>;
  /** Plays a call, for whoever it names, with all that any move entails. It refuses by throwing. */
  run(state: State, call: AnyCall, context: Context): State;
  /** Takes in the messages that a move has sent. `before` is the state that it found. */
  post(state: State, messages: Message[], move: { before: State; at: number }): State;
  /** Whom a warning is about, where that may be a part of the state. */
  subjectOf?(state: State, call: AnyCall): State;
}

export function pipelineOf<State, Call extends AnyCall>(set: MoveSet<State>): Pipeline<State, Call> {
  const play = (state: State, move: MoveFrom<Call>, chance: Chance, messages: Message[] = []): Played<State> =>
    attempted(() => {
      if (!v.is(envelope, move)) refuse("malformed");
      const { id, at, member, options } = move;
      const send: Context["send"] = (to, body, from = "") => {
        const message = { ...body, id: messageId(id, messages.length), from, to };
        messages.push(message);
        return message.id;
      };
      const after = set.run(state, move, { id, at, member, chance, send, options: { ...DEFAULT_OPTIONS, ...options } });
      return set.post(after, messages, { before: state, at });
    });
  function ask<Reply>(
    state: State,
    call: Call,
    question: (move: Definitions<State>[string], subject: State, args: unknown) => Reply,
  ): Reply | undefined {
    const asked = attempted(() => {
      const [definition, args] = checked(set.moves, call);
      return question(definition, set.subjectOf?.(state, call) ?? state, args);
    });
    return "state" in asked ? asked.state : undefined;
  }
  return {
    definitionOf: (call) => definitionIn(set.moves, call),

    warningAbout: (state, call, options) =>
      ask(state, call, (move, subject, args) => move.warn?.(subject, args, options)),
    sideOf: (state, call) => ask(state, call, (move, subject, args) => move.aims?.(subject, args)),
    make(state, call, stamp, chance) {
      const move = { ...call, ...stamp, chance: [] };
      const sent: Message[] = [];
      return { ...play(state, move, recordedChance(chance, move.chance), sent), move, sent };
    },

    apply(state, move) {
      const [answers, used] = [move.chance ?? [], [] as Answer[]];
      try {
        const played = play(state, move, recordedChance(scriptedChance(answers), used));
        return "state" in played && used.length < answers.length ? { refusal: "changed" } : played;
      } catch (error) {
        if (error instanceof ScriptEnded || error instanceof RangeError) return { refusal: "changed" };
        throw error;
      }
    },
  };
}

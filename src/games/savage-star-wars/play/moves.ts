import { memberOf, withMember } from "../rules/character/members";
import { tallied } from "../rules/diary/diary";
import type { Character } from "../rules/format/character";
import { dated } from "../rules/harm/clock";
import { ALLIES } from "../rules/npc/allies";
import { playGuest } from "../rules/npc/guests";
import { withAlliesInStep } from "../rules/npc/rounds";
import { outcomesBetween } from "../rules/open-rolls/outcomes";
import { arrive, isForActor, retract, takesTime, type Receipt } from "../rules/others/arrival";
import { rollSentBy, withSent } from "../rules/others/ledger";
import { squareUp } from "../rules/others/presents";
import { calledBy } from "../rules/others/summary";
import { aimMoves } from "./aim";
import { answerMoves } from "./answers";
import { attackMoves } from "./attacks";
import { buildMoves } from "./build";
import { crewMoves } from "./crew";
import { diaryMoves } from "./diary";
import { editMoves } from "./edit";
import { fightMoves } from "./fight";
import { forceMoves } from "./force";
import { gearMoves } from "./gear";
import { allyMoves, guestCalled } from "./guests";
import { harmMoves } from "./harm";
import { notingLapses, withoutRenewed } from "./lapses";
import { mailMoves, type Desk } from "./mail";
import { refuse, type Context } from "./move";
import { namedMoves } from "./named-rolls";
import {
  checked,
  pipelineOf,
  type AnyCall,
  type ArgsIn,
  type CallIn,
  type Definitions,
  type MoveFrom,
} from "./pipeline";
import { retiredMoves } from "./retired";
import { rollMoves } from "./rolls";
import { seatMoves } from "./seat";
import { sheetMoves } from "./sheet";
import { timeMoves } from "./time";
import { tokenMoves } from "./tokens";
import { volley } from "./volley";

const SHEET_DESK: Desk<Character, Receipt> = {
  arrive(actor, message, at) {
    const arrived = isForActor(message) ? arrive(actor, message, at) : undefined;
    return arrived && takesTime(message) ? [notingLapses(actor, () => arrived[0]), arrived[1]] : arrived;
  },
  retract: (actor, message, receipt, at) => (isForActor(message) ? retract(actor, message, receipt, at) : undefined),
  mayComeBack: ({ waits }) => !!waits,
  squareUp,
};

const MOVES = {
  ...editMoves,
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
  ...sheetMoves,
  ...allyMoves,
  ...aimMoves,
  ...answerMoves,
  ...seatMoves,
  ...crewMoves,
  ...mailMoves(SHEET_DESK),
};

export type MoveType = keyof typeof MOVES;
export type ArgsOf<Type extends MoveType> = ArgsIn<typeof MOVES, Type>;
export type Call = CallIn<typeof MOVES>;
export type Move = MoveFrom<Call>;

export const MOVE_TYPES = Object.keys(MOVES) as MoveType[];

const moves: Definitions<Character> = { ...MOVES, ...retiredMoves };

const actingIn = (actor: Character, { member }: AnyCall): Character =>
  member === undefined ? actor : (memberOf(actor, member) ?? refuse("gone"));

/** For an actor, or for the Extra of its group that the call names. */
export function runForActor(actor: Character, call: AnyCall, context: Context): Character {
  const [definition, args] = checked(moves, call);
  const before = actingIn(actor, call);
  const send: Context["send"] = (to, body) => context.send(to, body, calledBy(actor, call.member));
  const after = withoutRenewed(before, definition.apply(before, args, { ...context, send }));
  for (const to of call.rests ?? []) send(to, { kind: "order", args: { does: "rest", ...definition.endsScene } });
  // A roll has dated its own outcomes.
  const state = definition.isCorrection
    ? after
    : tallied(before, after.rolls === before.rolls ? dated(before, after) : after);
  return call.member === undefined ? withAlliesInStep(actor, state) : withMember(actor, call.member, state);
}

export const actorPipeline = pipelineOf<Character, Call>({
  moves,
  subjectOf: actingIn,
  post: (actor, messages, { before, at }) =>
    withSent(
      actor,
      messages.map((message) => ({
        at,
        message,
        ...rollSentBy(before, actor),
        ...((message.kind === "request" || message.kind === "chase") && { cost: outcomesBetween(before, actor) }),
      })),
    ),
  run: (actor, call, context) =>
    call.npc === undefined
      ? runForActor(actor, call, context)
      : playGuest(ALLIES, actor, guestCalled(ALLIES, actor, call.npc), (ally) => runForActor(ally, call, context)),
});

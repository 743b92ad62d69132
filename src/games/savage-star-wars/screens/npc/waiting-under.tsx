import type { JSX } from "preact";
import { allySeat, memberSeat, SeatContext } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { isExtra, membersOf } from "../../rules/character/members";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { owesUnseenRoll } from "../../rules/harm/turn-rolls";
import { withLiveAsks } from "../../rules/npc/fallen";
import { isGroup } from "../../rules/npc/state";
import { activeId } from "../../state/active-character";
import { t } from "../../words/npc/npc";
import { TurnPrompts } from "../combat/turn-prompts";
import { isWaitedOn, Waiting } from "../combat/waiting";

/** The body that an open card shows, which has its own prompts. Nothing, for a group as a whole. */
export const shownMember = (actor: Character, chosen?: number): number | undefined => (isGroup(actor) ? chosen : 0);

/** Each Extra of a group, or the actor alone. */
export function bodiesOf(seat: string): Character[] {
  const actor = actorSeatOf(seat).state.value;
  return !actor ? [] : isExtra(actor) ? membersOf(actor).map(withLiveAsks) : [actor];
}

interface WaitingUnderProps {
  seat: string;
  /** Which of its bodies to show. */
  shows: (member: number) => boolean;
  /** Each prompt says whose it is, away from the actor's name. */
  named?: boolean;
}

/** What waits for an answer from an actor whose card is closed, or from the Extras of a group. */
export function WaitingUnder({ seat, shows, named }: WaitingUnderProps): JSX.Element {
  const bodies = bodiesOf(seat);
  return (
    <div class="stack npc-waiting">
      {bodies.map((body, member) => {
        if (!shows(member) || !(isWaitedOn(body) || owesUnseenRoll(body))) return null;
        const own = isExtra(body) ? memberSeat(seat, member) : seat;
        const whose = named ? actorSeatOf(own).who() : bodies.length > 1 ? t.member(member + 1) : undefined;
        return (
          <SeatContext.Provider key={member} value={own}>
            <Waiting profile={profileOf(body)} whose={whose} />
            {owesUnseenRoll(body) && (
              <>
                {whose && <small dir="auto">{whose}</small>}
                <TurnPrompts profile={profileOf(body)} />
              </>
            )}
          </SeatContext.Provider>
        );
      })}
    </div>
  );
}

/** On their leader's sheet, which is where the rounds go by. */
export const WaitingAllies = ({ leader }: { leader: Character }): JSX.Element => (
  <>
    {leader.allies?.map(({ id }) => (
      <WaitingUnder key={id} seat={allySeat(activeId.value, id)} shows={() => true} named />
    ))}
  </>
);

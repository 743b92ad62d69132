import type { ComponentType } from "preact";
import { withChance } from "../../../../ui/with-chance";
import { rerollUse } from "../../rules/rolls/follow-ups";
import { reroll } from "../../rules/rolls/roll";
import { wildCardRequest } from "../../rules/table/npc-rolls";
import { spendNpcToken } from "../../rules/table/npc-tokens";
import type { Combatant, NpcColour } from "../../rules/table/table";
import { continueSession, type Session, type SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { about, t } from "./messages";
import { NpcTokenButtons } from "./npc-token-buttons";
import { edit } from "./store";

export const spendFor = (one: Combatant, label: () => string, colour: NpcColour): void =>
  edit(
    () => about(one, label()),
    (table) => spendNpcToken(table, one.id, colour),
  );

function rerollFor(one: Combatant, session: Session, token: NpcColour): void {
  withChance(
    (chance) => reroll(session.roll, { token }, chance),
    (roll) => {
      spendFor(one, () => t.reroll, token);
      continueSession(session, () => roll);
    },
  );
}

interface WildCardRoll {
  sides: number;
  title: () => string;
  /** A token that paid for the roll, and whose bonus counts. */
  paidWith?: NpcColour;
  Then?: ComponentType<SessionProps>;
}

export function rollWildCard(one: Combatant, { sides, title, paidWith, Then }: WildCardRoll): void {
  const request = wildCardRequest({ ...one, spent: paidWith ? [...one.spent, paidWith] : one.spent }, sides);
  startRoll({
    nobody: true,
    title: () => about(one, title()),
    request,
    Next: (props) => (
      <>
        <NpcTokenButtons
          id={one.id}
          use={rerollUse(props.session.roll, props.verdict)}
          action={t.reroll}
          onSpend={(token) => rerollFor(one, props.session, token)}
        />
        {Then && <Then {...props} />}
      </>
    ),
  });
}

import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { berserk } from "../../data/edges/background.yaml";
import { rounds } from "../../data/rules/combat.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { Prompt } from "../../parts/outcome-notice";
import { hasCondition, INCAPACITATED } from "../../rules/character/conditions";
import type { Profile } from "../../rules/character/profile";
import { dueAtTurnEnd, dueAtTurnStart } from "../../rules/character/turn";
import { soakEndsShaken } from "../../rules/harm/hit";
import { BLEEDING_OUT } from "../../rules/harm/incapacitation";
import { isRaging, rageTiresNext } from "../../rules/harm/rage";
import { conditionsToRoll, hasRolledAgainst, STUNNED } from "../../rules/harm/turn-rolls";
import { fightText as t } from "../../words/combat/fight";
import { switchName } from "../../words/moves/outcomes";
import { nameOf } from "../../words/names";
import { EndTurnButton } from "./end-turn-button";
import { ShakenActions } from "./shaken-actions";

/** What falls due as the turn begins, in the order of play, then as it ends. */
export function TurnPrompts({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const [starting, ending] = [dueAtTurnStart(character), dueAtTurnEnd(character)];
  const vigorRoll = (condition: string, name: "unstun" | "bleeding-out"): JSX.Element =>
    hasRolledAgainst(character, condition) ? (
      <small>{t.rolled}</small>
    ) : (
      <button class="button primary" onClick={() => dispatch(seat, "roll-named", { name })}>
        {t.vigorRoll}
      </button>
    );
  const due = conditionsToRoll(profile);
  const rage = [t.raging(character.fight?.rage ?? 0), rageTiresNext(character) && t.tiresNext];
  return (
    <>
      {due.includes(BLEEDING_OUT) && (
        <Prompt rule={BLEEDING_OUT} text={t.bleeding}>
          {vigorRoll(BLEEDING_OUT, "bleeding-out")}
          <button class="button" onClick={() => dispatch(seat, "stabilise", {})}>
            {t.stabilised}
          </button>
        </Prompt>
      )}
      {due.includes(STUNNED) && (
        <Prompt rule={STUNNED} text={t.stunned}>
          {vigorRoll(STUNNED, "unstun")}
        </Prompt>
      )}
      {!soakEndsShaken(profile) && <ShakenActions profile={profile} />}
      {starting.length > 0 && (
        <Prompt rule={rounds.id} text={t.untilTurn(listed(starting.map((id) => switchName(id))))}>
          <button class="button" onClick={() => dispatch(seat, "begin-turn", {})}>
            {t.myTurn}
          </button>
        </Prompt>
      )}
      {isRaging(character) && !hasCondition(profile, INCAPACITATED) && (
        <Prompt rule={berserk.id} text={rage.filter(Boolean).join(" ")}>
          <button class="button" onClick={() => dispatch(seat, "roll-named", { name: "calm" })}>
            {t.calm}
          </button>
        </Prompt>
      )}
      {ending.length > 0 && (
        <Prompt rule={rounds.id} text={t.throughTurn(listed(ending.map((id) => nameOf(id))))}>
          {!character.turnLost && <EndTurnButton actor={character} />}
        </Prompt>
      )}
    </>
  );
}

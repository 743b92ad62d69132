import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import { RuleLink } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import { NextRoundButton } from "../../parts/next-round-button";
import { FollowTableButton, isOutOfReach, PlayAloneButton, tableHref } from "../../parts/playing-alone";
import type { Profile } from "../../rules/character/profile";
import { roundBonus } from "../../rules/combat/round-bonus";
import type { Fight } from "../../rules/format/play";
import { isDealtTo, type TablePlace } from "../../rules/format/seat";
import { canHold } from "../../rules/others/following";
import { undeliveredIn } from "../../rules/others/ledger";
import { whoseTurn } from "../../rules/table/order";
import { fightText as t } from "../../words/combat/fight";
import { combatantName, t as tableText } from "../../words/npc/table";
import { othersText } from "../../words/others";
import { ACTION_CARD_PANEL, ActionCardPanel, CardChoices } from "./action-card";
import "./combat.css";

/** The table deals, so a seated character only says what becomes of its own turn. */
function TurnRequests({ turn, mayHold }: { turn: TablePlace["turn"]; mayHold: boolean }): JSX.Element {
  const seat = useSeat();
  const button = (text: string, ask: () => void, primary = false): JSX.Element => (
    <button class={primary ? "button primary" : "button"} onClick={ask}>
      {text}
    </button>
  );
  return (
    <>
      {isOutOfReach() ? (
        <PlayAloneButton />
      ) : (
        <>
          {turn === "acting" && mayHold && button(tableText.hold, () => dispatch(seat, "ask-table", { wants: "hold" }))}
          {turn === "held" && button(tableText.actNow, () => dispatch(seat, "ask-table", { wants: "cut-in" }), true)}
          {(turn === "acting" || turn === "waiting") &&
            button(t.endTurn, () => dispatch(seat, "end-turn", {}), turn === "acting")}
        </>
      )}
      <a class="icon-button" href={tableHref()} aria-label={othersText.atTable} title={othersText.atTable}>
        <Users />
      </a>
    </>
  );
}

function Round({ profile, fight }: { profile: Profile; fight: Fight }): JSX.Element {
  const bonus = totalOf(roundBonus(profile).traits);
  const seated = isDealtTo(profile.character) ? profile.character.seated : undefined;
  const table = tableFor(actorSeatOf(useSeat()));
  const acting = table && whoseTurn(table);
  const other = acting && acting.id !== seated?.id ? tableText.turnOf(combatantName(acting)) : "";
  const isAsking = !!seated?.table && undeliveredIn(profile.character).some(({ kind }) => kind === "request");
  const turns = { waiting: other, acting: othersText.yourTurn, held: tableText.held, done: tableText.acted };
  const turn = isAsking ? othersText.sent : seated && turns[seated.turn];
  return (
    <section class="round" aria-label={t.fight}>
      <div class="round-head">
        <button class="row" onClick={() => openPanel(ACTION_CARD_PANEL)}>
          {fight.card && <PlayingCard key={fight.card} card={fight.card} />}
          <span class="grow" aria-live="polite">
            <strong>{t.round(fight.round)}</strong> {turn && <small class="accent">{turn}</small>}
            {bonus ? <small class="good">{t.toRolls(signed(bonus))}</small> : !turn && <small>{t.cardOptions}</small>}
          </span>
        </button>
        {seated ? (
          <TurnRequests turn={seated.turn} mayHold={canHold(profile.character)} />
        ) : (
          <NextRoundButton besideCard />
        )}
      </div>
      <FollowTableButton />
      {fight.complication && (
        <small class="warning">
          <RuleLink id={dramaticTasks.id}>{tableText.complication(signed(dramaticTasks.complication))}</RuleLink>
        </small>
      )}
      <CardChoices character={profile.character} />
    </section>
  );
}

/** The round and its card, above every tab of the sheet. */
export function FightStrip({ profile }: { profile: Profile }): JSX.Element | null {
  const { fight } = profile.character;
  if (!fight) return null;
  return (
    <>
      <Round profile={profile} fight={fight} />
      <ActionCardPanel profile={profile} />
    </>
  );
}

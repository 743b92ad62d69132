import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import { openPanel } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { NextRoundButton } from "../../parts/next-round-button";
import type { Profile } from "../../rules/character/profile";
import { roundBonus } from "../../rules/combat/round-bonus";
import type { Fight } from "../../rules/format/play";
import { fightText as t } from "../../words/combat/fight";
import { ACTION_CARD_PANEL, ActionCardPanel, CardChoices } from "./action-card";
import "./combat.css";

function Round({ profile, fight }: { profile: Profile; fight: Fight }): JSX.Element {
  const bonus = totalOf(roundBonus(profile).traits);
  return (
    <section class="round" aria-label={t.fight}>
      <div class="round-head">
        <button class="row" onClick={() => openPanel(ACTION_CARD_PANEL)}>
          {fight.card && <PlayingCard key={fight.card} card={fight.card} />}
          <span class="grow" aria-live="polite">
            <strong>{t.round(fight.round)}</strong>{" "}
            {bonus ? <small class="good">{t.toRolls(signed(bonus))}</small> : <small>{t.cardOptions}</small>}
          </span>
        </button>
        <NextRoundButton besideCard />
      </div>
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

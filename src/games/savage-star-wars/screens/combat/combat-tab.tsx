import { ShieldAlert } from "lucide-preact";
import type { JSX } from "preact";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { NextRoundButton } from "../../parts/next-round-button";
import { FollowTableButton } from "../../parts/playing-alone";
import { TargetBar } from "../../parts/targets/target-chips";
import type { Profile } from "../../rules/character/profile";
import { isDealtTo } from "../../rules/format/seat";
import { fightText } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { healingText } from "../../words/combat/healing";
import { othersText } from "../../words/others";
import { t as sheetText } from "../../words/sheet";
import { stopFighting } from "./action-card";
import "./combat.css";
import { HEALING_PANEL, HealingPanel, Injuries } from "./healing-panel";
import { openHit } from "./hit-panel";
import { NamedRolls } from "./named-rolls";
import { SituationBar } from "./situation-panel";
import { WeaponList } from "./weapon-list";

/** The Wounds, and whatever the hit makes due, stand at the top of the sheet. */
function beHit(): void {
  scrollTo(0, 0);
  openHit();
}

/** The strip at the top of the sheet holds the round. */
export function CombatTab({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  return (
    <>
      {!character.fight && <NextRoundButton besideCard />}
      {!character.fight && <FollowTableButton />}
      <TargetBar side="foes" />
      <SituationBar profile={profile} />
      <WeaponList profile={profile} />
      <NamedRolls profile={profile} />
      <Injuries character={character} />
      <div class="cells thirds named-rolls">
        <button class="button" onClick={() => openPanel(HEALING_PANEL)}>
          {healingText.healing}
        </button>
        <a class="button" href="#/allies">
          {[fightText.allies, character.allies?.length].filter(Boolean).join(" · ")}
        </a>
        {character.seated && !character.seated.table && (
          <button class="button" onClick={() => dispatch(activeSeat(), "ask-table", { wants: "leave" })}>
            {othersText.leave}
          </button>
        )}
        {character.fight && !isDealtTo(character) && (
          <button class="button" onClick={stopFighting}>
            {fightText.end}
          </button>
        )}
      </div>
      <div class="dock cells combat-dock">
        <button class="button danger" onClick={beHit}>
          <ShieldAlert /> {harmText.iAmHit}
        </button>
        <button class="button" onClick={() => openPanel(OTHER_ACTION_PANEL)}>
          {sheetText.otherAction}
        </button>
      </div>
      {isPanelOpen(HEALING_PANEL) && <HealingPanel profile={profile} />}
    </>
  );
}

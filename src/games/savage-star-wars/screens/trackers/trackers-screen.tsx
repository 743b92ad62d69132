import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { isUnderWay } from "../../dispatch/active-aboard";
import { activeSeat } from "../../dispatch/seat-keys";
import { MailNews } from "../../parts/mail-news";
import { NextRoundButton } from "../../parts/next-round-button";
import { MovedDefence } from "../../parts/stats/moved-figure";
import { Dues } from "../../parts/tokens/dues";
import { NewSessionButton } from "../../parts/tokens/new-session";
import { newTrackers, withForce } from "../../rules/build/trackers";
import { capability, type Profile } from "../../rules/character/profile";
import { pageOf } from "../../rules/diary/pages";
import { isDealtTo } from "../../rules/format/seat";
import { DEFENCES } from "../../rules/format/summary";
import { createCharacter } from "../../state/active-character";
import { fightText } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { healingText } from "../../words/combat/healing";
import { t as paper } from "../../words/on-paper";
import { stopFighting } from "../combat/action-card";
import { FightStrip } from "../combat/fight-strip";
import { HarmBar } from "../combat/harm-bar";
import { HEALING_PANEL, HealingPanel, Injuries } from "../combat/healing-panel";
import { openHit } from "../combat/hit-panel";
import { TurnStatus } from "../combat/turn-status";
import { SheetReminders } from "../diary/last-time";
import { DissonanceTrack } from "../force/dissonance-track";
import "../force/force.css";
import { Meditation } from "../force/meditation";
import { PresetPanel } from "../force/preset-panel";
import { ThresholdPanel } from "../force/threshold-panel";
import { UnfinishedRoll } from "../roll/unfinished-roll";
import { WithCharacter } from "../welcome/with-character";
import { FIGURES_PANEL, FiguresPanel } from "./figures-panel";
import { note } from "./note";
import { PointsButton } from "./points-button";
import { CARD_PANEL, PowerCardPanel } from "./power-card-panel";
import { TokensInHand } from "./tokens-in-hand";
import "./trackers.css";
import { t } from "./words";

const UnderWay = onDemand(async () => (await import("../chase/under-way")).UnderWay);

export const TrackersScreen = (): JSX.Element => (
  <WithCharacter otherwise={<Starting />}>{(profile) => <Trackers profile={profile} />}</WithCharacter>
);

/** The trackers ask nothing first: a device with no character gets one at once. */
function Starting(): null {
  useLayoutEffect(() => void createCharacter(() => t.created, newTrackers(t.name)), []);
  return null;
}

function ForceButton({ hasForce }: { hasForce: boolean }): JSX.Element {
  const label = (): string => (hasForce ? t.noForce : t.hasForce);
  return (
    <button class="button" onClick={() => note(label, (character) => withForce(character, !hasForce))}>
      {label()}
    </button>
  );
}

/** The round is here, so that a fight moves nothing above it. */
function Dock({ profile, hasForce }: { profile: Profile; hasForce: boolean }): JSX.Element {
  const { character } = profile;
  // The reminders then have the button that starts the next one.
  const hasEnded = pageOf(character, character.session)?.ended;
  return (
    <div class="dock trackers-dock">
      <FightStrip profile={profile} />
      <div class="cells">
        {hasForce && (
          <button class="button primary" onClick={() => openPanel(CARD_PANEL)}>
            {t.powerCard}
          </button>
        )}
        <button class="button danger" onClick={() => openHit()}>
          {harmText.iAmHit}
        </button>
        {!isDealtTo(character) &&
          (character.fight ? (
            <button class="button" onClick={stopFighting}>
              {fightText.end}
            </button>
          ) : (
            <NextRoundButton besideCard />
          ))}
        {!hasEnded && <NewSessionButton character={character} quiet />}
      </div>
    </div>
  );
}

function Trackers({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  const hasForce = !!capability(profile, "force");
  return (
    <>
      <div class="columns trackers">
        <div class="stack">
          <SheetReminders character={character} />
          <TokensInHand profile={profile} />
          <Dues character={character} />
          {(character.inbox ?? character.outbox) && <MailNews seat={activeSeat()} mailbox={character} />}
          {isUnderWay.value && <UnderWay />}
          <UnfinishedRoll />
          <TurnStatus profile={profile} withDeclared />
          {DEFENCES.map((stat) => (
            <MovedDefence key={stat} character={character} stat={stat} named />
          ))}
          <div class="trackers-row">
            <PointsButton character={character} />
            {character.onPaper && (
              <>
                <ForceButton hasForce={hasForce} />
                <button class="button" aria-label={paper.figures} onClick={() => openPanel(FIGURES_PANEL)}>
                  <SlidersHorizontal />
                </button>
              </>
            )}
          </div>
          <HarmBar profile={profile} />
          {character.wounds + character.fatigue > 0 && (
            <button class="button" onClick={() => openPanel(HEALING_PANEL)}>
              {healingText.healing}
            </button>
          )}
          <Injuries character={character} />
        </div>
        {hasForce && (
          <div class="stack">
            <DissonanceTrack profile={profile} />
            <Meditation profile={profile} />
          </div>
        )}
      </div>
      <Dock profile={profile} hasForce={hasForce} />
      <PowerCardPanel profile={profile} />
      <PresetPanel profile={profile} />
      <ThresholdPanel profile={profile} />
      {isPanelOpen(HEALING_PANEL) && <HealingPanel profile={profile} />}
      {character.onPaper && <FiguresPanel character={character} />}
    </>
  );
}

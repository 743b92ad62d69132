import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { Notice } from "../../../../ui/layout";
import { onDemand, oneTapAway } from "../../../../ui/on-demand";
import { isPanelOpen } from "../../../../ui/panels";
import { isUnderWay } from "../../dispatch/active-aboard";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { DerivedStats } from "../../parts/stats/derived-stats";
import { Dues } from "../../parts/tokens/dues";
import { hasCondition, INCAPACITATED } from "../../rules/character/conditions";
import type { Profile } from "../../rules/character/profile";
import { shownTab, type SheetTab } from "../../state/sheet-tab";
import { t } from "../../words/sheet";
import { HarmBar } from "../combat/harm-bar";
import { LastRoll, mayBeUnfinished } from "../roll/last-roll";
import { WithCharacter } from "../welcome/with-character";
import "./sheet.css";
import { Attributes, Skills } from "./traits";

const PARTS = {
  skills: ({ profile }: { profile: Profile }) => (
    <>
      <Attributes profile={profile} />
      <Skills profile={profile} />
    </>
  ),
  combat: oneTapAway(async () => (await import("../combat/combat-tab")).CombatTab),
  edges: oneTapAway(async () => (await import("./features")).Features),
  bag: oneTapAway(async () => (await import("../gear/bag")).Bag),
};

const SheetReminders = oneTapAway(async () => (await import("../diary/last-time")).SheetReminders);
const MailNews = oneTapAway(async () => (await import("../../parts/mail-news")).MailNews);
const FightStrip = oneTapAway(async () => (await import("../combat/fight-strip")).FightStrip);

const TurnStatus = oneTapAway(async () => (await import("../combat/turn-status")).TurnStatus);
const UnfinishedRoll = oneTapAway(async () => (await import("../roll/unfinished-roll")).UnfinishedRoll);
const OtherActionPanel = oneTapAway(async () => (await import("../combat/other-actions")).OtherActionPanel);

const WaitingAllies = onDemand(async () => (await import("../npc/waiting-under")).WaitingAllies);
const UnderWay = onDemand(async () => (await import("../chase/under-way")).UnderWay);

const isAtRest = (profile: Profile): boolean => {
  const { character } = profile;
  return (
    !hasCondition(profile, INCAPACITATED) &&
    !(
      character.fight ??
      character.hit ??
      character.asked ??
      character.turnLost ??
      character.lapsed ??
      character.situation
    ) &&
    [
      character.owedRolls,
      character.conditions,
      character.stances,
      character.activePowers,
      character.received ?? [],
    ].every(({ length }) => !length)
  );
};

export const SheetScreen = (): JSX.Element => <WithCharacter>{(profile) => <Sheet profile={profile} />}</WithCharacter>;

function Sheet({ profile }: { profile: Profile }): JSX.Element {
  const Shown = PARTS[shownTab.value];
  const inCombat = shownTab.value === "combat";
  const parts = (Object.keys(PARTS) as SheetTab[]).map((value) => ({ value, label: t[value] }));
  return (
    <div class="columns sheet">
      <div class="stack">
        {profile.character.draft && (
          <Notice>
            {t.draft}
            <a class="button" href="#/builder">
              {t.finish}
            </a>
          </Notice>
        )}
        {(profile.character.diary || profile.character.clock) && <SheetReminders character={profile.character} />}
        {(profile.character.inbox ?? profile.character.outbox) && (
          <MailNews seat={activeSeat()} mailbox={profile.character} />
        )}
        <Dues character={profile.character} />
        {profile.character.fight && <FightStrip profile={profile} />}
        {isUnderWay.value && <UnderWay />}
        {mayBeUnfinished.value && <UnfinishedRoll />}
        <HarmBar profile={profile} />
        <DerivedStats profile={profile} withDissonance />
        {(inCombat || !isAtRest(profile)) && <TurnStatus profile={profile} withDeclared={!inCombat} />}
        {profile.character.fight && !!profile.character.allies?.length && <WaitingAllies leader={profile.character} />}
      </div>
      <div class="stack">
        <OneOf
          look="tabs"
          label={t.parts}
          options={parts}
          value={shownTab.value}
          onChange={(part) => (shownTab.value = part)}
        />
        <LastRoll />
        <Shown profile={profile} />
        {isPanelOpen(OTHER_ACTION_PANEL) && <OtherActionPanel profile={profile} />}
      </div>
    </div>
  );
}

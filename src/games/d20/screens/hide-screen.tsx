import { Pencil, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { totalOf } from "../../../chance/lines";
import { Select } from "../../../ui/fields";
import { openPanel } from "../../../ui/panels";
import { paceOf } from "../rules/attempt";
import { hideLines } from "../rules/modifier";
import "./hide.css";
import { profileName, screenOf, showProfile, type Shown } from "./hiding";
import { ModifierSection } from "./modifier-section";
import { ObserverPanel, ObserversSection } from "./observers";
import { NEW_PROFILE, PROFILE_PANEL, ProfilePanel } from "./profile-panel";
import { LastRollRow, ResultPanel, RollDock } from "./roll";
import { SituationSections } from "./situation-sections";
import { VerdictCard } from "./verdict-card";
import { t } from "./words";

export const HideScreen = screenOf(({ state }) => {
  const profile = state.profiles.find(({ id }) => id === state.shown) ?? state.profiles[0];
  if (!profile) return null;
  const hiding = { ...state, situation: { ...state.situation, pace: paceOf(state.situation, profile.speed) } };
  const shown = { hiding, profile, modifier: totalOf(hideLines(profile, hiding.situation)) };
  return (
    <>
      <ProfileBar {...shown} />
      <VerdictCard {...shown} />
      <div class="columns">
        <div class="stack loose hide-situation">
          <SituationSections {...shown} />
        </div>
        <div class="stack loose">
          <ObserversSection {...shown} />
          {hiding.last && <LastRollRow last={hiding.last} />}
          <ModifierSection {...shown} />
        </div>
      </div>
      <RollDock {...shown} />
      <ProfilePanel {...shown} />
      <ObserverPanel {...shown} />
      {hiding.last && <ResultPanel last={hiding.last} />}
    </>
  );
});

function ProfileBar({ hiding, profile }: Shown): JSX.Element {
  const edit = (): void => openPanel(PROFILE_PANEL);
  const add = (): void => openPanel(PROFILE_PANEL, NEW_PROFILE);
  const options = hiding.profiles.map((saved) => ({ value: saved.id, label: profileName(hiding, saved) }));
  const blank = hiding.profiles.length === 1 && !profile.name && profile.ranks === 0 && profile.dexterity === 0;
  if (blank) {
    return (
      <button class="button" onClick={edit}>
        <Pencil /> {t.fillProfile}
      </button>
    );
  }
  return (
    <div class="picker-bar">
      <Select bare label={t.profile} options={options} value={profile.id} onChange={showProfile} />
      <button class="icon-button" aria-label={t.editProfile} onClick={edit}>
        <Pencil />
      </button>
      <button class="icon-button" aria-label={t.newProfile} onClick={add}>
        <Plus />
      </button>
    </div>
  );
}

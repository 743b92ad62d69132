import type { JSX } from "preact";
import { Empty, RuleLink, Section } from "../../../../ui/layout";
import { domains, theForce } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { NextRoundButton } from "../../parts/next-round-button";
import { Dues } from "../../parts/tokens/dues";
import { capability, type Profile } from "../../rules/character/profile";
import { advancedDomains, hasDomainToChoose, knownDomains } from "../../rules/force/access";
import { isCutOff } from "../../rules/force/dissonance";
import { choiceName } from "../../words/feature-names";
import { t } from "../../words/force/force";
import { characterName, nameOf } from "../../words/names";
import { ToTrackers } from "../welcome/to-trackers";
import { WithCharacter } from "../welcome/with-character";
import { ActiveList } from "./active-list";
import { DissonanceTrack } from "./dissonance-track";
import "./force.css";
import { Meditation } from "./meditation";
import { PowerList } from "./power-list";
import { PowerPanels } from "./power-panels";
import { PresetPanel } from "./preset-panel";
import { ThresholdPanel } from "./threshold-panel";

const SENSITIVE = "edge/force-sensitive";

export function ForceScreen(): JSX.Element {
  return (
    <WithCharacter otherwise={<ToTrackers />}>
      {(profile) => (
        <>
          <Dues character={profile.character} />
          {capability(profile, "force") ? <Force profile={profile} /> : <WithoutTheForce profile={profile} />}
        </>
      )}
    </WithCharacter>
  );
}

function Force({ profile }: { profile: Profile }): JSX.Element {
  // What cannot wait goes above the powers: those that are active, and the way back once cut off.
  const cut = isCutOff(profile.character);
  return (
    <>
      <div class="columns force">
        <div class="stack loose">
          <DissonanceTrack profile={profile} />
          <ActiveList character={profile.character} />
          {cut && <Meditation profile={profile} />}
          <PowerList profile={profile} />
        </div>
        <div class="stack loose">
          {!cut && <Meditation profile={profile} />}
          <Domains profile={profile} />
          <ResistButton />
        </div>
      </div>
      {profile.character.fight && (
        <div class="dock stack">
          <NextRoundButton />
        </div>
      )}
      <ThresholdPanel profile={profile} />
      <PresetPanel profile={profile} />
      <PowerPanels profile={profile} />
    </>
  );
}

function Domains({ profile }: { profile: Profile }): JSX.Element {
  const known = knownDomains(profile);
  const advanced = advancedDomains(profile);
  return (
    <Section title={t.domains} rule={domains.id}>
      <div class="cluster domains">
        {known.length === 0 && <small>{t.noDomain}</small>}
        {known.map((id) => (
          <span key={id} class="badge">
            {advanced.includes(id) ? t.advancedDomain(choiceName(id)) : choiceName(id)}
          </span>
        ))}
      </div>
      {hasDomainToChoose(profile) && !profile.character.onPaper && (
        <a class="button" href="#/builder">
          {t.chooseDomain}
        </a>
      )}
    </Section>
  );
}

function ResistButton(): JSX.Element {
  const resist = (): void => dispatch(activeSeat(), "roll-named", { name: "resist-power" });
  return (
    <button class="button" onClick={resist}>
      {t.resist}
    </button>
  );
}

function WithoutTheForce({ profile }: { profile: Profile }): JSX.Element {
  const name = characterName(profile.character);
  const forsaken = capability(profile, "forsaken");
  const links = [forsaken?.id ?? SENSITIVE, theForce.id];
  return (
    <>
      <Empty text={forsaken ? t.forsaken(name) : t.notSensitive(name)}>
        <div class="cluster force-links">
          {links.map((id) => (
            <RuleLink key={id} id={id}>
              {nameOf(id)}
            </RuleLink>
          ))}
        </div>
      </Empty>
      <div class="stack">
        <ResistButton />
        <a class="button" href="#/builder">
          {t.editCharacter}
        </a>
        <a class="button" href="#/characters">
          {t.otherCharacter}
        </a>
      </div>
    </>
  );
}

import { Check, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../../i18n/language";
import { OneOf } from "../../../../../ui/choices";
import { Empty, Notice, Section } from "../../../../../ui/layout";
import { domains } from "../../../data/rules/force.yaml";
import { cardNeeded } from "../../../parts/drawn-card";
import { optionsOf } from "../../../parts/editors/options";
import {
  chooseDomain,
  copyOfPreset,
  dealsWithPowers,
  learnPreset,
  namesDomain,
} from "../../../rules/build/first-powers";
import { picksOf, type Placed } from "../../../rules/build/picks";
import { lasting } from "../../../rules/build/stages";
import { profileOf, rankIndex, type Profile } from "../../../rules/character/profile";
import { knownDomains, objectionsTo } from "../../../rules/force/access";
import { planActivation } from "../../../rules/force/activation";
import { removePower } from "../../../rules/force/known-powers";
import { PRESETS } from "../../../rules/force/presets";
import type { Power } from "../../../rules/format/force";
import { houseOptions } from "../../../state/house-options";
import { t as words } from "../../../words/build/build";
import { summaryOf } from "../../../words/entry-text";
import { choiceName } from "../../../words/feature-names";
import { objectionsText, rankAndSide } from "../../../words/force/describe";
import { castingSummary } from "../../../words/force/describe-form";
import { t as force } from "../../../words/force/force";
import { powerName } from "../../../words/force/names";
import { nameOf } from "../../../words/names";
import { changeBuild } from "../change";
import { DomainNote } from "../domain-note";
import { EntryLink } from "../entry-link";
import { goTo } from "../navigation";
import type { StepProps } from "./step-props";
import { t } from "./words";

const setDomain = ({ place }: Placed, domain: string): void =>
  changeBuild(
    () => words.labelled(t.domain, choiceName(domain)),
    (character) => chooseDomain(character, place, domain),
  );

const toggle = (power: Power, known: boolean): void =>
  changeBuild(
    () => (known ? words.removed : words.added)(powerName(power)),
    (character) => (known ? removePower(character, power.id) : learnPreset(character, power)),
  );

export function PowersStep({ character }: StepProps): JSX.Element {
  const profile = profileOf(lasting(character));
  if (!dealsWithPowers(profile)) {
    return (
      <Empty text={t.noForce}>
        <button class="button" onClick={() => goTo("edges")}>
          {t.toEdges}
        </button>
      </Empty>
    );
  }
  const known = knownDomains(profile);
  const choosers = picksOf(character, "edge").filter(({ pick }) => namesDomain(pick));
  const powersOf = (domain: string): JSX.Element => {
    const presets = PRESETS.filter((preset) => preset.domain === domain)
      .sort((a, b) => rankIndex(a.rank) - rankIndex(b.rank))
      .map((preset) => copyOfPreset(character, preset) ?? preset);
    const own = character.powers.filter((power) => power.domain === domain && !presets.includes(power));
    return (
      <ul class="list">
        {[...presets, ...own].map((power) => (
          <PowerChoice key={power.id} profile={profile} power={power} />
        ))}
      </ul>
    );
  };
  return (
    <>
      {choosers.map((placed, index) => (
        <div key={index} class="field domain-choice">
          <span>{`${t.domain} · ${nameOf(placed.pick.id)}`}</span>
          <OneOf
            look="chips"
            label={t.domain}
            options={optionsOf<string>(domains.domains)}
            value={placed.pick.choices?.[0]}
            onChange={(domain) => setDomain(placed, domain)}
          />
          <DomainNote character={character} pick={placed.pick} />
        </div>
      ))}
      {known.length === 0 && <Notice>{choosers.length > 0 ? t.noDomain : t.noForce}</Notice>}
      {known.map((id) => (
        <Section key={id} title={choiceName(id)} aside={<small>{t.cardHint}</small>}>
          {powersOf(id)}
        </Section>
      ))}
      {domains.domains
        .filter(({ id }) => !known.includes(id))
        .map(({ id, name }) => (
          <details
            key={id}
            open={known.length === 0 || character.powers.some(({ domain }) => domain === id) || undefined}
          >
            <summary>{t.powersOf(local(name))}</summary>
            {powersOf(id)}
          </details>
        ))}
    </>
  );
}

function PowerChoice({ profile, power }: { profile: Profile; power: Power }): JSX.Element {
  const known = profile.character.powers.some(({ id }) => id === power.id);
  const { threshold, casting } = planActivation(profile, power, {}, houseOptions.value);
  const needed = cardNeeded(threshold);
  const objections = objectionsTo(profile, power).filter((objection) => known || objection === "rank");
  return (
    <li class="choice-row">
      <button class="row" aria-pressed={known} onClick={() => toggle(power, known)}>
        <span class="playing-card" role="img" aria-label={force.needs(needed)}>
          <b>{needed}</b>
        </span>
        <span class="grow">
          <strong dir="auto">{powerName(power).replace("/", "/\u200b")}</strong>{" "}
          <span class="badge">{rankAndSide(power)}</span>
          <small>{(power.preset && summaryOf(power.preset)) || castingSummary(casting, profile)}</small>
          {objections.length > 0 && <small class="warning">{objectionsText(objections)}</small>}
        </span>
        {known ? <Check class="accent" /> : <Plus class="muted" />}
      </button>
      {power.preset && <EntryLink id={power.preset} />}
    </li>
  );
}

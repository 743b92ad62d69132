import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { unskilled } from "../../data/rules/dice.yaml";
import { findEntry, specialisationsOf } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { rollableSkills, subjectsOf, traitStep } from "../../rules/character/traits";
import { nameOf, OTHER_SPECIALISATION, specialisationName } from "../../words/names";
import { t as sheet } from "../../words/sheet";
import { Part } from "./parts";
import { traitText, withModifier } from "./roll-text";
import { t } from "./words";

interface SkillLine {
  trait: string;
  specialisations: string[];
  roll: string;
  /** The roll in any specialisation that has no line. */
  elsewhere?: string;
}

const UNTRAINED = withModifier(`d${unskilled.sides}`, unskilled.modifier);

/** The skill's rows on screen, then any specialisation that rolls unlike the rest. Equal rolls share a line. */
function linesOf(profile: Profile, trait: string): SkillLine[] {
  const trained = traitStep(profile, trait) !== UNSKILLED;
  const rollIn = (specialisation?: string): string => traitText(profile, { trait, specialisation });
  const owned = subjectsOf(profile, trait).flatMap(({ specialisation }) => specialisation ?? []);
  const usual = rollIn(owned.length > 0 ? OTHER_SPECIALISATION : undefined);
  const singledOut = specialisationsOf(trait, profile.character)
    .map(({ id }) => id)
    .filter((id) => rollIn(id) !== usual);
  const named = [...new Set([...owned, ...singledOut])];
  const lines = [...new Set(named.map(rollIn))].map((roll): SkillLine => ({
    trait,
    roll,
    specialisations: named.filter((id) => rollIn(id) === roll),
  }));
  const whole = owned.length === 0 && (trained || usual !== UNTRAINED);
  const elsewhere = trained && findEntry(trait)?.specialised ? rollIn(OTHER_SPECIALISATION) : undefined;
  return [...(whole ? [{ trait, specialisations: [], roll: usual }] : []), ...lines].map((line, index) =>
    index === 0 ? { ...line, elsewhere } : line,
  );
}

export function Skills({ profile }: { profile: Profile }): JSX.Element {
  const lines = rollableSkills(profile)
    .sort(byName((id) => nameOf(id)))
    .flatMap((trait) => linesOf(profile, trait));
  return (
    <Part title={sheet.skills}>
      <ul class="ruled skills">
        {lines.map(({ trait, specialisations, roll, elsewhere }, index) => (
          <li key={index}>
            <span>
              <b>{nameOf(trait)}</b> <i>{specialisations.map((id) => specialisationName(trait, id)).join(", ")}</i>
            </span>
            <b>{roll}</b>
            <small>{elsewhere && `(${elsewhere})`}</small>
          </li>
        ))}
      </ul>
      <small>
        {t.elsewhere} {t.others(UNTRAINED)}
      </small>
    </Part>
  );
}

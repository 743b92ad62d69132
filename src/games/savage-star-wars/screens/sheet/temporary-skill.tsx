import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { OneOf } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { jackOfAllTrades } from "../../data/edges/professional.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { findEntry, specialisationsOf } from "../../rules/character/catalog";
import { dieAt, stepOfSides } from "../../rules/character/die-steps";
import { capability, type Profile } from "../../rules/character/profile";
import { rollableSkills } from "../../rules/character/traits";
import type { Character } from "../../rules/format/character";
import { nameOf } from "../../words/names";
import { t as sheet } from "../../words/sheet";
import { words } from "../../words/terms";

const t = translations({
  skill: { en: "Skill", fr: "Compétence" },
  specialisation: { en: "Specialisation", fr: "Spécialisation" },
  result: { en: "Result of the Smarts roll", fr: "Résultat du jet d’Intellect" },
  none: { en: "None", fr: "Aucune" },
});

const STUDIED_DICE = {
  success: dieAt(stepOfSides(jackOfAllTrades.successSides)),
  raise: dieAt(stepOfSides(jackOfAllTrades.raiseSides)),
};

export function TemporarySkill({ profile }: { profile: Profile }): JSX.Element {
  const studied = profile.character.temporarySkill;
  const seat = useSeat();
  const study = (skill: Character["temporarySkill"]): void => dispatch(seat, "study", { skill });
  const none = { value: undefined, label: t.none };
  const skills = rollableSkills(profile).sort(byName((id) => nameOf(id)));
  return (
    <Section title={sheet.studied} rule={capability(profile, "temporary-skill")?.id}>
      <div class="card stack">
        <Select<string | undefined>
          label={t.skill}
          value={studied?.id}
          options={[none, ...skills.map((value) => ({ value, label: nameOf(value) }))]}
          onChange={(id) => study(id ? { id, die: studied?.die ?? STUDIED_DICE.success } : undefined)}
        />
        {studied && findEntry(studied.id)?.specialised && (
          <Select<string | undefined>
            label={t.specialisation}
            value={studied.specialisation}
            options={[
              none,
              ...specialisationsOf(studied.id).map(({ id, name }) => ({ value: id, label: local(name) })),
            ]}
            onChange={(specialisation) => study({ ...studied, specialisation })}
          />
        )}
        {studied && (
          <OneOf
            label={t.result}
            value={studied.die}
            options={[
              { value: STUDIED_DICE.success, label: `${words.success} · ${STUDIED_DICE.success}` },
              { value: STUDIED_DICE.raise, label: `${words.raises(1)} · ${STUDIED_DICE.raise}` },
            ]}
            onChange={(die) => study({ ...studied, die })}
          />
        )}
      </div>
    </Section>
  );
}

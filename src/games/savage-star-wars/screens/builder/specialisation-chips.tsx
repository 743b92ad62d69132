import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translations } from "../../../../i18n/translations";
import { Chip } from "../../../../ui/choices";
import { createCustom } from "../../parts/editors/create-custom";
import { chosenSpecialisations } from "../../rules/build/costs";
import { setCreationSpecialisation, setSpecialisation } from "../../rules/build/edits";
import { specialisationsOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { givenSpecialisations, ownedSpecialisations } from "../../rules/character/traits";
import { t as words } from "../../words/build/build";
import { nameOf, specialisationName, subjectName } from "../../words/names";
import { changeBuild } from "./change";

const t = translations({
  specialisations: { en: (skill: string) => `${skill}: specialisations`, fr: (skill) => `${skill} : spécialisations` },
  choose: { en: "Choose its first specialisation:", fr: "Choisissez sa première spécialisation :" },
  another: { en: "Another specialisation", fr: "Une autre spécialisation" },
  own: { en: "Your own…", fr: "La vôtre…" },
});

interface Props {
  profile: Profile;
  skill: string;
  /** The guide sets those of creation. The editor sets today's. */
  guided?: boolean;
}

/** The whole list shows while the first one is to be chosen, then folds down to those owned. */
export function SpecialisationChips({ profile, skill, guided }: Props): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const owned = ownedSpecialisations(profile, skill);
  const chosen = chosenSpecialisations(profile, skill);
  const { imposed, free } = givenSpecialisations(skill);
  const given = [...imposed, ...free];
  const all = specialisationsOf(skill, profile.character).map(({ id }) => id);
  const showsAll = unfolded || chosen.length === 0;
  const toggle = (id: string, wanted: boolean): void => {
    setUnfolded(false);
    changeBuild(
      () => (wanted ? words.added : words.removed)(subjectName({ trait: skill, specialisation: id })),
      (character) => (guided ? setCreationSpecialisation : setSpecialisation)(character, skill, id, wanted),
    );
  };
  return (
    <div class="chips specialisations" role="group" aria-label={t.specialisations(nameOf(skill))}>
      {chosen.length === 0 && <small class="warning">{t.choose}</small>}
      {(showsAll ? [...new Set([...all, ...owned])] : owned).map((id) =>
        given.includes(id) ? (
          <span key={id} class="chip given">
            {specialisationName(skill, id)}
          </span>
        ) : (
          <Chip key={id} pressed={owned.includes(id)} onChange={(wanted) => toggle(id, wanted)}>
            {specialisationName(skill, id)}
          </Chip>
        ),
      )}
      {showsAll ? (
        <button class="chip muted" onClick={() => createCustom("specialisation", { skill })}>
          {t.own}
        </button>
      ) : (
        <button class="chip muted" aria-label={t.another} onClick={() => setUnfolded(true)}>
          <Plus size={18} />
        </button>
      )}
    </div>
  );
}

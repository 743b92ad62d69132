import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { firstPresetRank, namesDomain } from "../../rules/build/first-powers";
import { profileOf } from "../../rules/character/profile";
import type { Pick } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { rankName } from "../../words/names";

const t = translations({
  later: {
    en: (rank: string) => `The app has no preset power in this Domain before ${rank} Rank.`,
    fr: (rank) => `L’application n’a aucun modèle de pouvoir dans ce Domaine avant le Rang ${rank}.`,
  },
  none: {
    en: "The app has no preset power for this choice, and adds none.",
    fr: "L’application n’a aucun modèle de pouvoir pour ce choix, et n’en ajoute aucun.",
  },
  own: {
    en: "You can write your own, on the Force tab.",
    fr: "Vous pouvez écrire le vôtre, dans l’onglet Force.",
  },
});

/** Under a Domain that brings no power. */
export function DomainNote({ character, pick }: { character: Character; pick: Pick }): JSX.Element | null {
  if (!namesDomain(pick) || !pick.choices?.length) return null;
  const first = firstPresetRank(pick);
  if (first <= profileOf(character).rank) return null;
  return (
    <small class="warning" role="status">
      {first === Infinity ? t.none : t.later(rankName(first))} {t.own}
    </small>
  );
}

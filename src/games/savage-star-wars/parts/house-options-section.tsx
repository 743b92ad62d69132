import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { Switch } from "../../../ui/choices";
import { Section } from "../../../ui/layout";
import { DEFAULT_OPTIONS, type HouseOptions } from "../rules/format/house-options";
import { chosenOptions, houseOptions } from "../state/house-options";

type Option = keyof HouseOptions;

const t = translations({
  title: { en: "House rules", fr: "Règles maison" },
  intro: {
    en: "Tables differ on these points. Agree them with your game master.",
    fr: "Sur ces points, chaque table a ses usages. Voyez avec votre MJ.",
  },
});

export const optionNames: Record<Option, string> = translations({
  blueRerollsDamage: {
    en: "Blue and yellow tokens reroll damage",
    fr: "Les jetons bleus et jaunes relancent les dégâts",
  },
  blackHelpsItsTest: {
    en: "A black token’s bonus helps its Spirit test",
    fr: "Le bonus d’un jeton noir aide son jet d’Âme",
  },
  novicePowersFree: { en: "No penalty for a Novice power", fr: "Pas de malus pour un pouvoir Novice" },
  allActivePowersCount: { en: "Every active power gives its penalty", fr: "Tout pouvoir actif donne son malus" },
  absorptionFailsTies: { en: "Absorption fails on a tie", fr: "L’Absorption échoue sur une égalité" },
  bankAdvancePoints: { en: "Advance points can be saved up", fr: "Les points de progression s’épargnent" },
  gmDealsCards: { en: "The game master deals the action cards", fr: "Le MJ distribue les cartes d’action" },
});

const whenOff: Record<Option, string> = translations({
  blueRerollsDamage: { en: "Otherwise only red and black do.", fr: "Sinon, seuls les rouges et les noirs le font." },
  blackHelpsItsTest: { en: "Otherwise the test is made without it.", fr: "Sinon, le jet se fait sans ce bonus." },
  novicePowersFree: {
    en: "Otherwise Novice counts as the first Rank.",
    fr: "Sinon, Novice compte comme premier Rang.",
  },
  allActivePowersCount: {
    en: "Otherwise only those extended at least once.",
    fr: "Sinon, seulement ceux déjà prolongés.",
  },
  absorptionFailsTies: {
    en: "Otherwise only a card under the threshold does.",
    fr: "Sinon, il faut une carte sous le seuil.",
  },
  bankAdvancePoints: {
    en: "Otherwise each advance is spent whole.",
    fr: "Sinon, chaque progression se dépense en entier.",
  },
  gmDealsCards: { en: "Otherwise each player draws their own.", fr: "Sinon, chacun tire la sienne." },
});

export function HouseOptionsSection(): JSX.Element {
  return (
    <Section title={t.title}>
      <small>{t.intro}</small>
      <div class="list">
        {(Object.keys(DEFAULT_OPTIONS) as Option[]).map((option) => (
          <Switch
            key={option}
            label={optionNames[option]}
            hint={whenOff[option]}
            checked={houseOptions.value[option]}
            onChange={(on) => (chosenOptions.value = { ...chosenOptions.value, [option]: on })}
          />
        ))}
      </div>
    </Section>
  );
}

import { translations } from "../../../../i18n/translations";

export const t = translations({
  intro: {
    en: "What your table has invented works in rolls and travels with this character. Add it to your own pack for others to take it too. Items are added with the gear.",
    fr: "Ce que votre table a inventé joue sur les jets et voyage avec ce personnage. Ajoutez-le à votre recueil pour que d’autres le prennent aussi. Les objets s’ajoutent avec l’équipement.",
  },
  packs: { en: "All the house rules", fr: "Toutes les règles maison" },
  shared: {
    en: "A change reaches all your characters who have this entry. Deleting it here takes it from this one alone.",
    fr: "Une modification vaut pour tous vos personnages qui ont cette entrée. La supprimer ici ne la retire qu’à celui-ci.",
  },
  fromPack: {
    en: "This comes from a pack. If you change it, it becomes your own and no longer follows the pack.",
    fr: "Cette entrée vient d’un recueil. Si vous la modifiez, elle devient la vôtre et ne suit plus le recueil.",
  },
  edge: { en: "Custom Edge", fr: "Atout maison" },
  hindrance: { en: "Custom Hindrance", fr: "Handicap maison" },
  species: { en: "Custom species", fr: "Espèce maison" },
  specialisation: { en: "Custom specialisation", fr: "Spécialisation maison" },
  create: { en: "Create", fr: "Créer" },
  text: { en: "Description", fr: "Description" },
  language: { en: "Native language", fr: "Langue natale" },
  otherLanguage: { en: "Or one of its own", fr: "Ou une langue à elle" },
  severity: { en: "Severity", fr: "Gravité" },
  severityHint: {
    en: "A Minor Hindrance is a nuisance. A Major one gets the hero into real trouble, and earns more at creation.",
    fr: "Un Handicap Mineur gêne. Un Majeur attire de vrais ennuis au héros, et rapporte davantage à la création.",
  },
  unnamed: { en: "Give it a name.", fr: "Donnez-lui un nom." },
  effects: { en: "Effects", fr: "Effets" },
  switchName: { en: "Its own switch (optional)", fr: "Son interrupteur (facultatif)" },
  switchExample: { en: "In the desert", fr: "Dans le désert" },
  switchHint: {
    en: "For an effect that holds only some of the time: name the switch, then choose it as that effect’s circumstance.",
    fr: "Pour un effet qui ne vaut pas toujours : nommez l’interrupteur, puis choisissez-le comme circonstance de cet effet.",
  },
});

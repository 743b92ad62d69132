import { translations } from "../../../../i18n/translations";

export const t = translations({
  add: { en: "Add a vehicle", fr: "Ajouter un véhicule" },
  howMany: { en: "How many", fr: "Combien" },
  kept: { en: "Your library", fr: "Votre bibliothèque" },
  samples: { en: "Samples", fr: "Modèles" },
  blank: { en: "New vehicle", fr: "Nouveau véhicule" },

  model: { en: "Model", fr: "Modèle" },
  craft: { en: "Craft", fr: "Engin" },
  inKmh: { en: (label: string) => `${label} (km/h)`, fr: (label) => `${label} (km/h)` },
  armour: { en: "Of which armour", fr: "Dont armure" },
  tooMuchArmour: {
    en: "Toughness includes the armour, so it cannot be lower. For 25 (6), enter 25 and 6.",
    fr: "La Résistance comprend l’armure, et ne peut donc pas être plus basse. Pour 25 (6), saisissez 25 et 6.",
  },
  heavyArmourHint: { en: "Only heavy weapons harm it", fr: "Seules les armes lourdes l’entament" },
  woundLimit: { en: "Wounds it can take", fr: "Blessures supportées" },
  woundsBySize: {
    en: (wounds: number) => `Leave it empty for the ${wounds} that its Size gives.`,
    fr: (wounds) => `Laissez vide pour les ${wounds} que donne sa Taille.`,
  },
  byCraft: { en: "To suit the craft", fr: "Selon l’engin" },

  weapons: { en: "Weapons", fr: "Armes" },
  addWeapon: { en: "Add a weapon", fr: "Ajouter une arme" },
  mostWeapons: {
    en: (most: number) => `A vehicle carries ${most} weapons at most.`,
    fr: (most) => `Un véhicule porte ${most} armes au plus.`,
  },
  mounting: { en: "Mounting", fr: "Montage" },
  single: { en: "Single", fr: "Simple" },
  linkHint: {
    en: "Enter the damage of one barrel: the mounting’s bonus is added to the roll.",
    fr: "Saisissez les dégâts d’un seul canon : le bonus du montage s’ajoute au jet.",
  },
  fixed: { en: "Fixed weapon", fr: "Arme fixe" },
  fixedHint: { en: "The pilot fires it, straight ahead", fr: "Le pilote la tire, droit devant" },
  noStrength: {
    en: "A mounted weapon adds no Strength. Write dice alone, such as 3d10.",
    fr: "Une arme de bord n’ajoute pas la Force. N’écrivez que des dés, comme 3d10.",
  },
});

export const vehicleEmblemNames = translations({
  hoverbike: { en: "Hoverbike", fr: "Motojet" },
  speeder: { en: "Speeder", fr: "Speeder" },
  tank: { en: "Tank", fr: "Char" },
  walker: { en: "Walker", fr: "Marcheur" },
  aircraft: { en: "Aircraft", fr: "Aéronef" },
  fighter: { en: "Fighter", fr: "Chasseur" },
  interceptor: { en: "Interceptor", fr: "Intercepteur" },
  freighter: { en: "Freighter", fr: "Cargo" },
  warship: { en: "Warship", fr: "Croiseur" },
});

import { translations } from "../../../../i18n/translations";

export const vehicleText = translations({
  title: { en: "Import a vehicle", fr: "Importer un véhicule" },
  paste: { en: "Paste stat blocks or a Foundry vehicle", fr: "Collez des profils ou un véhicule Foundry" },
  craft: { en: "Craft", fr: "Engin" },
  guessed: {
    en: "Guessed from its words and figures. Change it if it is wrong.",
    fr: "Deviné d’après son texte et ses chiffres. Changez-le au besoin.",
  },
  steered: { en: (skill: string) => `Steered with ${skill}.`, fr: (skill) => `Se manœuvre avec ${skill}.` },
  seats: { en: "Seats", fr: "Places" },
  shots: { en: "Shots", fr: "Tirs" },
  rateOfFire: { en: "RoF", fr: "CdT" },
  assumed: { en: "Not stated, so assumed", fr: "Non précisé, donc supposé" },
  squares: { en: "squares a round", fr: "cases par round" },
  noUnit: {
    en: (written: string, unit: string) => `“${written}” has no unit: read as ${unit}.`,
    fr: (written, unit) => `« ${written} » n’a pas d’unité : lu en ${unit}.`,
  },
  oddUnit: {
    en: (written: string) => `“${written}” cannot be converted: its figure is read as km/h.`,
    fr: (written) => `« ${written} » ne se convertit pas : son chiffre est lu en km/h.`,
  },
  missing: { en: (figure: string) => `${figure}: 0.`, fr: (figure) => `${figure} : 0.` },
  shields: {
    en: (points: number) => `Its shields have no figure that fits this game: ${points} point.`,
    fr: (points) => `Ses écrans n’ont pas de valeur adaptée à ce jeu : ${points} point.`,
  },
  heavy: { en: (weapon: string) => `${weapon}: a heavy weapon.`, fr: (weapon) => `${weapon} : arme lourde.` },
  linkCounted: {
    en: (weapon: string, bonus: number) =>
      `${weapon}: +${bonus} of its damage is the linked bonus, which the app adds itself.`,
    fr: (weapon, bonus) => `${weapon} : +${bonus} de ses dégâts vient du montage, que l’application ajoute elle-même.`,
  },
});

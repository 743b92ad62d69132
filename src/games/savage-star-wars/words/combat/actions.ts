import { counted, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const actionText = translations({
  title: { en: "Other action", fr: "Autre action" },
  back: { en: "All actions", fr: "Toutes les actions" },
  ruleOf: { en: (action: string) => `Rule: ${action}`, fr: (action) => `Règle : ${action}` },
  push: { en: "Push", fr: "Pousser" },
  grapple: { en: "Grapple", fr: "Empoigner" },
  "break-free": { en: "Break free", fr: "Se libérer" },
  disarm: { en: "Disarm", fr: "Désarmer" },
  aim: { en: "Aim", fr: "Viser" },
  defend: { en: "Defend", fr: "Se défendre" },
  suppress: { en: "Suppressive fire", fr: "Tir de suppression" },
  break: { en: "Break an object", fr: "Briser un objet" },
  testAgainst: {
    en: (attribute: string) => `Test against ${attribute}`,
    fr: (attribute) => `Épreuve contre ${attribute}`,
  },
  rate: {
    en: (rate: number, shots: number) => `Rate ${rate} · ${counted(shots, "shot")}`,
    fr: (rate, shots) => `Cadence ${rate} · ${counted(shots, "tir")}`,
  },
  noGun: {
    en: "You have no gun. Add one under Bag.",
    fr: "Vous n’avez pas d’arme de tir. Ajoutez-en une dans le Sac.",
  },
  allLoaded: { en: "No weapon needs reloading.", fr: "Aucune arme n’est à recharger." },

  mustReach: {
    en: (total: number) => `The foe must reach ${total}. If not:`,
    fr: (total) => `L’adversaire doit faire ${total} ou plus. Sinon :`,
  },
  noEffect: { en: "The foe does not give way.", fr: "L’adversaire ne cède pas." },
  pushed: {
    en: (squares: number, modifier: number) =>
      `Pushed back ${counted(squares, "square")}, and prone unless they pass Athletics${modifier ? ` at ${signed(modifier)}` : ""}.`,
    fr: (squares, modifier) =>
      `Repoussé de ${counted(squares, "case")}, et à terre s’il rate un jet d’Athlétisme${modifier ? ` à ${signed(modifier)}` : ""}.`,
  },
  entangled: {
    en: "Entangled, or Bound on a raise or if they already were. Mark yourself Vulnerable while you hold them Bound.",
    fr: "Entravé, ou Immobilisé sur une Prouesse ou s’il l’était déjà. Notez-vous Vulnérable tant que vous le tenez Immobilisé.",
  },
  bound: {
    en: "Bound. Mark yourself Vulnerable for as long as you hold them.",
    fr: "Immobilisé. Notez-vous Vulnérable tant que vous le tenez.",
  },
  loosened: { en: "The hold gives by one step.", fr: "La prise se desserre d’un cran." },
  freed: { en: "You are free.", fr: "Vous êtes libre." },
  stillHeld: { en: "The hold does not give.", fr: "La prise tient bon." },
  rattled: { en: "The foe is Distracted or Vulnerable.", fr: "L’adversaire est Distrait ou Vulnérable." },
  rattledAndShaken: {
    en: "The foe is Shaken, and Distracted or Vulnerable.",
    fr: "L’adversaire est Secoué, et Distrait ou Vulnérable.",
  },
  disarming: {
    en: (modifier: number) =>
      `If Shaken or wounded, the foe drops it unless they pass Strength at ${signed(modifier)}.`,
    fr: (modifier) => `Secoué ou blessé, l’adversaire lâche prise s’il rate un jet de Force à ${signed(modifier)}.`,
  },
  suppressed: { en: "Those under the template are Distracted.", fr: "Ceux qui sont sous le gabarit sont Distraits." },
  hitsUpTo: {
    en: (targets: number) => `You hit up to ${counted(targets, "target")}.`,
    fr: (targets) => `Vous touchez jusqu’à ${counted(targets, "cible")}.`,
  },
  breaks: {
    en: (hardness: number) => `Breaks an object of Hardness ${hardness} or less.`,
    fr: (hardness) => `Brise un objet de Solidité ${hardness} ou moins.`,
  },
  broken: { en: "Broken", fr: "Brisé" },
  holds: { en: "Holds", fr: "Résiste" },
});

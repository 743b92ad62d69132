import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  intro: {
    en: "What your table has invented, for every character on this device: in the builder, in rolls and in search.",
    fr: "Ce que votre table a inventé, pour tous les personnages de cet appareil : à la création, aux jets et dans la recherche.",
  },
  packs: { en: "Packs", fr: "Recueils" },
  own: { en: "Your own pack", fr: "Votre recueil" },
  yours: { en: "Yours", fr: "Le vôtre" },
  unnamed: { en: "Unnamed pack", fr: "Recueil sans nom" },
  version: { en: (version: number) => `Version ${version}`, fr: (version) => `Version ${version}` },
  size: { en: (count: number) => counted(count, "entry", "entries"), fr: (count) => counted(count, "entrée") },
  empty: {
    en: "Nothing yet. Add an entry, then send the pack to the table.",
    fr: "Rien pour l’instant. Ajoutez une entrée, puis envoyez le recueil à la table.",
  },
  gone: { en: "This pack is not on this device.", fr: "Ce recueil n’est pas sur cet appareil." },

  receive: { en: "Receive a pack", fr: "Recevoir un recueil" },
  paste: { en: "Or paste an export or a link", fr: "Ou collez un export ou un lien" },
  received: {
    en: (name: string, version: number) => `Received: ${name}, version ${version}`,
    fr: (name, version) => `Reçu : ${name}, version ${version}`,
  },
  same: {
    en: (name: string) => `${name} is already up to date.`,
    fr: (name) => `${name} est déjà à jour.`,
  },
  from: {
    en: (before: number, after: number) => `From version ${before} to version ${after}.`,
    fr: (before, after) => `De la version ${before} à la version ${after}.`,
  },
  older: {
    en: "This version is older than the one on this device.",
    fr: "Cette version est plus ancienne que celle de cet appareil.",
  },
  renamed: { en: (name: string) => `It was called “${name}”.`, fr: (name) => `Il s’appelait « ${name} ».` },
  added: { en: "New", fr: "Nouveau" },
  changed: { en: "Changed", fr: "Modifié" },
  removed: { en: "No longer offered", fr: "N’est plus proposé" },
  was: { en: (text: string) => `Before: ${text}`, fr: (text) => `Avant : ${text}` },
  without: { en: (fact: string) => `without “${fact}”`, fr: (fact) => `sans « ${fact} »` },
  ownSwitch: { en: (name: string) => `Switch: ${name}`, fr: (name) => `Interrupteur : ${name}` },
  characters: { en: "Characters updated", fr: "Personnages mis à jour" },
  noCharacter: { en: "No character changes.", fr: "Aucun personnage ne change." },
  preview: {
    en: "Nothing is saved yet, and you can undo it afterwards. Your own pack stays as it is.",
    fr: "Rien n’est encore enregistré, et vous pourrez annuler. Votre recueil reste tel quel.",
  },
  add: { en: "Add this pack", fr: "Ajouter ce recueil" },
  update: { en: "Take this version", fr: "Prendre cette version" },

  options: { en: "Table options", fr: "Options de table" },
  on: { en: "On", fr: "Activé" },
  off: { en: "Off", fr: "Désactivé" },
  allOff: { en: "All off", fr: "Toutes désactivées" },
  withOptions: { en: "Include the table options", fr: "Inclure les options de table" },
  withOptionsHint: { en: "As they are in Settings", fr: "Telles qu’elles sont dans les Réglages" },

  send: { en: "Send", fr: "Envoyer" },
  export: { en: "Export as a file", fr: "Exporter en fichier" },
  sendFile: { en: "Send the file", fr: "Envoyer le fichier" },
  longLink: {
    en: "This link is long, and a chat app may cut it: prefer the file.",
    fr: "Ce lien est long, et une messagerie risque de le couper : préférez le fichier.",
  },
  rename: { en: "Name the pack", fr: "Nommer le recueil" },
  remove: { en: "Remove the pack", fr: "Retirer le recueil" },
  removeHint: {
    en: "Characters keep what they have taken from it.",
    fr: "Les personnages gardent ce qu’ils y ont pris.",
  },
  editHint: {
    en: "Characters who have this entry follow its changes, and keep it if it is deleted.",
    fr: "Les personnages qui ont cette entrée suivent ses modifications, et la gardent si elle est supprimée.",
  },

  page: { en: "House rule", fr: "Règle maison" },
  text: { en: "Text", fr: "Texte" },
  power: { en: "Power", fr: "Pouvoir" },
  entryOf: { en: (name: string) => `An entry of ${name}`, fr: (name) => `Une entrée de ${name}` },
  powerOf: { en: (name: string) => `A power of ${name}`, fr: (name) => `Un pouvoir de ${name}` },
  itemOf: { en: (name: string) => `Gear of ${name}`, fr: (name) => `Un objet de ${name}` },
  designHint: {
    en: "Only what you add here is sent. Design powers and gear on a character, then add them. Add one again to update it.",
    fr: "Seul ce que vous ajoutez ici est envoyé. Créez pouvoirs et objets sur un personnage, puis ajoutez-les. Pour en mettre un à jour, ajoutez-le de nouveau.",
  },
  tooManyVehicles: {
    en: (most: number) => `A pack holds ${most} vehicles: remove one first.`,
    fr: (most) => `Un recueil contient ${most} véhicules au plus : retirez-en un d’abord.`,
  },
  pick: { en: "Add to your pack", fr: "Ajouter à votre recueil" },
  description: { en: "Description sent with it", fr: "Description envoyée avec" },
  useNotes: { en: "Copy my notes into it", fr: "Y copier mes notes" },
  notesStay: {
    en: "Your notes on the character are not sent.",
    fr: "Vos notes sur le personnage ne sont pas envoyées.",
  },
  needed: { en: "It needs these, which go too", fr: "Il lui faut aussi ceci, qui l’accompagne" },

  withheld: { en: "Not sent", fr: "Non envoyé" },
  withheldHint: {
    en: "These came from your characters or from a backup, and may hold secrets. They stay on this device until you include them.",
    fr: "Ces entrées viennent de vos personnages ou d’une sauvegarde, et cachent peut-être des secrets. Elles restent sur cet appareil tant que vous ne les incluez pas.",
  },
  include: { en: "Include", fr: "Inclure" },
  includeAll: { en: "Include them all", fr: "Tout inclure" },
  includeOne: { en: (name: string) => `Include ${name}`, fr: (name) => `Inclure ${name}` },
  included: { en: (name: string) => `Included: ${name}`, fr: (name) => `Inclusion : ${name}` },
  leftHome: {
    en: (count: number) => `Left out: ${counted(count, "entry", "entries")} listed under “Not sent”.`,
    fr: (count) => `Hors envoi : ${counted(count, "entrée")} sous « Non envoyé ».`,
  },
});

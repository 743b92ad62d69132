import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  none: { en: "No vehicle on this device yet.", fr: "Aucun véhicule sur cet appareil pour l’instant." },
  gone: { en: "This vehicle is not on this device.", fr: "Ce véhicule n’est pas sur cet appareil." },

  allVehicles: { en: "All vehicles", fr: "Tous les véhicules" },
  added: { en: "Vehicle added", fr: "Véhicule ajouté" },
  elsewhere: { en: "On another device", fr: "Sur un autre appareil" },

  actions: { en: "Send, print…", fr: "Envoyer, imprimer…" },
  sendCopy: { en: "Send a copy", fr: "Envoyer une copie" },
  sendCopyHint: { en: "As new, with an empty hold", fr: "À l’état neuf, soute vide" },
  copyHolds: {
    en: "Anyone with this copy can read its figures, weapons and notes. Its damage, crew, purse, cargo and debt stay here.",
    fr: "Quiconque a cette copie peut lire ses caractéristiques, ses armes et ses notes. Dégâts, équipage, caisse, cargaison et dette restent ici.",
  },
  longLink: {
    en: "Chat apps may cut a link this long: send the file.",
    fr: "Une messagerie risque de couper un lien aussi long : envoyez le fichier.",
  },
  print: { en: "Print", fr: "Imprimer" },
  asBuilt: {
    en: "Figures are as built. Add Wounds and critical hits.",
    fr: "Valeurs à l’état neuf. Ajoutez les Blessures et les avaries.",
  },
  linking: {
    en: (hit: string, damage: string) => `add ${hit} to hit and ${damage} to damage`,
    fr: (hit, damage) => `ajoutez ${hit} à l’attaque et ${damage} aux dégâts`,
  },
  shots: { en: (left: number, all: number) => `shots ${left}/${all}`, fr: (left, all) => `tirs ${left}/${all}` },

  handOver: { en: "Hand it over", fr: "Le confier" },
  handOverHint: { en: "Another device keeps it from now on", fr: "Un autre appareil le tient désormais" },
  handOverTitle: { en: (name: string) => `Hand over ${name}`, fr: (name) => `Confier ${name}` },
  whatGoes: {
    en: "It leaves with its damage, purse, cargo, debt and notes, as a link, a code or a file. The crew take their stations again on the other device.",
    fr: "Il part avec ses dégâts, sa caisse, sa cargaison, sa dette et ses notes, par un lien, un code ou un fichier. L’équipage reprend ses postes sur l’autre appareil.",
  },
  whatStays: {
    en: "It can no longer be played here, unless you take it back.",
    fr: "Il ne se joue plus ici, sauf si vous le reprenez.",
  },
  undelivered: {
    en: (count: number) =>
      `It cannot leave yet: ${counted(count, "thing")} that it sent, such as credits or a hit, ${count === 1 ? "has" : "have"} not arrived. Link the phones again, or undo the sending.`,
    fr: (count) =>
      `Il ne peut pas encore partir : ${counted(count, "envoi")} de sa part (des crédits, un coup…) ${count === 1 ? "n’est pas arrivé" : "ne sont pas arrivés"}. Reliez de nouveau les téléphones, ou annulez l’envoi.`,
  },
  handedOver: { en: "Handed over", fr: "Confié" },
  giveToOne: {
    en: "Give this code, the link or the file to the one device that will keep it. It is no longer played here.",
    fr: "Donnez ce code, le lien ou le fichier au seul appareil qui le tiendra. Il ne se joue plus ici.",
  },
  takeBack: { en: "Take it back", fr: "Le reprendre" },
  takeBackWarning: {
    en: "The other device may have it too: there would then be two of it, each with the purse. If it has been played there, ask for it to be handed back instead.",
    fr: "L’autre appareil l’a peut-être aussi : il existerait alors en double, caisse comprise. S’il y a été joué, demandez plutôt qu’on vous le confie en retour.",
  },

  receive: { en: "Receive a vehicle", fr: "Recevoir un véhicule" },
  paste: { en: "Or paste a link or an export", fr: "Ou collez un lien ou un export" },
  foreign: {
    en: "This is not a link or a file from Savage Datapad. For a stat block or a Foundry export, use “Add a vehicle”.",
    fr: "Ce n’est ni un lien ni un fichier de Savage Datapad. Pour un profil ou un export de Foundry, passez par « Ajouter un véhicule ».",
  },
  otherKind: {
    en: "This export is not a vehicle, a character or a pack.",
    fr: "Cet export n’est ni un véhicule, ni un personnage, ni un recueil.",
  },
  arrived: { en: "Now on this device.", fr: "Désormais sur cet appareil." },
  open: { en: "Open its sheet", fr: "Ouvrir sa fiche" },
  copy: { en: "A copy, as new and with an empty hold.", fr: "Une copie, à l’état neuf et soute vide." },
  twin: { en: "This device already has one just like it.", fr: "Cet appareil en a déjà un identique." },
  addAnother: { en: "Add another", fr: "En ajouter un autre" },
  new: {
    en: "It is handed over to you: this device will keep it, with its purse and its hold.",
    fr: "On vous le confie : cet appareil le tiendra, avec sa caisse et sa soute.",
  },
  returning: {
    en: "It is handed back to you, and takes the place of the copy that stayed here.",
    fr: "On vous le rend : il prend la place de la copie restée ici.",
  },
  rival: {
    en: "This vehicle is already in play on this device, and only one of the two can stay. If you replace it, the notes of both are kept, and Undo brings it back.",
    fr: "Ce véhicule est déjà en jeu sur cet appareil, et un seul des deux peut rester. Si vous le remplacez, les notes des deux sont gardées, et Annuler le ramène.",
  },
  known: {
    en: "This device already has this vehicle, as it was in this hand-over or as played since. Nothing was changed.",
    fr: "Cet appareil a déjà ce véhicule, tel qu’il a été confié ou joué depuis. Rien n’a été modifié.",
  },
  knownAndGone: {
    en: "This device has handed this vehicle over, and this is not its return. Nothing was changed.",
    fr: "Cet appareil a confié ce véhicule, et ceci n’est pas son retour. Rien n’a été modifié.",
  },
  inBin: { en: "This device’s copy is in the bin.", fr: "L’exemplaire de cet appareil est à la corbeille." },
  takeOver: { en: "Keep it on this device", fr: "Le tenir sur cet appareil" },
  keepMine: { en: "Keep mine", fr: "Garder le mien" },
});

export const factNames = translations({
  model: { en: "Model", fr: "Modèle" },
  craft: { en: "Craft", fr: "Engin" },
  seats: { en: "Seats", fr: "Places" },
  crewDie: { en: "Crew die", fr: "Dé d’équipage" },
  weapons: { en: "Weapons", fr: "Armes" },
  destroyed: { en: "Destroyed", fr: "Détruite" },
  faults: { en: "Critical hits", fr: "Avaries" },
  stations: { en: "Stations", fr: "Postes" },
  hold: { en: "Hold", fr: "Soute" },
  purse: { en: "Purse", fr: "Caisse" },
  cargo: { en: "Cargo", fr: "Cargaison" },
  debt: { en: "Debt", fr: "Dette" },
  yes: { en: "Yes", fr: "Oui" },
  no: { en: "No", fr: "Non" },
});

export const faultNames = translations({
  controls: { en: "Controls", fr: "Commandes" },
  engine: { en: "Engine", fr: "Moteur" },
  system: { en: "System", fr: "Système" },
});

import { translations } from "../../../../i18n/translations";

export const attackText = translations({
  burst: { en: (dice: number) => `Burst ×${dice}`, fr: (dice) => `Rafale ×${dice}` },
  reload: { en: "Reload", fr: "Recharger" },
  reloaded: { en: (weapon: string) => `Reloaded: ${weapon}`, fr: (weapon) => `Rechargement : ${weapon}` },
  shotsLeft: {
    en: (left: number, of: number) => `${left}/${of}\u00a0shots`,
    fr: (left, of) => `${left}/${of}\u00a0tirs`,
  },
  lowOnShots: {
    en: "There were not enough shots left for this.",
    fr: "Il ne restait pas assez de munitions pour ce tir.",
  },
  mustDraw: {
    en: "This weapon is in the bag: drawing it is an action.",
    fr: "Cette arme est au sac : la dégainer coûte une action.",
  },
  draw: { en: "Draw", fr: "Dégainer" },
  drawCounted: { en: "Already counted", fr: "Déjà compté" },
  drawn: { en: (weapon: string) => `In hand: ${weapon}`, fr: (weapon) => `En main : ${weapon}` },
  drawnAmong: {
    en: (actions: number) => `Weapon in hand: drawing it is one of this turn’s ${actions} actions.`,
    fr: (actions) => `Arme en main : la dégainer est l’une des ${actions} actions de ce tour.`,
  },
  wildBlow: {
    en: "In your rage you hit somebody adjacent, friend or foe.",
    fr: "Dans votre rage, vous touchez un voisin, ami ou ennemi.",
  },
  whoeverIsHit: { en: "Whoever is hit", fr: "Qui est touché" },
  stuns: {
    en: (whom: string, roll: string) => `${whom} rolls ${roll}: Stunned on a failure.`,
    fr: (whom, roll) => `${whom} lance ${roll}\u00a0: Sonné en cas d’échec.`,
  },
  deflect: { en: "Return a shot", fr: "Renvoyer un tir" },
  deflected: {
    en: "The shooter takes the damage of their own weapon, with no raise die.",
    fr: "Le tireur subit les dégâts de sa propre arme, sans dé de Prouesse.",
  },
  withRaise: {
    en: (damage: string) => `${damage}, with the raise die`,
    fr: (damage) => `${damage}, avec dé de Prouesse`,
  },
  hitsParry: {
    en: (parry: number) => `Hits Parry ${parry} or less`,
    fr: (parry) => `Touche une Parade de ${parry} ou moins`,
  },
  hitsLeft: {
    en: (count: number) => `Back to the attack: ${count} more to roll`,
    fr: (count) => `Revenir à l’attaque\u00a0: encore ${count} à lancer`,
  },
  nthHit: { en: (nth: number) => `Damage ${nth}`, fr: (nth) => `Dégâts ${nth}` },
  targetToughness: { en: "Target’s Toughness", fr: "Résistance de la cible" },
  ofWhichArmour: { en: "Of which armour", fr: "Dont armure" },
  targetShaken: { en: "Target already Shaken", fr: "Cible déjà Secouée" },
  targetIsVehicle: { en: "Target is a vehicle", fr: "La cible est un véhicule" },
  onNotedVehicle: {
    en: "Its pilot must keep control. Shields take any Wounds first.",
    fr: "Son pilote doit garder le contrôle. Les écrans prennent les Blessures en premier.",
  },
  situation: { en: "Situation", fr: "Situation" },
  situationHint: { en: "Situation: range, cover, light…", fr: "Situation : portée, couvert, lumière…" },
  others: { en: "Other modifiers", fr: "Autres modificateurs" },
  reset: { en: "Clear", fr: "Effacer" },
  parry: { en: "Target’s Parry", fr: "Parade de la cible" },
  dodge: { en: "Target’s Dodge", fr: "Esquive de la cible" },
  scale: { en: "Target’s Size", fr: "Taille de la cible" },
  targetGuard: { en: "Target’s evasion", fr: "Zigzags de la cible" },
  ownGuard: { en: "Your evasion", fr: "Vos zigzags" },
  speedGap: { en: "Speed gap", fr: "Écart de vitesse" },
  noneNoted: { en: "None", fr: "Aucun" },
  lasting: {
    en: "The target, its evasion and speed, range, cover, light and footing are kept from round to round. The rest is cleared.",
    fr: "La cible, ses zigzags et sa vitesse, la portée, le couvert, la lumière et la plateforme instable sont gardés d’un round à l’autre. Le reste s’efface.",
  },
});

// What a critical hit asks of someone who rolls real dice, and what it calls those that have no name.

export const CREW_LOT = {
  title: { en: "Who is hit?", fr: "Qui est touché ?" },
  unnamed: { en: "Unnamed crew", fr: "Équipage anonyme" },
};

export const WEAPON_LOT = {
  title: { en: "Which weapon is hit?", fr: "Quelle arme est touchée ?" },
  unnamed: { en: "Weapon", fr: "Arme" },
};

import { translations } from "../../../../i18n/translations";
import type { Budget, Capability, PointKind, Stat } from "../../data/schema/effect";

/** What each word of the effect vocabulary is called. */

export const statNames: Record<Stat, string> = translations({
  size: { en: "Size", fr: "Taille" },
  pace: { en: "Pace", fr: "Allure" },
  "pace-doubling": { en: "Doublings of Pace", fr: "Doublements de l’Allure" },
  parry: { en: "Parry", fr: "Parade" },
  dodge: { en: "Dodge", fr: "Esquive" },
  toughness: { en: "Toughness", fr: "Résistance" },
  armour: { en: "Armour", fr: "Armure" },
  "max-wounds": { en: "Wounds that can be taken", fr: "Blessures supportées" },
  "running-step": { en: "Running die", fr: "Dé de course" },
  running: { en: "Running roll", fr: "Jet de course" },
  "load-step": { en: "Strength for carrying", fr: "Force pour la charge" },
  "weapon-strength-step": { en: "Strength for a weapon’s minimum", fr: "Force pour le minimum d’une arme" },
  "worn-strength-step": { en: "Strength for the minimum of worn gear", fr: "Force pour le minimum d’une armure" },
  "free-armour-weight": { en: "Kilograms of armour left out of the load", fr: "Kilos d’armure hors de la charge" },
  "unarmed-step": { en: "Unarmed damage die", fr: "Dé de dégâts à mains nues" },
  "thrown-range": { en: "Throwing range", fr: "Portée des armes de jet" },
  "healing-days": { en: "Days between natural healing rolls", fr: "Jours entre deux jets de guérison naturelle" },
  "gang-up-guard": { en: "Guard against ganging up", fr: "Garde contre le surnombre" },
  "force-resistance": { en: "Resistance to powers", fr: "Résistance aux pouvoirs" },
  "fear-table": { en: "Result on the Fear table", fr: "Résultat sur la table de Terreur" },
  threshold: { en: "Dissonance threshold", fr: "Seuil de Dissonance" },
  "duration-multiplier": { en: "Multiplier of power durations", fr: "Multiplicateur de durée des pouvoirs" },
});

export const budgetNames: Record<Budget, string> = translations({
  attributes: { en: "Attribute points", fr: "Points d’attribut" },
  skills: { en: "Skill points", fr: "Points de compétence" },
  "smarts-skills": { en: "Points for Smarts skills", fr: "Points pour les compétences d’Intellect" },
  edges: { en: "Starting Edges", fr: "Atouts de départ" },
  funds: { en: "Starting credits", fr: "Crédits de départ" },
  "gear-funds": { en: "Credits for gear alone", fr: "Crédits réservés à l’équipement" },
  "gear-prices": { en: "Price of gear", fr: "Prix de l’équipement" },
  "smarts-languages": { en: "Languages from Smarts", fr: "Langues dues à l’Intellect" },
  "owed-hindrances": { en: "Hindrance points that buy nothing", fr: "Points de Handicap sans contrepartie" },
});

export const pointNames: Record<PointKind, string> = translations({
  hero: { en: "Hero point", fr: "point de Héros" },
  villain: { en: "Villain point", fr: "point de Vilain" },
  force: { en: "Force point", fr: "point de Force" },
  darkSide: { en: "Dark Side point", fr: "point du Côté Obscur" },
});

export const capabilityNames: Record<Capability, string> = translations({
  force: { en: "Can use the Force", fr: "Peut utiliser la Force" },
  "dark-side-sensitive": { en: "Is sensitive to the Dark Side", fr: "Est sensible au Côté Obscur" },
  forsaken: { en: "Can hold no Force point", fr: "Ne peut avoir aucun point de Force" },
  "no-light-powers": { en: "Cannot use Light powers", fr: "Ne peut pas utiliser les pouvoirs lumineux" },
  "no-dark-powers": { en: "Cannot use Dark powers", fr: "Ne peut pas utiliser les pouvoirs obscurs" },
  "advanced-domain": { en: "Opens a Domain’s advanced powers", fr: "Ouvre les pouvoirs avancés d’un Domaine" },
  "extra-powers": { en: "Knows extra powers", fr: "Connaît des pouvoirs supplémentaires" },
  absorption: { en: "Can use Absorption", fr: "Peut recourir à l’Absorption" },
  "power-surge": { en: "A Joker clears Dissonance", fr: "Un Joker efface la Dissonance" },
  channeling: { en: "A raise on activation lowers Dissonance", fr: "Une Prouesse à l’activation réduit la Dissonance" },
  "soul-drain": { en: "Can use Soul Drain", fr: "Peut recourir au Drain de l’Âme" },
  berserk: { en: "Can fly into a rage", fr: "Peut entrer en rage" },
  "cheat-death": { en: "May cheat death", fr: "Peut échapper à la mort" },
  "vehicle-soak": { en: "Can soak for a vehicle", fr: "Peut encaisser pour un véhicule" },
  "give-tokens": { en: "Can spend tokens for others", fr: "Peut faire profiter autrui de ses jetons" },
  "temporary-skill": { en: "Can pick up a skill for a while", fr: "Peut acquérir une compétence pour un temps" },
  "both-weapons-parry": { en: "Adds the Parry of both weapons", fr: "Cumule la Parade de ses deux armes" },
  "natural-weapons": { en: "Always counts as armed", fr: "Compte toujours comme armé" },
  tiring: { en: "Can bring on Fatigue", fr: "Peut causer de la Fatigue" },
  fearless: { en: "Immune to Fear and Intimidation", fr: "Insensible à la Terreur et à l’Intimidation" },
  fearsome: { en: "Calls for a Fear check", fr: "Impose un jet de Terreur" },
  "leads-wild-cards": { en: "Leads Wild Cards too", fr: "Commande aussi aux Jokers" },
  construct: { en: "Is repaired, and does not Bleed Out", fr: "Se répare, et ne fait pas d’Hémorragie" },
  hardy: { en: "No Wound for being Shaken again", fr: "Pas de Blessure pour être de nouveau Secoué" },
  deflect: { en: "Can deflect shots", fr: "Peut dévier les tirs" },
});

import { listed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { messages } from "../../../../i18n/messages";
import { ranks } from "../../data/rules/creation.yaml";
import type { Requirement } from "../../data/schema/requirement";
import { nameOf } from "./names";

const t = messages({
  rank: { en: (rank: string) => `${rank} Rank`, fr: (rank) => `Rang ${rank}` },
  sameChoice: { en: (name: string) => `${name}, for the same choice`, fr: (name) => `${name}, pour le même choix` },
  chosenAt: { en: (die: string) => `${die}+ in what is chosen`, fr: (die) => `${die}+ dans ce qui est choisi` },
  maximum: { en: "The chosen Trait at its maximum", fr: "Le Trait choisi à son maximum" },
  known: { en: "A Domain already known", fr: "Un Domaine déjà connu" },
  none: { en: "No Dark Side point", fr: "Aucun point du Côté Obscur" },
  some: { en: "At least one Dark Side point", fr: "Au moins un point du Côté Obscur" },
  "wild-card": { en: "Wild Card", fr: "Être un Joker" },
  npc: { en: "Non-player character", fr: "Personnage non joueur" },
  "gm-approval": { en: "The GM’s approval", fr: "Accord du MJ" },
  creation: { en: "At creation only", fr: "À la création seulement" },
  "creation-or-gm": {
    en: "At creation, or later if the GM agrees",
    fr: "À la création, ou plus tard avec l’accord du MJ",
  },
});

export function rankName(id: string): string {
  const rank = ranks.ranks.find((row) => row.id === id);
  return rank ? local(rank.name) : id;
}

/** A prerequisite in a few words, in the current language. */
export function describeRequirement(requirement: Requirement): string {
  if ("anyOf" in requirement) return listed(requirement.anyOf.map(describeRequirement), "disjunction");
  if ("rank" in requirement) return t.rank(rankName(requirement.rank));
  if ("has" in requirement)
    return requirement.sameChoice ? t.sameChoice(nameOf(requirement.has)) : nameOf(requirement.has);
  if ("darkSide" in requirement) return t[requirement.darkSide];
  if ("status" in requirement) return t[requirement.status];
  if ("chosen" in requirement) {
    const { chosen } = requirement;
    return chosen === "maximum" || chosen === "known" ? t[chosen] : t.chosenAt(chosen);
  }
  const { trait, die, specialisations = [] } = requirement;
  return nameOf([trait, ...specialisations].join(":")) + (die ? ` ${die}+` : "");
}

import { listed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import type { Requirement } from "../../data/schema/requirement";
import type { Check } from "../../rules/build/requirements";
import { rankIndex, type RankId } from "../../rules/character/profile";
import { nameOf, rankName } from "../names";
import { selectorName } from "./names";

const t = translations({
  rank: { en: (rank: string) => `${rank} Rank`, fr: (rank) => `Rang ${rank}` },
  sameChoice: { en: (name: string) => `${name}, for the same choice`, fr: (name) => `${name}, pour le même choix` },
  chosenAt: { en: (die: string) => `${die}+ in what is chosen`, fr: (die) => `${die}+ dans ce qui est choisi` },
  maximum: { en: "The chosen Trait at its maximum", fr: "Le Trait choisi à son maximum" },
  known: { en: "A Domain already known", fr: "Un Domaine déjà connu" },
  none: { en: "No Dark Side point", fr: "Aucun point du Côté Obscur" },
  some: { en: "At least one Dark Side point", fr: "Au moins un point du Côté Obscur" },
  excludes: { en: (name: string) => `Not with ${name}`, fr: (name) => `Incompatible avec ${name}` },
  once: { en: "Already taken", fr: "Déjà pris" },
  granted: {
    en: "Already yours for free, through your species or another choice",
    fr: "Déjà à vous gratuitement, par votre espèce ou un autre choix",
  },
  "per-choice": { en: "Already taken for this choice", fr: "Déjà pris pour ce choix" },
  "once-per-rank": { en: "Already taken at this Rank", fr: "Déjà pris à ce Rang" },
  "max-times": { en: "Already taken as often as allowed", fr: "Déjà pris autant de fois que permis" },
  "wild-card": { en: "Wild Card", fr: "Être un Joker" },
  npc: { en: "Non-player character", fr: "Personnage non joueur" },
  "gm-approval": { en: "The GM’s approval", fr: "Accord du MJ" },
  creation: { en: "At creation only", fr: "À la création seulement" },
  "creation-or-gm": {
    en: "At creation, or later if the GM agrees",
    fr: "À la création, ou plus tard avec l’accord du MJ",
  },
});

export const rankNameOf = (id: RankId): string => rankName(rankIndex(id));

/** A prerequisite in a few words, in the current language. */
export function describeRequirement(requirement: Requirement): string {
  if ("anyOf" in requirement) return listed(requirement.anyOf.map(describeRequirement), "disjunction");
  if ("rank" in requirement) return t.rank(rankNameOf(requirement.rank));
  if ("has" in requirement)
    return requirement.sameChoice ? t.sameChoice(nameOf(requirement.has)) : nameOf(requirement.has);
  if ("darkSide" in requirement) return t[requirement.darkSide];
  if ("status" in requirement) return t[requirement.status];
  if ("chosen" in requirement) {
    const { chosen } = requirement;
    return chosen === "maximum" || chosen === "known" ? t[chosen] : t.chosenAt(chosen);
  }
  const { trait, die, specialisations = [] } = requirement;
  return selectorName([trait, ...specialisations].join(":")) + (die ? ` ${die}+` : "");
}

export function describeCheck(check: Check): string {
  if (check.kind === "requirement") return describeRequirement(check.requirement);
  return check.kind === "exclusion" ? t.excludes(nameOf(check.id)) : t[check.rule];
}

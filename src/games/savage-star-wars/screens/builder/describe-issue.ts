import { counted, number } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import type { Issue } from "../../rules/build/issues";
import type { Check } from "../../rules/build/requirements";
import { t as words } from "../../words/build/build";
import { describeCheck } from "../../words/entries/describe-requirement";
import { objectionsText } from "../../words/force/describe";
import { powerName } from "../../words/force/names";
import { nameOf } from "../../words/names";

const t = translations({
  requires: { en: (what: string) => `Requires: ${what}`, fr: (what) => `Il faut : ${what}` },
  hindrances: {
    en: (by: number) =>
      `Over budget by ${counted(by, "Hindrance point")}: take a Hindrance if you still may, or drop an Edge or a die step`,
    fr: (by) =>
      `Budget dépassé de ${counted(by, "point")} de Handicap : prenez un Handicap si vous le pouvez encore, ou ôtez un Atout ou un cran de dé`,
  },
  languages: {
    en: (by: number) => `${counted(by, "language")} too many`,
    fr: (by) => `${counted(by, "langue")} de trop`,
  },
  funds: {
    en: (by: number) => `The gear costs ${counted(by, "credit")} too much`,
    fr: (by) => `L’équipement coûte ${counted(by, "crédit")} de trop`,
  },
  points: { en: (by: number) => `${counted(by, "point")} too many`, fr: (by) => `${counted(by, "point")} de trop` },
  "attribute-steps": {
    en: (by: number) => `${counted(by, "attribute step")} more than Hindrances can buy`,
    fr: (by) => `${counted(by, "cran")} d’attribut de plus que les Handicaps n’en achètent`,
  },
  "owed-hindrances": {
    en: (by: number) => `An Edge calls for more Hindrances (points missing: ${number(by)})`,
    fr: (by) => `Un Atout exige d’autres Handicaps (points manquants : ${number(by)})`,
  },
  "no-choice": { en: "A choice remains to be made", fr: "Il reste un choix à faire" },
  "no-detail": { en: "Held twice: say how this one differs", fr: "En double : précisez ce qui distingue celui-ci" },
  "known-domain": { en: "This Domain is already known", fr: "Ce Domaine est déjà connu" },
  "no-point-to-convert": { en: "No point is left to convert", fr: "Il ne reste aucun point à convertir" },
  "above-maximum": { en: "Above its maximum", fr: "Au-delà de son maximum" },
  "no-specialisation": {
    en: "Its free specialisation is not chosen",
    fr: "Sa spécialisation gratuite reste à choisir",
  },
  "starting-specialisation": {
    en: "This cannot be its first specialisation",
    fr: "Ce ne peut pas être sa première spécialisation",
  },
  "needless-specialisation": {
    en: "The skill is missing, or already has this specialisation",
    fr: "La compétence manque, ou a déjà cette spécialisation",
  },
  "attribute-too-soon": {
    en: "Too soon after the last attribute step",
    fr: "Trop tôt après le dernier cran d’attribut",
  },
  "needs-force": {
    en: "Needs the Force Sensitive Edge: take it under Edges",
    fr: "Demande l’Atout Sensible à la Force : prenez-le sous Atouts",
  },
  "nothing-to-buy-off": {
    en: "The character does not have this Hindrance",
    fr: "Le personnage n’a pas ce Handicap",
  },
});

/** Prerequisites come together in one sentence. */
export function describeChecks(checks: readonly Check[]): string {
  const needed = checks.filter(({ kind }) => kind === "requirement").map(describeCheck);
  const others = checks.filter(({ kind }) => kind !== "requirement").map(describeCheck);
  return [...(needed.length > 0 ? [t.requires(needed.join(", "))] : []), ...others].join(" · ");
}

export function describeIssue(issue: Issue): string {
  if (issue.kind === "check") return describeChecks([issue.check]);
  if (issue.kind === "power") return `${powerName(issue.power)} · ${objectionsText(issue.objections)}`;
  if ("id" in issue) return t[issue.kind];
  if (issue.kind !== "overspent") return t[issue.kind](issue.by);
  const { budget, by } = issue;
  return budget === "hindrances" || budget === "languages" || budget === "funds" ? t[budget](by) : t.points(by);
}

/** For a warning shown away from what it concerns. */
export const describeIssueInFull = (issue: Issue): string =>
  "id" in issue ? `${nameOf(issue.id)} · ${describeIssue(issue)}` : describeIssue(issue);

export const issueLabel = (verb: string, issue: Issue): string => words.labelled(verb, describeIssueInFull(issue));

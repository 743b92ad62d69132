import { number } from "../../i18n/format";
import { local } from "../../i18n/language";
import { translations } from "../../i18n/translations";
import { problemOf } from "../saving";
import { IMPORT_LIMITS, ImportError, type ImportProblem } from "../transfer/import-error";
import { ShareError } from "../transfer/save-file";

const MEGABYTES = IMPORT_LIMITS.bytes / 1_000_000;

const t = translations({
  empty: { en: "The file or text is empty.", fr: "Le fichier ou le texte est vide." },
  "too-large": {
    en: `This is too large: the limit is ${MEGABYTES} MB, also once decompressed.`,
    fr: `C’est trop volumineux : la limite est de ${MEGABYTES} Mo, même après décompression.`,
  },
  "too-deep": {
    en: `This data is nested too deeply: the limit is ${IMPORT_LIMITS.depth} levels.`,
    fr: `Ces données sont trop imbriquées : la limite est de ${IMPORT_LIMITS.depth} niveaux.`,
  },
  "too-many": {
    en: (limit: string) => `This file holds too much: the limit is ${limit} values.`,
    fr: (limit) => `Ce fichier est trop chargé : la limite est de ${limit} valeurs.`,
  },
  "too-long": {
    en: (field: string, limit: string) => `The field “${field}” is too long: the limit is ${limit}.`,
    fr: (field, limit) => `Le champ « ${field} » est trop long : la limite est de ${limit}.`,
  },
  truncated: {
    en: "This export is incomplete: its end is cut off. Download or copy it again, whole.",
    fr: "Cet export est incomplet : la fin est tronquée. Téléchargez-le ou copiez-le de nouveau, en entier.",
  },
  malformed: {
    en: "This export is damaged: it is no longer valid JSON. Use the original file, or export it again.",
    fr: "Cet export est abîmé : ce n’est plus du JSON valide. Reprenez le fichier d’origine ou exportez-le de nouveau.",
  },
  foreign: {
    en: "This is not a Savage Datapad character, vehicle, pack, backup or share link.",
    fr: "Ce n’est ni un personnage, ni un véhicule, ni un recueil, ni une sauvegarde, ni un lien de partage de Savage Datapad.",
  },
  several: {
    en: "This text holds several exports. Import them one at a time.",
    fr: "Ce texte contient plusieurs exports. Importez-les un par un.",
  },
  unreadable: {
    en: "The file could not be read. If it is in the cloud, download it first.",
    fr: "Le fichier n’a pas pu être lu. S’il est dans le cloud, téléchargez-le d’abord.",
  },
  encoding: {
    en: "This file’s text encoding cannot be read. Save it as UTF-8, or use the original file.",
    fr: "L’encodage de ce fichier est illisible. Enregistrez-le en UTF-8, ou reprenez le fichier d’origine.",
  },
  newer: {
    en: "This data comes from a newer version. Update the app, then try again.",
    fr: "Ces données viennent d’une version plus récente. Mettez l’application à jour, puis réessayez.",
  },
  "broken-link": {
    en: "This link is cut short or altered. Copy it again, whole, or ask for the file.",
    fr: "Ce lien est tronqué ou altéré. Copiez-le de nouveau en entier, ou demandez le fichier.",
  },
  "other-kind": { en: "This export is not a character.", fr: "Cet export n’est pas un personnage." },
  unmergeable: {
    en: "Together, the two copies hold more than one record can. Remove some from this device’s, then try again.",
    fr: "Réunies, les deux copies dépassent ce qu’un élément peut contenir. Allégez celle de cet appareil, puis réessayez.",
  },
  "missing-field": {
    en: (field: string) => `The field “${field}” is missing.`,
    fr: (field) => `Il manque le champ « ${field} ».`,
  },
  "invalid-field": {
    en: (field: string) => `The field “${field}” holds a value that it cannot take.`,
    fr: (field) => `Le champ « ${field} » contient une valeur impossible.`,
  },
  outOfRange: {
    en: (field: string, value: string) => `The field “${field}” is out of range: ${value}`,
    fr: (field, value) => `Le champ « ${field} » est hors limites : ${value}`,
  },
  expected: { en: (range: string) => ` (expected: ${range})`, fr: (range) => ` (attendu : ${range})` },
  line: { en: (line: number) => `Error at line ${line}.`, fr: (line) => `Erreur à la ligne ${line}.` },
  owner: { en: (name: string) => `${name}: `, fr: (name) => `${name} : ` },
  quota: {
    en: "The device’s storage is full. Free some space, then try again.",
    fr: "Le stockage de l’appareil est plein. Libérez de la place, puis réessayez.",
  },
  failed: {
    en: "The browser’s storage did not respond. Try again.",
    fr: "Le stockage du navigateur n’a pas répondu. Réessayez.",
  },
  notShared: {
    en: "No file was saved: sharing failed. Tap again.",
    fr: "Aucun fichier n’a été enregistré : le partage a échoué. Touchez à nouveau.",
  },
  unchanged: { en: "Nothing was changed.", fr: "Rien n’a été modifié." },
});

export function causeText(problem: ImportProblem): string {
  if (problem.cause === "explained") return local(problem.reason);
  if (problem.cause === "malformed" && problem.line) return `${t.line(problem.line)} ${t.malformed}`;
  if (problem.cause === "too-many") return t["too-many"](number(IMPORT_LIMITS.values));
  if (!("field" in problem)) return t[problem.cause];
  const owner = problem.owner ? t.owner(problem.owner) : "";
  const field = problem.field.slice(0, 120);
  if (problem.cause === "too-long") return owner + t["too-long"](field, number(problem.limit));
  if (problem.cause !== "out-of-range") return owner + t[problem.cause](field);
  const value = Number.isFinite(Number(problem.value)) ? number(Number(problem.value)) : problem.value;
  return `${owner}${t.outOfRange(field, value)}${problem.expected ? t.expected(problem.expected) : ""}.`;
}

/** Why an import, or any other all-or-nothing operation on the database, did not happen. */
export function problemText(error: unknown): string {
  if (error instanceof ShareError) return t.notShared;
  return `${error instanceof ImportError ? causeText(error.problem) : t[problemOf(error)]} ${t.unchanged}`;
}

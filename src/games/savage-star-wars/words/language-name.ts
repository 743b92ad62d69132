import { local } from "../../../i18n/language";
import { languages } from "../data/rules/creation.yaml";

export function languageName(id: string): string {
  const known = languages.languages.find((language) => language.id === id);
  return known ? local(known.name) : id;
}

import type { JSX } from "preact";
import { Section } from "../../../ui/layout";
import { languages } from "../data/rules/creation.yaml";
import { knownLanguages } from "../rules/character/languages";
import type { Profile } from "../rules/character/profile";
import { languageName } from "../words/language-name";
import { nameOf } from "../words/names";

export function Languages({ profile }: { profile: Profile }): JSX.Element | null {
  const known = knownLanguages(profile.character);
  if (known.length === 0) return null;
  return (
    <Section title={nameOf(languages.id)} rule={languages.id}>
      <p class="card">{known.map(languageName).join(", ")}</p>
    </Section>
  );
}

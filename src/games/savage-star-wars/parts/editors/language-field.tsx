import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { TextField } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { languages } from "../../data/rules/creation.yaml";
import { t } from "../../words/build/custom";
import { optionsOf } from "./options";

interface Props {
  /** The id of a known language, or the player's own words. */
  value: string | undefined;
  onChange: (language: string | undefined) => void;
}

export function LanguageField({ value = "", onChange }: Props): JSX.Element {
  const options = optionsOf<string>(languages.languages);
  const isListed = options.some((option) => option.value === value);
  return (
    <Section title={t.language}>
      <OneOf look="chips" label={t.language} options={options} value={value} onChange={onChange} />
      <TextField
        label={t.otherLanguage}
        value={isListed ? "" : value}
        onChange={(typed) => onChange(typed.trim() ? typed : undefined)}
      />
    </Section>
  );
}

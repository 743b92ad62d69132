import type { JSX } from "preact";
import { OneOf } from "../../../../../ui/choices";
import { RowText } from "../../../../../ui/layout";
import { ruleHref } from "../../../../../ui/navigation";
import { previewEffect } from "../../../parts/editors/effects-editor";
import { ownSwitchOf } from "../../../parts/editors/entry-form";
import { conceptOf } from "../../../rules/build/concepts";
import { findEntry } from "../../../rules/character/catalog";
import { t } from "../../../words/build/build";
import { summaryOf } from "../../../words/entry-text";
import { nameOf } from "../../../words/names";
import { EntryLink } from "../entry-link";
import { chooseSpecies, OwnSpeciesButton, speciesOptions } from "../identity";
import { ConceptSpecies } from "./concept-species";
import type { StepProps } from "./step-props";

export function SpeciesStep({ character }: StepProps): JSX.Element {
  const { species } = character;
  const custom = character.custom.find(({ id }) => id === species);
  const concept = character.draft && conceptOf(character);
  return (
    <>
      {concept ? (
        <ConceptSpecies character={character} concept={concept} />
      ) : (
        <div class="species-choice">
          <OneOf label={t.species} options={speciesOptions(character)} value={species} onChange={chooseSpecies} />
        </div>
      )}
      <ul class="list">
        <li class="choice-row">
          <div class="row">
            <span class="grow">
              <h3>{nameOf(species)}</h3>
              {custom ? custom.text : summaryOf(species)}
            </span>
          </div>
          <EntryLink id={species} />
        </li>
        {findEntry(species)?.abilities?.map((id) => (
          <li key={id}>
            <a class="row" href={ruleHref(id)}>
              <RowText title={nameOf(id)} detail={summaryOf(id)} />
            </a>
          </li>
        ))}
        {custom?.effects.map((effect, index) => (
          <li key={index} class="row">
            <span class="grow">{previewEffect(effect, ownSwitchOf(custom))}</span>
          </li>
        ))}
      </ul>
      <OwnSpeciesButton />
    </>
  );
}

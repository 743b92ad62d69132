import type { JSX } from "preact";
import { language, local } from "../../../../../i18n/language";
import { OneOf } from "../../../../../ui/choices";
import { Notice, RuleLink } from "../../../../../ui/layout";
import type { Concept } from "../../../data/concepts";
import { Emblem } from "../../../parts/emblem";
import { barsTo, fillFromConcept, hasOwnChoices, lackingEdge } from "../../../rules/build/concepts";
import { emblemOf } from "../../../rules/character/emblem";
import { profileOf } from "../../../rules/character/profile";
import type { Character } from "../../../rules/format/character";
import { t as words } from "../../../words/build/build";
import { summaryOf } from "../../../words/entry-text";
import { featureNames } from "../../../words/feature-names";
import { powerName } from "../../../words/force/names";
import { nameOf } from "../../../words/names";
import { changeBuild, leaveBuilder } from "../change";
import { chooseSpecies, NameField, speciesOptions } from "../identity";
import { t } from "./words";

const firstSentence = (text: string): string => text.replace(/\.\s.*/s, ".");

/** The choice of a species for a draft that came from a concept, which may be all that is left to do. */
export function ConceptSpecies({ character, concept }: { character: Character; concept: Concept }): JSX.Element {
  const changed = hasOwnChoices(character);
  const options = speciesOptions(character).map((option) => ({
    ...option,
    bars: barsTo(concept, { ...character, species: option.value }),
  }));
  const barred = options.filter(({ bars }) => bars.length > 0);
  const mayRefill = barsTo(concept, character).length === 0;
  const refill = (): void =>
    changeBuild(
      () => words.labelled(words.concept, local(concept.name)),
      (current) => fillFromConcept(current, concept, language()),
    );
  const lacking = lackingEdge(character, concept);
  const gear = character.gear.map(({ name }) => name);
  return (
    <>
      <div class="concept-head">
        <Emblem id={emblemOf(character)} />
        <NameField character={character} />
      </div>
      <div class="species-choice">
        <OneOf
          label={words.species}
          options={changed ? options : options.filter(({ bars }) => bars.length === 0)}
          value={character.species}
          onChange={chooseSpecies}
        />
      </div>
      {barred.map(({ value, label, bars }) => (
        <small key={value} class="guide-intro">
          {t.ruledOut(
            label,
            nameOf(concept.signature.id),
            bars.flatMap((bar) => ("id" in bar ? nameOf(bar.id) : [])).filter((cause) => cause !== label),
          )}
        </small>
      ))}
      {changed ? (
        <Notice>
          <p>{t.changesKept}</p>
          {mayRefill && (
            <button class="button small" onClick={refill}>
              {t.refill}
            </button>
          )}
        </Notice>
      ) : (
        <>
          {lacking && (
            <small class="warning">
              <RuleLink id={lacking}>{`${t.forLater(nameOf(lacking))} ${firstSentence(summaryOf(lacking))}`}</RuleLink>
            </small>
          )}
          <button class="button primary" onClick={() => leaveBuilder(character)}>
            {words.finish}
          </button>
          <div class="card">
            <strong>{t.ready(local(concept.name))}</strong>
            <small>{words.labelled(words.edges, featureNames(profileOf(character), "edge").join(", "))}</small>
            <small>
              {words.labelled(words.hindrances, featureNames(profileOf(character), "hindrance").join(", "))}
            </small>
            {character.powers.length > 0 && (
              <small>{words.labelled(words.powers, character.powers.map(powerName).join(", "))}</small>
            )}
            {gear.length > 0 && <small>{words.labelled(words.gear, gear.join(", "))}</small>}
          </div>
        </>
      )}
    </>
  );
}

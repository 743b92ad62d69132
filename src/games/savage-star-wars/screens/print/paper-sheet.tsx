import type { JSX } from "preact";
import { knownLanguages } from "../../rules/character/languages";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { t as gear } from "../../words/gear/gear";
import { languageName } from "../../words/language-name";
import { characterLine, characterName, nameOf } from "../../words/names";
import { Advances, FeatureLists } from "./paper-features";
import { Gear, Weapons } from "./paper-gear";
import { Powers } from "./paper-powers";
import { Skills } from "./paper-skills";
import { Figures, Tracks } from "./paper-traits";
import { Part } from "./parts";
import { t } from "./words";

/** Paper outlasts a fight, so its figures leave out whatever passes. */
const atRest = (character: Character): Character => ({
  ...character,
  wounds: 0,
  fatigue: 0,
  dissonance: 0,
  conditions: [],
  stances: [],
  activePowers: [],
  received: undefined,
  fight: undefined,
  temporarySkill: undefined,
});

export function PaperSheet({ character }: { character: Character }): JSX.Element {
  const profile = profileOf(atRest(character));
  const languages = knownLanguages(character).map(languageName);
  return (
    <article>
      <header>
        {character.portrait && <img src={character.portrait} alt={gear.portrait} decoding="sync" />}
        <div>
          <div class="identity">
            <h1>{characterName(character)}</h1>
            <p>{characterLine(profile)}</p>
          </div>
          <Figures profile={profile} />
        </div>
      </header>
      <small class="counted">{t.counted}</small>
      <Tracks profile={profile} character={character} />
      <Weapons profile={profile} />
      <Powers profile={profile} />
      <div class="flow">
        <Skills profile={profile} />
        <FeatureLists profile={profile} />
        <Gear profile={profile} />
        {languages.length > 0 && (
          <Part title={nameOf("rule/languages")}>
            <p>{languages.join(", ")}</p>
          </Part>
        )}
        <Advances character={character} />
        {character.notes.trim() && (
          <Part title={gear.notes}>
            <p class="notes">{character.notes.trim()}</p>
          </Part>
        )}
      </div>
    </article>
  );
}

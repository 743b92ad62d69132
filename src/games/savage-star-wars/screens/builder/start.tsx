import { ChevronRight, ListChecks, ScrollText } from "lucide-preact";
import type { JSX } from "preact";
import { language, local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { CONCEPTS, type Concept } from "../../data/concepts";
import { Emblem } from "../../parts/emblem";
import { hasOwnChoices, startFromConcept, withoutConcept } from "../../rules/build/concepts";
import { newDraft } from "../../rules/build/creation";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { changeBuild } from "./change";
import { NameField } from "./identity";
import { goTo } from "./navigation";

const t = translations({
  title: { en: "Who do you want to be?", fr: "Qui voulez-vous être ?" },
  orElse: { en: "Or with no concept", fr: "Ou sans concept" },
  another: { en: "Or start another hero", fr: "Ou commencez un autre héros" },
  noConcept: { en: "No concept: start from a blank sheet", fr: "Sans concept : partir d’une fiche vierge" },
  resume: {
    en: "Your choices are kept. How do you want to go on?",
    fr: "Vos choix sont gardés. Comment continuer ?",
  },
  species: { en: "Build step by step", fr: "Créer pas à pas" },
  speciesHint: {
    en: "For a new hero. The app counts the points and explains each choice.",
    fr: "Pour un nouveau héros. L’application compte les points et explique chaque choix.",
  },
  editor: { en: "Copy a paper sheet", fr: "Recopier une fiche papier" },
  editorHint: {
    en: "For a character that already exists. One page, and no points to count.",
    fr: "Pour un personnage qui existe déjà. Une seule page, sans points à compter.",
  },
  saved: {
    en: "Everything is saved as you go, so you can stop at any time.",
    fr: "Tout est enregistré au fur et à mesure : arrêtez-vous quand vous voulez.",
  },
});

const WAYS = [
  ["species", ListChecks],
  ["editor", ScrollText],
] as const;

export const isBlank = (character?: Character): boolean => JSON.stringify(character) === JSON.stringify(newDraft());

interface StartProps {
  character?: Character;
  /** Creates the draft at the first keystroke or choice, so that a look at this page changes nothing. */
  onBegin: () => void;
}

export function Start({ character, onBegin }: StartProps): JSX.Element {
  // A concept never replaces the player's own choices: it starts another draft.
  const isOwn = !!character && hasOwnChoices(character);
  const choose = (way: (typeof WAYS)[number][0]): void => {
    if (!character) onBegin();
    goTo(way, { replace: false });
  };
  const chooseConcept = (concept?: Concept): void => {
    if (!character || isOwn) onBegin();
    changeBuild(
      () => (concept ? words.labelled(words.concept, local(concept.name)) : words.removed(words.concept)),
      (draft) => (concept ? startFromConcept(draft, concept, language()) : withoutConcept(draft)),
    );
    goTo("species", { replace: false });
  };
  const concepts = (
    <div class="concepts">
      {CONCEPTS.map((concept) => (
        <button
          key={concept.id}
          class="card"
          aria-current={(!isOwn && concept.id === character?.concept) || undefined}
          onClick={() => chooseConcept(concept)}
        >
          <Emblem id={concept.emblem} />
          <strong>{local(concept.name)}</strong> <small>{local(concept.pitch)}</small>
        </button>
      ))}
    </div>
  );
  const ways = WAYS.map(([way, Icon]) => (
    <button key={way} class="card row" onClick={() => choose(way)}>
      <Icon class="accent" size={32} />
      <span class="grow">
        <strong>{t[way]}</strong>
        <small>{t[`${way}Hint`]}</small>
      </span>
      <ChevronRight class="muted" />
    </button>
  ));
  return (
    <div class="stack build-start">
      <NameField character={character} onBegin={character ? undefined : onBegin} />
      <h2>{isOwn ? t.resume : t.title}</h2>
      {isOwn ? ways : concepts}
      {!isOwn && character?.concept && (
        <button class="button" onClick={() => chooseConcept()}>
          {t.noConcept}
        </button>
      )}
      <h2>{isOwn ? t.another : character?.concept ? t.resume : t.orElse}</h2>
      {isOwn ? concepts : ways}
      <small>{t.saved}</small>
    </div>
  );
}

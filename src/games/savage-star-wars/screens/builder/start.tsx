import { ChevronRight, ListChecks, ScrollText } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { newDraft } from "../../rules/build/creation";
import type { Character } from "../../rules/format/character";
import { NameField } from "./identity";
import { goTo } from "./navigation";

const t = translations({
  title: { en: "How do you want to start?", fr: "Par où commencer ?" },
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
  onBegin?: () => void;
}

export function Start({ character, onBegin }: StartProps): JSX.Element {
  const choose = (way: (typeof WAYS)[number][0]): void => {
    onBegin?.();
    goTo(way, { replace: false });
  };
  return (
    <div class="stack loose build-start">
      <NameField character={character} onBegin={onBegin} />
      <h2>{character && !isBlank({ ...character, name: "" }) ? t.resume : t.title}</h2>
      {WAYS.map(([way, Icon]) => (
        <button key={way} class="card row" onClick={() => choose(way)}>
          <Icon class="accent" size={32} />
          <span class="grow">
            <strong>{t[way]}</strong>
            <small>{t[`${way}Hint`]}</small>
          </span>
          <ChevronRight class="muted" />
        </button>
      ))}
      <small>{t.saved}</small>
    </div>
  );
}

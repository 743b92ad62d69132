import type { JSX } from "preact";
import { LIMITS, type Fault, type NotationError } from "../../../../chance/notation/notation";
import { translations } from "../../../../i18n/translations";

const faults: Record<Fault, string> = translations({
  empty: { en: "Type a roll, such as s8 or 2d6+1.", fr: "Saisissez un jet, comme s8 ou 2d6+1." },
  "too-long": {
    en: `Too long: ${LIMITS.characters} characters at most.`,
    fr: `Trop long : ${LIMITS.characters} caractères au plus.`,
  },
  "too-many-dice": {
    en: `Too many dice: ${LIMITS.dice} at most, all rolls counted.`,
    fr: `Trop de dés : ${LIMITS.dice} au plus, tous jets compris.`,
  },
  "too-many-sides": { en: `A die has ${LIMITS.sides} sides at most.`, fr: `Un dé a ${LIMITS.sides} faces au plus.` },
  "too-large": { en: `This number is above ${LIMITS.number}.`, fr: `Ce nombre dépasse ${LIMITS.number}.` },
  zero: { en: "This number cannot be zero.", fr: "Ce nombre ne peut pas être zéro." },
  endless: { en: "A one-sided die would ace for ever.", fr: "Un dé à une face ferait des As sans fin." },
  "no-dice": { en: "There is no die to roll. Try s8 or 2d6.", fr: "Il n’y a aucun dé à lancer. Essayez s8 ou 2d6." },
  "sides-expected": { en: "The number of sides is missing.", fr: "Il manque le nombre de faces." },
  "number-expected": { en: "A number is missing.", fr: "Il manque un nombre." },
  "term-expected": { en: "A number or a die must follow the sign.", fr: "Un nombre ou un dé doit suivre le signe." },
  unexpected: {
    en: "This does not belong here.",
    fr: "Ceci n’a pas sa place ici.",
  },
  repeated: { en: "This option is given twice.", fr: "Cette option est donnée deux fois." },
  "wild-without-trait": { en: "Only an s roll has a Wild Die.", fr: "Seul un jet s a un dé Joker." },
  "flat-modifiers-only": {
    en: "A trait roll takes numbers as modifiers, not other dice.",
    fr: "Un jet de Trait accepte des nombres en modificateurs, pas d’autres dés.",
  },
  group: {
    en: "Braces are read only as a trait roll: {1d8!, 1d6!}kh1.",
    fr: "Les accolades ne servent qu’à un jet de Trait : {1d8!, 1d6!}kh1.",
  },
  "ace-face": {
    en: "A die aces only on its highest face. For a target, write t7.",
    fr: "Un dé ne fait un As que sur sa plus haute face. Pour une difficulté, écrivez t7.",
  },
  unclosed: {
    en: "This bracket is not closed.",
    fr: "Cette parenthèse, cette accolade ou ce crochet n’est pas refermé.",
  },
  "word-added": {
    en: "A word cannot be added up. Write its die or its number.",
    fr: "Un mot ne s’additionne pas. Écrivez son dé ou son nombre.",
  },
  "several-rolls": {
    en: "One roll at a time. To add dice, put a + between them; to repeat a roll, write 3xs8.",
    fr: "Un seul jet à la fois. Pour ajouter des dés, mettez un + ; pour répéter un jet, écrivez 3xs8.",
  },
});

const t = translations({
  label: { en: "A label can follow a #.", fr: "Un libellé peut suivre un #." },
  at: { en: (place: number) => `Character ${place}:`, fr: (place) => `Caractère ${place} :` },
});

const CONTEXT = 14;

/** A stray symbol, or the `kh1` of another roller, was not meant as a label. */
const WORDS = /^(?![dk][hl]?(?!\p{L})|xo?\b)\p{L}/iu;

export function FaultMessage({
  text,
  error: { fault, at, length },
}: {
  text: string;
  error: NotationError;
}): JSX.Element {
  const end = at + Math.min(length, CONTEXT);
  return (
    <small class="bad notation-fault" role="alert">
      <code>
        {text.slice(Math.max(0, at - CONTEXT), at)}
        <mark>{text.slice(at, end) || "\u00a0"}</mark>
        {text.slice(end, end + CONTEXT)}
      </code>{" "}
      {t.at(at + 1)} {faults[fault]} {fault === "unexpected" && WORDS.test(text.slice(at)) && t.label}
    </small>
  );
}

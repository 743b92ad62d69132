import type { Notation, Term } from "../../../../chance/notation/notation";
import { counted, number, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { isDamage, poolOf } from "../../rules/rolls/from-notation";
import { targetOf } from "../../rules/rolls/notation-odds";

const t = translations({
  trait: {
    en: (count: number, sides: number, wild: number) =>
      `${count > 1 ? `${count} d${sides} trait dice` : `Trait d${sides}`} and a d${wild} Wild Die`,
    fr: (count, sides, wild) => `${count > 1 ? `${count} dés de Trait` : "Trait"} d${sides} et dé Joker d${wild}`,
  },
  extras: {
    en: (count: number, sides: number) =>
      `${counted(count, "Extra")} with a d${sides}${count > 1 ? " each" : ""} and no Wild Die`,
    fr: (count, sides) => `${counted(count, "Extra")} avec un d${sides}${count > 1 ? " chacun" : ""}, sans dé Joker`,
  },
  damage: { en: (dice: string) => `Damage of ${dice}, with aces`, fr: (dice) => `Dégâts de ${dice}, avec As` },
  plain: { en: (dice: string) => `Total of ${dice}, no aces`, fr: (dice) => `Total de ${dice}, sans As` },
  mixed: { en: (dice: string) => `Total of ${dice}`, fr: (dice) => `Total de ${dice}` },
  acing: { en: " with aces", fr: " avec As" },
  notAcing: { en: " without aces", fr: " sans As" },
  plus: { en: "plus", fr: "plus" },
  minus: { en: "minus", fr: "moins" },
  fromSheet: { en: (added: string) => `${added} from the sheet`, fr: (added) => `${added} de la fiche` },
  target: { en: (target: string) => `target ${target}`, fr: (target) => `difficulté ${target}` },
  step: {
    en: (step: number) => `a raise every ${counted(step, "point")}`,
    fr: (step) => `une Prouesse par tranche de ${counted(step, "point")}`,
  },
  idleStep: { en: " once it has a target (no reroll)", fr: " s’il y a une difficulté (aucune relance)" },
  times: { en: (times: number) => `rolled ${times} times`, fr: (times) => `lancé ${times} fois` },
  label: { en: (label: string) => `Label: “${label}”`, fr: (label) => `Libellé : « ${label} »` },
});

const termsInWords = (terms: readonly Term[], each: (term: Term) => string = () => ""): string =>
  terms
    .flatMap((term, index) => [
      ...(term.negative ? [t.minus] : index > 0 ? [t.plus] : []),
      `${term.count}d${term.sides}${each(term)}`,
    ])
    .join(" ");

function diceInWords(notation: Notation): string {
  if (notation.kind === "extra") return t.extras(notation.count, notation.sides);
  if (notation.kind === "trait") return t.trait(notation.count, notation.sides, poolOf(notation).wildSides ?? 0);
  const { terms } = notation;
  if (isDamage(notation)) return t.damage(termsInWords(terms));
  if (terms.every(({ aces }) => !aces)) return t.plain(termsInWords(terms));
  return t.mixed(termsInWords(terms, ({ aces }) => (aces ? t.acing : t.notAcing)));
}

/** How a text was read. Other tools give some of the same letters another meaning. */
export function readingInWords(notation: Notation, fromSheet = 0): string {
  const { modifier, raiseStep, repeats, label } = notation;
  const target = targetOf(notation);
  const parts = [
    diceInWords(notation),
    modifier !== 0 && signed(modifier),
    fromSheet !== 0 && t.fromSheet(signed(fromSheet)),
    target !== undefined && t.target(number(target)),
    raiseStep !== undefined && t.step(raiseStep) + (target === undefined ? t.idleStep : ""),
    repeats && t.times(repeats),
  ];
  return `${parts.filter(Boolean).join(", ")}.${label ? ` ${t.label(label)}` : ""}`;
}

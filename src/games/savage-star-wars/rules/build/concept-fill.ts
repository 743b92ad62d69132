import type { Language } from "../../../../i18n/localized";
import type { Concept } from "../../data/concepts";
import { hindrances, languages } from "../../data/rules/creation.yaml";
import { ATTRIBUTES, entriesOfKind, findEntry, kindOf, SKILLS, specialisationsOf } from "../character/catalog";
import { stepOf, UNSKILLED, type Step } from "../character/die-steps";
import { featureOf } from "../character/features";
import { knownLanguages } from "../character/languages";
import { isEncumbered } from "../character/load";
import { profileOf } from "../character/profile";
import { stepsShort } from "../character/strength";
import { boughtStep, ownedSpecialisations, subjectOf } from "../character/traits";
import { PRESETS } from "../force/presets";
import type { Pick } from "../format/build";
import type { Character } from "../format/character";
import { addItem } from "../gear/items";
import { sampleItem } from "../gear/samples";
import { asAcquired } from "../gear/weapons";
import { affordableEdges, budgetsOf, languageBudget } from "./budgets";
import { setCreationDie, setCreationSpecialisation, setLanguage } from "./edits";
import { learnPreset } from "./first-powers";
import { pickIssues, traitIssues } from "./issues";
import { addPick } from "./picks";
import { followWay, isBlocked, wayTo } from "./way";

/** One part of the sheet. It tries each wish in turn, and keeps those that the budgets and the rules allow. */
type Stage = (character: Character, concept: Concept, language: Language) => Character;

const has = (character: Character, id: string): boolean =>
  profileOf(character).features.some((feature) => feature.id === id);

function isPaidFor(character: Character): boolean {
  const budgets = budgetsOf(character);
  return budgets.hindrances.left >= 0 && budgets.attributes.left >= 0;
}

const takeHindrances: Stage = (start, concept) => {
  let earned = 0;
  return concept.hindrances.reduce((character, pick) => {
    const points = featureOf(character, pick).variant?.points ?? 0;
    const clashes = has(character, pick.id) || pickIssues(profileOf(character), pick, true).length > 0;
    if (clashes || earned + points > hindrances.maxPoints) return character;
    earned += points;
    return addPick(character, pick);
  }, start);
};

/** Gives a skill its first specialisation, if it lacks one: the concept's, or else any that may come first. */
function specialised(character: Character, concept: Concept, skill: string): Character {
  const isSettled = (one: Character): boolean =>
    !traitIssues(profileOf(one), skill).some(({ kind }) => kind.endsWith("-specialisation"));
  if (isSettled(character)) return character;
  const [, , ...wished] = concept.skills.find(([id]) => id === skill) ?? [];
  const options = [...wished, ...specialisationsOf(skill).map(({ id }) => id)];
  return options.map((id) => setCreationSpecialisation(character, skill, id, true)).find(isSettled) ?? character;
}

const specialiseAll = (character: Character, concept: Concept): Character =>
  SKILLS.reduce((now, { id }) => specialised(now, concept, id), character);

/** With its prerequisites, and the specialisations that it names. */
function withEdge(character: Character, concept: Concept, pick: Pick): Character {
  const way = wayTo(profileOf(character), pick, true);
  if (has(character, pick.id) || isBlocked(way)) return character;
  const taken = (pick.choices ?? [])
    .map(subjectOf)
    .reduce(
      (now, { trait, specialisation }) =>
        specialisation ? setCreationSpecialisation(now, trait, specialisation, true) : now,
      addPick(followWay(character, way, "creation"), pick),
    );
  return specialiseAll(taken, concept);
}

const takeSignature: Stage = (character, concept) =>
  withEdge(specialiseAll(character, concept), concept, concept.signature);

function raised(character: Character, concept: Concept, trait: string, upTo: Step): Character {
  const step = boughtStep(profileOf(character), trait) + 1;
  if (step > upTo) return character;
  const higher = specialised(setCreationDie(character, trait, step), concept, trait);
  const isAllowed = traitIssues(profileOf(higher), trait).length === 0 && isPaidFor(higher);
  return isAllowed ? raised(higher, concept, trait, upTo) : character;
}

/** Spends what the wishes have left on these traits, from the smallest dice up. */
function levelled(start: Character, concept: Concept, traits: string[], left: (one: Character) => number): Character {
  let character = start;
  for (let step = 0; step <= stepOf("d12") && left(character) > 0; step++) {
    for (const trait of traits) if (left(character) > 0) character = raised(character, concept, trait, step);
  }
  return character;
}

const raiseAttributes: Stage = (character, concept) =>
  levelled(
    concept.attributes.reduce((now, [id, die]) => raised(now, concept, id, stepOf(die)), character),
    concept,
    [...new Set([...concept.attributes.map(([id]) => id), ...ATTRIBUTES.map(({ id }) => id)])],
    (one) => budgetsOf(one).attributes.left,
  );

/** An Edge that asks the player nothing, and leaves the budgets as they are. */
function isPlain(id: string): boolean {
  const entry = findEntry(id);
  const movesBudgets = entry?.effects?.some(({ type }) => type === "budget" || type === "point");
  return kindOf(id) === "edge" && !!entry && !entry.choice && !entry.repeat && !movesBudgets;
}

const takeEdges: Stage = (start, concept) => {
  const spares = [...concept.suits, ...entriesOfKind("edge").map(({ id }) => id)].filter(isPlain);
  let character = start;
  for (const pick of [...concept.edges, ...spares.map((id) => ({ id }))]) {
    if (affordableEdges(budgetsOf(character)) === 0) break;
    const taken = withEdge(character, concept, pick);
    if (isPaidFor(taken)) character = taken;
  }
  return character;
};

const buyGear: Stage = (start, concept, language) =>
  concept.gear.reduce((character, options) => {
    const bought = [options].flat().map((sample) => {
      const item = sampleItem(sample, `own-${sample}`, language);
      return addItem(character, asAcquired(character, item));
    });
    const isSound = (one: Character): boolean =>
      budgetsOf(one).funds.left >= 0 &&
      !isEncumbered(profileOf(one)) &&
      one.gear.every((item) => stepsShort(profileOf(one), item) === 0);
    return bought.find(isSound) ?? character;
  }, start);

function withSpecialisation(character: Character, skill: string, id: string): Character {
  const profile = profileOf(character);
  const isNeedless = !findEntry(skill)?.specialised || ownedSpecialisations(profile, skill).includes(id);
  if (isNeedless || boughtStep(profile, skill) === UNSKILLED) return character;
  const more = setCreationSpecialisation(character, skill, id, true);
  return isPaidFor(more) ? more : character;
}

function skillPointsLeft(character: Character): number {
  const budgets = budgetsOf(character);
  return Math.max(0, budgets.skills.left) + budgets["smarts-skills"].left + budgets.hindrances.left;
}

/** A weapon that stands in for the concept's own gets its specialisation too. */
const raiseSkills: Stage = (start, concept) => {
  const wished = concept.skills.reduce((character, [skill, die, ...specialisations]) => {
    const armed = character.gear.flatMap(({ weapon }) => (weapon?.skill === skill && weapon.specialisation) || []);
    return [...armed, ...specialisations].reduce(
      (now, id) => withSpecialisation(now, skill, id),
      raised(character, concept, skill, stepOf(die)),
    );
  }, start);
  const [own, all] = [concept.skills.map(([id]) => id), SKILLS.map(({ id }) => id)];
  return levelled(levelled(wished, concept, own, skillPointsLeft), concept, all, skillPointsLeft);
};

const learnLanguages: Stage = (start, concept) => {
  const common = languages.languages.filter(({ recommended }) => recommended).map(({ id }) => id);
  const wished = [...common, ...(concept.languages ?? []), ...languages.languages.map(({ id }) => id)];
  return wished.reduce((character, id) => {
    const more = knownLanguages(character).includes(id) ? character : setLanguage(character, id, true);
    return languageBudget(profileOf(more)).left >= 0 ? more : character;
  }, start);
};

const learnPowers: Stage = (character, { powers = [] }) =>
  powers.flatMap((id) => PRESETS.filter((preset) => preset.id === id)).reduce(learnPreset, character);

/** Hindrances earn the points. Attributes set the price of skills, and what can be carried. */
const STAGES = [
  takeHindrances,
  takeSignature,
  raiseAttributes,
  takeEdges,
  buyGear,
  raiseSkills,
  learnLanguages,
  learnPowers,
];

/** Spends the budgets of a draft that has chosen only its species. */
export const spendOnConcept: Stage = (blank, concept, language) =>
  STAGES.reduce((character, stage) => stage(character, concept, language), blank);

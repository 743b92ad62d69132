import { number } from "../../../../i18n/format";
import { differenceOf } from "../../../../storage/entry";
import { differing, type Disagreement, type Fact } from "../../../../storage/ui/differences";
import { POINT_KINDS } from "../../data/schema/effect";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { dieAt, UNSKILLED } from "../../rules/character/die-steps";
import { profileOf } from "../../rules/character/profile";
import { rollableSkills, traitStep } from "../../rules/character/traits";
import { writingsOf } from "../../rules/copies/writings";
import type { Character } from "../../rules/format/character";
import { TOKENS } from "../../rules/format/play";
import { characterKind } from "../../state/character-kind";
import { featureNames } from "../../words/feature-names";
import { powerName } from "../../words/force/names";
import { equippedWord, itemFigures, itemName } from "../../words/gear/describe-item";
import { characterName, nameOf } from "../../words/names";
import { words } from "../../words/terms";
import { pointName } from "../../words/tokens/point-name";
import { tokenName } from "../../words/tokens/token-name";
import { factNames, t } from "./words";

const times = (name: string, count: number): string => `${name}\u00a0×${count}`;

function factsOf(character: Character): Fact[] {
  const profile = profileOf(character);
  const name = (id: string): string => nameOf(id, character);
  const dice = (traits: string[]): string[] =>
    traits.flatMap((id) =>
      traitStep(profile, id) === UNSKILLED ? [] : `${name(id)}\u00a0${dieAt(traitStep(profile, id))}`,
    );
  const { tokens, points, fight, gear, allies = [] } = character;
  const items = gear.map((item) =>
    [times(itemName(item), item.quantity), ...itemFigures(profile, item), item.equipped && equippedWord(item)]
      .filter(Boolean)
      .join(" · "),
  );
  const figure = (label: string, value: number): Fact => [label, [number(value)]];
  return [
    [factNames.name, [characterName(character)]],
    figure(factNames.session, character.session),
    figure(factNames.advances, character.advances.length),
    [factNames.species, [name(character.species)]],
    [factNames.attributes, dice(ATTRIBUTES.map(({ id }) => id))],
    [t.skills, dice(rollableSkills(profile))],
    [t.edges, featureNames(profile, "edge")],
    [t.hindrances, featureNames(profile, "hindrance")],
    [factNames.powers, character.powers.map(powerName)],
    [t.gear, items],
    figure(factNames.credits, character.credits),
    [factNames.allies, allies.map(({ actor }) => characterName(actor))],
    figure(words.wounds, character.wounds),
    figure(words.fatigue, character.fatigue),
    figure(name("rule/dissonance"), character.dissonance),
    [factNames.conditions, [...character.conditions, ...character.injuries].map(({ id }) => name(id))],
    [words.tokens, TOKENS.map((token) => times(tokenName(token), tokens[token]))],
    [factNames.points, POINT_KINDS.map((kind) => times(pointName(kind), points[kind]))],
    [factNames.round, fight ? [number(fight.round)] : []],
  ];
}

/** Where both sides rewrote a text, each has its own version first. */
function textsOf(character: Character): string[] {
  const { diary = [], abandoned = [] } = character;
  const inDiary = [...diary, ...abandoned].flatMap(({ summary, notes }) => [summary, ...notes.map(({ text }) => text)]);
  return [...writingsOf(character).map(({ text }) => text), ...inDiary].filter(Boolean).sort();
}

/** What sets two versions of a character apart, once each has taken in the other's writings. */
export function characterDifferences(device: Character, other: Character): Disagreement[] {
  const found = differing(factsOf(device), factsOf(other));
  const allies = (device.allies ?? []).flatMap(({ id, actor }) => {
    const same = other.allies?.find((ally) => ally.id === id);
    const differences = same ? differing(factsOf(actor), factsOf(same.actor)) : [];
    return differences.map(({ label, ...sides }) => ({ ...sides, label: `${characterName(actor)} · ${label}` }));
  });
  const portraits = device.portrait === other.portrait ? [] : [{ label: factNames.portrait }];
  const texts =
    JSON.stringify(textsOf(device)) === JSON.stringify(textsOf(other))
      ? []
      : [{ label: factNames.texts, remark: t.bothKept }];
  const all = [...found, ...allies, ...portraits, ...texts];
  const differs = differenceOf(device, other, characterKind.inProgress).patch;
  return all.length === 0 && differs ? [{ label: factNames.details }] : all;
}

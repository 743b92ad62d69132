import { number } from "../../../../i18n/format";
import { profileOf } from "../../rules/character/profile";
import { characterFrom } from "../../rules/format/character";
import type { Item } from "../../rules/format/gear";
import { describeEffect } from "../../words/entries/describe-effect";
import { itemFigures, kilograms } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { nameOf, specialisationName } from "../../words/names";

const NOBODY = characterFrom({ name: "", species: "" });

/** Every figure of an item in nobody's hands. */
export function itemFacts(item: Item): string[] {
  const { weapon, minimumStrength } = item;
  const facts = [
    ...itemFigures(profileOf(NOBODY), item),
    weapon && nameOf(weapon.skill),
    weapon?.specialisation && specialisationName(weapon.skill, weapon.specialisation),
    weapon?.shots && `${t.shots}\u00a0${number(weapon.shots)}`,
    minimumStrength && `${t.minimumStrength}\u00a0${minimumStrength}`,
    kilograms(item.weight),
    t.price(number(item.cost)),
    ...item.effects.map((effect) => describeEffect(effect)),
  ];
  return facts.flatMap((fact) => fact || []);
}

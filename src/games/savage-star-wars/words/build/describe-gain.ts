import { local } from "../../../../i18n/language";
import { buyingOff } from "../../data/rules/creation.yaml";
import { catalog } from "../../rules/character/catalog";
import { dieAt, stepOf } from "../../rules/character/die-steps";
import { featureOf } from "../../rules/character/features";
import type { Advance, Gain, Pick } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { featureName } from "../feature-names";
import { nameOf, subjectName } from "../names";
import { t } from "./advances";

/** A Hindrance that comes with a species or an Edge has its detail in both languages. */
const GRANTED_DETAILS = catalog
  .flatMap(({ effects = [], variants = [] }) => [...effects, ...variants.flatMap((variant) => variant.effects ?? [])])
  .flatMap((effect) => (effect.type === "grant" && effect.detail ? [effect.detail] : []));

function hindranceName(character: Character, pick: Pick): string {
  const feature = featureOf(character, pick);
  return featureName({ ...feature, detail: GRANTED_DETAILS.find(({ en }) => en === pick.detail) ?? feature.detail });
}

function wording(character: Character, gain: Gain): string {
  switch (gain.type) {
    case "edge":
      return featureName(featureOf(character, gain.pick));
    case "attribute":
    case "skill": {
      const step = stepOf(gain.die);
      return `${nameOf(gain.id)} ${step > 0 ? `${dieAt(step - 1)} → ` : ""}${dieAt(step)}`;
    }
    case "specialisation":
      return subjectName({ trait: gain.skill, specialisation: gain.id }, character);
    case "buy-off": {
      const name = gain.was ? hindranceName(character, gain.was) : nameOf(gain.id, character);
      const means = buyingOff.prices.slice(1).find(({ id }) => id === gain.means);
      return (gain.variant ? t.reduceHindrance : t.removeHindrance)(name) + (means ? ` · ${local(means.name)}` : "");
    }
    case "saving":
      return t.saving;
  }
}

/** From the gain's own record: the character only lends the names of its custom entries. */
export const describeGain = (character: Character, gain: Gain, { deletedNames = {} }: Partial<Advance> = {}): string =>
  Object.entries(deletedNames).reduce((text, [id, name]) => text.replace(id, () => name), wording(character, gain));

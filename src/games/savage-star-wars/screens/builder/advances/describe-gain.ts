import { local } from "../../../../../i18n/language";
import { buyingOff } from "../../../data/rules/creation.yaml";
import { boughtOff } from "../../../rules/build/advances";
import { dieAt, UNSKILLED } from "../../../rules/character/die-steps";
import { featureOf } from "../../../rules/character/features";
import type { Profile } from "../../../rules/character/profile";
import { boughtStep } from "../../../rules/character/traits";
import type { Gain } from "../../../rules/format/build";
import { featureName } from "../../feature-name";
import { nameOf, subjectName } from "../../names";
import { t } from "./messages";

/** `before` is the character just before the gain. */
export function describeGain(before: Profile, gain: Gain): string {
  switch (gain.type) {
    case "edge":
      return featureName(featureOf(before.character, gain.pick));
    case "attribute":
    case "skill": {
      const step = boughtStep(before, gain.id);
      return `${nameOf(gain.id)} ${step === UNSKILLED ? "" : `${dieAt(step)} → `}${dieAt(step + 1)}`;
    }
    case "specialisation":
      return subjectName({ trait: gain.skill, specialisation: gain.id });
    case "buy-off": {
      const hindrance = boughtOff(before, gain);
      const name = hindrance ? featureName(hindrance) : nameOf(gain.id);
      const means = buyingOff.prices.slice(1).find(({ id }) => id === gain.means);
      return (gain.variant ? t.reduceHindrance : t.removeHindrance)(name) + (means ? ` · ${local(means.name)}` : "");
    }
    case "saving":
      return t.saving;
  }
}

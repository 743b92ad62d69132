import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { RuleLink } from "../../../../ui/layout";
import { priceEffects } from "../../rules/build/prices";
import type { Profile } from "../../rules/character/profile";
import { featureName } from "../../words/feature-names";
import { t } from "../../words/gear/gear";

/** Why this character's prices are not those of the list, if they are not. */
export function PriceNotes({ profile }: { profile: Profile }): JSX.Element {
  return (
    <>
      {priceEffects(profile).map(({ feature, effect: { multiply } }, index) => (
        <small key={index}>
          <RuleLink id={feature.id}>
            {multiply ? t.timesThePrice(featureName(feature), number(multiply)) : t.ownPrices(featureName(feature))}
          </RuleLink>
        </small>
      ))}
    </>
  );
}

import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { hasCondition, INCAPACITATED } from "../../rules/character/conditions";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { t } from "../../words/force/force";
import type { Statement } from "./statement";

export function Statements({ good, of }: { good: boolean; of: Statement[] }): JSX.Element {
  return (
    <Notice tone={good ? "good" : "warning"}>
      {of.map(
        (one) =>
          one && (
            <RuleLink key={one[1]} id={one[0]}>
              {one[1]}
            </RuleLink>
          ),
      )}
    </Notice>
  );
}

export const overcome = (actor: Character): Statement =>
  hasCondition(profileOf(actor), INCAPACITATED) && [INCAPACITATED, t.overcome];

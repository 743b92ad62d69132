import type { JSX } from "preact";
import { reviewAdvances } from "../../rules/build/advances";
import { rankAfter, type Profile } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { describeGain } from "../builder/advances/describe-gain";
import { featureName } from "../feature-name";
import { rankName } from "../names";
import { featureGroups } from "../sheet/features";
import { tableOptions } from "../table-options";
import { t } from "./messages";
import { Part } from "./parts";

export function FeatureLists({
  profile,
  summaries,
}: {
  profile: Profile;
  summaries: Record<string, string>;
}): JSX.Element {
  const textOf = (id: string): string | undefined =>
    profile.character.custom.find((custom) => custom.id === id)?.text ?? summaries[id];
  return (
    <>
      {featureGroups(profile).map(({ title, rule, members }) => (
        <Part key={rule} title={title}>
          {members.map((feature, index) => (
            <p key={index} class="entry">
              <b>{featureName(feature)}</b> <span>{textOf(feature.id)}</span>
            </p>
          ))}
        </Part>
      ))}
    </>
  );
}

export function Advances({ character }: { character: Character }): JSX.Element | null {
  if (character.advances.length === 0) return null;
  return (
    <Part title={t.advances}>
      <ol class="ruled">
        {reviewAdvances(character, tableOptions.value).map(({ gains }, index) => (
          <li key={index}>
            <span>
              <b>{index + 1}.</b> {gains.map(({ before, gain }) => describeGain(before, gain)).join(", ") || "–"}
            </span>
            {rankAfter(index + 1) > rankAfter(index) && <b>{rankName(rankAfter(index + 1))}</b>}
          </li>
        ))}
      </ol>
    </Part>
  );
}

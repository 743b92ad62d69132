import type { JSX } from "preact";
import { featureOf } from "../../rules/character/features";
import { rankAfter, type Profile } from "../../rules/character/profile";
import type { Gain } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { featureName } from "../feature-name";
import { nameOf, rankName, subjectName } from "../names";
import { featureGroups } from "../sheet/features";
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

function gainText(character: Character, gain: Gain): string {
  switch (gain.type) {
    case "attribute":
    case "skill":
      return `${nameOf(gain.id)}\u00a0↑`;
    case "specialisation":
      return subjectName({ trait: gain.skill, specialisation: gain.id });
    case "edge":
      return featureName(featureOf(character, gain.pick));
    case "buy-off":
      return (gain.variant ? t.reduced : t.boughtOff)(nameOf(gain.id));
    case "saving":
      return t.saving;
  }
}

export function Advances({ character }: { character: Character }): JSX.Element | null {
  if (character.advances.length === 0) return null;
  return (
    <Part title={t.advances}>
      <ol class="ruled">
        {character.advances.map(({ gains }, index) => (
          <li key={index}>
            <span>
              <b>{index + 1}.</b> {gains.map((gain) => gainText(character, gain)).join(", ") || "–"}
            </span>
            {rankAfter(index + 1) > rankAfter(index) && <b>{rankName(rankAfter(index + 1))}</b>}
          </li>
        ))}
      </ol>
    </Part>
  );
}

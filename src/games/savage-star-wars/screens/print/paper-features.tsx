import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { hindrances } from "../../data/rules/creation.yaml";
import { recordedAdvances } from "../../rules/build/advance-edits";
import { recordAdvances } from "../../rules/build/record-advances";
import type { Feature } from "../../rules/character/features";
import { rankAfter, type Profile } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { describeGain } from "../../words/build/describe-gain";
import { textOf } from "../../words/entry-text";
import { featureName } from "../../words/feature-names";
import { rankName } from "../../words/names";
import { featureGroups } from "../sheet/features";
import { Part } from "./parts";
import { t } from "./words";

/** The whole rule, less the paragraph on a severity that the character does not have. */
function playableText({ id, entry, variant }: Feature, character: Character): string {
  const others = hindrances.severities.filter(
    (row) => row.id !== variant?.severity && entry?.variants?.some(({ severity }) => severity === row.id),
  );
  return textOf(id, character)
    .filter((paragraph) => !others.some(({ name }) => paragraph.startsWith(local(name))))
    .join(" ");
}

export function FeatureLists({ profile }: { profile: Profile }): JSX.Element {
  return (
    <>
      {featureGroups(profile).map(({ title, rule, members }) => (
        <Part key={rule} title={title}>
          {members.map((feature, index) => (
            <p key={index} class="entry">
              <b>{featureName(feature)}</b> <span>{playableText(feature, profile.character)}</span>
            </p>
          ))}
        </Part>
      ))}
    </>
  );
}

export function Advances({ character }: { character: Character }): JSX.Element | null {
  if (character.advances.length === 0) return null;
  const unrecorded = character.advances.length - recordedAdvances(character);
  return (
    <Part title={t.advances}>
      <ol class="advances">
        {recordAdvances(character).advances.map(
          (advance, index) =>
            advance.gains.length > 0 && (
              <li key={index}>
                <b>{index + 1}.</b> {advance.gains.map((gain) => describeGain(character, gain, advance)).join(", ")}
                {rankAfter(index + 1) > rankAfter(index) && <b> ({rankName(rankAfter(index + 1))})</b>}
              </li>
            ),
        )}
        {unrecorded > 0 && <li>{t.unrecorded(unrecorded)}</li>}
      </ol>
    </Part>
  );
}

import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { Panel } from "../../../../ui/panel";
import { dispatch } from "../../dispatch/dispatch";
import { actorSeatOf } from "../../dispatch/seats";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { rollableSkills, subjectsOf, traitStep } from "../../rules/character/traits";
import { nameOf, subjectName } from "../../words/names";
import { t } from "../../words/npc/npc";
import { t as sheet } from "../../words/sheet";
import { RollRow } from "../combat/roll-row";

export const TRAITS_PANEL = "npc-traits";

export function TraitsPanel({
  seat,
  profile,
  asGroup,
}: {
  seat: string;
  profile: Profile;
  asGroup: boolean;
}): JSX.Element {
  const name = (trait: string): string => nameOf(trait, profile.character);
  const skills = rollableSkills(profile).sort(byName(name));
  const unskilled = skills.filter((trait) => traitStep(profile, trait) === UNSKILLED);
  const rows = (traits: string[]): JSX.Element => (
    <div class="list arsenal">
      {traits
        .flatMap((trait) => (profile.character.npc ? { trait } : subjectsOf(profile, trait)))
        .map((subject) => {
          const request = { kind: "trait", ...subject, asGroup } as const;
          const title = subjectName(subject, profile.character);
          const roll = (): void =>
            dispatch(seat, "roll-request", { request, intent: { kind: "plain" } }, { replaces: true });
          return <RollRow key={title} profile={profile} request={request} name={title} onRoll={roll} />;
        })}
    </div>
  );
  return (
    <Panel id={TRAITS_PANEL} title={actorSeatOf(seat).about(asGroup ? t.groupRoll : t.traits.replace("…", ""))}>
      {rows(ATTRIBUTES.map(({ id }) => id))}
      {rows(skills.filter((trait) => !unskilled.includes(trait)))}
      <details>
        <summary>{sheet.unskilled}</summary>
        {rows(unskilled)}
      </details>
    </Panel>
  );
}

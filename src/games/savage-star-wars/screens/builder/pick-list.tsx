import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { copiedPickIssues, creationPickIssues } from "../../rules/build/creation";
import {
  addCurrentPick,
  addPick,
  picksOf,
  removePick,
  updatePick,
  type PickKind,
  type Placed,
} from "../../rules/build/picks";
import { kindOf } from "../../rules/character/catalog";
import type { Feature } from "../../rules/character/features";
import { appliedGains } from "../../rules/character/gains";
import type { Profile } from "../../rules/character/profile";
import type { Pick } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { featureName } from "../../words/feature-names";
import { nameOf } from "../../words/names";
import { changeBuild } from "./change";
import { EntryLink } from "./entry-link";
import { reveal } from "./navigation";
import { PickCard } from "./pick-card";
import { AddPickButton, PickerPanel } from "./picker-panel";
import { Warnings } from "./warnings";

const t = translations({
  comesWith: { en: (source: string) => `Comes with: ${source}`, fr: (source) => `Vient de : ${source}` },
  boughtOff: { en: "Bought off or reduced", fr: "Racheté ou réduit" },
});

function add(pick: Pick, guided?: boolean): void {
  changeBuild(
    () => words.added(nameOf(pick.id)),
    (character) => (guided ? addPick : addCurrentPick)(character, pick),
  );
  reveal(pick.id);
}

const update = ({ pick, place }: Placed, changes: Partial<Pick>): void =>
  changeBuild(
    () => words.changed(nameOf(pick.id)),
    (character) => updatePick(character, place, changes),
    "detail" in changes ? `detail ${JSON.stringify(place)}` : undefined,
  );

const remove = ({ pick, place }: Placed, owner: Character): void =>
  changeBuild(
    () => words.removed(nameOf(pick.id, owner)),
    (character) => removePick(character, place),
  );

/** What the character has taken, then what came with its species or with another pick. */
export function PickList({
  profile,
  kind,
  guided,
}: {
  profile: Profile;
  kind: PickKind;
  guided?: boolean;
}): JSX.Element {
  const { character, features } = profile;
  const granted = features.filter(({ id, origin }) => origin === "granted" && kindOf(id) === kind);
  const giver = ({ grantedBy = "" }: Feature): string =>
    kindOf(grantedBy) === "ability" ? character.species : grantedBy;
  const noteOn = ({ pick, place }: Placed): string | undefined => {
    if ("advance" in place) return words.advance(place.advance + 1);
    const gains = character.advances.flatMap(appliedGains);
    return gains.some((gain) => gain.type === "buy-off" && gain.id === pick.id) ? t.boughtOff : undefined;
  };
  return (
    <>
      <ul class="list">
        {picksOf(character, kind).map((placed, index) => (
          <PickCard
            key={`${placed.pick.id} ${index}`}
            character={character}
            pick={placed.pick}
            onChange={(changes) => update(placed, changes)}
            onRemove={() => remove(placed, character)}
            guided={guided}
            note={noteOn(placed)}
          >
            {"list" in placed.place && (
              <Warnings issues={(guided ? creationPickIssues : copiedPickIssues)(character, placed)} />
            )}
          </PickCard>
        ))}
      </ul>
      <AddPickButton kind={kind} />
      <ul class="list">
        {granted.map((feature) => (
          <li key={featureName(feature)} class="choice-row">
            <div class="row">
              <span class="grow">
                {featureName(feature)}
                <small>{t.comesWith(nameOf(giver(feature)))}</small>
              </span>
            </div>
            <EntryLink id={feature.id} />
          </li>
        ))}
      </ul>
      <PickerPanel kind={kind} profile={profile} atCreation onPick={(pick) => add(pick, guided)} />
    </>
  );
}

import type { JSX } from "preact";
import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { hindrances } from "../../data/rules/creation.yaml";
import { openGainIssues } from "../../rules/build/advances";
import { affordableEdges, budgetsOf } from "../../rules/build/budgets";
import { copiedPickIssues, creationIssues, creationPickIssues } from "../../rules/build/creation";
import { chooseDomain, namesDomain } from "../../rules/build/first-powers";
import { issueKey } from "../../rules/build/issues";
import {
  addCurrentPick,
  addPick,
  picksOf,
  removePick,
  updatePick,
  type PickKind,
  type Placed,
} from "../../rules/build/picks";
import { followWay, wayTo, type Way } from "../../rules/build/way";
import { kindOf } from "../../rules/character/catalog";
import type { Feature } from "../../rules/character/features";
import { appliedGains } from "../../rules/character/gains";
import { profileOf, type Profile } from "../../rules/character/profile";
import type { Pick } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { featureName } from "../../words/feature-names";
import { nameOf } from "../../words/names";
import { changeBuild } from "./change";
import { EntryLink } from "./entry-link";
import { reveal } from "./navigation";
import { describeIssue } from "./describe-issue";
import { PickCard } from "./pick-card";
import { AddPickButton, PickerPanel } from "./picker-panel";
import { Warnings } from "./warnings";
import { WayView } from "./way-view";

const t = translations({
  comesWith: { en: (source: string) => `Comes with: ${source}`, fr: (source) => `Vient de : ${source}` },
  prerequisites: { en: (edge: string) => `the prerequisites of ${edge}`, fr: (edge) => `les prérequis de « ${edge} »` },
  withPrerequisites: {
    en: (edge: string) => `${edge} and its prerequisites`,
    fr: (edge) => `${edge} et ses prérequis`,
  },
  edgesLeft: {
    en: (count: number) => `${counted(count, "Edge")} left to take`,
    fr: (count) => `${counted(count, "Atout")} encore à prendre`,
  },
  earned: {
    en: (points: number, most: number) => `${points} of ${most} points earned`,
    fr: (points, most) => `Points gagnés : ${points} sur ${most}`,
  },
  boughtOff: { en: "Bought off or reduced", fr: "Racheté ou réduit" },
});

function add(pick: Pick, guided?: boolean): void {
  changeBuild(
    () => words.added(nameOf(pick.id)),
    (character) => (guided ? addPick : addCurrentPick)(character, pick),
  );
  reveal(pick.id);
}

function follow(pick: Pick, way: Way, withTheEdge: boolean, guided?: boolean): void {
  changeBuild(
    () => words.added((withTheEdge ? t.withPrerequisites : t.prerequisites)(nameOf(pick.id))),
    (character) => {
      const ready = followWay(character, way, guided ? "creation" : "today");
      return withTheEdge ? (guided ? addPick : addCurrentPick)(ready, pick) : ready;
    },
  );
}

/** The picker hides the budgets, so it says where they stand. */
function Balance({ character, kind }: { character: Character; kind: PickKind }): JSX.Element {
  const budgets = budgetsOf(character);
  const over = creationIssues(character).find(
    (issue) => issue.kind === "attribute-steps" || (issue.kind === "overspent" && issue.budget === "hindrances"),
  );
  if (kind === "hindrance") return <>{t.earned(budgets.hindrances.total, hindrances.maxPoints)}</>;
  return over ? <span class="warning">{describeIssue(over)}</span> : <>{t.edgesLeft(affordableEdges(budgets))}</>;
}

function MissingPrerequisites({ character, placed }: { character: Character; placed: Placed }): JSX.Element {
  const { pick, place } = placed;
  const others = profileOf(removePick(character, place));
  return (
    <WayView
      id={pick.id}
      way={wayTo(others, pick, true)}
      profile={others}
      held
      onFollow={(way) => follow(pick, way, false, true)}
    />
  );
}

const update = ({ pick, place }: Placed, changes: Partial<Pick>, guided?: boolean): void =>
  changeBuild(
    () => words.changed(nameOf(pick.id)),
    (character) => {
      const domain = guided && namesDomain(pick) && changes.choices?.[0];
      return domain ? chooseDomain(character, place, domain) : updatePick(character, place, changes);
    },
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
            onChange={(changes) => update(placed, changes, guided)}
            onRemove={() => remove(placed, character)}
            guided={guided}
            note={noteOn(placed)}
          >
            {"list" in placed.place ? (
              <Warnings issues={(guided ? creationPickIssues : copiedPickIssues)(character, placed)} />
            ) : (
              openGainIssues(character, placed.place).map((issue) => (
                <small key={issueKey(issue)} class="warning">
                  {describeIssue(issue)}
                </small>
              ))
            )}
            {guided && kind === "edge" && <MissingPrerequisites character={character} placed={placed} />}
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
      <PickerPanel
        kind={kind}
        profile={profile}
        atCreation
        onPick={(pick) => add(pick, guided)}
        several={{
          onRemove: (placed) => remove(placed, character),
          onFollow: (pick, way, withTheEdge) => follow(pick, way, withTheEdge, guided),
          status: guided && <Balance character={character} kind={kind} />,
        }}
      />
    </>
  );
}

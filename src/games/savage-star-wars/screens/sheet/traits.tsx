import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byName, signed } from "../../../../i18n/format";
import { Die } from "../../../../ui/die";
import { ATTRIBUTES, findEntry } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { ownedSpecialisations, rollableSkills, traitStep, type Subject } from "../../rules/character/traits";
import { oddsOf, planTrait, type TraitPlan } from "../../rules/rolls/plan";
import { nameOf, specialisationName } from "../names";
import { OddsFigures } from "../odds-figures";
import { startRoll } from "../roll/start-roll";
import { tableOptions } from "../table-options";
import { t } from "./messages";

const planFor = (profile: Profile, subject: Subject): TraitPlan =>
  planTrait({ profile, options: tableOptions.value }, { kind: "trait", ...subject });

const roll = (subject: Subject): void => startRoll({ request: { kind: "trait", ...subject } });

const Modifier = ({ value }: { value: number }): JSX.Element | null =>
  value === 0 ? null : <b class={`modifier ${value < 0 ? "bad" : "good"}`}>{signed(value)}</b>;

export function Attributes({ profile }: { profile: Profile }): JSX.Element {
  return (
    <div class="attributes">
      {ATTRIBUTES.map(({ id: trait }) => {
        const plan = planFor(profile, { trait });
        return (
          <button key={trait} class="card" onClick={() => roll({ trait })}>
            <span class="name">{nameOf(trait)}</span>
            <Die sides={plan.pool.sides} />
            <Modifier value={plan.modifier} />
            <OddsFigures odds={oddsOf(plan)} />
          </button>
        );
      })}
    </div>
  );
}

function SkillRow({
  profile,
  subject,
  unskilled,
}: {
  profile: Profile;
  subject: Subject;
  unskilled?: boolean;
}): JSX.Element {
  const { trait, specialisation } = subject;
  const plan = planFor(profile, subject);
  return (
    <button class="row skill" onClick={() => roll(subject)}>
      <span class="grow">
        <strong>{nameOf(trait)}</strong>{" "}
        <small>
          {specialisation ? specialisationName(trait, specialisation) : nameOf(findEntry(trait)?.attribute ?? "")}
        </small>
      </span>
      <Die sides={plan.pool.sides} look={unskilled ? "dim" : "outline"} />
      <Modifier value={plan.modifier} />
      <OddsFigures odds={oddsOf(plan)} />
    </button>
  );
}

/** A row for each specialisation owned, so that every one is a single tap. */
export function Skills({ profile }: { profile: Profile }): JSX.Element {
  const [showsUnskilled, setShowsUnskilled] = useState(false);
  const skills = rollableSkills(profile).sort(byName((id) => nameOf(id)));
  const unskilled = skills.filter((trait) => traitStep(profile, trait) === UNSKILLED);
  const subjects = skills
    .filter((trait) => !unskilled.includes(trait))
    .flatMap((trait): Subject[] => {
      const owned = ownedSpecialisations(profile, trait);
      return owned.length > 0 ? owned.map((specialisation) => ({ trait, specialisation })) : [{ trait }];
    });
  return (
    <>
      <div class="list">
        {subjects.map((subject) => (
          <SkillRow key={`${subject.trait}:${subject.specialisation}`} profile={profile} subject={subject} />
        ))}
      </div>
      <small class="odds-key">{t.oddsKey}</small>
      <details onToggle={(event) => setShowsUnskilled(event.currentTarget.open)}>
        <summary>
          {t.unskilled} · {unskilled.length}
        </summary>
        <div class="list">
          {showsUnskilled &&
            unskilled.map((trait) => <SkillRow key={trait} profile={profile} subject={{ trait }} unskilled />)}
        </div>
      </details>
      <a class="button" href="#/builder">
        <Pencil /> {t.editSheet}
      </a>
    </>
  );
}

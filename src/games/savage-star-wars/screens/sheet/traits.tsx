import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Odds } from "../../../../chance/odds";
import { byName, signed } from "../../../../i18n/format";
import { Die } from "../../../../ui/die";
import { openPanel } from "../../../../ui/panels";
import { traitRolls } from "../../data/rules/dice.yaml";
import { activeFoes } from "../../dispatch/active-foes";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { OddsFigures, showsOdds } from "../../parts/odds-figures";
import { ATTRIBUTES, findEntry } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import { factsOf } from "../../rules/character/facts";
import type { Profile } from "../../rules/character/profile";
import { rollableSkills, subjectsOf, traitStep, type Subject } from "../../rules/character/traits";
import { defenceAgainst, weaponInHandFor } from "../../rules/gear/weapons";
import { oddsOf, planTrait } from "../../rules/rolls/plan";
import { houseOptions } from "../../state/house-options";
import { catalogName, specialisationName } from "../../words/sheet-names";
import { t } from "../../words/sheet";

/** Plain values, so that a button whose figures have not changed is not rendered again. */
interface TraitFigures extends Subject, Odds {
  sides: number;
  modifier: number;
}

function figuresOf(profile: Profile, subject: Subject): TraitFigures {
  const against = activeFoes.value.slice(0, 1);
  const weapon = against.length > 0 && weaponInHandFor(profile, subject);
  const aim = weapon && { against, defence: defenceAgainst(weapon.weapon) };
  const plan = planTrait({ profile, options: houseOptions.value }, { kind: "trait", ...subject, ...aim });

  // Without a Parry to reach, the row gives the skill’s own odds.
  const odds = oddsOf(plan.lacksParry ? { ...plan, target: traitRolls.target } : plan);
  return { ...subject, ...odds, sides: plan.pool.sides, modifier: plan.modifier };
}

const roll = (subject: Subject): void => dispatch(activeSeat(), "roll-trait", subject);

const Modifier = ({ value }: { value: number }): JSX.Element | null =>
  value === 0 ? null : <b class={`modifier ${value < 0 ? "bad" : "good"}`}>{signed(value)}</b>;

function AttributeCard({ trait, sides, modifier, ...odds }: TraitFigures): JSX.Element {
  return (
    <button class="card" onClick={() => roll({ trait })}>
      <span class="name">{catalogName(trait)}</span>
      <Die sides={sides} />
      <Modifier value={modifier} />
      <OddsFigures odds={odds} />
    </button>
  );
}

export function Attributes({ profile }: { profile: Profile }): JSX.Element {
  return (
    <div class="attributes">
      {ATTRIBUTES.map(({ id: trait }) => (
        <AttributeCard key={trait} {...figuresOf(profile, { trait })} />
      ))}
    </div>
  );
}

function SkillRow({
  trait,
  specialisation,
  sides,
  modifier,
  dim,
  ...odds
}: TraitFigures & { dim?: boolean }): JSX.Element {
  return (
    <button class="row skill" onClick={() => roll({ trait, specialisation })}>
      <span class="grow">
        <strong>{catalogName(trait)}</strong>{" "}
        <small>
          {specialisation ? specialisationName(trait, specialisation) : catalogName(findEntry(trait)?.attribute ?? "")}
        </small>
      </span>
      <Die sides={sides} look={dim ? "dim" : "outline"} />
      <Modifier value={modifier} />
      <OddsFigures odds={odds} />
    </button>
  );
}

/** A row for each specialisation owned, so that every one is a single tap. */
export function Skills({ profile }: { profile: Profile }): JSX.Element {
  const [showsUnskilled, setShowsUnskilled] = useState(false);
  const skills = rollableSkills(profile).sort(byName((id) => catalogName(id)));
  const unskilled = skills.filter((trait) => traitStep(profile, trait, factsOf(profile)) === UNSKILLED);
  const subjects = skills.filter((trait) => !unskilled.includes(trait)).flatMap((trait) => subjectsOf(profile, trait));
  return (
    <>
      <div class="list">
        {subjects.map((subject) => (
          <SkillRow key={`${subject.trait}:${subject.specialisation}`} {...figuresOf(profile, subject)} />
        ))}
      </div>
      {showsOdds.value && <small class="odds-key">{t.oddsKey}</small>}
      <button class="button" onClick={() => openPanel(OTHER_ACTION_PANEL)}>
        {t.testOrSupport}
      </button>
      <details onToggle={(event) => setShowsUnskilled(event.currentTarget.open)}>
        <summary>
          {t.unskilled} · {unskilled.length}
        </summary>
        <div class="list">
          {showsUnskilled && unskilled.map((trait) => <SkillRow key={trait} {...figuresOf(profile, { trait })} dim />)}
        </div>
      </details>
      <a class="button" href="#/builder">
        <Pencil /> {t.editSheet}
      </a>
    </>
  );
}

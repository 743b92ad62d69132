import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { Empty, Section } from "../../../../ui/layout";
import { unskilled } from "../../data/rules/dice.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { targetsOf } from "../../dispatch/targets";
import { TargetBar } from "../../parts/targets/target-chips";
import { findEntry } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { rollableSkills, subjectsOf, traitStep } from "../../rules/character/traits";
import { attackOn, maySuppress, shotsUsed, techniqueRequest } from "../../rules/combat/attack";
import { manoeuvreRequest, MANOEUVRES, type Manoeuvre } from "../../rules/combat/manoeuvres";
import { requestFor } from "../../rules/combat/named-rolls";
import { weaponsOf, type WeaponItem } from "../../rules/gear/weapons";
import { aimedAt } from "../../rules/rolls/against";
import type { Technique } from "../../rules/rolls/request";
import { actionText as t } from "../../words/combat/actions";
import { attackText } from "../../words/combat/attacks";
import { itemName } from "../../words/gear/describe-item";
import { nameOf, subjectName } from "../../words/names";
import { RollRow } from "./roll-row";

/** Those that a Test is most often made with. */
export const TEST_SKILLS = ["skill/taunt", "skill/intimidation"];

interface SkillProps {
  profile: Profile;
  purpose: "support" | "test";
}

export function SkillRows({ profile, purpose, skills }: SkillProps & { skills: string[] }): JSX.Element {
  const seat = useSeat();
  return (
    <div class="list">
      {skills
        .flatMap((trait) => subjectsOf(profile, trait))
        .map((subject) => (
          <RollRow
            key={subjectName(subject)}
            profile={profile}
            request={aimedAt(
              requestFor(purpose, subject),
              targetsOf(seat, purpose === "test" ? "foes" : "friends").slice(0, 1),
            )}
            name={subjectName(subject, profile.character)}
            details={purpose === "test" ? t.testAgainst(nameOf(findEntry(subject.trait)?.attribute ?? "")) : undefined}
            onRoll={() => dispatch(seat, "roll-for", { purpose, subject }, { replaces: true })}
          />
        ))}
    </div>
  );
}

export function SkillChoice(props: SkillProps): JSX.Element {
  const { profile, purpose } = props;
  const first = purpose === "test" ? TEST_SKILLS : [];
  const others = rollableSkills(profile)
    .filter((skill) => !first.includes(skill))
    .sort(byName((skill) => nameOf(skill)));
  const untrained = others.filter((skill) => traitStep(profile, skill) === UNSKILLED);
  return (
    <>
      <TargetBar side={purpose === "test" ? "foes" : "friends"} />
      <SkillRows {...props} skills={[...first, ...others.filter((skill) => !untrained.includes(skill))]} />
      <Section title={nameOf(unskilled.id)} rule={unskilled.id}>
        <SkillRows {...props} skills={untrained} />
      </Section>
    </>
  );
}

export function TraitChoice({ profile, manoeuvre }: { profile: Profile; manoeuvre: Manoeuvre }): JSX.Element {
  const seat = useSeat();
  return (
    <div class="list">
      {MANOEUVRES[manoeuvre].traits.map((trait) => (
        <RollRow
          key={trait}
          profile={profile}
          request={manoeuvreRequest(profile, manoeuvre, trait)}
          name={nameOf(trait)}
          onRoll={() => dispatch(seat, "manoeuvre", { manoeuvre, trait }, { replaces: true })}
        />
      ))}
    </div>
  );
}

function techniquesWith({ weapon }: WeaponItem, kind: Technique["kind"]): Technique[] {
  if (kind !== "suppress") return [{ kind }];
  return Array.from({ length: maySuppress(weapon) ? weapon.rateOfFire : 0 }, (_, index) => ({ kind, rate: index + 1 }));
}

export function WeaponChoice({ profile, kind }: { profile: Profile; kind: Technique["kind"] }): JSX.Element {
  const seat = useSeat();
  const rows = weaponsOf(profile).flatMap((item) =>
    techniquesWith(item, kind).map((technique, index) => (
      <RollRow
        key={`${item.id} ${index}`}
        profile={profile}
        request={attackOn(
          techniqueRequest(profile, item, profile.character.situation ?? {}, technique),
          kind === "break" ? [] : targetsOf(seat, "foes"),
        )}
        name={itemName(item)}
        details={"rate" in technique ? t.rate(technique.rate, shotsUsed(1, { technique })) : undefined}
        onRoll={() => dispatch(seat, "attack", { item: item.id, technique }, { replaces: true })}
      />
    )),
  );
  return rows.length > 0 ? <div class="list">{rows}</div> : <Empty text={t.noGun} />;
}

export function Reloads({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const spent = weaponsOf(profile).filter(({ weapon }) => weapon.ammunition < weapon.shots);
  if (spent.length === 0) return <Empty text={t.allLoaded} />;
  return (
    <div class="list">
      {spent.map((item) => (
        <button
          key={item.id}
          class="row"
          onClick={() => dispatch(seat, "reload", { item: item.id }, { closes: OTHER_ACTION_PANEL, tells: true })}
        >
          <strong class="grow" dir="auto">
            {itemName(item)}
          </strong>{" "}
          <small>{attackText.shotsLeft(item.weapon.ammunition, item.weapon.shots)}</small>
        </button>
      ))}
    </div>
  );
}

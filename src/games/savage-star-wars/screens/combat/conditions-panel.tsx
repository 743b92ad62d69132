import type { ComponentChildren, JSX } from "preact";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { Select, Stepper } from "../../../../ui/fields";
import { RuleLink, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { fatigue, wounds } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { entriesOfKind } from "../../rules/character/catalog";
import { hasCondition } from "../../rules/character/conditions";
import type { Profile } from "../../rules/character/profile";
import { stancesOf } from "../../rules/character/stances";
import { woundLimit } from "../../rules/character/stats";
import { roundsBeforeEnd } from "../../rules/character/turn";
import { words } from "../../words/terms";
import { ReceiveEffect } from "../force/receive-effect";

const t = translations({
  title: { en: "Conditions", fr: "États" },
  stances: { en: "Right now", fr: "En ce moment" },
  endOf: { en: (name: string) => `End of ${name}`, fr: (name) => `Fin de l’état ${name}` },
  thisRound: { en: "Ends this round", fr: "Fin ce round" },
  nextRound: { en: "Ends next round", fr: "Fin au suivant" },
  implied: { en: "Comes with another state", fr: "Découle d’un autre état" },
});

interface StateRowProps {
  name: string;
  rule: string;
  on: boolean;
  implied?: boolean;
  onChange: (on: boolean) => void;
  children?: ComponentChildren;
}

function StateRow({ name, rule, on, implied, onChange, children }: StateRowProps): JSX.Element {
  return (
    <div class="row state-row">
      <span class="grow">
        <RuleLink id={rule}>{name}</RuleLink>
        {implied && <small>{t.implied}</small>}
      </span>
      {children}
      <label>
        <input
          type="checkbox"
          role="switch"
          aria-label={name}
          checked={on}
          disabled={implied}
          onChange={() => onChange(!on)}
        />
      </label>
    </div>
  );
}

export function ConditionsPanel({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const tracks = [
    { rule: wounds.id, name: () => words.wounds, field: "wounds", limit: woundLimit(profile) },
    { rule: fatigue.id, name: () => words.fatigue, field: "fatigue", limit: fatigue.limit },
  ] as const;
  return (
    <Panel id="conditions" title={t.title} footer={<ReceiveEffect profile={profile} closes="conditions" />}>
      <div class="list lines">
        {entriesOfKind("condition").map(({ id, name }) => {
          const on = hasCondition(profile, id);
          const own = character.conditions.find((condition) => condition.id === id);
          const implied = on && !own;
          const left = own && character.fight ? roundsBeforeEnd(own) : undefined;
          return (
            <StateRow
              key={id}
              name={local(name)}
              rule={id}
              on={on}
              implied={implied}
              onChange={(wanted) => dispatch(seat, "condition", { id, on: wanted })}
            >
              {left !== undefined && (
                <Select
                  bare
                  label={t.endOf(local(name))}
                  options={[t.thisRound, t.nextRound].map((label, value) => ({ value, label }))}
                  value={Math.min(left, 1)}
                  onChange={(rounds) => dispatch(seat, "condition", { id, on, rounds })}
                />
              )}
            </StateRow>
          );
        })}
        {tracks.map(({ rule, name, field, limit }) => (
          <div key={rule} class="row state-row">
            <span class="grow">
              <RuleLink id={rule}>{name()}</RuleLink>
            </span>
            <Stepper
              label={name()}
              value={character[field]}
              min={0}
              max={limit + 1}
              onChange={(_, by) => dispatch(seat, field, { by })}
            />
          </div>
        ))}
      </div>
      <Section title={t.stances}>
        <div class="list lines">
          {stancesOf(profile).map(({ id, name, declaredBy }) => (
            <StateRow
              key={id}
              name={local(name)}
              rule={declaredBy.id}
              on={character.stances.includes(id)}
              onChange={(on) => dispatch(seat, "stance", { id, on })}
            />
          ))}
        </div>
      </Section>
    </Panel>
  );
}

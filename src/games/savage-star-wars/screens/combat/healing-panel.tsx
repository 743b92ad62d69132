import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Switch } from "../../../../ui/choices";
import { StepperRow } from "../../../../ui/fields";
import { RuleLink, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { fatigue, firstAid, injuries, naturalHealing } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { targetsOf } from "../../dispatch/targets";
import { TargetBar } from "../../parts/targets/target-chips";
import { findEntry } from "../../rules/character/catalog";
import { profileOf, type Profile } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { MOST_PATIENT_WOUNDS } from "../../rules/format/rolls";
import { healingPeriod } from "../../rules/harm/clock";
import {
  firstAidRequest,
  hasWoundsToRestOff,
  healingDays,
  NATURAL_HEALING_REQUEST,
  stabiliseRequest,
  treatmentOf,
  woundsHealed,
} from "../../rules/harm/healing";
import { BLEEDING_OUT } from "../../rules/harm/incapacitation";
import { suffers } from "../../rules/rolls/against";
import { convalesced, minutesToConvalesce } from "../../rules/time/convalescence";
import { rollerAfter } from "../../rules/time/lengthy";
import { treatmentMinutes, treatmentRounds } from "../../rules/time/treatment";
import { harmText } from "../../words/combat/harm";
import { healingText as t } from "../../words/combat/healing";
import { injuryLength } from "../../words/combat/injury-length";
import { spanText } from "../../words/diary";
import { effectTexts } from "../../words/force/describe-result";
import { nameOf } from "../../words/names";
import { targetName } from "../../words/others";
import { words } from "../../words/terms";
import { RollRow } from "./roll-row";

export const HEALING_PANEL = "healing";

function FirstAid({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const { kit, patientWounds, construct } = treatmentOf(character, false);
  const [patient] = targetsOf(seat, "friends");
  const row = (name: string, self: boolean): JSX.Element => {
    const treatment = treatmentOf(character, self, patient);
    const request = firstAidRequest(treatment);
    const details = [
      ...(treatment.construct && request.trait ? [nameOf(request.trait)] : []),
      harmText.wounds(treatment.patientWounds),
      spanText(treatmentMinutes(treatment.patientWounds)),
    ];
    return (
      <RollRow
        profile={profileOf(rollerAfter(character, treatmentRounds(treatment.patientWounds)))}
        request={request}
        name={name}
        details={details.join(" · ")}
        onRoll={() => dispatch(seat, "first-aid", { self }, { replaces: true })}
      />
    );
  };
  return (
    <Section title={t.firstAid} rule={firstAid.id}>
      <TargetBar side="friends" />
      <div class="list">
        {(patient ? suffers(patient, BLEEDING_OUT) : character.fight) && (
          <RollRow
            profile={profile}
            request={stabiliseRequest(treatmentOf(character, false, patient))}
            name={t.stabilise}
            details={t.oneAction}
            onRoll={() => dispatch(seat, "stabilise-other", {}, { replaces: true })}
          />
        )}
        <Switch label={t.kit} checked={kit} onChange={(healingKit) => dispatch(seat, "situation", { healingKit })} />
        {character.wounds > 0 && row(t.treatSelf, true)}
        {row(patient ? `${t.treatOther} · ${targetName(patient)}` : t.treatOther, false)}
        {!patient && (
          <StepperRow
            label={t.patientWounds}
            value={patientWounds}
            min={1}
            max={MOST_PATIENT_WOUNDS}
            onChange={(wounds) => dispatch(seat, "situation", { patientWounds: wounds })}
          />
        )}
        {!patient && (
          <Switch
            label={t.droidPatient}
            checked={!!construct}
            onChange={(patientIsConstruct) => dispatch(seat, "situation", { patientIsConstruct })}
          />
        )}
      </div>
    </Section>
  );
}

function Treated({ wounds }: { wounds: number }): JSX.Element {
  const seat = useSeat();
  return (
    <Section title={t.treated} rule={firstAid.id}>
      <div class="cells thirds">
        {(["success", "raise", "critical-failure"] as const).map((degree) => (
          <button
            key={degree}
            class="button"
            onClick={() => dispatch(seat, "be-treated", { degree }, { closes: HEALING_PANEL, tells: true })}
          >
            <span>
              {degree === "raise" ? t.raise : words[degree]}{" "}
              <small>
                {words.wounds} {signed(-woundsHealed(firstAid, degree))}
              </small>
            </span>
          </button>
        ))}
      </div>
      <small>{t.treatmentTakes(spanText(treatmentMinutes(wounds)))}</small>
    </Section>
  );
}

function Rest({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const [heals, levels] = [hasWoundsToRestOff(profile.character), profile.character.fatigue];
  const wait = minutesToConvalesce(profile.character);
  const recover = (): void => dispatch(seat, "fatigue", { by: -1 });
  return (
    <Section title={t.rest} rule={heals ? naturalHealing.id : fatigue.id}>
      <div class="list">
        {heals && (
          <RollRow
            profile={profileOf(rollerAfter(convalesced(profile.character), healingPeriod(profile.character)))}
            request={NATURAL_HEALING_REQUEST}
            name={nameOf(naturalHealing.id)}
            details={t.every(healingDays(profile)) + (wait > 0 ? ` · ${t.restsFirst(spanText(wait))}` : "")}
            onRoll={() => dispatch(seat, "natural-healing", {}, { replaces: true })}
          />
        )}
        {levels > 0 && (
          <button class="row" onClick={recover}>
            <span class="grow">
              <strong>{t.recover}</strong> <small>{t.recoverHint}</small>
            </span>
            <span class="badge">
              {words.fatigue} {levels}
            </span>
          </button>
        )}
      </div>
    </Section>
  );
}

export function Injuries({ character }: { character: Character }): JSX.Element | null {
  const seat = useSeat();
  if (character.injuries.length === 0) return null;

  return (
    <Section title={t.injuries} rule={injuries.id}>
      <div class="list">
        {character.injuries.map((injury, index) => (
          <div key={index} class="row">
            <span class="grow">
              <RuleLink id={injury.id}>{nameOf(injury.id)}</RuleLink>{" "}
              <small>
                {[...effectTexts(findEntry(injury.id)?.effects), injuryLength(character, injury)].join(" · ")}
              </small>
            </span>
            <button
              class="button small"
              aria-label={t.endInjury(nameOf(injury.id))}
              onClick={() => dispatch(seat, "end-injury", { id: injury.id, index })}
            >
              {t.over}
            </button>
          </div>
        ))}
      </div>
    </Section>
  );
}

export function HealingPanel({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  return (
    <Panel id={HEALING_PANEL} title={t.healing}>
      {character.wounds > 0 && <Treated wounds={character.wounds} />}
      <FirstAid profile={profile} />
      {(hasWoundsToRestOff(character) || character.fatigue > 0) && <Rest profile={profile} />}
    </Panel>
  );
}

import type { JSX } from "preact";
import { number } from "../../../i18n/format";
import { Chip, OneOf, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { cover, pace, sniping } from "../data/hiding.yaml";
import { COVERS, diversionReach, needsDiversion, slowLimit, START_SNIPING } from "../rules/attempt";
import { paceLine } from "../rules/modifier";
import { changeSituation, METRES, type Shown } from "./hiding";
import { t } from "./words";

const CENTIMETRES = 100;

export function SituationSections(shown: Shown): JSX.Element {
  const { profile, hiding } = shown;
  const { situation } = hiding;
  const toggle = (key: "observed" | "invisible" | "sniping" | "attacking"): JSX.Element => {
    const label = (): string => (key === "observed" ? t.isObserved : t[key]);
    return (
      <Chip
        pressed={!!situation[key]}
        onChange={(on) => changeSituation(label, on && key === "sniping" ? START_SNIPING : { [key]: on })}
      >
        {label()}
      </Chip>
    );
  };
  return (
    <>
      <Section title={t.pace} rule={pace.id} aside={<small>{t.slowUpTo(number(slowLimit(profile.speed)))}</small>}>
        <OneOf
          label={t.pace}
          options={pace.paces.map(({ id }) => ({ value: id, label: t[id] }))}
          value={situation.pace}
          onChange={(picked) => changeSituation(() => t.pace, { pace: picked, moved: undefined })}
        />
      </Section>
      <Section title={t.cover} rule={cover.id}>
        <OneOf
          label={t.cover}
          options={COVERS.map((id) => ({ value: id, label: t[id] }))}
          value={situation.cover}
          onChange={(picked) => changeSituation(() => t.cover, { cover: picked })}
        />
      </Section>
      <Section title={t.situation}>
        <div class="segments">
          {toggle("observed")}
          {toggle("invisible")}
          {toggle("sniping")}
          {toggle("attacking")}
        </div>
        {profile.rangerLevel > 0 && (
          <div class="list">
            <Switch
              label={t.naturalTerrain}
              checked={!!situation.naturalTerrain}
              onChange={(naturalTerrain) => changeSituation(() => t.naturalTerrain, { naturalTerrain })}
            />
          </div>
        )}
        {needsDiversion(profile, situation) && <Diversion {...shown} />}
        {situation.sniping && <Sniping {...shown} />}
      </Section>
    </>
  );
}

function Diversion({ hiding: { situation }, profile }: Shown): JSX.Element {
  const { diversion, hidingPlace, hasteCoversPace } = situation;
  const setPlace = (metres?: number): void =>
    changeSituation(() => t.hidingPlace, { hidingPlace: metres && Math.round(metres * CENTIMETRES) }, true);
  return (
    <div class="list">
      <Switch
        label={t.diversion}
        hint={t.diversionHint}
        checked={!!diversion}
        onChange={(on) => changeSituation(() => t.diversion, { diversion: on })}
      />
      {diversion && (
        <div class="hide-measure">
          <NumberField
            label={t.hidingPlace}
            value={hidingPlace && hidingPlace / CENTIMETRES}
            {...METRES}
            onChange={setPlace}
            onClear={setPlace}
          />
          <small>{t.reach(number(diversionReach(profile) / CENTIMETRES))}</small>
        </div>
      )}
      {diversion && paceLine(situation).value !== 0 && (
        <Switch
          label={t.countPace}
          hint={t.countPaceHint}
          checked={!hasteCoversPace}
          onChange={(on) => changeSituation(() => t.countPace, { hasteCoversPace: !on })}
        />
      )}
    </div>
  );
}

function Sniping({ hiding: { situation } }: Shown): JSX.Element {
  const setDistance = (targetDistance?: number): void =>
    changeSituation(() => t.targetDistance, { targetDistance }, true);
  return (
    <div class="list">
      <Switch
        label={t.alreadyHidden}
        checked={!!situation.alreadyHidden}
        onChange={(alreadyHidden) => changeSituation(() => t.alreadyHidden, { alreadyHidden })}
      />
      <div class="hide-measure">
        <NumberField
          label={t.targetDistance}
          value={situation.targetDistance}
          {...METRES}
          onChange={setDistance}
          onClear={setDistance}
        />
        <small>{t.atLeast(number(sniping.metres))}</small>
      </div>
    </div>
  );
}

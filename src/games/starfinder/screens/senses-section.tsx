import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { Chip } from "../../../ui/choices";
import { NumberField } from "../../../ui/fields";
import { Empty, RuleLink, Section } from "../../../ui/layout";
import { toggled } from "../../../ui/toggled";
import { names, senses } from "../data/senses.yaml";
import { hasMechanism, hasRange, isInRange, SPECIAL_SENSES, type Sense, type SpecialSense } from "../rules/senses";
import { changeObserver, changePair, type Shown } from "./board";
import { t } from "./words";

export const METRES = { min: 0, max: 9999, decimals: true, unit: "m" } as const;

export const senseName = (id: SpecialSense): string => local(names[`starfinder/${id}`]);

export function SensesSection(shown: Shown): JSX.Element {
  const { pair, observer, sighting } = shown;
  const own = (id: SpecialSense, owned: boolean): void => {
    const others = observer.senses.filter((sense) => sense.id !== id);
    changeObserver(observer, () => senseName(id), { senses: owned ? [...others, { id }] : others });
  };
  const ranged = sighting.senses.filter(({ id }) => hasRange(id));
  const setDistance = (distance?: number): void => changePair(pair, () => t.distance, { distance }, true);
  return (
    <Section title={t.senses} rule={senses.id}>
      <div class="chips" role="group" aria-label={t.senses}>
        <Chip
          pressed={!observer.sightless}
          onChange={(on) => changeObserver(observer, () => t.sight, { sightless: !on })}
        >
          {t.sight}
        </Chip>
        {SPECIAL_SENSES.map((id) => (
          <Chip key={id} pressed={observer.senses.some((sense) => sense.id === id)} onChange={(on) => own(id, on)}>
            {senseName(id)}
          </Chip>
        ))}
      </div>
      {ranged.length === 0 && <Empty text={t.noRangedSense} />}
      <div class="list">
        {ranged.map((sense) => (
          <SenseRow key={sense.id} sense={sense} {...shown} />
        ))}
      </div>
      {observer.senses.some(({ range }) => range !== undefined) && (
        <NumberField
          label={t.distance}
          value={pair.distance}
          {...METRES}
          onChange={setDistance}
          onClear={setDistance}
        />
      )}
    </Section>
  );
}

function SenseRow({ sense, pair }: Shown & { sense: Sense }): JSX.Element {
  const name = (): string => senseName(sense.id);
  const inRange = isInRange(sense, pair.distance);
  const mark = (list: "blocked" | "outOfRange", marked: boolean, label: () => string): void => {
    changePair(pair, () => t.setting(name(), label()), { [list]: toggled(pair[list], sense.id, marked) });
  };
  return (
    <div class="row wrap" role="group" aria-label={name()}>
      <span class="grow">
        <RuleLink id={`starfinder/${sense.id}`}>{name()}</RuleLink>
      </span>
      {sense.range !== undefined && pair.distance !== undefined ? (
        <small class={inRange ? "good" : "bad"}>{inRange ? t.inRange : t.tooFar}</small>
      ) : (
        <Chip pressed={inRange} onChange={(on) => mark("outOfRange", !on, () => (on ? t.inRange : t.tooFar))}>
          {t.inRange}
        </Chip>
      )}
      {hasMechanism(sense.id) && (
        <Chip pressed={!!sense.blocked} onChange={(on) => mark("blocked", on, () => t.blocked)}>
          {t.blocked}
        </Chip>
      )}
    </div>
  );
}

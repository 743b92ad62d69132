import type { JSX } from "preact";
import { totalOf } from "../../../chance/lines";
import { counted, signed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { newId } from "../../../storage/record";
import { OneOf, Switch } from "../../../ui/choices";
import { Faces } from "../../../ui/die";
import { Stepper } from "../../../ui/fields";
import { FormPanel, Required } from "../../../ui/form";
import { Notice, Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { withChance } from "../../../ui/with-chance";
import { common } from "../../../ui/words";
import { horror, resistance } from "../data/shocks.yaml";
import { horrorLines, pointsOf, resistanceLines, rollHorror, type HorrorLevel } from "../rules/horror";
import { takeShock, withMadness, type Sheet } from "../rules/sheet";
import { Amount, LARGEST } from "./amount";
import { Reveal } from "./reveal";
import { RulingFields } from "./ruling-fields";
import { amend, answersSoFar, rulingOf, SHOCK_PANEL } from "./shock-draft";
import { editSheet } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  volRoll: { en: "VOL roll", fr: "Jet de VOL" },
  rollAt: {
    en: (vol: number, modifier: string) => `VOL ${vol}, modifier ${modifier}`,
    fr: (vol, modifier) => `VOL ${vol}, modificateur ${modifier}`,
  },
  event: { en: "Event penalty", fr: "Malus de l’événement" },
  bonus: { en: (bonus: string) => `Own bonus ${bonus}`, fr: (bonus) => `Bonus propre ${bonus}` },
  resisted: { en: "Resisted: no points and no shock.", fr: "Le personnage résiste : ni points ni choc." },
  horror: { en: "Horror level", fr: "Niveau d’horreur" },
  tapToRoll: { en: "tap to roll", fr: "touchez pour lancer" },
  against: { en: (ps: number) => `against ${ps} current PS`, fr: (ps) => `contre ${ps} PS actuels` },
  madness: { en: "Madness for a few days", fr: "Folie de quelques jours" },
  optional: { en: "Optional, after a fumble", fr: "En option, après une maladresse" },
  record: { en: "Record the shock", fr: "Noter le choc" },
});

export function ShockPanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const answers = answersSoFar();
  const { outcome, severity, eventPenalty = 0, fumbleMadness = false } = answers;
  const lines = horrorLines(answers, sheet.defence);
  const failed = outcome === "failure" || outcome === "fumble";
  const points = failed && lines ? pointsOf(lines) : undefined;
  const ruling = points === undefined ? undefined : rulingOf(answers, points);
  const unharmed = outcome === "success" || (points !== undefined && severity === "none");

  const finish = (): void => {
    const [shockId, madnessId] = [newId(), newId()];
    editSheet(
      sheet,
      () => (ruling ? t[ruling.severity] : own.madness),
      (current) => {
        const shocked = ruling ? takeShock(current, shockId, ruling) : current;
        return outcome === "fumble" && fumbleMadness ? withMadness(shocked, madnessId, true) : shocked;
      },
    );
  };
  const modifier = signed(totalOf(resistanceLines(eventPenalty, sheet.bonus)));
  return (
    <FormPanel
      id={SHOCK_PANEL}
      title={t.about(nameOf(sheet), t.newShock)}
      onConfirm={finish}
      confirmLabel={unharmed ? common.done : own.record}
    >
      <Section title={own.volRoll} rule={resistance.id} aside={<b>{own.rollAt(sheet.vol, modifier)}</b>}>
        <div class="list">
          <div class="row">
            <span class="grow">
              {own.event}
              {sheet.bonus > 0 && <small>{own.bonus(signed(sheet.bonus))}</small>}
            </span>
            <Stepper
              label={own.event}
              value={eventPenalty}
              min={0}
              max={LARGEST}
              onChange={(value) => amend({ eventPenalty: value })}
            />
          </div>
        </div>
        <Required missing={!outcome && t.chooseOne}>
          <OneOf
            label={own.volRoll}
            options={(["success", "failure", "fumble"] as const).map((value) => ({ value, label: t[value] }))}
            value={outcome}
            onChange={(value) => amend({ outcome: value })}
          />
        </Required>
      </Section>
      {outcome === "success" && <Notice tone="good">{own.resisted}</Notice>}
      {failed && <HorrorDice />}
      {lines && points !== undefined && (
        <Reveal>
          {lines.length > 1 && <LineList base lowerIsBetter lines={lines} />}
          <div class="cluster shocks-points">
            <span class="grow">
              {answers.roll?.dice.map((die, index) => (
                <Faces key={index} die={die} />
              ))}
            </span>
            <p role="status">
              <span class="figure">{counted(points, "point")}</span> <small>{own.against(sheet.ps)}</small>
            </p>
          </div>
          <RulingFields sheet={sheet} points={points} />
          {outcome === "fumble" && (
            <div class="list">
              <Switch
                label={own.madness}
                hint={own.optional}
                checked={fumbleMadness}
                onChange={(on) => amend({ fumbleMadness: on })}
              />
            </div>
          )}
        </Reveal>
      )}
    </FormPanel>
  );
}

function HorrorDice(): JSX.Element {
  const { outcome, roll, dd } = answersSoFar();
  const rollAt = (level: HorrorLevel): void =>
    withChance(
      (chance) => rollHorror(level, chance),
      (rolled) => amend({ roll: rolled, psLost: undefined }),
    );
  return (
    <Section title={own.horror} rule={horror.id} aside={<small>{own.tapToRoll}</small>}>
      <Required missing={!roll && t.chooseOne}>
        <div class="segments" role="group" aria-label={own.horror}>
          {horror.levels.map((level) => (
            <button
              key={level.id}
              class="chip"
              aria-pressed={level.id === roll?.level.id}
              onClick={() => rollAt(level)}
            >
              {level.dice}
            </button>
          ))}
        </div>
      </Required>
      {outcome === "fumble" && (
        <div class="cells shocks-asked">
          <Amount required label={t.dd} value={dd} onChange={(value) => amend({ dd: value })} />
          <small>{t.ddUnknown}</small>
        </div>
      )}
    </Section>
  );
}

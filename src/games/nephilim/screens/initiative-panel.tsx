import type { JSX } from "preact";
import { number } from "../../../i18n/format";
import type { Chance } from "../../../chance/chance";
import { heldBy } from "../../../chance/held-by";
import { messages } from "../../../i18n/messages";
import { OneOf, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel } from "../../../ui/panels";
import { withChance } from "../../../ui/with-chance";
import { initiative } from "../data/turns.yaml";
import { mustReroll, needsRoll, rollInitiative, scoreOf, withRoll, type Fighter } from "../rules/initiative";
import { nameOf, t } from "./messages";
import type { Turns } from "./record";
import { edit, editFighter } from "./store";

const own = messages({
  typeThem: { en: "Type each die", fr: "Saisissez chaque dé" },
  whichDie: { en: "Or let the app roll", fr: "Ou laissez lancer l’application" },
  unstated: {
    en: "The text only says “1D”. Which die does your table use?",
    fr: "Le texte dit seulement « 1D ». Quel dé votre table utilise-t-elle ?",
  },
  dieSize: { en: "Size of the die", fr: "Taille du dé" },
  explodes: { en: "The die explodes", fr: "Le dé explose" },
  explodesHint: { en: "On its top face, roll again and add", fr: "Au maximum, relancer et ajouter" },
  rollMissing: { en: (count: number) => `Roll (${count})`, fr: (count) => `Lancer (${count})` },
  rerollAll: { en: "Reroll all", fr: "Tout relancer" },
  newRoll: { en: "needs a new roll", fr: "à relancer" },
});

const SIZES = [4, 6, 8, 10, 12, 20, 100];

export function DieField({ fighter, label }: { fighter: Fighter; label: string }): JSX.Element {
  const set = (die?: number): void =>
    editFighter(
      fighter,
      () => t.die,
      (current) => withRoll(current, die),
      "die",
    );
  return (
    <NumberField
      label={label}
      value={needsRoll(fighter) ? undefined : fighter.die}
      min={0}
      max={Number.MAX_SAFE_INTEGER}
      onChange={set}
      onClear={set}
    />
  );
}

function rollFor(rolling: Fighter[], sides: number, explodes: boolean): void {
  const roll = (fighter: Fighter, chance: Chance): number => {
    const theirs = heldBy(chance, () => nameOf(fighter));
    return rollInitiative(sides, explodes, theirs);
  };
  withChance(
    (chance) => new Map(rolling.map((one) => [one.id, roll(one, chance)])),
    (dice) =>
      edit(
        () => t.rollInitiative,
        ({ fighters }) => ({
          fighters: fighters.map((one) => (dice.has(one.id) ? withRoll(one, dice.get(one.id)) : one)),
        }),
      ),
  );
}

export function InitiativePanel({ turns }: { turns: Turns }): JSX.Element {
  const { fighters, dieSides, explodes } = turns;
  const missing = fighters.filter(needsRoll);
  const set = (label: () => string, change: Partial<Turns>): void => edit(label, () => change);
  const footer = (
    <div class="cells">
      <button
        class={missing.length > 0 && dieSides ? "button primary" : "button"}
        disabled={!dieSides}
        onClick={() => dieSides && rollFor(missing.length > 0 ? missing : fighters, dieSides, explodes)}
      >
        {missing.length > 0 ? own.rollMissing(missing.length) : own.rerollAll}
      </button>
      <button class={missing.length > 0 ? "button" : "button primary"} onClick={() => closePanel("initiative")}>
        {common.done}
      </button>
    </div>
  );
  return (
    <Panel id="initiative" title={t.initiative} footer={footer}>
      <Section title={own.typeThem} rule={initiative.id}>
        <div class="list">
          {fighters.map((fighter) => (
            <div key={fighter.id} class="row turns-die">
              <span class="grow">
                <strong>{nameOf(fighter)}</strong>
                <small>
                  {mustReroll(fighter)
                    ? own.newRoll
                    : `${t.agility} ${fighter.agility} + ${t.seduction} ${fighter.seduction}`}
                </small>
              </span>
              <DieField fighter={fighter} label={t.about(nameOf(fighter), t.die)} />
              <b>{fighter.die === undefined ? "–" : number(scoreOf(fighter))}</b>
            </div>
          ))}
        </div>
      </Section>
      <Section title={own.whichDie}>
        <small>{own.unstated}</small>
        <OneOf
          label={own.dieSize}
          options={SIZES.map((value) => ({ value, label: `d${value}` }))}
          value={dieSides}
          onChange={(sides) => set(() => own.dieSize, { dieSides: sides })}
        />
        <div class="list">
          <Switch
            label={own.explodes}
            hint={own.explodesHint}
            checked={explodes}
            onChange={(on) => set(() => own.explodes, { explodes: on })}
          />
        </div>
      </Section>
    </Panel>
  );
}

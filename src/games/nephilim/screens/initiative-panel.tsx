import type { JSX } from "preact";
import type { Chance } from "../../../chance/chance";
import { heldBy } from "../../../chance/held-by";
import { number } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { withSaved } from "../../../ui/by-id";
import { OneOf, Switch } from "../../../ui/choices";
import { draftOf } from "../../../ui/draft";
import { NumberField } from "../../../ui/fields";
import { ConfirmButton, FormPanel } from "../../../ui/form";
import { Section } from "../../../ui/layout";
import { withChance } from "../../../ui/with-chance";
import { common } from "../../../ui/words";
import { initiative } from "../data/turns.yaml";
import {
  mustReroll,
  needsRoll,
  rollInitiative,
  scoreOf,
  standingDie,
  withRoll,
  withTypedDie,
  type Fighter,
} from "../rules/initiative";
import type { Turns } from "./record";
import { edit } from "./store";
import { nameOf, t } from "./words";

const own = translations({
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

const PANEL = "initiative";
const HIGHEST_DIE = 9999;
const SIZES = [4, 6, 8, 10, 12, 20, 100];

interface DieFieldProps {
  label: string;
  value: number | undefined;
  onChange: (die?: number) => void;
}

export function DieField(field: DieFieldProps): JSX.Element {
  return <NumberField {...field} min={0} max={HIGHEST_DIE} onClear={() => field.onChange(undefined)} />;
}

export function InitiativePanel({ turns }: { turns: Turns }): JSX.Element {
  const start = { dice: [] as { id: string; die?: number }[], dieSides: turns.dieSides, explodes: turns.explodes };
  const { value, set, reset } = draftOf(PANEL, start);
  const { dice, dieSides, explodes } = value;
  const withTyped = (fighter: Fighter): Fighter => {
    const typed = dice.find(({ id }) => id === fighter.id);
    return typed ? withTypedDie(fighter, typed.die) : fighter;
  };
  const fighters = turns.fighters.map(withTyped);
  const missing = fighters.filter(needsRoll);
  const save = (rolled = new Map<string, number>()): void => {
    const updated = (one: Fighter): Fighter =>
      rolled.has(one.id) ? withRoll(one, rolled.get(one.id)) : withTyped(one);
    edit(
      () => (rolled.size > 0 ? t.rollInitiative : t.initiative),
      (current) => ({ fighters: current.fighters.map(updated), dieSides, explodes }),
    );
    reset();
  };
  const roll = (sides: number): void => {
    const rollFor = (fighter: Fighter, chance: Chance): number =>
      rollInitiative(
        sides,
        explodes,
        heldBy(chance, () => nameOf(fighter)),
      );
    const rolling = missing.length > 0 ? missing : fighters;
    withChance((chance) => new Map(rolling.map((one) => [one.id, rollFor(one, chance)])), save);
  };
  const rollButton = (
    <ConfirmButton class="button" disabled={!dieSides} onConfirm={() => dieSides && roll(dieSides)}>
      {missing.length > 0 ? own.rollMissing(missing.length) : own.rerollAll}
    </ConfirmButton>
  );
  return (
    <FormPanel id={PANEL} title={t.initiative} onConfirm={() => save()} confirmLabel={common.done} beside={rollButton}>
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
              <DieField
                label={t.about(nameOf(fighter), t.die)}
                value={standingDie(fighter)}
                onChange={(die) => set({ dice: withSaved(dice, { id: fighter.id, die }) })}
              />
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
          onChange={(sides) => set({ dieSides: sides })}
        />
        <div class="list">
          <Switch
            label={own.explodes}
            hint={own.explodesHint}
            checked={explodes}
            onChange={(on) => set({ explodes: on })}
          />
        </div>
      </Section>
    </FormPanel>
  );
}

import type { JSX } from "preact";
import { number } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { Switch } from "../../../ui/choices";
import { Notice, Section } from "../../../ui/layout";
import { Panel } from "../../../ui/panel";
import { closePanel, panelArgument } from "../../../ui/panels";
import { delaying } from "../data/turns.yaml";
import { delay, hasActed } from "../rules/fight";
import { canWaitFor, scoreOf, type Fighter } from "../rules/initiative";
import type { Turns } from "./record";
import { edit, editFighter } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  waitFor: { en: "Act just after", fr: "Agir juste après" },
  acted: {
    en: (name: string) =>
      `${name} has already acted this turn. Delay only if that action did not take place: it will be called again.`,
    fr: (name) =>
      `${name} a déjà agi ce tour-ci. Ne retardez son action que si elle n’a pas eu lieu : elle sera appelée de nouveau.`,
  },
  stop: { en: "Stop waiting", fr: "Ne plus attendre" },
  keep: { en: "Keep the new place in later turns", fr: "Garder cette place aux tours suivants" },
  unstated: { en: "The text does not say. Applies to everyone.", fr: "Le texte ne le dit pas. Vaut pour tous." },
});

export function DelayPanel({ turns }: { turns: Turns }): JSX.Element | null {
  const fighter = turns.fighters.find(({ id }) => id === panelArgument("delay"));
  if (!fighter) return null;
  const later = canWaitFor(fighter, turns.fighters);
  const wait = (other: Fighter): void => {
    edit(
      () => t.about(nameOf(fighter), t.after(nameOf(other))),
      (current) => delay(current, fighter, other.id),
    );
    closePanel("delay");
  };
  const stopWaiting = (): void => {
    editFighter(
      fighter,
      () => own.stop,
      ({ waitsFor, ...current }) => current,
    );
    closePanel("delay");
  };
  const keep = (keepDelays: boolean): void =>
    edit(
      () => own.keep,
      () => ({ keepDelays }),
    );
  return (
    <Panel id="delay" title={t.about(nameOf(fighter), t.delay)}>
      {later.length > 0 && hasActed(turns, fighter) && (
        <div role="status">
          <Notice tone="warning">{own.acted(nameOf(fighter))}</Notice>
        </div>
      )}
      <Section title={own.waitFor} rule={delaying.id}>
        <div class="list">
          {later.map((other) => (
            <button key={other.id} class="row" onClick={() => wait(other)}>
              <strong class="grow">{nameOf(other)}</strong>
              <span class="muted">{number(scoreOf(other))}</span>
            </button>
          ))}
          {fighter.waitsFor && (
            <button class="row accent" onClick={stopWaiting}>
              {own.stop}
            </button>
          )}
        </div>
      </Section>
      <div class="list">
        <Switch label={own.keep} hint={own.unstated} checked={turns.keepDelays} onChange={keep} />
      </div>
    </Panel>
  );
}

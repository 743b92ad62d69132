import type { JSX } from "preact";
import { number } from "../../../i18n/format";
import { messages } from "../../../i18n/messages";
import { Switch } from "../../../ui/choices";
import { Section } from "../../../ui/layout";
import { Panel } from "../../../ui/panel";
import { closePanel, panelArgument } from "../../../ui/panels";
import { delaying } from "../data/turns.yaml";
import { canWaitFor, scoreOf, type Fighter } from "../rules/initiative";
import { nameOf, t } from "./messages";
import type { Turns } from "./record";
import { edit, editFighter } from "./store";

const own = messages({
  waitFor: { en: "Act just after", fr: "Agir juste après" },
  stop: { en: "Stop waiting", fr: "Ne plus attendre" },
  keep: { en: "Keep the new place in later turns", fr: "Garder cette place aux tours suivants" },
  unstated: { en: "The text does not say. Applies to everyone.", fr: "Le texte ne le dit pas. Vaut pour tous." },
});

export function DelayPanel({ turns }: { turns: Turns }): JSX.Element | null {
  const fighter = turns.fighters.find(({ id }) => id === panelArgument("delay"));
  if (!fighter) return null;
  const wait = (other?: Fighter): void => {
    const label = (): string => (other ? t.after(nameOf(other)) : own.stop);
    editFighter(fighter, label, () => ({ waitsFor: other?.id }));
    closePanel("delay");
  };
  const keep = (keepDelays: boolean): void =>
    edit(
      () => own.keep,
      () => ({ keepDelays }),
    );
  return (
    <Panel id="delay" title={t.about(nameOf(fighter), t.delay)}>
      <Section title={own.waitFor} rule={delaying.id}>
        <div class="list">
          {canWaitFor(fighter, turns.fighters).map((other) => (
            <button key={other.id} class="row" onClick={() => wait(other)}>
              <strong class="grow">{nameOf(other)}</strong>
              <span class="muted">{number(scoreOf(other))}</span>
            </button>
          ))}
          {fighter.waitsFor && (
            <button class="row accent" onClick={() => wait()}>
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

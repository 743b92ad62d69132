import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { without } from "../../../ui/by-id";
import { Switch } from "../../../ui/choices";
import { Stepper } from "../../../ui/fields";
import { RuleLink, Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel, panelArgument, replacePanel } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { actions, occultActions } from "../data/turns.yaml";
import { canWaitFor, initiativeLines, scoreOf, type Fighter } from "../rules/initiative";
import { EditFighterPanel } from "./fighter-form";
import { PlanChips } from "./now";
import { MOST_EXTRAS, type Turns } from "./record";
import { edit, editFighter } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  thisTurn: { en: "This turn", fr: "Ce tour-ci" },
  perTurn: { en: "each turn", fr: "par tour" },
  spent: { en: "occult actions spent", fr: "actions occultes dépensées" },
  editProfile: { en: "Edit the name, figures and die", fr: "Modifier le nom, les valeurs et le dé" },
});

export function FighterPanel({ turns }: { turns: Turns }): JSX.Element | null {
  const fighter = turns.fighters.find(({ id }) => id === panelArgument("fighter"));
  if (!fighter) return null;
  const set = (label: () => string, change: Partial<Fighter>, merge?: string): void =>
    editFighter(fighter, label, (current) => ({ ...current, ...change }), merge);
  const remove = (): void => {
    closePanel("fighter");
    edit(
      () => t.about(common.remove, nameOf(fighter)),
      ({ fighters }) => ({ fighters: without(fighters, fighter.id) }),
    );
  };
  const canDelay = fighter.waitsFor !== undefined || canWaitFor(fighter, turns.fighters).length > 0;
  const footer = (
    <div class="cells">
      <button class="button danger" onClick={remove}>
        {common.remove}
      </button>
      <button class="button" disabled={!canDelay} onClick={() => replacePanel("delay", fighter.id)}>
        {t.delay}
      </button>
    </div>
  );
  return (
    <>
      <Panel id="fighter" title={nameOf(fighter)} footer={footer}>
        <Section title={own.thisTurn} rule={actions.id}>
          <PlanChips fighter={fighter} />
          <div class="list">
            <div class="row">
              <span class="grow">
                <RuleLink id={occultActions.id}>{t.occult}</RuleLink>
                <small>{own.perTurn}</small>
              </span>
              <Stepper
                label={t.occult}
                value={fighter.extras}
                min={0}
                max={MOST_EXTRAS}
                onChange={(extras) => set(() => t.occult, { extras }, "extras")}
              />
            </div>
            {fighter.extras > 0 && (
              <div class="row">
                <span class="grow">
                  {t.dodge}
                  <small>{own.spent}</small>
                </span>
                <Stepper
                  label={t.dodge}
                  value={fighter.dodges}
                  min={0}
                  max={fighter.extras}
                  onChange={(dodges) => set(() => t.dodge, { dodges })}
                />
              </div>
            )}
            <Switch
              label={t.losesTurn}
              checked={fighter.sitsOut}
              onChange={(sitsOut) => set(() => t.losesTurn, { sitsOut })}
            />
          </div>
        </Section>
        <Section title={t.profile}>
          {fighter.die !== undefined && <LineList base lines={initiativeLines(fighter)} total={scoreOf(fighter)} />}
          <button class="button" onClick={() => openPanel("edit-fighter")}>
            {own.editProfile}
          </button>
        </Section>
      </Panel>
      <EditFighterPanel fighter={fighter} />
    </>
  );
}

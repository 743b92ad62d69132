import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messages } from "../../../i18n/messages";
import { newId } from "../../../storage/record";
import { Switch } from "../../../ui/choices";
import { NumberField, Stepper, TextField } from "../../../ui/fields";
import { RuleLink, Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel, isPanelOpen, panelArgument, replacePanel } from "../../../ui/panels";
import { actions, occultActions } from "../data/turns.yaml";
import { canWaitFor, initiativeLines, newFighter, scoreOf, type Fighter, type Profile } from "../rules/initiative";
import { DieField } from "./initiative-panel";
import { nameOf, t } from "./messages";
import { PlanChips } from "./now";
import { MOST_EXTRAS, type Turns } from "./record";
import { edit, editFighter } from "./store";

const own = messages({
  another: { en: "Add, then another", fr: "Ajouter, puis un autre" },
  dieLater: { en: "The die can wait until initiative is rolled.", fr: "Le dé peut attendre le jet d’initiative." },
  thisTurn: { en: "This turn", fr: "Ce tour-ci" },
  perTurn: { en: "each turn", fr: "par tour" },
  spent: { en: "occult actions spent", fr: "actions occultes dépensées" },
  profile: { en: "Profile", fr: "Profil" },
});

const HIGHEST = 99;

interface FieldsProps {
  profile: Partial<Profile>;
  onChange: (change: Partial<Profile>) => void;
  children: JSX.Element;
}

function ProfileFields({ profile, onChange, children }: FieldsProps): JSX.Element {
  return (
    <>
      <TextField label={common.name} value={profile.name ?? ""} onChange={(name) => onChange({ name })} />
      <div class="cells turns-fields">
        {(["agility", "seduction"] as const).map((key) => (
          <NumberField
            key={key}
            label={t[key]}
            value={profile[key]}
            min={0}
            max={HIGHEST}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
        {children}
      </div>
    </>
  );
}

export const AddFighterPanel = (): JSX.Element | null => (isPanelOpen("add-fighter") ? <AddFighter /> : null);

function AddFighter(): JSX.Element {
  const [draft, setDraft] = useState<Partial<Profile> & { id: string }>(() => ({ id: newId() }));
  const change = (fields: Partial<Profile>): void => setDraft((current) => ({ ...current, ...fields }));
  const { id, name = "", agility, seduction, die } = draft;
  const [firstId] = useState(id);
  // The button that emptied the form is now disabled, and would drop the focus.
  useLayoutEffect(() => {
    if (id !== firstId) document.querySelector<HTMLElement>("dialog[open] input")?.focus();
  }, [id, firstId]);
  const complete = agility !== undefined && seduction !== undefined;
  const add = (another: boolean): void => {
    if (!complete) return;
    const fighter = newFighter(id, { name, agility, seduction, die });
    edit(
      () => t.about(common.add, nameOf(fighter)),
      ({ fighters }) => ({ fighters: [...fighters, fighter] }),
    );
    if (another) setDraft({ id: newId() });
    else closePanel("add-fighter");
  };
  const footer = (
    <div class="cells">
      <button class="button" disabled={!complete} onClick={() => add(true)}>
        {own.another}
      </button>
      <button class="button primary" disabled={!complete} onClick={() => add(false)}>
        {common.add}
      </button>
    </div>
  );
  return (
    <Panel id="add-fighter" title={t.addFighter} footer={footer}>
      <ProfileFields key={id} profile={draft} onChange={change}>
        <NumberField
          label={t.die}
          value={die}
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          onChange={(typed) => change({ die: typed })}
          onClear={() => change({ die: undefined })}
        />
      </ProfileFields>
      <small>{own.dieLater}</small>
    </Panel>
  );
}

export function FighterPanel({ turns }: { turns: Turns }): JSX.Element | null {
  const fighter = turns.fighters.find(({ id }) => id === panelArgument("fighter"));
  if (!fighter) return null;
  const set = (label: () => string, change: Partial<Fighter>, merge?: string): void =>
    editFighter(fighter, label, () => change, merge);
  const remove = (): void => {
    closePanel("fighter");
    edit(
      () => t.about(common.remove, nameOf(fighter)),
      ({ fighters }) => ({ fighters: fighters.filter(({ id }) => id !== fighter.id) }),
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
      <Section title={own.profile}>
        <ProfileFields profile={fighter} onChange={(change) => set(() => own.profile, change, "profile")}>
          <DieField fighter={fighter} label={t.die} />
        </ProfileFields>
        {fighter.die !== undefined && <LineList base lines={initiativeLines(fighter)} total={scoreOf(fighter)} />}
      </Section>
    </Panel>
  );
}

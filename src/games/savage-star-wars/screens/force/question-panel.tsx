import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Panel } from "../../../../ui/panel";
import { replacePanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { rollableSkills, traitStep } from "../../rules/character/traits";
import type { Choices } from "../../rules/force/activation";
import { castingOf } from "../../rules/force/casting";
import { asksTrait, formsOf } from "../../rules/force/forms";
import { castingSummary } from "../../words/force/describe-form";
import { t } from "../../words/force/effects";
import { powerName } from "../../words/force/names";
import { nameOf } from "../../words/names";
import { PANELS } from "./panel-ids";
import { useOpened, useOpener } from "./seat-panel";
import type { AboutPower } from "./use-power";

/** Attributes, then skills. */
export const traitsFor = (profile: Profile): string[] => [
  ...ATTRIBUTES.map(({ id }) => id),
  ...rollableSkills(profile).sort(byName((id) => nameOf(id))),
];

/** Asks which form and which trait. One answer settles both, and activates the power. */
export function QuestionPanel({ profile }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const openOptions = useOpener<AboutPower>(PANELS.power);
  const opened = useOpened<AboutPower>(PANELS.question);
  const power = profile.character.powers.find(({ id }) => id === opened?.power);
  if (!power) return null;
  const activate = (choices: Choices) => (): void =>
    dispatch(seat, "activate", { power: power.id, choices }, { replaces: true });
  const trained = traitsFor(profile).filter((trait) => traitStep(profile, trait) !== UNSKILLED);
  return (
    <Panel id={PANELS.question} title={powerName(power)}>
      {formsOf(power).map((form) => {
        const name = form.name ? local(form.name) : powerName(power);
        const heading = (
          <span>
            <strong>{name}</strong> <small>{castingSummary(castingOf(power, { form: form.id }), profile)}</small>
          </span>
        );
        return asksTrait(form) ? (
          <div key={form.id} class="stack power-form" role="group" aria-label={name}>
            {heading}
            <small>{t.whichTrait}</small>
            <div class="chips">
              {trained.map((trait) => (
                <button key={trait} class="chip" onClick={activate({ form: form.id, trait })}>
                  {nameOf(trait)}
                </button>
              ))}
              <button
                class="chip"
                onClick={() => openOptions({ power: power.id, choices: { form: form.id } }, replacePanel)}
              >
                {t.otherTrait}
              </button>
            </div>
          </div>
        ) : (
          <button key={form.id} class="button power-form" onClick={activate({ form: form.id })}>
            {heading}
          </button>
        );
      })}
    </Panel>
  );
}

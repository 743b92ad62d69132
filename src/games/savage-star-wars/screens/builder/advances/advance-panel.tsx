import { dequal } from "dequal/lite";
import type { JSX } from "preact";
import { Switch } from "../../../../../ui/choices";
import { FormPanel } from "../../../../../ui/form";
import { dispatch } from "../../../dispatch/dispatch";
import { activeSeat } from "../../../dispatch/seat-keys";
import { AddSelect } from "../../../parts/editors/add-select";
import { createCustom } from "../../../parts/editors/create-custom";
import { alphabetical, optionsOf } from "../../../parts/editors/options";
import { addAdvance, changeAdvance, unpriced } from "../../../rules/build/advance-edits";
import { reviewAdvances } from "../../../rules/build/advances";
import { pastGains, possibleGains, specialisableSkills } from "../../../rules/build/possible-gains";
import { duringAdvance, lasting } from "../../../rules/build/stages";
import { appliedGains } from "../../../rules/character/gains";
import { profileOf, type Profile } from "../../../rules/character/profile";
import { MOST_GAINS, type Gain } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";
import { entriesTaken, withOffers } from "../../../rules/packs/offers";
import { entriesOnOffer } from "../../../state/custom-entries";
import { houseOptions } from "../../../state/house-options";
import { t } from "../../../words/build/advances";
import { t as words } from "../../../words/build/build";
import { describeGain } from "../../../words/build/describe-gain";
import { rankName } from "../../../words/names";
import { AddPickButton, PickerPanel } from "../picker-panel";
import { Warnings } from "../warnings";
import { ADVANCE_PANEL, advanceDraft, type AdvanceDraft } from "./advance-draft";
import { GainCard } from "./gain-card";

export function AdvancePanel({ character: stored }: { character: Character }): JSX.Element | null {
  const draft = advanceDraft(stored);
  const { invented, ...choices } = draft.value;
  const character = withOffers(stored, invented);
  const count = character.advances.length;
  const { index = count } = draft;
  const isNew = draft.index === undefined;
  const preview = isNew ? addAdvance(character, choices) : changeAdvance(character, index, choices);
  const review = reviewAdvances(preview, houseOptions.value)[index];
  if (!review) return null;
  const { spent, available, rank, gains, issues } = review;
  const profile = profileOf(choices.history ? lasting(preview) : duringAdvance(preview, index));
  const save = (): void => {
    const chosen = { choices, entries: entriesTaken([...entriesOnOffer.value, ...invented], preview) };
    if (isNew) dispatch(activeSeat(), "take-advance", { after: count, ...chosen });
    else dispatch(activeSeat(), "change-advance", { index, count, ...chosen });
  };
  const remove = (): void => dispatch(activeSeat(), "remove-advance", { index, count });
  const applied = appliedGains(stored.advances[index] ?? { gains: [] });
  const isPaid = (gain: Gain): boolean => applied.some((paid) => dequal(paid, gain));
  // To turn into history what counts on the sheet does change its figures, and so goes by another name.
  const [label, hint] = applied.length > 0 ? [t.countedTwice, t.countedTwiceHint] : [t.history, t.historyHint];
  // What comes to be applied is priced on the sheet's dice, and history keeps the price on screen.
  const setHistory = (history: boolean): void =>
    draft.set({
      history,
      gains: gains.map(({ gain }) => (history || gain.dropped || isPaid(gain) ? gain : unpriced(gain))),
    });
  const complete = spent >= available || gains.some(({ gain }) => gain.type === "saving");
  const lacksSpecialisation = gains.some((gain) => gain.issues.some(({ kind }) => kind === "no-specialisation"));
  const offers =
    gains.length < MOST_GAINS ? <Offers profile={profile} draft={draft} /> : <small>{t.full(MOST_GAINS)}</small>;
  return (
    <>
      <FormPanel
        id={ADVANCE_PANEL}
        title={`${words.advance(index + 1)} · ${rankName(rank)}`}
        tools={<span class={spent > available ? "badge bad" : "badge"}>{t.spentOf(spent, available)}</span>}
        onConfirm={save}
        onRemove={isNew ? undefined : remove}
      >
        {!isNew && (
          <div class="list">
            <Switch label={label} hint={hint} checked={!!choices.history} onChange={setHistory} />
          </div>
        )}
        <ul class="list">
          {gains.map((reviewed, at) => (
            <GainCard key={at} character={character} draft={draft} at={at} reviewed={reviewed} />
          ))}
        </ul>
        <Warnings issues={issues} advance={draft} />
        {character.injuries.length > 0 && <small>{t.withoutInjuries}</small>}
        {complete && !lacksSpecialisation ? (
          <details>
            <summary>{t.more}</summary>
            {offers}
          </details>
        ) : (
          offers
        )}
      </FormPanel>
      <PickerPanel
        kind="edge"
        profile={profile}
        atCreation={false}
        onPick={(pick) => draft.add({ type: "edge", pick })}
      />
    </>
  );
}

function Offers({ profile, draft }: { profile: Profile; draft: AdvanceDraft }): JSX.Element {
  const { history } = draft.value;
  const possible = (history ? pastGains : possibleGains)(profile);
  const specialisable = history ? [] : specialisableSkills(profile);
  // Until it is saved, a gain's price follows the others in the advance.
  const add = (gain: Gain): void => draft.add(history ? gain : unpriced(gain));
  const invent = (skill: string): void => createCustom("specialisation", { skill });
  const labelOf = (gain: Gain): string => `${describeGain(profile.character, gain)} · ${words.points(gain.cost ?? 0)}`;
  return (
    <div class="stack">
      {!history && <AddPickButton kind="edge" />}
      {(["edge", "skill", "specialisation", "attribute", "buy-off"] as const).map((type) => {
        const gains = possible.filter((gain) => gain.type === type);
        if (gains.length === 0) return null;
        const options = alphabetical(gains.map((gain) => ({ value: gain, label: labelOf(gain) })));
        return <AddSelect key={type} label={t[type]} options={options} onPick={add} />;
      })}
      {specialisable.length > 0 && (
        <AddSelect label={t.ownSpecialisation} options={alphabetical(optionsOf(specialisable))} onPick={invent} />
      )}
      {(houseOptions.value.bankAdvancePoints || possible.some(({ type }) => type === "buy-off")) && (
        <button class="button quiet" onClick={() => add({ type: "saving" })}>
          {houseOptions.value.bankAdvancePoints ? t.save : t.saveToBuyOff}
        </button>
      )}
    </div>
  );
}

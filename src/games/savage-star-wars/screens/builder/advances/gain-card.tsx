import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { Stepper } from "../../../../../ui/fields";
import { withoutGain } from "../../../rules/build/advance-edits";
import type { ReviewedGain } from "../../../rules/build/advances";
import { firstSpecialisations } from "../../../rules/build/possible-gains";
import { MOST_COST, type Gain, type Pick } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";
import { t } from "../../../words/build/advances";
import { t as words } from "../../../words/build/build";
import { describeGain } from "../../../words/build/describe-gain";
import { specialisationName } from "../../../words/names";
import { PickCard } from "../pick-card";
import { Warnings } from "../warnings";
import type { AdvanceDraft } from "./advance-draft";

interface Props {
  character: Character;
  draft: AdvanceDraft;
  at: number;
  reviewed: ReviewedGain;
}

export function GainCard({ character, draft, at, reviewed: { gain, cost, issues } }: Props): JSX.Element {
  const { gains, history } = draft.value;
  const warnings = <Warnings issues={issues} advance={draft} />;
  const replace = (changed: Gain): void => draft.set({ gains: gains.with(at, changed) });
  const remove = (): void => draft.set({ gains: withoutGain(draft.value, at) });
  if (gain.type === "edge" && !gain.dropped && !history) {
    const change = (changes: Partial<Pick>): void =>
      replace({
        ...gain,
        pick: { ...gain.pick, ...changes },
        corrected: gain.corrected && { ...gain.corrected, ...changes },
      });
    return (
      <PickCard character={character} pick={gain.pick} note={words.points(cost)} onChange={change} onRemove={remove}>
        {warnings}
      </PickCard>
    );
  }
  const name = describeGain(character, gain, character.advances[draft.index ?? -1]);
  const hasPrice = gain.type !== "saving";
  return (
    <li class="pick">
      <div class="pick-head">
        <span class="grow">
          <strong>{name}</strong> {hasPrice && <span class="badge">{words.points(cost)}</span>}
        </span>
        <button class="icon-button" aria-label={words.remove(name)} onClick={remove}>
          <Trash2 size={20} />
        </button>
      </div>
      {gain.dropped && <small>{gain.type === "buy-off" ? t.overruled : t.dropped}</small>}
      {history && hasPrice && (
        <div class="pick-head">
          <small class="grow">{t.paid}</small>
          <Stepper
            label={words.labelled(t.paid, name)}
            value={cost}
            min={0}
            max={MOST_COST}
            onChange={(paid) => replace({ ...gain, cost: paid })}
          />
        </div>
      )}
      {warnings}
      {gain.type === "skill" && !history && issues.some(({ kind }) => kind === "no-specialisation") && (
        <div class="chips" role="group" aria-label={t.specialisation}>
          {firstSpecialisations(character, gain.id).map((id) => (
            <button key={id} class="chip" onClick={() => draft.add({ type: "specialisation", skill: gain.id, id })}>
              {specialisationName(gain.id, id)}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translations } from "../../../../i18n/translations";
import { OneOf } from "../../../../ui/choices";
import { NumberField, Select, Stepper } from "../../../../ui/fields";
import { Notice, Section } from "../../../../ui/layout";
import type { PointKind } from "../../data/schema/effect";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { alphabetical, optionsOf } from "../../parts/editors/options";
import { TokenChip } from "../../parts/tokens/token-chip";
import { recordedAdvances, setAdvanceCount } from "../../rules/build/advance-edits";
import { setCredits } from "../../rules/build/creation";
import { setPoints } from "../../rules/build/point-changes";
import { lasting } from "../../rules/build/stages";
import { ATTRIBUTES, SKILLS } from "../../rules/character/catalog";
import { profileOf, rankAfter, RANKS, type Profile } from "../../rules/character/profile";
import { MOST_ADVANCES } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { MOST_CREDITS } from "../../rules/format/gear";
import type { Token } from "../../rules/format/play";
import { POINT_CAP, POINTS, pointTotal } from "../../rules/tokens/points";
import { t as words } from "../../words/build/build";
import { rankName } from "../../words/names";
import { pointName } from "../../words/tokens/point-name";
import { changeBuild } from "./change";
import { chooseSpecies, NameField, OwnSpeciesButton, speciesOptions } from "./identity";
import { LanguageChips } from "./language-chips";
import { goTo } from "./navigation";
import { PickList } from "./pick-list";
import { TraitList } from "./trait-list";

const t = translations({
  rank: { en: "Rank", fr: "Rang" },
  rankHeld: {
    en: (count: number, held: string, wanted: string) =>
      `${count} advances are recorded, which makes ${held}. To go back to ${wanted}, delete some under Advances.`,
    fr: (count, held, wanted) =>
      `${count} progressions sont notées, ce qui fait ${held}. Pour revenir à ${wanted}, supprimez-en sous Progressions.`,
  },
  clear: { en: "Tap a die again to clear it", fr: "Retouchez un dé pour l’effacer" },
  guide: { en: "Open the guided creation", fr: "Ouvrir la création guidée" },
});

/** The whole sheet on one page, with no budget: for copying a paper sheet, or correcting this one. */
export function Editor({ character }: { character: Character }): JSX.Element {
  const profile = profileOf(lasting(character));
  const typeCredits = (credits: number): void =>
    saveForm(
      activeSeat(),
      () => words.changed(words.credits),
      (current) => setCredits(current, credits),
      "credits",
    );
  return (
    <div class="columns">
      <div class="stack loose">
        <NameField character={character} />
        <Section title={words.species} rule="rule/species" aside={<OwnSpeciesButton />}>
          <OneOf
            look="chips"
            label={words.species}
            options={speciesOptions(character)}
            value={character.species}
            onChange={chooseSpecies}
          />
        </Section>
        <Rank profile={profile} />
        <Section title={words.attributes} rule="rule/attributes">
          <TraitList profile={profile} traits={ATTRIBUTES.map(({ id }) => id)} />
        </Section>
        <Section title={words.skills} rule="rule/specialisations" aside={<small>{t.clear}</small>}>
          <TraitList profile={profile} traits={alphabetical(optionsOf(SKILLS)).map(({ value }) => value)} />
        </Section>
      </div>
      <div class="stack loose">
        <Section title={words.edges} rule="rule/edges">
          <PickList profile={profile} kind="edge" />
        </Section>
        <Section title={words.hindrances} rule="rule/hindrances">
          <PickList profile={profile} kind="hindrance" />
        </Section>
        <Section title={words.languages} rule="rule/languages">
          <LanguageChips character={character} />
        </Section>
        <PermanentPoints character={character} />
        <NumberField
          label={words.credits}
          value={character.credits}
          min={-MOST_CREDITS}
          max={MOST_CREDITS}
          onChange={typeCredits}
        />
        {recordedAdvances(character) === character.advances.length && (
          <button class="button quiet" onClick={() => goTo("species")}>
            {t.guide}
          </button>
        )}
      </div>
    </div>
  );
}

function Rank({ profile: { character, rank } }: { profile: Profile }): JSX.Element {
  const setCount = (count: number): void =>
    changeBuild(
      () => words.changed(words.advances),
      (current) => setAdvanceCount(current, count),
      "advances",
    );
  const recorded = recordedAdvances(character);
  const [refused, setRefused] = useState<{ rank: number }>();
  const setRank = (chosen: number): void => {
    const tooLow = chosen < rankAfter(recorded);
    setRefused(tooLow ? { rank: chosen } : undefined);
    if (!tooLow) setCount(RANKS[chosen]?.advances ?? 0);
  };
  return (
    <>
      <div class="cells">
        <Select
          label={t.rank}
          options={RANKS.map((_, value) => ({ value, label: rankName(value) }))}
          value={rank}
          onChange={setRank}
        />
        <div class="field">
          <span>{words.advances}</span>
          <Stepper
            label={words.advances}
            value={character.advances.length}
            min={recorded}
            max={MOST_ADVANCES}
            onChange={setCount}
          />
        </div>
      </div>
      {refused && refused.rank < rankAfter(recorded) && (
        <Notice tone="warning">
          <p role="alert">{t.rankHeld(recorded, rankName(rankAfter(recorded)), rankName(refused.rank))}</p>
        </Notice>
      )}
    </>
  );
}

function PermanentPoints({ character: { points } }: { character: Character }): JSX.Element {
  const total = pointTotal(points);
  const set = (kind: PointKind, count: number): void =>
    saveForm(
      activeSeat(),
      () => words.changed(words.permanentPoints),
      (current) => setPoints(current, kind, count),
      "points",
    );
  return (
    <Section
      title={words.permanentPoints}
      rule="rule/points"
      aside={<small class={total > POINT_CAP ? "warning" : undefined}>{`${total} / ${POINT_CAP}`}</small>}
    >
      <div class="list">
        {POINTS.map(({ id, token }) => (
          <div key={id} class="row">
            <TokenChip token={token as Token} />
            <span class="grow">{pointName(id)}</span>
            <Stepper
              label={pointName(id)}
              value={points[id]}
              min={0}
              max={POINT_CAP}
              onChange={(count) => set(id, count)}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}

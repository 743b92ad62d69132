import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../../../i18n/format";
import { diff } from "../../../../patches/patch";
import { useAttempt } from "../../../../storage/ui/attempt";
import { Differences, type Disagreement } from "../../../../storage/ui/differences";
import { OutsideTheApp } from "../../../../storage/ui/link-buttons";
import { versionDate, versions } from "../../../../storage/ui/version-dates";
import { Notice } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { keepWritings } from "../../rules/copies/merge";
import type { Character } from "../../rules/format/character";
import { characterName } from "../../words/names";
import { CharacterPreview } from "./character-preview";
import { characterDifferences } from "./differences";
import { addWritings, keepBoth, PREVIEW_PANEL, store, type Candidate } from "./importing";
import { partNames, t } from "./words";

interface PreviewProps {
  candidate: Candidate;
  /** The address of this page, when a link opened it. */
  openedLink?: string;
}

const differencesOnceMerged = (own: Character, received: Character): Disagreement[] =>
  characterDifferences(keepWritings(own, received, 0), keepWritings(received, own, 0));

export function PreviewPanel({ candidate, openedLink }: PreviewProps): JSX.Element {
  const { run, problem } = useAttempt();
  const { character, updatedAt, existing } = candidate;
  const differences = useMemo(
    () => (existing ? differencesOnceMerged(existing.character, character) : []),
    [candidate],
  );
  const save = (how: typeof store): void =>
    run(async () => {
      await how(candidate);
      closePanel(PREVIEW_PANEL);
    });
  const isBehind =
    (updatedAt ?? Infinity) < (existing?.updatedAt ?? 0) || character.session < (existing?.character.session ?? 0);
  const keepsBoth = isBehind && differences.length > 0;
  const bringsWritings =
    differences.length > 0 && !!existing && !!diff(existing.character, keepWritings(existing.character, character, 0));
  const footer = (
    <>
      {problem}
      {bringsWritings && (
        <button class="button" onClick={() => save(addWritings)}>
          {t.keepFigures}
        </button>
      )}
      <div class="cells">
        {existing && (
          <button class={keepsBoth ? "button primary" : "button"} onClick={() => save(keepBoth)}>
            {t.keepBoth}
          </button>
        )}
        <button class={keepsBoth ? "button" : "button primary"} onClick={() => save(store)}>
          {existing ? t.replace : t.save}
        </button>
      </div>
    </>
  );
  const missing = (character.lacks ?? []).map((part) => partNames[part]);
  return (
    <Panel id={PREVIEW_PANEL} title={characterName(character)} footer={footer}>
      {existing && (
        <Notice tone="warning">
          <p>{t.exists(characterName(existing.character))}</p>
          <div>
            <small>{t.dated(versions.device, versionDate(existing.updatedAt, updatedAt))}</small>
            <small>{t.dated(t.received, versionDate(updatedAt, existing.updatedAt))}</small>
          </div>
        </Notice>
      )}
      <Differences rows={differences} otherName={t.received} />
      <CharacterPreview character={character} />
      <small>
        {t.notSavedYet} {missing.length > 0 && t.copyLacks(listed(missing))}
      </small>
      {openedLink && <OutsideTheApp link={openedLink} />}
    </Panel>
  );
}

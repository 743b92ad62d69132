import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayAndTime } from "../../../../i18n/dates";
import { nameKey } from "../../../../i18n/fold";
import { byName } from "../../../../i18n/format";
import type { Listed } from "../../../../storage/catalogue";
import { TextField } from "../../../../ui/fields";
import { Empty } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { findEntry } from "../../rules/character/catalog";
import { rankAfter } from "../../rules/character/profile";
import { activeId } from "../../state/active-character";
import type { CharacterSummary } from "../../state/character-kind";
import { homeOf } from "../../state/role";
import { characterName, nameOf, onPaperText, rankName } from "../../words/names";
import { ACTIONS_PANEL } from "./actions-panel";
import "./characters.css";
import { ListedLikeness } from "./listed-likeness";
import { stemOf } from "./namesakes";
import { t } from "./words";

export type ListedCharacter = Listed<CharacterSummary>;

const FILTER_FROM = 9;

export function CharacterList({ characters }: { characters: ListedCharacter[] }): JSX.Element {
  const [filter, setFilter] = useState("");
  if (characters.length === 0) return <Empty text={t.none} />;
  const hasFilter = characters.length >= FILTER_FROM;
  const shown = characters
    .filter(({ summary }) => !hasFilter || nameKey(summary.name).includes(nameKey(filter)))
    .sort(byName(({ summary }) => summary.name));
  const stems = characters.map(({ summary }) => stemOf(summary.name)).sort();
  const repeated = new Set(stems.filter((stem, place) => stem === stems[place + 1]));
  return (
    <>
      {hasFilter && <TextField label={t.filter} value={filter} onChange={setFilter} />}
      {shown.length === 0 && <Empty text={t.noMatch} />}
      <ul class="list character-list">
        {shown.map((character) => (
          <Row key={character.id} {...character} hasNamesake={repeated.has(stemOf(character.summary.name))} />
        ))}
      </ul>
    </>
  );
}

function Row({ id, summary, updatedAt, hasNamesake }: ListedCharacter & { hasNamesake: boolean }): JSX.Element {
  const name = characterName(summary);
  const isActive = id === activeId.value;
  const species = findEntry(summary.species) && nameOf(summary.species);
  const line = summary.onPaper
    ? onPaperText()
    : [species, rankName(rankAfter(summary.advances)), summary.draft && t.draft].filter(Boolean).join(" · ");
  return (
    <li>
      <a
        class="row"
        href={`#${homeOf(summary)}`}
        aria-current={isActive || undefined}
        onClick={() => (activeId.value = id)}
      >
        <ListedLikeness id={id} summary={summary} updatedAt={updatedAt} />
        <span class="grow">
          <strong>{name}</strong>
          <small>
            {isActive && <span class="accent">{t.active} · </span>}
            {line}
          </small>
          {hasNamesake && <small>{t.changed(dayAndTime(updatedAt))}</small>}
        </span>
      </a>
      <button class="icon-button" aria-label={t.actions(name)} onClick={() => openPanel(ACTIONS_PANEL, id)}>
        <Ellipsis />
      </button>
    </li>
  );
}

import { signal } from "@preact/signals";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { fold } from "../../../../i18n/fold";
import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { wordsOf } from "../../../../reference/search/words";
import { Select } from "../../../../ui/fields";
import { Empty, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { edges, hindrances } from "../../data/rules/creation.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { createCustom } from "../../parts/editors/create-custom";
import { optionsOf } from "../../parts/editors/options";
import type { PickKind } from "../../rules/build/picks";
import { checkRequirements, overallStatus, type Check } from "../../rules/build/requirements";
import { customAsEntry, entriesOfKind, kindOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import type { Pick } from "../../rules/format/build";
import { t as words } from "../../words/build/build";
import { summaryOf } from "../../words/entry-text";
import { describeChecks } from "./describe-issue";
import { EntryLink } from "./entry-link";

const t = translations({
  search: { en: "Search", fr: "Rechercher" },
  filter: { en: "Filter", fr: "Filtre" },
  all: { en: "All", fr: "Tous" },
  open: { en: "Available", fr: "Accessibles" },
  closed: { en: "Something is missing", fr: "Il manque quelque chose" },
  more: { en: (count: number) => `Show ${count} more`, fr: (count) => `En afficher ${count} de plus` },
  nothing: { en: "Nothing matches. Try another word.", fr: "Rien ne correspond. Essayez un autre mot." },
  edge: { en: "Create your own Edge", fr: "Créer votre propre Atout" },
  hindrance: { en: "Create your own Hindrance", fr: "Créer votre propre Handicap" },
});

/** Rows drawn at a time, which keeps the panel quick to open on a slow phone. */
const PAGE = 40;
const FRESH = { query: "", filter: "", shown: PAGE };

/** Outlives a visit to a rule. */
const search = signal(FRESH);

const panelOf = (kind: PickKind): string => `pick-${kind}`;

export function AddPickButton({ kind }: { kind: PickKind }): JSX.Element {
  const open = (): void => {
    search.value = FRESH;
    openPanel(panelOf(kind));
  };
  return (
    <button class="button" onClick={open}>
      <Plus /> {kind === "edge" ? words.addEdge : words.addHindrance}
    </button>
  );
}

interface Props {
  kind: PickKind;
  /** The character that the prerequisites are checked against. */
  profile: Profile;
  atCreation: boolean;
  onPick: (pick: Pick) => void;
}

export const PickerPanel = (props: Props): JSX.Element | null =>
  isPanelOpen(panelOf(props.kind)) ? <Picker {...props} /> : null;

const tagsOf = ({ category, variants = [] }: CatalogEntry): (string | undefined)[] => [
  category,
  ...variants.map(({ severity }) => severity),
];

/** Names match in either language, and come before matches in the summary. */
function matching(entries: CatalogEntry[], query: string): CatalogEntry[] {
  const wanted = wordsOf(query);
  const has = (text: string): boolean => wanted.every((word) => fold(text).includes(word));
  const byTitle = entries.filter(({ name }) => has(`${name.fr} ${name.en}`));
  return [...byTitle, ...entries.filter((entry) => !byTitle.includes(entry) && has(summaryOf(entry.id)))];
}

function Picker({ kind, profile, atCreation, onPick }: Props): JSX.Element {
  const { query, filter, shown } = search.value;
  const tags = kind === "edge" ? edges.categories : hindrances.severities;
  const own = profile.character.custom.filter(({ id }) => kindOf(id) === kind).map(customAsEntry);
  const entries = [...own, ...entriesOfKind(kind)]
    .filter((entry) => !filter || tagsOf(entry).includes(filter))
    .sort(byName(({ name }) => local(name)));
  const rows = matching(entries, query).map((entry) => {
    const checks = checkRequirements(profile, { id: entry.id }, atCreation).filter(({ status }) => status !== "met");
    return { entry, checks, open: overallStatus(checks) !== "unmet" };
  });
  const visible = rows.toSorted((a, b) => Number(b.open) - Number(a.open)).slice(0, shown);
  const choose = (id: string): void => {
    onPick({ id });
    closePanel(panelOf(kind));
  };
  const create = (): void => createCustom(kind, { name: query.trim(), replace: true });
  return (
    <Panel id={panelOf(kind)} title={kind === "edge" ? words.addEdge : words.addHindrance}>
      <div class="picker-search">
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          autocomplete="off"
          maxLength={120}
          value={query}
          onInput={(event) => (search.value = { ...FRESH, filter, query: event.currentTarget.value })}
        />
        <Select
          bare
          label={t.filter}
          options={[{ value: "", label: t.all }, ...optionsOf<string>(tags)]}
          value={filter}
          onChange={(chosen) => (search.value = { ...FRESH, query, filter: chosen })}
        />
      </div>
      {rows.length === 0 && <Empty text={t.nothing} />}
      {[true, false].map((open) => {
        const members = visible.filter((row) => row.open === open);
        return (
          members.length > 0 && (
            <Section
              key={open}
              title={`${open ? t.open : t.closed} · ${rows.filter((row) => row.open === open).length}`}
            >
              <ul class="list">
                {members.map(({ entry, checks }) => (
                  <Row key={entry.id} entry={entry} checks={checks} onChoose={choose} />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {rows.length > shown && (
        <button class="button" onClick={() => (search.value = { query, filter, shown: shown + PAGE })}>
          {t.more(Math.min(PAGE, rows.length - shown))}
        </button>
      )}
      <button class="button quiet" onClick={create}>
        <Plus /> {t[kind]}
      </button>
    </Panel>
  );
}

interface RowProps {
  entry: CatalogEntry;
  checks: Check[];
  onChoose: (id: string) => void;
}

function Row({ entry, checks, onChoose }: RowProps): JSX.Element {
  const tags = [...edges.categories, ...hindrances.severities].filter(({ id }) => tagsOf(entry).includes(id));
  return (
    <li class="choice-row">
      <button class="row" onClick={() => onChoose(entry.id)}>
        <span class="grow">
          <strong>{local(entry.name)}</strong>{" "}
          <span class="badge">{tags.map(({ name }) => local(name)).join(" / ") || words.custom}</span>
          <small>{summaryOf(entry.id)}</small>
          {checks.length > 0 && <small class="warning">{describeChecks(checks)}</small>}
        </span>
      </button>
      <EntryLink id={entry.id} />
    </li>
  );
}

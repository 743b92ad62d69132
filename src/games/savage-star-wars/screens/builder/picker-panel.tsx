import { signal } from "@preact/signals";
import { Check, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { loadedProse } from "../../../../reference/prose";
import { Select } from "../../../../ui/fields";
import { Empty, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { edges, hindrances } from "../../data/rules/creation.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { createCustom } from "../../parts/editors/create-custom";
import { optionsOf } from "../../parts/editors/options";
import { picksOf, type PickKind, type Placed } from "../../rules/build/picks";
import { checkRequirements } from "../../rules/build/requirements";
import { wayTo, type Way } from "../../rules/build/way";
import type { Profile } from "../../rules/character/profile";
import type { Pick } from "../../rules/format/build";
import { t as words } from "../../words/build/build";
import { summaryOf } from "../../words/entry-text";
import { describeChecks } from "./describe-issue";
import { EntryLink } from "./entry-link";
import { GROUPS, listEntries, tagsOf } from "./picker-groups";
import { WayView } from "./way-view";

const t = translations({
  search: { en: "Search", fr: "Rechercher" },
  filter: { en: "Filter", fr: "Filtre" },
  all: { en: "All", fr: "Tous" },
  done: { en: "Done", fr: "Terminé" },
  start: { en: "Where it starts", fr: "Par où commencer" },
  suited: { en: "Suits your concept", fr: "Pour votre concept" },
  open: { en: "Available", fr: "Accessibles" },
  held: { en: "Already taken", fr: "Déjà pris" },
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
  /** Keeps the picker open for several picks. An advance has room for only one. */
  several?: {
    onRemove: (placed: Placed) => void;
    onFollow: (pick: Pick, way: Way, withTheEdge: boolean) => void;
    /** What is left to spend. */
    status?: ComponentChildren;
  };
}

export const PickerPanel = (props: Props): JSX.Element | null =>
  isPanelOpen(panelOf(props.kind)) ? <Picker {...props} /> : null;

function Picker(props: Props): JSX.Element {
  const { kind, profile, atCreation, several } = props;
  const { query, filter, shown } = search.value;
  const tags = kind === "edge" ? edges.categories : hindrances.severities;
  // A pick sorts nothing again, so that no row moves under the finger.
  const rows = useMemo(
    () => listEntries(kind, profile, atCreation, { query, filter }),
    [kind, query, filter, loadedProse.value, profile.character.custom.length],
  );
  const [atOpening] = useState(() => picksOf(profile.character, kind));
  const create = (): void => createCustom(kind, { name: query.trim(), replace: true });
  const footer = several && (
    <div class="picker-foot">
      <small class="grow" aria-live="polite">
        {several.status}
      </small>
      <button class="button primary" onClick={() => closePanel(panelOf(kind))}>
        {t.done}
      </button>
    </div>
  );
  return (
    <Panel id={panelOf(kind)} title={kind === "edge" ? words.addEdge : words.addHindrance} footer={footer}>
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
      {GROUPS.map((group) => {
        const members = rows.slice(0, shown).filter((row) => row.group === group);
        return (
          members.length > 0 && (
            <Section key={group} title={`${t[group]} · ${rows.filter((row) => row.group === group).length}`}>
              <ul class="list">
                {members.map(({ entry }) => (
                  <Row key={entry.id} {...props} entry={entry} atOpening={atOpening} />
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

interface RowProps extends Props {
  entry: CatalogEntry;
  atOpening: Placed[];
}

function Row({ kind, profile, atCreation, onPick, several, entry, atOpening }: RowProps): JSX.Element {
  const { id } = entry;
  const tags = [...edges.categories, ...hindrances.severities].filter((tag) => tagsOf(entry).includes(tag.id));
  const copies = (picks: Placed[]): Placed[] => picks.filter(({ pick }) => pick.id === id);
  // What may be held several times can be taken once more at each opening.
  const earlier = entry.repeat ? copies(atOpening).length : 0;
  const taken = several && copies(picksOf(profile.character, kind)).slice(earlier).at(-1);
  const checks = checkRequirements(profile, { id }, atCreation).filter(
    (check) => check.status !== "met" && !(taken && check.kind === "repeat"),
  );
  const way = checks.some((check) => check.kind === "requirement" && check.status === "unmet")
    ? wayTo(profile, { id }, atCreation)
    : undefined;
  const choose = (): void => {
    if (taken) several.onRemove(taken);
    else onPick({ id });
    if (!several) closePanel(panelOf(kind));
  };
  return (
    <li class="choice-row">
      <button class="row" aria-pressed={several && !!taken} onClick={choose}>
        <span class="grow">
          <strong>{local(entry.name)}</strong>{" "}
          <span class="badge">{tags.map(({ name }) => local(name)).join(" / ") || words.custom}</span>
          <small>{summaryOf(id)}</small>
          {checks.length > 0 && !way?.missing.length && <small class="warning">{describeChecks(checks)}</small>}
        </span>
        {several && (taken ? <Check class="accent" /> : <Plus class="muted" />)}
      </button>
      <EntryLink id={id} />
      {way && (
        <WayView
          id={id}
          way={taken ? { ...way, obstacles: way.obstacles.filter((check) => check.kind !== "repeat") } : way}
          profile={profile}
          held={!!taken}
          onFollow={several && ((followed, withTheEdge) => several.onFollow({ id }, followed, withTheEdge))}
        />
      )}
    </li>
  );
}

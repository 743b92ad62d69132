import { ChevronLeft, Search, Star } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, local } from "../../i18n/language";
import { Chip } from "../../ui/choices";
import { Empty, Notice, Section } from "../../ui/layout";
import { goBack } from "../../ui/navigation";
import { summary } from "../markup";
import { bookmarks, noteVisit, setBookmark } from "./bookmarks";
import { chapterName, EntryList, type Reference } from "./entry-list";
import type { Extension } from "./extension";
import { render, TableView } from "./prose-view";
import { startSearch } from "./search-bar";
import { isMainBook, type Page } from "./shelf";
import { useSearch } from "./use-search";
import { t } from "./words";

const SUGGESTIONS = 5;

export function UnknownEntry({ id, ...reference }: Reference & { id: string }): JSX.Element {
  const outcome = useSearch(reference.shelf, id.slice(id.indexOf("/") + 1) || id);
  const ids = typeof outcome === "object" ? outcome.hits.slice(0, SUGGESTIONS).map((hit) => hit.id) : [];
  return (
    <>
      <Empty text={t.unknownEntry(id)}>
        <a class="button" href="#/rules">
          {t.search}
        </a>
      </Empty>
      {ids.length > 0 && (
        <Section title={t.maybe}>
          <EntryList {...reference} ids={ids} />
        </Section>
      )}
    </>
  );
}

function Title({ page, extension }: { page: Page; extension: Extension }): JSX.Element {
  const other = language() === "fr" ? "en" : "fr";
  const main = isMainBook(page.book);
  const label = extension.label(page.id);
  const { unconfirmed } = page.prose;
  const [explained, setExplained] = useState(false);
  const [traced, setTraced] = useState(false);
  return (
    <div class="entry-title">
      <h2>{local(page.name)}</h2>
      {page.name[other] !== local(page.name) && (
        <p class="muted" lang={other}>
          {page.name[other]}
        </p>
      )}
      <div class="cluster">
        {!main && <span class="badge">{local(page.book.name)}</span>}
        <span class="badge">{label ?? chapterName(page)}</span>
        {page.origin && (
          <button type="button" class="badge-button" aria-expanded={traced} onClick={() => setTraced(!traced)}>
            <span class="badge accent">{t[page.origin]}</span>
          </button>
        )}
        {unconfirmed && (
          <button type="button" class="badge-button" aria-expanded={explained} onClick={() => setExplained(!explained)}>
            <span class="badge">{t.unconfirmed}</span>
          </button>
        )}
      </div>
      {page.origin && traced && <Notice>{t[`${page.origin}Means`]}</Notice>}
      {unconfirmed && explained && (
        <Notice tone="warning">
          <strong>{t.whyUnconfirmed}</strong>
          <div class="prose">{unconfirmed.map(render)}</div>
        </Notice>
      )}
    </div>
  );
}

export function EntryPage({ page, shelf, extension }: Reference & { page: Page }): JSX.Element {
  const { id, prose, dice } = page;
  const tool = page.tool && extension.toolFor(page.tool, page);
  useLayoutEffect(() => noteVisit(id), [id]);
  return (
    <>
      <article class="stack loose entry">
        <Title key={id} page={page} extension={extension} />
        <div class="prose">{prose.text.map(render)}</div>
        {prose.tables?.map((table) => (
          <div class="stack">
            <TableView table={table} />
            {table.random && <extension.TableButton name={page.name} table={table.random} />}
          </div>
        ))}
        {prose.reading && (
          <Notice>
            <strong>{t.reading}</strong>
            <div class="prose">{prose.reading.map(render)}</div>
          </Notice>
        )}
        <div class="cells">
          <extension.Actions key={id} id={id} />
          {dice?.map((one) => (
            <extension.DiceButton key={one} dice={one} />
          ))}
          {tool && (
            <a class="button" href={`#${tool}`}>
              {t.openTool}
            </a>
          )}
        </div>
        <extension.Details id={id} summaryOf={(other) => summary(shelf.pages.get(other)?.prose.text ?? [])} />
      </article>
      <div class="dock cluster entry-dock">
        <button type="button" class="button small grow" onClick={() => goBack("/rules")}>
          <ChevronLeft />
          {t.back}
        </button>
        <Chip pressed={bookmarks.value.includes(id)} onChange={(kept) => setBookmark(id, kept)}>
          <Star />
          {t.bookmark}
        </Chip>
        <button type="button" class="chip" aria-label={t.search} onClick={startSearch}>
          <Search />
        </button>
      </div>
    </>
  );
}

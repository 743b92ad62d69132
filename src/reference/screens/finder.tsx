import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Empty, Notice } from "../../ui/layout";
import { route } from "../../ui/navigation";
import type { Answer } from "../search/search-index";
import { bookmarks } from "./bookmarks";
import { Browse } from "./browse";
import { Contents } from "./contents";
import { EntryList, type Reference } from "./entry-list";
import { Gradual } from "./gradual";
import { parameter } from "./parameters";
import { BOOKMARKED, SearchBar } from "./search-bar";
import { isMainBook, type Page } from "./shelf";
import { useAreaAboveKeyboard } from "./use-keyboard";
import { useSearch } from "./use-search";
import { t } from "./words";

function NothingKept({ query }: { query: string }): JSX.Element {
  return (
    <Empty text={parameter("kind") === BOOKMARKED ? t.noBookmarks : t.nothingKept}>
      <a class="button" href={query ? `#/rules?${new URLSearchParams({ q: query })}` : "#/rules"}>
        {t.removeFilters}
      </a>
    </Empty>
  );
}

/** Says first what the app has nothing on, so that a near miss does not pass for an answer. */
function Verdict({ answer, query, filtered }: { answer: Answer; query: string; filtered: boolean }): JSX.Element {
  const { hits, nearest, unknown } = answer;
  if (!nearest && unknown.length === 0) return <>{t.results(hits.length)}</>;
  const nothingOn = nearest && filtered ? t.nothingUnderFilter : t.nothingFound;
  return (
    <>
      <strong>{nothingOn(nearest ? query : unknown.join(", "))}</strong>{" "}
      {!nearest ? t.otherWords : hits.length > 0 ? t.nearest : t.tryAgain}
    </>
  );
}

function Results({ query, among, ...reference }: Reference & { query: string; among?: string[] }): JSX.Element {
  const outcome = useSearch(reference.shelf, query, among);
  const { hits = [], nearest = false, unknown = [] } = (outcome !== "failed" && outcome) || {};
  // A keystroke leaves the rows alone until its answer comes.
  const rows = useMemo(() => {
    const ids = hits.map(({ id }) => id);
    return <Gradual ids={ids}>{(count) => <EntryList {...reference} ids={ids.slice(0, count)} hits={hits} />}</Gradual>;
  }, [outcome]);
  if (outcome === "failed") return <Notice tone="error">{t.searchFailed}</Notice>;
  return (
    <>
      <p role="status" class={nearest || unknown.length > 0 ? "search-verdict" : "visually-hidden"}>
        {outcome && <Verdict answer={outcome} query={query} filtered={!!among} />}
      </p>
      {hits.length > 0 && rows}
    </>
  );
}

/** `#/rules`: the contents, a chapter, or the results of a search. */
export function Finder(reference: Reference): JSX.Element {
  const { shelf, extension } = reference;
  const query = parameter("q").trim();
  const kind = parameter("kind");
  // A search looks beyond the chapter that happens to be open.
  const [game, chapter] = query ? ["", ""] : [parameter("game"), parameter("chapter")];
  const filter = extension.filterFor(kind, chapter);

  const keeps = (page: Page): boolean => {
    if (kind === BOOKMARKED) return bookmarks.value.includes(page.id);
    if (game ? page.book.id !== game : !isMainBook(page.book)) return false;
    if (chapter && page.chapter !== chapter) return false;
    return (!kind || extension.kindOf(page.id) === kind) && (filter?.keeps(page.id) ?? true);
  };
  const kept = kind || game || chapter ? [...shelf.pages.values()].filter(keeps) : undefined;

  const content = useRef<HTMLDivElement>(null);
  const address = route.value.query.toString();
  const shownAddress = useRef(address);
  useLayoutEffect(() => {
    // Scrolling forces a layout, which can wait for the frame.
    if (shownAddress.current !== address)
      requestAnimationFrame(() => [window, content.current].forEach((scroller) => scroller?.scrollTo(0, 0)));
    shownAddress.current = address;
  }, [address]);

  const area = useAreaAboveKeyboard();
  return (
    <div class={area ? "finder above-keyboard" : "finder"} style={area}>
      <div class="stack loose" ref={content}>
        {(game || chapter) && (
          <a class="button quiet to-contents" href="#/rules">
            <ChevronLeft />
            {t.contents}
          </a>
        )}
        {filter && <filter.Controls />}
        {kept?.length === 0 ? (
          <NothingKept query={query} />
        ) : (
          <Results {...reference} query={query} among={kept?.map(({ id }) => id)} />
        )}
        {!query && (kept ? <Browse {...reference} pages={kept} /> : <Contents shelf={shelf} />)}
      </div>
      <SearchBar kinds={extension.kinds()} />
    </div>
  );
}

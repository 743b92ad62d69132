import type { JSX } from "preact";
import { local } from "../../i18n/language";
import { ruleHref } from "../../ui/navigation";
import { summary } from "../markup";
import { type Highlighted, shorten } from "../search/excerpt";
import type { Hit } from "../search/search-index";
import type { Extension } from "./extension";
import { isMainBook, type Page, type Shelf } from "./shelf";

export interface Reference {
  shelf: Shelf;
  extension: Extension;
}

function Marked({ pieces }: { pieces: Highlighted }): JSX.Element {
  return <>{pieces.map((piece, index) => (index % 2 === 1 ? <mark>{piece}</mark> : piece))}</>;
}

export const chapterName = ({ book, chapter }: Page): string | undefined =>
  book.chapters.filter(({ id }) => id === chapter).map(({ name }) => local(name))[0];

function EntryRow({ page, hit, extension }: { page: Page; hit?: Hit; extension: Extension }): JSX.Element {
  const label = isMainBook(page.book) ? (extension.label(page.id) ?? chapterName(page)) : local(page.book.name);
  const note = extension.note(page.id);
  return (
    <li>
      <a class="row entry-row" href={ruleHref(page.id)}>
        <strong>
          <Marked pieces={hit?.name ?? [local(page.name)]} />
        </strong>
        <small>{label}</small>
        <p>
          <Marked pieces={hit?.excerpt ?? [shorten(summary(page.prose.text))]} />
          {note && <span class="good"> {note}</span>}
        </p>
      </a>
    </li>
  );
}

interface Props extends Reference {
  ids: readonly string[];
  hits?: readonly Hit[];
}

export function EntryList({ shelf, extension, ids, hits }: Props): JSX.Element {
  const pages = ids.flatMap((id) => shelf.pages.get(id) ?? []);
  return (
    <ul class="list">
      {pages.map((page) => (
        <EntryRow key={page.id} page={page} hit={hits?.find(({ id }) => id === page.id)} extension={extension} />
      ))}
    </ul>
  );
}

import type { JSX } from "preact";
import { fold } from "../../i18n/fold";
import { local } from "../../i18n/language";
import { Section } from "../../ui/layout";
import { EntryList, type Reference } from "./entry-list";
import { Gradual } from "./gradual";
import { isMainBook, type Page } from "./shelf";
import { t } from "./words";

/** A short chapter keeps the order in which it was written; past this, the alphabet finds an entry sooner. */
const LONGEST_UNSORTED = 45;

interface Group {
  title: string;
  ids: string[];
}

function groupsOf(pages: readonly Page[]): Group[] {
  return [...new Set(pages.map(({ book }) => book))].flatMap((book) =>
    book.chapters.map(({ id, name }) => {
      const chapter = pages.filter((page) => page.book === book && page.chapter === id);
      const rows = chapter.map((page) => ({ id: page.id, key: fold(local(page.name)) }));
      if (rows.length > LONGEST_UNSORTED) rows.sort((a, b) => (a.key < b.key ? -1 : 1));
      const title = isMainBook(book) ? local(name) : `${local(book.name)} · ${local(name)}`;
      return { title, ids: rows.map((row) => row.id) };
    }),
  );
}

export function Browse({ pages, ...reference }: Reference & { pages: readonly Page[] }): JSX.Element {
  const groups = groupsOf(pages).filter(({ ids }) => ids.length > 0);
  const all = groups.flatMap(({ ids }) => ids);
  const draw = ({ title, ids }: Group, count: number): JSX.Element | false => {
    const room = count - all.indexOf(ids[0] ?? "");
    return (
      room > 0 && (
        <Section key={title} title={title} aside={<small>{t.entries(ids.length)}</small>}>
          <EntryList {...reference} ids={ids.slice(0, room)} />
        </Section>
      )
    );
  };
  return (
    <Gradual ids={all} first={0}>
      {(count) => groups.map((group) => draw(group, count))}
    </Gradual>
  );
}

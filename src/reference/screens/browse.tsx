import type { JSX } from "preact";
import { byName } from "../../i18n/format";
import { local } from "../../i18n/language";
import { Section } from "../../ui/layout";
import { chapterName, EntryList, type Reference } from "./entry-list";
import { t } from "./messages";
import { isMainBook, type Page } from "./shelf";

/** A short chapter keeps the order in which it was written; past this, the alphabet finds an entry sooner. */
const LONGEST_UNSORTED = 45;

export function Browse({ pages, ...reference }: Reference & { pages: readonly Page[] }): JSX.Element {
  const chapters = [...new Set(pages.map(({ book }) => book))].flatMap((book) =>
    book.chapters.map(({ id }) => pages.filter((page) => page.book === book && page.chapter === id)),
  );
  return (
    <>
      {chapters.map((chapter) => {
        const [first] = chapter;
        if (!first) return null;
        const title = [isMainBook(first.book) ? "" : local(first.book.name), chapterName(first)]
          .filter(Boolean)
          .join(" · ");
        const sorted =
          chapter.length > LONGEST_UNSORTED ? chapter.toSorted(byName(({ name }) => local(name))) : chapter;
        return (
          <Section key={title} title={title} aside={<small>{t.entries(chapter.length)}</small>}>
            <EntryList {...reference} ids={sorted.map(({ id }) => id)} />
          </Section>
        );
      })}
    </>
  );
}

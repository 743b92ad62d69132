import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../i18n/language";
import { Section } from "../../ui/layout";
import { ruleHref } from "../../ui/navigation";
import { books } from "../books";
import { bookmarks, recent } from "./bookmarks";
import type { Shelf } from "./shelf";
import { t } from "./words";

function Shortcuts({ title, ids, shelf }: { title: string; ids: string[]; shelf: Shelf }): JSX.Element | null {
  const pages = ids.flatMap((id) => shelf.pages.get(id) ?? []);
  if (pages.length === 0) return null;
  return (
    <Section title={title}>
      <div class="chips">
        {pages.map(({ id, name }) => (
          <a key={id} class="chip" href={ruleHref(id)}>
            {local(name)}
          </a>
        ))}
      </div>
    </Section>
  );
}

function Folders({ title, folders }: { title: string; folders: [string, string, number][] }): JSX.Element {
  return (
    <Section title={title}>
      <div class="list">
        {folders
          .filter(([, , count]) => count > 0)
          .map(([query, name, count]) => (
            <a key={query} class="row" href={`#/rules?${query}`}>
              <strong class="grow">{name}</strong>
              <small>{t.entries(count)}</small>
              <ChevronRight class="muted" />
            </a>
          ))}
      </div>
    </Section>
  );
}

export function Contents({ shelf }: { shelf: Shelf }): JSX.Element {
  const [main, ...others] = books;
  const pages = [...shelf.pages.values()].filter(({ book }) => book === main);
  const countIn = (chapter: string): number => pages.filter((page) => page.chapter === chapter).length;
  return (
    <>
      <Shortcuts title={t.bookmarks} ids={bookmarks.value} shelf={shelf} />
      <Shortcuts title={t.recent} ids={recent.value} shelf={shelf} />
      <div class="columns">
        {main && (
          <Folders
            title={local(main.name)}
            folders={main.chapters.map(({ id, name }) => [`chapter=${id}`, local(name), countIn(id)])}
          />
        )}
        <Folders
          title={t.otherGames}
          folders={others.map(({ id, name, entries }) => [`game=${id}`, local(name), entries.length])}
        />
      </div>
    </>
  );
}

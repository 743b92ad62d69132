import { Star, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Chip, type Option } from "../../ui/choices";
import { navigate } from "../../ui/navigation";
import { usePageClass } from "../../ui/use-page-class";
import { parameter, setParameters, typeQuery } from "./parameters";
import { t } from "./words";

export const BOOKMARKED = "bookmarks";

let focusWanted = false;

/** Opens the search with the keyboard up. The tab does not: the keyboard would hide the contents. */
export function startSearch(): void {
  focusWanted = true;
  navigate("/rules");
}

export function SearchBar({ kinds }: { kinds: readonly Option<string>[] }): JSX.Element {
  usePageClass("with-search-bar");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focusWanted) field.current?.focus();
    focusWanted = false;
  }, []);
  const kind = parameter("kind");
  const choose = (value: string) => (on: boolean) => setParameters({ kind: on ? value : "", game: "", chapter: "" });
  const clear = (): void => {
    setParameters({ q: "" });
    field.current?.focus();
  };
  return (
    <div class="dock search-bar" role="search">
      <div class="chips" role="group" aria-label={t.kinds}>
        {[{ value: "", label: t.all }, ...kinds].map(({ value, label }) => (
          <Chip key={value} pressed={kind === value} onChange={choose(value)}>
            {label}
          </Chip>
        ))}
        <Chip pressed={kind === BOOKMARKED} onChange={choose(BOOKMARKED)}>
          <Star />
          <span class="visually-hidden">{t.bookmarks}</span>
        </Chip>
      </div>
      <div class="search-field">
        <input
          ref={field}
          type="search"
          aria-label={t.search}
          placeholder={t.searchHint}
          value={parameter("q")}
          enterkeyhint="search"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => typeQuery(event.currentTarget.value)}
          // The results are already there: on a phone, all that is left to do is to put the keyboard away.
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
        {parameter("q") && (
          <button type="button" class="icon-button" aria-label={t.clear} onClick={clear}>
            <X />
          </button>
        )}
      </div>
    </div>
  );
}

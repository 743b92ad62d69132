import type { JSX } from "preact";
import { EntryPage, UnknownEntry } from "./entry-page";
import type { Extension } from "./extension";
import { Finder } from "./finder";
import { currentShelf } from "./shelf";
import "./reference.css";

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** `rest` is what follows `#/rules/`: an entry's id, or nothing for the search. */
export function ReferenceScreen({ rest, extension }: { rest: string; extension: Extension }): JSX.Element | null {
  const shelf = currentShelf(extension.extraEntries());
  if (!shelf) return null;
  const id = decoded(rest).replace(/\/$/, "");
  if (!id) return <Finder shelf={shelf} extension={extension} />;
  const page = shelf.pages.get(id);
  if (!page) return <UnknownEntry key={id} id={id} shelf={shelf} extension={extension} />;
  return <EntryPage key={id} page={page} shelf={shelf} extension={extension} />;
}

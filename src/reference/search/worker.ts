import { searchDocument, type Corpus } from "./documents";
import { createSearch } from "./search-index";

export type Request = { readonly corpus: Corpus } | { readonly query: string; readonly among?: readonly string[] };

let search = createSearch([]);

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("query" in data) return postMessage(search(data.query, data.among));
  const { entries, language } = data.corpus;
  search = createSearch(
    entries.map(({ heading, prose, otherGame }) => searchDocument(heading, prose, language, otherGame)),
  );
});

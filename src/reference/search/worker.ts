import type { SearchDocument } from "./documents";
import { createSearch } from "./search-index";

export type Request =
  { readonly documents: readonly SearchDocument[] } | { readonly query: string; readonly among?: readonly string[] };

let search = createSearch([]);

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("documents" in data) search = createSearch(data.documents);
  else postMessage(search(data.query, data.among));
});

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { prepareSearch, search } from "../search/client";
import type { Answer } from "../search/search-index";
import type { Shelf } from "./shelf";

type Outcome = Answer | "failed";

/** Kept across visits, so that going back shows the results at once, at the same scroll position. */
let last: { key: string; outcome: Outcome } | undefined;

/** The latest answer. While the next one is on its way, the previous one stays, so that the list does not blink. */
export function useSearch(shelf: Shelf, query: string, among?: readonly string[]): Outcome | undefined {
  const key = JSON.stringify([query, among]);
  const [outcome, setOutcome] = useState(last?.key === key ? last.outcome : undefined);
  useEffect(() => prepareSearch(shelf.corpus), [shelf]);
  // The worker is asked before the frame that shows the key, and answers while that is drawn.
  useLayoutEffect(() => {
    let wanted = true;
    const show = (result: Outcome): void => {
      last = { key, outcome: result };
      if (wanted) setOutcome(result);
    };
    if (query) search(shelf.corpus, query, among).then(show, () => show("failed"));
    else setOutcome(undefined);
    return () => void (wanted = false);
  }, [shelf, key]);
  return query ? outcome : undefined;
}

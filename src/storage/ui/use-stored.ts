import { useEffect, useState } from "preact/hooks";
import { saveProblem, storeRevision } from "../saving";

/** The result of a read, kept up to date with what every tab writes. */
export function useStored<T>(read: () => Promise<T>, inputs: unknown[] = []): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let isLatest = true;
    read().then(
      (value) => isLatest && setResult({ value }),
      (error: unknown) => isLatest && setResult({ error }),
    );
    return () => (isLatest = false);
  }, [storeRevision.value, saveProblem.value, ...inputs]);
  return result;
}

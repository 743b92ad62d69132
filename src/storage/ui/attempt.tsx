import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../ui/layout";
import { problemText } from "./problem-text";

export interface Attempt {
  /** Does nothing while an earlier run is under way, so a double tap acts once. */
  run(work: () => Promise<unknown>): void;
  isBusy: boolean;
  /** An alert that says why the last run failed. */
  problem: JSX.Element | undefined;
}

type Explain = (error: unknown) => string;

export function useAttempt(explain?: Explain): Attempt {
  const [{ isBusy = false, failure }, setState] = useState<{ isBusy?: boolean; failure?: { error: unknown } }>({});
  const isRunning = useRef(false);
  const run = (work: () => Promise<unknown>): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    work()
      .then(
        () => setState({}),
        (error: unknown) => setState({ failure: { error } }),
      )
      .finally(() => (isRunning.current = false));
  };
  return { run, isBusy, problem: failure && <Problem error={failure.error} explain={explain} /> };
}

export function Problem({ error, explain = problemText }: { error: unknown; explain?: Explain }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [error]);
  return (
    <div ref={box}>
      <Notice tone="error">{explain(error)}</Notice>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../ui/layout";
import { problemText } from "./problem-text";

export interface Attempt {
  /** Does nothing while an earlier run is under way, so a double tap acts once. */
  run(work: () => Promise<unknown>): void;
  /** An alert that says why the last run failed. */
  problem: JSX.Element | undefined;
}

export function useAttempt(): Attempt {
  const [failure, setFailure] = useState<{ error: unknown }>();
  const isRunning = useRef(false);
  const run = (work: () => Promise<unknown>): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    setFailure(undefined);
    work()
      .catch((error: unknown) => setFailure({ error }))
      .finally(() => (isRunning.current = false));
  };
  return { run, problem: failure && <Problem error={failure.error} /> };
}

export function Problem({ error }: { error: unknown }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [error]);
  return (
    <div ref={box}>
      <Notice tone="error">{problemText(error)}</Notice>
    </div>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { hostOf, relayOf, type Code } from "../../../../link/code";
import { LinkError, type LinkProblem } from "../../../../link/link-error";
import { Notice } from "../../../../ui/layout";
import { problemTexts } from "../../words/link";

export const relayHost = (code: Pick<Code, "relay">): string => hostOf(relayOf(code));

export const linkProblemText = (problem: LinkProblem, code: Pick<Code, "relay"> = {}): string =>
  problemTexts[problem](relayHost(code));

interface Linking {
  /** Does nothing while an earlier run is under way, so a double tap acts once. `relay` is the one that it tries. */
  run(work: () => Promise<unknown>, relay?: string): void;
  isBusy: boolean;
  /** An alert that says why the last run failed. */
  problem: JSX.Element | undefined;
}

export function useLinking(): Linking {
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown; relay?: string }>({});
  const isRunning = useRef(false);
  const run: Linking["run"] = (work, relay) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    work()
      .then(
        () => setState({}),
        (error: unknown) => setState({ error, relay }),
      )
      .finally(() => (isRunning.current = false));
  };
  const { isBusy = false, error } = state;
  if (error && !(error instanceof LinkError)) throw error;
  const problem =
    error instanceof LinkError ? <Notice tone="error">{linkProblemText(error.problem, state)}</Notice> : undefined;
  return { run, isBusy, problem };
}

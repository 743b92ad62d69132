import { hostOf, relayOf, type Code } from "../../../../link/code";
import { LinkError, type LinkProblem } from "../../../../link/link-error";
import { problemTexts } from "../../words/link";

export const relayHost = (code: Pick<Code, "relay">): string => hostOf(relayOf(code));

export const linkProblemText = (problem: LinkProblem, code: Pick<Code, "relay"> = {}): string =>
  problemTexts[problem](relayHost(code));

/** For `useAttempt`. Any other error is a fault of the app, and is thrown again. */
export function linkErrorText(error: unknown, code: Pick<Code, "relay">): string {
  if (error instanceof LinkError) return linkProblemText(error.problem, code);
  throw error;
}

import { Check, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { issueKey, type Issue } from "../../rules/build/issues";
import { activeCharacter } from "../../state/active-character";
import type { AdvanceDraft } from "./advances/advance-draft";
import { describeIssue, describeIssueInFull, issueLabel } from "./describe-issue";

const t = translations({
  accept: { en: "Accept", fr: "Accepter" },
  accepted: { en: "Accepted", fr: "Accepté" },
  withdrawn: { en: "No longer accepted", fr: "N’est plus accepté" },
});

interface WarningProps {
  issue: Issue;
  /** The advance that it belongs to; without one it belongs to creation. */
  advance?: AdvanceDraft;
  /** Names the entry concerned, and makes the text a button that leads there. */
  onOpen?: () => void;
}

/** A broken rule. The players have the last word, so they may accept it. */
export function BuildWarning({ issue, advance, onOpen }: WarningProps): JSX.Element {
  const key = issueKey(issue);
  const accepted = !!(advance?.value ?? activeCharacter.value)?.accepted?.includes(key);
  const toggled = (keys: string[] = []): string[] => [
    ...keys.filter((other) => other !== key),
    ...(accepted ? [] : [key]),
  ];
  const toggle = (): void =>
    advance
      ? advance.set({ accepted: toggled(advance.value.accepted) })
      : saveForm(
          activeSeat(),
          () => issueLabel(accepted ? t.withdrawn : t.accepted, issue),
          (current) => ({ ...current, accepted: toggled(current.accepted) }),
        );
  return (
    <div class={`build-warning ${accepted ? "muted" : "warning"}`}>
      {accepted ? <Check size={18} /> : <TriangleAlert size={18} />}
      {onOpen ? (
        <button class="grow" onClick={onOpen}>
          <span class="rule-link">{describeIssueInFull(issue)}</span>
        </button>
      ) : (
        <span class="grow">{describeIssue(issue)}</span>
      )}
      <button class="button quiet" aria-pressed={accepted} onClick={toggle}>
        {accepted ? t.accepted : t.accept}
      </button>
    </div>
  );
}

export function Warnings({ issues, advance }: { issues: readonly Issue[]; advance?: AdvanceDraft }): JSX.Element {
  return (
    <>
      {issues.map((issue) => (
        <BuildWarning key={issueKey(issue)} issue={issue} advance={advance} />
      ))}
    </>
  );
}

import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import type { Token } from "../../rules/format/play";
import { colourOf, type Purpose, type TokenUse } from "../../rules/tokens/spending";
import { spendNote } from "../../words/tokens/spend-note";

export function SpendNotes({
  spent,
  use,
  purpose,
}: {
  spent: Token[];
  use?: TokenUse;
  purpose?: Purpose;
}): JSX.Element {
  return (
    <>
      {[...new Set(spent)].map((token) => {
        const note = spendNote(token, use, purpose);
        return (
          note && (
            <Notice key={token} tone="warning">
              <RuleLink id={colourOf(token).rule}>{note}</RuleLink>
            </Notice>
          )
        );
      })}
    </>
  );
}

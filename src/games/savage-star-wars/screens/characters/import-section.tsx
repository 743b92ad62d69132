import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useIntake } from "../../../../storage/ui/use-intake";
import { Notice, Section } from "../../../../ui/layout";
import { isPanelOpen } from "../../../../ui/panels";
import { homeOf } from "../../state/role";
import { characterName } from "../../words/names";
import { ImportPanel } from "../import/import-actors";
import { addAll, candidate, FOREIGN_PANEL, justImported, offerRecord, offerText, PREVIEW_PANEL } from "./importing";
import { PreviewPanel } from "./preview-panel";
import { t } from "./words";

/** `rowsAbove` is the length of the list, which pushes the result down as it grows. */
export function ImportSection({ rowsAbove }: { rowsAbove?: number }): JSX.Element {
  const { run, problem, controls, openedLink } = useIntake({
    offerText,
    offerRecord,
    candidate,
    previewPanel: PREVIEW_PANEL,
    arrival: justImported,
    pasteLabel: t.paste,
  });
  const imported = justImported.value;
  const result = useRef<HTMLDivElement>(null);
  const hasResult = imported !== undefined || problem !== undefined;
  useEffect(() => {
    if (hasResult) result.current?.scrollIntoView({ block: "nearest" });
  }, [imported, hasResult, rowsAbove]);

  return (
    <Section title={t.import}>
      <div ref={result} hidden={!hasResult}>
        {problem}
        <div role="status">
          {imported && (
            <Notice tone="good">
              <p>
                <strong>{characterName(imported)}</strong> · {t.imported}
              </p>
              <a class="button primary" href={`#${homeOf(imported)}`}>
                {t.openSheet}
              </a>
            </Notice>
          )}
        </div>
      </div>
      {controls}
      {candidate.value && <PreviewPanel candidate={candidate.value} openedLink={openedLink} />}
      {isPanelOpen(FOREIGN_PANEL) && (
        <ImportPanel playable id={FOREIGN_PANEL} onPick={(characters) => run(() => addAll(characters))} />
      )}
    </Section>
  );
}

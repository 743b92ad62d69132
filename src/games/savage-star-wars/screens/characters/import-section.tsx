import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFileText } from "../../../../storage/transfer/decode";
import { incomingRecord } from "../../../../storage/transfer/incoming";
import { LINK_PARAMETER } from "../../../../storage/transfer/link";
import { useAttempt } from "../../../../storage/ui/attempt";
import { FileField } from "../../../../storage/ui/file-field";
import { TextField } from "../../../../ui/fields";
import { Notice, Section } from "../../../../ui/layout";
import { navigate, route } from "../../../../ui/navigation";
import { characterName } from "../names";
import { candidate, justImported, offerRecord, offerText } from "./importing";
import { t } from "./messages";
import { PreviewPanel } from "./preview-panel";

export function ImportSection(): JSX.Element {
  const { run, problem } = useAttempt();
  const [pasted, setPasted] = useState("");
  const [openedLink, setOpenedLink] = useState<string>();
  const start = (work: () => Promise<void>, link?: string): void => {
    justImported.value = undefined;
    setOpenedLink(link);
    run(work);
  };

  const packed = route.value.query.get(LINK_PARAMETER);
  useEffect(() => {
    if (packed !== null) start(() => offerText(`?${LINK_PARAMETER}=${packed}`), location.href);
  }, [packed]);
  useEffect(() => {
    const handedOver = incomingRecord.peek();
    incomingRecord.value = undefined;
    if (handedOver) start(() => offerRecord(handedOver));
    return () => (justImported.value = candidate.value = undefined);
  }, []);

  const imported = justImported.value;
  useEffect(() => {
    if (!imported) return;
    setPasted("");
    // Once saved, a reload must not offer the link again.
    if (packed !== null) navigate("/characters", { replace: true });
  }, [imported]);

  return (
    <Section title={t.import}>
      {problem}
      <div role="status" hidden={!imported}>
        {imported && (
          <Notice tone="good">
            <p>
              <strong>{characterName(imported)}</strong> · {t.imported}
            </p>
            <a class="button primary" href="#/sheet">
              {t.openSheet}
            </a>
          </Notice>
        )}
      </div>
      <FileField label={t.importFile} onFile={(file) => start(async () => offerText(await readFileText(file)))} />
      <TextField label={t.paste} rows={2} value={pasted} onChange={setPasted} />
      {pasted !== "" && (
        <button class="button primary" onClick={() => start(() => offerText(pasted))}>
          {t.importText}
        </button>
      )}
      {candidate.value && <PreviewPanel candidate={candidate.value} openedLink={openedLink} />}
    </Section>
  );
}

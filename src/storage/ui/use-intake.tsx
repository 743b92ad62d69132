import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translations } from "../../i18n/translations";
import { draftOf } from "../../ui/draft";
import { TextField } from "../../ui/fields";
import { takingLongPaste } from "../../ui/long-paste";
import { navigate, routePath } from "../../ui/navigation";
import { closePanel } from "../../ui/panels";
import { useAfterPanel } from "../../ui/use-after-panel";
import { readFileText } from "../transfer/decode";
import type { RecordDocument } from "../transfer/documents";
import { incomingRecord } from "../transfer/incoming";
import { findInvitation } from "../transfer/link";
import { useAttempt, type Attempt } from "./attempt";
import { FileField } from "./file-field";
import { SCAN_PANEL, ScanButton } from "./scan-button";
import { forgetLink, useLink } from "./use-link";

const t = translations({
  importFile: { en: "Import a file", fr: "Importer un fichier" },
  importText: { en: "Import this text", fr: "Importer ce texte" },
});

interface Receiver {
  /** `unasked` is for a link that was opened, which anyone may have sent. */
  offerText(text: string, unasked?: boolean): Promise<void>;
  offerRecord(document: RecordDocument, unasked: boolean): Promise<void>;
  /** What waits in `previewPanel` for an answer. */
  candidate: Signal<unknown>;
  previewPanel: string;
  /** What was last taken in. */
  arrival: Signal<unknown>;
  pasteLabel: string;
  /** Scanning is the screen's main action. */
  scanFirst?: boolean;
}

interface Intake extends Omit<Attempt, "isBusy"> {
  controls: JSX.Element;
  /** The address by which the candidate came, if it did. */
  openedLink: string | undefined;
}

/** Every way in which a record reaches a screen: a link, a scan, a file, pasted text, or another screen's hand-over. */
export function useIntake(receiver: Receiver): Intake {
  const { offerRecord, candidate, arrival } = receiver;
  const offerText: Receiver["offerText"] = async (text, unasked) => {
    const invitation = findInvitation(text);
    return invitation ? navigate(invitation) : receiver.offerText(text, unasked);
  };
  const { run, problem } = useAttempt();
  const paste = draftOf("paste", { text: "" });
  const pasted = paste.value.text;
  const [openedLink, setOpenedLink] = useState<string>();
  const start = (work: () => Promise<void>, link?: string): void => {
    closePanel(SCAN_PANEL);
    if (!link) forgetLink();
    arrival.value = undefined;
    setOpenedLink(link);
    run(work);
  };

  useLink((link) => start(() => offerText(link, true), location.href));
  useAfterPanel(receiver.previewPanel, forgetLink);
  useEffect(() => {
    const handedOver = incomingRecord.peek();
    incomingRecord.value = undefined;
    if (handedOver) start(() => offerRecord(handedOver, !!handedOver.leftOut));
    return () => void (arrival.value = candidate.value = undefined);
  }, []);
  useEffect(() => {
    if (arrival.value) paste.reset();
  }, [arrival.value]);

  const offerPasted = async (): Promise<void> => {
    const here = routePath.peek();
    await offerText(pasted);
    // It was handed to another screen, so it will not arrive on this one.
    if (routePath.peek() !== here) paste.reset();
  };
  const fields = (
    <>
      <FileField label={t.importFile} onFile={(file) => start(async () => offerText(await readFileText(file)))} />
      <div onPaste={takingLongPaste((text) => start(() => offerText(text)))}>
        <TextField label={receiver.pasteLabel} rows={2} value={pasted} onChange={(text) => paste.set({ text })} />
      </div>
      {pasted !== "" && (
        <button class="button primary" onClick={() => start(offerPasted)}>
          {t.importText}
        </button>
      )}
    </>
  );
  const controls = (
    <>
      <ScanButton primary={receiver.scanFirst && pasted === ""} onText={(text) => start(() => offerText(text))}>
        {fields}
      </ScanButton>
      {fields}
    </>
  );
  return { run, problem, controls, openedLink };
}

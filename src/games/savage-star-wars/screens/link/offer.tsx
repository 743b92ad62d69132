import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fingerprint } from "../../../../patches/fingerprint";
import { readDocument } from "../../../../storage/transfer/documents";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { offeredAmong, type Offer } from "../../dispatch/link/offer";
import type { Visiting } from "../../dispatch/link/visiting";
import { optionsChangedBy, reachOf, revisionFor, setOptions } from "../../dispatch/received-packs";
import { houseOptions } from "../../state/house-options";
import { link } from "../../state/link";
import { readPack } from "../../state/pack-file";
import { receivedPacks } from "../../state/packs";
import { linkText } from "../../words/link";
import { OptionRows } from "../packs/member-text";
import { PreviewPanel } from "../packs/preview-panel";
import { PREVIEW_PANEL, type Candidate } from "../packs/receiving";
import { t } from "./words";

const OPTIONS_PANEL = "table-options";
/** The screen of house rules previews its own packs in the same panel. */
const FROM_TABLE = "from the table";

/** The table's pack, with its options, unless this phone already has that version or a later one. */
async function candidateIn({ pack: text, options }: Offer): Promise<Candidate | undefined> {
  const document = text === undefined ? undefined : await readDocument(text);
  if (document?.type !== "record") return undefined;
  const pack = readPack(document);
  const revision = await revisionFor({ ...pack, options: { ...pack.options, ...offeredAmong(options) } });
  return revision.before.version < pack.version ? { revision, reach: await reachOf(revision) } : undefined;
}

interface Pending {
  candidate?: Candidate;
  options: [string, boolean][];
  show(): void;
}

/** Set for as long as `OfferNotice`, which holds the panels, is on screen and has read the pack. */
const reading = signal<{ candidate?: Candidate } | undefined>(undefined);

function useReading(offer: Offer | undefined): void {
  useEffect(() => () => (reading.value = undefined), []);
  useEffect(() => {
    let isLatest = true;
    // A pack that cannot be read is not offered, and its options still are.
    const settle = (candidate?: Candidate): void => void (isLatest && (reading.value = { candidate }));
    if (offer) candidateIn(offer).then(settle, () => settle());
    return () => (isLatest = false);
  }, [offer?.pack, JSON.stringify([offer?.options, houseOptions.value]), receivedPacks.value]);
}

/** What the table plays with and this phone does not. */
export function pendingOffer(side: Visiting): Pending | undefined {
  const [offer, read] = [side.offer.value, reading.value];
  if (!offer || !read) return undefined;
  const { candidate } = read;
  const options = Object.entries(optionsChangedBy({ options: offeredAmong(offer.options) }));
  const show = (): void => openPanel(candidate ? PREVIEW_PANEL : OPTIONS_PANEL, FROM_TABLE);
  return candidate || options.length > 0 ? { candidate, options, show } : undefined;
}

/** Nothing is taken without a look and a tap. Once turned down, the same rules are offered only on the table's screen. */
export function OfferNotice({ side }: { side: Visiting }): JSX.Element | null {
  useReading(side.offer.value);
  const pending = pendingOffer(side);
  const code = link.value;
  if (!pending || code?.role !== "visitor") return null;
  const { candidate, options, show } = pending;
  const answered = fingerprint(side.offer.value);
  const takeOptions = (): void => {
    closePanel(OPTIONS_PANEL);
    setOptions(Object.fromEntries(options));
  };
  const footer = (
    <button class="button primary" onClick={takeOptions}>
      {t.takeOptions}
    </button>
  );
  return (
    <>
      {code.answered !== answered && (
        <div class="notice prompt">
          <span class="grow">{t.houseRules}</span>
          <button class="button" onClick={() => (link.value = { ...code, answered })}>
            {t.notNow}
          </button>
          <button class="button primary" onClick={show}>
            {linkText.see}
          </button>
        </div>
      )}
      {candidate && panelArgument(PREVIEW_PANEL) === FROM_TABLE && <PreviewPanel candidate={candidate} />}
      <Panel id={OPTIONS_PANEL} title={t.tableRules} footer={footer}>
        <OptionRows options={options} />
      </Panel>
    </>
  );
}

import type { JSX } from "preact";
import { useIntake } from "../../../../storage/ui/use-intake";
import { Notice, Section } from "../../../../ui/layout";
import { receivedPacks } from "../../state/packs";
import { packName } from "./describe";
import { OptionRows } from "./member-text";
import { PreviewPanel } from "./preview-panel";
import { arrival, candidate, offerPack, offerText, PREVIEW_PANEL } from "./receiving";
import { t } from "./words";

/** Says what came, and the house options that came with it, for as long as it has not been undone. */
function Arrival(): JSX.Element | null {
  const { pack, reach } = arrival.value ?? {};
  const isHeld = receivedPacks.value.some(({ pack: held }) => held.id === pack?.id && held.version === pack.version);
  if (!pack || !isHeld) return null;
  const options = Object.entries(reach?.options ?? {});
  return (
    <div class="stack">
      <Notice tone="good">{reach ? t.received(packName(pack), pack.version) : t.same(packName(pack))}</Notice>
      {options.length > 0 && <OptionRows options={options} />}
    </div>
  );
}

export function ReceiveSection(): JSX.Element {
  const { problem, controls, openedLink } = useIntake({
    offerText,
    offerRecord: offerPack,
    candidate,
    previewPanel: PREVIEW_PANEL,
    arrival,
    pasteLabel: t.paste,
    scanFirst: true,
  });
  return (
    <Section title={t.receive}>
      {problem}
      <div role="status">
        <Arrival />
      </div>
      {controls}
      {candidate.value && <PreviewPanel candidate={candidate.value} openedLink={openedLink} />}
    </Section>
  );
}

import { dequal } from "dequal/lite";
import type { JSX } from "preact";
import { restoreFromBin } from "../../../../storage/bin";
import { useAttempt } from "../../../../storage/ui/attempt";
import { Differences } from "../../../../storage/ui/differences";
import { OutsideTheApp } from "../../../../storage/ui/link-buttons";
import { Notice } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import type { Offer } from "../../dispatch/fleet";
import { designOf } from "../../rules/format/vehicle";
import { designAsRead } from "../../state/as-read";
import { vehicleKind } from "../../state/vehicle-kind";
import { ownVehicles } from "../../state/vehicles";
import { vehicleName } from "../../words/vehicles/design";
import { t as characters } from "../characters/words";
import { vehicleDifferences } from "./facts";
import { accept, PREVIEW_PANEL } from "./receiving";
import { VehiclePreview } from "./vehicle-preview";
import { t } from "./words";

interface PreviewProps {
  offer: Offer;
  /** The address of this page, when a link opened it. */
  openedLink?: string;
  /** Leaves the panel for the sheet of the vehicle that this device has. */
  onOpen: () => void;
}

export const PreviewPanel = (props: PreviewProps): JSX.Element =>
  props.offer.standing === "known" ? <Known {...props} /> : <Question {...props} />;

/** A hand-over that has already counted only leads to the device's own vehicle. */
function Known({ offer: { id, vehicle, own = vehicle, isBinned }, onOpen }: PreviewProps): JSX.Element {
  const { run, problem } = useAttempt();
  const open = async (): Promise<void> => {
    if (isBinned) await restoreFromBin(vehicleKind, id);
    onOpen();
  };
  const footer = (
    <>
      {problem}
      <button class="button primary" onClick={() => run(open)}>
        {isBinned ? characters.restore : t.open}
      </button>
    </>
  );
  return (
    <Panel id={PREVIEW_PANEL} title={vehicleName(own)} footer={footer}>
      <Notice>{own.handedOver ? t.knownAndGone : t.known}</Notice>
      {isBinned && <p>{t.inBin}</p>}
    </Panel>
  );
}

function Question({ offer, openedLink }: PreviewProps): JSX.Element {
  const { run, problem } = useAttempt();
  const { isCopy, standing, own, isBinned } = offer;
  const vehicle = designAsRead(offer.vehicle);
  const isRival = standing === "rival";
  const differences = isRival && own ? vehicleDifferences(designAsRead(own), vehicle) : [];
  const hasTwin =
    isCopy && ownVehicles.value.some((one) => one.id !== offer.id && dequal(designOf(one.vehicle), designOf(vehicle)));
  const isDoubtful = isRival || hasTwin;
  const copyLabel = hasTwin ? t.addAnother : characters.save;
  const footer = (
    <>
      {problem}
      <div class="cells">
        {isDoubtful && (
          <button class="button primary" onClick={() => closePanel(PREVIEW_PANEL)}>
            {isRival ? t.keepMine : common.cancel}
          </button>
        )}
        <button class={isDoubtful ? "button" : "button primary"} onClick={() => run(() => accept(offer))}>
          {isCopy ? copyLabel : isRival ? characters.replace : t.takeOver}
        </button>
      </div>
    </>
  );
  return (
    <Panel id={PREVIEW_PANEL} title={vehicleName(vehicle)} footer={footer}>
      <Notice tone={isDoubtful ? "warning" : "info"}>
        {[isCopy ? t.copy : t[standing], hasTwin && t.twin, isBinned && t.inBin].filter(Boolean).join(" ")}
      </Notice>
      <Differences rows={differences} otherName={characters.received} />
      <VehiclePreview vehicle={vehicle} isCopy={isCopy} />
      <small>{characters.notSavedYet}</small>
      {openedLink && <OutsideTheApp link={openedLink} />}
    </Panel>
  );
}

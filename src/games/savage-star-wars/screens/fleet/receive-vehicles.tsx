import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { findSetAside, listRecords } from "../../../../storage/catalogue";
import { keyOf } from "../../../../storage/rows";
import { SetAsideList } from "../../../../storage/ui/set-aside-list";
import { useIntake } from "../../../../storage/ui/use-intake";
import { useStored } from "../../../../storage/ui/use-stored";
import { Notice, Section } from "../../../../ui/layout";
import { navigate } from "../../../../ui/navigation";
import { closePanel } from "../../../../ui/panels";
import { useAfterPanel } from "../../../../ui/use-after-panel";
import { designOf } from "../../rules/format/vehicle";
import { vehicleKind, type VehicleSummary } from "../../state/vehicle-kind";
import { ownVehicles } from "../../state/vehicles";
import { vehicleName } from "../../words/vehicles/design";
import { Bin } from "../characters/bin";
import { vehicleHref } from "../chase/under-way";
import { PreviewPanel } from "./preview-panel";
import { arrival, candidate, offerText, offerVehicle, PREVIEW_PANEL } from "./receiving";
import { t } from "./words";

function Arrival(): JSX.Element {
  const arrived = ownVehicles.value.find(({ id }) => id === arrival.value);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (arrived) box.current?.scrollIntoView({ block: "nearest" });
  }, [arrived?.id]);
  return (
    <div ref={box} role="status">
      {arrived && (
        <Notice tone="good">
          <p>
            <strong dir="auto">{vehicleName(arrived.vehicle)}</strong> · {t.arrived}
          </p>
          <a class="button primary" href={vehicleHref(arrived.id)}>
            {t.open}
          </a>
        </Notice>
      )}
    </div>
  );
}

function OutOfUse(): JSX.Element {
  const { value: listed = [] } = useStored(() => listRecords<VehicleSummary>(vehicleKind));
  const { value: setAside = [] } = useStored(() => findSetAside([vehicleKind]));
  const binned = listed
    .filter(({ id, deletedAt }) => deletedAt && !setAside.some(({ key }) => key === keyOf(vehicleKind, id)))
    .map(({ id, summary, deletedAt }) => ({ id, name: vehicleName(designOf(summary)), deletedAt }));
  return (
    <>
      <Bin kind={vehicleKind} records={binned} />
      <SetAsideList records={setAside} />
    </>
  );
}

/** Every way in which a vehicle comes from another device, and the bin. It reads `?import=` from the address. */
export function ReceiveVehicles(): JSX.Element {
  const { problem, controls, openedLink } = useIntake({
    offerText,
    offerRecord: offerVehicle,
    candidate,
    previewPanel: PREVIEW_PANEL,
    arrival,
    pasteLabel: t.paste,
  });
  const leadsOn = useRef(false);
  // Only once the intake has taken the link out of the address, which would undo an earlier move.
  useAfterPanel(PREVIEW_PANEL, (id) => leadsOn.current && navigate(`/vehicles?id=${id}`));
  const open = (): void => {
    leadsOn.current = true;
    closePanel(PREVIEW_PANEL);
  };
  return (
    <div class="stack loose">
      <Section title={t.receive}>
        {problem}
        <Arrival />
        {controls}
        {candidate.value && <PreviewPanel offer={candidate.value} openedLink={openedLink} onOpen={open} />}
      </Section>
      <OutOfUse />
    </div>
  );
}

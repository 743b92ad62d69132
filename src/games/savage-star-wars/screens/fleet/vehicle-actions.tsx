import { KeyRound, Printer, QrCode, Share2, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useAttempt } from "../../../../storage/ui/attempt";
import { Notice } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { handOver } from "../../dispatch/fleet";
import type { Vehicle } from "../../rules/format/vehicle";
import { undeliveredIn } from "../../rules/others/ledger";
import { copyParcel } from "../../state/vehicle-file";
import { vehicleName } from "../../words/vehicles/design";
import { ActionRow } from "../characters/action-row";
import { t as characters } from "../characters/words";
import { offerPaper, printSheet } from "../print/printing";
import { PaperVehicle } from "./paper-vehicle";
import { binVehicle } from "./to-bin";
import { useParcel } from "./use-parcel";
import { t } from "./words";

const ACTIONS_PANEL = "vehicle-actions";
const COPY_PANEL = "vehicle-copy";
const HAND_OVER_PANEL = "vehicle-hand-over";

export interface VehicleProps {
  id: string;
  vehicle: Vehicle;
}

function CopyPanel({ vehicle }: { vehicle: Vehicle }): JSX.Element {
  const { codes, linkButtons, others } = useParcel(useMemo(() => copyParcel(vehicle), [vehicle]));
  return (
    <Panel id={COPY_PANEL} title={t.sendCopy} footer={linkButtons}>
      {codes}
      <small>{t.copyHolds}</small>
      {others}
    </Panel>
  );
}

function HandOverPanel({ id, vehicle }: VehicleProps): JSX.Element {
  const waiting = undeliveredIn(vehicle).length;
  const confirm = (): void => {
    closePanel(ACTIONS_PANEL);
    handOver(id);
  };
  const footer = (
    <button class="button primary" disabled={waiting > 0} onClick={confirm}>
      {t.handOver}
    </button>
  );
  return (
    <Panel id={HAND_OVER_PANEL} title={t.handOverTitle(vehicleName(vehicle))} footer={footer}>
      {waiting > 0 && <Notice tone="error">{t.undelivered(waiting)}</Notice>}
      <p>{t.whatGoes}</p>
      <p>{t.whatStays}</p>
    </Panel>
  );
}

/** One button, for all that is not play. While it is on screen, the browser's own Print gives the vehicle too. */
export function VehicleActions({ id, vehicle }: VehicleProps): JSX.Element {
  const { run, problem } = useAttempt();
  const name = vehicleName(vehicle);
  useEffect(() => offerPaper(<PaperVehicle vehicle={vehicle} />), [vehicle]);
  const print = (): void => {
    closePanel(ACTIONS_PANEL);
    void printSheet();
  };
  return (
    <>
      <button class="button" onClick={() => openPanel(ACTIONS_PANEL)}>
        <Share2 /> {t.actions}
      </button>
      <Panel id={ACTIONS_PANEL} title={name}>
        {problem}
        <div class="list">
          <ActionRow Icon={QrCode} label={t.sendCopy} hint={t.sendCopyHint} onClick={() => openPanel(COPY_PANEL)} />
          <ActionRow
            Icon={KeyRound}
            label={t.handOver}
            hint={t.handOverHint}
            onClick={() => openPanel(HAND_OVER_PANEL)}
          />
          <ActionRow Icon={Printer} label={t.print} onClick={print} />
        </div>
        <div class="list">
          <ActionRow
            Icon={Trash2}
            label={characters.toBin}
            tone="bad"
            onClick={() => run(() => binVehicle(id, name))}
          />
        </div>
      </Panel>
      {isPanelOpen(COPY_PANEL) && <CopyPanel vehicle={vehicle} />}
      {isPanelOpen(HAND_OVER_PANEL) && <HandOverPanel id={id} vehicle={vehicle} />}
    </>
  );
}

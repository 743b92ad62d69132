import { Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useAttempt } from "../../../../storage/ui/attempt";
import { Notice, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { takeBack } from "../../dispatch/fleet";
import { handOverParcel } from "../../state/vehicle-file";
import { vehicleName } from "../../words/vehicles/design";
import { ActionRow } from "../characters/action-row";
import { t as characters } from "../characters/words";
import { binVehicle } from "./to-bin";
import { useParcel } from "./use-parcel";
import type { VehicleProps } from "./vehicle-actions";
import { t } from "./words";

const TAKE_BACK_PANEL = "vehicle-take-back";

/** Takes the place of the sheet of a vehicle that another device owns. */
export function HandedOver({ id, vehicle }: VehicleProps): JSX.Element {
  const { run, problem } = useAttempt();
  const { codes, linkButtons, others } = useParcel(useMemo(() => handOverParcel(id, vehicle), [id, vehicle]));
  const name = vehicleName(vehicle);
  // The sheet that it replaces was scrolled to its last button.
  useEffect(() => scrollTo(0, 0), []);
  const confirm = (): void => {
    closePanel(TAKE_BACK_PANEL);
    takeBack(id);
  };
  const footer = (
    <div class="cells">
      <button class="button" onClick={() => closePanel(TAKE_BACK_PANEL)}>
        {common.cancel}
      </button>
      <button class="button primary" onClick={confirm}>
        {t.takeBack}
      </button>
    </div>
  );
  return (
    <div class="columns">
      <Section title={t.handedOver}>
        <Notice>
          <p>
            <strong dir="auto">{name}</strong> · {t.giveToOne}
          </p>
        </Notice>
        {codes}
      </Section>
      <div class="stack">
        {linkButtons}
        {others}
        {problem}
        <div class="list">
          <ActionRow Icon={Undo2} label={t.takeBack} onClick={() => openPanel(TAKE_BACK_PANEL)} />
          <ActionRow
            Icon={Trash2}
            label={characters.toBin}
            tone="bad"
            onClick={() => run(() => binVehicle(id, name))}
          />
        </div>
      </div>
      <Panel id={TAKE_BACK_PANEL} title={name} footer={footer}>
        <Notice tone="warning">{t.takeBackWarning}</Notice>
      </Panel>
    </div>
  );
}

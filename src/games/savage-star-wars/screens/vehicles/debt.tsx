import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { draftOf } from "../../../../ui/draft";
import { NumberField, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import type { KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import type { VehicleSeat } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { MOST_CREDITS } from "../../rules/format/gear";
import type { Vehicle } from "../../rules/format/vehicle";
import { t as gearText } from "../../words/gear/gear";
import { about } from "../../words/npc/names";
import { othersText } from "../../words/others";
import { vehicleText } from "../../words/vehicles/play";
import { t } from "./words";

export const DEBT_PANEL = "debt";
const [SET, PAY] = ["set-debt", "pay-debt"];

interface FormProps {
  seat: VehicleSeat;
  vehicle: Vehicle;
}

function SetDebt({ seat, vehicle: { debt, creditor } }: FormProps): JSX.Element {
  const { value, changes, set } = draftOf(SET, { debt, creditor });
  return (
    <FormPanel id={SET} title={t.setDebt} onConfirm={() => dispatch(seat, "correct", changes)}>
      <NumberField
        label={t.owed}
        unit="credits"
        value={value.debt}
        min={0}
        max={MOST_CREDITS}
        onChange={(owed) => set({ debt: owed })}
      />
      <TextField prose label={t.creditor} value={value.creditor} onChange={(name) => set({ creditor: name })} />
    </FormPanel>
  );
}

function PayDebt({ seat, vehicle }: FormProps): JSX.Element {
  const { value, set } = draftOf<{ count?: number }>(PAY, {});
  const pay = (): void => dispatch(seat, "pay-debt", { count: value.count ?? 0 }, { closes: PAY, tells: true });
  return (
    <FormPanel staysOpen id={PAY} title={t.payDebt} confirmLabel={t.payDebt} onConfirm={pay}>
      <p class="muted">{about(vehicleText.purse, othersText.credits(number(vehicle.credits)))}</p>
      <NumberField
        label={gearText.amount}
        unit="credits"
        value={value.count}
        min={1}
        max={vehicle.debt}
        onChange={(count) => set({ count })}
      />
    </FormPanel>
  );
}

export function DebtPanel({ craft: { seat, vehicle } }: { craft: KnownCraft }): JSX.Element {
  const { debt, creditor } = vehicle;
  const owed = othersText.credits(number(debt));
  const footer = seat && (
    <div class="cells">
      <Button text={t.setDebt} onTap={() => openPanel(SET)} />
      {debt > 0 && <Button primary text={t.payDebt} onTap={() => openPanel(PAY)} />}
    </div>
  );
  return (
    <Panel id={DEBT_PANEL} title={vehicleText.debt} footer={footer}>
      <p dir="auto">
        <RuleLink id="edge/starship">
          {debt === 0 ? t.noDebt : creditor.trim() ? t.owedTo(owed, creditor) : owed}
        </RuleLink>
      </p>
      {seat && isPanelOpen(SET) && <SetDebt seat={seat} vehicle={vehicle} />}
      {seat && isPanelOpen(PAY) && <PayDebt seat={seat} vehicle={vehicle} />}
    </Panel>
  );
}

import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { isPanelOpen } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { vehicles } from "../../data/rules/vehicles.yaml";
import { DICE } from "../../data/schema/effect";
import { VEHICLE_EMBLEM_ICONS, type VehicleEmblemId } from "../../data/vehicle-emblems";
import { Emblem } from "../../parts/emblem";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_DAMAGE } from "../../rules/format/play";
import { VEHICLE_LIMITS as LIMITS, type VehicleDesign } from "../../rules/format/vehicle";
import { hullOf } from "../../rules/vehicles/figures";
import { designAsRead } from "../../state/as-read";
import { t as gear } from "../../words/gear/gear";
import { t as npcs } from "../../words/npc/npc";
import { designText, modelOf, vehicleName } from "../../words/vehicles/design";
import { factText } from "../../words/vehicles/facts";
import { MountForm, Mounts } from "./mounts";
import { t, vehicleEmblemNames } from "./words";
import "./yard.css";

const EMBLEMS = Object.keys(VEHICLE_EMBLEM_ICONS) as VehicleEmblemId[];

/** The most that the format takes. */
const MOST_WOUNDS = 29;

/** As players write it: its Toughness includes its armour. */
type Written = VehicleDesign;

interface FieldsProps {
  value: Written;
  set: (fields: Partial<Written>) => void;
}

type Figure = "size" | "handling" | "speed" | "toughness" | "armour" | "shields" | "seats";

function Figures({ value, set }: FieldsProps): JSX.Element {
  const figure = (field: Figure, label: string, min: number, max: number): JSX.Element => (
    <NumberField label={label} value={value[field]} min={min} max={max} onChange={(to) => set({ [field]: to })} />
  );
  return (
    <>
      <div class="cells">
        {figure("size", designText.size, LIMITS.smallest, LIMITS.size)}
        {figure("handling", designText.handling, -LIMITS.handling, LIMITS.handling)}
      </div>
      <Required missing={value.armour > value.toughness && t.tooMuchArmour}>
        <div class="cells">
          {figure("toughness", designText.toughness, 0, MOST_DAMAGE)}
          {figure("armour", t.armour, 0, MOST_DAMAGE)}
        </div>
      </Required>
      <div class="list">
        <Switch
          label={designText.heavyArmour}
          hint={t.heavyArmourHint}
          checked={value.heavyArmour}
          onChange={(heavyArmour) => set({ heavyArmour })}
        />
      </div>
      <div class="cells yard-figures">
        {figure("speed", t.inKmh(designText.speed), 0, LIMITS.speed)}
        {figure("shields", designText.shields, 0, LIMITS.shields)}
        {figure("seats", factText.seats, 0, LIMITS.seats)}
        <Select
          label={factText.crewDie}
          options={DICE.map((die) => ({ value: die, label: die }))}
          value={value.crewDie}
          onChange={(crewDie) => set({ crewDie })}
        />
      </div>
      <NumberField
        label={t.woundLimit}
        value={value.woundLimit}
        min={0}
        max={MOST_WOUNDS}
        onChange={(woundLimit) => set({ woundLimit })}
        onClear={() => set({ woundLimit: undefined })}
      />
      <small>{t.woundsBySize(hullOf({ size: value.size }))}</small>
    </>
  );
}

const EmblemField = ({ value, set }: FieldsProps): JSX.Element => (
  <Section title={gear.emblem}>
    <Chip pressed={!EMBLEMS.some((id) => id === value.emblem)} onChange={() => set({ emblem: undefined })}>
      {t.byCraft}
    </Chip>
    <div class="cells emblem-choice">
      {EMBLEMS.map((emblem) => (
        <Chip key={emblem} pressed={value.emblem === emblem} onChange={() => set({ emblem })}>
          <Emblem id={emblem} />
          {vehicleEmblemNames[emblem]}
        </Chip>
      ))}
    </div>
  </Section>
);

interface VehicleFormProps {
  panel: string;
  start: VehicleDesign;
  onSave: (design: VehicleDesign) => void;
  onRemove?: () => void;
}

export const VehicleForm = (props: VehicleFormProps): JSX.Element | null =>
  isPanelOpen(props.panel) ? <OpenForm {...props} /> : null;

function OpenForm({ panel, start, onSave, onRemove }: VehicleFormProps): JSX.Element {
  const { value, set } = draftOf<Written>(panel, { ...designAsRead(start), toughness: start.toughness + start.armour });
  const save = (): void => onSave({ ...value, name: vehicleName(value), toughness: value.toughness - value.armour });
  const mounts = {
    panel: `${panel}-weapon`,
    mounts: value.weapons,
    onChange: (weapons: Written["weapons"]): void => set({ weapons }),
  };
  return (
    <>
      <FormPanel id={panel} title={start.name.trim() || t.blank} onConfirm={save} onRemove={onRemove}>
        <TextField
          label={common.name}
          value={value.name}
          placeholder={modelOf(value)}
          onChange={(name) => set({ name })}
        />
        <div class="cells">
          <TextField label={t.model} value={value.model} onChange={(model) => set({ model })} />
          <Select
            label={t.craft}
            options={vehicles.crafts.map(({ id, name }) => ({ value: id, label: local(name) }))}
            value={value.craft}
            onChange={(craft) => set({ craft })}
          />
        </div>
        <Figures value={value} set={set} />
        <Mounts {...mounts} />
        <TextField
          label={npcs.notes}
          rows={3}
          maxLength={LONGEST_TEXT}
          value={value.notes}
          onChange={(notes) => set({ notes })}
        />
        <EmblemField value={value} set={set} />
      </FormPanel>
      <MountForm {...mounts} />
    </>
  );
}

import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Select, TextField } from "../../../../ui/fields";
import { ConfirmButton } from "../../../../ui/form";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import type { ImportedVehicle } from "../../import/vehicles/design";
import { readVehiclesInSteps } from "../../import/vehicles/read";
import { LONGEST_NAME } from "../../rules/format/fields";
import { CRAFTS, type VehicleDesign } from "../../rules/format/vehicle";
import { craftOf } from "../../rules/vehicles/figures";
import { ImportFrame, useImport } from "./import-panel";
import { VehiclePreview } from "./vehicle-preview";
import { vehicleText as t } from "./vehicle-words";

type Answers = Partial<Pick<VehicleDesign, "name" | "craft">>;

interface VehiclesPanelProps {
  id: string;
  onPick: (designs: VehicleDesign[]) => void;
}

export function VehiclesPanel({ id, onPick }: VehiclesPanelProps): JSX.Element {
  const importing = useImport<ImportedVehicle, Answers>(id, readVehiclesInSteps);
  const { answers, answer } = importing;
  const picked = importing.picked.map(({ place, outline }) => ({
    place,
    outline,
    design: { ...outline.design, ...answers[place] },
  }));
  const confirm = (): void => {
    closePanel(id);
    onPick(picked.map(({ design }) => design));
  };
  const footer = <ConfirmButton onConfirm={confirm}>{common.add}</ConfirmButton>;

  return (
    <ImportFrame importing={importing} title={t.title} paste={t.paste} footer={footer}>
      {picked.map(({ place, outline, design }) => (
        <div key={place} class="stack">
          <TextField
            label={common.name}
            maxLength={LONGEST_NAME}
            value={design.name}
            onChange={(name) => answer(place, { name })}
          />
          <Select
            label={t.craft}
            value={design.craft}
            options={CRAFTS.map((craft) => ({ value: craft, label: local(craftOf({ craft }).name) }))}
            onChange={(craft) => answer(place, { craft })}
          />
          <small>
            {!answers[place]?.craft && `${t.guessed} `}
            {t.steered(local(craftOf(design).skill))}
          </small>
          <VehiclePreview {...outline} />
        </div>
      ))}
    </ImportFrame>
  );
}

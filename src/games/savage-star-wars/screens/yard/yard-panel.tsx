import { Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { language } from "../../../../i18n/language";
import { draftOf } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { SAMPLE_VEHICLES } from "../../data/sample-vehicles";
import { VEHICLE_LIMITS, type Flight, type VehicleDesign } from "../../rules/format/vehicle";
import { blankDesign, sampleDesign } from "../../rules/vehicles/designs";
import { byTheApp } from "../../words/entries/origin";
import { t as npcs } from "../../words/npc/npc";
import { vehicleName } from "../../words/vehicles/design";
import { ImportVehicles } from "../import/import-vehicles";
import { DesignLine } from "./design-line";
import { VehicleForm } from "./vehicle-form";
import { t } from "./words";

const NEW_FORM = "new-vehicle";

interface OffersProps {
  title: string;
  aside?: ComponentChildren;
  designs: VehicleDesign[];
  onPick: (designs: VehicleDesign[]) => void;
}

function Offers({ title, aside, designs, onPick }: OffersProps): JSX.Element | null {
  const id = useId();
  if (designs.length === 0) return null;
  return (
    <Section title={title} aside={aside}>
      <ul class="list">
        {designs.map((design, place) => (
          <li key={place}>
            <button
              class="row"
              aria-label={npcs.add(vehicleName(design))}
              aria-describedby={`${id}-${place}`}
              onClick={() => onPick([design])}
            >
              <DesignLine design={design} figuresId={`${id}-${place}`} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface YardPanelProps {
  panel: string;
  inFlights?: boolean;
  onAdd: (flights: Flight[]) => void;
}

export function YardPanel({ panel, inFlights, onAdd }: YardPanelProps): JSX.Element {
  const { value, set } = draftOf(panel, { count: 1 });
  const add = (designs: VehicleDesign[]): void => {
    closePanel(panel);
    onAdd(designs.map((design) => ({ design, count: inFlights ? value.count : 1 })));
  };
  return (
    <>
      <Panel id={panel} title={t.add}>
        {inFlights && (
          <div class="cluster">
            <span class="grow">{t.howMany}</span>
            <Stepper
              label={t.howMany}
              value={value.count}
              min={1}
              max={VEHICLE_LIMITS.flight}
              onChange={(count) => set({ count })}
            />
          </div>
        )}
        <div class="cells">
          <ImportVehicles onPick={add} />
          <button class="button" onClick={() => openPanel(NEW_FORM)}>
            <Plus /> {t.blank}
          </button>
        </div>
        <Offers
          title={t.samples}
          aside={<span class="badge">{byTheApp.long}</span>}
          designs={SAMPLE_VEHICLES.map((sample) => sampleDesign(sample, language()))}
          onPick={add}
        />
      </Panel>
      <VehicleForm panel={NEW_FORM} start={blankDesign()} onSave={(design) => add([design])} />
    </>
  );
}

import { Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { byName } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { draftOf } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { SAMPLE_VEHICLES } from "../../data/sample-vehicles";
import { followPacks } from "../../dispatch/following-packs";
import { library } from "../../dispatch/library";
import { VEHICLE_LIMITS, type Flight, type VehicleDesign } from "../../rules/format/vehicle";
import { blankDesign, sampleDesign } from "../../rules/vehicles/designs";
import type { KeptVehicle } from "../../rules/vehicles/kept";
import { arePacksLoaded, offeredVehicles } from "../../state/packs";
import { byTheApp } from "../../words/entries/origin";
import { t as npcs } from "../../words/npc/npc";
import { t as packs } from "../../words/packs";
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
  if (designs.length === 0) return null;
  return (
    <Section title={title} aside={aside}>
      <ul class="list">
        {designs.map((design, place) => (
          <li key={place}>
            <button class="row" onClick={() => onPick([design])}>
              <span class="visually-hidden">{npcs.add("")}</span>
              <DesignLine design={design} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

const designsOf = (kept: KeptVehicle[] = []): VehicleDesign[] =>
  kept.map(({ design }) => design).sort(byName(vehicleName));

interface YardPanelProps {
  panel: string;
  inFlights?: boolean;
  onAdd: (flights: Flight[]) => void;
}

export function YardPanel({ panel, inFlights, onAdd }: YardPanelProps): JSX.Element | null {
  useEffect(followPacks, []);
  // Rows that arrived later would move the samples under the finger.
  if (!arePacksLoaded.value || library.status.value === "loading") return null;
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
        <Offers title={t.kept} designs={designsOf(library.state.value?.vehicles)} onPick={add} />
        <Offers title={packs.houseRules} designs={designsOf(offeredVehicles.value)} onPick={add} />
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

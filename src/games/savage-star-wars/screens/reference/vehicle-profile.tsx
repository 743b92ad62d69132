import type { JSX } from "preact";
import { language } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { RowText, Section } from "../../../../ui/layout";
import { SAMPLE_VEHICLES } from "../../data/sample-vehicles";
import { sampleDesign } from "../../rules/vehicles/designs";
import { t as npcText } from "../../words/npc/npc";
import { mountName } from "../../words/vehicles/design";
import { hullFacts, mountFacts } from "../../words/vehicles/facts";
import { nameOf } from "../../words/names";

const t = translations({
  where: {
    en: "To bring it into play, tap “Add a vehicle” on the Vehicles screen or on the game master’s table.",
    fr: "Pour le mettre en jeu, touchez «\u00a0Ajouter un véhicule\u00a0» sur l’écran Véhicules ou sur la table du MJ.",
  },
});

export function VehicleProfile({ id }: { id: string }): JSX.Element | null {
  const sample = SAMPLE_VEHICLES.find((one) => one.id === id);
  if (!sample) return null;
  const design = sampleDesign(sample, language());
  return (
    <>
      <small>{t.where}</small>
      <Section title={npcText.profile} rule="rule/vehicles">
        <p class="card">{hullFacts(design).join(" · ")}</p>
      </Section>
      {design.weapons.length > 0 && (
        <Section title={nameOf("rule/vehicle-weapons")} rule="rule/vehicle-weapons">
          <ul class="list">
            {design.weapons.map((mount) => (
              <li key={mount.id} class="row">
                <RowText title={mountName(mount)} detail={mountFacts(mount).join(" · ")} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

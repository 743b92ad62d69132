import type { ExtraEntry } from "../../../../reference/screens/extension";
import { inAnyLanguage, kindOf } from "../../rules/character/catalog";
import { activeCharacter } from "../../state/active-character";
import { entriesOnOffer } from "../../state/custom-entries";
import { offeredGear, offeredPages, offeredPowers, offeredVehicles } from "../../state/packs";
import { powerName } from "../../words/force/names";
import { itemName } from "../../words/gear/describe-item";
import { vehicleName } from "../../words/vehicles/design";
import { designFacts } from "../../words/vehicles/facts";
import { itemFacts } from "./item-facts";
import { pageId } from "./page-ids";
import { powerDetails } from "./power-facts";

const CHAPTER_OF_KIND: Record<string, string> = { edge: "edges", hindrance: "hindrances", species: "species" };

const page = (id: string, chapter: string, name: string, text: string): ExtraEntry => ({
  id,
  name: inAnyLanguage(name),
  chapter,
  origin: "custom",
  text,
});

/** What the players have invented, as pages of the reference. The active character's own copy of an entry comes first. */
export const housePages = (): ExtraEntry[] => [
  ...[...(activeCharacter.value?.custom ?? []), ...entriesOnOffer.value].map(({ id, name, text }) =>
    page(id, CHAPTER_OF_KIND[kindOf(id)] ?? "skills", name, text),
  ),
  ...offeredPages.value.map(({ id, name, text }) => page(pageId("pages", id), "house", name, text)),
  ...offeredPowers.value.map((power) =>
    page(pageId("powers", power.id), "force", powerName(power), `${powerDetails(power).join(" · ")}\n${power.notes}`),
  ),
  ...offeredGear.value.map((item) =>
    page(pageId("gear", item.id), "gear", itemName(item), `${itemFacts(item).join(" · ")}\n${item.notes}`),
  ),
  ...offeredVehicles.value.map(({ id, design }) => ({
    ...page(
      pageId("vehicles", id),
      "vehicles",
      vehicleName(design),
      `${designFacts(design).join(" · ")}\n${design.notes}`,
    ),
    tool: "/vehicles",
  })),
];

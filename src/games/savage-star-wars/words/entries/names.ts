import { listed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { findCircumstance, findEntry } from "../../rules/character/catalog";
import { activeCustom } from "../../state/custom-entries";
import { nameOf, specialisationName } from "../names";

/** Reads `skill/notice:alertness`, with any number of specialisations. */
export function selectorName(selector: string): string {
  const [trait = "", ...parts] = selector.split(":");
  return nameOf(trait) + (parts.length > 0 ? ` (${listed(parts.map((id) => specialisationName(trait, id)))})` : "");
}

export function variantName(id: string, variantId: string | undefined): string {
  const variant = findEntry(id)?.variants?.find((other) => other.id === variantId);
  return nameOf(id) + (variant ? ` (${local(variant.name)})` : "");
}

export function circumstanceName(id: string): string {
  const circumstance = findCircumstance(id, activeCustom());
  return circumstance ? local(circumstance.name) : id;
}

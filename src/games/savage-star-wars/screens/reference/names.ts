import catalog from "virtual:savage-star-wars/catalog";
import { listed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";

const entries = new Map(catalog.map((entry) => [entry.id, entry]));
const circumstances = new Map(catalog.flatMap((entry) => entry.circumstances ?? []).map(({ id, name }) => [id, name]));

/** The name of an entry; with those of the specialisations or variants that follow it after colons. */
export function nameOf(reference: string): string {
  const [id = "", ...partIds] = reference.split(":");
  const entry = entries.get(id);
  if (!entry) return reference;
  const parts = [...(entry.specialisations ?? []), ...(entry.variants ?? [])].filter((part) =>
    partIds.includes(part.id),
  );
  return local(entry.name) + (parts.length > 0 ? ` (${listed(parts.map(({ name }) => local(name)))})` : "");
}

export function circumstanceName(id: string): string {
  const name = circumstances.get(id);
  return name ? local(name) : id;
}

// The catalog starts with only the names that the sheet shows, which keeps 8 kB off the first screen.
// Importing this module gives it all the others.
import partNames from "virtual:savage-star-wars/part-names";
import { ids, nameAt } from "../../../../reference/names";
import { catalog, CIRCUMSTANCES } from "./catalog";

const first = ids.indexOf(catalog[0]?.id ?? "");
catalog.forEach((entry, index) => (entry.name = nameAt(first + index)));

const circumstances = catalog.flatMap((entry) => entry.circumstances ?? []);
const variants = catalog.flatMap((entry) => entry.variants ?? []);
for (const parts of [[...circumstances, ...variants], CIRCUMSTANCES]) {
  parts.forEach((part, index) => (part.name = partNames[index] ?? part.name));
}

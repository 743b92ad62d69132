import { language, shownLanguage } from "../../../i18n/language";
import type { Glimpse } from "../rules/format/glimpse";
import type { Defences } from "../rules/format/summary";
import type { Berth, VehicleDesign } from "../rules/format/vehicle";
import type { Library } from "../rules/table/library";
import { inLanguage, textInLanguage } from "../rules/vehicles/designs";

// A vehicle is stored in the language of the day it was added. What holds one is read through here to be shown.

/** Unlike the others, it also serves a journal's label, which is written in both languages. */
export const nameAsRead = (name: string): string => textInLanguage(name, language());

export const designAsRead = <Design extends VehicleDesign>(design: Design): Design =>
  inLanguage(design, shownLanguage.value);

const seenAsRead = (seen: Defences): Defences => ({ ...seen, name: textInLanguage(seen.name, shownLanguage.value) });

/** This device's table, or a linked one. */
export const tableAsRead = <Table extends { hulls: Glimpse[]; vehicles?: Berth[] }>(table: Table): Table => ({
  ...table,
  hulls: table.hulls.map((one) => ({
    ...one,
    seen: seenAsRead(one.seen),
    ...(one.members && { members: one.members.map(seenAsRead) }),
  })),
  vehicles: table.vehicles?.map((berth) => ({ ...berth, hulls: berth.hulls.map(designAsRead) })),
});

const allAsRead = <Holder extends { design: VehicleDesign }>(all?: Holder[]): Holder[] | undefined =>
  all?.map((one) => ({ ...one, design: designAsRead(one.design) }));

export const libraryAsRead = (library: Library): Library => ({
  ...library,
  vehicles: allAsRead(library.vehicles),
  encounters: library.encounters.map((one) => ({ ...one, vehicles: allAsRead(one.vehicles) })),
});

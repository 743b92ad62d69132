import { translations } from "../../../../i18n/translations";
import type { Vehicle } from "../../rules/format/vehicle";
import { mountName } from "../../words/vehicles/design";

const t = translations({
  pilot: { en: "Pilot", fr: "Pilote" },
  engines: { en: "Engines", fr: "Machines" },
  passenger: { en: "Passenger", fr: "Passager" },
});

/** Each station's name and who holds it, then a line for each of the others aboard. */
export function stationRows({ weapons, crew }: Vehicle): string[][] {
  const stations = new Map<string, string>([
    ["pilot", t.pilot],
    ...weapons.filter(({ fixed }) => !fixed).map((mount) => [`gun ${mount.id}`, mountName(mount)] as const),
    ["engines", t.engines],
  ]);
  return [
    ...[...stations].map(([id, name]) => [name, crew.find(({ station }) => station === id)?.name ?? ""]),
    ...crew.filter(({ station }) => !stations.has(station)).map(({ name }) => [t.passenger, name]),
  ];
}

import type { JSX } from "preact";
import { number, signed } from "../../../../i18n/format";
import type { ImportedVehicle } from "../../import/vehicles/design";
import type { Assumption } from "../../import/vehicles/outline";
import type { Mount, VehicleDesign } from "../../rules/format/vehicle";
import { hullOf } from "../../rules/vehicles/figures";
import { designText, hullToughness, mountFigures, mountName, speedText } from "../../words/vehicles/design";
import { Remarks } from "./remarks";
import { vehicleText } from "./vehicle-words";
import { t } from "./words";

function assumptionText(one: Assumption): string {
  switch (one.kind) {
    case "no-unit":
      return vehicleText.noUnit(one.written, one.unit === "squares" ? vehicleText.squares : one.unit);
    case "odd-unit":
      return vehicleText.oddUnit(one.written);
    case "missing":
      return vehicleText.missing(designText[one.figure]);
    case "shields":
      return vehicleText.shields(one.points);
    case "heavy":
      return vehicleText.heavy(one.weapon);
    case "link-counted":
      return vehicleText.linkCounted(one.weapon, one.bonus);
  }
}

type Figure = [label: string, text?: string];

const figureLines = (design: VehicleDesign): Figure[][] => [
  [
    [designText.size, number(design.size)],
    [designText.handling, signed(design.handling)],
    [designText.speed, speedText(design.speed)],
    [vehicleText.seats, number(design.seats)],
  ],
  [
    [designText.toughness, hullToughness(design)],
    ...(design.heavyArmour ? [[designText.heavyArmour] satisfies Figure] : []),
    ...(design.shields > 0 ? [[designText.shields, number(design.shields)] satisfies Figure] : []),
    [designText.hull, number(hullOf(design))],
  ],
];

function mountText(mount: Mount): string {
  const { rateOfFire, shots } = mount.weapon;
  const more = [
    rateOfFire > 1 && `${vehicleText.rateOfFire}\u00a0${rateOfFire}`,
    shots > 0 && `${vehicleText.shots}\u00a0${shots}`,
  ];
  return [...mountFigures(mount), ...more].filter(Boolean).join(" · ");
}

/** What the app has made of a vehicle, what it assumed, and what it could not read. */
export function VehiclePreview({ design, assumed, unread, prose }: ImportedVehicle): JSX.Element {
  return (
    <>
      <Remarks title={vehicleText.assumed} lines={assumed.map(assumptionText)} />
      <Remarks title={t.unread} lines={unread} />
      <div class="card stack import-notes">
        {design.model && <p dir="auto">{design.model}</p>}
        {figureLines(design).map((figures) => (
          <p key={figures[0]?.[0]}>
            {figures.map(([label, text], place) => (
              <span key={label}>
                {place > 0 && " · "}
                <strong>{label}</strong>
                {text && `\u00a0${text}`}
              </span>
            ))}
          </p>
        ))}
        {design.weapons.map((mount) => (
          <p key={mount.id} dir="auto">
            <strong>{mountName(mount)}</strong> {mountText(mount)}
          </p>
        ))}
        {prose.length > 0 && (
          <p dir="auto">
            <strong>{t.notes}</strong>&nbsp;{prose.join("\n")}
          </p>
        )}
      </div>
    </>
  );
}

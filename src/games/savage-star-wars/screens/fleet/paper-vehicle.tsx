import type { JSX } from "preact";
import { number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import type { Vehicle } from "../../rules/format/vehicle";
import { craftOf, hullOf, isDestroyed, shieldsLeft } from "../../rules/vehicles/figures";
import { holderOf, PASSENGER, stationsOf } from "../../rules/vehicles/stations";
import { kilograms } from "../../words/gear/describe-item";
import { t as gear } from "../../words/gear/gear";
import {
  designText,
  hullToughness,
  modelOf,
  mountFigures,
  mountName,
  speedText,
  vehicleName,
} from "../../words/vehicles/design";
import { holderName, stationName } from "../../words/vehicles/play";
import { Boxes, Cells, Part } from "../print/parts";
import { cargoName, debtText } from "./facts";
import { factNames, faultNames, t } from "./words";

/** Each station's name and who holds it, then a line for each passenger. */
const stationRows = (vehicle: Vehicle): string[][] =>
  [
    ...stationsOf(vehicle).map((station) => ({ station, holder: holderOf(vehicle, station) })),
    ...vehicle.crew.flatMap((holder) => (holder.station === PASSENGER ? { station: PASSENGER, holder } : [])),
  ].map(({ station, holder }) => [stationName(vehicle, station), holder ? holderName(holder) : ""]);

/** For what happens after the printing. */
const SPARE_BOXES = 3;
const SPARE_LINES = 4;

/** A destroyed weapon is ticked on its own line. */
const COUNTED_FAULTS = ["controls", "engine", "system"] as const;

function Tracks({ vehicle }: { vehicle: Vehicle }): JSX.Element {
  const { wounds, shields, faults } = vehicle;
  return (
    <div class="tracks">
      <p>
        <Boxes label={designText.hull} count={hullOf(vehicle)} ticked={wounds} />
        {shields > 0 && <Boxes label={designText.shields} count={shields} ticked={shields - shieldsLeft(vehicle)} />}
      </p>
      <p>
        <b>{factNames.faults}</b>
        {COUNTED_FAULTS.map((kind) => (
          <Boxes
            key={kind}
            label={faultNames[kind]}
            count={SPARE_BOXES}
            ticked={faults.filter((fault) => fault.kind === kind).length}
          />
        ))}
      </p>
    </div>
  );
}

function Weapons({ vehicle }: { vehicle: Vehicle }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2}>{factNames.weapons}</th>
          <th>{factNames.destroyed}</th>
        </tr>
      </thead>
      <tbody>
        {vehicle.weapons.map((mount) => {
          const { rateOfFire, shots, ammunition, linked } = mount.weapon;
          const link = vehicleWeapons.links.find(({ id }) => id === linked);
          const firing = [
            link && t.linking(signed(link.add), signed(link.damage)),
            rateOfFire > 1 && `${gear.rof}\u00a0${rateOfFire}`,
            shots > 0 && t.shots(ammunition, shots),
          ];
          return (
            <tr key={mount.id}>
              <th scope="row">{mountName(mount)}</th>
              <td>{[...mountFigures(mount), ...firing].filter(Boolean).join(" · ")}</td>
              <td>
                <span class="box">{isDestroyed(vehicle, mount) ? "×" : "\u00a0"}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Lines({ rows }: { rows: string[][] }): JSX.Element {
  return (
    <ul class="ruled roomy">
      {rows.map(([name, value], place) => (
        <li key={place}>
          <b>{name}</b>
          <span>{value}</span>
        </li>
      ))}
    </ul>
  );
}

const holdRows = (vehicle: Vehicle): string[][] => [
  [factNames.purse, number(vehicle.credits)],
  [factNames.debt, debtText(vehicle)],
  ...vehicle.cargo.map((item) => [cargoName(item), item.weight > 0 ? kilograms(item.weight * item.quantity) : ""]),
  ...Array.from({ length: SPARE_LINES }, () => []),
];

/** Its figures are as built, and its boxes are ticked as it stands, so that play can carry on from the paper. */
export function PaperVehicle({ vehicle }: { vehicle: Vehicle }): JSX.Element {
  const notes = vehicle.notes.trim();
  return (
    <article>
      <div class="identity">
        <h1>{vehicleName(vehicle)}</h1>
        <p>
          {[modelOf(vehicle), local(craftOf(vehicle).skill), vehicle.heavyArmour && designText.heavyArmour]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <div class="figures">
        <Cells
          cells={[
            [designText.size, number(vehicle.size)],
            [designText.handling, signed(vehicle.handling)],
            [designText.speed, speedText(vehicle.speed)],
            [designText.toughness, hullToughness(vehicle)],
            [factNames.seats, number(vehicle.seats)],
            [factNames.crewDie, vehicle.crewDie],
          ]}
        />
      </div>
      <small class="counted">{t.asBuilt}</small>
      <Tracks vehicle={vehicle} />
      {vehicle.weapons.length > 0 && <Weapons vehicle={vehicle} />}
      <div class="flow">
        <Part title={factNames.stations}>
          <Lines rows={stationRows(vehicle)} />
        </Part>
        <Part title={factNames.hold}>
          <Lines rows={holdRows(vehicle)} />
        </Part>
        {notes && (
          <Part title={gear.notes}>
            <p class="notes">{notes}</p>
          </Part>
        )}
      </div>
    </article>
  );
}

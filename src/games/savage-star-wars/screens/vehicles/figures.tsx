import type { JSX } from "preact";
import { totalOf, type Line } from "../../../../chance/lines";
import { number, signed } from "../../../../i18n/format";
import { inBothLanguages } from "../../../../i18n/language";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { vehicleCriticalHits, vehicles } from "../../data/rules/vehicles.yaml";
import { pilotSeat, type KnownCraft } from "../../dispatch/crafts";
import { actorSeatOf } from "../../dispatch/seats";
import { nonZero } from "../../rules/character/stat-lines";
import type { Vehicle } from "../../rules/format/vehicle";
import { summarise } from "../../rules/others/summary";
import { parryUnder } from "../../rules/table/berths";
import { targetNow } from "../../rules/table/company";
import { handlingLines, isWrecked, speedOf } from "../../rules/vehicles/figures";
import { nameOf } from "../../words/names";
import { t as sheet } from "../../words/sheet";
import { designText, hullToughness } from "../../words/vehicles/design";
import { t } from "./words";

const PANEL = "vehicle-figures";

/** The table knows the die of a pilot who is on another device. */
function parryOf(craft: KnownCraft): number | undefined {
  const { company, place, vehicle } = craft;
  const seat = pilotSeat(craft);
  const pilot = seat ? actorSeatOf(seat).state.value : undefined;
  const known = !pilot && company && place ? targetNow(company, place) : undefined;
  return known ? known.parry : parryUnder(vehicle, pilot && summarise(pilot));
}

const line = (value: number, source: string, name: () => string): Line => ({
  value,
  source,
  label: inBothLanguages(name),
});

function Explained({ vehicle, parry }: { vehicle: Vehicle; parry?: number }): JSX.Element {
  const { handling, toughness, armour, speed, size } = vehicle;
  const withBase = (base: Line, others: Line[]): Line[] => [base, ...nonZero(others)];
  const sums = [
    withBase(
      line(handling, vehicles.id, () => designText.handling),
      handlingLines(vehicle).filter(({ source }) => source !== vehicles.id),
    ),
    ...(parry === undefined
      ? []
      : [
          withBase(
            line(vehicles.parry, vehicles.id, () => sheet.parry),
            [line(parry - vehicles.parry, vehicles.id, () => t.halfDie)],
          ),
        ]),
    withBase(
      line(toughness, "rule/vehicle-damage", () => designText.toughness),
      [
        vehicle.heavyArmour
          ? line(armour, "rule/heavy-armour", () => designText.heavyArmour)
          : line(armour, "rule/toughness", () => t.armour),
      ],
    ),
    withBase(
      line(speed, "rule/relative-speed", () => `${designText.speed} (${t.speed})`),
      [{ value: speedOf(vehicle) - speed, source: isWrecked(vehicle) ? "rule/wrecks" : vehicleCriticalHits.id }],
    ),
    [line(size, "rule/scale", () => designText.size)],
  ];
  return (
    <Panel id={PANEL} title={t.figures}>
      {sums.map((lines, place) => (
        <LineList
          key={place}
          base
          lines={lines}
          nameOf={nameOf}
          total={lines.length > 1 ? totalOf(lines) : undefined}
        />
      ))}
    </Panel>
  );
}

export function VehicleFigures({ craft }: { craft: KnownCraft }): JSX.Element {
  const { vehicle } = craft;
  const parry = parryOf(craft);
  const figures = [
    [designText.handling, signed(totalOf(handlingLines(vehicle)))],
    ...(parry === undefined ? [] : [[sheet.parry, number(parry)]]),
    [designText.toughness, hullToughness(vehicle)],
    [t.speed, number(speedOf(vehicle))],
  ];
  return (
    <div class="derived">
      {figures.map(([name, text]) => (
        <button key={name} onClick={() => openPanel(PANEL)}>
          <span class="figure">{text}</span> <small>{name}</small>
        </button>
      ))}
      {isPanelOpen(PANEL) && <Explained vehicle={vehicle} parry={parry} />}
    </div>
  );
}

// What the screens dispatch for the ship, from whichever device.
import { runnersFor } from "../../../../src/games/savage-star-wars/rules/chase/track";
import { sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { findFigure } from "../../../../src/games/savage-star-wars/rules/table/company";
import { controlDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { seededChance } from "../../../support/seeded";
import { PLAYERS, RATIONS, SHIP, TABLE } from "./device";

export const STATIONS = { kira: "pilot", dax: "gun turret", vesh: "engines" };

export const holder = (tab, who) => ({ who: tab.addressOf(who, SHIP), name: tab.state(who)?.name ?? who });

export const order = (tab, order) => tab.play(SHIP, "order", { order });

export async function board(tab, stations = STATIONS) {
  for (const [who, station] of Object.entries(stations))
    await order(tab, { does: "station", station, holder: holder(tab, who) });
  return tab;
}

/** The ship as someone's device knows it, if it does. */
export function craftFor(tab, who) {
  if (tab.deviceOf(who) === tab.deviceOf(SHIP)) return { to: { id: SHIP, character: SHIP }, vehicle: tab.state(SHIP) };
  const berth = tab.tableOf(who).vehicles?.find(({ id }) => id === tab.nameOf(SHIP));
  return berth && { to: { id: berth.id, character: berth.record }, vehicle: berth.hulls[0] };
}

export const credits = (count) => ({ of: "credits", count });
export const rations = (count) => ({ of: "item", item: RATIONS.id, count });

export const putIn = (tab, who, gift) => tab.play(who, "give", { to: craftFor(tab, who).to, name: "Lark", gift });
export const handOut = (tab, who, gift) => tab.play(SHIP, "give", { to: tab.addressOf(who, SHIP), name: who, gift });

/** The credits and the rations of each. */
export const wealth = (tab, ...ids) =>
  ids
    .map(tab.state)
    .map(({ credits, gear, cargo = gear }) => [
      credits,
      cargo.reduce((total, { name, quantity }) => total + (name === RATIONS.name ? quantity : 0), 0),
    ]);

export const purses = (tab, ids = [SHIP, ...PLAYERS]) => ids.map((id) => tab.state(id).credits);

/** The villain's blaster deals it 14. */
export async function shootShip(tab) {
  await tab.play("villain", "attack", { item: "blaster", against: [tab.target(SHIP)] }, [5, 1]);
  await tab.play("villain", "damage", { attack: tab.lastRoll("villain").id, hit: "0 0" }, [5, 5, 4]);
  await tab.play("villain", "apply-roll", { roll: tab.lastRoll("villain").id });
}

export async function doDuty(tab, who, duty, dice) {
  await tab.play(who, "duty", { duty }, dice);
  await tab.play(who, "apply-duty", { roll: tab.lastRoll(who).id });
}

export function keepControl(tab, who, dice) {
  const craft = craftFor(tab, who);
  return doDuty(tab, who, controlDuty(craft, craft.vehicle.dues[0]), dice);
}

export function startingRunners({ table, nameOf }, ids = [nameOf(SHIP), "villain"]) {
  return ids.flatMap((id) => [findFigure(sceneryOf(table), id) ?? []].flat().flatMap((one) => runnersFor(one, 1)));
}

export const startChase = (tab, ids = undefined) =>
  tab.play(TABLE, "start-chase", { runners: startingRunners(tab, ids), squares: 25 }, seededChance(1));

/** The chase as someone's device knows it. */
export function courseFor(tab, who) {
  const table = tab.tableOf(who);
  return {
    company: table.hulls ? table : sceneryOf(table),
    craftAt: ({ id }) => (id === tab.nameOf(SHIP) ? craftFor(tab, who) : undefined),
  };
}

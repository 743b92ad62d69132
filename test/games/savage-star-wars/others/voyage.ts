// The ship's part in a random game: its moves, and what must hold of it.
import { expect } from "vitest";
import { diff } from "../../../../src/patches/patch";
import { bunchesOf } from "../../../../src/games/savage-star-wars/rules/chase/field";
import {
  contestOffers,
  owedOffers,
  positionOffers,
} from "../../../../src/games/savage-star-wars/rules/chase/manoeuvres";
import { controlDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { shownOf } from "../../../../src/games/savage-star-wars/rules/vehicles/shown";
import { courseFor, craftFor, holder, startingRunners, STATIONS } from "./aboard";
import { PLAYERS, RATIONS, SHIP, TABLE } from "./device";

/** Most hits wound it, and it outlasts them all. Kira stays aboard, so it stays at the table. */
export const launch = (tab) =>
  tab.launch({
    toughness: 2,
    woundLimit: 29,
    crew: Object.entries(STATIONS).map(([who, station]) => ({ station, ...holder(tab, who) })),
  });

function doDuty(game, who, duty) {
  if (duty && game.tap(who, "duty", { duty })) game.tap(who, "apply-duty", { roll: game.tab.lastRoll(who).id });
}

function give(game, from, to) {
  const { gear, cargo = gear, credits } = game.tab.state(from);
  const item = game.pick(cargo.filter(({ name }) => name === RATIONS.name))?.id ?? "none";
  const gift = game.pick([game.gift(), game.gift(), { of: "credits", count: credits }]);
  if (to && (from !== SHIP || gift.of !== "tokens")) game.tap(from, "give", { to, name: "", gift: { ...gift, item } });
}

/** The pilot and the owner may both answer the same hit. */
function answer(game) {
  const who = game.pick(["kira", "kira", SHIP]);
  const craft = craftFor(game.tab, who);
  const [hit, due] = [craft?.vehicle.hits[0], game.pick(craft?.vehicle.dues ?? [])];
  if (hit) {
    const order = { does: "take-hit", hit: hit.id, soaked: 0 };
    if (who === SHIP) game.settlings.set(game.tap(SHIP, "order", { order }).id, hit.id);
    else game.tap(who, "send-order", { to: craft.to, order });
  } else if (due?.kind === "control")
    doDuty(game, "kira", craftFor(game.tab, "kira") && controlDuty(craftFor(game.tab, "kira"), due));
  else if (due) game.tap(SHIP, "roll-due", { due: due.id });
}

function race(game) {
  const { tab } = game;
  if (!tab.table.chase) return game.tap(TABLE, "start-chase", { runners: startingRunners(tab), squares: 25 });
  if (game.oneIn(12)) return game.tap(TABLE, "end-chase");
  const [who, runner] = game.pick([
    ["kira", tab.nameOf(SHIP)],
    ["kira", tab.nameOf(SHIP)],
    ["villain", "villain"],
  ]);
  const course = courseFor(tab, who);
  const bunch = bunchesOf(course.company).find(([one]) => one.who.id === runner);
  const offers = bunch ? [owedOffers, positionOffers, contestOffers].flatMap((offers) => offers(course, bunch)) : [];
  doDuty(game, who, game.pick(offers)?.duty);
}

/** Each with its weight. */
export function voyageMoves(game) {
  const { tab, pick } = game;
  const [player, guest] = [pick(PLAYERS), pick(PLAYERS.slice(1))];
  const order = pick([
    { does: "station", station: pick(["engines", "gun turret"]), holder: holder(tab, guest) },
    { does: "leave", who: holder(tab, guest).who },
  ]);
  return [
    [4, () => give(game, player, craftFor(tab, player)?.to)],
    [4, () => give(game, SHIP, tab.addressOf(player, SHIP))],
    [4, () => game.attack("villain", [SHIP])],
    [7, () => answer(game)],
    [4, () => race(game)],
    [1, () => game.tap(guest, "send-order", { to: craftFor(tab, guest)?.to, order })],
  ];
}

/** `settled` are the hits that its owner has taken by hand. */
export function checkVoyage(game, settled) {
  const { tab } = game;
  const ship = tab.state(SHIP);
  const withoutCrew = (vehicle) => ({ ...shownOf(vehicle), crew: vehicle.crew.length });
  for (const who of [TABLE, "dax"])
    expect(
      diff(withoutCrew(craftFor(tab, who).vehicle), withoutCrew(ship)),
      `the ship as ${who} sees it`,
    ).toBeUndefined();
  expect(diff(withoutCrew(tab.berth), withoutCrew(ship))).toBeUndefined();
  const letters = game.letters().filter(({ recipient }) => recipient === SHIP);
  const ordered = letters.flatMap(({ args, marks }) => (args.does === "take-hit" && marks.length > 0 ? args.hit : []));
  const counted = [...ship.hits.map(({ id }) => id), ...ordered, ...settled];
  for (const { id, kind, told, marks } of letters) {
    game.saw(`${kind} ${told} by the ship`);
    if (kind !== "hit" || ship.wounds > ship.woundLimit) continue;
    const waited = marks[0]?.receipt.undo?.fields.some(([name]) => name === "hits");
    expect(counted.filter((hit) => hit === id).length, `hit ${id} (${told}) waits or has landed`).toBe(waited ? 1 : 0);
  }
}

/** What a few games with a ship must have met. */
export const VOYAGE_EVENTS = [
  ...["hit", "gift", "order"].flatMap((kind) =>
    ["taken", "declined", "returned"].map((fate) => `${kind} ${fate} by the ship`),
  ),
  ...["chase taken", "chase returned", "roll-due", "undo on the ship", "redo on the ship"],
];

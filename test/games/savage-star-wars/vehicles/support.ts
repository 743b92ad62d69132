// Vehicles as records, and at a table of NPCs, whose messages arrive within the move that sends them.
import { vehiclePipeline } from "../../../../src/games/savage-star-wars/play/vehicle";
import { seenFrom } from "../../../../src/games/savage-star-wars/rules/chase/across";
import { bunchesOf, fieldOf } from "../../../../src/games/savage-star-wars/rules/chase/field";
import {
  contestOffers,
  declarationsFor,
  fleeOffers,
  owedOffers,
  positionOffers,
  rollerOf,
} from "../../../../src/games/savage-star-wars/rules/chase/manoeuvres";
import { runnerId } from "../../../../src/games/savage-star-wars/rules/chase/track";
import { designOf, vehicleFrom } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import {
  findBerth,
  flightAmong,
  hullAddress,
  sceneryOf,
} from "../../../../src/games/savage-star-wars/rules/table/berths";
import { targetNow } from "../../../../src/games/savage-star-wars/rules/table/company";
import { act, addressed, npc, onRoll, verdict } from "../others/scene";
import { playAtTable, stamp } from "../play/support";

export const gun = (id, weapon = {}, fixed = false) => ({
  id,
  name: id,
  fixed,
  weapon: { skill: "skill/gunnery", dice: [10, 10], armourPiercing: 5, range: [10, 20, 40], heavy: true, ...weapon },
});

/** A speeder of normal Scale, with Toughness 10 (2): 14 damage is one Wound. */
export const design = (fields = {}) =>
  designOf({ name: "Speeder", craft: "repulsorcraft", size: 3, speed: 90, toughness: 8, armour: 2, ...fields });

export const holder = (station, who) => ({ station, who: addressed(who), name: who });

export const vehicle = (fields = {}) => vehicleFrom({ ...design(), ...fields });

/** It goes through JSON, as when stored, and must use all its dice. */
export function playVehicle(before, type, args = {}, chance = [], more = {}) {
  const move = JSON.parse(JSON.stringify({ type, args, chance, ...more, ...stamp() }));
  const { state, refusal } = vehiclePipeline.apply(before, move);
  if (refusal) throw new Error(`${type} was refused: ${refusal}`);
  return vehicleFrom(JSON.parse(JSON.stringify(state)));
}

const SKILLS = ["athletics", "driving", "piloting", "navigation", "gunnery", "repair", "shooting", "fighting"];

/** With d6 in every skill that is used aboard, but for those of `dice`. */
export const crew = (id, { dice = {}, ...fields } = {}) =>
  npc(id, {
    skills: Object.fromEntries(SKILLS.map((skill) => [`skill/${skill}`, { die: dice[skill] ?? "d6" }])),
    ...fields,
  });

/** `stations` says who holds each. */
export const park = (table, id, stations = {}, fields = {}) =>
  playAtTable(table, "join", {
    combatants: [],
    vehicles: [
      {
        id,
        hulls: [vehicle({ name: id, crew: Object.entries(stations).map(([one, who]) => holder(one, who)), ...fields })],
      },
    ],
  });

/** Its Extras are `${id}-crew`. */
export function withFlight(table, id, count, fields = {}) {
  const { berth, crew } = flightAmong(
    [],
    { design: design({ name: id, ...fields }), count },
    id,
    (name) => `${name} crew`,
  );
  return playAtTable(table, "join", { combatants: [crew], vehicles: [berth] });
}

export function craft(table, which) {
  const { id, member = 0 } = addressed(which);
  const berth = findBerth(table, id);
  return berth && { to: hullAddress(berth, member), vehicle: berth.hulls[member] };
}

export const hull = (table, which) => craft(table, which).vehicle;
export const dues = (table, which) => hull(table, which).dues.map(({ kind }) => kind);
export const strike = (table, which, damage) => act(table, which, "add-hit", { damage, armourPiercing: 0 });

export const named = ({ id, member }) => (member === undefined ? id : `${id} ${member}`);

/** A Wild Card's dice for a natural total, on d6 and the Wild Die. 1 is a critical failure. */
export const rolling = (total) => (total < 6 ? [total, 1] : [6, total - 6, 1]);

export const rollDuty = (table, { by, duty }, dice, token = undefined) =>
  act(table, named(by), "duty", { duty, token }, dice);

/** Rolls and applies it. `after` are the dice of a stumble. */
export const perform = (table, offer, dice, { choice, after = [], token } = {}) =>
  onRoll(rollDuty(table, offer, dice, token), named(offer.by), "apply-duty", { choice }, after);

export const planOf = (table, offer, dice = [3, 2]) => verdict(rollDuty(table, offer, dice), named(offer.by)).plan;

export const TRACK = ["2S", "3H", "4D", "5C", "red-joker", "7S", "8S", "9S", "10S"];

/** `players` and `foes` give each runner's place, alone or among its other fields. */
export function chasing(table, players, foes, squares = 5) {
  const runners = Object.entries({ players, foes }).flatMap(([side, all]) =>
    Object.entries(all).map(([name, place]) => {
      const who = addressed(name);
      return { id: runnerId(who), who, side, ...(typeof place === "number" ? { at: place } : place) };
    }),
  );
  return playAtTable(table, "start-chase", { runners, squares }, TRACK);
}

export const runner = (table, who) => fieldOf(sceneryOf(table)).find((one) => named(one.who) === who);

const bunch = (table, who) => bunchesOf(sceneryOf(table)).find((all) => all.includes(runner(table, who)));

export const course = (table) => ({ company: sceneryOf(table), craftAt: (who) => craft(table, named(who)) });

/** The offers of one task, for the bunch that this runner is in. */
export const offers = (table, who, task) =>
  [positionOffers, fleeOffers, contestOffers, owedOffers]
    .flatMap((list) => list(course(table), bunch(table, who)))
    .filter(({ duty }) => duty.task === task);

export const declarations = (table, who) => declarationsFor(sceneryOf(table), bunch(table, who));

/** `what` is a guard, or the cards to drop back by. */
export function declare(table, who, what) {
  const declaration = declarations(table, who).find(({ step }) => step.guard === what || step.by === -what);
  return act(table, named(rollerOf(bunch(table, who))), "declare", { ...declaration, chase: table.chase.id });
}

export const deal = (table, ...cards) => playAtTable(table, "deal", { after: table.round }, cards);

export const seenBy = (table, who, whom) =>
  seenFrom(sceneryOf(table), addressed(who), targetNow(sceneryOf(table), addressed(whom)));

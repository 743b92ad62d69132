// @vitest-environment happy-dom
import { describe, expect, it, vi } from "vitest";
import { OPPONENTS } from "../../../../src/games/savage-star-wars/data/opponents";
import { actorPipeline, MOVE_TYPES } from "../../../../src/games/savage-star-wars/play/moves";
import { TABLE_MOVE_TYPES, tablePipeline } from "../../../../src/games/savage-star-wars/play/table";
import { VEHICLE_MOVE_TYPES, vehiclePipeline } from "../../../../src/games/savage-star-wars/play/vehicle";
import { vehicleFrom } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { opponentActor } from "../../../../src/games/savage-star-wars/rules/npc/opponents";
import { combatantFrom, emptyTable } from "../../../../src/games/savage-star-wars/rules/table/table";
import { tableKind } from "../../../../src/games/savage-star-wars/state/table-kinds";
import { readState } from "../../../../src/storage/kind";
import { dump, label, labels, openPage, useEmptyDevice } from "../../../storage/helpers";
import { seededChance } from "../../../support/seeded";
import {
  randomArguments,
  randomTableArguments,
  randomVehicleArguments,
  startingCharacters,
  startingVehicle,
} from "../random-actions";
import { stamp } from "./support";

const foes = OPPONENTS.slice(0, 4).map((one, place) =>
  combatantFrom({ id: `foe${place}`, actor: opponentActor(one, "en") }),
);
const table = { ...emptyTable(), combatants: foes };

const SETS = [
  {
    name: "an actor",
    seat: "character/hero",
    types: MOVE_TYPES,
    start: startingCharacters[0],
    argsFor: randomArguments,
    pipeline: actorPipeline,
  },
  {
    name: "the table",
    seat: "table/",
    types: TABLE_MOVE_TYPES,
    start: table,
    argsFor: randomTableArguments,
    pipeline: tablePipeline,
  },
  {
    name: "a vehicle",
    seat: "vehicle/ship",
    types: VEHICLE_MOVE_TYPES,
    start: startingVehicle,
    argsFor: randomVehicleArguments,
    pipeline: vehiclePipeline,
  },
];

/** The arguments with one value, at any depth but inside a patch, swapped for one of another type. */
function spoilt(args, chance) {
  const isInner = (value, name) => typeof value === "object" && value !== null && name !== "patch";
  // Fields that this version does not know are kept as they come, so only the move's own are spoilt.
  const names = Object.keys(args).filter((name) => args[name] !== undefined);
  if (names.length === 0 || chance.die(8) === 1) return [null, "args", 7][chance.die(3) - 1];
  const name = names[chance.die(names.length) - 1];
  const value = args[name];
  if (isInner(value, name) && Object.keys(value).length > 0 && chance.die(2) === 1) {
    const inner = spoilt(value, chance);
    // Within a change, null is a way to clear a field.
    if (inner !== null) return Array.isArray(args) ? args.with(Number(name), inner) : { ...args, [name]: inner };
  }
  const other = typeof value === "object" ? "text" : { not: value };
  return Array.isArray(args) ? args.with(Number(name), other) : { ...args, [name]: other };
}

useEmptyDevice();

const GAME = "../../../../src/games/savage-star-wars";

async function openApp() {
  const page = await openPage();
  const { characterKind } = await import(`${GAME}/state/character-kind`);
  const { tableKind } = await import(`${GAME}/state/table-kinds`);
  const { vehicleKind } = await import(`${GAME}/state/vehicle-kind`);
  page.createRecord(vehicleKind, "ship", startingVehicle, label("Created"));
  page.createRecord(characterKind, "hero", startingCharacters[0], label("Created"));
  page.createRecord(tableKind, "table", table, label("Created"));
  const { dispatch, prepareMoves } = await import(`${GAME}/dispatch/dispatch`);
  await Promise.all([prepareMoves(), import(`${GAME}/dispatch/crafts`)]);
  await page.whenSaved();
  return { page, dispatch, seats: await import(`${GAME}/dispatch/seats`) };
}

const toasts = vi.hoisted(() => []);
vi.mock("../../../../src/ui/toasts", () => ({ toast: (text) => toasts.push(text) }));

describe.each(SETS)("every move of $name", ({ seat, types, start, argsFor, pipeline }) => {
  it("has arguments to try it with, which its schema takes", () => {
    const chance = seededChance(21);
    expect(Object.keys(argsFor(start, chance)).sort()).toEqual(types.toSorted());
    const refusalOf = (type) =>
      pipeline.make(start, { type, args: argsFor(start, chance)[type]() }, stamp(), chance).refusal;
    expect(types.filter((type) => [1, 2, 3, 4].some(() => refusalOf(type) === "malformed"))).toEqual([]);
  });

  it("is refused in view when malformed, and stores nothing", async () => {
    const { page, dispatch, seats } = await openApp();
    const [before, shown] = [await dump(), seats.seatOf(seat).state.value];
    const chance = seededChance(21);
    const calls = [
      ...types.flatMap((type) => [1, 2, 3, 4, 5, 6].map(() => [type, spoilt(argsFor(start, chance)[type](), chance)])),
      ...["no-such-move", "constructor", undefined].map((type) => [type, {}]),
    ];
    for (const [type, args] of calls) {
      toasts.length = 0;
      dispatch(seat, type, args);
      expect(toasts, `${type} ${JSON.stringify(args)}`).toEqual([
        "The app could not read that action. Nothing has changed.",
      ]);
      expect(pipeline.apply(start, { type, args, ...stamp() })).toEqual({ refusal: "malformed" });
    }
    await page.whenSaved();
    expect([await dump(), seats.seatOf(seat).state.value]).toEqual([before, shown]);
  });

  it("is refused from a log when what stands around its arguments is malformed", () => {
    const call = { type: "read-news", args: {}, ...stamp() };
    expect(pipeline.apply(start, call)).toHaveProperty("state");
    for (const fields of [{ at: "now" }, { id: 7 }, { member: -1 }, { npc: {} }, { options: "all" }, { chance: 6 }])
      expect(pipeline.apply(start, { ...call, ...fields })).toEqual({ refusal: "malformed" });
  });
});

it("a vehicle stays whole through random moves, each of which plays the same after a reload", () => {
  const chance = seededChance(8);
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const done = new Set();
  let ship = startingVehicle;
  for (let step = 0; step < 1500; step++) {
    const type = VEHICLE_MOVE_TYPES[chance.die(VEHICLE_MOVE_TYPES.length) - 1];
    const args = randomVehicleArguments(ship, chance)[type]();
    const { move, sent, ...played } = vehiclePipeline.make(ship, { type, args }, stamp(), chance);
    expect(plain(vehiclePipeline.apply(vehicleFrom(plain(ship)), plain(move))), type).toEqual(plain(played));
    if ("refusal" in played) continue;
    ship = vehicleFrom(plain(played.state));
    expect(ship.shieldsLost).toBeLessThanOrEqual(ship.shields);
    done.add(type);
  }
  expect([...done].sort()).toEqual(VEHICLE_MOVE_TYPES.toSorted());
});

it("taps on one stepper make one undo, whose label says where it ended", async () => {
  const { page, dispatch, seats } = await openApp();
  const seat = `npc/${foes[0].id}`;
  for (const to of [1, 2]) dispatch(seat, "adjust", { stat: "parry", to });
  for (const toughness of [6, 7, 8]) dispatch(seat, "situation", { toughness });
  dispatch(seat, "study", { skill: { id: "skill/repair", die: "d4" } });
  await page.whenSaved();
  const told = ["Skill picked up · Repair", "Situation", "Parry adjusted · +2"];
  expect(await labels(seats.seatOf(seat).record)).toEqual([
    ...told.map((text) => `${foes[0].actor.name}: ${text}`),
    "Created",
  ]);
});

it("the roll that is rehearsed at the start leaves no trace", async () => {
  const { page, seats } = await openApp();
  const { activeId } = await import(`${GAME}/state/active-character`);
  const { rehearseRoll } = await import(`${GAME}/dispatch/rehearse`);
  const { rollHistory } = await import(`${GAME}/dispatch/roll-history`);
  activeId.value = "hero";
  const traces = async () => [await dump(), seats.seatOf("character/hero").state.value, rollHistory.value, [...toasts]];
  const before = await traces();
  rehearseRoll();
  await page.whenSaved();
  expect(await traces()).toEqual(before);
});

describe("the stored table", () => {
  const roundsAndCards = ({ combatants }) =>
    combatants.map(({ actor }) => [actor.fight?.round ?? 0, actor.fight?.card]);
  const asTheTableHasThem = ({ combatants, round }) => combatants.map(({ card }) => [round, card]);

  it("has every actor in its round and on its card after each deal", () => {
    const chance = seededChance(5);
    let state = table;
    for (const type of ["deal", "end-turn", "deal", "redraw", "deal", "end-fight", "deal"]) {
      state = tablePipeline.make(
        state,
        { type, args: { ...randomTableArguments(state, chance)[type](), token: undefined } },
        stamp(),
        chance,
      ).state;
      expect(roundsAndCards(state), type).toEqual(asTheTableHasThem(state));
    }
  });

  it("is brought in step from format 2, where an actor could lag behind", () => {
    const lagging = { ...table, round: 3, combatants: foes.map((one, place) => ({ ...one, card: `${place + 2}S` })) };
    const { state } = readState(tableKind, 2, lagging);
    expect(roundsAndCards(state)).toEqual(asTheTableHasThem(lagging));
  });
});

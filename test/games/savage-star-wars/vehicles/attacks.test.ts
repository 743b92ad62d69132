import { describe, expect, it } from "vitest";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { gunOn } from "../../../../src/games/savage-star-wars/rules/vehicles/guns";
import { act, body, linesOf, onRoll, tableOf, verdict } from "../others/scene";
import { playAtTable, warning } from "../play/support";
import { chasing, crew, deal, declare, design, gun, hull, park, runner, seenBy, withFlight } from "./support";

const WEAPONS = [gun("top"), gun("nose", {}, true)];
const UNSTABLE = "rule/unstable-platform -2";

/** Cy has the turret of Ana's car, whose range is 10/20/40. Di rides in Bo's van. */
function dogfight({ gap = 0, squares = 5, car = {}, van = {} } = {}) {
  const people = tableOf(...["ana", "bo", "cy", "di"].map((id) => crew(id)));
  const table = park(people, "car", { pilot: "ana", "gun top": "cy" }, { weapons: WEAPONS, ...car });
  return chasing(park(table, "van", { pilot: "bo", passenger: "di" }, van), { car: 2 }, { van: 2 + gap }, squares);
}

const shot = (table, whom = "van", mount = 0) => ({
  gun: gunOn(hull(table, "car"), hull(table, "car").weapons[mount]),
  against: [seenBy(table, "cy", whom)],
});
const fire = (table, whom) => act(table, "cy", "fire", shot(table, whom), [3, 2]);
const linesIn = (fired) => linesOf(verdict(fired, "cy").lines).sort();
const lines = (table, whom) => linesIn(fire(table, whom));
const besides = (...more) => [...more, UNSTABLE].sort();

describe("an attack in a chase", () => {
  it.each([
    [0, 50, 0],
    [2, 5, 0],
    [1, 11, -2],
    [-2, 10, -2],
    [3, 7, -4],
    [4, 10, -4],
    [1, 41, -8],
    [4, 40, -8],
  ])("over %i cards of %i squares has a range penalty of %i", (gap, squares, add) =>
    expect(lines(dogfight({ gap, squares }))).toEqual(besides(...(add ? [`rule/range ${add}`] : []))),
  );

  it.each([
    [99, 0],
    [100, -1],
    [199, -1],
    [200, -2],
    [400, -4],
    [1235, -6],
    [2470, -8],
    [900_000_000, -10],
  ])("with %i km/h between the two is at %i, whichever is faster", (more, add) => {
    for (const who of ["car", "van"])
      expect(lines(dogfight({ [who]: { speed: 90 + more } }))).toEqual(
        besides(...(add ? [`rule/relative-speed ${add}`] : [])),
      );
  });

  it("goes by the speed that the game master sets", () => {
    const table = dogfight({ van: { speed: 900 } });
    expect(
      lines(playAtTable(table, "set-runners", { runners: [runner(table, "van").id], changes: { speed: 90 } })),
    ).toEqual(besides());
  });

  it.each([
    [6, 10, "van", 2],
    [12, 3, "van", -6],
    [6, 10, "di", -2],
  ])("from Size %i, with the other at %i, on %s has a Scale of %i", (own, size, whom, add) =>
    expect(lines(dogfight({ car: { size: own }, van: { size } }), whom)).toEqual(besides(`rule/scale ${add}`)),
  );

  it("with a hand weapon has its holder's Scale, and nothing from the chase within one vehicle", () => {
    const table = declare(dogfight({ car: { size: 12 }, van: { size: 4 } }), "car", "evade");
    const rifle = (whom) =>
      linesIn(act(table, "cy", "attack", { item: "rifle", against: [seenBy(table, "cy", whom)] }, [3, 2]));
    expect([rifle("van"), rifle("ana")]).toEqual([besides("rule/chase-evade -2", "rule/scale 2"), []]);
  });

  it.each([
    [false, []],
    [true, [UNSTABLE]],
  ])("by a runner who is mounted (%s) has %j", (mounted, expected) => {
    const table = chasing(tableOf(crew("cy"), crew("bo")), { cy: { at: 0, mounted } }, { bo: 1 });
    expect(
      linesIn(act(table, "cy", "attack", { item: "rifle", against: [seenBy(table, "cy", "bo")] }, [3, 2])),
    ).toEqual(expected);
  });

  it.each([
    ["van", "evade", besides("rule/chase-evade -2")],
    ["van", "evade-as-action", besides("rule/chase-evade -4")],
    ["car", "evade", besides("rule/chase-evade -2")],
    ["car", "evade-as-action", besides("rule/chase-evade -4")],
    ["van", "steady", besides("rule/hold-steady 2")],
    ["car", "steady", []],
  ])("once the %s declares %s has %j, on the craft and on its occupants", (who, guard, expected) => {
    const table = declare(dogfight(), who, guard);
    expect([lines(table, "van"), lines(table, "di")]).toEqual([expected, expected]);
  });

  it("counts both evasions", () =>
    expect(lines(declare(declare(dogfight(), "van", "evade-as-action"), "car", "evade"))).toEqual(
      besides("rule/chase-evade -2", "rule/chase-evade -4"),
    ));

  it("gains only one +2 on a craft that holds steady and is Vulnerable", () => {
    const table = act(declare(dogfight(), "van", "steady"), "bo", "condition", {
      id: "condition/vulnerable",
      on: true,
    });
    expect(lines(table)).toEqual(besides("rule/vulnerable-target 2"));
  });

  it.each(["evade", "steady"])("meets %s until the pilot's next turn begins", (guard) => {
    const declared = declare(deal(dogfight(), "2S", "AS", "3S", "4S"), "van", guard);
    const ended = playAtTable(declared, "end-turn", { id: "bo" });
    const next = deal(ended, "2H", "KH", "AH", "4H");
    const begun = playAtTable(next, "end-turn", { id: "cy" });
    const later = deal(begun, "2D", "KD", "AD", "4D");
    expect([declared, ended, next, begun, later].map((table) => lines(table).length - 1)).toEqual([1, 1, 1, 0, 0]);
  });

  it.each([
    ["long-range", true, ["rule/range -4", UNSTABLE]],
    ["medium-range", false, [UNSTABLE]],
    ["unstable-platform", false, ["rule/range -2"]],
  ])("at medium range, with the switch %s set to %s, has %j", (id, on, expected) =>
    expect(linesIn(onRoll(fire(dogfight({ gap: 3 })), "cy", "switch-roll", { id, on }))).toEqual(expected),
  );

  it("gains that one +2 too when the player says that the target is Vulnerable", () => {
    const fired = onRoll(fire(declare(dogfight(), "van", "steady")), "cy", "switch-roll", {
      id: "vulnerable-target",
      on: true,
    });
    expect(linesIn(fired)).toEqual(besides("rule/vulnerable-target 2"));
  });

  it("is spared the running penalty by holding steady", () => {
    const running = (table) => linesIn(onRoll(fire(table), "cy", "switch-roll", { id: "running", on: true }));
    expect([dogfight(), declare(dogfight(), "car", "steady")].map(running)).toEqual([besides("rule/running -2"), []]);
  });

  it("keeps the attacker's own footing against someone outside the chase", () => {
    const table = playAtTable(declare(dogfight({ gap: 4 }), "car", "evade"), "leave-chase", {
      runners: [runner(dogfight(), "van").id],
    });
    expect(lines(table)).toEqual(besides("rule/chase-evade -2"));
  });

  it("is made with the new die of a flight that has been edited", () => {
    const flown = withFlight(tableOf(crew("bo")), "wing", 2, { weapons: WEAPONS });
    const table = playAtTable(flown, "redesign-flight", {
      id: "wing",
      design: design({ weapons: WEAPONS, crewDie: "d10" }),
    });
    const craft = hull(table, "wing 1");
    const fired = act(table, "wing-crew 1", "fire", { gun: gunOn(craft, craft.weapons[0]) }, [9]);
    expect(verdict(fired, "wing-crew 1").plan.pool.sides).toBe(10);
  });

  it("spends a limited load, warns once it is empty, and is reloaded", () => {
    const missile = (table) => ({ ...shot(table), gun: { ...shot(table).gun, on: { id: "car" } } });
    const load = (table) => hull(table, "car").weapons[0].weapon.ammunition;
    const full = dogfight({ car: { weapons: [gun("top", { shots: 1, ammunition: 1 })] } });
    const fired = act(full, "cy", "fire", missile(full), [3, 2]);
    const reloaded = act(fired, "car", "order", { order: { does: "reload", weapon: "top" } });
    expect(
      [full, fired, reloaded].map((table) => [load(table), warning(body(table, "cy"), "fire", missile(table))]),
    ).toEqual([
      [1, undefined],
      [0, "empty"],
      [1, undefined],
    ]);
  });

  it("can be aimed against range, Scale and speed", () => {
    const fired = fire(dogfight({ gap: 3, car: { size: 4, speed: 190 } }));
    const aimed = onRoll(fired, "cy", "switch-roll", { id: "aim-at-penalties", on: true });
    expect([fired, aimed].map((table) => verdict(table, "cy").plan.modifier)).toEqual([-7, -3]);
  });
});

describe("a target is out of reach", () => {
  it.each([
    ["a turret at four times long range", 0, 4, 40, undefined],
    ["a turret past it", 0, 1, 161, "out-of-reach"],
    ["a turret that fires back", 0, -1, 5, undefined],
    ["a fixed weapon that fires back", 1, -1, 5, "behind"],
    ["a fixed weapon on the same card", 1, 0, 5, undefined],
    ["a fixed weapon that fires ahead", 1, 1, 5, undefined],
  ])("or not, for %s", (_, mount, gap, squares, reason) => {
    const table = dogfight({ gap, squares });
    expect(warning(body(table, "cy"), "fire", shot(table, "van", mount))).toBe(reason);
  });

  it("in melee, unless it is on the same card", () => {
    const tables = [0, 1, -1].map((gap) => dogfight({ gap }));
    const warned = (table) =>
      warning(body(table, "cy"), "attack", { item: "sabre", against: [seenBy(table, "cy", "di")] });
    expect(tables.map(warned)).toEqual([undefined, "out-of-reach", "out-of-reach"]);
  });

  it("for a volley, which tells once each warning that one of its shots would give", () => {
    const warned = (gap, members) => {
      const people = tableOf(crew("ana"), crew("guards", { npc: { members } }));
      const table = chasing(people, { ana: 2 + gap }, { "guards 0": 2, "guards 1": 2, "guards 2": 2 });
      const args = { item: "sabre", against: [seenBy(table, "guards 0", "ana")] };
      const first = actorPipeline.warningAbout(body(table, "guards"), { type: "volley", args }, DEFAULT_OPTIONS);
      return first && [first, ...(first.also ?? [])].map(({ reason }) => reason);
    };
    expect(warned(0, [{}, {}, {}])).toBeUndefined();
    expect(warned(2, [{}, {}, {}])).toEqual(["out-of-reach"]);
    expect(warned(2, [{}, {}, { conditions: [{ id: "condition/bound" }] }])).toEqual(["out-of-reach"]);
  });
});

import { describe, expect, it } from "vitest";
import { vehiclePipeline } from "../../../../src/games/savage-star-wars/play/vehicle";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { MINUTE } from "../../../../src/games/savage-star-wars/rules/harm/clock";
import { engineDuties, steerDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { gunOn } from "../../../../src/games/savage-star-wars/rules/vehicles/guns";
import { UNNAMED_CREW } from "../../../../src/games/savage-star-wars/rules/vehicles/stations";
import { act, apply, body, onRoll, rollOf, tableOf, verdict } from "../others/scene";
import { lastRoll, lastVerdict, play, playAtTable, warning } from "../play/support";
import {
  craft,
  crew,
  design,
  gun,
  holder,
  hull,
  park,
  perform,
  planOf,
  playVehicle,
  rolling,
  seenBy,
  vehicle,
  withFlight,
} from "./support";

const ANA = { id: "ana" };
const steering = (fields) => steerDuty({ to: { id: "car" }, vehicle: vehicle(fields) });
const stations = ({ crew }) => crew.map(({ station, name }) => `${station}: ${name}`);

/** `skills` gives a die, then any specialisations. */
const hero = (skills, edges = [], fields = {}) =>
  characterFrom({
    name: "Ana",
    species: "species/human",
    skills: Object.fromEntries(
      Object.entries(skills).map(([skill, [die, ...specialisations]]) => [`skill/${skill}`, { die, specialisations }]),
    ),
    edges: edges.map((edge) => ({ id: `edge/${edge}` })),
    ...fields,
  });

describe("steering", () => {
  const modifier = (actor, fields) =>
    lastVerdict(play(actor, "duty", { duty: steering(fields) }, [3, 2])).plan.modifier;

  it.each([
    ["repulsorcraft", "driving", "repulsorcraft", "walkers"],
    ["ground-vehicle", "driving", "ground-vehicles", "walkers"],
    ["walker", "driving", "walkers", "repulsorcraft"],
    ["airspeeder", "piloting", "airspeeder", "transport"],
    ["starfighter", "piloting", "starfighter", "transport"],
    ["transport", "piloting", "transport", "starfighter"],
    ["capital-ship", "navigation", "capital-ship", "sensors"],
  ])("a %s takes %s (%s), and is at −2 with only %s", (craft, skill, ...specialisations) =>
    expect(specialisations.map((one) => modifier(hero({ [skill]: ["d8", one] }), { craft, handling: 1 }))).toEqual([
      1, -1,
    ]),
  );

  it.each([
    ["ace-driver", { handling: -1 }, 0, 0],
    ["ace-driver", { handling: -1, wounds: 2 }, 0, -1],
    ["ace-driver", { handling: 2, wounds: 1 }, 0, 1],
    ["ace-driver", { handling: 2 }, 3, 1],
    ["ace-pilot", { handling: -1 }, 0, -1],
    ["ace-pilot", { craft: "starfighter", wounds: 3 }, 0, -1],
  ])("with %s, in %j and with %i Wounds of one's own, is at %i", (edge, fields, wounds, add) => {
    const ace = hero({ driving: ["d8", "repulsorcraft"], piloting: ["d8", "starfighter"] }, [edge], { wounds });
    expect(modifier(ace, fields)).toBe(add);
  });

  it("is an action, which begins the turn", () => {
    const fighting = play(hero({ driving: ["d8", "repulsorcraft"] }), "next-round", { after: 0 }, ["2S"]);
    expect(play(fighting, "duty", { duty: steering({}) }, [3, 2]).fight.turn).toBe(
      play(fighting, "begin-turn").fight.turn,
    );
  });

  it("is warned of in a wreck", () =>
    expect(warning(hero({}), "duty", { duty: steering({ wounds: 4 }) })).toBe("wrecked"));
});

describe("a mounted weapon", () => {
  it.each([
    [undefined, 0, 7],
    ["twin", 1, 9],
    ["quad", 2, 11],
  ])("linked as %s is at %i to hit, and makes %i of 3 and 4", (linked, add, damage) => {
    const armed = park(tableOf(crew("ana")), "car", { "gun top": "ana" }, { weapons: [gun("top", { linked })] });
    const table = park(armed, "tank", {}, { toughness: 3, armour: 5, heavyArmour: true });
    const args = {
      gun: gunOn(hull(table, "car"), hull(table, "car").weapons[0]),
      against: [seenBy(table, "ana", "tank")],
    };
    const fired = act(table, "ana", "fire", args, [4, 2]);
    expect(verdict(fired, "ana").plan).toMatchObject({ modifier: add, target: 4 });
    const dealt = apply(act(fired, "ana", "damage", { attack: rollOf(fired, "ana").id, hit: "0 0" }, [3, 4]), "ana");
    expect(hull(dealt, "tank")).toMatchObject({ events: [{ total: damage }], wounds: Math.floor((damage - 3) / 4) });
  });

  const fighter = (fields = {}) =>
    vehicle({
      craft: "starfighter",
      weapons: [gun("nose", {}, true), gun("top")],
      crew: [holder("pilot", "ana"), holder("gun top", "bo")],
      ...fields,
    });

  it.each([
    ["the Edge", ["gunner"], ["d6", "starfighter"], 0, "two-actions", 0],
    ["the Edge and three actions", ["gunner"], ["d6", "starfighter"], 0, "three-actions", -2],
    ["no Edge", [], ["d6", "starfighter"], 0, "two-actions", -2],
    ["another specialisation", ["gunner"], ["d6", "transport"], 0, "two-actions", -2],
    ["only a d4", ["gunner"], ["d4", "starfighter"], 0, "two-actions", -2],
    ["another at the controls", ["gunner"], ["d6", "starfighter"], 1, "two-actions", -2],
  ])("is fired as one action of several, with %s", (_, edges, piloting, mount, id, add) => {
    const busy = play(hero({ gunnery: ["d8"], driving: ["d6", "walkers"], piloting }, edges), "switch", {
      id,
      on: true,
    });
    const fired = play(busy, "fire", { gun: gunOn(fighter(), fighter().weapons[mount]) }, [3, 2]);
    expect(lastVerdict(fired).plan.modifier).toBe(add);
  });

  it.each([
    [{}, undefined],
    [{ wounds: 4 }, "wrecked"],
    [{ faults: [{ id: "hit", kind: "weapon", weapon: "nose" }] }, "destroyed"],
  ])("of a craft with %j is warned of as %s", (fields, reason) =>
    expect(warning(hero({}), "fire", { gun: gunOn(fighter(fields), fighter().weapons[0]) })).toBe(reason),
  );

  it("is fired by each Extra of a flight, with one die", () => {
    const table = withFlight(tableOf(), "ties", 2, { crewDie: "d8", weapons: [gun("nose", { linked: "twin" }, true)] });
    const shots = [0, 1].map((member) => ({
      member,
      gun: gunOn(hull(table, `ties ${member}`), hull(table, "ties").weapons[0]),
    }));
    const { rolls } = act(table, "ties-crew", "fire-together", { shots }, [7, 2]);
    expect(
      Object.values(rolls)
        .map((roll) => [roll.member, lastVerdict({ rolls: [roll] }).best.total])
        .sort(),
    ).toEqual([
      [0, 8],
      [1, 3],
    ]);
  });

  it("gains its raise and its raise die on a larger target that is picked afterwards", () => {
    const flight = withFlight(tableOf(), "ties", 2, { crewDie: "d8", weapons: [gun("nose", {}, true)] });
    const table = park(flight, "ship", {}, { size: 4 });
    const shots = [0, 1].map((member) => ({
      member,
      gun: gunOn(hull(table, `ties ${member}`), hull(table, "ties").weapons[0]),
    }));
    const fired = act(table, "ties-crew", "fire-together", { shots }, [6, 2]);
    const ids = Object.keys(fired.rolls).sort();
    const dealt = act(fired, "ties-crew 0", "damage", { attack: ids[0], hit: "0 0" }, [3, 3]);
    const aimed = Object.fromEntries(ids.map((id) => [id, [seenBy(table, "ties-crew 0", "ship")]]));
    const { rolls } = act(dealt, "ties-crew", "aim", { side: "foes", to: [{ id: "ship" }], shots: aimed }, [5]);
    const best = (roll) => lastVerdict({ rolls: [roll] }).best;
    expect(ids.map((id) => best(rolls[id]))).toMatchObject([
      { total: 8, raises: 1 },
      { total: 4, outcome: "success" },
    ]);
    expect(best(Object.values(rolls).find(({ intent }) => intent.kind === "damage")).total).toBe(11);
  });
});

describe("the unnamed crew", () => {
  const ship = vehicle({
    crewDie: "d8",
    handling: 1,
    shields: 2,
    shieldsLost: 2,
    weapons: [gun("top")],
    crew: [holder("pilot", UNNAMED_CREW.id)],
  });
  const own = { to: { id: "ship", character: "ship" }, vehicle: ship };
  const asCrew = (before, ...move) => playVehicle(before, move[0], move[1], move[2], { npc: UNNAMED_CREW.id });

  it.each([
    ["duty", { duty: steerDuty(own) }, 8],
    ["fire", { gun: gunOn(ship, ship.weapons[0]) }, 7],
    ...engineDuties(own, UNNAMED_CREW).map((duty) => ["duty", { duty }, 7]),
  ])("rolls its one die for a %s (%#)", (type, args, total) =>
    expect(lastVerdict(asCrew(ship, type, args, [7])).best.total).toBe(total),
  );

  it("has its result reach the vehicle", () => {
    const rolled = asCrew(ship, "duty", { duty: engineDuties(own, UNNAMED_CREW)[0] }, [4]);
    const sent = asCrew(rolled, "apply-duty", { roll: lastRoll(rolled).id });
    expect(
      playVehicle(sent, "take-message", { sender: "ship", message: sent.outbox[sent.sent[0]].message }).shieldsLost,
    ).toBe(1);
  });
});

describe("the engines", () => {
  const damaged = (fields) =>
    park(tableOf(crew("ana"), crew("bo"), crew("cy")), "car", { engines: "ana", pilot: "bo" }, fields);
  const duties = (table) => engineDuties(craft(table, "car"), ANA).map((duty) => ({ by: ANA, duty }));
  const hours = (table, who) => (body(table, who).clock?.now ?? 0) / MINUTE / 60;

  it.each([
    [3, 4, 2],
    [3, 8, 1],
    [1, 8, 0],
  ])("with %i points of shields lost, a roll of %i leaves %i lost", (shieldsLost, total, left) => {
    const table = damaged({ shields: 3, shieldsLost });
    expect(duties(table).map(({ duty }) => [duty.trait, duty.isAction])).toEqual([
      ["skill/repair", true],
      ["skill/navigation", true],
    ]);
    for (const offer of duties(table))
      expect(hull(perform(table, offer, rolling(total)), "car").shieldsLost).toBe(left);
    expect(() => perform(table, duties(table)[0], rolling(3))).toThrow("changed");
  });

  it("a repair takes hours, and so no penalty that ends with the round", () => {
    const distracted = crew("ana", { conditions: [{ id: "condition/distracted" }] });
    const table = park(tableOf(distracted), "car", { engines: "ana" }, { wounds: 2 });
    expect(hull(perform(table, duties(table)[0], rolling(4)), "car").wounds).toBe(1);
  });

  it.each([
    [3, 3, 3, 2],
    [3, 4, 2, 2],
    // A raise halves the time.
    [3, 8, 1, 2],
    [1, 8, 0, 1],
  ])("with %i Wounds, a repair of %i leaves %i and takes %i hours of all aboard", (wounds, total, left, time) => {
    const table = damaged({ wounds });
    const after = perform(table, duties(table)[0], rolling(total));
    expect([hull(after, "car").wounds, ...["ana", "bo", "cy"].map((who) => hours(after, who))]).toEqual([
      left,
      time,
      time,
      0,
    ]);
    expect(() => onRoll(after, "ana", "apply-duty")).toThrow("settled");
  });

  it.each([
    [3, 1, 2],
    [8, 0, 1],
  ])("a repair of %i leaves %i critical hits, and the Wounds", (total, left, time) => {
    const table = damaged({ wounds: 1, faults: [{ id: "hit", kind: "engine" }] });
    const after = perform(table, duties(table)[1], rolling(total));
    expect([hull(after, "car").faults.length, hull(after, "car").wounds, hours(after, "ana")]).toEqual([left, 1, time]);
  });

  it("are mended with no Handling, and with a warning in a fight or on a wreck", () => {
    const table = damaged({ wounds: 2, handling: 1 });
    expect(planOf(table, duties(table)[0]).modifier).toBe(0);
    expect(warning(play(hero({}), "next-round", { after: 0 }, ["2S"]), "duty", duties(table)[0])).toBe("mid-fight");
    expect(warning(hero({}), "duty", duties(damaged({ wounds: 4 }))[0])).toBe("wrecked");
  });
});

describe("stations", () => {
  const ship = vehicle({
    size: 8,
    shields: 3,
    weapons: [gun("nose", {}, true), gun("top")],
    crew: [holder("pilot", "ana"), holder("gun top", "bo")],
  });
  const to = (station, who) => ({ does: "station", station, holder: who && { who: { id: who }, name: who } });

  it.each([
    [to("pilot", "cy"), ["gun top: bo", "pilot: cy", "passenger: ana"]],
    [to("engines", "ana"), ["pilot: ana", "gun top: bo", "engines: ana"]],
    [to("passenger", "ana"), ["gun top: bo", "passenger: ana"]],
    [to("gun top"), ["pilot: ana", "passenger: bo"]],
    [{ does: "leave", who: ANA }, ["gun top: bo"]],
  ])("after %j are %j", (order, held) => expect(stations(playVehicle(ship, "order", { order }))).toEqual(held));

  it("have none for a fixed weapon", () =>
    expect(() => playVehicle(ship, "order", { order: to("gun nose", "cy") })).toThrow("gone"));

  it("outlast a new design, as the damage does, as far as they fit", () => {
    const faults = [
      { id: "a", kind: "weapon", weapon: "top" },
      { id: "b", kind: "engine" },
    ];
    const after = playVehicle({ ...ship, wounds: 2, shieldsLost: 3, faults, credits: 50 }, "redesign", {
      design: design({ shields: 1 }),
    });
    expect(after).toMatchObject({ size: 3, wounds: 2, shieldsLost: 1, faults: [faults[1]], credits: 50 });
    expect(stations(after)).toEqual(["pilot: ana", "passenger: bo"]);
  });

  it("owe no crash once a new design is no wreck, nor a roll once it is one", () => {
    const wreck = playVehicle(vehicle({ crew: ship.crew }), "correct", { wounds: 4 });
    expect(playVehicle(wreck, "redesign", { design: design({ size: 8 }) }).dues).toEqual([]);
    const skidding = playVehicle({ ...ship, wounds: 5 }, "order", { order: { does: "lose-control" } });
    expect(playVehicle(skidding, "redesign", { design: design() })).toMatchObject({ wounds: 4, dues: [] });
  });

  it("that a flight gains go to its crew", () => {
    const table = playAtTable(withFlight(tableOf(), "ties", 2), "redesign-flight", {
      id: "ties",
      design: design({ weapons: [gun("top")] }),
    });
    expect(stations(hull(table, "ties 1"))).toEqual(
      ["pilot", "engines", "gun top"].map((one) => `${one}: ties crew 2`),
    );
  });
});

it("the purse pays the debt, with a warning when it is short", () => {
  const ship = vehicle({ credits: 100, debt: 500 });
  expect(playVehicle(ship, "pay-debt", { count: 80 })).toMatchObject({ credits: 20, debt: 420 });
  expect(vehiclePipeline.warningAbout(ship, { type: "pay-debt", args: { count: 101 } }, DEFAULT_OPTIONS).reason).toBe(
    "purse-short",
  );
});

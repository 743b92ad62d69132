import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { scriptedChance } from "../../../../src/chance/scripted";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { rollDue as rollOwed } from "../../../../src/games/savage-star-wars/rules/vehicles/damage-tables";
import { controlDuty, soakDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import {
  handlingLines,
  isDestroyed,
  isWrecked,
  shieldsLeft,
  speedOf,
} from "../../../../src/games/savage-star-wars/rules/vehicles/figures";
import { UNNAMED_CREW } from "../../../../src/games/savage-star-wars/rules/vehicles/stations";
import { act, apply, body, caster, conditionsOf, onRoll, rollOf, tableOf } from "../others/scene";
import {
  craft,
  crew,
  dues,
  gun,
  holder,
  hull,
  park,
  perform,
  planOf,
  playVehicle,
  rolling,
  seenBy,
  strike,
  vehicle,
} from "./support";

const hit = (before, damage, more = {}) => playVehicle(before, "add-hit", { damage, armourPiercing: 0, ...more });
const handling = (one) => totalOf(handlingLines(one));
const owed = ({ dues }) => dues.map(({ kind }) => kind);
const twoDice = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
const each = (rows) => rows.flatMap(([totals, ...rest]) => totals.map((total) => [total, ...rest]));

const aboard = (fields = {}, pilot = {}) =>
  park(tableOf(crew("ana", pilot), crew("bo")), "car", { pilot: "ana", passenger: "bo" }, fields);

const rollDue = (table, kind, dice) =>
  act(table, "car", "roll-due", { due: hull(table, "car").dues.find((due) => due.kind === kind).id }, dice);

const order = (table, order) => act(table, "car", "order", { order });

function taking(table, damage) {
  const struck = strike(table, "car", damage);
  return order(struck, { does: "take-hit", hit: hull(struck, "car").hits[0].id, soaked: 0 });
}

describe("a hit", () => {
  it.each([
    [9, 0, 0, []],
    [10, 0, 0, ["control"]],
    [13, 0, 0, ["control"]],
    [14, 0, 1, ["control", "critical"]],
    [22, 0, 3, ["control", "critical"]],
    [12, 2, 1, ["control", "critical"]],
    [11, 9, 0, ["control"]],
  ])(
    "of %i with AP %i on Toughness 10 (2) deals %i Wounds, and calls for %j",
    (damage, armourPiercing, wounds, rolls) => {
      const after = hit(vehicle(), damage, { armourPiercing });
      expect([after.wounds, owed(after)]).toEqual([wounds, rolls]);
    },
  );

  it.each([
    [{ size: -1 }, 3],
    [{ size: 3 }, 3],
    [{ size: 4 }, 4],
    [{ size: 7 }, 4],
    [{ size: 8 }, 5],
    [{ size: 11 }, 5],
    [{ size: 12 }, 6],
    [{ size: 12, woundLimit: 9 }, 9],
  ])("wrecks %j past %i Wounds, with no cap on one hit", (fields, limit) =>
    expect([limit, limit + 1].map((wounds) => isWrecked(hit(vehicle(fields), 10 + 4 * wounds)))).toEqual([false, true]),
  );

  it.each([
    [2, 1, 1],
    [0, 4, -4],
    [-2, 4, -4],
    [3, 6, -3],
  ])("takes Handling %i, with %i Wounds, to %i", (built, wounds, left) =>
    expect(handling(hit(vehicle({ size: 12, handling: built }), 10 + 4 * wounds))).toBe(left),
  );

  it.each([
    [13, 2, 0, ["control"]],
    [14, 1, 0, ["control"]],
    [18, 0, 0, ["control"]],
    [22, 0, 1, ["control", "critical"]],
  ])("of %i on two points of shields leaves %i, deals %i Wounds and calls for %j", (damage, ...result) => {
    const after = hit(vehicle({ shields: 2 }), damage);
    expect([shieldsLeft(after), after.wounds, owed(after)]).toEqual(result);
  });

  it("does not take the shields from one that came before it, and waits for the pilot", () => {
    let table = strike(strike(aboard({ shields: 1 }), "car", 18), "car", 14);
    for (const { id } of hull(table, "car").hits) table = order(table, { does: "take-hit", hit: id, soaked: 0 });
    expect(dues(table, "car")).toEqual(["control", "critical", "control", "critical"]);
  });

  it("needs a heavy weapon against heavy armour", () => {
    const tank = vehicle({ heavyArmour: true, shields: 1 });
    expect(hit(tank, 99)).toMatchObject({ wounds: 0, shieldsLost: 0, dues: [] });
    expect(hit(tank, 18, { heavy: true })).toMatchObject({ wounds: 1, shieldsLost: 1 });
  });

  it.each([
    [[], []],
    [["option/heavy-weapon"], ["control"]],
  ])("from a power with the options %j calls for %j on heavy armour", (options, rolls) => {
    const table = park(tableOf(caster("sith")), "car", {}, { heavyArmour: true });
    const args = { power: "power/bolt", choices: { options }, against: [seenBy(table, "sith", "car")] };
    const cast = onRoll(act(table, "sith", "activate", args, ["AS"]), "sith", "roll-power", {}, [6, 1, 2]);
    const rolled = act(cast, "sith", "power-damage", { activation: rollOf(cast, "sith").id }, [5, 5]);
    expect(dues(apply(rolled, "sith"), "car")).toEqual(rolls);
  });

  it.each([
    [4, []],
    [3, ["out-of-control"]],
    [1, ["out-of-control"]],
  ])("is followed by a manoeuvre roll, whose %i leaves %j", (total, left) => {
    const table = strike(aboard(), "car", 10);
    const duty = controlDuty(craft(table, "car"), hull(table, "car").dues[0]);
    expect(dues(perform(table, { by: { id: "ana" }, duty }, rolling(total)), "car")).toEqual(left);
  });
});

describe("Parry", () => {
  const parry = (table) => seenBy(table, "bo", "car").parry;

  it.each([
    ["d4", 4],
    ["d8", 6],
    ["d12", 8],
  ])("with a driver's %s is %i", (driving, value) => expect(parry(aboard({}, { dice: { driving } }))).toBe(value));

  it("goes by the unnamed crew's die, and is 2 when nobody steers", () => {
    expect(parry(aboard({ crewDie: "d10", crew: [holder("pilot", UNNAMED_CREW.id)] }))).toBe(7);
    expect(parry(aboard({ crew: [] }))).toBe(2);
    expect(parry(aboard({}, { conditions: ["incapacitated"] }))).toBe(2);
  });
});

describe("out of control", () => {
  const skidding = (fields = {}) => order(aboard({ size: 8, ...fields }), { does: "lose-control" });

  it.each(
    each([
      [[2], 3, ["critical"], ["distracted"]],
      [[3, 4], 1, ["critical"], []],
      [[5, 6, 7, 8, 9], 0, [], ["distracted"]],
      [[10, 11], 0, [], ["vulnerable"]],
      [[12], 0, ["critical"], []],
    ]),
  )(
    "%i deals %i Wounds despite the shields, calls for %j and leaves all aboard %j",
    (total, wounds, rolls, conditions) => {
      const table = rollDue(skidding({ shields: 2 }), "out-of-control", [
        ...twoDice(total),
        ...(total === 2 ? [3] : []),
      ]);
      expect([hull(table, "car").wounds, dues(table, "car")]).toEqual([wounds, rolls]);
      expect(["ana", "bo"].map((who) => conditionsOf(table, who))).toEqual([conditions, conditions]);
      expect(seenBy(table, "bo", "car").conditions).toEqual(
        conditions[0] === "vulnerable" ? [{ id: "condition/vulnerable" }] : [],
      );
    },
  );

  it("rerolls the critical hit of a 12 until it spares the crew", () => {
    const table = rollDue(rollDue(skidding(), "out-of-control", [6, 6]), "critical", [4, 5, 5, 5, 1, 2]);
    expect([hull(table, "car").faults.map(({ kind }) => kind), body(table, "ana").hit]).toEqual([
      ["controls"],
      undefined,
    ]);
  });

  it("deals an occupant the damage of a crash, less armour", () => {
    const table = rollDue(rollDue(skidding(), "out-of-control", [1, 2]), "critical", [4, 5, 1, 5, 4, 3]);
    expect(body(table, "ana").hit.damage).toBe(10);
  });

  it("can wreck the craft, which then owes only its crash", () =>
    expect(dues(rollDue(skidding({ wounds: 5 }), "out-of-control", [1, 2]), "car")).toEqual(["wreck"]));
});

describe("a critical hit", () => {
  const wounded = (fields = {}) => taking(aboard({ speed: 200, weapons: [gun("left"), gun("right")], ...fields }), 15);

  it.each(
    each([
      [[2, 6, 7, 8], [], {}],
      [[3], [], { handling: -2, faults: ["controls"] }],
      [[4, 5], [], { speed: 180, faults: ["engine"] }],
      [[9, 10], [2], { hits: [undefined, 13] }],
      [[11], [2], { lost: ["right"], faults: ["weapon"] }],
      [[12], [], { faults: ["system"] }],
    ]),
  )("%i, then %j, gives %j", (total, pick, changes) => {
    const table = rollDue(wounded(), "critical", [...twoDice(total), ...pick]);
    const car = hull(table, "car");
    expect({
      handling: handling(car),
      speed: speedOf(car),
      faults: car.faults.map(({ kind }) => kind),
      lost: car.weapons.filter((one) => isDestroyed(car, one)).map(({ id }) => id),
      hits: ["ana", "bo"].map((who) => body(table, who).hit?.damage),
    }).toEqual({ handling: -1, speed: 200, faults: [], lost: [], hits: [undefined, undefined], ...changes });
    expect([car.wounds, owed(car)]).toEqual([1, ["control"]]);
  });

  it("asks real dice who is hit, and names the unnamed crew", () => {
    const crew = [
      { station: "pilot", who: { id: "ilo" }, name: "Ilo" },
      { station: "engines", who: UNNAMED_CREW, name: "" },
    ];
    const role = {
      title: expect.objectContaining({ en: "Who is hit?" }),
      faces: [
        { en: "Ilo", fr: "Ilo" },
        { en: "Unnamed crew", fr: "Équipage anonyme" },
      ],
    };
    expect(() => rollOwed({ ...vehicle(), crew }, { id: "due", kind: "critical" }, scriptedChance([4, 5]))).toThrow(
      expect.objectContaining({ question: expect.objectContaining({ sides: 2, role }) }),
    );
  });

  it.each([9, 11])("%i is the hull, with no occupant and no weapon", (total) => {
    const struck = hit(vehicle(), 14);
    const after = playVehicle(struck, "roll-due", { due: struck.dues[1].id }, twoDice(total));
    expect([after.faults, after.events.at(-1).row]).toEqual([[], "hull"]);
  });
});

it.each([
  [100, 3],
  [101, 5],
])("a wreck at %i km/h deals %id6 to each occupant", (speed, count) => {
  const wreck = taking(aboard({ speed }), 26);
  expect(dues(wreck, "car")).toEqual(["wreck"]);
  const table = rollDue(wreck, "wreck", [...Array(count).fill(3), ...Array(count).fill(4)]);
  expect(["ana", "bo"].map((who) => body(table, who).hit.damage)).toEqual([3 * count, 4 * count]);
  expect(hull(table, "car").events.at(-1).dealt).toEqual([3 * count, 4 * count]);
  expect([dues(strike(table, "car", 30), "car"), speedOf(hull(table, "car"))]).toEqual([[], 0]);
});

describe("the ace's Soak", () => {
  const offer = (table) => ({
    by: { id: "ana" },
    duty: soakDuty(profileOf(body(table, "ana")), craft(table, "car"), hull(table, "car").hits[0]),
  });

  it.each([
    [[], "repulsorcraft", undefined],
    [["ace-driver"], "repulsorcraft", "skill/driving"],
    [["ace-driver"], "starfighter", undefined],
    [["ace-pilot"], "starfighter", "skill/piloting"],
    [["ace-pilot"], "walker", undefined],
    [["ace-pilot", "ace-driver"], "capital-ship", undefined],
  ])("with %j in a %s rolls %s", (edges, craft, trait) =>
    expect(offer(strike(aboard({ craft }, { edges }), "car", 14)).duty?.trait).toBe(trait),
  );

  it.each([
    [3, 2, ["control", "critical"]],
    [4, 1, ["control", "critical"]],
    [8, 0, ["control"]],
  ])("of %i, for a token and after the shields, leaves %i Wounds and %j", (total, wounds, rolls) => {
    const table = strike(aboard({ shields: 1, handling: 2 }, { edges: ["ace-driver"] }), "car", 22);
    const after = perform(table, offer(table), rolling(total), { token: "red" });
    expect([hull(after, "car").wounds, dues(after, "car"), hull(after, "car").shieldsLost]).toEqual([wounds, rolls, 1]);
    expect(body(after, "ana").tokens.red).toBe(body(table, "ana").tokens.red - 1);
    expect(() => planOf(table, offer(table))).toThrow("no-token");
  });
});

// What the other devices learn of a vehicle.
import { randomBytes, randomInt } from "node:crypto";
import { describe, expect, it } from "vitest";
import { MOST_HITS } from "../../../../src/games/savage-star-wars/rules/format/play";
import { designOf, VEHICLE_LIMITS as MOST } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { MOST_VEHICLES } from "../../../../src/games/savage-star-wars/rules/link/frames";
import { flightAmong } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { LIMITS } from "../../../../src/games/savage-star-wars/rules/table/table";
import { useEmptyDevice } from "../../../storage/helpers";
import { board, credits, holder, order, putIn, startChase } from "../others/aboard";
import { hero, RATIONS, ship, SHIP, TABLE } from "../others/device";
import { aboard, allSeated, DEVICES } from "./linked";

useEmptyDevice();

const said = (tab) => JSON.stringify(DEVICES.map((device) => tab.frameOf(device)));

describe.each([TABLE, "kira"])("a ship on %s", (keeper) => {
  it("shows its cargo, and neither its notes nor theirs", async () => {
    const tab = await aboard(keeper, { notes: "SECRET", cargo: [{ ...RATIONS, notes: "SECRET" }] });
    await putIn(tab, keeper === TABLE ? "vesh" : keeper, credits(7777));
    expect(tab.frameAt("dax").vehicles[0].hulls[0].cargo).toMatchObject([{ name: "Rations", quantity: 3 }]);
    expect(said(tab)).not.toMatch(/SECRET|"count":7777/);
  });

  it.each([
    ["nobody", []],
    ["a character who is not at the table", [{ id: "bystander", character: "bystander" }]],
    ["a character who has been deleted", [{ id: "gone", character: "gone" }]],
    ["those of another table", [{ id: "a", character: "~stranger" }, { id: "their-npc" }]],
  ])("is not named with %s aboard", async (_, people) => {
    const tab = Object.assign(await allSeated(), { keeper });
    tab.copies.set(keeper, [["bystander", hero("dax")]]);
    await tab.launch({ crew: people.map((who) => ({ station: "passenger", who, name: "" })) });
    expect(said(tab)).not.toMatch(/lark/i);
  });

  it("does not have the table name an NPC who hides aboard", async () => {
    const tab = await aboard(keeper);
    await order(tab, { does: "station", station: "passenger", holder: { who: { id: "villain" }, name: "Villain" } });
    await tab.play(TABLE, "hide", { id: "villain" });
    expect(JSON.stringify(tab.frameOf(TABLE))).not.toMatch(/villain/i);
  });
});

describe("a foe's vehicle", () => {
  async function chased() {
    const tab = await aboard(TABLE);
    const weapons = [{ id: "gun", name: "SECRET gun", weapon: { skill: "skill/gunnery" } }];
    const design = designOf(ship({ name: "Raider", model: "SECRET model", notes: "SECRET", weapons }));
    const { berth, crew } = flightAmong([], { design, count: 2 }, "raider", (name) => name);
    await tab.play(TABLE, "join", { combatants: [crew], vehicles: [berth] });
    await startChase(tab, [SHIP, "raider"]);
    return tab;
  }

  it("is shown only as a target and a runner", async () => {
    const tab = await chased();
    expect([tab.frameAt("dax").hulls.length, tab.frameAt("dax").chase.runners.length]).toEqual([2, 3]);
    expect(said(tab)).not.toContain("SECRET");
  });

  it("is not named while its crew is hidden, even by the runner that it has challenged", async () => {
    const tab = await chased();
    const [lark, raider] = tab.table.chase.runners.map(({ id }) => id);
    const challenges = { task: "ram", rival: lark, total: 6, toward: 0 };
    await tab.play(TABLE, "chase-step", { step: { runners: [raider], round: 0, challenges } });
    expect(tab.frameAt("dax").chase.runners[0].challenge.by).toBe(raider);
    await tab.play(TABLE, "hide", { id: "raider-crew" });
    expect(said(tab)).not.toMatch(/raider/i);
  });
});

describe.each([
  ["oversized", (vehicle) => ({ ...vehicle, weapons: [{ ...vehicle.weapons[0], more: "x".repeat(200_000) }] })],
  ["malformed", (vehicle) => ({ ...vehicle, craft: "bathtub" })],
  ["no vehicle at all", () => 7],
])("a vehicle that is %s is left out, and the rest is heard", (_, spoil) => {
  it("of a phone's word", async () => {
    const tab = await aboard("kira");
    const frame = tab.frameOf("kira");
    const vehicles = frame.vehicles.map((one) => ({ ...one, vehicle: spoil(one.vehicle) }));
    expect(tab.hear(TABLE, tab.packet("~kira", { ...frame, vehicles }))).toBe(true);
    tab.deliver(TABLE);
    expect([tab.berth, !!tab.at("kira")]).toEqual([undefined, true]);
  });

  it("of the table's", async () => {
    const tab = await aboard(TABLE);
    const frame = tab.frameOf(TABLE);
    const vehicles = frame.vehicles.map((one) => ({ ...one, hulls: one.hulls.map(spoil) }));
    expect(tab.hear("dax", tab.packet(TABLE, { ...frame, vehicles }))).toBe(true);
    expect(tab.frameAt("dax").vehicles).toEqual([]);
  });
});

describe("ships at every limit", () => {
  const many = (length, make) => Array.from({ length }, make);
  const id = () => randomBytes(9).toString("hex");
  /** Three bytes to a character, which do not compress. */
  const name = () => String.fromCharCode(...many(200, () => 0x4e00 + randomInt(20_000)));

  const laden = (pilot) => ({
    name: name(),
    model: name(),
    creditor: "\ufb2c".repeat(200),
    notes: "n".repeat(100_000),
    weapons: many(MOST.weapons, () => ({
      id: id(),
      name: name(),
      weapon: { skill: "skill/gunnery", dice: Array(20).fill(100) },
    })),
    crew: [
      { station: "pilot", ...pilot },
      ...many(MOST.crew - 1, () => ({ station: "passenger", who: { id: id() }, name: name() })),
    ],
    cargo: many(MOST.cargo, () => ({ id: id(), name: name(), kind: "item" })),
    faults: many(MOST.faults, () => ({ id: `${id()}.0 critical`, kind: "system" })),
    hits: many(MOST_HITS, () => ({ id: `${id()}.0`, from: name(), damage: 99 })),
    dues: many(MOST.dues, () => ({ id: `${id()}.0 critical`, kind: "critical", blow: { damage: 99 } })),
  });

  it.each([
    ["kira", 1],
    ["kira", MOST_VEHICLES + 2],
    [TABLE, 1],
    [TABLE, LIMITS.vehicles],
  ])("on %s, %i of them, are heard by everyone", async (keeper, count) => {
    const tab = Object.assign(await allSeated(), { keeper });
    const fields = () => laden(holder(tab, "kira"));
    tab.copies.set(
      keeper,
      many(count - 1, () => [`^${id()}`, ship(fields())]),
    );
    await tab.launch(fields());
    const { vehicles } = tab.frameAt("dax");
    expect(vehicles).toHaveLength(keeper === TABLE ? count : Math.min(count, MOST_VEHICLES));
    expect(vehicles[0].hulls[0]).toMatchObject({ hits: { 0: { damage: 99 } }, crew: { length: MOST.crew } });
    expect(tab.state(SHIP).cargo).toHaveLength(MOST.cargo);
  });

  it("with a whole table aboard is a target that the phones can read", async () => {
    const tab = await aboard(TABLE);
    const { berth, crew } = flightAmong(
      [],
      { design: designOf(ship({ name: name() })), count: 12 },
      "wing",
      () => "Wing",
    );
    const groups = ["a", "b", "c", "d"].map((id) => ({ ...crew, id }));
    await tab.play(TABLE, "join", { combatants: [crew, ...groups], vehicles: [berth] });
    for (const { id } of groups)
      for (let member = 0; member < 12; member++)
        tab.tap(SHIP, "order", {
          order: { does: "station", station: "passenger", holder: { who: { id, member }, name: "" } },
        });
    await board(tab, { kira: "pilot" });
    expect(tab.target(SHIP, "dax").hull.aboard).toHaveLength(51);
  });
});

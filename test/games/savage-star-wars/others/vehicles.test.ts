// A ship among the other records of one device, in the database.
import { describe, expect, it, vi } from "vitest";
import { handedOver, takenBack } from "../../../../src/games/savage-star-wars/rules/copies/hand-over";
import { goBack } from "../../../../src/games/savage-star-wars/rules/copies/merge";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { board, credits, handOut, purses, putIn, rations, shootShip, wealth } from "./aboard";
import { hero, openTab, PLAYERS, SHIP, TABLE } from "./device";

useEmptyDevice();

const LARK = SHIP.slice(1);

async function alone() {
  const tab = await openTab();
  tab.app.createRecord(tab.app.characterKind, "kira", hero("kira"), label("Created"));
  tab.app.activeId.value = "kira";
  return tab.launch();
}

async function atTable() {
  const tab = await (await openTab()).seatAll(Object.fromEntries(PLAYERS.map((id) => [id, hero(id)])));
  return board(await tab.launch());
}

describe("with no table", () => {
  it("a ship keeps what a character did aboard when they go back, but not their credits", async () => {
    const tab = await alone();
    await tab.play("kira", "credits", { by: 1 });
    const [entry] = await tab.record("kira").journal(1);
    const order = {
      does: "station",
      station: "pilot",
      holder: { who: { id: "kira", character: "kira" }, name: "Kira" },
    };
    await tab.play("kira", "send-order", { to: { id: SHIP, character: SHIP }, order });
    await putIn(tab, "kira", credits(30));
    expect(await tab.app.restoreTo(tab.record("kira"), entry, goBack)).toBe("restored");
    await tab.rest();
    expect([tab.state(SHIP).crew.map(({ name }) => name), purses(tab, [SHIP, "kira"])]).toEqual([
      ["Kira Vost"],
      [100, 101],
    ]);
  });

  it("a character who is not aboard fills the hold and is paid from it, and either side undoes it", async () => {
    const tab = await alone();
    await putIn(tab, "kira", rations(2));
    await handOut(tab, "kira", credits(30));
    expect(wealth(tab, SHIP, "kira")).toEqual([
      [70, 5],
      [130, 1],
    ]);
    await tab.undo("kira", 2);
    expect(wealth(tab, SHIP, "kira")).toEqual([
      [100, 3],
      [100, 3],
    ]);
    await tab.redo("kira", 2);
    expect([wealth(tab, SHIP, "kira"), tab.table.vehicles]).toEqual([
      [
        [70, 5],
        [130, 1],
      ],
      undefined,
    ]);
  });

  it("a wreck's crash reaches whoever is aboard", async () => {
    const tab = await board(await alone(), { kira: "passenger" });
    await tab.play(SHIP, "add-hit", { damage: 90 });
    await tab.play(SHIP, "roll-due", { due: tab.state(SHIP).dues[0].id }, { die: () => 5 });
    expect(tab.state("kira").hit.from).toBe("Lark");
  });
});

it.each([0, 2, 5, 9])("a kill %i turns after the taps loses and doubles nothing", async (turns) => {
  const tab = await atTable();
  tab.tap("kira", "give", { to: tab.addressOf(SHIP), name: "", gift: credits(30) });
  tab.tap(SHIP, "give", { to: tab.addressOf("dax"), name: "", gift: credits(5) });
  for (let turn = 0; turn < turns; turn++) await new Promise((resolve) => setImmediate(resolve));
  tab.kill();
  const reloaded = await openTab();
  expect([purses(reloaded), reloaded.berth.credits]).toEqual([[125, 70, 105, 100], 125]);
  await reloaded.undo("kira");
  expect(purses(reloaded)).toEqual([95, 100, 105, 100]);
});

it("a hit that waited through a reload can still be withdrawn", async () => {
  const tab = await atTable();
  await shootShip(tab);
  tab.kill();
  const reloaded = await openTab();
  expect(reloaded.state(SHIP).hits).toHaveLength(1);
  await reloaded.undo(TABLE);
  expect([reloaded.state(SHIP).hits, reloaded.berth.hits]).toEqual([[], []]);
});

it("a ship in the bin leaves the table, keeps its gifts and refuses others, and comes back", async () => {
  const tab = await atTable();
  await putIn(tab, "kira", credits(30));
  await tab.app.moveToBin(tab.app.vehicleKind, LARK);
  await tab.rest();
  await putIn(tab, "dax", credits(5));
  expect([tab.berth, purses(tab, PLAYERS)]).toEqual([undefined, [70, 100, 100]]);
  await tab.app.restoreFromBin(tab.app.vehicleKind, LARK);
  await tab.rest();
  expect([tab.berth.name, purses(tab)]).toEqual(["Lark", [130, 70, 100, 100]]);
});

describe("a ship that has been handed over", () => {
  async function changed(tab, change) {
    tab.record(SHIP).change(label("Changed hands"), change);
    await tab.rest();
  }
  const handOver = (tab) => changed(tab, (vehicle) => handedOver(vehicle, "first"));

  it("leaves the table, refunds what was on its way, and keeps what it had", async () => {
    const tab = await atTable();
    await putIn(tab, "kira", credits(30));
    tab.tap("dax", "give", { to: tab.addressOf(SHIP), name: "", gift: credits(5) });
    await handOver(tab);
    await tab.undo("kira");
    expect([tab.berth, purses(tab)]).toEqual([undefined, [130, 70, 100, 100]]);
    await changed(tab, takenBack);
    expect(purses(tab)).toEqual([130, 70, 100, 100]);
  });

  it("is refunded a declined gift only once it is back, since its purse has gone with it", async () => {
    const tab = await atTable();
    await handOut(tab, "kira", credits(30));
    await handOver(tab);
    await tab.undo("kira");
    expect(purses(tab)).toEqual([70, 100, 100, 100]);
    await changed(tab, takenBack);
    expect(purses(tab)).toEqual([100, 100, 100, 100]);
  });
});

describe("undo and redo on the ship's screen", () => {
  const PUT_IN = ["kira", "give", { to: { id: SHIP, character: SHIP }, name: "Lark", gift: credits(10) }];
  const HAND_OUT = [SHIP, "give", { to: { id: "kira", character: "kira" }, name: "Kira", gift: credits(3) }];
  const [EARN, SPEND] = [
    ["kira", "credits", { by: 1 }],
    [SHIP, "credits", { by: -5 }],
  ];

  it.each([
    ["the ship acts after a message", [PUT_IN, SPEND]],
    ["the sheet acts after sending one", [PUT_IN, EARN, EARN]],
    ["the sheet acts after receiving one", [HAND_OUT, EARN]],
    ["they take turns", [SPEND, PUT_IN, PUT_IN, HAND_OUT, EARN, SPEND, PUT_IN, EARN]],
  ])("go through every step, twice over, where %s", async (_, moves) => {
    const tab = await alone();
    const { sharedUndo } = await import("../../../../src/games/savage-star-wars/dispatch/shared-undo");
    const screen = sharedUndo(
      () => ({ main: tab.record(SHIP), others: [{ record: tab.record("kira"), name: "Kira" }] }),
      true,
    );
    const after = async (act) => (act(), await tab.rest(), purses(tab, [SHIP, "kira"]));
    const steps = [purses(tab, [SHIP, "kira"])];
    for (const move of moves) steps.push(await after(() => screen.claim(tab.tap(...move).move.id)));
    for (let times = 0; times < 2; times++) {
      for (const step of steps.toReversed().slice(1)) expect(await after(screen.undo)).toEqual(step);
      for (const step of steps.slice(1))
        expect(await after(() => (vi.setSystemTime(Date.now() + 1000), screen.redo()))).toEqual(step);
    }
    expect([screen.nextChange.value, tab.app.refusals.value]).toEqual([undefined, []]);
  });

  it("do not have a vehicle decline what its own player did before moving on", async () => {
    const tab = await alone();
    const { sharedUndo } = await import("../../../../src/games/savage-star-wars/dispatch/shared-undo");
    const records = () => ({ main: tab.record(SHIP), others: [{ record: tab.record("kira"), name: "Kira" }] });
    const screen = sharedUndo(records, true, "lark");
    const { id } = tab.tap(...PUT_IN).move;
    screen.claim(id);
    await tab.rest();
    expect(screen.lastChange.value.id).toBe(id);
    tab.tap(...EARN);
    await tab.rest();
    expect(screen.lastChange.value).toBeUndefined();
  });

  it("take the ship's own change before an earlier gift to its pilot", async () => {
    const tab = await atTable();
    const { sharedUndo } = await import("../../../../src/games/savage-star-wars/dispatch/shared-undo");
    const others = [{ record: tab.record("kira"), name: "Kira", isShown: true }];
    const screen = sharedUndo(() => ({ main: tab.record(SHIP), others }), true, "lark");
    await tab.play("dax", "give", { to: tab.target("kira").to, name: "Kira", gift: credits(20) });
    await tab.play(...SPEND);
    const undone = async () => (screen.undo(), await tab.rest(), purses(tab, [SHIP, "kira"]));
    expect([await undone(), await undone()]).toEqual([
      [100, 120],
      [100, 100],
    ]);
  });

  it("keep to their screen's subject", async () => {
    const tab = await alone();
    const { id } = tab.tap(...EARN).move;
    await tab.rest();
    const { sharedUndo } = await import("../../../../src/games/savage-star-wars/dispatch/shared-undo");
    const records = () => ({ others: [{ record: tab.record("kira"), name: "Kira" }] });
    const screens = ["lark", "wren", undefined].map((subject) => sharedUndo(records, true, subject));
    const offered = () => screens.map(({ lastChange }) => lastChange.value?.id);
    screens[0].claim(id);
    expect(offered()).toEqual([id, undefined, id]);
    screens[1].claim(id);
    expect(offered()).toEqual([id, id, id]);
  });
});

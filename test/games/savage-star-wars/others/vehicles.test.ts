// A ship among the other records of one device, in the database.
import { describe, expect, it } from "vitest";
import { handedOver, takenBack } from "../../../../src/games/savage-star-wars/rules/copies/hand-over";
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
    expect(purses(tab)).toEqual([100, 100, 100, 100]);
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

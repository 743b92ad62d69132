// The party's ship, wherever it is kept. Kira pilots it, Dax has its turret and Vesh its engines.
import { describe, expect, it } from "vitest";
import { bunchesOf } from "../../../../src/games/savage-star-wars/rules/chase/field";
import { positionOffers } from "../../../../src/games/savage-star-wars/rules/chase/manoeuvres";
import { handedOver } from "../../../../src/games/savage-star-wars/rules/copies/hand-over";
import { undeliveredIn } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { UNNAMED_CREW } from "../../../../src/games/savage-star-wars/rules/vehicles/stations";
import { label, useEmptyDevice } from "../../../storage/helpers";
import {
  board,
  courseFor,
  craftFor,
  credits,
  doDuty,
  handOut,
  holder,
  keepControl,
  order,
  purses,
  putIn,
  rations,
  shootShip,
  startChase,
  wealth,
} from "../others/aboard";
import { hero, memoryTab, PLAYERS, ship, SHIP, TABLE } from "../others/device";
import { vehicle } from "../vehicles/support";
import { aboard, heroes, nobodySeated } from "./linked";

useEmptyDevice();

const oneDevice = async () => board(await (await (await memoryTab()).seatAll(heroes())).launch());

const KEEPERS = [
  ["the game master's device", TABLE],
  ["the pilot's phone", "kira"],
  ["another player's phone", "dax"],
];

/** After a move of `sender`, each side's undo brings `before` back, and its redo `after`. */
async function expectReversible(tab, [sender, recipient], read, before, after) {
  expect(read()).toEqual(after);
  for (const id of [recipient, sender]) {
    await tab.undo(id);
    expect(read(), `undone on ${id}`).toEqual(before);
    await tab.redo(id);
    expect(read(), `redone on ${id}`).toEqual(after);
  }
  expect(tab.app.refusals.value).toEqual([]);
}

const onEveryDevice = (tab, read) => [TABLE, ...PLAYERS].map((who) => read(craftFor(tab, who).vehicle));
const same = (value) => Array(4).fill(value);
const harm = ({ wounds, hits, dues }) => [wounds, hits.length, ...dues.map(({ kind }) => kind)];

const takeHit = (tab) => {
  const { to, vehicle } = craftFor(tab, "kira");
  return tab.play("kira", "send-order", { to, order: { does: "take-hit", hit: vehicle.hits[0].id, soaked: 0 } });
};

function changePosition(tab, who, dice) {
  const course = courseFor(tab, who);
  return doDuty(tab, who, positionOffers(course, bunchesOf(course.company)[0])[0].duty, dice);
}

describe.each([["a device with no link", oneDevice], ...KEEPERS.map(([name, keeper]) => [name, () => aboard(keeper)])])(
  "on %s",
  (_, setUp) => {
    it("everyone sees who flies it, and a player takes another station", async () => {
      const tab = await setUp();
      for (const who of [TABLE, "dax"]) expect(tab.target(SHIP, who).hull.pilot.id).toBe(tab.at("kira").id);
      const taken = { does: "station", station: "pilot", holder: holder(tab, "dax") };
      await tab.play("dax", "send-order", { to: craftFor(tab, "dax").to, order: taken });
      const pilot = () => tab.target(SHIP, "kira").hull.pilot.id;
      await expectReversible(tab, ["dax", SHIP], pilot, tab.at("kira").id, tab.at("dax").id);
    });

    it("a hit waits for the pilot, who takes it and rolls to keep control", async () => {
      const tab = await setUp();
      const read = () => onEveryDevice(tab, harm);
      await shootShip(tab);
      await expectReversible(tab, [TABLE, SHIP], read, same([0, 0]), same([0, 1]));
      await takeHit(tab);
      await expectReversible(tab, ["kira", SHIP], read, same([0, 1]), same([1, 0, "control", "critical"]));
      await keepControl(tab, "kira", { die: () => 2 });
      const lost = same([1, 0, "out-of-control", "critical"]);
      await expectReversible(tab, ["kira", SHIP], read, same([1, 0, "control", "critical"]), lost);
    });

    it("a hit that has been taken stands when it is withdrawn", async () => {
      const tab = await setUp();
      await shootShip(tab);
      await takeHit(tab);
      await tab.undo(TABLE);
      expect(onEveryDevice(tab, ({ wounds }) => wounds)).toEqual(same(1));
      await tab.undo("kira");
      expect(onEveryDevice(tab, harm)).toEqual(same([0, 0]));
    });

    it("its crash hits each occupant once", async () => {
      const tab = await setUp();
      await tab.play(SHIP, "correct", { wounds: 30 });
      await tab.play(SHIP, "roll-due", { due: tab.state(SHIP).dues[0].id }, { die: () => 5 });
      const hit = () => PLAYERS.map((id) => tab.state(id).hit?.from);
      await expectReversible(tab, [SHIP, SHIP], hit, Array(3).fill(undefined), Array(3).fill("Lark"));
      await tab.undo("kira");
      expect(hit()).toEqual([undefined, "Lark", "Lark"]);
    });

    it.each(PLAYERS)("credits and items go both ways between it and %s", async (who) => {
      const tab = await setUp();
      const read = () => wealth(tab, SHIP, who).flat();
      await putIn(tab, who, credits(30));
      await expectReversible(tab, [who, SHIP], read, [100, 3, 100, 3], [130, 3, 70, 3]);
      await handOut(tab, who, rations(3));
      await expectReversible(tab, [SHIP, who], read, [130, 3, 70, 3], [130, 0, 70, 6]);
      await putIn(tab, who, rations(1));
      await expectReversible(tab, [who, SHIP], read, [130, 0, 70, 6], [130, 1, 70, 5]);
      await handOut(tab, who, credits(50));
      await expectReversible(tab, [SHIP, who], read, [130, 1, 70, 5], [80, 1, 120, 5]);
    });

    it.each(["kira", "crew"])("%s moves it along the chase", async (who) => {
      const tab = await setUp();
      if (who === "crew")
        await order(tab, { does: "station", station: "pilot", holder: { who: UNNAMED_CREW, name: "" } });
      await startChase(tab);
      await changePosition(tab, who, { die: (sides) => Math.min(sides - 1, 5) });
      const places = () => [TABLE, "dax"].map((viewer) => tab.tableOf(viewer).chase.runners[0].at);
      const [reached] = places();
      expect(reached).toBeGreaterThan(1);
      await expectReversible(tab, [who === "crew" ? SHIP : who, TABLE], places, [1, 1], [reached, reached]);
    });

    it("an unnamed pilot takes a hit at once, and keeps control with the crew's die", async () => {
      const tab = await setUp();
      await order(tab, { does: "station", station: "pilot", holder: { who: UNNAMED_CREW, name: "" } });
      await shootShip(tab);
      await keepControl(tab, "crew", [5]);
      expect(onEveryDevice(tab, harm)).toEqual(same([1, 0, "critical"]));
      await tab.undo(SHIP);
      expect(onEveryDevice(tab, harm)).toEqual(same([1, 0, "control", "critical"]));
    });

    it("it leaves the table with the last person who gets off", async () => {
      const tab = await setUp();
      for (const who of ["kira", "dax"]) await order(tab, { does: "leave", who: holder(tab, who).who });
      await tab.play("vesh", "send-order", {
        to: craftFor(tab, "vesh").to,
        order: { does: "leave", who: holder(tab, "vesh").who },
      });
      const isThere = () => [TABLE, "kira"].map((who) => !!tab.target(SHIP, who));
      await expectReversible(tab, ["vesh", SHIP], isThere, [true, true], [false, false]);
    });
  },
);

describe.each(KEEPERS)("on %s, and out of touch", (_, keeper) => {
  const other = keeper === "kira" ? "dax" : "kira";
  const total = (tab) => purses(tab).reduce((sum, purse) => sum + purse);
  const waiting = (tab) => [TABLE, SHIP, ...PLAYERS].flatMap((id) => undeliveredIn(tab.state(id)));

  async function exchange(tab) {
    await putIn(tab, other, credits(30));
    await handOut(tab, other, credits(5));
  }

  it("gifts wait, and then arrive once", async () => {
    const tab = await aboard(keeper);
    await tab.without([keeper], () => exchange(tab));
    expect(purses(tab, [SHIP, other])).toEqual([95, 70]);
    await tab.rest();
    expect([purses(tab, [SHIP, other]), waiting(tab)]).toEqual([[125, 75], []]);
  });

  it("the table closing refunds them, and linking again brings neither", async () => {
    const tab = await aboard(keeper);
    await tab.without([keeper], () => exchange(tab));
    tab.close();
    await tab.rest();
    expect([purses(tab), waiting(tab), !!tab.berth]).toEqual([same(100), [], keeper === TABLE]);
    await tab.reopen();
    expect([purses(tab), !!tab.berth]).toEqual([same(100), true]);
  });

  it.each([
    ["deleted", (tab) => tab.record(SHIP).empty()],
    ["handed over", (tab) => tab.record(SHIP).change(label("Handed over"), (one) => handedOver(one, "first"))],
  ])("a gift to a ship that is %s meanwhile is refunded", async (_, lose) => {
    const tab = await aboard(keeper);
    await tab.without([keeper], () => putIn(tab, other, credits(30)));
    lose(tab);
    await tab.rest();
    expect([tab.state(other).credits, tab.berth, undeliveredIn(tab.state(other))]).toEqual([100, undefined, []]);
  });

  it.each(["kira", "dax"])("%s leaving with gifts on their way makes no credits, and loses none", async (leaver) => {
    const tab = await aboard(keeper);
    await tab.without([keeper], () => exchange(tab));
    tab.leave(leaver);
    await tab.rest();
    expect([total(tab), waiting(tab), !!tab.berth]).toEqual([400, [], leaver !== keeper]);
    tab.askForSeat(leaver);
    await tab.rest();
    expect([total(tab), waiting(tab), !!tab.berth]).toEqual([400, [], true]);
  });
});

it("a player who leaves is refunded a gift that its sleeping recipient then never takes", async () => {
  const tab = await aboard(TABLE);
  await tab.without(["dax"], () => tab.play("kira", "give", { to: tab.addressOf("dax"), name: "", gift: credits(30) }));
  tab.leave("kira");
  await tab.rest();
  expect(purses(tab)).toEqual(same(100));
});

it("a phone and its ship take nothing twice on linking or leaving, and undo reaches across both", async () => {
  const tab = (await nobodySeated()).create(heroes());
  tab.keeper = "kira";
  await board(await tab.launch(), { kira: "pilot" });
  const read = () => purses(tab, [SHIP, "kira"]);
  await putIn(tab, "kira", credits(30));
  tab.askForSeat("kira");
  await tab.rest();
  expect([read(), tab.berth.credits]).toEqual([[130, 70], 130]);
  await handOut(tab, "kira", credits(5));
  tab.leave("kira");
  await tab.rest();
  expect(read()).toEqual([125, 75]);
  await tab.undo(SHIP);
  await tab.undo("kira");
  expect(read()).toEqual([100, 100]);
});

it("a player who boards their own ship by its name at the table, as from a chase, is aboard once", async () => {
  const tab = await aboard("kira");
  const boarding = { does: "station", station: "passenger", holder: { who: tab.target("kira").to, name: "kira" } };
  await tab.play("kira", "send-order", { to: tab.target(SHIP, "kira").to, order: boarding });
  const crew = () =>
    tab
      .state(SHIP)
      .crew.map(({ who, station }) => `${who.character} ${station}`)
      .sort();
  const others = ["vesh engines", "~dax gun turret"];
  await expectReversible(tab, ["kira", SHIP], crew, ["kira pilot", ...others], ["kira passenger", ...others]);
});

describe("a record of the same id on a phone", () => {
  it.each([
    ["that stayed behind at a hand-over", handedOver(ship(), "first")],
    ["from a backup", ship()],
  ])("such as a ship %s, does not stand in for the game master's", async (_, copy) => {
    const tab = await aboard(TABLE);
    tab.copies.set("kira", [[SHIP, copy]]);
    await putIn(tab, "kira", credits(30));
    await handOut(tab, "kira", credits(5));
    expect(purses(tab, [SHIP, "kira"])).toEqual([125, 75]);
  });

  it("such as a copy of a sheet that the table plays, does not keep its mail", async () => {
    const tab = await aboard("kira");
    tab.copies.set("kira", [["vesh", hero("vesh")]]);
    await putIn(tab, "vesh", credits(30));
    await handOut(tab, "vesh", credits(5));
    expect(purses(tab, [SHIP, "vesh"])).toEqual([125, 75]);
  });
});

it("a sleeping phone's gift is not taken again after 100 from the ship's own phone", async () => {
  const tab = await aboard("kira");
  tab.tap("dax", "give", { to: craftFor(tab, "dax").to, name: "", gift: credits(30) });
  tab.hear("kira", tab.say("dax"));
  await tab.without(["dax"], async () => {
    await tab.rest();
    for (let sent = 1; sent <= 105; sent++) {
      tab.tap("kira", "give", { to: craftFor(tab, "kira").to, name: "", gift: credits(1) });
      if (sent % 35 === 0) await tab.rest();
    }
  });
  expect(tab.state(SHIP).credits).toBe(235);
});

describe.each(KEEPERS)("with the ship on %s, only the phone that must answer is called", (_, keeper) => {
  function called(tab) {
    return ["kira", "dax"].map((phone) => {
      tab.lookFrom(phone);
      return [tab.app.hasToAnswer(tab.state(phone)), ...tab.app.callsOn(tab.state(phone)).values()];
    });
  }
  const only = (text) => [[true, expect.stringMatching(text)], [false]];

  it("for a hit, then to keep control", async () => {
    const tab = await aboard(keeper);
    await shootShip(tab);
    expect(called(tab)).toEqual(only(/Lark.*14/));
    await tab.without(["kira"], () => takeHit(tab));
    expect(called(tab)[0][0], "the answer is on its way").toBe(keeper === "kira");
    await tab.rest();
    // The critical hit is for the ship's owner to roll.
    const owed = (phone, ...own) => {
      const calls = [...own, ...(keeper === phone ? ["Lark: Critical hit"] : [])];
      return [calls.length > 0, ...calls];
    };
    expect(called(tab)).toEqual([owed("kira", "Lark: Keep control"), owed("dax")]);
    await keepControl(tab, "kira", { die: () => 2 });
    const tables = [true, "Lark: Out of control", "Lark: Critical hit"];
    expect(called(tab)).toEqual(["kira", "dax"].map((phone) => (keeper === phone ? tables : [false])));
  });

  it("for a complication, and for a rival's contest", async () => {
    const tab = await aboard(keeper);
    await startChase(tab);
    await tab.deal("AS", "KS", "QS", "JC", "10C");
    expect(called(tab)).toEqual(only(/Complication/));
    const [lark, villain] = tab.table.chase.runners.map(({ id }) => id);
    await tab.play(TABLE, "chase-step", { step: { runners: [lark], round: 1, spends: "faced" } });
    const challenges = { task: "ram", rival: lark, total: 6, toward: 0 };
    await tab.play(TABLE, "chase-step", { step: { runners: [villain], round: 1, challenges } });
    expect(called(tab)).toEqual(only(/Villain/));
  });
});

describe.each(KEEPERS)("boarding a ship that is kept on %s", (_, keeper) => {
  it("leaves the table's speeder, and one undo takes both back", async () => {
    const tab = await aboard(keeper);
    const who = tab.addressOf("kira", TABLE);
    const hulls = [vehicle({ crew: [{ station: "pilot", who, name: "Kira" }] })];
    await tab.play(TABLE, "join", { combatants: [], vehicles: [{ id: "bike", hulls }] });
    const riders = () => tab.table.vehicles.find(({ id }) => id === "bike").hulls[0].crew.length;
    await tab.play(SHIP, "order", {
      order: { does: "station", station: "engines", holder: holder(tab, "kira") },
      leaves: [{ to: { id: "bike" }, who }],
    });
    expect(riders()).toBe(0);
    await tab.undo(SHIP);
    expect(riders()).toBe(1);
  });
});

it("a hit that reaches its ship after the fight still costs no shields for the next", async () => {
  const tab = await aboard("dax");
  tab.record(SHIP).change(label("Edited"), (one) => ({ ...one, shields: 1 }));
  await tab.rest();
  await tab.without(["dax"], async () => {
    await shootShip(tab);
    await tab.play(TABLE, "end-fight");
  });
  await tab.rest();
  expect(tab.state(SHIP)).toMatchObject({ wounds: 0, shieldsLost: 0, dues: [{ kind: "control" }] });
});

it("an attacker sees the shields that the hits before theirs will leave, even those still on their way", async () => {
  const tab = await aboard("dax");
  tab.record(SHIP).change(label("Edited"), (one) => ({ ...one, shields: 1 }));
  await tab.rest();
  const shields = () => sceneryOf(tab.table).hulls.find(({ player }) => player).seen.hull.shields;
  const send = () =>
    tab.play(TABLE, "send-hit", {
      to: sceneryOf(tab.table).hulls.find(({ player }) => player).id,
      blow: { damage: 60, armourPiercing: 0, heavy: true },
    });
  expect(shields()).toBe(1);
  await tab.without(["dax"], async () => {
    await send();
    expect(shields()).toBe(0);
  });
  await tab.rest();
  expect([tab.state(SHIP).hits.length, tab.state(SHIP).shieldsLost, shields()]).toEqual([1, 0, 0]);
});

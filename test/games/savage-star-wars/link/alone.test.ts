// A phone that deals its own cards while the table is out of reach, and then finds it again.
import { describe, expect, it } from "vitest";
import { emptyTable } from "../../../../src/games/savage-star-wars/rules/table/table";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { seededChance } from "../../../support/seeded";
import { TABLE } from "../others/device";
import { HOURGLASS } from "../others/game";
import { allSeated } from "./linked";

useEmptyDevice();

/** The round that Kira's sheet is in, and how many have ended for her. A fight's last round does not count. */
function time(tab) {
  const { fight, received } = tab.state("kira");
  return { round: fight?.round ?? 0, ended: HOURGLASS.roundsLeft - received[0].roundsLeft };
}

/** Each "d" deals a round, and each "e" ends the fight. */
async function playOn(tab, who, steps) {
  for (const step of steps) {
    const after = who === TABLE ? tab.table.round : time(tab).round;
    if (step === "e") await tab.play(who, "end-fight");
    else await tab.play(who, who === TABLE ? "deal" : "next-round", { after }, seededChance(after));
  }
}

/** After the steps played `together`, each side plays its own, out of touch. They have yet to hear from each other. */
async function apart({ together = "dd", sheet = "", table = "" }) {
  const tab = await allSeated({ kira: { received: [HOURGLASS] } });
  await playOn(tab, TABLE, together);
  await tab.without(["kira"], async () => {
    await tab.play("kira", "play-alone", { leftAt: tab.frameAt("kira").when });
    await playOn(tab, "kira", sheet);
    await playOn(tab, TABLE, table);
  });
  return tab;
}

async function rejoined(steps) {
  const tab = await apart(steps);
  await tab.rest();
  return tab;
}

it("a seated sheet deals nothing until it plays alone, and one of the table's own device never does", async () => {
  const tab = await allSeated();
  expect(tab.tap("kira", "next-round", { after: 0 }, ["2C"]).refusal).toBe("seated");
  expect(tab.tap("vesh", "play-alone", { leftAt: { began: 0, round: 0 } }).refusal).toBe("gone");
});

it("it stays alone while the table has not dealt, and still takes its messages", async () => {
  const tab = await rejoined({ sheet: "dd" });
  await tab.play(TABLE, "end-turn", { id: "villain" });
  await tab.play(TABLE, "reward", { gift: { of: "credits", count: 5 } });
  await playOn(tab, "kira", "d");
  expect([time(tab), tab.state("kira").credits]).toEqual([{ round: 5, ended: 4 }, 105]);
});

describe("on rejoining, no round is lived twice and none is lost", () => {
  it.each([
    ["is level", { sheet: "dd", table: "dd" }, 4, 3],
    ["is ahead", { sheet: "d", table: "ddd" }, 5, 4],
    ["has dealt, and the sheet has not", { table: "dd" }, 4, 3],
    ["has ended the fight earlier", { sheet: "dd", table: "e" }, 0, 3],
    ["has ended the fight later", { sheet: "d", table: "ddde" }, 0, 4],
    ["has ended the fight, as the sheet has", { sheet: "dde", table: "dde" }, 0, 3],
    ["fights on, and the sheet had stopped", { sheet: "de", table: "d" }, 3, 2],
    ["is in its next fight, and the sheet in the first", { sheet: "d", table: "ddeddd" }, 3, 5],
    ["is in its next fight, and the sheet in none", { sheet: "de", table: "deddd" }, 3, 4],
    ["is in its next fight, as the sheet is", { sheet: "dedd", table: "deddd" }, 3, 4],
    ["has begun the fight that the sheet began", { together: "", sheet: "dd", table: "ddd" }, 3, 2],
    ["has played that whole fight", { together: "", sheet: "dd", table: "ddde" }, 0, 2],
  ])("if the table %s", async (_, steps, round, ended) => {
    const tab = await rejoined(steps);
    expect(time(tab)).toEqual({ round, ended });
    expect([tab.state("kira").fight?.card, tab.state("kira").seated.alone]).toEqual([tab.at("kira").card, undefined]);
    await playOn(tab, TABLE, "d");
    expect(time(tab)).toEqual({ round: round + 1, ended: round > 0 ? ended + 1 : ended });
  });

  it("if the table is behind, and then catches up and passes", async () => {
    const tab = await rejoined({ sheet: "ddd", table: "d" });
    expect([time(tab), tab.state("kira").fight.card]).toEqual([{ round: 3, ended: 4 }, tab.at("kira").card]);
    await playOn(tab, TABLE, "dd");
    expect(time(tab)).toEqual({ round: 5, ended: 4 });
    await playOn(tab, TABLE, "d");
    expect(time(tab)).toEqual({ round: 6, ended: 5 });
  });

  it("if the game master then undoes a deal that the sheet had made for itself", async () => {
    const tab = await rejoined({ sheet: "dd", table: "dd" });
    await tab.undo(TABLE);
    expect(time(tab)).toEqual({ round: 3, ended: 3 });
    await playOn(tab, TABLE, "dd");
    expect(time(tab)).toEqual({ round: 5, ended: 4 });
  });

  it("if the game master then undoes the end of a fight that the sheet had ended too", async () => {
    const tab = await rejoined({ sheet: "dde", table: "dde" });
    await tab.undo(TABLE);
    expect(time(tab)).toEqual({ round: 4, ended: 3 });
  });

  it("if the player follows the table again by hand", async () => {
    const tab = await rejoined({ sheet: "dd" });
    await tab.play("kira", "play-alone");
    expect([time(tab), tab.state("kira").fight.card]).toEqual([{ round: 2, ended: 3 }, tab.at("kira").card]);
    expect(tab.tap("kira", "next-round", { after: 2 }, ["2C"]).refusal).toBe("seated");
  });
});

it("a table that goes back further than the sheet remembers takes no round from it", async () => {
  const tab = await allSeated({ kira: { received: [HOURGLASS] } });
  await playOn(tab, TABLE, "dddd");
  const earlier = tab.table;
  await playOn(tab, TABLE, "d".repeat(36));
  tab.record(TABLE).change(label("Restored"), () => earlier);
  await tab.rest();
  const { round, ended } = time(tab);
  expect(round).toBe(4);
  await playOn(tab, TABLE, "d".repeat(36));
  expect([ended > 3, time(tab)]).toEqual([true, { round: 40, ended: 39 }]);
});

it("a request that the table has not answered is not made, nor paid for, a second time", async () => {
  const tab = await allSeated();
  await playOn(tab, TABLE, "d");
  await tab.without([TABLE], async () => {
    await tab.play("kira", "buy-card", { token: "white" });
    expect(tab.tap("kira", "buy-card", { token: "white" }).refusal).toBe("asked");
  });
  await tab.rest();
  await tab.play("kira", "buy-card", { token: "white" });
  expect([tab.state("kira").tokens.white, tab.state("kira").fight.choices.length]).toEqual([1, 3]);
});

it("its own fight goes on if the game master removes it", async () => {
  const tab = await rejoined({ sheet: "d" });
  await tab.play(TABLE, "leave", { ids: [tab.at("kira").id] });
  expect([time(tab), tab.state("kira").seated]).toEqual([{ round: 3, ended: 2 }, undefined]);
});

describe.each([
  ["that followed its table", false],
  ["that played alone", true],
])("a sheet %s, and goes to another", (_, isAlone) => {
  it.each([
    ["", 0],
    ["d", 1],
    ["ddddd", 5],
  ])("gets no round back and loses none, where the deals were %j", async (steps, round) => {
    const tab = await rejoined({ together: "ddd" });
    if (!isAlone) await tab.play("kira", "play-alone");
    await tab.without(["kira"], async () => {
      tab.name = "second-table";
      tab.heard.get(TABLE).delete("~kira");
      // Its fight began before the first table's.
      tab.record(TABLE).change(label("Another table"), emptyTable);
      await playOn(tab, TABLE, steps);
      tab.record(TABLE).change(label("Earlier"), (table) => ({ ...table, began: 1 }));
    });
    tab.askForSeat("kira");
    await tab.rest();
    expect([time(tab), tab.state("kira").seated.table]).toEqual([{ round, ended: 2 }, "second-table"]);
  });
});

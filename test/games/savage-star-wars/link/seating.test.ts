import { describe, expect, it } from "vitest";
import { newsIn } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { playersOf } from "../../../../src/games/savage-star-wars/rules/table/table";
import { useEmptyDevice } from "../../../storage/helpers";
import { TABLE } from "../others/device";
import { npc, paper } from "../others/scene";
import { allSeated, heroes, nobodySeated } from "./linked";

useEmptyDevice();

async function tableWith(...combatants) {
  const tab = (await nobodySeated()).create(heroes({ kira: { name: "Kira Noé" } }));
  await tab.play(TABLE, "join", { combatants });
  return tab;
}

async function ask(tab, phone = "kira") {
  tab.askForSeat(phone);
  await tab.rest();
}

const names = (tab) => playersOf(tab.table).map(({ summary }) => summary.name);
const standing = (tab, phone = "kira") => [tab.seating(phone), !!tab.at(phone), !!tab.state(phone).seated];
const [SEATED, REMOVED] = [
  ["seated", true, true],
  ["removed", false, false],
];

const many = (count, make) => Array.from({ length: count }, (_, place) => make(`number ${place}`));

describe("a paper place", () => {
  it("of the same name is taken over, with its card", async () => {
    const tab = await tableWith(paper(" kira noe"), paper("Pell"));
    await tab.deal("2C", "3C");
    await tab.deal("KH", "4C");
    await ask(tab);
    expect(names(tab)).toEqual(["Kira Noé", "Pell"]);
    expect(tab.state("kira").fight).toMatchObject({ round: 2, card: "KH" });
  });

  it("stays if a hit waits there", async () => {
    const tab = await tableWith(paper("Kira Noé"));
    await tab.play(TABLE, "paper-hit", { id: "Kira Noé", blow: { damage: 12 } });
    await ask(tab);
    expect(playersOf(tab.table).map(({ hits }) => hits.length)).toEqual([1, 0]);
  });

  it("that has been taken over turns down a hit that was meant for the paper sheet", async () => {
    const tab = await tableWith(paper("Kira Noé"));
    await ask(tab);
    const message = { id: "late.0", from: "", to: { id: "Kira Noé" }, kind: "hit", args: { damage: 30 } };
    await tab.play(TABLE, "take-message", { sender: "~dax", message });
    expect([tab.at("kira").hits, tab.table.taken ?? []]).toEqual([[], []]);
  });
});

it.each([
  ["20 players", many(20, paper)],
  ["40 combatants", many(40, npc)],
])("a table of %s says that it is full, and seats the phone once there is room", async (_, combatants) => {
  const tab = await tableWith(...combatants);
  await ask(tab);
  expect(standing(tab)).toEqual(["full", false, false]);
  await tab.play(TABLE, "leave", { ids: ["number 0"] });
  expect(standing(tab)).toEqual(SEATED);
});

it("a namesake gets a letter, on every device", async () => {
  const tab = await allSeated({ kira: { name: "Ace" }, dax: { name: "Ace" } });
  await tab.play("dax", "condition", { id: "condition/shaken", on: true });
  const seen = tab.tableOf("kira").combatants.map(({ seen }) => seen.name);
  expect([names(tab).slice(1), seen.slice(-2)]).toEqual(Array(2).fill(["Ace", "Ace B"]));
});

it("a phone that is removed stays out until it asks again", async () => {
  const tab = await allSeated();
  await tab.play(TABLE, "leave", { ids: [tab.at("kira").id] });
  await tab.play("kira", "condition", { id: "condition/shaken", on: true });
  expect(standing(tab)).toEqual(REMOVED);
  await ask(tab);
  expect(standing(tab)).toEqual(SEATED);
});

it("a seated phone that asks again keeps its one seat and its card", async () => {
  const tab = await allSeated();
  await tab.deal("2C", "3C", "4C", "KH", "5C");
  await ask(tab);
  expect([names(tab).length, tab.state("kira").fight.card]).toEqual([3, "KH"]);
});

it("a phone that leaves keeps what it had taken, and what it had not is refunded", async () => {
  const tab = await allSeated();
  const give = (count) =>
    tab.play("dax", "give", { to: tab.target("kira").to, name: "", gift: { of: "credits", count } });
  await give(10);
  await tab.without(["kira"], () => give(30));
  tab.leave("kira");
  await tab.rest();
  expect([tab.at("kira"), tab.state("kira").credits, tab.state("dax").credits]).toEqual([undefined, 110, 90]);
  expect(newsIn(tab.state("dax")).map(({ about, message }) => [about, message.args.count])).toEqual([["unseen", 30]]);
  await ask(tab);
  expect([standing(tab), tab.state("kira").credits + tab.state("dax").credits]).toEqual([SEATED, 200]);
});

it("a sheet that comes back to a table that was closed does not live through the fights that it missed", async () => {
  const hourglass = { id: "hourglass", name: "Hourglass", effects: [], roundsLeft: 20 };
  const tab = await allSeated({ kira: { received: [hourglass] } });
  const cards = ["2C", "3C", "4C", "KH", "5C"];
  await tab.without(["kira"], async () => {
    // With the link closed, the table knows no phone and the sheet no table.
    tab.heard.get(TABLE).delete("~kira");
    tab.heard.get("kira").clear();
    tab.tickets.delete("kira");
    tab.tap("kira", "follow-table", {});
    await tab.play(TABLE, "note-summary", { id: tab.at("kira").id });
    for (let round = 0; round < 3; round++) await tab.deal(...cards);
    await tab.play(TABLE, "end-fight");
    for (let round = 0; round < 2; round++) await tab.deal(...cards);
  });
  await ask(tab);
  const { fight, received } = tab.state("kira");
  expect([names(tab).length, fight.round, fight.card, received[0].roundsLeft]).toEqual([3, 2, "KH", 20]);
});

describe("the game master's undo and redo", () => {
  it("of the move before a seating leave the phone in its seat", async () => {
    const tab = await tableWith(npc("guard"));
    await tab.play(TABLE, "join", { combatants: [npc("spy")] });
    await ask(tab);
    const { id } = tab.at("kira");
    await tab.undo(TABLE);
    expect([standing(tab), tab.at("kira").id, !!tab.at("spy")]).toEqual([SEATED, id, false]);
    await tab.redo(TABLE);
    expect([standing(tab), names(tab).length, !!tab.at("spy")]).toEqual([SEATED, 1, true]);
    expect(tab.app.refusals.value).toEqual([]);
  });

  it("of the deal before a seating take the phone out of the fight, and back", async () => {
    const tab = await tableWith(npc("guard"));
    await tab.deal("2C");
    await ask(tab);
    await tab.undo(TABLE);
    expect([standing(tab), tab.state("kira").fight]).toEqual([SEATED, undefined]);
    await tab.redo(TABLE);
    expect([standing(tab), tab.state("kira").fight?.round]).toEqual([SEATED, 1]);
  });

  it("of a removal bring the phone back with its card, and out again", async () => {
    const tab = await allSeated();
    await tab.deal("2C", "3C", "4C", "KH", "5C");
    await tab.play(TABLE, "leave", { ids: [tab.at("kira").id] });
    await tab.undo(TABLE);
    expect([standing(tab), tab.state("kira").fight.card]).toEqual([SEATED, "KH"]);
    await tab.redo(TABLE);
    expect(standing(tab)).toEqual(REMOVED);
  });

  it("of a removal leave one seat to a phone that has asked again since", async () => {
    const tab = await allSeated();
    await tab.play(TABLE, "leave", { ids: [tab.at("kira").id] });
    await ask(tab);
    await tab.undo(TABLE);
    expect([standing(tab), names(tab).length]).toEqual([SEATED, 3]);
    await tab.redo(TABLE);
    expect([standing(tab), names(tab).length]).toEqual([SEATED, 3]);
  });
});

it("the table is shown no roll of an earlier fight as this round's", async () => {
  const tab = await allSeated();
  const cards = ["2C", "3C", "4C", "KH", "5C"];
  for (const face of [2, 3]) {
    await tab.deal(...cards);
    await tab.play("dax", "roll-for", { purpose: "test", subject: { trait: "skill/athletics" } }, [face, 1]);
  }
  expect(tab.at("dax").summary.lastRoll.trait).toBe("skill/athletics");
  await tab.play(TABLE, "end-fight");
  for (const round of [1, 2]) {
    await tab.deal(...cards);
    expect(tab.at("dax").summary.lastRoll, `round ${round}`).toBeUndefined();
  }
});

it("damage that the game master enters waits on the player's phone", async () => {
  const tab = await allSeated();
  await tab.play(TABLE, "send-hit", { to: tab.at("kira").id, blow: { damage: 13, armourPiercing: 0 } });
  expect([tab.state("kira").hit.damage, tab.at("kira").summary.hitsWaiting, tab.state("dax").hit]).toEqual([
    13,
    1,
    undefined,
  ]);
});

it("a gift that was spent before its giver's last word came is paid for once they are back", async () => {
  const tab = await allSeated();
  const purses = () => ["kira", "dax"].map((id) => tab.state(id).credits);
  tab.tap("kira", "give", { to: tab.target("dax").to, name: "", gift: { of: "credits", count: 30 } });
  tab.hear("dax", tab.say("kira"));
  tab.deliver("dax");
  tab.tap("dax", "credits", { by: -130 });
  tab.leave("kira");
  await tab.rest();
  await ask(tab);
  expect(purses()).toEqual([70, 0]);
});

it("the table keeps nothing in memory of the NPCs who have left", async () => {
  const tab = await allSeated();
  const seats = () => ["troopers", "troopers/1", "villain"].map((who) => tab.seat(who));
  const before = seats();
  await tab.play(TABLE, "leave", { ids: ["troopers"] });
  await tab.play(TABLE, "join", { combatants: [npc("latecomer")] });
  tab.seat("latecomer");
  expect(seats().map((seat, place) => seat === before[place])).toEqual([false, false, true]);
});

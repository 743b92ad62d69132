import { describe, expect, it } from "vitest";
import { hitsOf } from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { goBack } from "../../../../src/games/savage-star-wars/rules/copies/merge";
import { advancesDue } from "../../../../src/games/savage-star-wars/rules/diary/diary";
import { hitsWaiting } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { tablePipeline } from "../../../../src/games/savage-star-wars/play/table";
import { newsIn, stillStands } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { statesAt } from "../../../../src/games/savage-star-wars/rules/table/company";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { hero, memoryTab, openTab, PLAYERS, RATIONS, TABLE } from "./device";

useEmptyDevice();

const seatAll = async (open = memoryTab) =>
  (await open()).seatAll(Object.fromEntries(PLAYERS.map((id) => [id, hero(id)])));

/** Every die shows one less than its best, so none aces, and every card is an Ace. */
const GOOD = { die: (sides) => sides - 1, card: () => "AS" };

const applyRoll = (tab, who) => tab.play(who, "apply-roll", { roll: tab.lastRoll(who).id });

/** Hits with no raise, for 10 damage: one Wound on a Toughness of 5. */
async function rollDamage(tab, who, whom) {
  const item = tab.actor(who).gear.find(({ weapon }) => weapon).id;
  await tab.play(who, "attack", { item, against: [tab.target(whom)] }, GOOD);
  const { id, thrown } = tab.lastRoll(who);
  await tab.play(who, "damage", { attack: id, hit: hitsOf(thrown, verdictOf(thrown))[0].key }, [5, 5]);
}

async function shoot(tab, who, whom) {
  await rollDamage(tab, who, whom);
  await applyRoll(tab, who);
}

const give = (tab, who, whom, gift) => tab.play(who, "give", { to: tab.target(whom).to, name: whom, gift });

const waiting = (tab, who) => hitsWaiting(tab.actor(who)).map(({ damage }) => damage);
const news = (tab, id) => newsIn(tab.state(id)).map(({ message, about }) => `${message.kind} ${about}`);
const each = (tab, read) => PLAYERS.map((id) => read(tab.state(id)));
const credits = (tab) => each(tab, ({ credits }) => credits);
const rationsOf = ({ gear }) => gear.filter(({ name }) => name === RATIONS.name);
const rations = (tab) => each(tab, (sheet) => rationsOf(sheet).reduce((sum, { quantity }) => sum + quantity, 0));

describe("a hit", () => {
  it("waits on a Wild Card behind the others, and fells one Extra at once", async () => {
    const tab = await seatAll();
    await shoot(tab, "villain", "kira");
    await shoot(tab, "troopers/0", "kira");
    await shoot(tab, "dax", "troopers/1");
    expect([waiting(tab, "kira"), tab.state("kira").wounds]).toEqual([[10, 10], 0]);
    expect(statesAt(tab.at("troopers"))).toEqual(["up", "down", "up"]);
    await tab.play("kira", "take-hit");
    expect([waiting(tab, "kira"), tab.at("kira").summary.wounds]).toEqual([[10], 1]);
  });

  it("is withdrawn by undo, with no trace in the target's journal, and sent again by redo", async () => {
    const tab = await seatAll();
    await shoot(tab, "villain", "kira");
    await tab.undo(TABLE);
    expect([waiting(tab, "kira"), tab.record("kira").lastChange.value]).toEqual([[], undefined]);
    await tab.redo(TABLE);
    expect(waiting(tab, "kira")).toEqual([10]);
  });

  it("is withdrawn from under the target's later moves, whose undo does not bring it back", async () => {
    const tab = await seatAll();
    await shoot(tab, "dax", "troopers/1");
    await tab.play(TABLE, "reds", { by: 1 });
    await tab.undo("dax");
    expect(statesAt(tab.at("troopers"))).toEqual(["up", "up", "up"]);
    await tab.undo(TABLE);
    expect(statesAt(tab.at("troopers"))).toEqual(["up", "up", "up"]);
  });

  it("stands once it has been soaked, and both sides are told", async () => {
    const tab = await seatAll();
    await shoot(tab, "villain", "kira");
    await tab.play("kira", "soak", { token: "white" }, GOOD);
    await tab.undo(TABLE);
    expect([waiting(tab, "kira"), news(tab, TABLE), news(tab, "kira")]).toEqual([[10], ["hit stands"], ["hit kept"]]);
    const stands = () => stillStands(tab.table, tab.lastRoll("villain").id);
    expect(stands()).toBe(true);
    await tab.play("kira", "read-news");
    expect(news(tab, "kira")).toEqual([]);
    await tab.undo("kira");
    expect([waiting(tab, "kira"), tab.state("kira").tokens.white, news(tab, TABLE)]).toEqual([[], 3, []]);
    expect(stands()).toBe(false);
  });

  it("holds up time for all while it waits, and so do the rolls that it leaves", async () => {
    const tab = await seatAll();
    const warned = () => tablePipeline.warningAbout(tab.table, { type: "pass-time", args: { minutes: 60 } }, {});
    await tab.play("kira", "wounds", { by: 3 });
    expect(warned()).toBeUndefined();
    await shoot(tab, "villain", "kira");
    expect(warned()).toMatchObject({ who: "Kira Vost", source: "rule/damage-effects" });
    await tab.play("kira", "take-hit");
    expect(warned()).toMatchObject({ who: "Kira Vost", source: "rule/incapacitation" });
    await tab.play("dax", "condition", { id: "condition/bleeding-out", on: true });
    expect([warned(), ...warned().also].map(({ source }) => source).sort()).toEqual([
      "condition/bleeding-out",
      "rule/incapacitation",
    ]);
  });

  it("is declined by the target's undo, and taken after all by its redo", async () => {
    const tab = await seatAll();
    await shoot(tab, "villain", "kira");
    await tab.undo("kira");
    expect([waiting(tab, "kira"), news(tab, TABLE)]).toEqual([[], ["hit declined"]]);
    await tab.redo("kira");
    expect([waiting(tab, "kira"), news(tab, TABLE)]).toEqual([[10], []]);
  });

  it("is declined when its target has left", async () => {
    const tab = await seatAll();
    await rollDamage(tab, "dax", "villain");
    await tab.play(TABLE, "leave", { ids: ["villain"] });
    await applyRoll(tab, "dax");
    expect(news(tab, "dax")).toEqual(["hit declined"]);
  });
});

it("a red spent on damage gives the game master one", async () => {
  const tab = await seatAll();
  const { reds } = tab.table;
  await rollDamage(tab, "dax", "villain");
  await tab.play("dax", "reroll", { roll: tab.lastRoll("dax").id, payment: { token: "red" } }, GOOD);
  expect([tab.state("dax").tokens.red, tab.table.reds]).toEqual([2, reds + 1]);
  await tab.undo("dax");
  expect([tab.state("dax").tokens.red, tab.table.reds]).toEqual([3, reds]);
});

it("a Test asks its target for a roll, and applies the result", async () => {
  const tab = await seatAll();
  const subject = { trait: "skill/athletics" };
  await tab.play("villain", "roll-for", { purpose: "test", subject, against: [tab.target("dax")] }, GOOD);
  await applyRoll(tab, "villain");
  await tab.play("dax", "answer", { ask: tab.state("dax").asked[0].id }, [2, 2]);
  expect(tab.at("dax").summary.conditions).toEqual([{ id: "condition/distracted" }]);
});

describe("a power on an ally", () => {
  async function protectDax() {
    const tab = await seatAll();
    await tab.play("kira", "activate", { power: "power/protection", choices: { onSelf: false } }, GOOD);
    await tab.play("kira", "aim-roll", { roll: tab.lastRoll("kira").id, against: [tab.target("dax")] });
    await applyRoll(tab, "kira");
    return tab;
  }
  const isProtected = (tab) => tab.at("dax").summary.shifts.some(({ stat, value }) => stat === "armour" && value > 0);

  it("ends with its caster's, and comes back on undo", async () => {
    const tab = await protectDax();
    expect(isProtected(tab)).toBe(true);
    await tab.play("kira", "end-power", { active: tab.state("kira").activePowers[0].id });
    expect(isProtected(tab)).toBe(false);
    await tab.undo("kira");
    expect(isProtected(tab)).toBe(true);
  });

  it("runs out with its caster's after five rounds", async () => {
    const tab = await protectDax();
    for (let round = 0; round < 5; round++) await tab.play(TABLE, "deal", { after: round }, GOOD);
    expect(isProtected(tab)).toBe(true);
    await tab.play(TABLE, "deal", { after: 5 }, GOOD);
    expect(isProtected(tab)).toBe(false);
    await tab.undo(TABLE);
    expect(isProtected(tab)).toBe(true);
  });

  it("is withdrawn by the caster's undo", async () => {
    const tab = await protectDax();
    await tab.undo("kira");
    expect([isProtected(tab), tab.state("dax").received, tab.state("dax").dormant]).toEqual([
      false,
      undefined,
      undefined,
    ]);
  });
});

describe("a player's gift", () => {
  it.each([
    [{ of: "credits", count: 30 }, credits, [70, 130, 100]],
    [{ of: "item", item: "rations", count: 3 }, rations, [0, 6, 3]],
    [{ of: "tokens", token: "white", count: 1 }, (tab) => each(tab, ({ tokens }) => tokens.white), [2, 4, 3]],
  ])("of %j goes back on either side's undo", async (gift, count, given) => {
    const tab = await seatAll();
    const before = count(tab);
    await give(tab, "kira", "dax", gift);
    expect([count(tab), news(tab, "dax")]).toEqual([given, ["gift arrived"]]);
    for (const side of ["kira", "dax"]) {
      await tab.undo(side);
      expect(count(tab)).toEqual(before);
      await tab.redo(side);
      expect(count(tab)).toEqual(given);
    }
  });

  it("of a token takes Common Bond", async () => {
    const tab = await seatAll();
    tab.record("kira").change(label("Edited"), (kira) => ({ ...kira, edges: [] }));
    await expect(give(tab, "kira", "dax", { of: "tokens", token: "white", count: 1 })).rejects.toThrow("refused");
  });

  it("stands, and stays paid for, once it has been passed on", async () => {
    const tab = await seatAll();
    await give(tab, "kira", "dax", { of: "credits", count: 50 });
    await give(tab, "dax", "vesh", { of: "credits", count: 120 });
    await tab.undo("kira");
    expect([credits(tab), news(tab, "kira")]).toEqual([[50, 30, 220], ["gift stands"]]);
    await tab.redo("kira");
    expect(credits(tab)).toEqual([50, 30, 220]);
  });

  it("that stands does not take the place of a new one like it", async () => {
    const tab = await seatAll();
    await give(tab, "kira", "dax", { of: "credits", count: 40 });
    await give(tab, "dax", "vesh", { of: "credits", count: 120 });
    await tab.undo("kira");
    await give(tab, "kira", "dax", { of: "credits", count: 40 });
    expect(credits(tab)).toEqual([20, 60, 220]);
  });

  it("that was declined, and then given to another, cannot be had by a redo", async () => {
    const tab = await seatAll();
    await give(tab, "kira", "dax", { of: "item", item: "rations", count: 3 });
    await tab.undo("dax");
    await give(tab, "kira", "vesh", { of: "item", item: "rations", count: 3 });
    await tab.redo("dax");
    expect(rations(tab)).toEqual([0, 3, 6]);
  });
});

describe("the game master", () => {
  it.each([
    [{ of: "tokens", token: "blue", count: 2 }, ({ tokens }) => tokens.blue, 3, 5],
    [{ of: "tokens", token: "yellow", count: 1 }, ({ tokens }) => tokens.yellow, 2, 3],
    [{ of: "credits", count: 500 }, ({ credits }) => credits, 100, 600],
    [{ of: "item", item: RATIONS }, (sheet) => rationsOf(sheet)[0].quantity, 3, 6],
    [{ of: "advance" }, advancesDue, 0, 1],
  ])("gives reward %# to one player or to all, and takes it back", async (gift, read, before, after) => {
    const tab = await seatAll();
    await tab.play(TABLE, "reward", { to: "dax", gift });
    expect(each(tab, read)).toEqual([before, after, before]);
    await tab.undo(TABLE);
    await tab.play(TABLE, "reward", { gift });
    expect(each(tab, read)).toEqual([after, after, after]);
    for (const id of PLAYERS) await tab.play(id, "wounds", { by: 1 });
    await tab.undo(TABLE);
    expect(each(tab, read)).toEqual([before, before, before]);
  });

  it("offers a black token, which each player takes or leaves", async () => {
    const tab = await seatAll();
    await tab.play(TABLE, "offer-black");
    await tab.play("kira", "answer", { ask: tab.state("kira").asked[0].id });
    await tab.play("dax", "dismiss-ask", { ask: tab.state("dax").asked[0].id });
    expect(each(tab, ({ tokens }) => tokens.offered)).toEqual([1, 0, 0]);
    expect(each(tab, ({ asked = [] }) => asked.length)).toEqual([0, 0, 1]);
  });

  it("lets time pass for all, which ends the fight, and undoes both", async () => {
    const tab = await seatAll();
    await tab.play("kira", "receive", { name: "Boost", effects: [], roundsLeft: 5 });
    await tab.play(TABLE, "deal", { after: 0 }, GOOD);
    const moment = () =>
      each(tab, ({ clock, fight, received = [] }) => [clock?.now ?? 0, fight?.round, received.length]);
    const before = moment();
    await tab.play(TABLE, "pass-time", { minutes: 60 });
    expect(moment()).toEqual(PLAYERS.map(() => [600, undefined, 0]));
    await tab.undo(TABLE);
    expect(moment()).toEqual(before);
  });

  it("calls for a roll, and reads each result at the table", async () => {
    const tab = await seatAll();
    await tab.play(TABLE, "call-roll", { trait: "skill/notice", modifier: -2 });
    const { asks } = tab.table.call;
    await tab.play("dax", "answer", { ask: asks.dax }, [5, 2]);
    expect(tab.at("dax").summary.answer).toEqual({ ask: asks.dax, total: 3, outcome: "failure", raises: 0 });
    expect(tab.at("kira").summary).toMatchObject({ asked: [asks.kira] });
    await tab.undo("dax");
    expect(tab.at("dax").summary.answer).toBeUndefined();
  });

  it("withdraws the unanswered calls with their list, and asks again if that is undone", async () => {
    const tab = await seatAll();
    await tab.play(TABLE, "call-roll", { trait: "skill/notice", modifier: 0 });
    const { asks } = tab.table.call;
    const due = () =>
      ["kira", "dax"].map((who) => [tab.actor(who).asked?.length ?? 0, tab.at(who).summary.asked.length]);
    await tab.play("dax", "answer", { ask: asks.dax }, [5, 2]);
    await tab.play(TABLE, "close-call", {});
    expect(due().flat()).toEqual([0, 0, 0, 0]);
    expect([tab.table, tab.actor("dax"), tab.actor("kira")].flatMap(newsIn)).toEqual([]);
    await tab.undo(TABLE);
    expect(due().flat()).toEqual([1, 1, 0, 0]);
  });
});

describe("in the database", () => {
  it("a gift arrives once, through a kill and two tabs", async () => {
    const killed = await seatAll(openTab);
    const other = await openTab();
    killed.tap("kira", "give", { to: killed.target("dax").to, name: "Dax", gift: { of: "credits", count: 30 } });
    killed.kill();
    const [tab] = await Promise.all([openTab(), other.wake()]);
    await Promise.all([tab.wake(), other.wake()]);
    expect([credits(tab), credits(other)]).toEqual([
      [70, 130, 100],
      [70, 130, 100],
    ]);
  });

  it("going back in the Journal withdraws and declines what came since, and leaves the round", async () => {
    const tab = await seatAll(openTab);
    await tab.play("kira", "wounds", { by: 1 });
    await give(tab, "kira", "dax", { of: "credits", count: 30 });
    await give(tab, "vesh", "kira", { of: "credits", count: 5 });
    await tab.play(TABLE, "deal", { after: 0 }, GOOD);
    const entry = (await tab.record("kira").journal(10))[2];
    expect(await tab.app.restoreTo(tab.record("kira"), entry, goBack)).toBe("restored");
    await tab.rest();
    expect([credits(tab), tab.state("kira").fight.round]).toEqual([[100, 100, 100], 1]);
    await tab.undo("kira");
    expect(credits(tab)).toEqual([75, 130, 95]);
  });

  it("going back does not seat again one who has left, and its undo gives back their own fight", async () => {
    const tab = await seatAll(openTab);
    await tab.play("kira", "wounds", { by: 1 });
    const [entry] = await tab.record("kira").journal(1);
    await tab.play("kira", "ask-table", { wants: "leave" });
    await tab.play("kira", "next-round", { after: 0 }, ["5C"]);
    await tab.app.restoreTo(tab.record("kira"), entry, goBack);
    await tab.rest();
    expect(tab.state("kira").seated).toBeUndefined();
    await tab.undo("kira");
    expect(tab.state("kira").fight).toMatchObject({ round: 1, card: "5C" });
  });

  it("a duplicate is not at the table, and neither sends nor takes back its original's gifts", async () => {
    const tab = await seatAll(openTab);
    await tab.play(TABLE, "deal", { after: 0 }, GOOD);
    await give(tab, "kira", "dax", { of: "credits", count: 30 });
    tab.app.createRecord(tab.app.characterKind, "twin", tab.state("kira"), label("Duplicated"));
    tab.app.activeId.value = "twin";
    await tab.rest();
    const { seated, fight } = tab.state("twin");
    expect([seated, fight, credits(tab)]).toEqual([undefined, undefined, [70, 130, 100]]);
    await tab.undo("kira");
    expect([credits(tab), tab.state("twin").credits]).toEqual([[100, 100, 100], 70]);
  });

  it("a character in the bin plays as on paper, keeps its gifts, and catches up when it is back", async () => {
    const tab = await seatAll(openTab);
    await give(tab, "kira", "dax", { of: "credits", count: 30 });
    const { to } = tab.target("dax");
    await tab.app.moveToBin(tab.app.characterKind, "dax");
    await tab.rest();
    expect(tab.at("dax").absent).toBe(true);
    await tab.play("vesh", "give", { to, name: "Dax", gift: { of: "credits", count: 5 } });
    expect([tab.state("vesh").credits, news(tab, "vesh")]).toEqual([100, ["gift unseen"]]);
    await tab.play(TABLE, "deal", { after: 0 }, GOOD);
    await tab.app.restoreFromBin(tab.app.characterKind, "dax");
    await tab.rest();
    expect([tab.at("dax").absent, tab.state("dax").fight.round]).toEqual([undefined, 1]);
    expect(credits(tab)).toEqual([70, 130, 100]);
  });
});

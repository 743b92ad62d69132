import { describe, expect, it } from "vitest";
import { bestFirst } from "../../../../src/chance/cards";
import { keepWritings } from "../../../../src/games/savage-star-wars/rules/copies/merge";
import { blankNpc } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { whoseTurn } from "../../../../src/games/savage-star-wars/rules/table/order";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { hero, memoryTab, openTab, TABLE } from "./device";

useEmptyDevice();

const SHAKEN = "condition/shaken";
const protection = (id = "cast") => ({ id, power: "power/protection", roundsLeft: 5, duration: 5, threshold: 4 });

/** Kira, with five rounds of Protection, then the villain and the troopers. */
const seatKira = async (fields = {}, open = memoryTab) =>
  (await open()).seatAll({ kira: hero("kira", { activePowers: [protection()], ...fields }) });

const HANDS = [
  ["KS", "9S", "3S"],
  ["KH", "9H", "3H"],
  ["KD", "9D", "3D"],
  ["KC", "9C", "3C"],
];

async function dealUpTo(tab, round) {
  while (tab.table.round < round) await tab.deal(...HANDS[tab.table.round]);
}

/** The sheet hears nothing of these. */
function dealUnheard(tab, round) {
  while (tab.table.round < round) tab.tap(TABLE, "deal", { after: tab.table.round }, HANDS[tab.table.round]);
}

const fightOf = (tab) => [tab.state("kira").fight?.round, tab.state("kira").fight?.card];
const roundsLeft = (tab) => tab.state("kira").activePowers.map(({ roundsLeft }) => roundsLeft);
const conditionsOf = (tab) => tab.state("kira").conditions.map(({ id }) => id);

describe("undo on the table", () => {
  it("of a deal takes back its Joker and the Power Surge", async () => {
    const tab = await seatKira({ edges: ["edge/power-surge"], dissonance: 4 });
    await dealUpTo(tab, 1);
    await tab.deal("red-joker", "9H", "3H");
    expect([...fightOf(tab), tab.state("kira").dissonance]).toEqual([2, "red-joker", 0]);
    await tab.undo(TABLE);
    expect([...fightOf(tab), tab.state("kira").dissonance]).toEqual([1, "KS", 4]);
    await tab.redo(TABLE);
    expect([...fightOf(tab), tab.state("kira").dissonance]).toEqual([2, "red-joker", 0]);
  });

  it("of End turn gives back the turn, and what it ended", async () => {
    const tab = await seatKira({ conditions: [{ id: "condition/distracted" }] });
    await dealUpTo(tab, 1);
    await tab.play(TABLE, "end-turn", { id: "kira" });
    expect([tab.state("kira").seated.turn, conditionsOf(tab)]).toEqual(["done", []]);
    await tab.undo(TABLE);
    expect([tab.state("kira").seated.turn, conditionsOf(tab)]).toEqual(["acting", ["condition/distracted"]]);
  });

  it("of End turn gives her allies theirs back, which ended with hers", async () => {
    const tab = await seatKira();
    const actor = { ...blankNpc(0), conditions: [{ id: "condition/distracted" }] };
    await tab.play("kira", "add-allies", { allies: [{ id: "droid", actor }] });
    await dealUpTo(tab, 1);
    const droid = () => tab.state("kira").allies.map(({ actor }) => [actor.fight.turn, actor.conditions.length])[0];
    await tab.play(TABLE, "end-turn", { id: "kira" });
    expect(droid()).toEqual(["over", 0]);
    await tab.undo(TABLE);
    expect(droid()).toEqual([undefined, 1]);
  });

  it("of End the fight puts her back in it", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 2);
    await tab.play(TABLE, "end-fight");
    expect(tab.state("kira").fight).toBeUndefined();
    await tab.undo(TABLE);
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([2, "KH", 4]);
  });

  it("twice, between two deals up to round 3, costs Protection 2 rounds", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 3);
    await tab.undo(TABLE, 2);
    expect(roundsLeft(tab)).toEqual([5]);
    await dealUpTo(tab, 3);
    expect(roundsLeft(tab)).toEqual([3]);
  });

  it("brings back a power that the deal had ended", async () => {
    const tab = await seatKira({ activePowers: [{ ...protection(), roundsLeft: 1 }] });
    await dealUpTo(tab, 2);
    expect(roundsLeft(tab)).toEqual([]);
    await tab.undo(TABLE);
    expect(roundsLeft(tab)).toEqual([1]);
  });

  it("keeps her allies in step, forward and back", async () => {
    const ally = { ...blankNpc(0), name: "R2", activePowers: [protection()] };
    const tab = await seatKira({ allies: [{ id: "r2", actor: ally }] });
    const droid = () => {
      const { fight, activePowers } = tab.state("kira").allies[0].actor;
      return [fight?.round, fight?.card, activePowers[0].roundsLeft];
    };
    await dealUpTo(tab, 3);
    expect(droid()).toEqual([3, "KD", 3]);
    await tab.undo(TABLE);
    expect(droid()).toEqual([2, "KH", 4]);
    await tab.play(TABLE, "end-fight");
    expect(droid()).toEqual([undefined, undefined, 4]);
    await tab.undo(TABLE);
    expect(droid()).toEqual([2, "KH", 4]);
    await tab.undo(TABLE, 2);
    expect(droid()).toEqual([undefined, undefined, 5]);
  });
});

describe("undo on the sheet", () => {
  it("has no deal to take, nor the end of a turn or a fight that the table called", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 2);
    await tab.play(TABLE, "end-turn", { id: "kira" });
    await tab.undo("kira");
    expect([...fightOf(tab), tab.state("kira").seated.turn]).toEqual([2, "KH", "done"]);
    await tab.play(TABLE, "end-fight");
    await tab.undo("kira");
    expect(tab.state("kira").fight).toBeUndefined();
  });

  it("of her own End turn gives it back on both sides", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    await tab.play("kira", "end-turn");
    expect([whoseTurn(tab.table).id, tab.state("kira").fight.turn]).toEqual(["villain", "over"]);
    await tab.undo("kira");
    expect([whoseTurn(tab.table).id, tab.state("kira").fight.turn]).toEqual(["kira", "begun"]);
    expect(tab.at("villain").actor.fight.turn).toBeUndefined();
  });

  it("of an old move gives no round back to a power, nor does its redo take any", async () => {
    const tab = await seatKira();
    await tab.play("kira", "wounds", { by: 1 });
    await dealUpTo(tab, 3);
    await tab.undo("kira");
    expect([tab.state("kira").wounds, ...fightOf(tab), ...roundsLeft(tab)]).toEqual([0, 3, "KD", 3]);
    await tab.redo("kira");
    expect([tab.state("kira").wounds, ...fightOf(tab), ...roundsLeft(tab)]).toEqual([1, 3, "KD", 3]);
  });
});

describe("a redraw on the sheet", () => {
  const redraw = (tab) => tab.tap("kira", "buy-card", { token: "white", byHand: true }, ["AS"]);
  const account = (tab) => [tab.at("kira").card, ...fightOf(tab), tab.state("kira").tokens.white];

  it("is one card from the table's deck, for one token", async () => {
    const tab = await seatKira();
    await tab.deal("6C", "9S", "3S");
    await tab.play("kira", "buy-card", { token: "white" });
    const drawn = tab.table.dealt.slice(3);
    expect(drawn).toHaveLength(1);
    const [best] = ["6C", ...drawn].sort(bestFirst);
    expect(account(tab)).toEqual([best, 1, best, 2]);
    await tab.undo("kira");
    expect([...account(tab), tab.table.dealt.length]).toEqual(["6C", 1, "6C", 3, 3]);
    await tab.redo("kira");
    expect([...account(tab), ...tab.table.dealt.slice(3)]).toEqual([best, 1, best, 2, ...drawn]);
  });

  it("leaves her the choice of the first card", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    redraw(tab);
    await tab.rest();
    await tab.play("kira", "keep-card", { card: "KS" });
    expect(account(tab)).toEqual(["KS", 1, "KS", 2]);
  });

  it("is refunded when the game master undoes it", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    redraw(tab);
    await tab.rest();
    await tab.undo(TABLE);
    expect([...account(tab), tab.state("kira").fight.spent]).toEqual(["KS", 1, "KS", 3, []]);
    await tab.redo(TABLE);
    expect(account(tab)).toEqual(["AS", 1, "AS", 2]);
  });

  it("is refunded when the table has dealt again meanwhile", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    dealUnheard(tab, 2);
    redraw(tab);
    await tab.rest();
    expect(account(tab)).toEqual(["KH", 2, "KH", 3]);
  });

  it("stays paid for when it is undone a round later", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    redraw(tab);
    await tab.rest();
    await dealUpTo(tab, 2);
    await tab.undo("kira");
    expect([...account(tab), tab.state("kira").fight.spent]).toEqual(["KH", 2, "KH", 2, []]);
  });
});

describe("the table alone", () => {
  it("deals, and ends the fight", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    expect(tab.tap("kira", "next-round", { after: 1 }, ["AS"]).refusal).toBe("seated");
    expect(tab.tap("kira", "end-fight").refusal).toBe("seated");
  });

  it("cannot redraw for a sheet's token", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    expect(tab.tap(TABLE, "redraw", { id: "kira" }, ["AS"]).refusal).toBeDefined();
  });
});

describe("the order of play", () => {
  it("passes to the next NPC when she is Incapacitated", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    expect(tab.at("villain").actor.fight.turn).toBeUndefined();
    await tab.play("kira", "wounds", { by: 4 });
    expect([whoseTurn(tab.table).id, tab.at("villain").actor.fight.turn]).toEqual(["villain", "begun"]);
  });

  it("lets her Hold into the next round, with no card, and cut in", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    await tab.play("kira", "ask-table", { wants: "hold" });
    await tab.deal("9H", "3H");
    expect([...fightOf(tab), tab.state("kira").seated.turn]).toEqual([2, undefined, "held"]);
    await tab.play("kira", "ask-table", { wants: "cut-in" });
    expect([whoseTurn(tab.table).id, tab.state("kira").seated.turn]).toEqual(["kira", "acting"]);
  });

  it("takes her Hold for good when she is Shaken", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    await tab.play("kira", "ask-table", { wants: "hold" });
    await tab.play("kira", "condition", { id: SHAKEN, on: true });
    await tab.play("kira", "condition", { id: SHAKEN, on: false });
    expect([tab.at("kira").turn, tab.state("kira").seated.turn]).toEqual(["done", "done"]);
  });

  it("gives her Hold back when being Shaken is undone", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 1);
    await tab.play("kira", "ask-table", { wants: "hold" });
    await tab.play("kira", "condition", { id: SHAKEN, on: true });
    await tab.undo("kira");
    expect([tab.at("kira").turn, tab.state("kira").seated.turn]).toEqual(["held", "held"]);
  });
});

describe("leaving the table", () => {
  it.each([
    [TABLE, "leave", { ids: ["kira"] }],
    ["kira", "ask-table", { wants: "leave" }],
  ])("from %s ends her fight, until that is undone", async (who, type, args) => {
    const tab = await seatKira();
    await dealUpTo(tab, 2);
    await tab.play(who, type, args);
    expect([tab.at("kira"), tab.state("kira").fight, tab.state("kira").seated]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await tab.undo(who);
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([2, "KH", 4]);
  });

  it("spares her the rounds that she is away for", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 2);
    await tab.play(TABLE, "leave", { ids: ["kira"] });
    await tab.deal("9D", "3D");
    await tab.play(TABLE, "join", { combatants: [tab.placeFor("kira", "again")] });
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([3, undefined, 4]);
    await tab.deal("9C", "3C", "KC");
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([4, "KC", 3]);
  });
});

describe("a sheet that has missed", () => {
  it("deals lives through each", async () => {
    const tab = await seatKira();
    dealUnheard(tab, 3);
    await tab.rest();
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([3, "KD", 3]);
  });

  it("deals goes back over the last alone, which spares a power cast since", async () => {
    const tab = await seatKira();
    dealUnheard(tab, 4);
    await tab.rest();
    tab.record("kira").change(label("Cast"), (kira) => ({
      ...kira,
      activePowers: [...kira.activePowers, protection("later")],
    }));
    await tab.undo(TABLE);
    expect(roundsLeft(tab)).toEqual([3, 5]);
  });

  it("a whole fight lives through it", async () => {
    const tab = await seatKira();
    dealUnheard(tab, 3);
    tab.tap(TABLE, "end-fight");
    dealUnheard(tab, 2);
    await tab.rest();
    expect([...fightOf(tab), ...roundsLeft(tab)]).toEqual([2, "KH", 2]);
  });

  it("an undo, and then the end of the fight, gets its round back", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 3);
    tab.record(TABLE).undo();
    await tab.play(TABLE, "end-fight");
    expect(roundsLeft(tab)).toEqual([4]);
  });

  it("the undoing of a whole fight keeps nothing of it in the next", async () => {
    const tab = await seatKira({ edges: ["edge/power-surge"], dissonance: 4 });
    await tab.deal("red-joker", "9S", "3S");
    tab.record(TABLE).undo();
    await dealUpTo(tab, 1);
    expect([...fightOf(tab), tab.state("kira").dissonance]).toEqual([1, "KS", 4]);
  });

  it("a fight being taken up again lives through its last rounds", async () => {
    const tab = await seatKira();
    await dealUpTo(tab, 2);
    await tab.play(TABLE, "end-fight");
    tab.record(TABLE).undo();
    dealUnheard(tab, 3);
    await tab.play(TABLE, "end-fight");
    expect(roundsLeft(tab)).toEqual([3]);
  });
});

it("fights that the table no longer remembers stay fought", async () => {
  const tab = await seatKira({ activePowers: [{ ...protection(), roundsLeft: 9 }] });
  for (let fights = 0; fights < 5; fights++) {
    await dealUpTo(tab, 2);
    await tab.play(TABLE, "end-fight");
  }
  expect(roundsLeft(tab)).toEqual([4]);
});

it("a copy that is imported over a seated sheet does not live through past fights", async () => {
  const tab = await seatKira();
  await dealUpTo(tab, 3);
  await tab.play(TABLE, "end-fight");
  const copy = hero("kira", { activePowers: [protection("fresh")] });
  tab.record("kira").change(label("Imported"), (kira) => keepWritings(copy, kira, 0));
  await tab.rest();
  expect([tab.state("kira").seated.id, ...roundsLeft(tab)]).toEqual(["kira", 5]);
});

describe("in the database", () => {
  it("she catches up after a kill right after Deal", async () => {
    const killed = await seatKira({}, openTab);
    await dealUpTo(killed, 1);
    dealUnheard(killed, 2);
    killed.kill();
    const tab = await openTab();
    expect([tab.table.round, ...fightOf(tab), ...roundsLeft(tab)]).toEqual([2, 2, "KH", 4]);
  });

  it("removal ends her fight, though her sheet is not open and has sent nothing", async () => {
    const tab = await seatKira({}, openTab);
    await dealUpTo(tab, 1);
    await tab.play(TABLE, "leave", { ids: ["kira"] });
    expect(tab.state("kira").fight).toBeUndefined();
  });

  it("she takes the one deal that stands, of two tabs' at once", async () => {
    const first = await seatKira({}, openTab);
    await dealUpTo(first, 1);
    const second = await openTab();
    first.tap(TABLE, "deal", { after: 1 }, HANDS[1]);
    second.tap(TABLE, "deal", { after: 1 }, ["red-joker", "9D", "3D"]);
    await Promise.all([first.rest(), second.rest()]);
    for (const tab of [first, second]) {
      await tab.wake();
      expect([tab.table.round, tab.at("kira").card, ...fightOf(tab), ...roundsLeft(tab)]).toEqual([
        2,
        "KH",
        2,
        "KH",
        4,
      ]);
    }
  });
});

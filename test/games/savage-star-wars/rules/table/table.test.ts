import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { scriptedChance } from "../../../../../src/chance/scripted";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";
import * as dealing from "../../../../../src/games/savage-star-wars/rules/table/dealing";
import { isOut, setMember, setShaken, takeHit } from "../../../../../src/games/savage-star-wars/rules/table/harm";
import { extrasNotation, wildCardRequest } from "../../../../../src/games/savage-star-wars/rules/table/npc-rolls";
import { npcTokens, spendNpcToken, takeToken } from "../../../../../src/games/savage-star-wars/rules/table/npc-tokens";
import {
  cutIn,
  endTurn,
  hold,
  orderOfPlay,
  whoseTurn,
} from "../../../../../src/games/savage-star-wars/rules/table/order";
import { newCombatant, playerFrom } from "../../../../../src/games/savage-star-wars/rules/table/roster";
import {
  changeCombatant,
  dealReds,
  emptyTable,
  findCombatant,
  tableSchema,
} from "../../../../../src/games/savage-star-wars/rules/table/table";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/table-options";

const someone = (id, fields = {}) => ({ ...newCombatant(id, fields.kind ?? "wild-card"), ...fields });
const tableOf = (...combatants) => ({ ...emptyTable(), combatants });
const trio = () => tableOf(someone("a"), someone("b"), someone("c"));
const deal = (table, ...cards) => dealing.dealRound(table, scriptedChance(cards));
const order = (table) => orderOfPlay(table).map(({ id }) => id);

describe("the order of play", () => {
  test("runs from the Joker down, with suits breaking ties", () => {
    const table = tableOf(...[..."abcdef"].map((id) => someone(id)));
    expect(order(deal(table, "KC", "KS", "KD", "black-joker", "KH", "AC"))).toEqual([..."dfbeca"]);
  });

  test("passes the turn, and skips whoever is out of the fight", () => {
    const dealt = changeCombatant(deal(trio(), "AS", "KS", "QS"), "b", () => ({ wounds: 4 }));
    expect(whoseTurn(dealt).id).toBe("a");
    expect(whoseTurn(endTurn(dealt, "a")).id).toBe("c");
    expect(whoseTurn(endTurn(endTurn(dealt, "a"), "c"))).toBeUndefined();
    expect(findCombatant(deal(dealt, "2S", "3S"), "b").card).toBeUndefined();
  });

  test("deals no card to someone on Hold, who may cut in later", () => {
    const next = deal(hold(deal(trio(), "2S", "3S", "AS"), "c"), "9S", "KS");
    expect(findCombatant(next, "c").card).toBeUndefined();
    expect(order(next)).toEqual([..."cba"]);
    expect(whoseTurn(next).id).toBe("b");
    expect(whoseTurn(cutIn(next, "c")).id).toBe("c");
    expect(whoseTurn(endTurn(cutIn(next, "c"), "c")).id).toBe("b");
  });

  test("loses the Hold, and the turn, to being Shaken", () => {
    const held = hold(deal(trio(), "AS", "3S", "2S"), "a");
    const shaken = changeCombatant(held, "a", (one) => setShaken(one, true));
    expect(findCombatant(shaken, "a").turn).toBe("done");
    expect(findCombatant(deal(shaken, "4S", "5S", "6S"), "a").card).toBe("4S");
  });

  test("lets a Shaken Joker choose their moment, for that round only", () => {
    const held = hold(deal(trio(), "red-joker", "3S", "2S"), "a");
    const shaken = changeCombatant(held, "a", (one) => setShaken(one, true));
    expect(findCombatant(shaken, "a").turn).toBe("held");
    expect(findCombatant(deal(shaken, "4S", "5S", "6S"), "a")).toMatchObject({ card: "4S", turn: "waiting" });
  });

  test("keeps a group on Hold until its last able member is Shaken", () => {
    const group = setMember(someone("g", { kind: "extras", members: ["up", "up"], turn: "held" }), 0, "shaken");
    expect(group.turn).toBe("held");
    expect(setMember(group, 1, "shaken").turn).toBe("done");
  });
});

describe("the deck", () => {
  test("runs down, and is shuffled after a round with a Joker", () => {
    const second = deal(deal(trio(), "2S", "3S", "4S"), "red-joker", "5S", "6S");
    expect(dealing.cardsLeft(second)).toBe(48);
    expect(dealing.cardsLeft(deal(second, "2S", "3S", "4S"))).toBe(51);
  });

  test("shuffled by hand, leaves this round’s cards on the table", () => {
    const second = deal(deal(trio(), "2S", "3S", "4S"), "5S", "6S", "7S");
    expect(dealing.reshuffle(second).dealt).toEqual(["5S", "6S", "7S"]);
  });

  test.each([
    [["edge/quick"], ["5S", "2H", "6C"], "6C"],
    [["edge/level-headed"], ["3S", "JH"], "JH"],
    [["edge/level-headed", "edge/improved-level-headed"], ["3S", "JH", "AC"], "AC"],
    [["hindrance/hesitant"], ["AS", "4H"], "4H"],
    [["hindrance/hesitant"], ["4H", "red-joker"], "red-joker"],
  ])("with %j, %j gives %s", (edges, cards, kept) => {
    const dealt = deal(tableOf(someone("a", { edges })), ...cards);
    expect(dealt.combatants[0].card).toBe(kept);
    expect(dealt.dealt).toEqual(cards);
  });

  test("a token buys one card, without Quick, and either may be kept", () => {
    const dealt = deal(tableOf(someone("a", { edges: ["edge/quick"] })), "8S");
    const redrawn = dealing.redraw(dealt, "a", scriptedChance(["2C"]));
    expect(redrawn.combatants[0]).toMatchObject({ card: "8S", choices: ["2C"] });
    expect(dealing.actOn(redrawn, "a", "2C").combatants[0]).toMatchObject({ card: "2C", choices: ["8S"] });
  });

  test("a tactician’s spare card goes to one ally", () => {
    const dealt = deal(tableOf(someone("a", { edges: ["edge/tactician"] }), someone("b")), "8S", "AH", "2C");
    expect(dealing.sparesFor(dealt, dealt.combatants[1])).toEqual(["AH"]);
    const given = dealing.actOn(dealt, "b", "AH");
    expect(order(given)).toEqual(["b", "a"]);
    expect(given.combatants[0].spares).toEqual([]);
  });

  test("never gives two combatants the same card, even when it runs dry", () => {
    const edges = fc.subarray(["edge/quick", "edge/level-headed", "edge/tactician"]);
    fc.assert(
      fc.property(fc.array(edges, { minLength: 1, maxLength: 10 }), fc.infiniteStream(fc.nat()), (all, picks) => {
        const chance = { card: (remaining) => remaining[picks.next().value % remaining.length] };
        let table = tableOf(...all.map((edges, index) => someone(String(index), { edges })));
        for (let round = 0; round < 8; round++) {
          table = dealing.dealRound(table, chance);
          expect(new Set(table.combatants.flatMap(({ card }) => card ?? [])).size).toBe(all.length);
          expect(v.is(tableSchema, table)).toBe(true);
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe("tokens", () => {
  test("the game master gets one red per player", () => {
    expect(dealReds({ ...emptyTable(), players: 5, reds: 9 }).reds).toBe(5);
  });

  test("a Wild Card NPC starts with 2 and holds 4 at most", () => {
    let one = someone("a");
    expect(one.tokens).toHaveLength(2);
    for (const colour of ["blue", "black", "white"]) one = { ...one, ...takeToken(one, colour) };
    expect(one.tokens).toEqual(["red", "red", "blue", "black"]);
  });

  test("an NPC spends its own before the game master’s, and never another’s", () => {
    const table = { ...tableOf(someone("a", { tokens: ["red", "blue"] }), someone("b", { tokens: [] })), reds: 1 };
    expect(npcTokens(table, table.combatants[1], "reroll", DEFAULT_OPTIONS)).toEqual(["red"]);
    expect(npcTokens(table, table.combatants[0], "criticalReroll", DEFAULT_OPTIONS)).toEqual(["blue"]);
    const once = spendNpcToken(table, "a", "red");
    expect([once.reds, once.combatants[0].tokens]).toEqual([1, ["blue"]]);
    expect(spendNpcToken(once, "a", "red").reds).toBe(0);
  });

  test("a blue’s bonus ends with the round", () => {
    const spent = spendNpcToken(deal(tableOf(someone("a", { tokens: ["blue"] })), "2S"), "a", "blue");
    expect(wildCardRequest(spent.combatants[0], 8).spent).toEqual(["blue"]);
    expect(wildCardRequest(deal(spent, "3S").combatants[0], 8).spent).toEqual([]);
  });
});

describe("harm", () => {
  const hit = (one, damage, fields = {}) => takeHit(one, { damage, armourPiercing: 0, member: 0, ...fields });

  test.each([
    ["up", 6, 0, "up"],
    ["up", 7, 0, "shaken"],
    ["up", 11, 0, "down"],
    ["up", 9, 5, "down"],
    ["up", 8, 5, "shaken"],
    ["shaken", 6, 0, "shaken"],
    ["shaken", 7, 0, "down"],
  ])("an Extra of Toughness 7 (2), %s, hit for %i with AP %i is %s", (state, damage, armourPiercing, after) => {
    const group = someone("g", { kind: "extras", toughness: 7, armour: 2, members: [state, "up"] });
    expect(hit(group, damage, { armourPiercing }).members).toEqual([after, "up"]);
  });

  test("a Wild Card takes 4 Wounds at most, and the fourth puts it out", () => {
    expect(isOut(hit(someone("a"), 17))).toBe(false);
    expect(isOut(hit(someone("a"), 21))).toBe(true);
    expect(hit(someone("a"), 99, { soaked: 2 })).toMatchObject({ wounds: 2, shaken: true });
  });

  test("soaking every Wound also ends Shaken", () => {
    expect(hit(someone("a", { shaken: true }), 9, { soaked: 1 })).toMatchObject({ wounds: 0, shaken: false });
  });
});

test("rolls count Wounds, the Joker and the Extras able to act", () => {
  const { lines, pool } = wildCardRequest(someone("a", { wounds: 1, card: "red-joker" }), 10);
  expect(lines.map(({ value }) => value)).toEqual([-1, 2]);
  expect(pool).toEqual({ sides: 10, count: 1, wildSides: 6 });
  const group = someone("g", { kind: "extras", members: ["up", "shaken", "down", "up"], card: "black-joker" });
  expect(extrasNotation(group)).toEqual({ kind: "extra", count: 2, sides: 6, modifier: 2 });
});

test("a character of this device brings its figures and its initiative effects, custom ones too", () => {
  const character = characterFrom({
    name: "Kira",
    species: "species/human",
    attributes: { "attribute/vigor": "d8" },
    edges: [{ id: "edge/quick" }, { id: "edge/mine" }],
    custom: [{ id: "edge/mine", name: "Mine", effects: [{ type: "initiative", extra: 1, keep: "best" }] }],
  });
  const player = playerFrom("a", "stored", character);
  expect(player).toMatchObject({ name: "Kira", parry: 2, toughness: 6 });
  expect(deal(tableOf(player), "2S", "3S", "9H").combatants[0].card).toBe("9H");
});

import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { scriptedChance } from "../../../../../src/chance/scripted";
import { OPPONENTS } from "../../../../../src/games/savage-star-wars/data/opponents";
import { actorPipeline } from "../../../../../src/games/savage-star-wars/play/moves";
import { NPCS } from "../../../../../src/games/savage-star-wars/rules/table/roster";
import { shotsOf } from "../../../../../src/games/savage-star-wars/play/volley";
import { findEntry } from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { characterFrom, characterSchema } from "../../../../../src/games/savage-star-wars/rules/format/character";
import { sampleItem } from "../../../../../src/games/savage-star-wars/rules/gear/samples";
import { ALLIES } from "../../../../../src/games/savage-star-wars/rules/npc/allies";
import { addGuests, findGuest, guestActor } from "../../../../../src/games/savage-star-wars/rules/npc/guests";
import { blankNpc, rested } from "../../../../../src/games/savage-star-wars/rules/npc/making";
import { opponentActor } from "../../../../../src/games/savage-star-wars/rules/npc/opponents";
import { isOut, statesOf } from "../../../../../src/games/savage-star-wars/rules/npc/state";
import { summarise } from "../../../../../src/games/savage-star-wars/rules/others/summary";
import { verdictOf } from "../../../../../src/games/savage-star-wars/rules/rolls/verdict";
import * as dealing from "../../../../../src/games/savage-star-wars/rules/table/dealing";
import {
  cutIn,
  endTurnOf,
  hold,
  orderOfPlay,
  whoseTurn,
} from "../../../../../src/games/savage-star-wars/rules/table/order";
import {
  combatantFrom,
  emptyTable,
  findCombatant,
  tableSchema,
} from "../../../../../src/games/savage-star-wars/rules/table/table";
import { hasComplication, taskState } from "../../../../../src/games/savage-star-wars/rules/table/task";
import { lastRoll, play, readyMade, playAtTable, stamp } from "../../play/support";

const combatantActor = (table, id) => guestActor(NPCS, table, findGuest(NPCS, table, id));

const SHAKE = { id: "condition/shaken", on: true };
const RIFLE = sampleItem("gear/blaster-rifle", "rifle", "en");

const picks = (ids) => ids.map((id) => ({ id }));
const npc = (size, { npc, ...fields }) =>
  characterFrom({ ...blankNpc(size), ...fields, npc: { ...blankNpc(size).npc, ...npc } });
const someone = (id, fields = {}) => combatantFrom({ id, actor: npc(0, fields) });
const group = (id, size, fields = {}) => combatantFrom({ id, actor: npc(size, { gear: [RIFLE], ...fields }) });
const player = (id, fields = {}) => combatantFrom({ id, player: true, summary: { name: id }, ...fields });
const tableOf = (...combatants) => ({ ...emptyTable(), combatants });
const trio = () => tableOf(someone("a"), someone("b"), someone("c"));
const order = (table) => orderOfPlay(table).map(({ id }) => id);
const actorIn = (table, id) => findCombatant(table, id).actor;

const deal = (table, ...cards) => playAtTable(table, "deal", { after: table.round }, cards);
const act = (table, npc, type, args = {}, chance = [], member = undefined) =>
  playAtTable(table, type, args, chance, { npc, member });

const hit = (table, id, damage, armourPiercing = 0, member = undefined) =>
  act(act(table, id, "add-hit", { damage, armourPiercing }, [], member), id, "take-hit", {}, [], member);

describe("the order of play", () => {
  test("runs from the Joker down, with suits breaking ties", () => {
    const table = tableOf(...[..."abcdef"].map((id) => someone(id)));
    expect(order(deal(table, "KC", "KS", "KD", "black-joker", "KH", "AC"))).toEqual([..."dfbeca"]);
  });

  test("passes the turn, and skips whoever is out of the fight", () => {
    const dealt = act(deal(trio(), "AS", "KS", "QS"), "b", "wounds", { by: 4 });
    expect(whoseTurn(dealt).id).toBe("a");
    expect(whoseTurn(endTurnOf(dealt, "a")).id).toBe("c");
    expect(whoseTurn(endTurnOf(endTurnOf(dealt, "a"), "c"))).toBeUndefined();
    expect(findCombatant(deal(dealt, "2S", "3S"), "b").card).toBeUndefined();
  });

  test("deals no card to someone on Hold, who may cut in later", () => {
    const next = deal(hold(deal(trio(), "2S", "3S", "AS"), "c"), "9S", "KS");
    expect(findCombatant(next, "c").card).toBeUndefined();
    expect(order(next)).toEqual([..."cba"]);
    expect(whoseTurn(next).id).toBe("b");
    expect(whoseTurn(cutIn(next, "c")).id).toBe("c");
    expect(whoseTurn(endTurnOf(cutIn(next, "c"), "c")).id).toBe("b");
  });

  test("loses the Hold, and the turn, to being Shaken", () => {
    const held = hold(deal(trio(), "AS", "3S", "2S"), "a");
    const shaken = act(held, "a", "condition", SHAKE);
    expect(findCombatant(shaken, "a").turn).toBe("done");
    expect(findCombatant(deal(shaken, "4S", "5S", "6S"), "a").card).toBe("4S");
  });

  test("lets a Shaken Joker choose their moment, for that round only", () => {
    const held = hold(deal(trio(), "red-joker", "3S", "2S"), "a");
    const shaken = act(held, "a", "condition", SHAKE);
    expect(findCombatant(shaken, "a").turn).toBe("held");
    expect(findCombatant(deal(shaken, "4S", "5S", "6S"), "a")).toMatchObject({ card: "4S", turn: "waiting" });
  });

  test("keeps a group on Hold until its last able member is Shaken", () => {
    const held = hold(deal(tableOf(group("g", 2)), "AS"), "g");
    const one = act(held, "g", "condition", SHAKE, [], 0);
    expect(one.combatants[0].turn).toBe("held");
    expect(act(one, "g", "condition", SHAKE, [], 1).combatants[0].turn).toBe("done");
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
    const dealt = deal(tableOf(someone("a", { edges: picks(edges) })), ...cards);
    expect(dealt.combatants[0].card).toBe(kept);
    expect(dealt.dealt).toEqual(cards);
  });

  test("a token buys one card, without Quick, and either may be kept", () => {
    const dealt = deal(tableOf(someone("a", { edges: picks(["edge/quick"]) })), "8S");
    const redrawn = dealing.redrawCard(dealt, "a", scriptedChance(["2C"]));
    expect(redrawn.combatants[0]).toMatchObject({ card: "8S", choices: ["2C"] });
    expect(dealing.actOn(redrawn, "a", "2C").combatants[0]).toMatchObject({ card: "2C", choices: ["8S"] });
  });

  test("a tactician’s spare card goes to one ally", () => {
    const dealt = deal(tableOf(someone("a", { edges: picks(["edge/tactician"]) }), someone("b")), "8S", "AH", "2C");
    expect(dealing.sparesFor(dealt, dealt.combatants[1])).toEqual(["AH"]);
    const given = dealing.actOn(dealt, "b", "AH");
    expect(order(given)).toEqual(["b", "a"]);
    expect(given.combatants[0].spares).toEqual([]);
  });

  test("never gives two combatants the same card, even when it runs dry", () => {
    const edges = fc.subarray(["edge/quick", "edge/level-headed", "edge/tactician"]);
    fc.assert(
      fc.property(fc.array(edges, { minLength: 1, maxLength: 10 }), fc.infiniteStream(fc.nat()), (all, luck) => {
        const chance = { card: (remaining) => remaining[luck.next().value % remaining.length] };
        let table = tableOf(...all.map((edges, index) => someone(String(index), { edges: picks(edges) })));
        for (let round = 0; round < 8; round++) {
          table = dealing.dealToTable(table, 1, chance);
          expect(new Set(table.combatants.flatMap(({ card }) => card ?? [])).size).toBe(all.length);
          expect(v.is(tableSchema, table)).toBe(true);
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe("the roster", () => {
  const join = (table, ...combatants) => playAtTable(table, "join", { combatants });

  test("the reds follow the players who sit down, and those spent stay spent", () => {
    const three = join(emptyTable(), player("a"), player("b"), player("c"), someone("boss"));
    expect(three).toMatchObject({ players: 3, reds: 3 });
    const four = join(playAtTable(three, "reds", { by: -2 }), player("d"));
    expect(four).toMatchObject({ players: 4, reds: 2 });
    expect(playAtTable(four, "leave", { ids: ["a"] })).toMatchObject({ players: 3, reds: 1 });
    expect(playAtTable(four, "new-session").reds).toBe(4);
  });

  test("a count raised by hand falls by one when a player leaves, and stays when an unlisted one sits down", () => {
    const three = playAtTable(join(emptyTable(), player("a"), player("b")), "players", { by: 1 });
    expect(playAtTable(three, "leave", { ids: ["a"] })).toMatchObject({ players: 2, reds: 2 });
    const four = playAtTable(three, "players", { by: 1 });
    expect(join(four, player("c"))).toMatchObject({ players: 4, reds: 4 });
  });

  test("namesakes get a letter", () => {
    const table = join(emptyTable(), ...[..."abc"].map((id) => group(id, 2, { name: "Guards" })));
    expect(table.combatants.map(({ actor }) => actor.name)).toEqual(["Guards", "Guards B", "Guards C"]);
  });

  test("refuses a forty-first combatant, a character twice, and a round dealt twice", () => {
    const full = tableOf(...Array.from({ length: 40 }, (_, id) => someone(String(id))));
    expect(() => join(full, someone("more"))).toThrow("changed");
    expect(() => join(tableOf(player("a", { character: "k" })), player("b", { character: "k" }))).toThrow("changed");
    expect(() => playAtTable(deal(trio(), "2S", "3S", "4S"), "deal", { after: 0 }, ["5S", "6S", "7S"])).toThrow(
      "changed",
    );
  });

  test("a character of this device draws by its own sheet, custom Edges too, and not once it is down", () => {
    const sheet = characterFrom({
      name: "Kira",
      species: "species/human",
      edges: picks(["edge/quick", "edge/mine"]),
      custom: [{ id: "edge/mine", name: "Mine", effects: [{ type: "initiative", extra: 1, keep: "best" }] }],
    });
    const seated = (character) => tableOf(player("a", { character: "kira", summary: summarise(character) }));
    expect(deal(seated(sheet), "2S", "3S", "9H").combatants[0].card).toBe("9H");
    expect(deal(seated({ ...sheet, wounds: 4 })).dealt).toEqual([]);
  });
});

describe("tokens", () => {
  test("a Wild Card soaks with its own token, rerolls with the game master's red, and takes the rest", () => {
    const table = tableOf(someone("v", { npc: { toughness: 6 }, tokens: { white: 1 } }), someone("w"));
    const blow = { damage: 14, armourPiercing: 0 };
    const soaked = act(act(table, "v", "add-hit", blow), "v", "soak", { token: "white" }, [1, 2]);
    const roll = lastRoll(soaked).id;
    const busy = [1, 2, 3, 4, 5, 6, 7].reduce(
      (now) => act(now, "w", "roll-trait", { trait: "skill/notice" }, [2, 3]),
      soaked,
    );
    const after = act(act(busy, "v", "reroll", { roll, payment: { token: "red" } }, [5, 2]), "v", "take-hit");
    expect(after.reds).toBe(3);
    expect(actorIn(after, "v")).toMatchObject({
      wounds: 1,
      conditions: [{ id: SHAKE.id }],
      tokens: { white: 0, red: 0 },
    });
  });

  test("an NPC spends its own reds before the game master's, and a player has none of them", () => {
    const table = {
      ...tableOf(someone("a", { tokens: { red: 1 } }), player("p")),
      reds: 1,
    };
    const spend = (now) => act(now, "a", "spend-token", { token: "red", use: "story" });
    expect([spend(table).reds, actorIn(spend(table), "a").tokens.red]).toEqual([1, 0]);
    expect(spend(spend(table)).reds).toBe(0);
    expect(() => spend(spend(spend(table)))).toThrow();
    expect(() => act(table, "p", "spend-token", { token: "red", use: "story" })).toThrow("gone");
  });

  test("a blue's bonus ends with the round, and a Joker's counts", () => {
    const dealt = deal(tableOf(someone("a", { tokens: { blue: 1 } })), "2S");
    const redrawn = playAtTable(dealt, "redraw", { id: "a", token: "blue" }, ["red-joker"]);
    const modifier = (table) =>
      verdictOf(lastRoll(act(table, "a", "roll-trait", { trait: "skill/notice" }, [2, 3])).thrown).plan.modifier;
    expect(actorIn(redrawn, "a").fight).toMatchObject({ card: "red-joker", spent: ["blue"] });
    expect(modifier(playAtTable(dealt, "redraw", { id: "a" }, ["red-joker"]))).toBe(2);
    expect(modifier(redrawn)).toBeGreaterThan(2);
    expect(modifier(deal(redrawn, "3S"))).toBe(0);
  });
});

describe("Extras", () => {
  const troopers = (fields = {}) => tableOf(group("g", 2, { npc: { toughness: 5, armour: 2, ...fields } }));

  test.each([
    ["up", 6, 0, "up"],
    ["up", 7, 0, "shaken"],
    ["up", 11, 0, "down"],
    ["up", 9, 5, "down"],
    ["up", 8, 5, "shaken"],
    ["shaken", 6, 0, "shaken"],
    ["shaken", 7, 0, "down"],
  ])("one of Toughness 7 (2), %s, hit for %i with AP %i is %s", (state, damage, piercing, after) => {
    const table = state === "up" ? troopers() : act(troopers(), "g", "condition", SHAKE, [], 0);
    expect(statesOf(actorIn(hit(table, "g", damage, piercing, 0), "g"))).toEqual([after, "up"]);
  });

  test("a Resilient one stays up with a Wound", () => {
    const once = hit(troopers({ abilities: picks(["creature/resilient"]) }), "g", 11, 0, 1);
    expect(statesOf(actorIn(once, "g"))).toEqual(["up", "shaken"]);
    expect(statesOf(actorIn(hit(once, "g", 11, 0, 1), "g"))).toEqual(["up", "down"]);
  });

  test("in a volley each able member has their own modifiers, reroll and damage", () => {
    let table = deal(tableOf(group("g", 8)), "9S");
    table = act(table, "g", "condition", SHAKE, [], 1);
    table = act(table, "g", "condition", { id: "condition/distracted", on: true }, [], 2);
    table = act(table, "g", "volley", { item: "rifle" }, [5, 5, 6, 3, 2, 2, 2, 2]);
    const shots = () => shotsOf(combatantActor(table, "g"));
    const totals = () => shots().map(({ member, attack }) => `${member}: ${verdictOf(attack.thrown).best.total}`);
    expect(totals()).toEqual(["0: 5", "2: 3", "3: 9", "4: 2", "5: 2", "6: 2", "7: 2"]);

    const [first, , raise, miss] = shots();
    table = act(table, "g", "damage", { attack: first.attack.id, hit: "0 0" }, [3, 4], 0);
    table = act(table, "g", "damage", { attack: raise.attack.id, hit: "0 0" }, [3, 4, 5], 3);
    table = act(table, "g", "reroll", { roll: miss.attack.id, payment: { token: "red" } }, [4], 4);
    expect(shots().flatMap(({ damage }) => (damage ? verdictOf(damage.thrown).best.total : []))).toEqual([7, 12]);
    expect([totals()[3], table.reds, actorIn(table, "g").gear]).toEqual(["4: 4", 3, [RIFLE]]);
  });

  test("a group roll has a Wild Die", () => {
    const request = { kind: "trait", trait: "skill/notice", asGroup: true };
    const rolled = act(troopers(), "g", "roll-request", { request, intent: { kind: "plain" } }, [2, 5]);
    expect(verdictOf(lastRoll(rolled).thrown).best.total).toBe(5);
  });

  test("each recovers by their own roll, and loses a passing condition with the group's next turn", () => {
    let table = act(deal(troopers(), "9S"), "g", "condition", SHAKE, [], 0);
    table = act(table, "g", "roll-named", { name: "unshake" }, [2], 0);
    table = act(table, "g", "condition", { id: "condition/vulnerable", on: true }, [], 1);
    const members = () => actorIn(table, "g").npc.members;
    expect(members().map(({ rolled }) => rolled)).toEqual([[SHAKE.id], undefined]);
    table = deal(playAtTable(table, "end-turn", { id: "g" }), "8S");
    expect([members()[0].rolled, members()[1].conditions.length]).toEqual([undefined, 1]);
    table = playAtTable(table, "end-turn", { id: "g" });
    expect(members().map(({ conditions }) => conditions.map(({ id }) => id))).toEqual([[SHAKE.id], []]);
  });
});

test("a Wild Card is out at the fourth Wound, and comes back rested from the library", () => {
  const table = tableOf(someone("a", { npc: { toughness: 5 } }));
  expect([17, 21].map((damage) => isOut(actorIn(hit(table, "a", damage), "a")))).toEqual([false, true]);
  expect(rested(actorIn(hit(deal(table, "2S"), "a", 21), "a"))).toEqual(actorIn(table, "a"));
});

test("a dramatic task counts its rounds with the deal, and a Club is a complication", () => {
  const started = playAtTable(tableOf(player("a")), "start-task", { goal: 4, rounds: 2 });
  const last = deal(deal(started, "2S"), "3C");
  expect([last.task.round, taskState(last.task), hasComplication(last, last.combatants[0])]).toEqual([
    2,
    "under-way",
    true,
  ]);
  expect(taskState(deal(last, "4S").task)).toBe("lost");
  expect(taskState(deal(playAtTable(last, "track-task", { marks: 4 }), "4S").task)).toBe("won");
  expect(taskState(playAtTable(last, "track-task", { failed: true }).task)).toBe("lost");
});

test("an ally plays from its leader's record, on its leader's card, with rolls of its own", () => {
  const leader = play(
    addGuests(ALLIES, readyMade("dax"), [{ id: "r", actor: npc(2, { gear: [RIFLE] }) }]),
    "next-round",
    { after: 0 },
    { card: () => "red-joker" },
  );
  const call = { type: "volley", args: { item: "rifle" } };
  const { move } = actorPipeline.make(leader.allies[0].actor, call, stamp(), scriptedChance([2, 3]));
  const after = v.parse(characterSchema, actorPipeline.apply(leader, { ...move, npc: "r" }).state);
  const shots = shotsOf(guestActor(ALLIES, after, after.allies[0]));
  expect(shots.map(({ attack }) => verdictOf(attack.thrown).best.total)).toEqual([4, 5]);
  expect(after.rolls).toEqual(leader.rolls);
  expect(play(after, "end-fight").allies[0].actor.fight).toBeUndefined();
});

test.each(OPPONENTS.map((one) => [one.name.en, one]))("%s names only entries that exist", (_, opponent) => {
  const actor = opponentActor(opponent, "fr");
  const ids = [...Object.keys(actor.skills), ...actor.edges.map(({ id }) => id)];
  expect(ids.filter((id) => !findEntry(id))).toEqual([]);
  expect(actor.powers).toHaveLength(opponent.powers?.length ?? 0);
});

test("an NPC's dark power costs it no Dark Side point", () => {
  const inquisitor = opponentActor(
    OPPONENTS.find(({ name }) => name.en === "Inquisitor"),
    "en",
  );
  const cast = (actor) => play(actor, "activate", { power: "power/bolt", choices: {} }, ["AS", 5, 2]).points.darkSide;
  expect([cast(inquisitor), cast({ ...readyMade("kira"), powers: inquisitor.powers })]).toEqual([0, 1]);
});

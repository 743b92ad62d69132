import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { tableLabelOf } from "../../../../../src/games/savage-star-wars/words/moves/table-labels";
import { inBothLanguages } from "../../../../../src/i18n/language";
import { blankNpc } from "../../../../../src/games/savage-star-wars/rules/npc/making";
import { recall, targetNow } from "../../../../../src/games/savage-star-wars/rules/table/company";
import { arriveAtTable, retractFromTable } from "../../../../../src/games/savage-star-wars/rules/table/arrival";
import {
  addReward,
  addRoles,
  castOf,
  changeRole,
  removeRole,
  resizeRole,
} from "../../../../../src/games/savage-star-wars/rules/table/encounters";
import {
  discard,
  emptyLibrary,
  librarySchema,
  writeNote,
} from "../../../../../src/games/savage-star-wars/rules/table/library";
import { excerptOf, searchLibrary } from "../../../../../src/games/savage-star-wars/rules/table/library-search";
import { whoseTurn } from "../../../../../src/games/savage-star-wars/rules/table/order";
import { roomLeft } from "../../../../../src/games/savage-star-wars/rules/table/roster";
import { sceneOf } from "../../../../../src/games/savage-star-wars/rules/table/scenes";
import { combatantFrom, emptyTable, findCombatant } from "../../../../../src/games/savage-star-wars/rules/table/table";
import { conflictResult, hasComplication, taskState } from "../../../../../src/games/savage-star-wars/rules/table/task";
import { mergeLibraries } from "../../../../../src/games/savage-star-wars/state/merge-libraries";
import { tableKind } from "../../../../../src/games/savage-star-wars/state/table-kinds";
import { playAtTable } from "../../play/support";

const actor = (name, size = 0) => ({ ...blankNpc(size), name });
const npc = (id, size = 0) => combatantFrom({ id, actor: actor(id, size) });
const hero = (id, more = {}) => combatantFrom({ id, player: true, summary: { name: id }, ...more });
const join = (args, table = emptyTable()) => playAtTable(table, "join", { combatants: [], ...args });
const deal = (table, ...cards) => playAtTable(table, "deal", { after: table.round }, cards);
const ids = (list = []) => list.map(({ id }) => id);

describe("a hidden NPC", () => {
  const ambush = () => deal(join({ combatants: [npc("guard")], hidden: [npc("boss")] }), "5S");

  test("gets no card and is no target, then enters and draws in mid-round", () => {
    const table = ambush();
    expect(table.dealt).toEqual(["5S"]);
    expect(targetNow(table, { id: "boss" })).toBeUndefined();
    expect(() => playAtTable(table, "deal-to", { id: "boss" }, ["KS"])).toThrow("gone");
    const entered = playAtTable(table, "enter", { id: "boss" });
    expect(entered.hidden).toBeUndefined();
    expect(whoseTurn(playAtTable(entered, "deal-to", { id: "boss" }, ["KS"])).id).toBe("boss");
    expect(() => playAtTable(entered, "enter", { id: "boss" })).toThrow("gone");
  });

  test("gives up its card and is forgotten as a target when it hides again, but keeps its Wounds", () => {
    const hurt = playAtTable(ambush(), "wounds", { by: 1 }, [], { npc: "guard" });
    const table = playAtTable(hurt, "hide", { id: "guard" });
    expect(whoseTurn(table)).toBeUndefined();
    expect(recall(table, [{ id: "guard" }], "foes")).toEqual([]);
    const back = findCombatant(playAtTable(table, "enter", { id: "guard" }), "guard");
    expect([back.card, back.actor.wounds, back.actor.name]).toEqual([undefined, 1, "guard"]);
  });

  test("gains no second turn by hiding, and acts again in the next round", () => {
    const hidden = playAtTable(playAtTable(ambush(), "end-turn", { id: "guard" }), "hide", { id: "guard" });
    const turnOnEntering = (table) => findCombatant(playAtTable(table, "enter", { id: "guard" }), "guard").turn;
    expect(turnOnEntering(hidden)).toBe("done");
    expect(turnOnEntering(deal(hidden))).toBe("waiting");
  });

  test("is never a player", () => {
    expect(() => playAtTable(join({ combatants: [hero("ana")] }), "hide", { id: "ana" })).toThrow("gone");
  });

  test("takes a place and a name at the table, and can be edited and removed", () => {
    const table = join({ combatants: [{ ...npc("boss"), id: "twin" }] }, ambush());
    expect(roomLeft(table)).toBe(37);
    expect(findCombatant(table, "twin").actor.name).toBe("boss B");
    expect(playAtTable(table, "amend", { id: "boss", changes: { name: "Vex" } }).hidden[0].actor.name).toBe("Vex");
    expect(playAtTable(table, "leave", { ids: ["boss"] }).hidden).toBeUndefined();
  });

  test("leaves the fight when it ends", () => {
    expect(playAtTable(ambush(), "end-fight").hidden[0].actor.fight).toBeUndefined();
  });

  test("is rid of a hit that its attacker undoes", () => {
    const args = { damage: 12, armourPiercing: 0 };
    const message = { id: "move/0", from: "Ana", to: { id: "guard" }, kind: "hit", args };
    const [struck, receipt] = arriveAtTable(ambush(), message, 0);
    const hidden = playAtTable(struck, "hide", { id: "guard" });
    expect(hidden.hidden[1].actor.hit).toBeDefined();
    expect(retractFromTable(hidden, message, receipt, 0).hidden[1].actor.hit).toBeUndefined();
  });

  test("is not lost to an empty table on a restore", async () => {
    const table = join({ hidden: [npc("boss")] });
    expect((await tableKind.merge())(emptyTable(), table, 0)).toBe(table);
  });
});

describe("an encounter", () => {
  const blank = { id: "dock", name: "Dock 12", actors: [] };
  const credits = { of: "credits", count: 500 };
  const scene = sceneOf({ ...blank, notes: "They lie.", rewards: [credits, { of: "advance" }] });
  const give = (table, gift = credits) => playAtTable(table, "reward", { gift, prepared: { scene: "dock", place: 0 } });
  const given = (table) => table.scenes[0].rewards.map((reward) => reward.given);

  test("keeps the right NPC hidden when another is removed, and letters namesakes", () => {
    const built = addRoles(blank, [actor("Guards", 4), actor("Guards", 4), actor("Boss")]);
    const hiding = changeRole(built, 2, () => ({ hidden: true }));
    expect(castOf(removeRole(hiding, 0)).map((role) => [role.actor.name, role.hidden])).toEqual([
      ["Guards B", false],
      ["Boss", true],
    ]);
  });

  test("has groups of 1 to 30", () => {
    const built = addRoles(blank, [actor("Guards", 4), actor("Boss")]);
    const size = (place, by) => resizeRole(built, place, by).actors[place].npc.members?.length;
    expect([size(0, 2), size(0, -9), size(0, 99), size(1, 1)]).toEqual([6, 1, 30, undefined]);
  });

  test("adds up tokens of one colour", () => {
    const [white, blue] = ["white", "blue"].map((token) => ({ of: "tokens", token, count: 1 }));
    expect([white, blue, white].reduce(addReward, blank).rewards).toEqual([{ ...white, count: 2 }, blue]);
  });

  test("offers its rewards after the fight, and each only once, even if it is started again", () => {
    const started = join({ combatants: [hero("kira", { character: "kira" })], scene });
    const paid = give(playAtTable(deal(started, "5S"), "end-fight"));
    expect(Object.values(paid.outbox).map(({ message }) => message.args)).toEqual([credits]);
    expect(given(paid)).toEqual([true, false]);
    expect(() => give(paid)).toThrow("changed");
    expect(given(join({ scene }, paid))).toEqual([true, false]);
    expect(() => give(started, { of: "credits", count: 1 })).toThrow("changed");
  });

  test("ticks a reward off for players with paper sheets", () => {
    expect(given(give(join({ combatants: [hero("ana")], scene })))).toEqual([true, false]);
  });

  test("stays at hand when another is started, until it is put away", () => {
    const both = join({ scene: { ...scene, id: "roof" } }, join({ scene }));
    expect(ids(both.scenes)).toEqual(["roof", "dock"]);
    expect(ids(playAtTable(both, "close-scene", { id: "roof" }).scenes)).toEqual(["dock"]);
  });
});

describe("the library", () => {
  const note = (id, name, text) => ({ id, name, text });
  const withNotes = (...notes) => ({ ...emptyLibrary(), notes });
  const library = {
    npcs: [{ id: "npc", actor: actor("Sénatrice Oro") }],
    encounters: [{ id: "dock", name: "Quai 12", notes: "Le cœur du réacteur", actors: [] }],
    notes: [note("a", "L’Étoile Rouillée", "Un cargo au quai 12"), note("b", "Dettes", "Le sénateur doit tout")],
  };
  const found = (query) => Object.values(searchLibrary(library, query)).flatMap((list) => ids(list));

  test("of a released version is read unchanged", () => {
    const released = { npcs: [], encounters: [{ id: "dock", name: "Dock", actors: [] }] };
    expect(v.parse(librarySchema, released)).toEqual(released);
  });

  test.each([
    ["l'etoile", ["a"]],
    ["QUAI", ["a", "dock"]],
    ["coeur reacteur", ["dock"]],
    ["senat", ["b", "npc"]],
    ["cargo dettes", []],
  ])("finds « %s »", (query, expected) => expect(found(query)).toEqual(expected));

  test("quotes the passage that was found", () => {
    expect(excerptOf(`${"mot ".repeat(99)}Trésor caché`, "tresor")).toBe("…mot mot mot mot Trésor caché");
  });

  test("writes only what was changed in a note, and deletes one", () => {
    const edited = writeNote(library, note("b", "Old title", ""), { text: "Payé" });
    expect(edited.notes[0]).toEqual(note("b", "Dettes", "Payé"));
    expect(ids(discard(edited, "b").notes)).toEqual(["a"]);
  });

  test("keeps the prose of both sides on a restore, however often it is made", () => {
    const own = withNotes(note("a", "Clues", "The key is false."));
    const other = withNotes(note("a", "Clues", "The guard lies."), note("b", "Debts", ""));
    const merged = mergeLibraries(own, other, 0);
    expect(merged.notes.map(({ text }) => text)).toEqual(["The key is false.\n\nThe guard lies.", ""]);
    expect(mergeLibraries(merged, other, 0)).toEqual(merged);
    expect(mergeLibraries(emptyLibrary(), other, 0)).toEqual(other);
    expect(mergeLibraries(other, emptyLibrary(), 0)).toEqual(other);
  });

  test("keeps two versions of a note that are too long to be one", () => {
    const [own, other] = ["a", "b"].map((letter) => withNotes(note("a", "Saga", letter.repeat(60_000))));
    const merged = v.parse(librarySchema, mergeLibraries(own, other, 0));
    expect(merged.notes.map(({ text }) => text[0])).toEqual(["a", "b"]);
    expect(mergeLibraries(merged, other, 0)).toEqual(merged);
  });
});

describe("a social conflict", () => {
  const start = () =>
    playAtTable(join({ combatants: [hero("ana")] }), "start-task", { goal: 6, rounds: 3, conflict: "plea" });

  test("names its verdict for undo, as a dramatic task does its end", () => {
    const labelOf = (task) => {
      const before = { ...start(), task: { ...start().task, round: 3, ...task } };
      const move = { type: "track-task", args: { round: 1 } };
      return inBothLanguages(() => tableLabelOf(move, before, playAtTable(before, move.type, move.args))).en;
    };
    expect([{}, { conflict: undefined }, { round: 2 }].map(labelOf)).toEqual([
      "Verdict: Refused",
      "Time is up",
      "Rounds: 3",
    ]);
  });

  test.each([
    [0, "Refused", "Acquittal"],
    [1, "The least help", "Light penalty"],
    [3, "The least help", "Light penalty"],
    [4, "Granted on terms", "Usual penalty"],
    [5, "Granted on terms", "Usual penalty"],
    [6, "More than asked", "Heaviest penalty"],
    [9, "More than asked", "Heaviest penalty"],
  ])("of %i marks is judged by the rule's table", (marks, plea, trial) => {
    expect(conflictResult(marks)).toMatchObject({ plea: { en: plea }, trial: { en: trial } });
  });

  test("runs its three rounds whatever the marks, and takes none afterwards", () => {
    const third = playAtTable(start(), "track-task", { marks: 7, round: 2 });
    expect(taskState(third.task)).toBe("under-way");
    const over = playAtTable(third, "track-task", { round: 1 });
    expect(taskState(over.task)).toBe("judged");
    expect(() => playAtTable(over, "track-task", { marks: 1 })).toThrow("changed");
  });

  test("is put away by a fight that starts after its verdict", () =>
    expect(deal(playAtTable(start(), "track-task", { round: 3 }), "2S").task).toBeUndefined());

  test("may be played with cards, where a Club is no complication", () => {
    const first = deal(start(), "KC");
    expect(hasComplication(first, first.combatants[0])).toBe(false);
    expect([first.task.round, deal(first, "2S").task.round]).toEqual([1, 2]);
  });
});

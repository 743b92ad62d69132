// The tables of every earlier format, where a player was a placeholder actor.
import { describe, expect, it } from "vitest";
import { nameAt, summaryAt } from "../../src/games/savage-star-wars/rules/table/company";
import { DRAW_ENTRIES, paperEffect } from "../../src/games/savage-star-wars/rules/table/paper";
import { tableKind } from "../../src/games/savage-star-wars/state/table-kinds";
import { readState } from "../../src/storage/kind";
import { labels, sample, useEmptyDevice, withDatabase } from "./helpers";
import { open, waysToLoad } from "./samples";

useEmptyDevice();

const savedIn = (folder) => sample(`${folder}/backup`).records.find(({ kind }) => kind === "gm-table");
const plain = (value) => JSON.parse(JSON.stringify(value));

describe.each(["format-1", "format-2", "format-2-campaign", "format-3"])("the table of %s", (folder) => {
  const saved = savedIn(folder);

  it.each(waysToLoad(folder))("opens whole from its %s, and is undone to its start and redone", async (_, load) => {
    await load();
    const { page, record } = await open("gm-table", "table");
    const table = record.state.value;
    const { round, reds, dealt, combatants } = saved.state;
    expect(table).toMatchObject({ round, reds, dealt, combatants: combatants.map(({ id, card }) => ({ id, card })) });
    expect(table.combatants[0]).toMatchObject({ player: true, summary: { name: "Kira Vost" } });
    expect(table.combatants[0]).not.toHaveProperty("actor");
    expect((await withDatabase((database) => database.get("records", "gm-table/table"))).format).toBe(4);
    expect(await labels(record)).toEqual(saved.journal.map(({ label }) => label.en).reverse());

    const steps = saved.journal.slice(1);
    for (const { label } of steps.toReversed()) {
      expect(record.lastChange.value?.label).toEqual(label);
      record.undo();
      await page.whenSaved();
    }
    const first = record.state.value;
    expect([first.round, first.dealt, first.combatants.map(nameAt)]).toEqual([0, [], ["Kira Vost"]]);
    steps.forEach(() => record.redo());
    await page.whenSaved();
    expect([plain(record.state.value), page.refusals.value]).toEqual([plain(table), []]);
  });
});

describe("a player with a paper sheet", () => {
  const hit = { damage: 13, armourPiercing: 1 };

  /** Parry 6, Toughness 7 (2), Quick, a Wound and Shaken, with 13 damage waiting. */
  function expectNoted(one) {
    expect(one).toMatchObject({ player: true, card: "9S", hits: [hit] });
    expect(summaryAt(one)).toMatchObject({
      name: "Kira Vost",
      parry: 6,
      toughness: 5,
      armour: 2,
      wounds: 1,
      drawsWith: ["edge/quick"],
      initiative: { redrawUpTo: 5 },
      conditions: expect.arrayContaining([{ id: "condition/shaken" }]),
    });
    expect(DRAW_ENTRIES.map(({ id }) => id)).toContain("edge/quick");
    expect([one.summary.dodge, one.character]).toEqual([undefined, undefined]);
    expect(paperEffect(one, one.hits[0])).toMatchObject({ wounds: 1 });
  }

  it("keeps what the game master noted in format 1", () => {
    const { state } = savedIn("format-1");
    const noted = { ...state.combatants[0], toughness: 7, armour: 2, shaken: true, hit };
    expectNoted(readState(tableKind, 1, { ...state, combatants: [noted] }).state.combatants[0]);
  });

  it.each(["format-2-campaign", "format-3"])("keeps what the game master noted in %s", (folder) => {
    const { format, state } = savedIn(folder);
    const { character, ...seat } = state.combatants[0];
    const actor = {
      ...seat.actor,
      notes: "Owes Zoé 200 credits.",
      npc: { parry: 6, toughness: 5, armour: 2 },
      edges: [{ id: "edge/quick" }],
      wounds: 1,
      fatigue: 1,
      conditions: [{ id: "condition/shaken" }, { id: "condition/prone" }],
      hit,
    };
    const [one] = readState(tableKind, format, { ...state, combatants: [{ ...seat, actor }] }).state.combatants;
    expectNoted(one);
    expect(one).toMatchObject({ notes: actor.notes, summary: { fatigue: 1, conditions: actor.conditions } });
  });
});

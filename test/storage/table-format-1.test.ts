import { expect, it } from "vitest";
import { totalOf } from "../../src/chance/lines";
import { profileOf } from "../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../src/games/savage-star-wars/rules/character/stats";
import { statesOf } from "../../src/games/savage-star-wars/rules/npc/state";
import { nameAt } from "../../src/games/savage-star-wars/rules/table/company";
import { tableKind } from "../../src/games/savage-star-wars/state/table-kinds";
import { readState } from "../../src/storage/kind";
import { dump, failWrites, loadDatabase, reopen, sample, useEmptyDevice, withDatabase } from "./helpers";

useEmptyDevice();

it("keeps every figure, state, token and card of a format 1 table", () => {
  const old = sample("table-format-1/table");
  const { state } = readState(tableKind, 1, old);
  const [ana, boss, first, second] = state.combatants;
  expect(state).toMatchObject({ players: 5, reds: 2, round: 3, dealt: old.dealt });
  expect(ana).toMatchObject({ player: true, card: "9S", choices: ["4H"], spares: ["AD"], turn: "done" });
  expect(ana.summary).toMatchObject({
    name: "Ana",
    wounds: 1,
    initiative: { extra: 1, keepsWorst: true, spare: 1 },
  });
  expect(ana.summary.drawsWith.toSorted()).toEqual(["edge/own", "edge/tactician", "hindrance/hesitant"]);
  expect([ana.notes, ana.summary.toughness]).toEqual(["Flair", undefined]);

  const profile = profileOf(boss.actor);
  const figures = [stats.parryLines, stats.toughnessLines, stats.armourLines].map((lines) => totalOf(lines(profile)));
  expect([...figures, stats.woundLimit(profile), ...statesOf(boss.actor)]).toEqual([8, 8, 3, 5, "shaken"]);
  expect(boss.actor).toMatchObject({
    wounds: 2,
    attributes: { "attribute/vigor": "d10" },
    skills: { "skill/shooting": { die: "d10" } },
    tokens: { red: 2, blue: 1 },
    fight: { round: 3, card: "KS", spent: ["blue"] },
  });
  expect(statesOf(first.actor)).toEqual(["up", "shaken", "down"]);
  expect([first.actor.name, second.actor.name, second.turn]).toEqual(["Extras", "Extras B", "held"]);
});

it("sets a damaged table aside", () => {
  const old = sample("table-format-1/table");
  for (const combatants of [[{ ...old.combatants[1], wounds: "two" }], [null], 7])
    expect(readState(tableKind, 1, { ...old, combatants }).status).toBe("damaged");
});

it("leaves the released table whole when its migration is interrupted, and runs it again", async () => {
  await loadDatabase(sample("format-1/database"));
  const before = await dump();
  const failure = failWrites("summaries", "AbortError");
  const interrupted = await reopen(tableKind, "table");
  await interrupted.hero.settled();
  expect(interrupted.page.saveProblem.value).toBe("failed");
  expect(await dump()).toEqual(before);

  failure.mockRestore();
  const { page, hero } = await reopen(tableKind, "table");
  await page.whenSaved();
  const { format, state } = await withDatabase((database) => database.get("records", "gm-table/table"));
  expect([format, ...state.combatants.map((one) => `${nameAt(one)} ${one.card}`)]).toEqual([
    4,
    "Kira Vost 9S",
    "Inquisitor KS",
    "Extras red-joker",
  ]);
  expect((await hero.journal(99)).length).toBeGreaterThanOrEqual(5);
});

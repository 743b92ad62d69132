// The campaign of `format-2-campaign/`, played on: its third session was abandoned, then started again.
import { describe, expect, it } from "vitest";
import { withLacks } from "../../src/games/savage-star-wars/screens/characters/share-link";
import { readPack } from "../../src/games/savage-star-wars/state/pack-file";
import { characterKind } from "../../src/games/savage-star-wars/state/character-kind";
import { checkState, readDocument } from "../../src/storage/transfer/documents";
import { labels, loadDatabase, logged, sample, useEmptyDevice } from "./helpers";
import { open, waysToLoad } from "./samples";

useEmptyDevice();

const device = sample("format-3/database");
const backup = sample("format-3/backup");
const dax = backup.records.find(({ state }) => state.name === "Dax Orrel");

/** A player's placeholder actor, which held a name alone, has become a summary. */
function asToday(state) {
  const seat = ({ actor, ...one }) => ({ ...one, ...(one.player ? { summary: { name: actor.name } } : { actor }) });
  return state.combatants ? { ...state, combatants: state.combatants.map(seat) } : state;
}

describe.each(waysToLoad("format-3"))("the %s", (_, load) => {
  it.each(backup.records)("gives $kind/$id whole, with its journal", async (saved) => {
    await load();
    const { record } = await open(saved.kind, saved.id);
    expect(record.state.value).toMatchObject(asToday(saved.state));
    expect(await labels(record)).toEqual(saved.journal.map((entry) => entry.label.en).reverse());
  });

  it("keeps the abandoned session apart from the one played again", async () => {
    await load();
    const { diary, abandoned, session } = (await open(dax.kind, dax.id)).record.state.value;
    expect([session, diary.map((page) => page.session), abandoned.map((page) => page.session)]).toEqual([
      3,
      [1, 2, 3],
      [3],
    ]);
  });
});

it("the log's moves and undo are stored", async () => {
  await loadDatabase(device);
  Object.assign(localStorage, sample("format-3/local-storage"));
  const { page, record } = await open(dax.kind, dax.id);
  expect(record.state.value).toMatchObject({ wounds: 3, fatigue: 2 });
  expect([record.nextChange.value.label.en, logged(), page.refusals.value]).toEqual(["Fatigue 1", [], []]);
});

it("the character opens whole from its file, and from its link knows what it lacks", async () => {
  expect(checkState(characterKind, sample("format-3/character"))).toMatchObject(dax.state);
  const link = await readDocument(sample("format-3/links").character);
  const copy = withLacks(checkState(characterKind, link), link);
  expect(copy).toMatchObject({ name: "Dax Orrel", credits: 1020, fatigue: 2, lacks: ["diary", "notes"] });
});

it("the pack opens from its file and from its link", async () => {
  const file = sample("format-3/pack");
  for (const text of [JSON.stringify(file), sample("format-3/links").pack]) {
    expect(readPack(await readDocument(text))).toMatchObject(file.state);
  }
});

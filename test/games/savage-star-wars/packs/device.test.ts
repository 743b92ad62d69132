import { expect, it } from "vitest";
import { failWrites, killPages, label, labels, openPage, useEmptyDevice } from "../../../storage/helpers";
import { seededWords } from "../../../support/seeded";
import { dune, edition, editionsOn, holderOf, withItem } from "./support";

useEmptyDevice();

const KEY = "received-table";

/** The app, just started, with the first character open. */
async function start() {
  killPages();
  const page = {
    ...(await openPage()),
    ...(await import("../../../../src/games/savage-star-wars/state/character-kind")),
    ...(await import("../../../../src/games/savage-star-wars/state/active-character")),
    ...(await import("../../../../src/games/savage-star-wars/state/house-options")),
    ...(await import("../../../../src/games/savage-star-wars/state/packs")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/received-packs")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/following-packs")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/own-pack")),
  };
  page.activeId.value = "ana";
  page.followPacks();
  await page.loadPacks();
  const open = async (id) => {
    const record = page.openRecord(page.characterKind, id);
    await record.loaded;
    return record;
  };
  const take = (pack) => page.acceptPack(() => "Received", pack);
  const rest = () => page.readyToChange().then(page.whenSaved);
  return { ...page, open, take, rest, ana: await open("ana") };
}

async function deviceWith(characters) {
  const page = await start();
  for (const [id, state] of Object.entries(characters))
    page.createRecord(page.characterKind, id, state, label("Created"));
  await page.whenSaved();
  return start();
}

it("undo and redo on the sheet take the player's own moves, and leave the pack's figures", async () => {
  const { gear, ...holder } = holderOf(edition(1));
  const { ana, take, rest, refusals } = await deviceWith({ ana: { ...holder, gear: [] } });
  ana.change(label("Bought"), (hero) => ({ ...hero, gear }));
  ana.change(label("Fired"), (hero) => withItem(hero, {}, { ammunition: 9 }));
  await take(edition(2));
  await rest();
  expect(await labels(ana)).toEqual(["Fired", "Bought", "Created"]);

  const after = async (step) => (ana[step](), await rest(), ana.state.value);
  const bought = await after("undo");
  expect([editionsOn(bought), bought.gear[0].weapon.ammunition]).toEqual([[2, 2, 2], 10]);
  expect(await after("undo")).toMatchObject({ gear: [], custom: [dune(2)] });
  await after("redo");
  const fired = await after("redo");
  expect([editionsOn(fired), fired.gear[0].weapon.ammunition]).toEqual([[2, 2, 2], 9]);
  expect(refusals.value).toEqual([]);
});

it("undoing a version takes back its figures and its options, even after a restart", async () => {
  let page = await deviceWith({ ana: holderOf(edition(1)), bo: holderOf(edition(1)) });
  await page.take(edition(1));
  await page.take(edition(2, { options: { novicePowersFree: true } }));
  await page.rest();
  page = await start();
  const shown = async () => {
    await page.rest();
    return [editionsOn((await page.open("bo")).state.value), page.houseOptions.value.novicePowersFree];
  };
  expect(await shown()).toEqual([[2, 2, 2], true]);
  page.undoableOf(KEY).undo();
  expect(await shown()).toEqual([[1, 1, 1], false]);
  page.undoableOf(KEY).redo();
  expect(await shown()).toEqual([[2, 2, 2], true]);
});

it("the preview names those whose figures will change, and no one else", async () => {
  const holders = { ana: holderOf(edition(1), { name: "Ana" }), bo: holderOf(edition(3), { name: "Bo" }) };
  const page = await deviceWith(holders);
  expect((await page.reachOf(await page.revisionFor(edition(2)))).characters).toEqual(["Ana"]);
});

it("a merged pack takes the place of the one that it absorbed", async () => {
  const page = await deviceWith({ ana: holderOf(edition(1)) });
  await page.take(edition(1));
  await page.take(edition(2, { id: "merged", formerIds: ["table"] }));
  await page.rest();
  expect(page.receivedPacks.value).toMatchObject([{ key: KEY, pack: { id: "merged" } }]);
  expect(editionsOn(page.ana.state.value)).toEqual([2, 2, 2]);
});

it("the player's own pack keeps its id, and its version rises through every undo and redo", async () => {
  const page = await start();
  const seen = [];
  const note = async () => {
    await page.rest();
    const { id, version, name } = page.ownPack.value;
    seen.push({ id, version, name });
  };
  for (const name of ["A", "B"]) {
    page.changeOwn(
      () => name,
      (own) => ({ ...own, name }),
    );
    await page.rest();
    await note();
  }
  for (const step of ["undo", "undo", "redo", "redo"]) {
    page.undoableOf("own")[step]();
    await note();
  }
  const id = seen[0].id;
  expect(seen).toEqual(["A", "B", "A", "", "A", "B"].map((name, index) => ({ id, version: index + 1, name })));
});

it.each([1, 2, 3, 4, 5, 6])(
  "any order of versions, undos and kills ends on the latest figures: seed %i",
  async (seed) => {
    const next = seededWords(seed);
    const mine = withItem(holderOf(edition(1)), { notes: "From my father", quantity: 2 }, { bonus: 3 });
    let page = await deviceWith({ ana: mine, bo: mine });
    const version = () => edition(1 + (next() % 5));
    const steps = [
      () => page.take(version()),
      () => page.take(version()),
      () => page.undoableOf(KEY).undo(),
      () => page.undoableOf(KEY).redo(),
      () => page.removePack(() => "Removed", edition(1)),
      () => page.ana.change(label("Fired"), (hero) => withItem(hero, {}, { ammunition: seed })),
      () => page.ana.change(label("Paid"), (hero) => ({ ...hero, credits: hero.credits - 1 })),
      () => page.ana.undo(),
      () => page.ana.redo(),
      () => page.ana.change(label("Back to the start"), () => mine),
      async () => {
        // Killed with the new version in the log alone, and the characters part of the way there.
        const failing = failWrites("records");
        await page.take(version());
        await page.packRecord(KEY).settled();
        await page.readyToChange();
        killPages();
        failing.mockRestore();
        page = await start();
      },
    ];
    for (let count = 0; count < 30; count++) {
      await steps[next() % steps.length]();
      await page.rest();
      expect(page.refusals.value).toEqual([]);
    }
    await page.take(edition(6));
    await page.rest();
    while (page.ana.lastChange.value && next() % 4) {
      page.ana.undo();
      await page.rest();
    }
    for (const id of ["ana", "bo"]) {
      const hero = (await page.open(id)).state.value;
      expect(editionsOn(hero)).toEqual([6, 6, 6]);
      expect(hero.gear).toMatchObject([{ notes: "From my father", quantity: 2, weapon: { bonus: 3 } }]);
    }
    expect(page.refusals.value).toEqual([]);
  },
);

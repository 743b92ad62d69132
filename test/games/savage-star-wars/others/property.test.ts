// To explore, set SEEDS=100-200 or SHIP_SEEDS (in memory), or STORED_SEEDS=10-20 (in the database). TRACE=1 lists the moves.
import { expect, it } from "vitest";
import { diff } from "../../../../src/patches/patch";
import { useEmptyDevice } from "../../../storage/helpers";
import { memoryTab, openTab, PLAYERS } from "./device";
import { Game, seeds, withSeed } from "./game";
import { VOYAGE_EVENTS } from "./voyage";

useEmptyDevice();

/** Gives what the games met. */
async function playInMemory(range, options = {}) {
  const seen = new Set();
  for (const seed of seeds(range)) {
    const game = new Game(seed, seen);
    await withSeed(seed, async () => {
      await game.start(await memoryTab(), options);
      const { tab } = game;
      let earlier = tab.states();
      for (let moves = 1; moves <= 120; moves++) {
        game.move();
        const post = game.chance.die(6);
        if (post === 1) tab.deliver(game.pick(game.records));
        // As from a second tab, which has yet to hear of the latest moves.
        if (post === 2) tab.deliver(game.pick(game.records), earlier);
        if (post > 3 || moves === 120) {
          await game.check();
          earlier = tab.states();
        }
      }
    });
  }
  return seen;
}

it("a table and three sheets agree, however late, often or stale the rounds of errands", async () => {
  const seen = await playInMemory(process.env.SEEDS ?? "1-6");
  const fates = ["hit", "gift", "request"].flatMap((kind) =>
    ["taken", "declined", "returned", "stands"].map((fate) => `${kind} ${fate}`),
  );
  const steps = ["undo", "redo"].flatMap((step) => [`${step} on the table`, `${step} on a sheet`]);
  const moves = ["soak", "take-hit", "drop-hit", "answer", "buy-card", "end-fight", "leave", "join"];
  const others = ["effect taken", "red taken", "time taken", "a power on an ally"];
  expect([...fates, ...steps, ...moves, ...others].filter((what) => !seen.has(what))).toEqual([]);
}, 600_000);

it("so does their ship, in a chase", async () => {
  const seen = await playInMemory(process.env.SHIP_SEEDS ?? "1-3", { withShip: true });
  expect(VOYAGE_EVENTS.filter((what) => !seen.has(what))).toEqual([]);
}, 600_000);

it.each(seeds(process.env.STORED_SEEDS ?? "1-2"))(
  "they agree in the database, through kills and a second tab: seed %i",
  async (seed) => {
    const game = new Game(seed, new Set());
    await game.start(await openTab(), { withShip: seed % 2 === 0 });
    const second = await openTab();
    for (let moves = 1; moves <= 40; moves++) {
      game.move();
      // Both postmen then go round at once.
      if (game.oneIn(4)) {
        await Promise.all([second.wake(), game.tab.rest()]);
        await game.tab.wake();
      }
      if (moves === 20) {
        // At some point between the tap and the last errand.
        for (let turns = game.chance.die(30); turns > 10; turns--)
          await new Promise((resolve) => setImmediate(resolve));
        game.tab.kill();
        game.tab = await openTab();
        // One who was removed just before the kill learns of it when their sheet is opened.
        for (const id of PLAYERS.filter((id) => !game.tab.at(id))) game.tab.app.activeId.value = id;
      }
      if (!game.oneIn(3)) await game.check();
    }
    await game.check();
    const before = game.records.map(game.tab.state);
    game.tab.kill();
    expect(diff(before, game.records.map((await openTab()).state))).toBeUndefined();
    expect(game.letters().length).toBeGreaterThan(3);
  },
);

import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { characterKind } from "../../src/games/savage-star-wars/state/character-kind";
import { dump, failWrites, label, newPlayer, openPage, play, playerKind, set, useEmptyDevice } from "./helpers";
import { withDatabase, zoe } from "./helpers";

useEmptyDevice();

const sessionsOf = async (hero) => (await import("../../src/storage/past-sessions")).pastSessions(hero);
const tokensKept = async (hero) => (await sessionsOf(hero)).map(({ number, state }) => [number, state.tokens]);

function endSession(hero, tokens) {
  play(hero, "Play", { set: { tokens }, roll: { a: 4 } });
  vi.advanceTimersByTime(1000);
  play(hero, "New session", { set: { session: hero.state.value.session + 1, tokens: 3 } });
}

describe("the last state of each game session", () => {
  it("outlasts the journal: a hundred take under 2 MB, with the portrait once", async () => {
    const { state } = JSON.parse(readFileSync(new URL("../fixtures/format-1/character.json", import.meta.url), "utf8"));
    const page = await openPage();
    const hero = page.createRecord(characterKind, "kira", state, label("Created"));
    const ends = [];
    for (let session = 1; session <= 100; session++) {
      const notes = `${hero.state.value.notes}\n${`What happened on evening ${session}. `.repeat(20)}`;
      for (let credits = 1; credits <= 6; credits++) hero.change(label("Play"), set({ credits: session * credits }));
      hero.change(label("Notes"), set({ notes }));
      ends.unshift(hero.state.value);
      hero.change(label("New session"), set({ session: session + 1 }));
      if (session % 10 === 0) await page.whenSaved();
    }
    const sessions = await sessionsOf(hero);
    expect(sessions.map(({ state }) => state)).toEqual(ends);
    const stored = JSON.stringify(await withDatabase((database) => database.get("journal", "character/kira/sessions")));
    expect([stored.length < 2_000_000, stored.split(state.portrait).length - 1]).toEqual([true, 1]);
    expect((await hero.journal(1000)).at(-1).after.session).toBeGreaterThan(30);
  });

  it("is the later one when the session's end was undone, and stays when an earlier one is restored", async () => {
    const { hero } = await newPlayer({ ...zoe, session: 1 });
    endSession(hero, 9);
    hero.undo();
    endSession(hero, 1);
    endSession(hero, 2);
    expect(await tokensKept(hero)).toEqual([
      [2, 2],
      [1, 1],
    ]);

    const { restoreTo } = await import("../../src/storage/restore");
    await restoreTo(hero, { label: label("Session 1"), after: (await sessionsOf(hero))[1].state });
    expect(hero.state.value).toEqual({ ...zoe, session: 1, tokens: 1 });
    endSession(hero, 7);
    expect((await tokensKept(hero)).join(" ")).toBe("1,7 3,3 2,2 1,1");
  });

  it("is listed while it is still unsaved", async () => {
    const { hero } = await newPlayer({ ...zoe, session: 1 });
    failWrites("records");
    endSession(hero, 1);
    expect(await tokensKept(hero)).toEqual([[1, 1]]);
  });

  it("goes when its record is erased", async () => {
    const { hero } = await newPlayer({ ...zoe, session: 1 });
    endSession(hero, 1);
    const { eraseFromBin, moveToBin } = await import("../../src/storage/bin");
    await moveToBin(playerKind, "zoe");
    await eraseFromBin(playerKind, "zoe");
    expect(await dump()).toEqual([[], [], []]);
  });
});

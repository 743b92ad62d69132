import { describe, expect, it, vi } from "vitest";
import { READY_MADE } from "../../../src/games/savage-star-wars/data/ready-made";
import { actorPipeline } from "../../../src/games/savage-star-wars/play/moves";
import { readyToPlay } from "../../../src/games/savage-star-wars/rules/build/ready-made";
import { goBack } from "../../../src/games/savage-star-wars/rules/copies/merge";
import { mergeText, recoverText } from "../../../src/games/savage-star-wars/rules/copies/merge-text";
import { advancesDue, tallyOf } from "../../../src/games/savage-star-wars/rules/diary/diary";
import { pageOf } from "../../../src/games/savage-star-wars/rules/diary/pages";
import { findNotes } from "../../../src/games/savage-star-wars/rules/diary/find-notes";
import { pastSessionsOf, resumed } from "../../../src/games/savage-star-wars/rules/diary/story";
import { characterKind } from "../../../src/games/savage-star-wars/state/character-kind";
import { readState } from "../../../src/storage/kind";
import { label, openPage, set, useEmptyDevice } from "../../storage/helpers";

useEmptyDevice();

async function startPlaying() {
  const page = await openPage();
  const { pastSessions } = await import("../../../src/storage/past-sessions");
  const { restoreTo } = await import("../../../src/storage/restore");
  const record = page.createRecord(characterKind, "kira", readyToPlay(READY_MADE[0]), label("Created"));
  const now = () => record.state.value;
  const play = (type, args = {}, chance = []) => {
    vi.advanceTimersByTime(60_000);
    record.play({ type, args, chance, id: page.newId(), at: Date.now() }, actorPipeline.apply, { label: label(type) });
    expect(page.refusals.value).toEqual([]);
  };
  const story = async () => pastSessionsOf(now(), await pastSessions(record));
  const back = async (after) => {
    vi.advanceTimersByTime(60_000);
    expect(await restoreTo(record, { label: label("Earlier"), after }, goBack)).toBe("restored");
  };
  return {
    record,
    now,
    play,
    story,
    back,
    next: () => play("new-session", { after: now().session, colours: [] }),
    titles: async () => (await story()).map(({ number, isAbandoned }) => `${number}${isAbandoned ? " abandoned" : ""}`),
  };
}

/** Sessions 1 to 3, each with a note, 100 credits and an advance. */
async function afterThreeSessions() {
  const game = await startPlaying();
  const purse = game.now().credits;
  for (const session of [1, 2, 3]) {
    game.play("write-note", { text: `Clue ${session}` });
    game.play("end-session", { summary: `Summary ${session}`, credits: 100, advance: true });
    if (session < 3) game.next();
  }
  return { ...game, purse };
}

describe("what was undone", () => {
  it("did not happen: an undone new session leaves no end of session, and redo brings it back", async () => {
    const { record, next, titles } = await startPlaying();
    next();
    expect(await titles()).toEqual(["1"]);
    record.undo();
    expect(await titles()).toEqual([]);
    record.redo();
    expect(await titles()).toEqual(["1"]);
  });

  it("is not in the sheet that the session ends on", async () => {
    const { record, play, next, story } = await startPlaying();
    play("wounds", { by: 2 });
    next();
    record.undo();
    record.undo();
    next();
    expect((await story()).map(({ sheet }) => sheet.state.wounds)).toEqual([0]);
  });
});

describe("going back to an earlier session", () => {
  it("starts a fresh next one, and the abandoned ones give nothing", async () => {
    const { now, next, story, back, titles, purse } = await afterThreeSessions();
    await back((await story()).at(-1).sheet.state);
    next();
    expect(pageOf(now(), 2)).toMatchObject({ ended: false, summary: "", notes: [], money: [] });
    expect([now().session, advancesDue(now()), now().credits]).toEqual([2, 1, purse + 100]);
    expect(await titles()).toEqual(["1", "3 abandoned", "2 abandoned"]);
    expect(findNotes(now(), "clue").map(({ text }) => text)).toEqual(["Clue 1", "Clue 3", "Clue 2"]);
    expect(findNotes(now(), "summary")).toHaveLength(3);
  });

  it("gives each session its own sheet, and a way back to an abandoned one", async () => {
    const { now, play, next, story, back, titles, purse } = await afterThreeSessions();
    await back((await story()).at(-1).sheet.state);
    next();
    play("write-note", { text: "Another clue" });
    play("end-session", { credits: 7 });
    next();
    expect((await story()).map(({ sheet }) => sheet.state.credits - purse)).toEqual([107, 100, 300, 200]);

    await back((await story())[2].sheet.state);
    expect([now().credits - purse, advancesDue(now())]).toEqual([300, 3]);
    expect(await titles()).toEqual(["2", "1", "3 abandoned", "2 abandoned"]);
    const notes = (await story()).map(({ page }) => page.notes.map(({ text }) => text).join());
    expect(notes).toEqual(["Clue 2", "Clue 1", "", "Another clue"]);
  });

  it("is undone whole", async () => {
    const { record, now, play, next, story, back } = await afterThreeSessions();
    const [present, past] = [now(), await story()];
    await back(past.at(-1).sheet.state);
    play("wounds", { by: 2 });
    next();
    for (let taps = 0; taps < 3; taps++) record.undo();
    expect([now(), await story()]).toEqual([present, past]);
  });

  it("keeps that session's recap, and that of the one that it leaves", async () => {
    const { now, play, next, story, back } = await startPlaying();
    const resume = async (place) => back(resumed((await story())[place], (await story())[place].sheet));
    play("spend-token", { token: "blue", use: "story" });
    next();
    for (const token of ["blue", "white"]) play("spend-token", { token, use: "story" });
    await resume(0);
    expect([now().session, tallyOf(now()).tokens]).toEqual([1, 1]);
    await resume(0);
    expect([now().session, tallyOf(now()).tokens]).toEqual([2, 2]);
  });

  it("is mended in a character that a released version left with later pages", () => {
    const pages = [1, 2, 3].map((session) => ({
      session,
      at: session,
      ended: true,
      advance: session,
      summary: `${session}`,
    }));
    const { state } = readState(characterKind, 1, { name: "Old", species: "", session: 1, diary: pages });
    expect([advancesDue(state), state.abandoned.map(({ summary }) => summary)]).toEqual([1, ["2", "3"]]);
  });
});

describe("going back never removes what was written", () => {
  it("in the diary, on the sheet, or on a thing that did not exist yet", async () => {
    const { record, now, play, back } = await startPlaying();
    record.change(label("Notes"), set({ notes: "Owes Jabba 100." }));
    const earlier = now();
    play("wounds", { by: 1 });
    play("write-note", { text: "The guard lies." });
    play("end-session", { summary: "Dock 12.", credits: 50 });
    const holocron = { id: "holocron", name: "Holocron", kind: "item", notes: "Opens at dusk." };
    record.change(label("Loot"), set({ notes: "Vex is a spy.", gear: [...now().gear, holocron] }));
    await back(earlier);
    expect(now()).toMatchObject({ wounds: 0, credits: earlier.credits, gear: earlier.gear });
    expect(now().notes).toBe("Vex is a spy.\n\nOwes Jabba 100.");
    expect(pageOf(now(), 1)).toMatchObject({
      ended: false,
      money: [],
      summary: "Dock 12.",
      notes: [{ text: "The guard lies." }, { about: "Holocron", text: "Opens at dusk." }],
    });
    play("end-session", {});
    expect(pageOf(now(), 1).summary).toBe("Dock 12.");
  });

  it("on a Hindrance or an Edge, and a stray note returns with its item", async () => {
    const { record, now, back } = await startPlaying();
    record.change(label("Vow"), set({ hindrances: [{ id: "hindrance/vow", variant: "major" }] }));
    const earlier = now();
    const written = {
      hindrances: [{ id: "hindrance/vow", variant: "major", detail: "Owes the clan" }],
      edges: [{ id: "edge/connections", detail: "The Hutts" }],
      gear: [{ id: "holocron", name: "Holocron", kind: "item", notes: "Opens at dusk." }],
    };
    record.change(label("Written"), set(written));
    const later = now();
    await back(earlier);
    expect(now().hindrances).toEqual(written.hindrances);
    expect(
      pageOf(now(), 1)
        .notes.map(({ text }) => text)
        .sort(),
    ).toEqual(["Opens at dusk.", "The Hutts"]);
    await back(later);
    expect([now().gear[0].notes, pageOf(now(), 1).notes]).toEqual(["Opens at dusk.", []]);
  });

  it.each([
    ["The code is 4471.", "The code is 9902.", "The code is 9902."],
    ["One\nTwo\nThree", "One\nThree", "One\nTwo\nThree"],
    ["Owes Jabba.", "", "Owes Jabba."],
  ])("from %j, rewritten as %j, going back gives %j", (earlier, present, result) => {
    expect(recoverText(earlier, present)).toBe(result);
  });

  it.each([
    ["Owes Jabba", "Owes Jabba, and Vex.", "Owes Jabba, and Vex."],
    ["Owes 1000", "Owes 100", "Owes 1000\n\nOwes 100"],
    ["One\nTwo", "One\nThree", "One\nTwo\n\nThree"],
    ["", "One", "One"],
  ])("two copies that say %j and %j make %j, and only once", (preferred, other, merged) => {
    expect([mergeText(preferred, other), mergeText(merged, other), mergeText(merged, preferred)]).toEqual([
      merged,
      merged,
      merged,
    ]);
  });
});

it("ending a session ends its fight", async () => {
  const { now, play } = await startPlaying();
  play("next-round", { after: 0 }, ["9S"]);
  expect(now().fight.round).toBe(1);
  play("end-session", {});
  expect(now().fight).toBeUndefined();
});

it("tokens put right by hand are not counted as spent", async () => {
  const { now, play } = await startPlaying();
  play("tokens", { token: "white", by: 3 });
  play("tokens", { token: "white", by: -2 });
  expect(tallyOf(now()).tokens).toBe(0);
  play("spend-token", { token: "white", use: "story" });
  expect(tallyOf(now()).tokens).toBe(1);
});

it("going back to a session's end keeps its count of rolls", async () => {
  const game = await startPlaying();
  game.play("roll-trait", { trait: "skill/notice" }, [3, 2]);
  game.play("end-session", {});
  // The journal keeps no open roll.
  const { rolls, ...ended } = game.now();
  game.next();
  await game.back(ended);
  expect(tallyOf(game.now()).rolls).toBe(1);
});

import { expect, it } from "vitest";
import { undoStepOf } from "../../../../src/games/savage-star-wars/play/sequence";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { characterKind } from "../../../../src/games/savage-star-wars/state/character-kind";
import { diff } from "../../../../src/patches/patch";
import { label, openPage, useEmptyDevice, withDatabase } from "../../../storage/helpers";
import { conditionsOf, fighter } from "../rules/fighter";
import { attempt, lastRoll, lastVerdict, readyMade } from "./support";

useEmptyDevice();

const SPIRIT = { trait: "attribute/spirit" };

async function seated(character) {
  const page = await openPage();
  const record = page.createRecord(characterKind, "hero", character, label("Created"));
  await page.whenSaved();
  const now = () => record.state.value;
  function play(type, args = {}, luck = []) {
    const { move, state } = attempt(now(), type, args, luck);
    record.play(move, actorPipeline.apply, { label: label(type), ...undoStepOf(move, state) });
  }
  const onRoll = (type, args, luck = []) => play(type, { roll: lastRoll(now()).id, ...args }, luck);
  return { page, record, now, play, onRoll };
}

it("a roll's undo touches only that roll", async () => {
  const { record, now, play, onRoll } = await seated(fighter());
  play("wounds", { by: 2 });
  play("roll-trait", { trait: "skill/fighting" }, [5, 2]);
  onRoll("switch-roll", { id: "wild-attack", on: true });
  expect(record.lastChange.value.subject).toBe(lastRoll(now()).id);
  record.undo();
  expect([now().wounds, conditionsOf(now()), lastVerdict(now()).best.total]).toEqual([2, [], 3]);
  onRoll("switch-roll", { id: "wild-attack", on: true });
  onRoll("switch-roll", { id: "wild-attack", on: false });
  expect(record.lastChange.value).toMatchObject({ label: label("wounds"), subject: undefined });
});

it("one reroll is one undo, which frees the roll for another token; redo brings it back", async () => {
  const { record, now, play, onRoll } = await seated(fighter());
  const shown = () => [lastVerdict(now()).best.total, now().tokens.white, now().tokens.blue];
  play("roll-trait", SPIRIT, [2, 1]);
  onRoll("reroll", { payment: { token: "white" } }, [3, 6, 5]);
  record.undo();
  expect(shown()).toEqual([2, 2, 1]);
  record.redo();
  expect(shown()).toEqual([11, 1, 1]);
  record.undo();
  onRoll("reroll", { payment: { token: "blue" } }, [3, 2]);
  onRoll("reroll", { payment: { token: "white" } }, [3, 5]);
  record.undo();
  expect(shown()).toEqual([5, 2, 0]);
});

it("rolls that change nothing push nothing out of undo or out of the journal", async () => {
  const { page, record, now, play } = await seated(fighter());
  play("wounds", { by: 1 });
  for (let rolled = 0; rolled < 600; rolled++) play("roll-trait", SPIRIT, [2, 3]);
  await page.whenSaved();
  expect((await record.journal(10)).map((entry) => entry.label.en)).toEqual(["wounds", "Created"]);
  record.undo();
  expect(now().wounds).toBe(0);
});

it("a Wound or a tap on an item costs under 1 kB, with 300 items and 100 kB of notes", async () => {
  const gear = Array.from({ length: 300 }, (_, index) => sampleItem("gear/blaster-pistol", `item ${index}`, "en"));
  const { page, now, play } = await seated(fighter({ gear, notes: "n".repeat(100_000) }));
  play("roll-trait", SPIRIT, [2, 3]);
  play("wounds", { by: 1 });
  play("edit", {
    patch: diff(now(), { ...now(), gear: now().gear.with(150, { ...now().gear[150], equipped: true }) }),
  });
  await page.whenSaved();
  const sizes = (await withDatabase((database) => database.getAll("journal"))).map(
    (entry) => JSON.stringify(entry).length,
  );
  expect(sizes).toHaveLength(3);
  expect(Math.max(...sizes)).toBeLessThan(1000);
});

it("undo and redo of a round take back and restore what it ended", async () => {
  const { record, now, play } = await seated(fighter());
  for (const after of [0, 1]) {
    play("stance", { id: "surprised", on: true });
    play("next-round", { after }, ["5C"]);
  }
  const announced = now().lapsed;
  expect(announced.unread).toEqual([{ kind: "stance", id: "surprised" }]);
  record.undo();
  expect([now().fight.round, now().lapsed]).toEqual([1, undefined]);
  record.redo();
  expect(now().lapsed).toEqual(announced);
});

it("a cure that the caster takes for themselves is undone without its roll", async () => {
  const { record, now, play, onRoll } = await seated(readyMade("kira", { wounds: 2, powers: PRESETS }));
  play("activate", { power: "power/healing", choices: {} }, ["AS"]);
  onRoll("roll-power", {}, [5, 2]);
  onRoll("nudge", { by: 4 - lastVerdict(now()).best.total });
  onRoll("aim-power", { onSelf: true });
  expect(now().wounds).toBe(1);
  record.undo();
  expect([now().wounds, lastVerdict(now()).best.total]).toEqual([2, 4]);
});

it("a blue spent against the Code is listed with its roll, and undone from there", async () => {
  const { record, now, play, onRoll } = await seated(fighter({ points: { force: 1 }, tokens: { blue: 1 } }));
  play("roll-trait", SPIRIT, [2, 2]);
  onRoll("reroll", { payment: { token: "blue" } }, [3, 2]);
  play("break-code", { occasion: lastRoll(now()).id });
  const listed = () => lastRoll(now()).paid.filter(({ kind }) => kind === "point").length;
  expect([listed(), record.lastChange.value.subject]).toEqual([2, lastRoll(now()).id]);
  record.undo();
  expect([listed(), now().points.force, now().tokens.blue]).toEqual([0, 1, 0]);
});

import acquisition from "virtual:savage-star-wars/acquisition";
import { describe, expect, it } from "vitest";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { hazardRequest } from "../../../../src/games/savage-star-wars/rules/harm/hazards";
import { loadProse } from "../../../../src/reference/prose";
import { attempt, lastRoll, lastVerdict, play, readyMade } from "./support";

const name = { fr: "Jet", en: "Roll" };
const kira = readyMade("kira");

describe("a hazard that deals damage", () => {
  const request = (id, index, metres?) => hazardRequest(id, acquisition[id].damage[index], metres);
  const suffer = (actor, asked, faces) =>
    play(actor, "roll-request", { request: asked, intent: { kind: "hazard", name } }, faces);

  it.each([
    [4, 1],
    [7.5, 1],
    [12, 3],
    [40, 10],
    [3000, 10],
  ])("a fall of %s m counts 1d6+1 %i times", (metres, times) => {
    const fallen = suffer(kira, request("rule/falling", 0, metres), Array(times).fill(2));
    expect(lastVerdict(fallen).best.total).toBe(times * 3);
  });

  it.each([
    ["rule/fire", [1, 2, 3, 5]],
    ["rule/wrecks", [3, 5]],
  ])("%s rolls %j six-sided dice", (id, counts) => {
    expect(acquisition[id].damage.map((_, index) => request(id, index).dice)).toEqual(
      counts.map((count) => Array(count).fill(6)),
    );
  });

  it("aces, gains nothing from the victim's Joker, and is not the victim's to reroll", () => {
    const fighting = play(readyMade("kira", { tokens: { ...kira.tokens, red: 1 } }), "next-round", { after: 0 }, [
      "red-joker",
    ]);
    const fallen = suffer(fighting, request("rule/falling", 0, 12), [6, 1, 2, 3]);
    expect(lastVerdict(fallen).best.total).toBe(15);
    const reroll = { roll: lastRoll(fallen).id, payment: { token: "red" } };
    expect(attempt(fallen, "reroll", reroll, [1, 1, 1]).refusal).toBe("no-token");
  });
});

describe("a rule's trait roll", () => {
  function roll(id, faces, { button = 0, row = 0 } = {}) {
    const { rolls, rollModifiers } = acquisition[id];
    const { type, args } = callForRule(id, rolls[button], name, rollModifiers && [rollModifiers[0][row]]);
    return play(kira, type, args, faces);
  }
  const modifierOf = (id, picks?) =>
    lastVerdict(roll(id, [3, 3], picks))
      .lines.filter(({ source }) => source === id)
      .reduce((sum, { value }) => sum + value, 0);

  it.each([
    ["rule/heat", 0],
    ["rule/cold", 0],
    ["rule/fire", 0],
    ["rule/poison", 0],
    ["rule/hunger", -2],
    ["rule/thirst", -2],
    ["rule/sleep", -2],
  ])("%s is resisted at %i, and a failure gives a level of Fatigue", (id, modifier) => {
    expect(modifierOf(id)).toBe(modifier);
    expect(roll(id, [3, 3]).fatigue).toBe(1);
    expect(roll(id, [2, 6, 1]).fatigue).toBe(0);
  });

  it.each([
    ["rule/breaking-free", { button: 1 }, -2],
    ["rule/grenades", { button: 0 }, -4],
    ["rule/heat", { row: 2 }, -2],
    ["rule/sleep", { row: 1 }, -4],
    ["rule/chase-flee", { button: 2, row: 0 }, -4],
    ["rule/change-position", { button: 1, row: 1 }, 2],
    ["rule/chase-complications", { button: 2, row: 3 }, -2],
  ])("%s with %j is at %i", (id, picks, modifier) => {
    expect(modifierOf(id, picks)).toBe(modifier);
  });
});

it.each([
  ["rule/out-of-control", [1, 1], "Major collision: d4 Wounds", "Grave collision"],
  ["rule/out-of-control", [6, 6], "Glitch", "Panne"],
  ["rule/vehicle-critical-hits", [1, 2], "Controls: −1 Handling", "−1 en Maniabilité"],
  ["rule/vehicle-critical-hits", [6, 4], "An occupant takes the damage", "Un occupant"],
  ["rule/reactions", [3, 4], "Neutral", "Neutre"],
  ["rule/chase-complications", ["9D"], "Diamonds · To the roll −2 · A failure bumps you", "Carreau"],
  ["rule/chase-complications", ["black-joker"], "Joker · To the roll +2", "deux cartes"],
])("the table of %s names its row for %j, in both languages", async (id, luck, en, fr) => {
  const [{ random: table }] = (await loadProse("en"))[id].tables;
  const { row } = lastRoll(play(kira, "roll-table", { name, table }, luck)).intent.result;
  expect(row).toEqual({ en: expect.stringContaining(en), fr: expect.stringContaining(fr) });
});

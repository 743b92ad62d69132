import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../../src/chance/scripted";
import {
  absorptionLine,
  drawAbsorption,
  mayAbsorb,
  payAbsorption,
} from "../../../../../src/games/savage-star-wars/rules/force/absorption";
import {
  countDownPowers,
  endPower,
  isDue,
  isTimeToMaintain,
  maintenanceBar,
  settleMaintenance,
} from "../../../../../src/games/savage-star-wars/rules/force/active-powers";
import { drawAgainst } from "../../../../../src/games/savage-star-wars/rules/force/draw";
import { removePower } from "../../../../../src/games/savage-star-wars/rules/force/known-powers";
import {
  DURATIONS,
  meditationRequest,
  settleMeditation,
  withInterruption,
} from "../../../../../src/games/savage-star-wars/rules/time/meditation";
import { PRESETS } from "../../../../../src/games/savage-star-wars/rules/force/presets";
import { makeThrow } from "../../../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { adept, cast, inFight, running } from "./support";

function maintain(character, card) {
  const [{ id, threshold }] = character.activePowers;
  return settleMaintenance(character, id, drawAgainst(character, threshold, scriptedChance([card])));
}

describe("active powers", () => {
  it("fall due in their last round, and lapse in the next", () => {
    const second = adept([], { activePowers: [running({ roundsLeft: 2 })], ...inFight() });
    const last = countDownPowers(second);
    expect([second, last].map(({ activePowers }) => isDue(activePowers[0]))).toEqual([false, true]);
    expect([second, last].map((one) => isTimeToMaintain(one, one.activePowers[0]))).toEqual([false, true]);
    expect(countDownPowers(last).activePowers).toEqual([]);
  });

  it.each([
    ["8C", 2],
    ["7C", 3],
    ["red-joker", 1],
  ])("are extended by a %s, which takes Dissonance from 2 to %i", (card, dissonance) => {
    const due = adept([], { dissonance: 2, activePowers: [running({ roundsLeft: 1 })] });
    expect(maintain(due, card)).toMatchObject({ dissonance, activePowers: [{ roundsLeft: 6, extensions: 1 }] });
  });

  it("cannot be maintained when Incapacitated or cut off, even with Soul Drain", () => {
    expect(maintenanceBar(adept([], { dissonance: 2 }))).toBeUndefined();
    expect(maintenanceBar(adept(["soul-drain"], { dissonance: 3 }))).toBe("rule/cut-off");
    expect(maintenanceBar(adept([], { fatigue: 3 }))).toBe("condition/incapacitated");
  });

  it("last twice as long with Concentration, extensions included", () => {
    const { after } = cast(adept(["concentration"]), ["8C", 5, 2]);
    expect(after.activePowers[0].roundsLeft).toBe(10);
    expect(maintain(after, "8D").activePowers[0].roundsLeft).toBe(20);
  });

  it("drop the stance that version 1.0 gave Deflection once that casting ends or is deleted", () => {
    const power = { ...PRESETS.find(({ id }) => id === "power/deflection"), stance: "deflection-power" };
    const stances = ["defending", "deflection-power"];
    const after = adept([], { powers: [power], stances, activePowers: [running({ power: power.id })] });
    expect(endPower(after, after.activePowers[0].id).stances).toEqual(["defending"]);
    expect(removePower(after, power.id)).toMatchObject({ stances: ["defending"], activePowers: [], powers: [] });
  });
});

describe("Absorption", () => {
  function absorb(card, options = {}, fields = {}) {
    const character = adept(["absorption", "power-surge"], { dissonance: 2, ...fields });
    const draw = drawAbsorption(character, scriptedChance([card]));
    return [absorptionLine(draw).value, payAbsorption(character, draw, { ...DEFAULT_OPTIONS, ...options }).dissonance];
  }

  it.each([
    ["2C", 1, 4],
    ["5C", 1, 3],
    ["6C", 1, 2],
    ["7C", 2, 2],
    ["10C", 2, 2],
    ["JC", 3, 2],
    ["KC", 3, 2],
    ["AC", 4, 2],
    ["red-joker", 4, 1],
  ])("at threshold 6, a %s gives +%i and takes Dissonance from 2 to %i", (card, bonus, dissonance) => {
    expect(absorb(card)).toEqual([bonus, dissonance]);
  });

  it("fails a tie as a table option, and gains nothing from Power Surge", () => {
    expect(absorb("6C", { absorptionFailsTies: true })).toEqual([1, 3]);
    expect(absorb("5C", {}, inFight("red-joker"))).toEqual([1, 3]);
  });

  it("is offered once per soak, to one who has it and is not cut off", () => {
    const soak = { kind: "trait", trait: "attribute/vigor" };
    expect(mayAbsorb(adept(["absorption"]), soak)).toBe(true);
    expect(mayAbsorb(adept(), soak)).toBe(false);
    expect(mayAbsorb(adept(["absorption"], { dissonance: 3 }), soak)).toBe(false);
    expect(mayAbsorb(adept(["absorption"]), { ...soak, lines: [absorptionLine({ card: "7C" })] })).toBe(false);
  });
});

describe("meditation", () => {
  function meditate(character, id, dice, interrupted = false) {
    const duration = DURATIONS.find((row) => row.id === id);
    const request = withInterruption(meditationRequest(duration), interrupted);
    const verdict = verdictOf(makeThrow({ character, options: DEFAULT_OPTIONS, request }, scriptedChance(dice)));
    return { modifier: verdict.plan.modifier, after: settleMeditation(character, duration, verdict, request) };
  }

  it.each([
    [["padawan", "serenity"], 0],
    [["power-source"], 2],
    [["power-source", "improved-power-source"], 4],
  ])("with %j is at %i, whatever the Dissonance and the powers maintained", (edges, modifier) => {
    const character = adept(edges, { dissonance: 3, activePowers: [running({ extensions: 1 })] });
    expect(meditate(character, "ten-minutes", [3, 2]).modifier).toBe(modifier);
  });

  it("costs nothing but time on a critical failure, and fails when interrupted", () => {
    const character = adept([], { dissonance: 2, fatigue: 1 });
    const { clock, ...afterTenMinutes } = meditate(character, "ten-minutes", [1, 1]).after;
    expect([afterTenMinutes, clock.now]).toEqual([character, 100]);
    expect(meditate(character, "two-hours", [7, 2], true).after).toEqual(character);
    expect(meditate(character, "two-hours", [7, 2]).after).toMatchObject({ dissonance: 0, fatigue: 1 });
  });

  it("lets active powers run down, except for a round that the fight counts", () => {
    const left = (fields, id) =>
      meditate(adept([], { activePowers: [running()], ...fields }), id, [3, 2]).after.activePowers[0]?.roundsLeft;
    expect([left({}, "round"), left(inFight(), "round"), left({}, "minute")]).toEqual([4, 5, undefined]);
  });
});

import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { drawAnother, redrawLow } from "../../../../src/games/savage-star-wars/rules/combat/action-cards";
import {
  attackRequest,
  damageRequest,
  deflectionRequest,
  spendAmmunition,
} from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { faceFear, frightAt } from "../../../../src/games/savage-star-wars/rules/combat/fear";
import {
  buyCard,
  endFight,
  handOf,
  initiativeOf,
  keepCard,
  mayRedrawLow,
} from "../../../../src/games/savage-star-wars/rules/combat/fight";
import { vehicleSoakSubjects } from "../../../../src/games/savage-star-wars/rules/combat/named-rolls";
import { CALM_REQUEST, setRaging, settleCalming } from "../../../../src/games/savage-star-wars/rules/harm/rage";
import { rollRun } from "../../../../src/games/savage-star-wars/rules/combat/running";
import { beginTurn } from "../../../../src/games/savage-star-wars/rules/character/turn";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { addCondition } from "../../../../src/games/savage-star-wars/rules/character/conditions";
import { reroll } from "../../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { spendToken } from "../../../../src/games/savage-star-wars/rules/tokens/spending";
import { conditionsOf, dealt, fighter, judged, rolled } from "./fighter";

const after = (character, rounds) => (rounds === 0 ? character : after(dealt(character, "9S"), rounds - 1));

describe("action cards", () => {
  it("lets the Level Headed choose, holding the best meanwhile", () => {
    const character = dealt(fighter({ edges: ["level-headed", "improved-level-headed"] }), "4C", "KD", "KH");
    expect(character.fight).toMatchObject({ card: "KH", choices: ["KH", "KD", "4C"] });
    expect(keepCard(character, "4C").fight.card).toBe("4C");
    expect(keepCard(character, "AS").fight.card).toBe("KH");
  });

  it("gives the Hesitant the lower card, unless the other is a Joker", () => {
    const hesitant = fighter({ hindrances: ["hesitant"] });
    expect(dealt(hesitant, "AS", "3C").fight).toMatchObject({ card: "3C", choices: ["3C"] });
    expect(dealt(hesitant, "3C", "black-joker").fight.card).toBe("black-joker");
  });

  it("offers the Quick no redraw once their turn has begun", () => {
    const quick = dealt(fighter({ edges: ["quick"] }), "5S");
    expect([quick, beginTurn(quick)].map(mayRedrawLow)).toEqual([true, false]);
  });

  it("lets the Quick redraw until a six, without forcing them", () => {
    const quick = dealt(fighter({ edges: ["quick"] }), "5S");
    expect([quick.fight.card, mayRedrawLow(quick), mayRedrawLow(dealt(quick, "6C"))]).toEqual(["5S", true, false]);
    const hand = redrawLow(initiativeOf(quick), handOf(quick.fight), scriptedChance(["2C", "6C"]));
    expect(hand).toMatchObject({ card: "6C", choices: ["6C"], discarded: ["5S", "2C"] });
  });

  it("keeps a Tactician’s card apart", () =>
    expect(dealt(fighter({ edges: ["tactician"] }), "3C", "AS").fight).toMatchObject({ card: "3C", spare: ["AS"] }));

  it("sells a card for a token, out of reach of Quick, and keeps both on offer", () => {
    const quick = dealt(fighter({ edges: ["quick"] }), "5S");
    const bought = buyCard(quick, "blue", drawAnother(handOf(quick.fight), scriptedChance(["2C"])));
    expect(bought).toMatchObject({
      tokens: { blue: 0 },
      fight: { card: "5S", choices: ["5S", "2C"], spent: ["blue"] },
    });
    expect(mayRedrawLow(bought)).toBe(false);
  });

  it("shuffles only after a round with a Joker", () => {
    const second = dealt(dealt(fighter(), "2C"), "red-joker");
    expect(second.fight.dealt).toEqual(["2C", "red-joker"]);
    expect(dealt(second, "7H").fight.dealt).toEqual(["7H"]);
  });

  it("clears Dissonance on a Joker with Power Surge", () => {
    const surging = fighter({ edges: ["force-sensitive", "power-surge"], dissonance: 2 });
    expect([dealt(surging, "AS").dissonance, dealt(surging, "red-joker").dissonance]).toEqual([2, 0]);
  });
});

describe("the next round", () => {
  it("ends token bonuses and defending, and refreshes uses", () => {
    const first = spendToken(dealt(fighter({ edges: ["frenzy"], stances: ["defending", "in-cover"] }), "2C"), "blue");
    expect(first.stances).toContain("defending");
    const second = dealt({ ...first, used: { "edge/frenzy": 1 } }, "3C");
    expect([second.fight.spent, second.stances, second.used]).toEqual([[], ["in-cover"], {}]);
  });

  it("keeps Vulnerable through the next turn, afresh if suffered again, and Shaken for good", () => {
    const exposed = ["condition/shaken", "condition/vulnerable"].reduce(
      (c, id) => addCondition(c, id),
      beginTurn(after(fighter(), 1)),
    );
    expect(conditionsOf(after(exposed, 1))).toEqual(["shaken", "vulnerable"]);
    expect(conditionsOf(after(exposed, 2))).toEqual(["shaken"]);
    expect(conditionsOf(after(addCondition(beginTurn(after(exposed, 1)), "condition/vulnerable"), 1))).toContain(
      "vulnerable",
    );
    expect(conditionsOf(endFight(exposed))).toEqual(["shaken"]);
  });

  it("tires a berserker at five rounds, and again at ten, where the rage ends", () => {
    const raging = setRaging(after(fighter({ edges: ["berserk"] }), 1), true);
    expect([4, 5, 9, 10].map((rounds) => after(raging, rounds).fatigue)).toEqual([0, 1, 1, 2]);
    expect([after(raging, 9).stances, after(raging, 10).stances]).toEqual([["raging"], []]);
  });

  it("starts the count again after calming down at −2", () => {
    const late = after(setRaging(after(fighter({ edges: ["berserk"] }), 1), true), 4);
    expect(settleCalming(late, judged(late, CALM_REQUEST, 1, 5)).stances).toEqual(["raging"]);
    const calmed = settleCalming(late, judged(late, CALM_REQUEST, 1, 6, 1));
    expect(after(setRaging(calmed, true), 4).fatigue).toBe(0);
  });
});

describe("attacks", () => {
  const weapon = { skill: "skill/fighting", specialisation: "blades", strength: true, dice: [4] };
  const knife = itemFrom({ id: "knife", name: "Knife", kind: "weapon", weapon });
  const rifle = sampleItem("gear/blaster-rifle", "rifle", "en");
  const attack = (character, item, situation, ...faces) =>
    rolled(
      character,
      attackRequest(profileOf(character), item, { switches: {}, ...situation }, situation.rate),
      ...faces,
    );
  const damage = (character, item, roll, ...faces) =>
    judged(character, damageRequest(profileOf(character), item, roll, verdictOf(roll).best), ...faces);

  it("misses twice with 7 and 8 against Parry 9", () => {
    const roll = attack(fighter({ edges: ["frenzy"] }), knife, { parry: 9, switches: { frenzy: true } }, 7, 8, 1);
    expect(verdictOf(roll).results.map(({ total, outcome }) => [total, outcome])).toEqual([
      [7, "failure"],
      [8, "failure"],
    ]);
  });

  it("keeps the +1 of Strength d12+1 in the damage", () => {
    const giant = fighter({ strength: "d12+1" });
    expect(damage(giant, knife, attack(giant, knife, {}, 5, 1), 7, 2).best.total).toBe(10);
  });

  it("adds one raise die however many raises, the attack’s switches, and no Wound penalty", () => {
    const hurt = fighter({ wounds: 2 });
    const roll = attack(hurt, knife, { parry: 4, switches: { "wild-attack": true, "called-head": true } }, 10, 9, 1);
    expect(verdictOf(roll).best).toMatchObject({ total: 15, raises: 2 });
    expect(damage(hurt, knife, roll, 1, 2, 3).best.total).toBe(1 + 2 + 3 + 2 + 4);
  });

  it.each([
    ["black", 5],
    ["blue", 3],
  ])("carries a %s reroll into the damage as the rules say", (token, total) => {
    const roll = reroll(
      attack(fighter(), knife, {}, 1, 2),
      { character: fighter(), options: DEFAULT_OPTIONS },
      { token },
      scriptedChance([3, 2]),
    );
    expect(damage(fighter(), knife, roll, 1, 2).best.total).toBe(total);
  });

  it.each([
    [[], {}, 1, 0, 59],
    [[], {}, 3, -2, 50],
    [["rapid-fire"], { "rapid-fire": true }, 1, -2, 55],
    [["double-tap"], { "double-tap": true }, 1, 1, 58],
    [["rock-and-roll"], { "firing-from-standstill": true }, 2, 0, 55],
  ])("counts recoil and shots with %j %j at rate %i", (edges, switches, rate, modifier, left) => {
    const shooter = fighter({ edges, gear: [rifle] });
    const roll = attack(shooter, rifle, { switches, rate }, 2, 2, 2, 2);
    expect(verdictOf(roll).plan.modifier).toBe(modifier);
    expect(spendAmmunition(shooter, "rifle", verdictOf(roll), roll).gear[0].weapon.ammunition).toBe(left);
  });

  it("adds the difference of Scale", () =>
    expect(verdictOf(attack(fighter(), rifle, { scale: 4 }, 2, 2)).plan.modifier).toBe(4));

  it("returns a shot against Dodge, at range, with no raise die", () => {
    const jedi = fighter({ edges: ["lightsaber-deflection"] });
    const saber = sampleItem("gear/lightsaber", "saber", "en");
    const situation = { parry: 9, switches: { "medium-range": true, "wild-attack": true } };
    const roll = rolled(jedi, deflectionRequest(profileOf(jedi), saber, situation), 10, 9, 1);
    expect(verdictOf(roll).plan).toMatchObject({ target: 4, modifier: -6 });
    expect(damageRequest(profileOf(jedi), saber, roll, verdictOf(roll).best).raise).toBe(false);
  });
});

it("runs with a die that never aces and always adds a square", () => {
  expect(rollRun(profileOf(fighter()), scriptedChance([6])).squares).toBe(12);
  const laden = fighter({ gear: [{ id: "crate", name: "Crate", kind: "item", weight: 30 }] });
  expect(rollRun(profileOf(laden), scriptedChance([1])).squares).toBe(4 + 1);
});

it("adds the fear penalty and a critical failure to the table", () => {
  const { table } = faceFear(
    profileOf(fighter()),
    { outcome: "critical-failure", total: -1, raises: 0 },
    -2,
    false,
    scriptedChance([9]),
  );
  expect([table, frightAt(table).condition]).toEqual([13, "condition/stunned"]);
});

it("soaks for a vehicle with the skill of the Edge", () => {
  expect(vehicleSoakSubjects(profileOf(fighter({ edges: ["ace-pilot"] })))).toEqual([{ trait: "skill/piloting" }]);
  expect(vehicleSoakSubjects(profileOf(fighter()))).toEqual([]);
});

import { expect } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { capability, effectsOf, profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { redrawLow } from "../../../../src/games/savage-star-wars/rules/combat/action-cards";
import { drawHand, initiativeOf, nextRound } from "../../../../src/games/savage-star-wars/rules/combat/fight";
import { CALM_REQUEST } from "../../../../src/games/savage-star-wars/rules/harm/rage";
import { hasCondition } from "../../../../src/games/savage-star-wars/rules/character/conditions";
import { settleFatigueRoll } from "../../../../src/games/savage-star-wars/rules/harm/fatigue";
import { DEAD, die, settleCheatDeath } from "../../../../src/games/savage-star-wars/rules/harm/incapacitation";
import { FORCE_SKILL } from "../../../../src/games/savage-star-wars/rules/character/traits";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { planTrait } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { newSession } from "../../../../src/games/savage-star-wars/rules/tokens/deal";
import { gainPoint, pointForBreakingCode } from "../../../../src/games/savage-star-wars/rules/tokens/points";
import { given, hero, holding, picksOf, profile, rollerOf } from "./support";

const USUAL = { hero: 2, force: 1 };

/** Who, their points, then the white, red, blue and black tokens that a game session deals. */
const TOKENS = [
  ["luck", USUAL, 3, 0, 1, 0],
  ["luck", { villain: 1, force: 1 }, 0, 2, 1, 0],
  ["luck", { force: 1, darkSide: 2 }, 0, 1, 1, 2],
  ["great-luck luck", USUAL, 4, 0, 1, 0],
  ["hindrance/young=minor", USUAL, 3, 0, 1, 0],
  ["hindrance/young=major great-luck luck", USUAL, 6, 0, 1, 0],
  ["hindrance/bad-luck", USUAL, 1, 0, 1, 0],
  ["hindrance/bad-luck", { villain: 1, force: 1 }, 0, 0, 1, 0],
  ["hindrance/bad-luck", { darkSide: 2 }, 0, 0, 0, 2],
];

/** Who, every card that they draw, the one kept, and those for allies. */
const CARDS = [
  ["ability/iktotchi-quick", "5S 6C", "6C"],
  ["quick", "2C 5S 9H", "9H"],
  ["quick", "6C", "6C"],
  ["quick level-headed", "3C 5S 7D", "7D"],
  ["hindrance/hesitant", "KS 3C", "3C"],
  ["hindrance/hesitant", "3C black-joker", "black-joker"],
  ["level-headed", "3C KS", "KS"],
  ["improved-level-headed level-headed", "3C 4C KS", "KS"],
  ["tactician", "3C KS", "3C", ["KS"]],
  ["master-tactician tactician", "3C KS AS", "3C", ["KS", "AS"]],
];

/** Who, and the boxes that their sheet has to tick off. */
const USES = [
  ["ability/bothan-connections", 1, "session"],
  ["connections", 1, "session"],
  ["scavenger", 1, "scene"],
  ...["counterattack", "first-strike", "sweep", "frenzy", "rapid-fire"].map((who) => [who, 1, "round"]),
  ...["inspire", "rabble-rouser", "work-the-room", "provoke"].map((who) => [who, 1, "round"]),
  ["improved-counterattack counterattack", 3, "round"],
  ["improved-first-strike first-strike", 3, "round"],
  ["improved-frenzy frenzy", 2, "round"],
  ["improved-rapid-fire rapid-fire", 2, "round"],
  ["work-the-crowd work-the-room", 2, "round"],
];

/** Who, and what puts a control on their screens. */
const CONTROLS = [
  ["common-bond", "give-tokens"],
  ["beast-bond", "give-tokens"],
  ["sidekick", "give-tokens"],
  ["natural-leader", "leads-wild-cards"],
  ["jack-of-all-trades", "temporary-skill"],
  ["lightsaber-deflection", "deflect"],
  ["improved-lightsaber-deflection lightsaber-deflection", "deflect"],
  ["hindrance/allergy", "tiring"],
  ["hindrance/habit=major", "tiring"],
  ["hindrance/hyperspace-sickness", "tiring"],
  ["hindrance/zero-g-sickness", "tiring"],
];

export default [
  ...TOKENS.map(([who, points, white, red, blue, black]) =>
    given(who, `is dealt tokens for ${JSON.stringify(points)}`, () => {
      expect(newSession(hero(who, { points })).tokens).toMatchObject({ white, red, blue, black });
    }),
  ),
  ...CARDS.map(([who, drawn, card, spare = []]) =>
    given(who, `keeps ${card} of ${drawn}`, () => {
      const [character, chance] = [hero(who), scriptedChance(drawn.split(" "))];
      const hand = redrawLow(initiativeOf(character), drawHand(character, chance), chance);
      expect(hand).toMatchObject({ card, spare, dealt: drawn.split(" ") });
    }),
  ),
  ...USES.map(([who, count, per]) =>
    given(who, `has ${count} use per ${per}`, () => {
      expect(effectsOf(profile(who), "uses").map(({ effect }) => effect)).toMatchObject([{ count, per }]);
    }),
  ),
  ...CONTROLS.map(([who, control]) =>
    given(who, `has ${control}`, () => {
      expect([who, ""].map((one) => !!capability(profile(one), control))).toEqual([true, false]);
    }),
  ),
  ...[
    ["force-resistance", -2],
    ["improved-force-resistance force-resistance", -4],
  ].map(([who, value]) =>
    given(who, `puts a power aimed at them at ${value}`, () => {
      const request = { kind: "trait", trait: FORCE_SKILL, against: [summarise(hero(who))] };
      expect(planTrait(rollerOf(hero("")), request).lines).toMatchObject([{ value, source: picksOf(who)[0].id }]);
    }),
  ),
  given("hindrance/allergy", "takes a level of Fatigue on a failure, and never dies of it", () => {
    const after = (outcome, fatigue) =>
      settleFatigueRoll(hero("hindrance/allergy", { fatigue }), { best: { outcome } });
    expect([after("success", 0), after("failure", 0), after("failure", 3)].map(({ fatigue }) => fatigue)).toEqual([
      0, 1, 3,
    ]);
  }),
  given("hindrance/forsaken-by-the-force", "gains no Force or Dark Side point", () => {
    const forsaken = hero("hindrance/forsaken-by-the-force", { points: { hero: 3 } });
    for (const kind of ["force", "darkSide"]) expect(gainPoint(forsaken, kind).points[kind]).toBe(0);
  }),
  given("hindrance/dark-side-sensitive", "darkens as a Force-sensitive does", () => {
    const gains = ["", "hindrance/dark-side-sensitive", "force-sensitive"].map((who) =>
      pointForBreakingCode(hero(who)),
    );
    expect(gains).toEqual(["villain", "darkSide", "darkSide"]);
  }),
  given("harder-to-kill", "survives on an even die", () => {
    const dying = die(hero("harder-to-kill"));
    expect([dying, die(hero(""))].map(({ owedRolls }) => owedRolls.length)).toEqual([1, 0]);
    expect([4, 3].map((face) => hasCondition(profileOf(settleCheatDeath(dying, face)), DEAD))).toEqual([false, true]);
  }),
  given("berserk", "tires after 5 and 10 rounds, and calms down at −2", () => {
    const start = hero("berserk", { stances: ["raging"], ...holding("5C") });
    const after = (rounds) =>
      Array.from({ length: rounds }).reduce((now) => nextRound(now, drawHand(start, scriptedChance(["5C"]))), start);
    expect([4, 5, 9, 10].map((rounds) => after(rounds).fatigue)).toEqual([0, 1, 1, 2]);
    expect(after(10).stances).toEqual([]);
    expect(planTrait(rollerOf(start), CALM_REQUEST).modifier).toBe(-2);
  }),
];

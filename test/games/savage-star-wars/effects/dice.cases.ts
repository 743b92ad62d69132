import { expect } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { faceFear } from "../../../../src/games/savage-star-wars/rules/combat/fear";
import { resistRequest, vehicleSoakSubjects } from "../../../../src/games/savage-star-wars/rules/combat/named-rolls";
import { planDamage } from "../../../../src/games/savage-star-wars/rules/rolls/damage-plan";
import { applyAftermaths } from "../../../../src/games/savage-star-wars/rules/rolls/follow-ups";
import { oddsOf, planTrait } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { withSwitch } from "../../../../src/games/savage-star-wars/rules/rolls/switches";
import { blank, given, hero, holding, offered, plan, profile, requestOf, rollerOf, total } from "./support";

/** Who, a roll with one free reroll, and one with none. */
const REROLLS = [
  ["ability/jeenian-acrobat acrobat", "athletics:acrobatics", "athletics:climbing"],
  ["ability/twilek-charismatic", "persuasion", "taunt"],
  ["acrobat", "athletics:grappling", "athletics:throwing"],
  ["charismatic", "persuasion", "performance"],
  ["diplomat", "persuasion interests-understood", "persuasion"],
  ["hacker", "computers:hacking avoiding-system-detection", "computers:hacking"],
  ["soldier", "vigor environmental-hazard", "vigor"],
  ["killer-instinct", "taunt test", "spirit #resist-test"],
  ["reliable", "repair support", "repair"],
  ["humiliate", "taunt", "intimidation"],
];

/** Who, the switch, a roll that gains a die by it, and one that does not offer it. */
const EXTRA_DICE = [
  ["frenzy", "frenzy", "fighting", "shooting"],
  ["improved-frenzy frenzy", "frenzy", "fighting", "athletics"],
  ["rapid-fire", "rapid-fire", "shooting", "fighting"],
  ["improved-rapid-fire rapid-fire", "rapid-fire", "shooting", "gunnery"],
  ["work-the-room", "supporting-second-ally", "persuasion #support", "persuasion #test"],
  ["work-the-crowd work-the-room", "supporting-second-ally", "performance #support", "repair #support"],
];

/** Who, a roll, the token that rerolls it, and the modifier of that reroll. */
const TOKEN_REROLLS = [
  ["elan", "shooting", "white", 2],
  ["elan", "vigor #soak", "blue", 4],
  ["professional-gambler", "gambling", "white", 2],
  ["professional-gambler", "taunt", "white", 0],
  ["professional-gambler elan", "gambling", "white", 4],
];

const JOKER = { state: holding("black-joker") };
const STRENGTH = { request: { strength: true } };
const RAISE = { request: { raise: true }, state: { stances: ["lightsaber-drawn"] } };
const rerolled = (token) => ({ roller: { tokenReroll: true, rerolledWith: [token] } });
const MASTER = "weapon-master@skill/fighting:lightsaber";

/** Who, the attack, what becomes of its d6 of damage, and the setting. */
const DAMAGE = [
  ["hindrance/low-g-worlder", "fighting", "d6 -1", STRENGTH],
  ["hindrance/zero-g-worlder", "athletics:throwing", "d6 -2", STRENGTH],
  ["hindrance/zero-g-worlder", "shooting", "d6"],
  ["hindrance/elderly", "fighting", "d6", STRENGTH],
  ["berserk", "fighting", "d6 +2", { state: { stances: ["raging"] } }],
  ["assassin", "fighting", "d6"],
  ["assassin", "shooting vulnerable-target", "d6 +2"],
  ["assassin", "fighting the-drop", "d6 +6"],
  ["assassin", "fighting the-drop vulnerable-target", "d6 +6"],
  ["double-tap", "shooting double-tap", "d6 +1"],
  ["double-tap", "shooting double-tap-burst", "d6 +2"],
  ["giant-killer", "shooting", "d6"],
  ["giant-killer", "shooting giant-target", "d6 d6"],
  ["mighty-blow", "fighting first-melee-hit", "d6 +2 ×2", JOKER],
  ["mighty-blow", "shooting", "d6 +2", JOKER],
  ["dead-shot", "shooting first-ranged-hit", "d6 +2 ×2", JOKER],
  ["dead-shot", "gunnery first-ranged-hit", "d6 +2 ×2", JOKER],
  ["dead-shot", "athletics:throwing first-ranged-hit", "d6 +2 ×2", JOKER],
  ["no-mercy", "shooting", "d6"],
  ["no-mercy", "shooting", "d6 +2", rerolled("red")],
  ["no-mercy", "shooting", "d6 +4", rerolled("black")],
  ["elan", "shooting", "d6", rerolled("red")],
  [MASTER, "fighting:lightsaber", "d6 d8", RAISE],
  [MASTER, "fighting:axes", "d6 d6", RAISE],
  [`master-of-arms@skill/fighting:lightsaber ${MASTER}`, "fighting:lightsaber", "d6 d10", RAISE],
];

const damageRequest = (attack, rest = {}) => ({ ...requestOf(attack), kind: "damage", dice: [6], ...rest });
const turnedOn = (request) => Object.keys(request.switches ?? {}).filter((id) => request.switches[id]);

function written({ dice, lines, multipliers }) {
  const bonus = total(lines) ? [total(lines) > 0 ? `+${total(lines)}` : total(lines)] : [];
  return [...dice.map(({ sides }) => `d${sides}`), ...bonus, ...multipliers.map(({ by }) => `×${by}`)].join(" ");
}

const AT_D12 = { attributes: { "attribute/spirit": "d12", "attribute/smarts": "d12" } };
const PROFESSIONAL = "professional@attribute/spirit";

export default [
  ...REROLLS.map(([who, roll, other]) =>
    given(who, `rerolls ${roll}, not ${other}`, () => {
      expect([roll, other].map((one) => plan(hero(who), one).freeRerolls.length)).toEqual([1, 0]);
      const request = requestOf(roll);
      expect(offered(hero(who), { ...request, switches: {} })).toEqual(expect.arrayContaining(turnedOn(request)));
    }),
  ),
  ...EXTRA_DICE.map(([who, id, roll, other]) =>
    given(who, `${id} adds a die to ${roll}`, () => {
      expect([roll, `${roll} ${id}`].map((one) => plan(hero(who), one).pool.count)).toEqual([1, 2]);
      expect([roll, other].map((one) => offered(hero(who), requestOf(one)).includes(id))).toEqual([true, false]);
    }),
  ),
  ...TOKEN_REROLLS.map(([who, roll, token, modifier]) =>
    given(who, `${roll} at ${modifier} on a ${token} reroll`, () => {
      expect(plan(hero(who), roll).modifier).toBe(0);
      expect(plan(hero(who), roll, rerolled(token).roller).modifier).toBe(modifier);
    }),
  ),
  ...DAMAGE.map(([who, attack, expected, { state, request, roller } = {}]) =>
    given(who, `${attack} deals ${expected}`, () => {
      const [character, damage] = [hero(who, state), damageRequest(attack, request)];
      expect(written(planDamage(rollerOf(character, roller), damage))).toBe(expected);
      expect(offered(character, damage)).toEqual(expect.arrayContaining(turnedOn(damage)));
    }),
  ),
  ...[
    ["mighty-blow", "fighting first-melee-hit"],
    ["dead-shot", "shooting first-ranged-hit"],
  ].map(([who, attack]) =>
    given(who, "needs a Joker", () => {
      const [character, damage] = [hero(who, holding("AS")), damageRequest(attack)];
      expect(written(planDamage(rollerOf(character), damage))).toBe("d6");
      expect(offered(character, damage)).not.toContain(turnedOn(damage)[0]);
    }),
  ),
  ...[
    [PROFESSIONAL, 1, 6],
    [`expert@attribute/spirit ${PROFESSIONAL}`, 2, 6],
    [`master@attribute/spirit expert@attribute/spirit ${PROFESSIONAL}`, 2, 10],
  ].map(([who, modifier, wildSides]) =>
    given(who, `rolls d12+${modifier} with a d${wildSides} Wild Die`, () => {
      expect(plan(hero(who, AT_D12), "spirit")).toMatchObject({ modifier, pool: { sides: 12, wildSides } });
      expect(plan(hero(who, AT_D12), "smarts")).toMatchObject({ modifier: 0, pool: { sides: 12, wildSides: 6 } });
    }),
  ),
  given("frenzy sweep", "cannot be used with Sweep", () => {
    expect(plan(hero("frenzy sweep"), "fighting frenzy sweep")).toMatchObject({ modifier: -2, pool: { count: 1 } });
  }),
  given("double-tap rapid-fire", "cannot be used with Rapid Fire", () => {
    const shot = plan(hero("double-tap rapid-fire"), "shooting double-tap rapid-fire");
    expect(shot).toMatchObject({ modifier: 0, pool: { count: 2 } });
  }),
  given("berserk", "raises Strength one step", () => {
    expect(plan(hero("berserk", { stances: ["raging"] }), "strength").pool.sides).toBe(10);
  }),
  given("hindrance/hard-of-hearing=major", "fails by ear alone", () => {
    const deaf = hero("hindrance/hard-of-hearing=major");
    expect(offered(deaf, requestOf("notice"))).toContain("by-hearing");
    expect(["notice by-hearing", "notice"].map((roll) => oddsOf(plan(deaf, roll)).success > 0)).toEqual([false, true]);
  }),
  given("anger", "costs a Dark Side point until consumed", () => {
    const after = (roll, consumed = false) => {
      const angry = hero("anger", { points: { darkSide: 1 }, consumed });
      return applyAftermaths(angry, { plan: plan(angry, roll) }).points.darkSide;
    };
    const used = ["force-mastery drawing-on-anger", "spirit #resist-power drawing-on-anger"];
    expect([...used, "force-mastery"].map((roll) => after(roll))).toEqual([2, 2, 1]);
    expect(after(used[0], true)).toBe(1);
  }),
  given("jack-of-all-trades", "lends a skill", () => {
    const student = blank("jack-of-all-trades", { temporarySkill: { id: "skill/gunnery", die: "d6" } });
    expect(plan(student, "gunnery")).toMatchObject({ modifier: 0, pool: { sides: 6 } });
    expect(plan(student, "healing")).toMatchObject({ modifier: -2, pool: { sides: 4 } });
  }),
  given("brave", "takes 2 off the Fear table", () => {
    const fright = (who, face) =>
      faceFear(profile(who), { outcome: "failure" }, 0, false, scriptedChance([face])).table;
    expect([fright("", 10), fright("brave", 10), fright("brave", 1)]).toEqual([10, 8, 1]);
  }),
  ...[
    ["hindrance/yellow", "attribute/spirit", "resist-intimidation"],
    ["hindrance/thin-skinned=minor", "attribute/smarts", "resist-taunt"],
  ].map(([who, attribute, id]) =>
    given(who, "can be left out of a Test made with another skill", () => {
      const requests = [resistRequest(attribute), withSwitch(resistRequest(attribute), id, false)];
      expect(offered(hero(who), requests[0])).toContain(id);
      expect(requests.map((request) => planTrait(rollerOf(hero(who)), request).modifier)).toEqual([-2, 0]);
    }),
  ),
  ...[
    ["ace-driver", "skill/driving"],
    ["ace-pilot", "skill/piloting"],
  ].map(([who, skill]) =>
    given(who, `soaks for a vehicle with ${skill}`, () => {
      expect(new Set(vehicleSoakSubjects(profile(who)).map(({ trait }) => trait))).toEqual(new Set([skill]));
    }),
  ),
];

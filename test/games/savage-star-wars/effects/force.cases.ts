import { expect } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { mayRoll } from "../../../../src/games/savage-star-wars/rules/character/traits";
import { drawHand, nextRound } from "../../../../src/games/savage-star-wars/rules/combat/fight";
import {
  absorptionLine,
  drawAbsorption,
  mayAbsorb,
  payAbsorption,
} from "../../../../src/games/savage-star-wars/rules/force/absorption";
import { activationBar, doubtsAbout } from "../../../../src/games/savage-star-wars/rules/force/access";
import { personalLines } from "../../../../src/games/savage-star-wars/rules/force/threshold";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { cast, planFor, powerWith } from "../rules/force/support";
import { given, hero, profile, requestOf, total } from "./support";

const SENSITIVE = "force-sensitive@energy";
const adept = (who, fields) => hero(`${who} ${SENSITIVE}`, fields);

/** Who, their threshold at Novice, and the side whose powers they cannot use. */
const THRESHOLDS = [
  ["padawan", 5, "dark"],
  ["jedi-knight padawan", 4, "dark"],
  ["jedi-master jedi-knight padawan", 3, "dark"],
  ["sith-apprentice", 5, "light"],
  ["sith sith-apprentice", 4, "light"],
  ["sith-master sith sith-apprentice", 3, "light"],
  ["may-the-force-be-with-you", 5],
  ["may-the-force-be-with-you may-the-force-be-with-you padawan", 3, "dark"],
];

/** Against a threshold of 6: the card, its bonus and its Dissonance. */
const ABSORBED = [
  ["2C", 1, 2],
  ["5C", 1, 1],
  ["6C", 1, 0],
  ["7C", 2, 0],
  ["JC", 3, 0],
  ["AC", 4, 0],
  ["black-joker", 4, 0],
];

export default [
  ...THRESHOLDS.map(([who, threshold, barred]) =>
    given(who, `has a threshold of ${threshold}`, () => {
      const user = profile(`${who} ${SENSITIVE}`);
      expect(total(personalLines(user))).toBe(threshold);
      expect(["light", "dark", "neutral"].find((side) => activationBar(user, powerWith({ side })))).toBe(barred);
    }),
  ),
  ...ABSORBED.map(([card, bonus, dissonance]) =>
    given("absorption", `gains +${bonus} and ${dissonance} Dissonance from ${card}`, () => {
      const draw = drawAbsorption(adept("absorption"), scriptedChance([card]));
      expect(absorptionLine(draw).value).toBe(bonus);
      expect(payAbsorption(adept("absorption"), draw, DEFAULT_OPTIONS).dissonance).toBe(dissonance);
    }),
  ),
  given("absorption", "needs the Edge, and contact with the Force", () => {
    const users = [adept("absorption"), adept(""), adept("absorption", { dissonance: 3 })];
    expect(users.map((user) => mayAbsorb(user, requestOf("vigor #soak")))).toEqual([true, false, false]);
  }),
  given(SENSITIVE, "opens Force Mastery and one Domain", () => {
    expect([SENSITIVE, ""].map((who) => mayRoll(profile(who), "skill/force-mastery"))).toEqual([true, false]);
    expect(["energy", "life"].map((domain) => doubtsAbout(profile(SENSITIVE), powerWith({ domain })))).toEqual([
      [],
      ["domain"],
    ]);
  }),
  given("advanced-domain@energy", "opens the advanced powers", () => {
    const doubts = (who) => doubtsAbout(profile(`${who} ${SENSITIVE}`), powerWith({ tier: "advanced" }));
    expect([doubts("advanced-domain@energy"), doubts("")]).toEqual([[], ["advanced"]]);
  }),
  given("new-powers", "allows three single powers", () => {
    const powers = ["a", "b", "c", "d"].map((id) => powerWith({ id, tier: "single" }));
    const user = profile(`new-powers advanced-domain@energy ${SENSITIVE}`, { powers });
    expect(powers.map((power) => doubtsAbout(user, power))).toEqual([[], [], [], ["single"]]);
  }),
  given("power-surge", "clears Dissonance and lowers the threshold by 2 on a Joker", () => {
    const start = adept("power-surge", { dissonance: 3 });
    const dealt = ["black-joker", "AS"].map((card) => nextRound(start, drawHand(start, scriptedChance([card]))));
    expect(dealt.map(({ dissonance }) => dissonance)).toEqual([0, 3]);
    expect(dealt.map((user) => planFor(user).threshold)).toEqual([5, 7]);
  }),
  given("channeling", "sheds a point of Dissonance on a raise", () => {
    const left = (who, ...dice) => cast(adept(who, { dissonance: 1 }), ["KS", ...dice, 2]).after.dissonance;
    expect([left("channeling", 8, 3), left("channeling", 7), left("", 8, 3)]).toEqual([0, 1, 1]);
  }),
  given("concentration", "doubles a power’s duration and its extensions", () => {
    const { activePowers } = cast(adept("concentration"), ["KS", 7, 2]).after;
    expect(activePowers).toMatchObject([{ roundsLeft: 10, duration: 10 }]);
  }),
  given("soul-drain", "activates while cut off, at the risk of a Wound", () => {
    const cutOff = { dissonance: 3 };
    const bar = (who) => activationBar(profile(`${who} ${SENSITIVE}`, cutOff), powerWith())?.reason;
    expect([bar("soul-drain"), bar("")]).toEqual([undefined, "cut-off"]);
    expect(cast(adept("soul-drain", cutOff), ["KS", 7, 2]).modifier).toBe(-1);
    const { after } = cast(adept("soul-drain", cutOff), ["3S"]);
    expect(after).toMatchObject({ wounds: 1, dissonance: 4, conditions: [{ id: "condition/shaken" }] });
  }),
];

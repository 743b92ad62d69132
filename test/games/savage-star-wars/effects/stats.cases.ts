import { expect } from "vitest";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { stancesOf } from "../../../../src/games/savage-star-wars/rules/character/stances";
import {
  dodgeLines,
  paceLines,
  parryLines,
  runningDie,
  sizeLines,
  toughnessLines,
  woundLimit,
} from "../../../../src/games/savage-star-wars/rules/character/stats";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { carriedWeight, loadLimitLines } from "../../../../src/games/savage-star-wars/rules/character/load";
import { stepsShort } from "../../../../src/games/savage-star-wars/rules/character/strength";
import { bareHands, rangeOf } from "../../../../src/games/savage-star-wars/rules/gear/weapons";
import { healingDays } from "../../../../src/games/savage-star-wars/rules/harm/healing";
import { given, hero, profile, total } from "./support";

const item = (kind, fields) => itemFrom({ id: kind, name: kind, kind, ...fields });

function statsOf(who, state) {
  const sheet = profileOf(hero(who, state));
  const run = runningDie(sheet);
  const short = (kind) => stepsShort(sheet, item(kind, { minimumStrength: "d12" }));
  return {
    size: total(sizeLines(sheet)),
    toughness: total(toughnessLines(sheet)),
    parry: total(parryLines(sheet)),
    dodge: total(dodgeLines(sheet)),
    pace: total(paceLines(sheet)),
    run: `d${run.sides}${total(run.lines) || ""}`,
    wounds: woundLimit(sheet),
    load: total(loadLimitLines(sheet)),
    weaponShort: short("weapon"),
    armourShort: short("armour"),
    fists: bareHands(sheet).weapon.dice[0] ?? 0,
    thrown: rangeOf(sheet, { skill: "skill/athletics", range: [3, 6, 12] }).join("/"),
    healingDays: healingDays(sheet),
  };
}

/** With d8 everywhere. The two "short" figures are the steps of Strength lacking for a d12 minimum. */
const PLAIN = {
  ...{ size: 0, toughness: 6, parry: 6, dodge: 4, pace: 6, run: "d6", wounds: 3 },
  ...{ load: 30, weaponShort: 2, armourShort: 2, fists: 0, thrown: "3/6/12", healingDays: 5 },
};

const stances = (...ids) => ({ stances: ids });
const SABRE = stances("lightsaber-drawn");
const STRONGER = { load: 40, weaponShort: 1, armourShort: 1 };
const WOOKIEE = { size: 2, toughness: 8, pace: 5, run: "d4" };
const TRADEMARK = "trademark-weapon@skill/fighting:lightsaber";
const MASTER = "weapon-master@skill/fighting:lightsaber";
const TWO_BLADES = { gear: ["a", "b"].map((id) => item("weapon", { id, equipped: true, parry: 1 })) };

/** Who, every figure that differs from the plain ones, and their state. */
const STATS = [
  ["ability/bothan-size", { size: -1, toughness: 5 }],
  ["ability/twilek-slender", { toughness: 5 }],
  ["ability/zabrak-two-hearts", { toughness: 7 }],
  ["ability/wookiee-size", WOOKIEE],
  ["ability/wookiee-reduced-pace fleet-footed", { ...WOOKIEE, pace: 7, run: "d6" }],
  ["ability/wookiee-berserk berserk", { ...WOOKIEE, toughness: 10, weaponShort: 1, armourShort: 1 }, stances("raging")],
  ["hindrance/elderly", { pace: 5, run: "d6-1" }],
  ["hindrance/small", { size: -1, toughness: 5 }],
  ["hindrance/small ability/bothan-size", { size: -1, toughness: 4 }],
  ["hindrance/young=minor", {}],
  ["hindrance/young=major", { size: -1, toughness: 5 }],
  ["hindrance/young=major hindrance/small", { size: -1, toughness: 5 }],
  ["hindrance/slow=minor", { pace: 5, run: "d4" }],
  ["hindrance/slow=major", { pace: 4, run: "d4" }],
  ["hindrance/slow=minor ability/wookiee-size", { ...WOOKIEE, pace: 4, run: "d4-1" }],
  ["hindrance/obese", { size: 1, toughness: 7, pace: 5, run: "d4", armourShort: 3 }],
  ["hindrance/obese ability/wookiee-size", { size: 3, toughness: 9, pace: 4, run: "d4", armourShort: 3 }],
  ["hindrance/obese hindrance/slow=minor", { size: 1, toughness: 7, pace: 4, run: "d4-1", armourShort: 3 }],
  ["", { parry: 7 }, TWO_BLADES],
  ["ambidextrous", { parry: 8 }, TWO_BLADES],
  ["brute", { thrown: "4/8/16" }],
  ["brawny", { size: 1, toughness: 7, ...STRONGER }],
  ["berserk", {}],
  ["berserk", { toughness: 8, weaponShort: 1, armourShort: 1 }, stances("raging")],
  ["fast-healer", { healingDays: 3 }],
  ["heavy-g-worlder", { pace: 8, run: "d8" }],
  ["fleet-footed", { pace: 8, run: "d8" }],
  ["combat-acrobat", { parry: 7, dodge: 5 }],
  ["combat-acrobat", {}, stances("surprised")],
  ["combat-acrobat", {}, stances("no-room-to-move")],
  ["combat-acrobat", { pace: 4, run: "d6-2" }, { gear: [item("item", { weight: 31 })] }],
  ["soldier", STRONGER],
  ["soldier brawny", { size: 1, toughness: 7, load: 50, weaponShort: 0, armourShort: 0 }],
  [TRADEMARK, {}],
  [TRADEMARK, { parry: 7 }, stances("trademark-weapon-held")],
  [`${TRADEMARK} trademark-weapon@skill/shooting:pistol`, { parry: 7 }, stances("trademark-weapon-held")],
  [`improved-${TRADEMARK} ${TRADEMARK}`, { parry: 8 }, stances("trademark-weapon-held")],
  ["martial-artist", { fists: 4 }],
  ["martial-warrior martial-artist", { fists: 6 }],
  ["brawler", { toughness: 7, fists: 4 }],
  ["bruiser brawler", { toughness: 8, fists: 6 }],
  ["bruiser brawler martial-warrior martial-artist", { toughness: 8, fists: 10 }],
  ["block", { parry: 7 }],
  ["improved-block block", { parry: 8 }],
  ["dodge", { dodge: 6 }],
  ["dodge", {}, stances("surprised")],
  ["dodge", {}, stances("in-cover")],
  ["improved-dodge dodge", { dodge: 6 }],
  ["tough-as-nails", { wounds: 4 }],
  ["tougher-than-nails tough-as-nails", { wounds: 5 }],
  [MASTER, {}],
  [MASTER, { parry: 7 }, SABRE],
  [`${MASTER} martial-artist`, { parry: 7, fists: 4 }],
  [`master-of-arms@skill/fighting:lightsaber ${MASTER}`, { parry: 8 }, SABRE],
  [`${MASTER} ${TRADEMARK}`, { parry: 8 }, stances("lightsaber-drawn", "trademark-weapon-held")],
  ["lightsaber-defense", {}],
  ["lightsaber-defense", { parry: 7, dodge: 5 }, SABRE],
  ["lightsaber-defense", {}, stances("lightsaber-drawn", "deflection-power")],
  ["improved-lightsaber-defense lightsaber-defense", { parry: 8, dodge: 6 }, SABRE],
  ["improved-lightsaber-defense lightsaber-defense improved-block block dodge", { parry: 10, dodge: 8 }, SABRE],
  ["jedi-protector lightsaber-defense", {}, stances("lightsaber-drawn", "protecting-ally")],
];

/** Who, and the stances that their sheet offers beyond everybody's. */
const STANCES = [
  ["berserk", ["raging"]],
  ["dodge", ["in-cover", "surprised"]],
  ["hindrance/hard-of-hearing=minor", ["hearing-aid"]],
  ["lightsaber-defense", ["lightsaber-drawn"]],
  ["jedi-protector lightsaber-defense", ["lightsaber-drawn", "protecting-ally"]],
];

const stanceIds = (who) => stancesOf(profile(who)).map(({ id }) => id);

export default [
  ...STATS.map(([who, changed, state]) =>
    given(who, `gives ${JSON.stringify(changed)} ${state?.stances ?? ""}`, () => {
      expect(statsOf(who, state)).toEqual({ ...PLAIN, ...changed });
    }),
  ),
  ...STANCES.map(([who, ids]) =>
    given(who, `offers ${ids.join(", ")}`, () => {
      expect(stanceIds(who).sort()).toEqual([...stanceIds(""), ...ids].sort());
    }),
  ),
  given("bounty-hunter", "does not count 20 kg of armour", () => {
    const gear = [item("armour", { weight: 25, equipped: true }), item("item", { weight: 10 })];
    expect(["", "bounty-hunter"].map((who) => carriedWeight(profile(who, { gear })))).toEqual([35, 15]);
  }),
];

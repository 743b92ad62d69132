import { expect } from "vitest";
import { given, hero, holding, offered, plan, requestOf } from "./support";

const wounds = (count) => ({ wounds: count });
const JEDI = ["padawan", "jedi-knight padawan", "jedi-master jedi-knight padawan"];
const SITH = ["sith-apprentice", "sith sith-apprentice", "sith-master sith sith-apprentice"];

/** Who, the rolls concerned, their modifier, then a roll left alone and its modifier. */
const ALWAYS = [
  ["ability/bothan-alertness", "notice:alertness", 2, "notice:investigation"],
  ["ability/bothan-low-light-vision", "notice:psychology dim, shooting:rifle dark", 0, "shooting:rifle pitch-dark", -6],
  ["ability/jeenian-low-light-vision", "notice dim, shooting:rifle dark", 0, "notice pitch-dark", -6],
  ["ability/jeenian-primitive", "computers:hacking, computers unfamiliar-technology", -4, "repair"],
  ["ability/droid-construct", "spirit #unshake", 2, "spirit"],
  ["ability/mon-calamari-amphibious", "athletics:swimming", 2, "athletics:climbing"],
  ["hindrance/elderly", "agility, strength, vigor, vigor #soak", -1, "athletics"],
  ["hindrance/all-thumbs", "computers, gunnery, computers using-a-device", -2, "persuasion"],
  ["hindrance/clueless", "common-knowledge, notice:alertness", -1, "smarts"],
  ["hindrance/slow=major", "athletics, athletics:climbing", -2, "stealth"],
  ["hindrance/clumsy", "athletics, stealth:hide", -2, "agility"],
  ["hindrance/cant-swim", "athletics:swimming", -2, "athletics:climbing"],
  ["hindrance/ugly=minor", "persuasion", -1, "performance"],
  ["hindrance/ugly=major", "persuasion", -2, "intimidation"],
  ["hindrance/low-g-worlder", "strength", -1, "athletics"],
  ["hindrance/zero-g-worlder", "strength", -2, "agility"],
  ["hindrance/mean=minor", "persuasion", -1, "intimidation"],
  ["hindrance/mean=major", "persuasion", -1, "taunt"],
  ["hindrance/mild-mannered", "intimidation", -2, "taunt"],
  ["ambidextrous", "fighting off-hand, shooting off-hand", 0, "fighting two-actions", -2],
  ["linguist", "linguistics", 2, "smarts"],
  ["alertness", "notice:alertness", 2, "notice:psychology"],
  ["ace-driver", "driving three-actions, driving dark", -2, "piloting three-actions", -4],
  ["ace-driver", "driving, driving dim", 0, "piloting dim", -2],
  ["ace-pilot", "piloting three-actions", -2, "navigation three-actions", -4],
  ["smuggler", "persuasion:bargaining, persuasion:deception", 2, "persuasion:reasoning"],
  ["hacker", "computers:hacking", 2, "computers:programming"],
  [
    "specialist@skill/natural-sciences:medicine@skill/battle",
    "natural-sciences:medicine, battle",
    2,
    "natural-sciences:biology",
  ],
  ["mr-fix-it@skill/repair:droid", "repair:droid, repair:tinkering", 2, "repair:security"],
  ["thief", "stealth:sleight-of-hand", 1, "stealth:hide"],
  ["martial-artist", "fighting:natural-weapons", 1, "fighting:blades"],
  ["martial-warrior martial-artist", "fighting:natural-weapons", 2, "fighting:blades"],
  ["improved-sweep sweep", "fighting sweep", 0, "fighting sweep off-hand", -2],
  ["free-runner", "athletics:climbing, athletics:climbing foot-chase", 2, "athletics:swimming"],
  [
    "improvisational-fighter",
    "fighting improvised-weapon, athletics:throwing improvised-weapon",
    0,
    "fighting dim",
    -2,
  ],
  ["steady-hands", "shooting unstable-platform", 0, "shooting running", -1],
  ["menacing", "intimidation", 2, "taunt"],
  ["healer", "healing", 2, "natural-sciences:medicine"],
  ["serenity", "force-mastery", 1, "spirit"],
  ["force-warrior", "fighting:lightsaber", 0, "fighting:lightsaber off-hand", -2],
  ...[JEDI, SITH].flatMap((order) => order.map((who, index) => [who, "force-mastery", index + 1, "spirit"])),
];

/** Who, the switch, the rolls that offer it, their modifier with it off then on, and a roll that does not offer it. */
const SWITCHED = [
  ["ability/bothan-strong-willed", "resist-test", "spirit, smarts", 0, 2, "agility"],
  ["ability/iktotchi-danger-sense", "sensing-danger", "notice:alertness", 0, 2, "smarts"],
  ["ability/jeenian-keen-smell", "by-smell", "notice:alertness", 0, 2, "survival"],
  ["ability/jeenian-primitive", "unfamiliar-technology", "repair, piloting, shooting", 0, -4, "vigor #soak"],
  ["ability/wookiee-big", "undersized-gear", "shooting, piloting, repair", 0, -2, "spirit #unshake"],
  ["hindrance/allergy=minor", "allergen", "vigor", 0, -1, "vigor #soak"],
  ["hindrance/allergy=major", "allergen", "vigor", 0, -2, "spirit"],
  ["hindrance/anemic", "resist-fatigue", "vigor", 0, -2, "vigor #soak"],
  ["hindrance/blind", "needs-sight", "shooting, fighting, athletics, notice", 0, -6, "persuasion"],
  ["hindrance/one-eye", "distant-sight", "shooting, notice", 0, -2, "vigor"],
  ["hindrance/yellow", "fear", "spirit", 0, -2, "smarts"],
  ["hindrance/yellow", "resist-intimidation", "spirit", 0, -2, "spirit #unshake"],
  ["hindrance/tongue-tied", "speaking", "intimidation, performance, persuasion, taunt", 0, -1, "spirit"],
  ["hindrance/all-thumbs", "using-a-device", "repair, piloting, shooting", 0, -2, "spirit"],
  ["hindrance/hard-of-hearing=minor", "by-hearing", "notice:alertness", 0, -4, "stealth"],
  ["hindrance/outsider", "among-strangers", "persuasion", 0, -2, "intimidation"],
  ["hindrance/slow=major", "against-athletics", "agility #resist-test, strength", 0, -2, "spirit"],
  ["hindrance/one-arm", "needs-both-arms", "athletics, fighting, shooting", 0, -4, "notice"],
  ["hindrance/bad-eyes=minor", "sight-without-glasses", "shooting, notice", 0, -1, "vigor"],
  ["hindrance/bad-eyes=major", "sight-without-glasses", "shooting, notice", 0, -2, "spirit"],
  ["hindrance/phobia=minor", "near-phobia", "spirit, shooting, vigor #soak", 0, -1],
  ["hindrance/phobia=major", "near-phobia", "spirit, shooting", 0, -2],
  ["hindrance/thin-skinned=minor", "resist-taunt", "smarts", 0, -2, "taunt"],
  ["hindrance/thin-skinned=major", "resist-taunt", "smarts", 0, -4, "vigor"],
  ["brave", "fear", "spirit", 0, 2, "spirit #unshake"],
  ["fast-healer", "natural-healing", "vigor", 0, 2, "healing"],
  ["aristocrat", "high-society", "persuasion", 0, 2, "common-knowledge"],
  ["aristocrat", "about-nobility", "common-knowledge", 0, 2, "persuasion"],
  ["fame", "recognised-by-friendly", "persuasion", 0, 1, "performance"],
  ["famous fame", "recognised-by-friendly", "persuasion", 0, 2, "performance"],
  ["attractive", "target-attracted", "performance, persuasion", 0, 1, "taunt"],
  ["very-attractive attractive", "target-attracted", "performance, persuasion", 0, 2, "taunt"],
  ["gunner", "firing-at-the-controls", "gunnery two-actions, piloting two-actions", -2, 0, "shooting"],
  ["bounty-hunter", "tracking-quarry", "intimidation, persuasion, computers:data-research", 0, 2, "computers:hacking"],
  ["bounty-hunter", "arrest-test-won", "shooting two-actions", -2, 0, "vigor #soak"],
  ["smuggler", "parley-test-won", "shooting three-actions", -4, -2, "spirit #unshake"],
  ["diplomat", "reading-interests", "notice, social-sciences", 0, 2, "persuasion"],
  ["woodsman", "in-the-wild", "stealth:hide, survival", 0, 2, "notice"],
  ["investigator", "seeking-clues", "computers:data-research, notice:investigation", 0, 2, "notice:alertness"],
  ["specialist=field", "in-expert-field", "engineering, natural-sciences:medicine", 0, 2, "repair"],
  ["thief", "urban-setting", "athletics:climbing, stealth:hide, stealth:move-silently", 0, 1, "stealth:conceal"],
  ["trademark-weapon@skill/shooting:pistol", "trademark-weapon-held", "shooting:pistol", 0, 1, "shooting:rifle"],
  [
    "improved-trademark-weapon@skill/fighting:blades trademark-weapon@skill/fighting:blades",
    ...["trademark-weapon-held", "fighting:blades", 0, 2, "fighting:axes"],
  ],
  ["sweep", "sweep", "fighting #attack", 0, -2, "shooting"],
  ["two-fisted", "strike-with-each-hand", "fighting two-actions", -2, 0, "shooting"],
  ["two-fisted", "strike-with-each-hand", "fighting two-actions off-hand", -4, -2, "athletics"],
  ["two-gun-kid", "shot-with-each-hand", "shooting two-actions, athletics:throwing two-actions", -2, 0, "fighting"],
  ["combat-reflexes", "unshake", "spirit", 0, 2, "vigor"],
  ["combat-reflexes", "unstun", "vigor", 0, 2, "vigor #soak"],
  ["free-runner", "foot-chase", "athletics", 0, 2, "stealth"],
  ["quick-draw", "quick-draw", "shooting two-actions, fighting two-actions", -2, 0, "notice"],
  ["quick-draw", "quick-draw", "agility", 0, 2, "strength"],
  ["double-tap", "double-tap", "shooting", 0, 1, "gunnery"],
  ["double-tap", "double-tap-burst", "shooting", 0, 2, "fighting"],
  ["improved-dodge dodge", "evade", "agility", 0, -2 + 2, "athletics"],
  ["iron-jaw", "soak", "vigor", 0, 2, "vigor #unstun"],
  ["iron-jaw", "knockout-blow", "vigor", 0, 2, "spirit"],
  ["rock-and-roll", "firing-from-standstill", "shooting recoil", -2, 0, "fighting"],
  ["marksman", "marksman-bonus", "shooting, athletics:throwing", 0, 1, "gunnery"],
  ["marksman", "marksman-at-penalties", "shooting long-range, shooting medium-cover", -4, -2, "fighting"],
  ["marksman", "marksman-at-penalties", "shooting dark", -4, -4, "athletics:climbing"],
  ["strong-willed", "resist-test", "spirit, smarts", 0, 2, "strength"],
  ["iron-will strong-willed brave", "resist-power", "spirit, smarts", 0, 2, "agility"],
  ["iron-will strong-willed brave", "resist-mind-drug", "spirit, vigor", 0, 2, "vigor #soak"],
  ["streetwise", "underworld-networking", "intimidation, persuasion", 0, 2, "taunt"],
  ["streetwise", "shady-business", "social-sciences:underworld", 0, 2, "common-knowledge"],
  ["healer", "healing-power", "force-mastery #activation", 0, 2, "healing"],
  ["danger-sense", "sensing-danger", "notice:alertness", 0, 2, "notice:psychology"],
  ["danger-sense", "undetectable-danger", "notice:alertness", 0, -2, "notice:investigation"],
  ["anger", "drawing-on-anger", "force-mastery #activation, spirit #resist-power", 0, 1, "spirit #fear"],
  ["serenity", "resist-power", "spirit", 0, 1, "smarts"],
  ["power-source", "meditation", "spirit", 0, 2, "force-mastery"],
  ["improved-power-source power-source", "meditation", "spirit", 0, 4, "spirit #fear"],
  ...[JEDI, SITH].flatMap((order) => order.map((who, index) => [who, "resist-power", "spirit", 0, index + 1, "vigor"])),
  ...["first", "second", "third"].flatMap((nth, index) =>
    [
      ["lightsaber-deflection force-warrior", [-2, -4, -6]],
      ["improved-lightsaber-deflection lightsaber-deflection force-warrior", [0, -2, -4]],
    ].map(([who, run]) => [
      who,
      `${nth}-deflection`,
      "fighting:lightsaber",
      0,
      run[index],
      "fighting:lightsaber #attack",
    ]),
  ),
];

/** Who, their state, a roll and its modifier. */
const IN_A_STATE = [
  ["hindrance/tenderfoot", wounds(0), "shooting", 0],
  ["hindrance/tenderfoot", wounds(2), "shooting", -3],
  ["hindrance/tenderfoot", wounds(3), "spirit", -4],
  ["hindrance/hard-of-hearing=minor", { stances: ["hearing-aid"] }, "notice by-hearing", -2],
  ["hindrance/blind", {}, "shooting", -6],
  ["hindrance/tongue-tied", {}, "taunt", -1],
  ["hindrance/outsider", {}, "persuasion", -2],
  ["nerves-of-steel", wounds(2), "shooting", -1],
  ["nerves-of-steel", { fatigue: 1 }, "shooting", -1],
  ["improved-nerves-of-steel nerves-of-steel", wounds(3), "shooting", -1],
  ["hard-to-kill", wounds(3), "vigor #incapacitation", 0],
  ["hard-to-kill", wounds(3), "vigor #bleeding-out", 0],
  ["hard-to-kill", wounds(3), "vigor #soak", -3],
  ["tough-as-nails", wounds(4), "shooting", -3],
  ["berserk", { wounds: 2, stances: ["raging"] }, "intimidation", -1],
  ["berserk", { stances: ["raging"] }, "fighting", 2],
  ["berserk", wounds(2), "fighting", -2],
  ["ability/wookiee-berserk", { wounds: 1, stances: ["raging"] }, "fighting", 2],
  ["ace-pilot", wounds(3), "piloting", -1],
  ["navigator", { skills: { "skill/navigation": { die: "d8", specialisations: ["space"] } } }, "navigation:space", 2],
  ["navigator", { skills: { "skill/navigation": { die: "d8", specialisations: ["space"] } } }, "navigation:other", -2],
  [
    "force-warrior",
    { skills: { "skill/fighting": { die: "d8", specialisations: ["axes"] } } },
    "fighting:lightsaber",
    -4,
  ],
  ["calculating", { wounds: 3, ...holding("5C") }, "shooting calculated-action", -1],
  ["calculating", { wounds: 3, ...holding("5C") }, "shooting", -3],
  ["calculating", { wounds: 3, ...holding("6C") }, "shooting calculated-action", -3],
  ["serenity", { points: { darkSide: 1 } }, "force-mastery", 0],

  // What stacks, and what does not.
  ["woodsman thief", {}, "stealth:sleight-of-hand in-the-wild", 2],
  ["smuggler bounty-hunter", {}, "persuasion:deception tracking-quarry", 2],
  ["investigator bounty-hunter", {}, "computers:data-research seeking-clues tracking-quarry", 2],
  ["mr-fix-it@skill/repair:droid mr-fix-it@skill/repair:security", {}, "repair:tinkering", 2],
  ["bounty-hunter menacing streetwise", {}, "intimidation tracking-quarry underworld-networking", 6],
  ["thief free-runner", {}, "athletics:climbing urban-setting", 3],
  ["ability/bothan-alertness alertness", {}, "notice:alertness", 2],
  ["ability/bothan-strong-willed strong-willed", {}, "spirit #resist-test #resist-intimidation", 2],
  ["ability/iktotchi-danger-sense danger-sense alertness", {}, "notice:alertness sensing-danger", 4],
  ["iron-will brave strong-willed", {}, "spirit #fear #resist-power", 2],
  ["iron-jaw", {}, "vigor #soak #knockout-blow", 2],
  ["marksman", {}, "shooting aim marksman-bonus", 1],
  ["berserk nerves-of-steel", { wounds: 3, stances: ["raging"] }, "intimidation", -1],
  ["nerves-of-steel hindrance/tenderfoot", wounds(1), "shooting", -1],
  ["serenity jedi-knight padawan", {}, "force-mastery", 3],
  ["anger sith sith-apprentice", {}, "spirit #resist-power drawing-on-anger", 3],
  ["hindrance/ugly=major hindrance/mean", {}, "persuasion", -3],
];

export default [
  ...ALWAYS.map(([who, rolls, modifier, other, otherModifier = 0]) =>
    given(who, `${rolls} at ${modifier}, but ${other} at ${otherModifier}`, () => {
      for (const roll of rolls.split(", ")) expect(plan(hero(who), roll).modifier, roll).toBe(modifier);
      expect(plan(hero(who), other).modifier).toBe(otherModifier);
    }),
  ),
  ...SWITCHED.map(([who, id, rolls, off, on, other]) =>
    given(who, `${id} takes ${rolls} from ${off} to ${on}`, () => {
      const character = hero(who);
      for (const roll of rolls.split(", ")) {
        expect(offered(character, requestOf(roll)), roll).toContain(id);
        const modifiers = [`${roll} !${id}`, `${roll} ${id}`].map((turned) => plan(character, turned).modifier);
        expect(modifiers, roll).toEqual([off, on]);
      }
      if (other) expect(offered(character, requestOf(other)), other).not.toContain(id);
    }),
  ),
  ...IN_A_STATE.map(([who, state, roll, modifier]) =>
    given(who, `${roll} at ${modifier} with ${JSON.stringify(state)}`, () => {
      expect(plan(hero(who, state), roll).modifier).toBe(modifier);
    }),
  ),
  ...[
    ["ability/jeenian-primitive", "unfamiliar-technology", "computers"],
    ["hindrance/all-thumbs", "using-a-device", "computers"],
    ["hindrance/slow=minor", "against-athletics", "agility"],
    ["calculating", "calculated-action", "shooting"],
  ].map(([who, id, roll]) =>
    given(who, `${id} is not offered on ${roll}, where it would change nothing`, () => {
      expect(offered(hero(who), requestOf(roll))).not.toContain(id);
    }),
  ),
  given("calculating", "is offered with a low card", () => {
    expect(offered(hero("calculating", holding("5C")), requestOf("shooting"))).toContain("calculated-action");
  }),
];

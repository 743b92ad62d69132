import { expect, it } from "vitest";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { limitsOf } from "../../../../src/games/savage-star-wars/rules/rolls/limits";
import { planTrait } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { blank, requestOf, rollerOf } from "../effects/support";

const technician = blank("", {
  skills: {
    "skill/repair": { die: "d10", specialisations: ["droid"] },
    "skill/engineering": { die: "d6", specialisations: ["droid"] },
    "skill/healing": { die: "d6" },
    "skill/natural-sciences": { die: "d12", specialisations: ["biology"] },
  },
});

it.each([
  ["repair:droid", "skill/engineering:droid", 6, 0],
  ["repair:droid", "skill/engineering", 6, -2],
  ["repair:walker", "skill/engineering", 6, -2],
  ["repair:personal-equipment", "skill/force-lore:lightsaber", 4, -2],
  ["repair:droid", "d8", 8, 0],
  ["repair:droid", "d12", 10, 0],
  ["healing", "skill/natural-sciences:medicine", 6, -2],
])("rolls %s limited by %s with a d%i at %i", (roll, id, sides, modifier) => {
  const request = requestOf(roll);
  const limit = limitsOf(profileOf(technician), request.trait).find((one) => one.id === id);
  expect(limit).toBeDefined();
  expect(planTrait(rollerOf(technician), { ...request, limit })).toMatchObject({ pool: { sides }, modifier });
});

it("offers no limit on other skills", () => {
  expect(limitsOf(profileOf(technician), "skill/engineering")).toEqual([]);
});

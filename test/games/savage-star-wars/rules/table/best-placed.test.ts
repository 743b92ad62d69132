import { expect, it } from "vitest";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { bestPlaced } from "../../../../../src/games/savage-star-wars/rules/npc/best-placed";
import { blankNpc } from "../../../../../src/games/savage-star-wars/rules/npc/making";
import { ableMembers, countShaken, statesOf } from "../../../../../src/games/savage-star-wars/rules/npc/state";
import { planTrait } from "../../../../../src/games/savage-star-wars/rules/rolls/plan";
import { reloaded } from "../../play/support";

const DISTRACTED = { conditions: [{ id: "condition/distracted" }] };

it.each([
  [[DISTRACTED, {}], [0, 1], 0],
  [[DISTRACTED, {}], [0], -2],
  [[{ ...DISTRACTED, fatigue: 1 }, DISTRACTED], [0, 1], -2],
])("a volley of %j, fired by %j, shows %i", (members, able, modifier) => {
  const request = { kind: "trait", trait: "skill/athletics" };
  const profile = bestPlaced(reloaded({ ...blankNpc(2), npc: { members } }), able, request);
  expect(planTrait({ profile, options: DEFAULT_OPTIONS }, request).modifier).toBe(modifier);
});

it("a Bound or a Stunned Extra sits out a volley, and is not counted as Shaken", () => {
  const members = ["bound", "stunned", "shaken", "prone"].map((id) => ({ conditions: [{ id: `condition/${id}` }] }));
  const group = reloaded({ ...blankNpc(4), npc: { members } });
  expect([ableMembers(group), countShaken(statesOf(group), members)]).toEqual([[3], 1]);
});

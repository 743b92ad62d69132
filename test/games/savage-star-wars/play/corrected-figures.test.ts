import { expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { newTrackers } from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { withNoted } from "../../../../src/games/savage-star-wars/rules/character/on-paper";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { rollRun } from "../../../../src/games/savage-star-wars/rules/combat/running";
import { effectOf, withHitsCorrected } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { play, reloaded } from "./support";

it.each([
  [{ toughness: 8 }, 0],
  [{ toughness: 1, armour: 0 }, 2],
  [{ parry: 5 }, 1],
])("a hit of 9 that waits on Toughness 3 and armour 2, corrected by %j, deals %i Wounds", (figures, wounds) => {
  const struck = play(withNoted(newTrackers("Ana"), { toughness: 3, armour: 2 }), "add-hit", {
    damage: 9,
    armourPiercing: 0,
  });
  const corrected = reloaded(withHitsCorrected(struck, withNoted(struck, figures)));
  expect(effectOf(profileOf(corrected), corrected.hit).wounds).toBe(wounds);
});

it("a paper sheet runs with the Pace and the die that it gave, less its Wounds", () => {
  const wookiee = reloaded({ ...withNoted(newTrackers("Rrakko"), { pace: 5, runningSides: 4 }), wounds: 1 });
  const { die, squares } = rollRun(profileOf(wookiee), scriptedChance([3]));
  expect([die.sides, squares]).toEqual([4, 5 - 1 + 3]);
});

it("points that are copied from paper bring their tokens, until one has been spent or a session has gone by", () => {
  const fresh = newTrackers("Ana");
  const spent = play(fresh, "spend-token", { token: "blue", use: "spent" });
  const later = play(fresh, "new-session", { after: 1, colours: [] });
  const reds = (actor) => play(actor, "correct-point", { kind: "villain", gains: true }).tokens.red;
  expect([fresh, spent, later].map(reds)).toEqual([1, 0, 0]);
});

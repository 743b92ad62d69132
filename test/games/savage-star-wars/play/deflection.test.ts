import acquisition from "virtual:savage-star-wars/acquisition";
import { expect, it } from "vitest";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { newTrackers, withEdge } from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { withDie } from "../../../../src/games/savage-star-wars/rules/character/on-paper";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { switchesFor } from "../../../../src/games/savage-star-wars/rules/rolls/switches";
import { seededChance } from "../../../support/seeded";
import { lastRoll, lastVerdict, play, readyMade, warning } from "./support";

it.each([
  [["lightsaber-deflection"], [-2, -4, -6, -8, -10, -12]],
  [
    ["lightsaber-deflection", "improved-lightsaber-deflection"],
    [0, -2, -4, -6, -8, -10],
  ],
])("with %j, each shot returned in a round is harder, until the next round", (edges, penalties) => {
  const chance = seededChance(1);
  let kira = readyMade("kira", { edges: ["force-warrior", ...edges].map((name) => ({ id: `edge/${name}` })) });
  const deflect = () => {
    kira = play(kira, "attack", { item: kira.gear[0].id, deflects: true }, chance);
    return lastVerdict(kira).plan.modifier;
  };
  // Quick would redraw a low card, and a Joker would add to every roll.
  kira = play(kira, "next-round", { after: 0 }, ["9C"]);
  expect(penalties.map(deflect)).toEqual(penalties);
  kira = play(kira, "next-round", { after: 1 }, ["9D"]);
  expect(deflect()).toBe(penalties[0]);
});

function returned(switches) {
  const edges = ["force-warrior", "lightsaber-deflection"].map((name) => ({ id: `edge/${name}` }));
  const kira = readyMade("kira", { edges, situation: { switches } });
  return play(kira, "attack", { item: kira.gear[0].id, deflects: true }, [3, 3]);
}

it.each([
  [{ "two-actions": true }, -2],
  [{ running: true, "wild-attack": true, "gang-up-2": true }, -2],
  [{ "medium-range": true }, -4],
  [{ "long-range": true, "light-cover": true, dim: true }, -10],
])("a returned shot is a free action that travels: with %j it is at %i", (switches, modifier) =>
  expect(lastVerdict(returned(switches)).plan.modifier).toBe(modifier),
);

it("a returned shot offers the switches of a shot, and none of a blow", () => {
  const kira = returned({});
  const offered = switchesFor(profileOf(kira), lastRoll(kira).thrown.request).map(
    ({ circumstance }) => circumstance.id,
  );
  expect(offered).toEqual(expect.arrayContaining(["medium-range", "light-cover", "dim"]));
  for (const id of ["wild-attack", "gang-up-1", "touch-attack", "two-actions", "aim"])
    expect(offered).not.toContain(id);
});

it("a paper sheet with the Edge has those that it requires, and its page counts the round's returns", () => {
  const id = "edge/lightsaber-deflection";
  const ticked = withEdge(withDie(newTrackers("Paper"), "skill/fighting", "d8"), id, true);
  let jedi = play(ticked, "next-round", { after: 0 }, ["9C"]);
  const { type, args } = callForRule(id, acquisition[id].rolls[0], { fr: "", en: "" });
  const deflect = () => lastVerdict((jedi = play(jedi, type, args, [3, 3]))).plan.modifier;
  expect([deflect(), deflect(), deflect()]).toEqual([-2, -4, -6]);
  expect(withEdge(ticked, "edge/force-warrior", false).edges).toEqual([{ id: "edge/force-sensitive" }]);
});

it("a shot is returned only with the lightsaber in hand", () => {
  const kira = returned({});
  const item = kira.gear[0].id;
  const warned = (on) => warning(play(kira, "equip", { item, on }), "attack", { item, deflects: true });
  expect([true, false].map(warned)).toEqual([undefined, "put-away"]);
});

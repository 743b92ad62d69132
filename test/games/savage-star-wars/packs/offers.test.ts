import { expect, it } from "vitest";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import {
  choosingFrom,
  entriesOffered,
  entriesTaken,
  notHeld,
} from "../../../../src/games/savage-star-wars/rules/packs/offers";
import { play } from "../play/support";
import { built } from "../rules/build/outlines";
import { dune, ID, jawa, pack } from "./support";

const bonuses = (character) =>
  (profileOf(character).effects.get("roll") ?? [])
    .filter(({ feature }) => feature.id.includes("custom"))
    .map(({ effect }) => effect.add);

const offered = entriesOffered([pack({ entries: [dune(2), jawa] })]);

it("copies what is taken, and drops the copy with the choice", () => {
  const taken = choosingFrom(offered, built({}), (hero) => ({ ...hero, edges: [{ id: ID }] }));
  expect(taken.custom).toMatchObject([{ ...dune(2), pack: "table" }]);
  expect(bonuses(taken)).toEqual([2]);
  expect(choosingFrom([], taken, (hero) => hero)).toEqual(taken);
  expect(choosingFrom(offered, taken, (hero) => ({ ...hero, edges: [] })).custom).toEqual([]);
});

it("keeps a copy that holds other words than the pack's, even once it is not used", () => {
  const hero = built({ custom: [{ ...offered[0], text: "Mine" }], edges: [{ id: ID }] });
  expect(choosingFrom(offered, hero, (one) => ({ ...one, edges: [] })).custom).toEqual(hero.custom);
});

it("offers a namesake under another id, with its own switch, and never what is held", () => {
  const others = notHeld(entriesOffered([pack({ entries: [dune(1), dune(2, `${ID}~2`)] })]), [dune(2)]);
  expect(others).toMatchObject([dune(1, `${ID}+2`)]);
});

it("lists once an entry of the player's own pack that has come back in another version", () => {
  const packs = [pack({ version: 9, entries: [dune(1), jawa] }), pack({ own: true, entries: [dune(2)] })];
  expect(entriesOffered(packs)).toMatchObject([jawa, dune(2)]);
});

it("lets an advance bring its entry", () => {
  const choices = { gains: [{ type: "edge", pick: { id: ID } }] };
  expect(bonuses(play(built({}), "take-advance", { after: 0, choices, entries: [offered[0]] }))).toEqual([2]);
});

it("lets a weapon bring its specialisation", () => {
  const ion = { id: "specialisation/custom-ion", name: "Ion", text: "", effects: [], skill: "skill/shooting" };
  const item = itemFrom({ id: "i", name: "", kind: "weapon", weapon: { skill: ion.skill, specialisation: ion.id } });
  const entries = entriesTaken([ion, jawa], built({ gear: [item] }));
  expect(play(built({}), "add-item", { item, pays: false, entries }).custom).toEqual([ion]);
});

it("never lets a pack stand in for a built-in entry", () => {
  const lucky = built({ edges: [{ id: "edge/luck" }] });
  const shadow = entriesOffered([pack({ entries: [dune(2, "edge/luck")] })]);
  expect(choosingFrom(shadow, lucky, (hero) => hero)).toEqual(lucky);
});

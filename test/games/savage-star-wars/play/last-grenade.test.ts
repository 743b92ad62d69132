import { expect, it } from "vitest";
import { fighter } from "../rules/fighter";
import { lastRoll, lastVerdict, onRoll, play, reloaded } from "./support";

const grenade = {
  id: "grenade",
  name: "Grenade",
  kind: "weapon",
  equipped: true,
  weapon: { skill: "skill/athletics", strength: false, dice: [6, 6] },
  effects: [{ type: "damage", on: ["any"], add: 2 }],
};

it.each([2, 1])("one of %i grenades deals damage with its own effects, even once the roll is changed", (quantity) => {
  const thrown = play(fighter({ gear: [{ ...grenade, quantity }] }), "attack", { item: "grenade" }, [3, 5]);
  const dealt = reloaded(play(thrown, "damage", { attack: lastRoll(thrown).id, hit: "0 0" }, [1, 2]));
  expect(lastVerdict(dealt).best.total).toBe(1 + 2 + 2);
  const nudged = onRoll(dealt, "nudge", { by: 1 });
  expect([lastVerdict(nudged).best.total, nudged.gear[0].quantity]).toEqual([1 + 2 + 2 + 1, quantity - 1]);
});

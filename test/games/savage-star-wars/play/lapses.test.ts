import { expect, it } from "vitest";
import { dealt, fighter } from "../rules/fighter";
import { play } from "./support";

const announced = ({ lapsed }) => lapsed?.unread.map(({ id }) => id) ?? [];

it("a defence taken again after the turn began is not announced as over", () => {
  const defend = (actor) => play(actor, "stance", { id: "defending", on: true });
  const begun = play(dealt(defend(dealt(fighter(), "5C")), "6C"), "begin-turn");
  expect([begun, defend(begun)].map(announced)).toEqual([["defending"], []]);
});

it("nor is a condition suffered again, while the others still are", () => {
  const [distracted, vulnerable] = ["condition/distracted", "condition/vulnerable"];
  const ended = play(dealt(fighter({ conditions: [{ id: distracted }, { id: vulnerable }] }), "5C"), "end-turn");
  expect(announced(play(ended, "condition", { id: distracted, on: true }))).toEqual([vulnerable]);
});

it("what ended in a fight is no longer announced once time has passed", () => {
  const ended = play(dealt(fighter({ conditions: [{ id: "condition/distracted" }] }), "5C"), "end-turn");
  expect([ended, play(ended, "skip-time", { minutes: 60 })].map(announced)).toEqual([["condition/distracted"], []]);
});

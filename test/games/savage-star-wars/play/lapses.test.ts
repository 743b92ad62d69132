import { expect, it } from "vitest";
import { injuryLength } from "../../../../src/games/savage-star-wars/words/combat/injury-length";
import { inBothLanguages } from "../../../../src/i18n/language";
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

it("what another's first aid has outlasted is announced, until that is withdrawn", () => {
  const shaken = fighter({ wounds: 1, conditions: [{ id: "condition/shaken" }] });
  const message = { id: "m.0", from: "Dax", to: { id: "me" }, kind: "effect", args: { source: "rule/first-aid" } };
  const treated = play(shaken, "take-message", { sender: "dax", message });
  expect([treated, play(treated, "take-back", { sender: "dax", message })].map(announced)).toEqual([
    ["condition/shaken"],
    [],
  ]);
});

it("an injury of 24 hours says how long it has left", () => {
  const hurt = fighter({ injuries: [{ id: "injury/scar", lasts: "day" }] });
  const later = play(hurt, "skip-time", { minutes: 8 * 60 });
  expect(inBothLanguages(() => injuryLength(later, later.injuries[0])).en).toBe("Goes in 16\u00a0h");
});

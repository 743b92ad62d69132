import { expect, it } from "vitest";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { lastVerdict, play, readyMade } from "./support";

const NAME = { en: "Roll", fr: "Jet" };

const called = (actor, trait) => {
  const question = { kind: "call", source: "rule/trait-rolls", trait };
  return play({ ...actor, asked: [{ id: "ask", from: "", question }] }, "answer", { ask: "ask" }, [3, 2]);
};

const fromPage = (actor, roll) => {
  const { type, args } = callForRule("rule/trait-rolls", roll, NAME);
  return play(actor, type, args, [3, 2]);
};

it.each([
  ["vesh", "skill/notice", "edge/alertness"],
  ["dax", "skill/persuasion", "edge/smuggler"],
])("%s, asked for %s, has the +2 of %s", (who, trait, source) => {
  const actor = readyMade(who);
  for (const rolled of [called(actor, trait), fromPage(actor, { trait }), fromPage(actor, { trait, name: NAME })])
    expect(lastVerdict(rolled).lines).toContainEqual(expect.objectContaining({ source, value: 2 }));
});

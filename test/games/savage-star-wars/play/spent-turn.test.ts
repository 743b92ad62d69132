import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { memberOf } from "../../../../src/games/savage-star-wars/rules/character/members";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { parryLines } from "../../../../src/games/savage-star-wars/rules/character/stats";
import { UNARMED } from "../../../../src/games/savage-star-wars/rules/gear/weapons";
import { inStep } from "../../../../src/games/savage-star-wars/rules/npc/rounds";
import { ableMembers } from "../../../../src/games/savage-star-wars/rules/npc/state";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { attempt, lastRoll, onRoll, play, playAs, reloaded, warning } from "./support";

const next = (actor) => dealt(actor, "5C");
const attacking = (actor) => warning(actor, "attack", { item: UNARMED });

describe("a turn given to a stance", () => {
  const DEFEND = { id: "defending", on: true };
  const defend = (actor) => play(actor, "stance", DEFEND);
  const parry = (actor) => totalOf(parryLines(profileOf(actor)));

  it("defends for one more round, and is not announced as over", () => {
    const again = defend(next(defend(next(fighter()))));
    expect([parry(again), again.lapsed, attacking(again)]).toEqual([11, undefined, "defending"]);
    expect([next(again), next(next(again))].map(parry)).toEqual([11, 7]);
  });

  it("is warned of after an action of the same turn, and not in the next", () => {
    const struck = play(next(fighter()), "attack", { item: UNARMED }, [2, 3]);
    const taking = (actor) => ["defending", "aiming"].map((id) => warning(actor, "stance", { id, on: true }));
    expect([struck, next(struck)].flatMap(taking)).toEqual(["acted", "acted", undefined, undefined]);
  });

  it("may be confirmed in the same turn, but not given to another stance too", () => {
    const defending = defend(next(fighter()));
    const taking = (id) => warning(defending, "stance", { id, on: true });
    expect([taking("defending"), taking("aiming")]).toEqual([undefined, "defending"]);
  });
});

describe.each([
  ["in a fight", next],
  ["with no fight", (actor) => actor],
])("recovering from Shaken %s", (_, begin) => {
  const shaken = () => begin(fighter({ conditions: [{ id: "condition/shaken" }] }));
  const recover = (...faces) => play(shaken(), "roll-named", { name: "unshake" }, faces);

  it("costs the turn on a success, and not on a raise", () => {
    expect(conditionsOf(recover(1, 4))).toEqual([]);
    expect([recover(1, 3), reloaded(recover(1, 4)), recover(1, 6, 2)].map(attacking)).toEqual([
      "unable",
      "turn-lost",
      undefined,
    ]);
  });

  it("leaves movement, and no action", () =>
    expect([warning(recover(1, 4), "run"), warning(recover(1, 4), "stance", { id: "defending", on: true })]).toEqual([
      undefined,
      "turn-lost",
    ]));

  it("follows the roll as it changes", () => {
    const nudged = (by) => onRoll(recover(1, 4), "nudge", { by });
    expect([nudged(1), nudged(4)].map(attacking)).toEqual(["turn-lost", undefined]);
    expect(nudged(-1).turnLost).toBeUndefined();
  });

  it("gives the turn back for one token, for good", () => {
    const bought = play(recover(1, 4), "unshake", { token: "white" });
    expect([attacking(bought), bought.tokens.white]).toEqual([undefined, 1]);
    expect(attempt(bought, "unshake", { token: "white" }).refusal).toBe("gone");
    expect(attempt(bought, "nudge", { roll: lastRoll(bought).id, by: 1 }).refusal).toBe("settled");
  });

  it("keeps the turn that a token bought after a failure", () =>
    expect(attacking(onRoll(play(recover(1, 3), "unshake", { token: "white" }), "nudge", { by: 1 }))).toBeUndefined());

  it.each([
    ["the turn", (actor) => play(actor, "end-turn")],
    ["the round", next],
    ["the scene", (actor) => play(actor, "skip-time", { minutes: 5 })],
  ])("costs nothing once %s is over", (_, end) => expect(attacking(end(recover(1, 4)))).toBeUndefined());
});

it("an Extra who recovers with no raise sits out that round's volley, alone", () => {
  const group = inStep(fighter({ npc: { members: [{}, { conditions: [{ id: "condition/shaken" }] }] } }), 1, "5C");
  const after = reloaded(playAs(group, 1, "roll-named", { name: "unshake" }, [4, 1]));
  expect([0, 1].map((member) => attacking(memberOf(after, member)))).toEqual([undefined, "turn-lost"]);
  expect([after, inStep(after, 2, "6C")].map(ableMembers)).toEqual([[0], [0, 1]]);
});

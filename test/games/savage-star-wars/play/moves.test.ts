import { describe, expect, it } from "vitest";
import acquisition from "virtual:savage-star-wars/acquisition";
import { scriptedChance } from "../../../../src/chance/scripted";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { adept, running } from "../rules/force/support";
import { attempt, lastRoll, lastVerdict, onRoll, play, readyMade, stamp, warning } from "./support";

const SPIRIT = { trait: "attribute/spirit" };
const having = (...slugs) => ({ conditions: slugs.map((slug) => ({ id: `condition/${slug}` })) });
const rifle = (ammunition) =>
  itemFrom({
    id: "rifle",
    name: "Rifle",
    kind: "weapon",
    equipped: true,
    weapon: { skill: "skill/shooting", specialisation: "rifle", dice: [8, 8], shots: 20, ammunition },
  });
const nextRound = (actor) => dealt(actor, "5C");
const hitFor = (actor, damage) => play(actor, "add-hit", { damage, armourPiercing: 0 });
const refusal = (...asked) => attempt(...asked).refusal;

describe("a roll's outcomes", () => {
  it("come back alone when the result changes: Shaken returns, and Distracted stays", () => {
    const recovered = play(fighter(having("shaken")), "roll-named", { name: "unshake" }, [2, 4]);
    const distracted = play(recovered, "condition", { id: "condition/distracted", on: true });
    expect(conditionsOf(distracted)).toEqual(["distracted"]);
    const failed = onRoll(distracted, "nudge", { by: -1 });
    expect(conditionsOf(failed)).toEqual(["shaken", "distracted"]);
    // The later condition does not weigh on dice that were thrown before it.
    expect(lastVerdict(failed).best.total).toBe(3);
  });

  it("are counted from where things stand now", () => {
    const meditated = play(adept([], { dissonance: 3 }), "meditate", { duration: "ten-minutes" }, [7, 2]);
    const troubled = play(meditated, "dissonance", { by: 2 });
    expect(onRoll(troubled, "nudge", { by: -20 }).dissonance).toBe(5);
  });

  it("take a point back from under a later one, but never one that is gone", () => {
    const tempted = play(fighter({ points: { hero: 2 }, owedTests: 1 }), "roll-named", { name: "black-test" }, [1, 2]);
    const twice = play(tempted, "gain-point", { kind: "darkSide" });
    expect(onRoll(twice, "nudge", { by: 5 }).points).toMatchObject({ hero: 2, darkSide: 1 });
    const shed = play(tempted, "correct-point", { kind: "darkSide", gains: false });
    expect(refusal(shed, "nudge", { roll: lastRoll(shed).id, by: 5 })).toBe("settled");
  });

  it("name the shot of a skill rolled from the sheet, and the point pushed out at the cap", () => {
    const shot = play(
      fighter({ gear: [rifle(20)] }),
      "roll-trait",
      { trait: "skill/shooting", specialisation: "rifle" },
      [5, 2],
    );
    expect(lastRoll(shot).applied).toEqual([{ kind: "shots", of: "rifle", from: 20, to: 19 }]);
    const tempted = play(fighter({ points: { hero: 5 }, owedTests: 1 }), "roll-named", { name: "black-test" }, [1, 2]);
    expect(lastRoll(tempted).applied.filter(({ kind }) => kind === "point")).toEqual([
      { kind: "point", of: "hero", from: 5, to: 4 },
      { kind: "point", of: "darkSide", from: 0, to: 1 },
    ]);
  });

  it("include what a failed Fear check led to", () => {
    const sick = onRoll(play(fighter(), "roll-named", { name: "fear" }, [1, 2]), "face-fear", { nausea: true });
    expect([sick.fatigue, conditionsOf(sick)]).toEqual([1, ["shaken"]]);
    const steadied = onRoll(sick, "reroll", { payment: { token: "white" } }, [2, 5]);
    expect([steadied.fatigue, conditionsOf(steadied), steadied.tokens.white]).toEqual([0, [], 1]);
  });

  it("stand once being consumed has been confirmed", () => {
    const failed = play(
      fighter({ points: { darkSide: 4 }, owedTests: 1 }),
      "roll-named",
      { name: "black-test" },
      [1, 2],
    );
    const reroll = { roll: lastRoll(failed).id, payment: { token: "white" } };
    expect(play(failed, "reroll", reroll, [3, 6, 5]).points.darkSide).toBe(4);
    expect(refusal(play(failed, "be-consumed"), "reroll", reroll, [3, 6, 5])).toBe("settled");
  });

  it("stand once the injury that they called for has been rolled", () => {
    const fallen = play(hitFor(fighter({ wounds: 3 }), 9), "take-hit");
    const rolled = play(fallen, "roll-named", { name: "incapacitation" }, [4, 2]);
    const reroll = { roll: lastRoll(rolled).id, payment: { token: "white" } };
    expect(refusal(play(rolled, "roll-injury", {}, [1, 1]), "reroll", reroll, [2, 2])).toBe("settled");
  });
});

it("a stored roll holds no copy of the character, and only the latest are kept", () => {
  const laden = fighter({
    notes: "n".repeat(100_000),
    gear: Array.from({ length: 300 }, (_, index) => ({ ...rifle(20), id: `${index}`, equipped: false })),
  });
  const rolled = Array.from({ length: 20 }).reduce((actor) => play(actor, "roll-trait", SPIRIT, [2, 3]), laden);
  expect(JSON.stringify(lastRoll(rolled)).length).toBeLessThan(1000);
  expect(Object.keys(rolled.rolls)).toHaveLength(6);
});

describe("a move played again", () => {
  it("is refused when its token is gone, or its dice are no longer the ones wanted", () => {
    const failed = play(fighter({ tokens: { white: 1 } }), "roll-trait", SPIRIT, [2, 3]);
    const { move } = attempt(failed, "reroll", { roll: lastRoll(failed).id, payment: { token: "white" } }, [3, 5]);
    expect(actorPipeline.apply(play(failed, "tokens", { token: "white", by: -1 }), move)).toEqual({
      refusal: "no-token",
    });
    const strong = attempt(fighter({ strength: "d8" }), "roll-trait", { trait: "attribute/strength" }, [7, 2]);
    expect(actorPipeline.apply(fighter({ strength: "d6" }), strong.move)).toEqual({ refusal: "changed" });
  });

  it("never ends the same round twice", () => {
    const { move, state } = attempt(nextRound(fighter()), "next-round", { after: 1 }, ["9H"]);
    expect(actorPipeline.apply(state, move)).toEqual({ refusal: "changed" });
  });
});

describe("harm", () => {
  it("a new hit starts afresh after one that was soaked whole", () => {
    const soaked = play(hitFor(fighter(), 9), "soak", { token: "white" }, [5, 2]);
    const second = play(hitFor(soaked, 9), "take-hit");
    expect(play(second, "take-hit").wounds).toBe(1);
    expect(refusal(second, "nudge", { roll: lastRoll(soaked).id, by: 1 })).toBe("settled");
  });

  it.each([
    ["by somebody else", "be-treated", { degree: "raise" }],
    ["on the pips", "wounds", { by: -2 }],
  ])("being healed %s drops the Incapacitation roll, and stops the bleeding", (_, type, args) => {
    const fallen = play(hitFor(fighter({ wounds: 3, ...having("bleeding-out") }), 9), "take-hit");
    expect(fallen.owedRolls).toEqual([{ roll: "incapacitation" }]);
    const healed = play(fallen, type, args);
    // A treatment takes minutes, which Shaken does not outlast.
    const left = type === "be-treated" ? [] : ["shaken"];
    expect([healed.wounds, healed.owedRolls, conditionsOf(healed)]).toEqual([2, [], left]);
  });
});

describe("the situation", () => {
  const knight = () => nextRound(adept([], { gear: [rifle(20)] }));
  const modifier = (actor) => lastVerdict(actor).plan.modifier;
  const actions = (actor) => [
    modifier(play(actor, "activate", { power: "shield" }, ["AS", 3, 2])),
    modifier(play(actor, "roll-trait", { trait: "skill/notice" }, [3, 2])),
    modifier(play(actor, "attack", { item: "rifle" }, [3, 2])),
  ];

  it.each([
    ["running", (actor) => play(actor, "run", {}, [3])],
    ["two actions", (actor) => play(actor, "switch", { id: "two-actions", on: true })],
    [
      "two actions, declared on a roll",
      (actor) =>
        onRoll(play(actor, "roll-trait", { trait: "skill/notice" }, [3, 2]), "switch-roll", {
          id: "two-actions",
          on: true,
        }),
    ],
  ])("%s weighs on every action of the turn, on no other roll, and not on the next round", (_, declare) => {
    const declared = declare(knight());
    expect(actions(declared)).toEqual(actions(knight()).map((usual) => usual - 2));
    expect(modifier(play(declared, "roll-named", { name: "fear" }, [3, 2]))).toBe(0);
    expect(actions(nextRound(declared))).toEqual(actions(knight()));
  });

  it("keeps the target and the scene from round to round, but not the target's being Shaken", () => {
    const set = play(play(knight(), "situation", { parry: 6, toughness: 8, targetShaken: true }), "switch", {
      id: "dim",
      on: true,
    });
    expect(nextRound(set).situation).toEqual({ parry: 6, toughness: 8, switches: { dim: true } });
    expect(play(set, "end-fight").situation).toBeUndefined();
  });
});

describe("warnings", () => {
  const armed = (fields) => fighter({ gear: [rifle(20)], ...fields });

  it.each([
    ["attack", { item: "rifle" }],
    ["roll-trait", { trait: "skill/shooting", specialisation: "rifle" }],
    ["first-aid", { self: true }],
    ["meditate", { duration: "minute" }],
    ["run", {}],
  ])("%s is questioned for the dead and the Incapacitated", (type, args) =>
    expect(
      [armed(having("dead")), armed({ wounds: 4 }), armed({ wounds: 3 })].map((actor) => warning(actor, type, args)),
    ).toEqual(["dead", "incapacitated", undefined]),
  );

  it.each([
    ["attack", { item: "rifle" }, [true, true, true]],
    ["roll-trait", { trait: "skill/shooting", specialisation: "rifle" }, [true, true, true]],
    ["reload", { item: "rifle" }, [true, true, true]],
    ["roll-for", { purpose: "test", subject: { trait: "skill/taunt" } }, [true, true, true]],
    ["manoeuvre", { manoeuvre: "grapple", trait: "skill/athletics" }, [true, true, true]],
    ["stance", { id: "aiming", on: true }, [true, true, true]],
    ["meditate", { duration: "round" }, [true, true, true]],
    // Shaken and Stunned end while these last.
    ["first-aid", { self: false }, [false, false, true]],
    ["meditate", { duration: "minute" }, [false, false, true]],
    ["manoeuvre", { manoeuvre: "break-free", trait: "skill/athletics" }, [true, true, false]],
    ["run", {}, [false, true, true]],
    ["stance", { id: "aiming", on: false }, [false, false, false]],
    ["roll-trait", { trait: "skill/notice" }, [false, false, false]],
    ["resist-test", SPIRIT, [false, false, false]],
  ])("%s %j while Shaken, Stunned or Bound: %j", (type, args, questioned) =>
    expect(["shaken", "stunned", "bound"].map((slug) => warning(armed(having(slug)), type, args))).toEqual(
      questioned.map((is) => (is ? "unable" : undefined)),
    ),
  );

  it("running with a printed Pace of 0", () =>
    expect([0, 1].map((pace) => warning(fighter({ npc: { pace } }), "run"))).toEqual(["immobile", undefined]));

  it("a power while Shaken", () => {
    const activating = (actor) => warning(actor, "activate", { power: actor.powers[0].id });
    expect([readyMade("kira"), readyMade("kira", having("shaken"))].map(activating)).toEqual([undefined, "unable"]);
  });

  it("another action in the turn given to defence, but not in the next", () => {
    const defending = play(nextRound(armed({})), "stance", { id: "defending", on: true });
    const shooting = (actor) => warning(actor, "attack", { item: "rifle" });
    expect([defending, nextRound(defending)].map(shooting)).toEqual(["defending", undefined]);
    expect(warning(defending, "run")).toBe("defending");
  });

  it("an empty weapon, or a burst with too few shots", () => {
    const loaded = (shots, rate) => warning(armed({ gear: [rifle(shots)] }), "attack", { item: "rifle", rate });
    expect([loaded(0, 1), loaded(1, 1), loaded(1, 2)]).toEqual(["empty", undefined, "empty"]);
  });

  it("a second roll against Shaken in one round", () => {
    const unshake = { name: "unshake" };
    const failed = play(nextRound(fighter(having("shaken"))), "roll-named", unshake, [1, 2]);
    expect([failed, nextRound(failed)].map((actor) => warning(actor, "roll-named", unshake))).toEqual([
      "rolled",
      undefined,
    ]);
  });

  it("a new session in a fight, which it ends with the blue token's bonus", () => {
    const fighting = play(nextRound(fighter()), "spend-token", { token: "blue", use: "story" });
    const args = { after: 0, colours: [] };
    expect(warning(fighting, "new-session", args)).toBe("fighting");
    expect(lastVerdict(play(play(fighting, "new-session", args), "roll-trait", SPIRIT, [3, 2])).best.total).toBe(3);
  });
});

it("a power maintained twice outside a fight gains its duration each time", () => {
  const once = play(adept([], { activePowers: [running()] }), "maintain", { active: "on" }, ["AS"]);
  const twice = play(once, "maintain", { active: "on" }, ["AH"]);
  expect([once, twice].map(({ activePowers }) => activePowers[0].roundsLeft)).toEqual([10, 15]);
});

it.each([
  ["condition/shaken", "roll-named", { name: "unshake" }],
  ["rule/fear", "roll-named", { name: "fear" }],
  ["rule/black-token", "roll-named", { name: "black-test" }],
  ["skill/shooting", "roll-trait", { trait: "skill/shooting" }],
])("the page of %s dispatches the sheet's own move", (id, type, args) =>
  expect(callForRule(id, acquisition[id].rolls[0], { fr: "", en: "" })).toEqual({ type, args }),
);

it("the page of the soak has no move of its own, as a soak begins with its hit", () =>
  expect(callForRule("rule/soak", acquisition["rule/soak"].rolls[0], { fr: "", en: "" })).toBeUndefined());

describe("NPCs", () => {
  const troopers = fighter({ npc: { members: [{}, {}, {}] } });
  const byMember = (actor, member, type, args, luck = []) =>
    actorPipeline.make(actor, { type, args, member }, stamp(), scriptedChance(luck)).state;

  it("one Extra of a group falls at the first Wound, and the others stand", () => {
    const hit = byMember(troopers, 1, "add-hit", { damage: 20, armourPiercing: 0 });
    const after = byMember(hit, 1, "take-hit", {});
    expect(after.npc.members.map(({ wounds }) => wounds)).toEqual([0, 1, 0]);
    expect([after.wounds, after.conditions, after.owedRolls]).toEqual([0, [], []]);
  });

  it("an Extra rolls with no Wild Die, and confirms a 1", () =>
    expect(lastVerdict(byMember(troopers, 0, "roll-trait", SPIRIT, [1, 1])).dice).toEqual({
      trait: [{ sides: 4, faces: [1], total: 1 }],
      confirmation: 1,
    }));
});

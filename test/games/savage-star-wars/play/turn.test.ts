import { describe, expect, it } from "vitest";
import { totalOf } from "../../../../src/chance/lines";
import { actionsTaken, rolledTooSoon } from "../../../../src/games/savage-star-wars/play/open-rolls";
import { mayRedrawLow } from "../../../../src/games/savage-star-wars/rules/combat/fight";
import { newTrackers, PLAYED_EDGES, withEdge } from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { parryLines } from "../../../../src/games/savage-star-wars/rules/character/stats";
import { hitsOf } from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { dueAtTurnEnd, dueAtTurnStart } from "../../../../src/games/savage-star-wars/rules/character/turn";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { specialUses } from "../../../../src/games/savage-star-wars/rules/combat/token-uses";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { owesUnseenRoll } from "../../../../src/games/savage-star-wars/rules/harm/turn-rolls";
import { oddsOf } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { conditionsOf, dealt, fighter } from "../rules/fighter";
import { attempt, lastRoll, lastVerdict, onRoll, play, readyMade, warning } from "./support";

const DISTRACTED = "condition/distracted";
const next = (actor) => dealt(actor, "5C");
const suffer = (actor, id = DISTRACTED) => play(actor, "condition", { id, on: true });
const punch = (actor) => play(actor, "attack", { item: "unarmed" }, [3, 2]);
const best = (actor) => lastVerdict(actor).best;
const rifle = (ammunition) =>
  itemFrom({
    id: "rifle",
    name: "Rifle",
    kind: "weapon",
    equipped: true,
    weapon: { skill: "skill/shooting", specialisation: "rifle", dice: [8, 8], rateOfFire: 2, shots: 20, ammunition },
  });
const gunner = (ammunition = 20) => fighter({ gear: [rifle(ammunition)] });
const hits = (actor) => hitsOf(lastRoll(actor).thrown, lastVerdict(actor));
const damage = (actor, faces) => play(actor, "damage", { attack: lastRoll(actor).id, hit: hits(actor)[0].key }, faces);

describe("a condition that lasts to the end of the next turn", () => {
  it("ends with this round's turn if it came before it", () => {
    const acted = punch(suffer(next(fighter())));
    expect(dueAtTurnEnd(acted)).toEqual([DISTRACTED]);
    for (const later of [play(acted, "end-turn"), next(acted)]) {
      expect(later.conditions).toEqual([]);
      expect(later.lapsed.unread).toEqual([{ kind: "condition", id: DISTRACTED }]);
    }
  });

  it.each([
    ["during the turn", punch],
    ["after the turn", (actor) => play(actor, "end-turn")],
  ])("outlasts the round if it came %s", (_, act) => {
    const suffering = suffer(act(next(fighter())));
    expect(dueAtTurnEnd(suffering)).toEqual([]);
    expect(dueAtTurnEnd(next(suffering))).toEqual([DISTRACTED]);
    expect(next(next(suffering)).conditions).toEqual([]);
  });

  it("leaves a wild attacker Vulnerable through the turn after", () => {
    const wild = punch(play(next(fighter()), "switch", { id: "wild-attack", on: true }));
    expect(conditionsOf(next(play(wild, "end-turn")))).toEqual(["vulnerable"]);
    expect(conditionsOf(play(next(wild), "end-turn"))).toEqual([]);
  });

  it("ends with the first turn if it came before the fight", () => {
    expect(dueAtTurnEnd(next(suffer(fighter())))).toEqual([DISTRACTED]);
  });

  it("can be moved to the next round by hand", () => {
    const moved = play(suffer(next(fighter())), "condition", { id: DISTRACTED, on: true, rounds: 1 });
    expect(conditionsOf(next(moved))).toEqual(["distracted"]);
  });

  it.each([
    [0, 1],
    [1, 2],
    [undefined, 2],
  ])("stored by version 1.0 with %s rounds left, is gone %s rounds later", (rounds, later) => {
    let actor = fighter({ fight: { round: 3 }, conditions: [{ id: DISTRACTED, rounds }] });
    for (let round = 0; round < later; round++) {
      expect(conditionsOf(actor)).toEqual(["distracted"]);
      actor = next(actor);
    }
    expect(actor.conditions).toEqual([]);
  });
});

describe("a turn", () => {
  it("keeps the Parry of a defence into the next round, until the character acts", () => {
    const parry = (actor) => totalOf(parryLines(profileOf(actor)));
    const waiting = next(play(next(fighter()), "stance", { id: "defending", on: true }));
    expect([parry(waiting), dueAtTurnStart(waiting)]).toEqual([11, ["defending"]]);
    expect(parry(play(waiting, "roll-named", { name: "evade" }, [3, 2]))).toBe(11);
    for (const later of [punch(waiting), play(waiting, "begin-turn"), next(waiting)])
      expect([parry(later), later.lapsed.unread]).toEqual([7, [{ kind: "stance", id: "defending" }]]);
  });

  it("ends once", () => {
    expect(attempt(play(next(fighter()), "end-turn"), "end-turn").refusal).toBe("changed");
  });

  it("notes a power that lapses, in what is stored, until it is read or the round ends", () => {
    const { id: power } = readyMade("kira").powers[0];
    const activePowers = [{ id: "on", power, roundsLeft: 1, duration: 5, threshold: 4 }];
    const later = next(readyMade("kira", { fight: { round: 1 }, activePowers }));
    expect(characterFrom(JSON.parse(JSON.stringify(later))).lapsed.unread).toEqual([{ kind: "power", id: power }]);
    expect([play(later, "forget-lapses").lapsed, next(later).lapsed]).toEqual([undefined, undefined]);
  });

  it("takes one card from a game master who deals, whatever the Edges", () => {
    const actor = fighter({ edges: ["level-headed"] });
    expect(play(actor, "next-round", { after: 0 }, ["3C"], { gmDealsCards: true }).fight.choices).toEqual(["3C"]);
    expect(dealt(actor, "3C", "9H").fight.choices).toEqual(["9H", "3C"]);
  });
});

describe("an opposed roll", () => {
  const shot = (face) => play(fighter(), "roll-trait", { trait: "attribute/agility" }, [face, 1]);
  const against = (face, opposed) => onRoll(shot(face), "revise", { changes: { opposed } });

  it.each([
    [7, { total: 7 }, "failure", 0],
    [7, { total: 6 }, "success", 0],
    [7, { total: 3 }, "success", 1],
    [5, { total: 1 }, "success", 1],
    [3, { total: 2 }, "failure", 0],
    [7, { total: 7, resists: true }, "success", 0],
    [7, { total: 8, resists: true }, "failure", 0],
  ])("of %i against %o is a %s with %i raises", (face, opposed, outcome, raises) => {
    expect(best(against(face, opposed))).toMatchObject({ total: face, outcome, raises });
  });

  it("has the odds of beating that total, and of a raise over it", () => {
    const { success, raise } = oddsOf(lastVerdict(against(7, { total: 4 })).plan);
    expect(success).toBeCloseTo(1 - (4 / 8) * (4 / 6));
    expect(raise).toBeCloseTo(1 - (7 / 8) * (31 / 36));
  });
});

it.each([
  ["attribute/agility", 7],
  ["attribute/strength", 9],
])("Support of +6 takes a 3 in %s to %i", (trait, total) => {
  const rolled = play(fighter(), "roll-trait", { trait }, [3, 2]);
  expect(best(onRoll(rolled, "revise", { changes: { support: 6 } })).total).toBe(total);
});

describe("other actions", () => {
  it("aim gives +2 to the next shot alone, in a later round", () => {
    const aiming = next(play(next(gunner()), "stance", { id: "aiming", on: true }));
    const fired = play(punch(aiming), "attack", { item: "rifle" }, [3, 2]);
    expect(best(onRoll(fired, "nudge", { by: 1 })).total).toBe(6);
    expect(best(play(fired, "attack", { item: "rifle" }, [3, 2])).total).toBe(3);
  });

  it("a push counts as an action, and a run-up makes good the run", () => {
    const push = (actor) => best(play(actor, "manoeuvre", { manoeuvre: "push", trait: "attribute/strength" }, [5, 2]));
    const declaring = (id) => play(next(fighter()), "switch", { id, on: true });
    expect([push(declaring("two-actions")).total, push(declaring("running")).total]).toEqual([3, 5]);
  });

  it("a grapple gains from ganging up, and loses any difference in Scale", () => {
    const grapple = (actor) =>
      best(play(actor, "manoeuvre", { manoeuvre: "grapple", trait: "skill/athletics" }, [3, 5]));
    const helped = play(fighter(), "switch", { id: "gang-up-1", on: true });
    expect([grapple(helped).total, grapple(play(helped, "situation", { scale: -2 })).total]).toEqual([6, 4]);
  });

  it("breaking free loosens a hold by a step, or wholly with a raise, and is taken back if the foe wins", () => {
    const bound = suffer(fighter(), "condition/bound");
    const strain = (...faces) =>
      play(bound, "manoeuvre", { manoeuvre: "break-free", trait: "attribute/strength" }, faces);
    // Strength is at −2, and so is whoever is Distracted.
    expect([strain(6, 1, 2), strain(6, 2, 2), strain(6, 6, 1, 2)].map(conditionsOf)).toEqual([
      ["bound"],
      ["entangled"],
      [],
    ]);
    expect(conditionsOf(onRoll(strain(6, 2, 2), "revise", { changes: { opposed: { total: 4 } } }))).toEqual(["bound"]);
  });

  it("a disarm is a called shot at a limb", () => {
    expect(best(play(gunner(), "attack", { item: "rifle", technique: { kind: "disarm" } }, [7, 2])).total).toBe(5);
  });

  it("suppressive fire rolls one die with recoil, spends three bursts, and hits only with a raise", () => {
    const args = { item: "rifle", technique: { kind: "suppress", rate: 2 } };
    const [plain, raised] = [
      [7, 2],
      [8, 2, 2],
    ].map((faces) => play(gunner(), "attack", args, faces));
    expect([best(plain).total, hits(plain).length, plain.gear[0].weapon.ammunition]).toEqual([5, 0, 5]);
    expect(hits(raised)).toHaveLength(2);
    expect(best(damage(raised, [3, 4])).total).toBe(7);
    expect([warning(gunner(14), "attack", args), warning(gunner(15), "attack", args)]).toEqual(["empty", undefined]);
  });

  it("an object is hit on a 2, and its damage neither aces nor gains a raise die", () => {
    const struck = play(gunner(), "attack", { item: "rifle", technique: { kind: "break" } }, [6, 2]);
    expect(best(struck).raises).toBe(1);
    expect(best(damage(struck, [8, 8])).total).toBe(16);
  });
});

describe("drawing the weapon of an attack", () => {
  const packed = (edges = []) => next(fighter({ edges, gear: [{ ...rifle(20), equipped: false }] }));
  const shoot = (actor) => play(actor, "attack", { item: "rifle" }, [6, 2]);
  const draw = (actor) => onRoll(actor, "draw-weapon", { item: "rifle" });

  it("is a second action, at −2 on that roll and on the turn's others", () => {
    const drawn = draw(shoot(packed()));
    expect([best(drawn).total, drawn.gear[0].equipped, drawn.gear[0].weapon.ammunition]).toEqual([4, true, 19]);
    expect([shoot(drawn), shoot(next(drawn))].map((actor) => best(actor).total)).toEqual([4, 6]);
    expect(attempt(drawn, "draw-weapon", { item: "rifle", roll: lastRoll(drawn).id }).refusal).toBe("changed");
  });

  it.each([
    [[], "two-actions", 2],
    [[], "three-actions", 2],
    [["quick-draw"], undefined, 6],
    [["quick-draw"], "two-actions", 4],
  ])("with the Edges %j, and %s declared, leaves %i of a 6", (edges, id, total) => {
    const drawn = draw(shoot(id ? play(packed(edges), "switch", { id, on: true }) : packed(edges)));
    expect([drawn, shoot(drawn)].map((actor) => best(actor).total)).toEqual([total, total]);
  });
});

it("a Wild Attack that is turned on in a roll holds for the turn, unless it is turned off there again", () => {
  const wild = onRoll(punch(next(fighter())), "switch-roll", { id: "wild-attack", on: true });
  const calm = onRoll(wild, "switch-roll", { id: "wild-attack", on: false });
  const plain = best(punch(fighter())).total;
  expect([wild, calm, next(wild)].map((actor) => best(punch(actor)).total - plain)).toEqual([2, 0, 0]);
});

it("one's own evasion ends with the round, and the target's is kept", () => {
  const noted = play(next(fighter()), "situation", { ownGuard: "evade", targetGuard: "evade" });
  expect([noted, next(noted)].map(({ situation }) => [situation.ownGuard, situation.targetGuard])).toEqual([
    ["evade", "evade"],
    [undefined, "evade"],
  ]);
});

describe("an action with no roll", () => {
  const stowed = next(fighter({ gear: [{ ...rifle(10), equipped: false }] }));
  const shoot = (actor) => play(actor, "attack", { item: "rifle" }, [3, 2]);
  const taken = (actor) => actionsTaken(actor, lastRoll(actor));

  it("makes three with two that were rolled, at −4", () => {
    const third = shoot(punch(stowed));
    const drawn = onRoll(third, "draw-weapon", { item: "rifle" });
    expect([taken(drawn), best(drawn).total - best(third).total]).toEqual([3, -4]);
  });

  it.each([
    ["reload", { item: "rifle" }],
    ["situation", { ownGuard: "evade-as-action" }],
  ])("counts until the next round: %s", (type, args) => {
    const busy = play(stowed, type, args);
    expect([busy, next(busy)].map((actor) => taken(punch(actor)))).toEqual([2, 1]);
  });
});

it("a paper sheet's turn begins with a roll of the Dice tab, so Distracted lasts through the next", () => {
  const typed = (actor) => play(actor, "roll-notation", { notation: "s8", withState: true }, [3, 2]);
  const paper = next(newTrackers("Ana"));
  expect([paper, typed(paper)].map((actor) => conditionsOf(next(suffer(actor))))).toEqual([[], ["distracted"]]);
});

it("a paper sheet that says it is Quick may redraw a low card", () => {
  const paper = newTrackers("Ana");
  expect(PLAYED_EDGES).toContain("edge/quick");
  expect([paper, withEdge(paper, "edge/quick", true)].map((one) => mayRedrawLow(next(one)))).toEqual([false, true]);
});

it("a second action that is declared late points to the first, until that has the penalty too", () => {
  const declare = (actor, roll) => play(actor, "switch-roll", { roll: roll.id, id: "two-actions", on: true });
  const once = punch(next(fighter()));
  const twice = punch(once);
  const [first, second] = [lastRoll(once), lastRoll(twice)];
  const late = declare(twice, second);
  const pointed = (actor) => rolledTooSoon(actor, actor.rolls[second.id]).map(({ id }) => id);
  expect([twice, late, declare(late, first)].map(pointed)).toEqual([[], [first.id], []]);
});

it("one who starts Bleeding Out after their turn has begun first rolls in the next round", () => {
  const fall = (actor) =>
    play(
      { ...actor, wounds: 4, owedRolls: [{ roll: "incapacitation" }] },
      "roll-named",
      { name: "incapacitation" },
      [3, 2],
    );
  const [before, after] = [fall(next(fighter())), fall(punch(next(fighter())))];
  expect([before, after, next(after)].map(owesUnseenRoll)).toEqual([true, false, true]);
  const warned = (actor) => warning(actor, "next-round", { after: actor.fight.round });
  expect([before, after].map(warned)).toEqual(["unresolved", undefined]);
});

it("no token is offered against a Shaken that a full soak is about to end", () => {
  const shaken = suffer(fighter({ tokens: { white: 2 } }), "condition/shaken");
  const struck = play(shaken, "add-hit", { damage: 9, armourPiercing: 0 });
  const offers = (dice) =>
    specialUses(profileOf(play(struck, "soak", { token: "white" }, dice)), "white", DEFAULT_OPTIONS);
  expect(
    [
      [3, 5],
      [2, 1],
    ].map(offers),
  ).toEqual([[], ["unshake"]]);
});

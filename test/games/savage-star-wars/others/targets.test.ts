// Every figure here comes from the rules' texts.
import { describe, expect, it } from "vitest";
import { shotsOf } from "../../../../src/games/savage-star-wars/play/volley";
import { hitsOf } from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { hitsWaiting } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { guestActor } from "../../../../src/games/savage-star-wars/rules/npc/guests";
import { linesToHit } from "../../../../src/games/savage-star-wars/rules/rolls/against";
import { oddsOf } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { recall, statesAt } from "../../../../src/games/savage-star-wars/rules/table/company";
import { NPCS } from "../../../../src/games/savage-star-wars/rules/table/roster";
import { findCombatant } from "../../../../src/games/savage-star-wars/rules/table/table";
import { fighter } from "../rules/fighter";
import { onRoll as onOwnRoll, play, playAtTable } from "../play/support";
import {
  act,
  addressed,
  apply,
  at,
  attack,
  body,
  cast,
  caster,
  conditionsOf,
  linesOf,
  npc,
  onRoll,
  paper,
  rollOf,
  shoot,
  tableOf,
  verdict,
} from "./scene";

/** That a d6, which aces, reaches a total. */
const reaches = (total) => (total <= 6 ? (7 - Math.max(1, total)) / 6 : reaches(total - 6) / 6);

/** The same with a Wild Die, short of a critical failure. */
const either = (total) => (total <= 1 ? 35 / 36 : 1 - (1 - reaches(total)) ** 2);

/** The lines of what a roll must reach, those of its modifier, and the total that its dice then need. */
function expectRoll(table, toHit, modifiers, needed) {
  const { request } = rollOf(table, "a").thrown;
  const { plan } = verdict(table, "a");
  expect(linesOf(linesToHit(request, request.against[0]) ?? [])).toEqual(toHit);
  expect(linesOf(plan.lines)).toEqual(modifiers);
  expect(oddsOf(plan).success).toBeCloseTo(either(needed), 6);
}

const hits = (table, who) => hitsOf(rollOf(table, who).thrown, verdict(table, who));
const namesHit = (table, who) => hits(table, who).map(({ target }) => target.name);
const states = (table, id) => statesAt(findCombatant(table, id));

describe("the target counts by itself", () => {
  const [PARRY, DODGE] = ["rule/parry 5", "rule/dodge 4"];
  const dodger = { edges: ["dodge"] };

  it.each([
    ["Parry", "unarmed", { npc: { parry: 7 } }, [], ["rule/parry 7"], [], 7],
    ["Dodge", "rifle", { npc: { parry: 7 } }, [], [DODGE], [], 4],
    ["a large Size", "rifle", { npc: { size: 4 } }, [], [DODGE], ["rule/scale 2"], 2],
    ["a small Size", "unarmed", { npc: { size: -2 } }, [], [PARRY], ["rule/scale -2"], 7],
    ["Vulnerable", "unarmed", { conditions: ["vulnerable"] }, [], [PARRY], ["rule/vulnerable-target 2"], 3],
    ["Vulnerable, as Bound", "rifle", { conditions: ["bound"] }, [], [DODGE], ["rule/vulnerable-target 2"], 2],
    [
      "Vulnerable, not with the Drop",
      "rifle",
      { conditions: ["vulnerable"] },
      ["the-drop"],
      [DODGE],
      ["rule/the-drop 4"],
      0,
    ],
    ["prone, in melee", "unarmed", { conditions: ["prone"] }, [], [PARRY, "condition/prone -2"], [], 3],
    ["prone, from afar", "rifle", { conditions: ["prone"] }, [], [DODGE], ["rule/prone-target -4"], 8],
    ["prone, not with cover", "rifle", { conditions: ["prone"] }, ["heavy-cover"], [DODGE], ["rule/cover -6"], 10],
    ["the Dodge Edge", "rifle", dodger, [], ["rule/dodge 6"], [], 6],
    [
      "Dodge, not with cover",
      "rifle",
      dodger,
      ["medium-cover"],
      ["rule/dodge 6", "edge/dodge -2"],
      ["rule/cover -4"],
      8,
    ],
    [
      "Dodge, not with the Drop",
      "rifle",
      dodger,
      ["the-drop"],
      ["rule/dodge 6", "edge/dodge -2"],
      ["rule/the-drop 4"],
      0,
    ],
    ["Dodge, even prone", "rifle", dodger, ["prone-target"], ["rule/dodge 6"], ["rule/prone-target -4"], 10],
    ["Block, against one", "unarmed", { edges: ["block"] }, [], ["rule/parry 6"], [], 6],
    [
      "Block, against three",
      "unarmed",
      { edges: ["block"] },
      ["gang-up-2"],
      ["rule/parry 6"],
      ["rule/gang-up 2", "edge/block -1"],
      5,
    ],
    [
      "Improved Block, no more than the bonus",
      "unarmed",
      { edges: ["block", "improved-block"] },
      ["gang-up-1"],
      ["rule/parry 7"],
      ["rule/gang-up 1", "edge/improved-block -1"],
      7,
    ],
  ])("%s", (_, item, foe, switches, toHit, modifiers, needed) => {
    const set = switches.reduce(
      (table, id) => act(table, "a", "switch", { id, on: true }),
      tableOf(npc("a"), npc("b", foe)),
    );
    expectRoll(attack(set, "a", item, ["b"], [3, 2]), toHit, modifiers, needed);
  });

  it("the attacker's own Scale comes off", () => {
    const table = tableOf(npc("a", { npc: { size: 8 } }), npc("b", { npc: { size: 4 } }));
    expectRoll(attack(table, "a", "rifle", ["b"], [3, 2]), [DODGE], ["rule/scale -2"], 6);
  });

  it("prone counts again once cover is switched off, before the roll or after it", () => {
    const table = tableOf(npc("a"), npc("b", { conditions: ["prone"] }));
    const flick = (start, play) => [true, false].reduce((now, on) => play(now, { id: "light-cover", on }), start);
    const before = attack(
      flick(table, (now, args) => act(now, "a", "switch", args)),
      "a",
      "rifle",
      ["b"],
      [3, 2],
    );
    const after = flick(attack(table, "a", "rifle", ["b"], [3, 2]), (now, args) =>
      onRoll(now, "a", "switch-roll", args),
    );
    for (const shot of [before, after]) expectRoll(shot, [DODGE], ["rule/prone-target -4"], 8);
  });

  it("a power on the target", () => {
    const table = cast(tableOf(npc("a"), caster("b")), "b", "deflection", [], [5, 1]);
    expectRoll(attack(table, "a", "rifle", ["b"], [3, 2]), [DODGE, "power/deflection 2"], [], 6);
    expectRoll(attack(table, "a", "unarmed", ["b"], [3, 2]), [PARRY, "power/deflection 2"], [], 7);
  });

  it("and takes the place of the figures noted by hand", () => {
    const noted = act(tableOf(npc("a"), npc("b")), "a", "situation", { parry: 9, scale: 4 });
    expectRoll(attack(noted, "a", "unarmed", ["b"], [3, 2]), [PARRY], [], 5);
  });

  it("Force Resistance, on the roll and on the damage", () => {
    const table = tableOf(caster("a"), npc("b", { edges: ["force-resistance"] }));
    const bolt = cast(table, "a", "bolt", ["b"], [6, 1, 1]);
    expectRoll(bolt, [], ["rule/activation -1", "edge/force-resistance -2"], 7);
    const damage = verdict(act(bolt, "a", "power-damage", { activation: rollOf(bolt, "a").id }, [4, 5]), "a");
    expect([damage.best.total, linesOf(damage.lines)]).toEqual([7, ["edge/force-resistance -2"]]);
  });

  it("Dodge against Bolt, but not against a power that is resisted", () => {
    const table = tableOf(caster("a"), npc("b", { edges: ["dodge"] }));
    expectRoll(cast(table, "a", "bolt", ["b"], [5, 1]), [], ["rule/activation -1", "rule/dodge -2"], 7);
    expectRoll(cast(table, "a", "fear", ["b"], [5, 1]), [], ["rule/activation -1"], 5);
  });

  it("Force Resistance against an ally's power too, but not against a blaster", () => {
    const table = tableOf(caster("a"), npc("b", { edges: ["force-resistance"], conditions: ["vulnerable"] }));
    expectRoll(
      cast(table, "a", "protection", ["b"], [3, 2]),
      [],
      ["rule/activation -1", "edge/force-resistance -2"],
      7,
    );
    expect(body(shoot(table, "a", "b", [4, 5]), "b").hit.damage).toBe(9);
  });
});

describe("a sabre with no target", () => {
  const swung = () => attack(tableOf(npc("a", { edges: ["force-warrior"] }), paper("p")), "a", "sabre", [], [6, 5, 1]);

  it("gives no verdict and no raise, until it is told a Parry", () => {
    const { plan, best } = verdict(swung(), "a");
    expect([plan.lacksParry, best.raises]).toEqual([true, 0]);
    const told = (target) => verdict(onRoll(swung(), "a", "revise", { changes: { target } }), "a");
    expect([told(best.total + 1).best.outcome, told(best.total - 4).best.raises]).toEqual(["failure", 1]);
    expect(told(5).plan.lacksParry).toBeUndefined();
  });

  it("nor against a player whose Parry nobody has noted", () =>
    expect(verdict(onRoll(swung(), "a", "aim-roll", { against: at(swung(), "p") }), "a").plan.lacksParry).toBe(true));
});

describe("aiming again", () => {
  const table = tableOf(npc("a"), npc("b", { npc: { parry: 7 } }), npc("c", { conditions: ["vulnerable"] }));

  it("keeps the dice, and remembers the new target", () => {
    const missed = attack(table, "a", "unarmed", ["b"], [4, 2]);
    const again = onRoll(missed, "a", "aim-roll", { against: at(table, "c") });
    expect([missed, again].map((now) => verdict(now, "a").best)).toMatchObject([
      { total: 4, outcome: "failure" },
      { total: 6, outcome: "success" },
    ]);
    expect(verdict(again, "a").dice).toEqual(verdict(missed, "a").dice);
    expect(body(again, "a").situation.foes).toEqual([{ id: "c" }]);
  });

  it("is over once the roll has been applied, and so is applying it", () => {
    const shot = shoot(table, "a", "b", [4, 5]);
    expect(() => onRoll(shot, "a", "aim-roll", { against: at(table, "c") })).toThrow("settled");
    expect(() => apply(shot, "a")).toThrow("settled");
  });
});

describe("several targets", () => {
  const table = tableOf(
    npc("a"),
    npc("b", { edges: ["dodge"] }),
    npc("c", { conditions: ["vulnerable"] }),
    npc("g", { size: 3 }),
  );

  it("a burst judges each die against its own", () => {
    // Recoil is −2: 5 against Dodge 6, 4 and +2 against 4, then 6 against 4.
    const burst = attack(table, "a", "rifle", ["b", "c", "g 1"], [6, 1, 4, 6, 2, 1], { rate: 3 });
    expect(verdict(burst, "a").results.map(({ total }) => total)).toEqual([5, 4, 6]);
    expect(namesHit(burst, "a")).toEqual(["c", "g 2"]);
    const damage = act(burst, "a", "damage", { attack: rollOf(burst, "a").id, hit: hits(burst, "a")[1].key }, [5, 5]);
    expect(states(apply(damage, "a"), "g")).toEqual(["up", "down", "up"]);
  });

  it("a grenade rolls once against 4, whatever their defences, with damage for each", () => {
    expect(hits(attack(table, "a", "grenade", ["b", "c"], [3, 1]), "a")).toEqual([]);
    const thrown = attack(table, "a", "grenade", ["b", "g 0", "g 2"], [4, 1]);
    expect(namesHit(thrown, "a")).toEqual(["b", "g 1", "g 3"]);
    const after = hits(thrown, "a").reduce(
      (now, { key }, place) =>
        apply(act(now, "a", "damage", { attack: rollOf(thrown, "a").id, hit: key }, [2, 2, 1 + 2 * place]), "a"),
      thrown,
    );
    expect([body(after, "b").hit.damage, states(after, "g")]).toEqual([5, ["shaken", "up", "down"]]);
  });

  it("suppressive fire compares one total with each: a success distracts, and a raise hits with no bonus die", () => {
    const spray = (dice, rate) =>
      attack(table, "a", "rifle", ["b", "c", "g 0"], dice, { technique: { kind: "suppress", rate } });
    const low = apply(spray([6, 1, 1], 3), "a");
    expect(["b", "c", "g 0", "g 1"].map((who) => conditionsOf(low, who))).toEqual([
      [],
      ["distracted", "vulnerable"],
      ["distracted"],
      [],
    ]);
    expect([3, 1].map((rate) => namesHit(spray([6, 4, 1], rate), "a"))).toEqual([["c", "g 1"], ["c"]]);
    const high = apply(spray([6, 4, 1], 3), "a");
    const damage = act(high, "a", "damage", { attack: rollOf(high, "a").id, hit: hits(high, "a")[0].key }, [2, 3]);
    expect(verdict(damage, "a").best.total).toBe(5);
  });

  const shots = (now) => shotsOf(guestActor(NPCS, now, findCombatant(now, "g")));

  it("a volley takes them in turn", () => {
    const volley = act(table, "g", "volley", { item: "rifle", against: at(table, "b", "c") }, [5, 2, 4]);
    const landed = shots(volley).map(({ attack: { thrown } }) => [
      thrown.request.against[0].name,
      verdictOf(thrown).best.outcome,
    ]);
    expect(landed).toEqual([
      ["b", "failure"],
      ["c", "success"],
      ["b", "failure"],
    ]);
  });

  describe("a volley whose targets are picked after the roll", () => {
    const aim = (now, ...whom) => {
      const aimed = shots(now).map(({ attack }, place) => [attack.id, at(now, whom[place % whom.length])]);
      return act(now, "g", "aim", { side: "foes", to: whom.map(addressed), shots: Object.fromEntries(aimed) });
    };
    const landed = (now) =>
      shots(now).map(({ attack: { thrown } }) => [thrown.request.against?.[0].name, verdictOf(thrown).best.outcome]);
    const fire = (now, ...whom) => act(now, "g", "volley", { item: "rifle", against: at(now, ...whom) }, [5, 2, 4]);

    it("is judged as if they had been picked before", () => {
      for (const first of [[], ["a"]])
        expect(landed(aim(fire(table, ...first), "b", "c"))).toEqual(landed(fire(table, "b", "c")));
    });

    it("stays as it is once one of its hits has landed, and so does an earlier volley", () => {
      const fired = fire(table, "c");
      const dealt = apply(
        act(fired, "g 0", "damage", { attack: shots(fired)[0].attack.id, hit: "0 0" }, [2, 3]),
        "g 0",
      );
      expect(landed(aim(dealt, "b"))).toEqual(landed(dealt));
      const names = landed(aim(fire(fired), "b")).map(([name]) => name);
      expect(names.sort()).toEqual(["b", "b", "b", "c", "c", "c"]);
    });
  });

  it("two volleys in a turn both keep their damage", () => {
    const fire = (now) => act(now, "g", "volley", { item: "rifle", against: at(now, "a") }, Array(6).fill(5));
    const twice = fire(fire(playAtTable(tableOf(npc("a"), npc("g", { size: 6 })), "deal", { after: 0 }, ["2S", "9S"])));
    expect(shots(twice)).toHaveLength(12);
    const after = shots(twice).reduce(
      (now, { member, attack }) =>
        apply(act(now, `g ${member}`, "damage", { attack: attack.id, hit: "0 0" }, [2, 3]), `g ${member}`),
      twice,
    );
    expect(hitsWaiting(body(after, "a"))).toHaveLength(12);
  });
});

describe("remembered targets", () => {
  const table = tableOf(npc("a"), npc("b"), npc("g", { size: 3 }));
  const down = (now, who) => act(now, who, "wounds", { by: 4 });
  const names = (now, whom, side = "foes") => recall(now, whom.map(addressed), side).map(({ name }) => name);

  it("are recalled as they stand now", () => {
    const aimed = act(table, "a", "aim", { side: "foes", to: [{ id: "b" }] });
    const prone = act(aimed, "b", "condition", { id: "condition/prone", on: true });
    expect(recall(prone, body(prone, "a").situation.foes, "foes")).toMatchObject([
      { conditions: [{ id: "condition/prone" }] },
    ]);
  });

  it("a fallen Extra gives way to the next who is not already a target", () => {
    expect(names(down(table, "g 0"), ["g 0", "g 1"])).toEqual(["g 3", "g 2"]);
    expect(names(down(down(table, "g 0"), "g 2"), ["g 0", "g 1"])).toEqual(["g 2"]);
  });

  it("the first of a group is not recalled twice for a fallen comrade", () =>
    expect(names(down(down(table, "g 1"), "g 2"), ["g 0", "g 1"])).toEqual(["g 1"]));

  it("a fallen foe is forgotten, and so is one who has left, but not a fallen friend", () => {
    expect([names(down(table, "b"), ["b", "gone"]), names(down(table, "b"), ["b"], "friends")]).toEqual([[], ["b"]]);
  });
});

describe("a hit", () => {
  const table = tableOf(npc("a"), npc("b", { tokens: { white: 2 } }), npc("g", { size: 2, npc: { armour: 4 } }));
  const take = (now) => act(now, "b", "take-hit");
  const harm = (now) => [body(now, "b").wounds, conditionsOf(now, "b")];

  it.each([
    [[3, 3], "up"],
    [[3, 4], "shaken"],
    [[5, 6], "down"],
  ])("of %j and AP 2 leaves an Extra of Toughness 9 (4) %s, at once", (dice, state) => {
    const shot = shoot(table, "a", "g 1", dice);
    expect([states(shot, "g"), body(shot, "g 1").hit]).toEqual([["up", state], undefined]);
  });

  it("on a second Extra does not land on the first", () =>
    expect(states(shoot(shoot(table, "a", "g 0", [7, 7]), "a", "g 1", [3, 4]), "g")).toEqual(["down", "shaken"]));

  it("that does nothing waits for nobody", () => expect(body(shoot(table, "a", "b", [2, 2]), "b").hit).toBeUndefined());

  it("queues behind another on a Wild Card, each with its own soak", () => {
    const twice = shoot(shoot(table, "a", "b", [4, 5]), "a", "b", [6, 7]);
    expect(hitsWaiting(body(twice, "b"))).toMatchObject([{ damage: 9, from: "a" }, { damage: 13 }]);
    expect(harm(twice)).toEqual([0, []]);
    const soak = (now) => act(now, "b", "soak", { token: "white" }, [4, 1]);
    expect(() => soak(soak(twice))).toThrow("gone");
    const first = take(soak(twice));
    expect([harm(first), harm(take(soak(first)))]).toEqual([
      [0, []],
      [1, ["shaken"]],
    ]);
  });

  it("that only shakes is a Wound behind another, unless that one is discarded or soaked whole", () => {
    const behind = (dice) => shoot(shoot(table, "a", "b", dice), "a", "b", [3, 3]);
    expect(harm(take(take(behind([3, 3]))))).toEqual([1, ["shaken"]]);
    expect(harm(take(act(behind([3, 3]), "b", "drop-hit")))).toEqual([0, ["shaken"]]);
    expect(harm(take(take(act(behind([4, 5]), "b", "soak", { token: "white" }, [4, 1]))))).toEqual([0, ["shaken"]]);
  });

  it("goes from a character's outbox to the table, and is taken once", () => {
    const swung = play(fighter(), "attack", { item: "unarmed", against: at(table, "b") }, [8, 1]);
    const [roll] = Object.keys(swung.rolls);
    const sent = onOwnRoll(play(swung, "damage", { attack: roll, hit: "0 0" }, [5]), "apply-roll");
    const [{ message }] = Object.values(sent.outbox);
    const deliver = (now) => playAtTable(now, "take-message", { sender: "fighter", message });
    expect(hitsWaiting(body(deliver(deliver(table)), "b"))).toMatchObject([{ damage: 5, from: "Fighter" }]);
  });
});

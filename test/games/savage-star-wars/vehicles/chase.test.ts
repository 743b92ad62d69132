import { describe, expect, it } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { tableLabelOf } from "../../../../src/games/savage-star-wars/words/moves/table-labels";
import {
  bunchesOf,
  entering,
  runnerOf,
  sideGone,
  survivorsOf,
} from "../../../../src/games/savage-star-wars/rules/chase/field";
import { crossingOffers, placeInChase } from "../../../../src/games/savage-star-wars/rules/chase/manoeuvres";
import { collisionOf } from "../../../../src/games/savage-star-wars/rules/chase/steps";
import { squaresFor, startingLine } from "../../../../src/games/savage-star-wars/rules/chase/track";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { oddsOf } from "../../../../src/games/savage-star-wars/rules/rolls/plan";
import { sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { findCombatant } from "../../../../src/games/savage-star-wars/rules/table/table";
import { controlDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { seededChance } from "../../../support/seeded";
import { tablePipeline } from "../../../../src/games/savage-star-wars/play/table";
import { act, body, paper, tableOf } from "../others/scene";
import { playAtTable, stamp, warning } from "../play/support";
import {
  chasing,
  course,
  craft,
  crew,
  deal,
  declarations,
  declare,
  design,
  dues,
  holder,
  hull,
  named,
  offers,
  park,
  perform,
  planOf,
  rollDuty,
  rolling,
  runner,
  strike,
  TRACK,
  withFlight,
} from "./support";

/** Ana's car, with Cy aboard, and Bo's van. */
function race({ at = 2, rival = 2, car = {}, van = {}, ana = {} } = {}) {
  const table = park(tableOf(crew("ana", ana), crew("bo"), crew("cy")), "car", { pilot: "ana", passenger: "cy" }, car);
  return chasing(park(table, "van", { pilot: "bo" }, van), { car: at }, { van: rival });
}

const onFoot = (fields = {}, ana = {}) =>
  chasing(tableOf(crew("ana", ana), crew("bo")), { ana: { at: 2, ...fields } }, { bo: 2 });

const first = (table, who, task) => offers(table, who, task)[0];
const attempt = (table, who, task, total, more) => perform(table, first(table, who, task), rolling(total), more);
const modifiers = (table, who, task) => offers(table, who, task).map((offer) => planOf(table, offer).modifier);
const inRound = (table, card = "AS") => deal(table, card, ...["KS", "QS"].slice(0, table.combatants.length - 1));
const place = (table, who) => runner(table, who).at;

describe("changing position", () => {
  it.each([
    [{}, 0],
    [{ speed: 89 }, 0],
    [{ speed: 91 }, 1],
    [{ speed: 179 }, 1],
    [{ speed: 180 }, 2],
    [{ speed: 100, faults: [{ id: "hit", kind: "engine" }] }, 0],
    [{ handling: 2, wounds: 1 }, 1],
  ])("in %j, against 90 km/h, is at %i, or 2 more as an action", (car, add) =>
    expect(modifiers(race({ car }), "car", "position")).toEqual([add, add + 2]),
  );

  it("pays for several actions only as one of them", () =>
    expect(modifiers(act(race(), "ana", "switch", { id: "two-actions", on: true }), "car", "position")).toEqual([
      0, 0,
    ]));

  it.each([
    ["on foot", onFoot(), 0],
    ["as a Free Runner", onFoot({}, { edges: ["free-runner"] }), 2],
    ["mounted, where that Edge is no help", onFoot({ mounted: true, speed: 7 }, { edges: ["free-runner"] }), 0],
    ["on a tired mount, twice as fast", onFoot({ mounted: true, mountFatigue: 1 }), 1],
  ])("%s rolls Athletics", (_, table, add) =>
    expect([first(table, "ana", "position").duty.trait, modifiers(table, "ana", "position")[0]]).toEqual([
      "skill/athletics",
      add,
    ]),
  );

  it.each([
    [3, undefined, 2, []],
    [4, undefined, 3, []],
    [8, undefined, 4, []],
    [8, 1, 3, []],
    [1, undefined, 2, ["out-of-control"]],
  ])("with %i, choosing %s, goes from 2 to %i and owes %j, once a turn", (total, choice, at, rolls) => {
    const table = attempt(inRound(race()), "car", "position", total, { choice });
    expect([place(table, "car"), dues(table, "car")]).toEqual([at, rolls]);
    const again = (now) => warning(body(now, "ana"), "duty", first(now, "car", "position"));
    expect([again(table), again(deal(table, "2H", "3H", "4H"))]).toEqual(["once-a-turn", undefined]);
    expect(declarations(table, "car").at(-1).barred).toBe("once-a-turn");
  });

  it("goes no further than the roll allows", () =>
    expect(() => attempt(race(), "car", "position", 4, { choice: 2 })).toThrow("changed"));

  it.each([1, 2])("gives way to dropping back by %i", (cards) => {
    const table = declare(inRound(race({ at: 3 })), "car", cards);
    expect([place(table, "car"), first(table, "car", "position").duty.barred]).toEqual([3 - cards, "once-a-turn"]);
    expect(declarations(race({ at: 3 }), "car").flatMap(({ step }) => step.by ?? [])).toEqual([-1, -2]);
  });
});

// Two d6 that ace. Each reaches 2 in 5 of 6, 4 in 1 of 2, 6 in 1 of 6, 8 in 5 of 36 and 12 in 1 of 36.
const either = (chance) => 1 - (1 - chance) ** 2;

it.each([
  ["position", 0, 2, either(1 / 2), either(5 / 36)],
  ["position", 1, 2, either(5 / 6), either(1 / 6)],
  ["flee", 0, 6, either(5 / 36), either(1 / 36)],
])("the odds of %s, in its way %i and from card %i, are those of the dice", (task, way, at, success, raise) => {
  const table = race({ at });
  expect(oddsOf(planOf(table, offers(table, "car", task)[way]))).toMatchObject({
    success: expect.closeTo(success, 6),
    raise: expect.closeTo(raise, 6),
  });
});

describe("fleeing", () => {
  it.each([
    [3, -4, "too-close"],
    [4, -4, undefined],
    [5, -2, undefined],
    [6, 0, undefined],
  ])("with a lead of %i is an action at %i, warned of as %s", (at, add, reason) => {
    const table = race({ at, rival: 0 });
    const { duty } = first(table, "car", "flee");
    expect([duty.isAction, ...modifiers(table, "car", "flee"), warning(body(table, "ana"), "duty", { duty })]).toEqual([
      true,
      add,
      reason,
    ]);
  });

  it("counts the nearest foe who is still in the chase", () => {
    const table = chasing(tableOf(crew("ana"), crew("bo"), crew("cy")), { ana: 6 }, { bo: 0, cy: 1 });
    const fewer = act(table, "cy", "condition", { id: "condition/incapacitated", on: true });
    expect([table, fewer].flatMap((one) => modifiers(one, "ana", "flee"))).toEqual([-2, 0]);
  });

  it("escapes on a success", () => {
    const table = race({ at: 6, rival: 0 });
    const gone = attempt(table, "car", "flee", 4);
    expect([runner(gone, "car").left, sideGone(sceneryOf(gone))]).toEqual(["escaped", "players"]);
    expect(() => attempt(table, "car", "flee", 3)).toThrow("changed");
    expect(dues(attempt(table, "car", "flee", 1), "car")).toEqual(["out-of-control"]);
  });
});

describe("a contest", () => {
  const contest = (table, task, total, answer, choice) =>
    attempt(attempt(table, "car", task, total, { choice }), "van", "resist", answer);

  it.each([
    [2, ["force", "ram", "board"]],
    [1, ["force"]],
    [3, ["force"]],
    [4, []],
  ])("from card 2, with a rival on %i, may be %j", (rival, tasks) =>
    expect(["force", "ram", "board"].filter((task) => first(race({ rival }), "car", task)?.duty.isAction)).toEqual(
      tasks,
    ),
  );

  it("adds each side's Handling", () => {
    const table = race({ car: { handling: 1 }, van: { handling: -1 } });
    const begun = attempt(table, "car", "force", 4);
    expect(planOf(begun, first(begun, "van", "resist"))).toMatchObject({ modifier: -1, target: 5 });
  });

  it.each([
    [7, undefined, 2, []],
    [5, undefined, 1, []],
    [4, 1, 3, []],
    [3, undefined, 1, ["out-of-control"]],
  ])(
    "to force with 7, answered by %i and choosing %s, leaves the rival on %i, owing %j",
    (answer, choice, at, rolls) => {
      const table = contest(race(), "force", 7, answer, choice);
      expect([place(table, "van"), dues(table, "van"), offers(table, "van", "resist")]).toEqual([at, rolls, []]);
    },
  );

  it("is answered one at a time, and not once the challenger has gone", () => {
    const table = chasing(tableOf(crew("ana"), crew("bo"), crew("cy")), { ana: 2, cy: 2 }, { bo: 2 });
    const begun = attempt(table, "ana", "force", 5);
    expect(offers(begun, "cy", "force")).toEqual([]);
    const second = attempt(playAtTable(begun, "leave", { ids: ["ana"] }), "cy", "force", 4);
    expect(first(second, "bo", "resist").duty.rival).toMatchObject({ name: "cy", total: 4 });
  });

  it("is ruled by the game master for a player on paper", () => {
    const begun = attempt(chasing(tableOf(paper("ana"), crew("bo")), { ana: 2 }, { bo: 2 }), "bo", "force", 5);
    const ruled = (result) =>
      place(playAtTable(begun, "rule-duty", { duty: first(begun, "ana", "resist").duty, result }), "ana");
    expect(["passed", "failed"].map(ruled)).toEqual([2, 1]);
  });

  const rule = (table, result) => playAtTable(table, "rule-duty", { duty: first(table, "ana", "resist").duty, result });

  it("is answered each time, though two in a round have the same total", () => {
    const once = rule(attempt(onFoot(), "bo", "force", 7), "passed");
    const twice = rule(attempt(once, "bo", "force", 7), "failed");
    expect([place(twice, "ana"), offers(twice, "ana", "resist")]).toEqual([1, []]);
  });

  it.each([
    ["fatigue", 1],
    ["turn", 0],
  ])("is a critical failure on foot when it is ruled lost by a raise: %s", (row, fatigue) => {
    const table = chasing(tableOf(paper("ana"), crew("bo")), { ana: 2 }, { bo: 2 });
    const lost = rule(attempt(table, "bo", "force", 9), "failed-by-raise");
    const args = { runner: runner(lost, "ana").id, row };
    const settled = playAtTable(lost, "rule-stumble", args);
    expect([place(settled, "ana"), findCombatant(settled, "ana").summary.fatigue]).toEqual([1, fatigue]);
    expect(() => playAtTable(settled, "rule-stumble", args)).toThrow("gone");
  });

  it.each([
    [{}, {}, 4, [2, 2]],
    [{}, {}, 3, [3, 2]],
    [{}, {}, 7, []],
    [{ size: -2 }, { size: 4 }, 4, [1, 3]],
    [{ size: 8 }, { size: 12 }, 4, [4, 5]],
    [{ armour: 3 }, {}, 4, [3, 2]],
    [{}, { toughness: 17 }, 4, [2, 3]],
    [{}, { toughness: 18 }, 4, [2, 4]],
    [{ speed: 99 }, { speed: 500 }, 4, [2, 2]],
    [{ speed: 100 }, {}, 4, [3, 3]],
    [{ speed: 199 }, {}, 4, [3, 3]],
    [{ speed: 200 }, {}, 4, [4, 4]],
  ])("to ram in %j against %j with 7, answered by %i, has each deal %j dice", (car, van, answer, dice) => {
    const table = contest(race({ car, van }), "ram", 7, answer);
    expect(collisionOf(sceneryOf(table), runner(table, "car")).map((blow) => blow.dice)).toEqual(dice);
  });

  it.each([
    [false, "turned"],
    [true, "reaches"],
  ])("to ram heavy armour, with heavy armour %s, is %s, once", (heavyArmour, row) => {
    const won = contest(race({ car: { heavyArmour }, van: { heavyArmour: true } }), "ram", 7, 4);
    const table = playAtTable(won, "collide", { runner: runner(won, "car").id }, [6, 1, 5, 2, 3]);
    expect(["van", "car"].map((one) => hull(table, one).events)).toMatchObject([
      [{ total: 12, row }],
      [{ total: 5, row: "holds" }],
    ]);
    expect(() => playAtTable(table, "collide", { runner: runner(won, "car").id })).toThrow("gone");
  });

  it("to ram tells what the collision dealt to each", () => {
    const won = contest(race(), "ram", 7, 4);
    const call = { type: "collide", args: { runner: runner(won, "car").id } };
    const { state, sent } = tablePipeline.make(won, call, { id: "ram", at: 1 }, scriptedChance([6, 1, 5, 2, 3]));
    expect(tableLabelOf(call, won, state, sent)).toMatch(/12 damage.*van.* 5 damage.*car/i);
  });

  describe("to board", () => {
    const crossings = (table, who = "car") => crossingOffers(course(table), runner(table, who), (one) => one);
    const names = (table, which) => hull(table, which).crew.map(({ name }) => name);
    const alongside = () => contest(race({ car: { handling: -2 } }), "board", 9, 5);

    it("lets each aboard cross with Athletics, if it is won", () => {
      expect(crossings(contest(race(), "board", 5, 5))).toEqual([]);
      const table = alongside();
      expect(crossings(table).map(({ by, duty }) => [by.id, duty.trait])).toEqual([
        ["ana", "skill/athletics"],
        ["cy", "skill/athletics"],
      ]);
      const crossed = perform(table, crossings(table)[1], rolling(4));
      expect([names(crossed, "car"), names(crossed, "van")]).toEqual([["ana"], ["bo", "cy"]]);
      expect(() => perform(table, crossings(table)[1], rolling(3))).toThrow("changed");
    });

    it.each(["car", "van"])("has to be won again once the %s has moved off", (who) => {
      const table = alongside();
      const back = playAtTable(declare(table, who, 1), "set-runners", { runners: [runner(table, who).id], by: 1 });
      expect(crossings(back)).toEqual([]);
    });

    it.each([
      ["board", 0],
      ["ram", 1],
    ])("once the two have parted, a %s leaves %i rolls to resist", (task, rolls) => {
      const begun = attempt(race(), "car", task, 9);
      const parted = playAtTable(begun, "set-runners", { runners: [runner(begun, "car").id], by: -1 });
      expect([begun, parted].map((table) => offers(table, "van", "resist").length)).toEqual([1, rolls]);
    });

    it("takes a runner off the track, and only a vehicle can be boarded", () => {
      const table = chasing(park(tableOf(crew("ana"), crew("bo")), "van", { pilot: "bo" }), { ana: 2 }, { van: 2 });
      expect(offers(table, "van", "board")).toEqual([]);
      const won = attempt(attempt(table, "ana", "board", 5), "van", "resist", 4);
      const crossed = perform(won, crossings(won, "ana")[0], rolling(4));
      expect([runner(crossed, "ana").left, names(crossed, "van")]).toEqual(["aboard", ["bo", "ana"]]);
    });
  });
});

describe("a complication", () => {
  it.each([
    ["9S", 0, 0, ["out-of-control"]],
    ["9H", 0, 1, []],
    ["9D", -2, 1, []],
    ["9C", -2, 0, ["out-of-control"]],
    ["black-joker", 2, 2, []],
  ])("on %s is at %i, and a failure costs %i cards and %j", (card, add, cards, rolls) => {
    // Handling keeps a failure from being a critical one, even on a Joker.
    const laid = playAtTable(race({ at: 3, car: { handling: -1 } }), "lay-card", { at: 3, card });
    const table = inRound(laid, "AC");
    expect([modifiers(table, "car", "complication"), offers(table, "van", "complication")]).toEqual([[add - 1], []]);
    const [failed, passed] = [2, 9].map((total) => attempt(table, "car", "complication", total));
    expect([place(failed, "car"), dues(failed, "car"), place(passed, "car"), dues(passed, "car")]).toEqual([
      3 - cards,
      rolls,
      3,
      [],
    ]);
    expect([failed, passed].flatMap((one) => offers(one, "car", "complication"))).toEqual([]);
    expect(first(passed, "car", "position").duty.barred).toBeUndefined();
  });

  it("does not come from a passenger's Club", () =>
    expect(offers(deal(race(), "AS", "KS", "QC"), "car", "complication")).toEqual([]));
});

it("a hit that reaches Toughness bumps the craft", () => {
  const table = strike(race(), "car", 10);
  const duty = {
    ...controlDuty(craft(table, "car"), hull(table, "car").dues[0]),
    chase: placeInChase(table, [runner(table, "car")]),
  };
  expect(place(perform(table, { by: { id: "ana" }, duty }, rolling(4)), "car")).toBe(1);
});

describe("a critical failure with no vehicle", () => {
  it.each([
    [false, [1], { fatigue: 1 }],
    [false, [2], { turn: "done" }],
    [true, [1, 2], { turn: "done" }],
    [true, [3, 4], { mount: 1 }],
    [true, [5, 6], { fatigue: 1 }],
  ])("mounted %s, on %j, gives %j", (mounted, faces, changes) => {
    for (const face of faces) {
      const table = attempt(inRound(onFoot({ mounted })), "ana", "position", 1, { after: [face] });
      const { turn, actor } = findCombatant(table, "ana");
      expect({ turn, fatigue: actor.fatigue, mount: runner(table, "ana").mountFatigue }).toEqual({
        turn: "waiting",
        fatigue: 0,
        ...changes,
      });
    }
  });

  it("leaves on foot the rider of a mount that was already Exhausted", () => {
    const table = attempt(onFoot({ mounted: true, mountFatigue: 2 }), "ana", "position", 1, { after: [3] });
    expect([runner(table, "ana").mounted, modifiers(table, "ana", "position")[0]]).toEqual([undefined, 0]);
  });

  it("follows from being forced with a raise", () =>
    expect(body(attempt(attempt(onFoot(), "bo", "force", 8), "ana", "resist", 4, { after: [1] }), "ana").fatigue).toBe(
      1,
    ));
});

describe("those of a group who share a card", () => {
  const squad = () =>
    chasing(
      tableOf(crew("ana"), crew("guards", { size: 3 })),
      { ana: 4 },
      { "guards 0": 1, "guards 1": 1, "guards 2": 0 },
    );
  const flight = () =>
    chasing(
      withFlight(tableOf(crew("ana")), "ties", 3, { speed: 7 }),
      { ana: 4 },
      { "ties 0": 1, "ties 1": 1, "ties 2": 0 },
    );
  const three = (id, read) => [0, 1, 2].map((member) => read(`${id} ${member}`));
  const suffering = (table, who, condition) => act(table, who, "condition", { id: `condition/${condition}`, on: true });

  it.each([
    ["guards", squad],
    ["ties", flight],
  ])("make one roll with a Wild Die, and one alone has none: %s", (id, make) => {
    const table = make();
    const together = perform(table, first(table, `${id} 0`, "position"), [2, 4]);
    expect(three(id, (who) => place(together, who))).toEqual([2, 2, 0]);
    const alone = perform(table, first(table, `${id} 2`, "position"), [4]);
    expect(three(id, (who) => place(alone, who))).toEqual([1, 1, 1]);
  });

  it("all suffer a critical failure, and its Fatigue weighs on their next roll", () => {
    const tired = attempt(squad(), "guards 0", "position", 1, { after: [1] });
    expect([three("guards", (who) => body(tired, who).fatigue), modifiers(tired, "guards 0", "position")[0]]).toEqual([
      [1, 1, 0],
      -1,
    ]);
    const skidding = attempt(flight(), "ties 0", "position", 1);
    expect(three("ties", (who) => dues(skidding, who).length)).toEqual([1, 1, 0]);
  });

  it("go by the craft and the pilot who are worst off together", () => {
    const damaged = strike(flight(), "ties 1", 14);
    const tables = [damaged, ...["ties-crew 0", "ties-crew 1"].map((who) => suffering(damaged, who, "distracted"))];
    expect(tables.map((one) => modifiers(one, "ties 0", "position")[0])).toEqual([-1, -2, -3]);
  });

  it("leave out a craft whose pilot is down, and are warned of an action when Shaken", () => {
    const fewer = suffering(flight(), "ties-crew 0", "incapacitated");
    expect(bunchesOf(sceneryOf(fewer)).map((bunch) => bunch.map(({ who }) => named(who)))).toEqual([
      ["ana"],
      ["ties 0"],
      ["ties 1"],
      ["ties 2"],
    ]);
    const shaken = suffering(suffering(squad(), "guards 0", "shaken"), "guards 1", "shaken");
    expect(
      offers(shaken, "guards 0", "position").map((offer) => warning(body(shaken, "guards"), "duty", offer)),
    ).toEqual([undefined, "unable"]);
  });
});

describe("the track", () => {
  it.each([
    [[], 5],
    [["walker", "repulsorcraft"], 5],
    [["walker", "airspeeder"], 25],
    [["airspeeder", "transport"], 50],
  ])("for %j has %i squares to a card", (crafts, squares) =>
    expect(squaresFor(crafts.map((craft) => design({ craft })))).toBe(squares),
  );

  it("starts with nine cards, two of them behind the pursuers, and those who flee two ahead", () => {
    const table = tableOf(paper("ana"), crew("guards", { size: 2 }));
    const start = (fleeing) =>
      playAtTable(table, "start-chase", { runners: startingLine(table.combatants, fleeing), squares: 5 }, TRACK).chase;
    expect(["players", "foes"].map((side) => start(side).runners.map(({ at }) => at))).toEqual([
      [4, 2, 2],
      [2, 4, 4],
    ]);
    expect([start("foes").cards, onFoot().dealt]).toEqual([TRACK, []]);
  });

  it("is laid ahead of the leader at each deal, or by hand, with no card twice in view", () => {
    const table = onFoot();
    const far = playAtTable(table, "set-runners", { runners: [runner(table, "ana").id], by: 6 });
    expect(deal(far, "AS", "KS", "2H", "2D").chase.cards).toEqual([...TRACK, "2H", "2D"]);
    const { cards } = tablePipeline.make(table, { type: "lay-card", args: { at: 99 } }, stamp(), seededChance(1)).state
      .chase;
    expect([cards.length, cards.every((card, at) => !cards.slice(at + 1, at + 10).includes(card))]).toEqual([
      100,
      true,
    ]);
  });

  it.each([
    ["end-fight", {}, 0],
    ["pass-time", { minutes: 5 }, 0],
    ["end-chase", {}, 2],
  ])("goes with %s %j, which leaves %i points of shields lost, and the Wounds", (type, args, shieldsLost) => {
    const table = playAtTable(inRound(race({ car: { shields: 2, shieldsLost: 2, wounds: 1 } })), type, args);
    expect([table.chase, hull(table, "car").shieldsLost, hull(table, "car").wounds]).toEqual([
      undefined,
      shieldsLost,
      1,
    ]);
  });
});

describe("a roll that the game master has already answered for its pilot", () => {
  const ruled = (table, { duty }, result) => playAtTable(table, "rule-duty", { duty, result });

  it.each([
    ["failed", ["out-of-control"]],
    ["passed", []],
  ])("counts once, as a complication that was %s", (result, owed) => {
    const table = inRound(race({ at: 0 }), "2C");
    const late = first(table, "car", "complication");
    expect(dues(perform(ruled(table, late, result), late, rolling(3)), "car")).toEqual(owed);
  });

  it("bumps once, as a roll to keep control", () => {
    const table = strike(race({ at: 4 }), "car", 10);
    const chase = placeInChase(sceneryOf(table), [runner(table, "car")]);
    const late = {
      by: { id: "ana" },
      duty: { ...controlDuty(craft(table, "car"), hull(table, "car").dues[0]), chase },
    };
    const answered = perform(ruled(table, late, "passed"), late, rolling(3));
    expect([place(answered, "car"), dues(answered, "car")]).toEqual([3, []]);
  });
});

describe("as people come and go", () => {
  const wrecked = (table, which) => act(table, which, "correct", { wounds: 9 });

  it("a vehicle is on the side of whoever steers it, unless the game master has said", () => {
    const table = park(tableOf(paper("ana"), crew("bo")), "van", { pilot: "bo" });
    const started = playAtTable(
      table,
      "start-chase",
      { runners: startingLine(sceneryOf(table).hulls, "foes"), squares: 5 },
      TRACK,
    );
    const stolen = act(started, "van", "order", {
      order: { does: "station", station: "pilot", holder: holder("pilot", "ana") },
    });
    const said = playAtTable(stolen, "set-runners", { runners: [runner(stolen, "van").id], changes: { side: "foes" } });
    expect([started, stolen, said].map((one) => runner(one, "van").side)).toEqual(["foes", "players", "foes"]);
  });

  it("a wreck's survivors go on from its card, and do not face its complication again", () => {
    const faced = attempt(inRound(race({ at: 1 }), "2C"), "car", "complication", 5);
    const table = wrecked(faced, "car");
    const runners = survivorsOf(sceneryOf(table), runner(table, "car"));
    const afoot = playAtTable(table, "join-chase", { runners });
    expect([
      place(afoot, "ana"),
      offers(afoot, "ana", "complication"),
      survivorsOf(sceneryOf(afoot), runner(afoot, "car")),
    ]).toEqual([1, [], []]);
  });

  it("a runner who takes a seat in a vehicle of the chase is on the track no more", () => {
    const leave = { to: { id: "car" }, order: { does: "leave", who: { id: "cy" } } };
    const alighted = playAtTable(race(), "order-vehicle", leave);
    const runners = entering(
      sceneryOf(alighted),
      alighted.combatants.find(({ id }) => id === "cy"),
    );
    const afoot = playAtTable(alighted, "join-chase", { runners });
    const order = { does: "station", station: "passenger", holder: { who: { id: "cy" }, name: "Cy" } };
    const seated = playAtTable(afoot, "order-vehicle", { to: { id: "car" }, order });
    expect([afoot, seated].map((table) => runnerOf(sceneryOf(table), { id: "cy" }).who.id)).toEqual(["cy", "car"]);
  });

  it("a deal warns of a complication that it would drop", () => {
    const warned = (table) =>
      tablePipeline.warningAbout(table, { type: "deal", args: { after: table.round } }, DEFAULT_OPTIONS)?.source;
    const club = inRound(race({ at: 1 }), "2C");
    expect([inRound(race()), club, attempt(club, "car", "complication", 5)].map(warned)).toEqual([
      undefined,
      "rule/chase-complications",
      undefined,
    ]);
  });

  it("a roll to keep control can still be applied after the next deal", () => {
    const struck = strike(inRound(race()), "car", hull(race(), "car").toughness + hull(race(), "car").armour);
    const duty = controlDuty(craft(struck, "car"), hull(struck, "car").dues[0]);
    const later = deal(rollDuty(struck, { by: { id: "ana" }, duty }, rolling(5)), "AH", "KH", "QH");
    expect(dues(act(later, "ana", "apply-duty", { roll: Object.keys(later.rolls)[0] }), "car")).toEqual([]);
  });

  it("nobody crosses to a wreck", () => {
    const table = race();
    const alongside = playAtTable(table, "set-runners", {
      runners: [runner(table, "car").id],
      changes: { alongside: runner(table, "van").id },
    });
    const crossings = (one) => crossingOffers(course(one), runner(one, "car"), (who) => who).length;
    expect([alongside, wrecked(alongside, "van")].map(crossings)).toEqual([2, 0]);
  });

  it("an NPC who leaves the table gets off", () =>
    expect(hull(playAtTable(race(), "leave", { ids: ["ana"] }), "car").crew.map(({ who }) => who.id)).toEqual(["cy"]));

  it("a roll of one fight stays closed in the same round of the next", () => {
    const rolled = rollDuty(inRound(race()), first(inRound(race()), "car", "position"), rolling(5));
    const next = inRound(playAtTable(rolled, "end-fight"));
    expect(() => act(next, "ana", "nudge", { roll: Object.keys(next.rolls)[0], by: 1 })).toThrow("settled");
  });
});

describe("a vehicle whose pilot is down", () => {
  const fallen = (table, who, on = true) => act(table, who, "condition", { id: "condition/incapacitated", on });

  it("is no rival to outrun, and can still be boarded", () => {
    const table = race({ van: { speed: 200 } });
    const adrift = fallen(table, "bo");
    expect([table, adrift].map((one) => first(one, "car", "flee").duty.barred)).toEqual(["too-close", undefined]);
    expect(offers(adrift, "car", "board")).toHaveLength(1);
  });

  it("stops evading, faces no complication and presses no contest", () => {
    const table = declare(inRound(race(), "AC"), "car", "evade");
    const forcing = attempt(table, "car", "force", 5);
    const state = (one) => [
      runner(one, "car").stance,
      offers(one, "car", "complication").length,
      offers(one, "van", "resist").length,
    ];
    expect([forcing, fallen(forcing, "ana")].map(state)).toEqual([
      ["evade", 1, 1],
      [undefined, 0, 0],
    ]);
  });

  it("keeps its side in the chase only while somebody aboard can take the controls", () => {
    const adrift = fallen(race(), "ana");
    const tables = [adrift, fallen(adrift, "cy"), fallen(race(), "bo")];
    expect(tables.map((one) => sideGone(sceneryOf(one)))).toEqual([undefined, "players", "foes"]);
    const taken = act(adrift, "car", "order", {
      order: { does: "station", station: "pilot", holder: holder("pilot", "cy") },
    });
    expect([adrift, taken].map((one) => runner(one, "car").isAdrift)).toEqual([true, false]);
  });
});

it("a hit that only calls for a manoeuvre roll waits behind one that wounds", () => {
  const table = strike(strike(race(), "car", 14), "car", 10);
  expect([hull(table, "car").hits.map(({ damage }) => damage), dues(table, "car")]).toEqual([[14, 10], []]);
});

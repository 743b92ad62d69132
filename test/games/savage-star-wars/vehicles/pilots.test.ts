import acquisition from "virtual:savage-star-wars/acquisition";
import { describe, expect, it } from "vitest";
import { SAMPLE_VEHICLES } from "../../../../src/games/savage-star-wars/data/sample-vehicles";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { newTrackers, withEdge } from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { withDie } from "../../../../src/games/savage-star-wars/rules/character/on-paper";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { isExposed } from "../../../../src/games/savage-star-wars/rules/chase/track";
import { builtFrom } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { parryUnder, sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { inLanguage, sampleDesign } from "../../../../src/games/savage-star-wars/rules/vehicles/designs";
import {
  engineDuties,
  soakDuty,
  soakEdgeFor,
  steerDuty,
} from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { newsText, senderName } from "../../../../src/games/savage-star-wars/words/others";
import { eventText } from "../../../../src/games/savage-star-wars/words/vehicles/play";
import { inBothLanguages } from "../../../../src/i18n/language";
import { paper, tableOf } from "../others/scene";
import { dealt } from "../rules/fighter";
import { lastRoll, lastVerdict, onRoll, play, playAtTable, readyMade, warning } from "../play/support";
import { chasing, crew, dues, gun, holder, park, playVehicle, seenBy, strike, vehicle, withFlight } from "./support";

const to = { id: "ship" };
const sample = (name, language = "en") =>
  builtFrom(
    sampleDesign(
      SAMPLE_VEHICLES.find((one) => one.name.en === name),
      language,
    ),
  );

describe("a manoeuvre roll from a rule's page", () => {
  const duty = steerDuty({ to, vehicle: { ...sample("Light freighter"), handling: 2, wounds: 1 } });
  const total = ({ type, args }) => lastVerdict(play(readyMade("dax"), type, args, [5, 1])).best.total;
  const call = (id, skill, picked?) =>
    callForRule(
      id,
      acquisition[id].rolls.find(({ trait }) => trait === skill),
      { fr: "", en: "" },
      picked,
      duty,
    );

  it.each([
    "chases",
    "change-position",
    "chase-flee",
    "chase-force",
    "ramming",
    "boarding",
    "chase-complications",
    "vehicle-damage",
  ])("counts Handling in %s, as the station does", (id) =>
    expect([total(call(`rule/${id}`, "skill/piloting")), total({ type: "duty", args: { duty } })]).toEqual([6, 6]),
  );

  const rolledOn = (id, faces, row?) => {
    const { type, args } = call(
      `rule/${id}`,
      "skill/piloting",
      acquisition[`rule/${id}`].rollModifiers?.flatMap((rows) => rows[row] ?? []),
    );
    return play(readyMade("dax"), type, args, faces);
  };

  it.each([
    ["a critical failure", "chases", [1, 1]],
    ["a failure after a hit", "vehicle-damage", [2, 1]],
    ["a complication failed on Spades", "chase-complications", [2, 1], 0],
  ])("sends the vehicle out of control on %s", (_, id, faces, row?) =>
    expect(Object.values(onRoll(rolledOn(id, faces, row), "apply-duty").outbox)).toMatchObject([
      { message: { to, args: { does: "lose-control" } } },
    ]),
  );

  it("has nothing to apply for a complication failed on Hearts, which only bumps", () =>
    expect(() => onRoll(rolledOn("chase-complications", [2, 1], 1), "apply-duty")).toThrow("changed"));

  it.each([
    ["chase-flee", 4],
    ["chase-complications", 6],
    ["vehicle-damage", 6],
  ])("takes the penalty for two actions only if it is an action: %s", (id, expected) => {
    const { type, args } = call(`rule/${id}`, "skill/piloting");
    const busy = { ...readyMade("dax"), situation: { switches: { "two-actions": true } } };
    expect(lastVerdict(play(busy, type, args, [5, 1])).best.total).toBe(expected);
  });

  it("changes position for free unless it is taken as an action", () => {
    const busy = { ...readyMade("dax"), situation: { switches: { "two-actions": true } } };
    const shaken = { ...readyMade("dax"), conditions: [{ id: "condition/shaken" }] };
    const tried = acquisition["rule/change-position"].rollModifiers[0].map((way) => {
      const { type, args } = call("rule/change-position", "skill/piloting", [way]);
      return [lastVerdict(play(busy, type, args, [5, 1])).best.total, warning(shaken, type, args)];
    });
    expect(tried).toEqual([
      [6, undefined],
      [6 + 2 - 2, "unable"],
    ]);
  });

  it("changes position once a turn", () => {
    const { type, args } = call("rule/change-position", "skill/piloting");
    const next = (actor) => dealt(actor, "5C");
    const moved = play(next(readyMade("dax")), type, args, [3, 1]);
    expect([moved, next(moved)].map((actor) => warning(actor, type, args))).toEqual(["once-a-turn", undefined]);
  });

  it.each(["chase-force", "ramming", "boarding"])("is opposed for %s", (id) =>
    expect(lastRoll(rolledOn(id, [5, 1])).thrown.request.opposed).toEqual({}),
  );

  it("is a manoeuvre on foot too, with no Handling, and a critical failure is a stumble", () => {
    const { type, args } = call("rule/change-position", "skill/athletics");
    const rolled = (faces) => play(readyMade("dax"), type, args, faces);
    expect(lastVerdict(rolled([3, 2])).best.total).toBe(3);
    expect(onRoll(rolled([1, 1]), "apply-duty", {}, [1])).toMatchObject({ fatigue: 1 });
  });

  it("adds the page's own modifier, and leaves another skill alone", () => {
    const id = "rule/change-position";
    const [ways, speeds] = acquisition[id].rollModifiers;
    expect(speeds.map((speed) => total(call(id, "skill/piloting", [ways[1], speed])))).toEqual([8, 9, 10]);
    expect(call(id, "skill/driving").type).toBe("roll-trait");
  });
});

describe("a pilot on paper", () => {
  const pilot = newTrackers("Ana");
  const speeder = vehicle({ crew: [holder("pilot", "ana")] });

  it("gives the vehicle no Parry until the die is known", () => {
    const sheets = [pilot, withDie(pilot, "skill/driving"), withDie(pilot, "skill/driving", "d8")];
    expect(sheets.map((one) => parryUnder(speeder, summarise(one)))).toEqual([undefined, 2, 6]);
    expect(seenBy(park(tableOf(paper("ana")), "car", { pilot: "ana" }), "ana", "car").parry).toBeUndefined();
  });

  it("is offered a Soak only with the Edge for that craft", () => {
    expect([speeder, sample("Light freighter")].map(soakEdgeFor)).toEqual(["edge/ace-driver", "edge/ace-pilot"]);
    const hit = { id: "hit", from: "", damage: 14, armourPiercing: 0 };
    const offered = (who) =>
      ["repulsorcraft", "starfighter", "capital-ship"].filter((craft) =>
        soakDuty(profileOf(who), { to, vehicle: vehicle({ craft }) }, hit),
      );
    expect([pilot, withEdge(pilot, "edge/ace-driver", true)].map(offered)).toEqual([[], ["repulsorcraft"]]);
  });

  it("rolls at −2 in a specialisation that they say they lack, from then on and in no other", () => {
    const steer = (who, craft) => play(who, "duty", { duty: steerDuty({ to, vehicle: vehicle({ craft }) }) }, [7, 1]);
    const told = onRoll(steer(withDie(pilot, "skill/piloting", "d8"), "transport"), "lack-specialisation", {
      on: true,
    });
    const rolls = [
      told,
      steer(told, "transport"),
      steer(told, "starfighter"),
      onRoll(told, "lack-specialisation", { on: false }),
    ];
    expect(rolls.map((one) => lastVerdict(one).best.total)).toEqual([5, 5, 7, 7]);
  });

  it("ignores 2 points of penalties once they say that they are an ace", () => {
    const hurt = { ...withDie(pilot, "skill/driving", "d8"), wounds: 3 };
    const total = (who) =>
      lastVerdict(play(who, "duty", { duty: steerDuty({ to, vehicle: speeder }) }, [7, 1])).best.total;
    expect([hurt, withEdge(hurt, "edge/ace-driver", true)].map(total)).toEqual([4, 6]);
  });
});

it("an answer that comes second is named, and told as not counted", () => {
  const told = (kind, args) =>
    newsText({ about: "declined", message: { id: "m.0", from: "", to, kind, args } }, "Lark");
  const settled = /^Not counted: .+\. That had been settled already, or was undone\.$/;
  expect(told("order", { does: "take-hit", hit: "hit", soaked: 0 })).toMatch(settled);
  expect(told("order", { does: "control", due: "due", passed: true })).toMatch(settled);
  expect(told("chase", { runners: [], round: 1, about: "due", by: -1 })).toMatch(/^Not counted: Bumped back 1 card\./);
  expect(told("order", { does: "shields", count: 1 })).toBe("Lark declined: Shields +1.");
});

it.each(["stands", "kept"])("an offer that is undone too late does not read as taken: %s", (about) => {
  const args = { source: "rule/black-token", question: { kind: "offer", source: "rule/black-token" } };
  expect(newsText({ about, message: { id: "m.0", from: "", to, kind: "effect", args } })).toContain(
    "taken or turned down",
  );
});

it("a sample follows the reader's language, but for what its player has rewritten", () => {
  for (const { name } of SAMPLE_VEHICLES) {
    expect(inLanguage(sample(name.en), "fr")).toEqual(sample(name.en, "fr"));
    expect(inLanguage(sample(name.en, "fr"), "en")).toEqual(sample(name.en));
  }
  expect(inLanguage({ ...sample("Hoverbike"), name: "Lark" }, "fr").name).toBe("Lark");
  expect(inLanguage({ ...sample("Hoverbike"), name: "Hoverbike B 2" }, "fr").name).toBe("Motojet B 2");
});

it("a sample that sends a message is named in the reader's language", () => {
  expect(inBothLanguages(() => senderName("Hoverbike 2"))).toEqual({ en: "Hoverbike 2", fr: "Motojet 2" });
  expect(inBothLanguages(() => eventText({ kind: "hit", total: 9, names: "Hoverbike" })).fr).toContain("(Motojet)");
});

describe("a result that is still to apply", () => {
  const ship = { ...sample("Light freighter"), wounds: 1 };
  const [repair] = engineDuties({ to, vehicle: ship }, { id: "dax" });
  const rolled = play(readyMade("dax"), "duty", { duty: repair }, [3, 2]);

  it.each([
    ["skip-time", { minutes: 60 }],
    ["meditate", { duration: "minute" }],
    ["duty", { duty: repair }],
    ["next-round", { after: 0 }],
    ["new-session", { after: rolled.session, colours: [] }],
  ])("is warned of before %s would drop it", (type, args) => {
    const busy = play(rolled, "roll-trait", { trait: "skill/notice" }, [3, 2]);
    expect([busy, onRoll(rolled, "apply-duty")].map((one) => warning(one, type, args))).toEqual([
      "unapplied",
      undefined,
    ]);
  });
});

it("outside a chase, a pilot is offered the party's ship, and a foe on foot the heroes", () => {
  const table = withFlight(park(tableOf(paper("ana"), crew("guard")), "ship", { pilot: "ana" }), "fighters", 2);
  const offered = (now, attacker) => {
    const scenery = sceneryOf(now);
    const all = [...scenery.hulls, ...scenery.combatants];
    const own = all.find(({ id }) => id === attacker);
    return all.filter((one) => one.player && isExposed(scenery, one, own)).map(({ id }) => id);
  };
  expect(["fighters-crew", "guard"].map((who) => offered(table, who))).toEqual([["ship"], ["ana"]]);
  expect(offered(chasing(table, { ana: 3 }, { "fighters 0": 1 }), "fighters-crew")).toEqual(["ana"]);
});

it.each([
  ["the scene ends", 2, { does: "rest" }, { wounds: 2, shieldsLost: 0 }],
  ["the scene ends", 1, { does: "rest" }, { wounds: 1, shieldsLost: 0 }],
  ["two are raised", 2, { does: "shields", count: 2 }, { wounds: 2, shieldsLost: 0 }],
  ["one is raised", 1, { does: "shields", count: 1 }, { wounds: 1, shieldsLost: 1 }],
])(
  "a hit of 2 Wounds that waits while %s meets the shields that it struck, %i of 2 down",
  (_, shieldsLost, order, after) => {
    const before = vehicle({ shields: 2, shieldsLost, crew: [holder("pilot", "ana")] });
    const later = playVehicle(playVehicle(before, "add-hit", { damage: 18, armourPiercing: 0 }), "order", { order });
    expect(
      playVehicle(later, "order", { order: { does: "take-hit", hit: later.hits[0].id, soaked: 0 } }),
    ).toMatchObject(after);
  },
);

it("a Gunner who steers and fires takes no multi-action penalty on the manoeuvre, unless they switch it off", () => {
  const gunner = withEdge(withDie(newTrackers("Ana"), "skill/driving", "d8"), "edge/gunner", true);
  const busy = play(gunner, "switch", { id: "two-actions", on: true });
  const steered = (who, weapons) => {
    const duty = steerDuty({ to, vehicle: vehicle({ crew: [holder("pilot", "ana")], weapons }) });
    return lastVerdict(play(who, "duty", { duty }, [7, 1])).best.total;
  };
  const off = play(busy, "switch", { id: "firing-at-the-controls", on: false });
  const [fixed, turret] = [[gun("nose", {}, true)], [gun("turret")]];
  expect([steered(busy, fixed), steered(busy, turret), steered(off, fixed)]).toEqual([7, 5, 5]);
  const duty = steerDuty({ to, vehicle: vehicle({ crew: [holder("pilot", "ana")], weapons: fixed }) });
  const stranger = onRoll(play(busy, "duty", { duty }, [7, 1]), "lack-specialisation", { on: true });
  expect(lastVerdict(stranger).best.total, "without the craft's specialisation").toBe(7 - 2 - 2);
});

it("a roll to keep control outlasts the fight, but not the night, and a critical hit outlasts both", () => {
  const hit = strike(park(tableOf(crew("guard")), "car"), "car", 14);
  const ended = playAtTable(hit, "end-fight");
  const later = playAtTable(ended, "pass-time", { minutes: 480 });
  expect([ended, later].map((table) => dues(table, "car"))).toEqual([["control", "critical"], ["critical"]]);
});

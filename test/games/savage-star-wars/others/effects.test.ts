// Every figure here comes from the rules' texts.
import { describe, expect, it } from "vitest";
import { supportSince } from "../../../../src/games/savage-star-wars/rules/force/received";
import { lostTo } from "../../../../src/games/savage-star-wars/rules/others/answers";
import { lastRoll, playAtTable, warning } from "../play/support";
import {
  act,
  answer,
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
  rollOf,
  seen,
  tableOf,
  verdict,
  warningOnApplying,
} from "./scene";

/** A caster rolls at −1, so these make 4 and 8. */
const [SUCCESS, RAISE] = [
  [5, 1],
  [6, 3, 1],
];

const creature = (id, detail = undefined) => ({ abilities: [{ id: `creature/${id}`, detail }] });
const sources = (table, who) => body(table, who).received?.map(({ source }) => source) ?? [];
const shifts = (table, who) => seen(table, who).shifts.map(({ stat, value, source }) => `${source} ${stat} ${value}`);
const modifier = (table, who) => verdict(table, who).plan.modifier;

const rollFor = (table, who, purpose, skill, whom, dice) =>
  act(table, who, "roll-for", { purpose, subject: { trait: `skill/${skill}` }, against: at(table, whom) }, dice);

describe("a Test", () => {
  const table = tableOf(npc("a"), npc("b"), npc("droid", { npc: creature("fearless") }), npc("g", { size: 2 }));
  const tested = (skill, whom, choice) => apply(rollFor(table, "a", "test", skill, whom, [6, 1, 1]), "a", choice);

  it.each([
    ["taunt", "smarts"],
    ["intimidation", "spirit"],
    ["athletics", "agility"],
  ])("of %s is resisted with %s", (skill, attribute) =>
    expect(rollOf(answer(tested(skill, "b"), "b", [2, 3]), "b").thrown.request.trait).toBe(`attribute/${attribute}`),
  );

  it("that was never resisted is dropped once time has passed", () => {
    const asked = tested("taunt", "b");
    const later = playAtTable(asked, "pass-time", { minutes: 60 });
    expect([asked, later].map((now) => body(now, "b").asked?.length)).toEqual([1, undefined]);
  });

  it.each([
    [[6, 1, 1], []],
    [[4, 1], ["vulnerable"]],
    [
      [3, 1],
      ["shaken", "vulnerable"],
    ],
  ])("of 7, resisted with %j, leaves %j", (dice, conditions) => {
    const answered = answer(tested("taunt", "b", "condition/vulnerable"), "b", dice);
    expect([conditionsOf(answered, "b"), body(answered, "b").asked]).toEqual([conditions, undefined]);
  });

  it("is taken back by a reroll that resists", () => {
    const lost = answer(tested("taunt", "b"), "b", [3, 1]);
    expect(conditionsOf(lost, "b")).toEqual(["distracted", "shaken"]);
    expect(conditionsOf(onRoll(lost, "b", "reroll", { payment: { token: "red" } }, [6, 2, 1]), "b")).toEqual([]);
  });

  it("asks one Extra alone", () => {
    const answered = answer(tested("taunt", "g 1"), "g 1", [4]);
    expect(["g 0", "g 1"].map((who) => conditionsOf(answered, who))).toEqual([[], ["distracted"]]);
  });

  it("that falls short of 4 asks nothing", () =>
    expect(() => apply(rollFor(table, "a", "test", "taunt", "b", [3, 1]), "a")).toThrow("changed"));

  it("of Intimidation has no hold on the Fearless, and Taunt still does", () => {
    expect(() => tested("intimidation", "droid")).toThrow("changed");
    expect(body(tested("taunt", "droid"), "droid").asked).toHaveLength(1);
  });
});

describe("a grapple", () => {
  const seize = (foe) => {
    const table = tableOf(npc("a"), npc("b", foe));
    return act(
      table,
      "a",
      "manoeuvre",
      { manoeuvre: "grapple", trait: "skill/athletics", against: at(table, "b") },
      [6, 1, 1],
    );
  };

  it.each([
    [[], [6, 1, 1], undefined],
    [[], [4, 1], "entangled"],
    [[], [3, 1], "bound"],
    [["entangled"], [6, 1, 1], "bound"],
  ])("of 7 on a foe who is %j and rolls %j leaves them %s", (conditions, dice, held) => {
    const after = conditionsOf(answer(apply(seize({ conditions }), "a"), "b", dice), "b");
    expect(["bound", "entangled"].find((one) => after.includes(one))).toBe(held);
  });

  it.each([4, -2])("subtracts the difference in Scale with Size %i", (size) =>
    expect(linesOf(verdict(seize({ npc: { size } }), "a").lines)).toEqual(["rule/scale -2"]),
  );
});

describe("Support", () => {
  const table = tableOf(npc("a"), npc("b"));
  const [PLUS_1, PLUS_2, MINUS_2] = [
    [4, 1],
    [6, 2, 1],
    [1, 1],
  ];
  const helped = (...rolls) =>
    rolls.reduce((now, dice) => apply(rollFor(now, "a", "support", "notice", "b", dice), "a"), table);
  const roll = (now, trait = "skill/notice") => act(now, "b", "roll-trait", { trait }, [2, 3]);

  it.each([
    [[PLUS_1], 1],
    [[PLUS_2, PLUS_1], 3],
    [[MINUS_2], -2],
    [[PLUS_2, PLUS_2, PLUS_1], 4],
    [[PLUS_2, PLUS_2, PLUS_2, MINUS_2], 4],
  ])("of %j gives %i", (rolls, bonus) => expect(modifier(roll(helped(...rolls)), "b")).toBe(bonus));

  it("is offered whole to a roll that was already on the table", () => {
    const late = apply(rollFor(roll(helped(PLUS_1)), "a", "support", "notice", "b", PLUS_2), "a");
    const { standing } = Object.values(late.rolls).find(({ owner }) => owner === "b").thrown;
    expect(supportSince(body(late, "b"), standing.received)).toBe(2);
  });

  it("has no limit on a Strength roll", () =>
    expect(modifier(roll(helped(PLUS_2, PLUS_2, PLUS_2), "attribute/strength"), "b")).toBe(6));

  it("is spent by one action, and outlasts a roll that is none", () => {
    const scared = act(helped(PLUS_2, PLUS_2, PLUS_1), "b", "roll-named", { name: "fear" }, [2, 3]);
    expect([scared, roll(scared), roll(roll(scared))].map((now) => modifier(now, "b"))).toEqual([0, 4, 0]);
  });

  it("stays with its roll through a reroll", () => {
    const rerolled = onRoll(roll(helped(PLUS_2)), "b", "reroll", { payment: { token: "red" } }, [5, 1]);
    const support = verdict(rerolled, "b").lines.filter(({ source }) => source === "rule/support");
    expect([linesOf(support), sources(rerolled, "b")]).toEqual([["rule/support 2"], []]);
  });
});

describe("first aid", () => {
  const table = tableOf(npc("a"), npc("b", { wounds: 2 }), npc("c", { wounds: 1 }));
  const treat = (now, dice) => act(now, "a", "first-aid", { self: false, against: at(now, "b") }, dice);

  it.each([
    [[6, 1, 1], 1],
    [[6, 4, 1], 0],
    [[3, 2], 2],
    [[1, 1], 3],
  ])("is at −1 for each of the patient's two Wounds, and %j leaves %i", (dice, wounds) => {
    const after = apply(treat(table, dice), "a");
    expect([modifier(after, "a"), body(after, "b").wounds, body(after, "a").wounds]).toEqual([-2, wounds, 0]);
  });

  it("is questioned, before the dice and on applying, while the patient owes an Incapacitation roll", () => {
    const felled = tableOf(npc("a"), npc("b", { wounds: 4, owedRolls: [{ roll: "incapacitation" }] }));
    expect(warning(body(felled, "a"), "first-aid", { self: false, against: at(felled, "b") })).toBe("owed");
    const applying = (dice) => warningOnApplying(treat(felled, dice), "a");
    expect([applying([6, 4, 1]), applying([3, 2])]).toEqual(["owed", undefined]);
  });

  it("is questioned when a roll is turned to a patient who has had their try", () => {
    const failed = apply(treat(table, [3, 2]), "a");
    const onC = act(failed, "a", "first-aid", { self: false, against: at(failed, "c") }, [6, 1, 1]);
    const healer = { ...body(onC, "a"), rolls: onC.rolls };
    const turned = (who) => warning(healer, "aim-roll", { roll: lastRoll(healer).id, against: at(onC, who) });
    expect(["b", "c"].map(turned)).toEqual(["treated", undefined]);
  });

  it.each([
    ["a success", [6, 1, 1]],
    ["a failure", [3, 2]],
    ["a critical failure", [1, 1]],
  ])("takes ten minutes a Wound from both, and is tried once on each patient: %s", (_, dice) => {
    const after = apply(treat(table, dice), "a");
    expect(["a", "b"].map((who) => body(after, who).clock.now)).toEqual([200, 200]);
    const again = (who) => warning(body(after, "a"), "first-aid", { self: false, against: at(after, who) });
    expect(["b", "c"].map(again)).toEqual(["treated", undefined]);
  });

  it("is warned of when the patient is dead", () => {
    const dead = act(table, "b", "condition", { id: "condition/dead", on: true });
    expect(warning(body(dead, "a"), "first-aid", { self: false, against: at(dead, "b") })).toBe("dead");
  });

  it("counts the Wounds of the patient whom it is aimed at afterwards", () => {
    const after = apply(onRoll(treat(table, [5, 1]), "a", "aim-roll", { against: at(table, "c") }), "a");
    expect(["b", "c"].map((who) => body(after, who).wounds)).toEqual([2, 0]);
  });

  it("is warned of after an hour, and heals if the players overrule that", () => {
    const late = treat(playAtTable(table, "pass-time", { minutes: 61 }), [6, 4, 1]);
    expect([warningOnApplying(treat(table, [6, 4, 1]), "a"), warningOnApplying(late, "a")]).toEqual([
      undefined,
      "too-late",
    ]);
    expect(body(apply(late, "a"), "b").wounds).toBe(0);
  });
});

describe("a power on a foe", () => {
  const table = tableOf(caster("a"), npc("b"), npc("g", { size: 3 }), npc("droid", { npc: creature("fearless") }));
  const sent = (power, whom, dice, choices) => apply(cast(table, "a", power, whom, dice, choices), "a");

  it.each([
    [SUCCESS, [4, 1], []],
    [SUCCESS, [3, 1], ["distracted", "vulnerable"]],
    [RAISE, [5, 1], ["distracted", "vulnerable"]],
    [RAISE, [6, 1, 1], []],
  ])("Confusion cast with %j and resisted with %j, at −2 after a raise, leaves %j", (dice, resisted, conditions) =>
    expect(conditionsOf(answer(sent("confusion", ["b"], dice), "b", resisted), "b")).toEqual(conditions),
  );

  it.each([
    [[6, 2, 1], []],
    [[6, 1, 1], ["power/puppet"]],
  ])("Puppet is opposed: 8 against %j leaves %j", (dice, held) =>
    expect(sources(answer(sent("puppet", ["b"], RAISE), "b", dice), "b")).toEqual(held),
  );

  it("an opposed power counts its raise from the loser's total", () => {
    const asked = body(sent("puppet", ["b"], RAISE), "b").asked[0].question;
    const question = { ...asked, effect: "success", raised: "raise" };
    expect([5, 4].map((total) => lostTo(question, { total, outcome: "failure" }))).toEqual(["success", "raise"]);
  });

  it.each([
    [SUCCESS, "entangled"],
    [RAISE, "bound"],
  ])("Entangle asks for no roll: %j leaves them %s", (dice, held) => {
    const after = sent("entangle", ["b"], dice);
    expect([body(after, "b").conditions, body(after, "b").asked]).toMatchObject([
      [{ id: `condition/${held}` }],
      undefined,
    ]);
  });

  it("that tires does so only if it is not resisted", () => {
    const asked = sent("confusion", ["b"], SUCCESS, { options: ["option/fatigue"] });
    expect(
      [
        [4, 1],
        [3, 1],
      ].map((dice) => body(answer(asked, "b", dice), "b").fatigue),
    ).toEqual([0, 1]);
  });

  describe("Havoc", () => {
    const hurled = (now, who) => lostTo(rollOf(now, who).intent.ask.question, verdict(now, who).best)?.hurls;

    it("distracts all in its path, and throws those who fail a Strength roll", () => {
      const after = answer(answer(sent("havoc", ["b", "g 1"], SUCCESS), "b", [6, 1, 1]), "g 1", [3]);
      expect(["b", "g 0", "g 1"].map((who) => conditionsOf(after, who))).toEqual([["distracted"], [], ["distracted"]]);
      expect(rollOf(after, "b").thrown.request.trait).toBe("attribute/strength");
      expect([hurled(after, "b"), hurled(after, "g 1")]).toEqual([undefined, { squares: [6, 6], damage: [4, 4] }]);
    });

    it("has worked if it reaches one Vulnerable target, whatever the others", () => {
      const open = act(table, "b", "condition", { id: "condition/vulnerable", on: true });
      const { best, each, lines } = verdict(cast(open, "a", "havoc", ["g 1", "b"], [4, 1]), "a");
      expect([best.total, ...each.map(({ outcome }) => outcome)]).toEqual([5, "failure", "success"]);
      expect(lines).toContainEqual(expect.objectContaining({ source: "rule/vulnerable-target", value: 2 }));
    });

    it("knocks out by its collision, with no Incapacitation roll", () => {
      const collide = (nonLethal) => {
        const hit = act(act(table, "b", "wounds", { by: 3 }), "b", "add-hit", {
          damage: 9,
          armourPiercing: 0,
          nonLethal,
        });
        return act(hit, "b", "take-hit");
      };
      expect(conditionsOf(collide(true), "b")).toContain("incapacitated");
      expect([true, false].map((nonLethal) => body(collide(nonLethal), "b").owedRolls.length)).toEqual([0, 1]);
    });
  });

  describe("Fear", () => {
    it("puts an Extra who fails to flight, and no other", () => {
      const asked = sent("fear", ["g 0", "g 1"], SUCCESS, { options: ["option/area:2"] });
      const after = answer(answer(asked, "g 0", [4]), "g 1", [3]);
      expect(["g 0", "g 1", "g 2"].map((who) => sources(after, who))).toEqual([[], ["power/fear"], []]);
    });

    it.each([
      [SUCCESS, 0, 8, "vulnerable"],
      [RAISE, -2, 10, "shaken"],
    ])("cast with %j is resisted at %i, and makes an 8 on the table %i", (dice, penalty, total, condition) => {
      const failed = answer(sent("fear", ["b"], dice), "b", [3, 1]);
      const after = onRoll(failed, "b", "face-fear", { nausea: false }, [8]);
      expect([modifier(after, "b"), rollOf(after, "b").intent.suffered.table]).toEqual([penalty, total]);
      expect(conditionsOf(after, "b")).toEqual([condition]);
    });

    it("has no hold on the Fearless", () => expect(() => sent("fear", ["droid"], RAISE)).toThrow("changed"));
  });
});

it("a creature's Fear (−2) is on the check and on the table, and spares the Fearless", () => {
  const table = tableOf(
    npc("a", { npc: creature("fear", "−2") }),
    npc("b"),
    npc("droid", { npc: creature("fearless") }),
  );
  const asked = act(table, "a", "frighten", { against: at(table, "b", "droid") });
  const after = onRoll(answer(asked, "b", [5, 1]), "b", "face-fear", { nausea: false }, [8]);
  expect([modifier(after, "b"), rollOf(after, "b").intent.suffered.table]).toEqual([-2, 10]);
  expect(body(asked, "droid").asked).toBeUndefined();
});

describe.each([
  ["its caster", "a", [], { onSelf: true }],
  ["another", "b", ["b"], {}],
])("Healing on %s", (_, patient, whom, choices) => {
  function healed(table, options = []) {
    const rolled = cast(table, "a", "healing", whom, [6, 6, 1, 1], { ...choices, options });
    return body(whom.length > 0 ? apply(rolled, "a") : rolled, patient);
  }
  const both = (fields) => tableOf(caster("a", { ...(patient === "a" && fields) }), npc("b", fields));
  const later = (table) => playAtTable(table, "pass-time", { minutes: 61 });

  it("closes two Wounds with a raise", () => expect(healed(both({ wounds: 3 })).wounds).toBe(1));

  it("reaches a Wound over an hour old only with that option", () => {
    const table = act(later(both({ wounds: 1 })), patient, "wounds", { by: 1 });
    expect([healed(table).wounds, healed(table, ["old-wounds"]).wounds]).toEqual([1, 0]);
  });

  it("mends a permanent injury only with that option", () => {
    const table = both({ injuries: [{ id: "injury/arm", lasts: "permanent" }] });
    expect([healed(table), healed(table, ["injury"])].map(({ injuries }) => injuries.length)).toEqual([1, 0]);
  });

  it("purges poison only with that option, and leaves other Fatigue", () => {
    const table = act(both({ fatigue: 1 }), patient, "fatigue", { by: 1, cause: "rule/poison" });
    expect([healed(table).fatigue, healed(table, ["poison"]).fatigue]).toEqual([2, 1]);
  });
});

describe("a power on an ally", () => {
  const table = tableOf(caster("a"), npc("b"), npc("g", { size: 2 }));
  const shield = (whom, dice, choices) => apply(cast(table, "a", "protection", whom, dice, choices), "a");

  it("is theirs and not the caster's, and ends with the caster's", () => {
    const after = shield(["b"], RAISE);
    expect(["a", "b"].map((who) => shifts(after, who))).toEqual([[], ["power/protection armour 4"]]);
    const active = body(after, "a").activePowers[0].id;
    expect(shifts(act(after, "a", "end-power", { active }), "b")).toEqual([]);
  });

  it("goes to one Extra only, who keeps it from round to round", () => {
    const deal = (now, after) =>
      playAtTable(
        now,
        "deal",
        { after },
        [..."SHD"].map((suit) => `${after + 2}${suit}`),
      );
    const after = [0, 1].reduce(deal, shield(["g 1"], SUCCESS));
    expect(["g 0", "g 1"].map((who) => shifts(after, who))).toEqual([[], ["power/protection armour 2"]]);
    expect(shifts([2, 3, 4, 5].reduce(deal, after), "g 1")).toEqual([]);
  });

  it("reaches as many as were paid for, the caster among them", () => {
    const reached = (whom) =>
      ["a", "b", "g 0"].map((who) => shifts(shield(whom, SUCCESS, { extraTargets: 1 }), who).length);
    expect([reached(["b"]), reached(["b", "g 0"])]).toEqual([
      [1, 1, 0],
      [0, 1, 1],
    ]);
  });

  it("Healing is warned of for Wounds that are all over an hour old, unless it has that option", () => {
    const old = playAtTable(act(table, "b", "wounds", { by: 2 }), "pass-time", { minutes: 61 });
    const warned = (options) => warningOnApplying(cast(old, "a", "healing", ["b"], RAISE, { options }), "a");
    expect([warned([]), warned(["old-wounds"])]).toEqual(["too-late", undefined]);
  });
});

describe("Leadership Edges", () => {
  const EDGES = ["command", "hold-the-line", "fervor"];
  const table = tableOf(
    npc("a", { edges: EDGES }),
    npc("born", { edges: [...EDGES, "natural-leader"] }),
    npc("b"),
    npc("g", { size: 2 }),
  );
  const lead = (now, who, ...whom) => act(now, who, "lead", { against: at(now, ...whom) });
  const HELD = ["edge/hold-the-line toughness 1"];

  it("give the Extras who are led +1 to Toughness, to recovering and to Fighting damage", () => {
    const led = lead(table, "a", "g 0");
    expect(["g 0", "g 1"].map((who) => shifts(led, who))).toEqual([HELD, []]);
    expect(linesOf(verdict(act(led, "g 0", "roll-named", { name: "unshake" }, [3]), "g").lines)).toEqual([
      "edge/command 1",
    ]);
    const hit = attack(led, "g 0", "unarmed", ["b"], [5]);
    expect(verdict(act(hit, "g 0", "damage", { attack: rollOf(hit, "g").id, hit: "0 0" }, [3]), "g").best.total).toBe(
      4,
    );
  });

  it("reach a Wild Card only from a Natural Leader", () =>
    expect(["a", "born"].map((who) => shifts(lead(table, who, "b"), "b"))).toEqual([[], HELD]));

  it("never count twice", () => expect(shifts(lead(lead(table, "a", "g 0"), "born", "g 0"), "g 0")).toEqual(HELD));

  it("end for those left out, and for all when the leader falls", () => {
    const led = lead(lead(table, "a", "g 0"), "a", "g 1");
    expect(["g 0", "g 1"].map((who) => shifts(led, who))).toEqual([[], HELD]);
    expect(shifts(act(led, "a", "wounds", { by: 4 }), "g 1")).toEqual([]);
  });
});

describe("what comes on top", () => {
  const table = tableOf(caster("a"), npc("b"), npc("open", { conditions: ["vulnerable"] }));
  const OPTIONS = { options: ["option/fatigue", "option/hinder"] };

  it.each([
    [[3, 3], 1, 1],
    [[2, 2], 0, 0],
  ])("Bolt's options reach a target of Toughness 5 only if damage of %j affects it", (dice, fatigue, effects) => {
    const bolt = cast(table, "a", "bolt", ["b"], SUCCESS, OPTIONS);
    const hit = body(apply(act(bolt, "a", "power-damage", { activation: rollOf(bolt, "a").id }, dice), "a"), "b");
    expect([hit.fatigue, hit.received?.length ?? 0]).toEqual([fatigue, effects]);
  });

  it("a draining Fear tires only one who fails", () => {
    const asked = apply(cast(table, "a", "fear", ["b"], SUCCESS, OPTIONS), "a");
    expect(
      [
        [2, 3],
        [4, 3],
      ].map((dice) => body(answer(asked, "b", dice), "b").fatigue),
    ).toEqual([1, 0]);
  });

  it("Sloth holds until a Spirit roll shakes it off", () => {
    const slowed = apply(cast(table, "a", "sloth-speed", ["b"], SUCCESS, { form: "sloth" }), "a");
    const [{ id: received }] = body(slowed, "b").received;
    const left = (dice) => body(act(slowed, "b", "shake-off", { received }, dice), "b").received?.length ?? 0;
    expect([left([3, 2]), left([4, 2])]).toEqual([1, 0]);
  });

  it.each(["skill/taunt", "skill/notice"])("a Test with %s gains 2, once, on a Vulnerable foe", (trait) => {
    const tested = act(
      table,
      "a",
      "roll-for",
      { purpose: "test", subject: { trait }, against: at(table, "open") },
      [3, 2],
    );
    expect(linesOf(verdict(tested, "a").lines)).toEqual(["rule/vulnerable-target 2"]);
  });
});

import { describe, expect, it } from "vitest";
import { undoStepOf } from "../../../../src/games/savage-star-wars/play/sequence";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { tooOldText } from "../../../../src/games/savage-star-wars/words/force/too-old";
import { newsOf } from "../../../../src/games/savage-star-wars/words/moves/news";
import { adept } from "../rules/force/support";
import { attempt, lastRoll, onRoll, play, warning } from "./support";

const power = "power/healing";
const onSelf = { power, choices: { onSelf: true } };
const healer = (wounds) => adept([], { wounds, powers: PRESETS });
const activate = (actor, args) => play(actor, "activate", args, ["red-joker", 7, 2]);

describe("while the Incapacitation roll is owed", () => {
  const down = play(healer(3), "be-treated", { degree: "critical-failure" });

  it.each([
    ["be-treated", { degree: "success" }],
    ["first-aid", { self: true }],
    ["natural-healing", {}],
    ["activate", onSelf],
  ])("%s warns of it first", (type, args) => {
    expect([down, healer(3)].map((actor) => warning(actor, type, args))).toEqual(["owed", undefined]);
  });

  it("so does a power turned on its caster after the dice", () => {
    const rolled = activate(down, { power });
    expect(warning(rolled, "aim-power", { roll: lastRoll(rolled).id, onSelf: true })).toBe("owed");
  });

  it("the counter is a correction, and drops it", () => {
    expect([warning(down, "wounds", { by: -1 }), play(down, "wounds", { by: -1 }).owedRolls]).toEqual([undefined, []]);
  });
});

describe("a raise that heals only the one fresh Wound", () => {
  const hurt = play(play(healer(2), "skip-time", { minutes: 120 }), "wounds", { by: 1 });
  const REASON = /The 2 Wounds left are too old\..*Healing.*Wounds over an hour old/;
  const told = (actor) => tooOldText(lastRoll(onRoll(actor, "nudge", { by: 20 })).applied, 2);

  it("says why, and names the option", () => {
    expect(told(activate(hurt, onSelf))).toMatch(REASON);
    expect(told(play(hurt, "first-aid", { self: true }, [3, 2]))).toMatch(REASON);
    const { move, state } = attempt(hurt, "be-treated", { degree: "raise" });
    expect(newsOf(move, hurt, state, true)).toMatch(REASON);
  });

  it("says nothing when age held nothing back", () => {
    const withOption = { power, choices: { onSelf: true, options: ["old-wounds"] } };
    expect([activate(healer(3), onSelf), activate(healer(1), onSelf), activate(hurt, withOption)].map(told)).toEqual([
      "",
      "",
      "",
    ]);
  });
});

describe("in a fight", () => {
  const rolled = activate(play(healer(1), "next-round", { after: 0 }, ["9C"]), { power });

  it("a cure that is for nobody yet holds up the round, even behind a later roll", () => {
    const later = play(rolled, "roll-trait", { trait: "skill/notice" }, [3, 2]);
    const given = onRoll(rolled, "aim-power", { onSelf: false });
    const warned = (actor) => warning(actor, "next-round", { after: 1 });
    expect([rolled, later, given].map(warned)).toEqual(["unapplied", "unapplied", undefined]);
  });

  it("one who has acted is warned against taking their time", () => {
    const warned = (takeTime) => warning(rolled, "activate", { power: "power/protection", choices: { takeTime } });
    expect([true, false].map(warned)).toEqual(["acted", undefined]);
  });
});

it("a card that waits for its dice is a step of undo, and a plain roll is not", () => {
  const isStep = (type, args, luck) => {
    const { move, state } = attempt(healer(0), type, args, luck);
    return undoStepOf(move, state).undoable;
  };
  expect([isStep("activate", { power }, ["KS"]), isStep("roll-trait", { trait: "skill/notice" }, [3, 2])]).toEqual([
    true,
    false,
  ]);
});

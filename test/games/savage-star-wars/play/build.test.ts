import { describe, expect, it } from "vitest";
import { newDraft } from "../../../../src/games/savage-star-wars/rules/build/creation";
import { openGainIssues } from "../../../../src/games/savage-star-wars/rules/build/advances";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { knownDomains } from "../../../../src/games/savage-star-wars/rules/force/access";
import { advances, blanks, built, edge, skill } from "../rules/build/outlines";
import { attempt, play } from "./support";

const heroic = { gains: [edge("heroic")] };
const refusal = (...call) => attempt(...call).refusal;

describe("an advance", () => {
  const novice = built({ points: { hero: 2, force: 1 } });
  const taken = play(novice, "take-advance", { after: 0, choices: heroic });

  it("brings the point of its Edge, which goes when it is changed or removed", () => {
    expect(taken.points.hero).toBe(3);
    const changed = play(taken, "change-advance", { index: 0, count: 1, choices: { gains: [skill("healing")] } });
    expect(changed).toMatchObject({ points: { hero: 2 }, advances: [{ gains: [skill("healing")] }] });
    expect(play(taken, "remove-advance", { index: 0, count: 1 })).toEqual(novice);
  });

  it("is refused when it was already taken, when the list has moved, and past the last", () => {
    expect(refusal(taken, "take-advance", { after: 0, choices: heroic })).toBe("changed");
    expect(refusal(taken, "remove-advance", { index: 0, count: 2 })).toBe("changed");
    expect(refusal(taken, "change-advance", { index: 1, count: 1, choices: heroic })).toBe("changed");
    const legend = built({ advances: advances(...blanks(200)) });
    expect(refusal(legend, "take-advance", { after: 200, choices: heroic })).toBe("changed");
  });

  it("leaves a point at the cap to be decided, once", () => {
    const full = play(built({ points: { hero: 2, villain: 2, force: 1 } }), "take-advance", {
      after: 0,
      choices: heroic,
    });
    const decision = { source: "edge/heroic", replacing: "villain" };
    const decided = play(full, "decide-point", decision);
    expect(decided.points).toMatchObject({ hero: 3, villain: 1, force: 1 });
    expect(play(full, "decide-point", { source: "edge/heroic" }).points).toEqual(full.points);
    expect(refusal(decided, "decide-point", decision)).toBe("gone");
  });
});

it("finishes a character once: built, with its starting funds; copied, with what was typed", () => {
  const draft = newDraft();
  const finished = play(draft, "finish-creation", { copied: false });
  expect(finished).toMatchObject({ draft: false, credits: 1500, session: 1, tokens: { white: 2, blue: 1 } });
  expect(play({ ...draft, credits: 820 }, "finish-creation", { copied: true })).toMatchObject({
    draft: false,
    credits: 820,
  });
  expect(refusal(finished, "finish-creation", { copied: false })).toBe("changed");
});

describe("a Domain gained with an advance", () => {
  const sensitive = (domain) => [{ id: "edge/force-sensitive", choices: [domain] }];
  const take = (actor, gain) =>
    play(actor, "take-advance", { after: actor.advances.length, choices: { gains: [gain] } });
  const adept = built({ edges: sensitive("life") });

  it("brings its powers, which go with it", () => {
    const taken = take(adept, edge("new-domain", ["energy"]));
    expect(taken.powers.map(({ preset }) => preset)).toContain("power/protection");
    expect(new Set(taken.powers.map(({ domain }) => domain))).toEqual(new Set(["energy"]));
    expect(play(taken, "remove-advance", { index: 0, count: 1 }).powers).toEqual([]);
  });

  it("is not known through Advanced Domain alone, which then breaks its requirement", () => {
    const deepened = take(adept, edge("advanced-domain", ["life"]));
    const corrected = { ...deepened, edges: sensitive("mind") };
    expect(knownDomains(profileOf(corrected))).toEqual(["mind"]);
    const broken = (actor) => openGainIssues(actor, { advance: 0, index: 0 }).map(({ kind }) => kind);
    expect([deepened, corrected].map(broken)).toEqual([[], ["check"]]);
  });
});

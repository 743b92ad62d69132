import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { READY_MADE } from "../../../../../src/games/savage-star-wars/data/ready-made";
import { openIssues, reviewAdvances } from "../../../../../src/games/savage-star-wars/rules/build/advances";
import { budgetsOf, gearFundsLeft, toppedUp } from "../../../../../src/games/savage-star-wars/rules/build/budgets";
import {
  creationIssues,
  finishCopy,
  finishCreation,
  newDraft,
  setCredits,
  unspentBudgets,
  withFundsLeft,
} from "../../../../../src/games/savage-star-wars/rules/build/creation";
import {
  setCreationDie,
  setLanguage,
  setSpecialisation,
} from "../../../../../src/games/savage-star-wars/rules/build/edits";
import { issueKey } from "../../../../../src/games/savage-star-wars/rules/build/issues";
import { addPick } from "../../../../../src/games/savage-star-wars/rules/build/picks";
import { setPoints, settlePoints } from "../../../../../src/games/savage-star-wars/rules/build/point-changes";
import { ATTRIBUTES, entriesOfKind, SKILLS } from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../../src/games/savage-star-wars/rules/build/ready-made";
import { traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { built } from "./outlines";

const budgets = (outline) => budgetsOf(built(outline));
const costing = (cost: number) => [{ id: "kit", name: "Kit", kind: "item", cost }];
/** Leaves out the two core skills whose specialisation these outlines do not choose. */
const issues = (outline) => creationIssues(built(outline)).filter(({ kind }) => kind !== "no-specialisation");

describe.each(READY_MADE)("the ready-made $id", (readyMade) => {
  const character = readyToPlay(readyMade);

  it("breaks no rule of creation and leaves no point unspent", () => {
    expect(creationIssues({ ...character, draft: true })).toEqual([]);
    expect(unspentBudgets(budgetsOf(character))).toEqual([]);
  });

  it("spends each advance in full, lawfully", () => {
    const reviews = reviewAdvances(character, DEFAULT_OPTIONS);
    expect(reviews.flatMap((review, index) => openIssues(review, character.advances[index]))).toEqual([]);
    expect(reviews.map(({ spent }) => spent)).toEqual(character.advances.map(() => 2));
  });
});

describe("budgets", () => {
  it.each([
    ["bothan", "young:minor", 5, 13],
    ["bothan", "young:major", 4, 13],
    ["human", "young:major", 4, 15],
  ])("gives a %s who is %s %i attribute and %i skill points", (species, young, attributes, skills) => {
    expect(budgets({ species, hindrances: [young] })).toMatchObject({
      attributes: { total: attributes },
      skills: { total: skills },
    });
  });

  it("earns nothing for the Small that comes with Young", () => {
    expect(budgets({ hindrances: ["young:major"] }).hindrances.total).toBe(2);
  });

  it("spends the Elderly’s points first, on Smarts skills and their specialisations alone", () => {
    const elderly = (skills) => budgets({ hindrances: ["elderly"], attributes: { smarts: "d12" }, skills });
    expect(elderly({ computers: "d6 hacking programming", taunt: "d4", intimidation: "d4" })).toMatchObject({
      "smarts-skills": { total: 6, used: 4 },
      skills: { used: 1 },
    });
    expect(elderly({ healing: "d12", battle: "d8" })).toMatchObject({
      "smarts-skills": { used: 6 },
      skills: { used: 2 },
    });
  });

  it("gives the Blind a free Edge", () => {
    expect(budgets({ species: "bothan", hindrances: ["blind"], edges: ["luck"] }).hindrances).toMatchObject({
      total: 2,
      used: 0,
    });
  });

  it("prices Athletics by Strength for a Brute", () => {
    const climber = { attributes: { strength: "d8" }, skills: { athletics: "d8" } };
    expect(budgets(climber).skills.used).toBe(4);
    expect(budgets({ ...climber, edges: ["brute"] }).skills.used).toBe(2);
  });

  it("charges a Jeenian for Common Knowledge, and a Mandalorian nothing for Fighting d6", () => {
    expect(budgets({ species: "jeenian", skills: { "common-knowledge": "d4" } }).skills.used).toBe(1);
    expect(budgets({ species: "mandalorian", skills: { fighting: "d6 blades" } }).skills.used).toBe(0);
  });

  it("pays for every overflow with Hindrance points, of which there are 4 at most", () => {
    const outline = {
      hindrances: ["curious", "overconfident", "loyal"],
      attributes: { agility: "d12", smarts: "d10" },
      edges: ["luck", "ambidextrous"],
    };
    expect(budgets(outline).hindrances).toMatchObject({ total: 4, used: 4 });
    expect(issues(outline)).toEqual([]);
    expect(issues({ ...outline, fundsPoints: 1 })).toEqual([{ kind: "overspent", budget: "hindrances", by: 1 }]);
  });

  it("shows what Hindrance points have bought as part of a budget, as far as they go", () => {
    const outline = { species: "bothan", edges: ["luck"] };
    expect(toppedUp(budgets({ ...outline, hindrances: ["curious"] }), "edges")).toMatchObject({ total: 1, left: 0 });
    expect(toppedUp(budgets({ ...outline, hindrances: ["loyal"] }), "edges")).toMatchObject({ total: 0, left: -1 });
    const short = budgets({
      ...outline,
      hindrances: ["curious"],
      skills: { notice: "d12", stealth: "d12", shooting: "d12" },
    });
    expect(
      [short.hindrances.left, toppedUp(short, "edges").left, toppedUp(short, "skills").left].map(Math.sign),
    ).toEqual([-1, 0, -1]);
  });

  it("lets Hindrances buy one attribute step only", () => {
    const outline = { hindrances: ["curious", "overconfident"], attributes: { agility: "d12", smarts: "d12" } };
    expect(issues(outline)).toEqual([{ kind: "attribute-steps", by: 1 }]);
  });

  it("starts a heavy-gravity Strength at d6, against 2 points of Hindrances that buy nothing", () => {
    const heavy = { edges: ["heavy-g-worlder"], attributes: { strength: "d8" } };
    expect(budgets(heavy).attributes.used).toBe(1);
    expect(issues({ ...heavy, hindrances: ["loyal"] })).toContainEqual({ kind: "owed-hindrances", by: 1 });
    expect(budgets({ ...heavy, hindrances: ["curious"] }).hindrances.total).toBe(0);
    expect(budgets({ ...heavy, hindrances: ["curious", "overconfident", "impulsive"] }).hindrances.total).toBe(4);
    expect(budgets({ ...heavy, species: "wookiee" }).attributes.used).toBe(0);
  });

  it("counts Binary as two languages, and the native one once", () => {
    expect(issues({ languages: ["basic", "binary"] })).toEqual([]);
    expect(issues({ species: "bothan", languages: ["basic", "binary"] })).toEqual([
      { kind: "overspent", budget: "languages", by: 1 },
    ]);
  });

  it.each([
    [{}, 1500],
    [{ fundsPoints: 2 }, 4500],
    [{ edges: ["rich"], fundsPoints: 1 }, 6000],
    [{ edges: ["filthy-rich", "rich"] }, 7500],
    [{ edges: ["rich"], hindrances: ["poverty"], fundsPoints: 1 }, 3000],
    [{ gear: costing(400) }, 1100],
    [{ gear: costing(400), species: "wookiee" }, 700],
    [{ gear: costing(4000), edges: ["geared-up"] }, 1500],
    [{ gear: costing(10_500), edges: ["geared-up"] }, 1000],
    [{ gear: costing(10_500), edges: ["geared-up", "geared-up"] }, 1500],
  ])("finishes %j with %i credits", (outline, credits) => {
    expect(finishCreation(built({ ...outline, draft: true })).credits).toBe(credits);
  });

  it("warns about the price of gear in a draft, and not about loot found in play", () => {
    expect(issues({ gear: costing(1600), draft: true })).toEqual([{ kind: "overspent", budget: "funds", by: 100 }]);
    expect(issues({ gear: costing(1600) })).toEqual([]);
  });

  it("tells what remains of the credits kept for gear", () => {
    expect(gearFundsLeft(built({ gear: costing(4000), edges: ["geared-up"] }))).toBe(6000);
  });
});

describe("warnings", () => {
  const sensitive = { id: "edge/force-sensitive", choices: ["life"] };

  it("asks for the free specialisations of Stealth and Persuasion, but not of Notice", () => {
    expect(
      creationIssues(newDraft())
        .map(({ id }) => id)
        .sort(),
    ).toEqual(["skill/persuasion", "skill/stealth"]);
    expect(issues({ skills: { stealth: "d4 conceal" } })).toEqual([
      { kind: "starting-specialisation", id: "skill/stealth" },
    ]);
  });

  it("counts an Iktotchi’s Danger Sense toward Force-sensitive", () => {
    expect(issues({ species: "iktotchi", hindrances: ["curious"], edges: [sensitive] })).toEqual([]);
    expect(issues({ edges: [sensitive] })).toMatchObject([{ check: { requirement: { has: "edge/danger-sense" } } }]);
  });

  it.each([
    ["needs-force", { skills: { "force-mastery": "d4" } }],
    ["above-maximum", { attributes: { strength: "d12+1" } }],
    ["no-choice", { species: "iktotchi", hindrances: ["curious"], edges: ["force-sensitive"] }],
    ["no-detail", { species: "wookiee", hindrances: ["code-of-honor"] }],
    ["check", { species: "iktotchi", hindrances: ["hesitant"] }],
    ["no-point-to-convert", { hindrances: ["mean:major", "forsaken-by-the-force"] }],
  ])("gives %s for %j", (kind, outline) => {
    expect(issues(outline).map((issue) => issue.kind)).toContain(kind);
  });

  const power = { id: "p", name: "Own", domain: "life", side: "neutral", rank: "novice", points: 1 };
  const withPower = (fields, outline = {}) =>
    issues({ edges: [sensitive], powers: [{ ...power, ...fields }], ...outline }).filter(
      ({ kind }) => kind === "power",
    );

  it.each([
    [{ domain: "mind" }, {}, ["domain"]],
    [{ rank: "seasoned" }, {}, ["rank"]],
    [{ tier: "advanced" }, {}, ["advanced"]],
    [{ tier: "single" }, {}, ["advanced", "single"]],
    [{ side: "dark" }, { edges: [sensitive, "padawan"] }, [{ reason: "order" }]],
    [{ side: "light" }, { points: { darkSide: 1 } }, [{ reason: "dark-side" }]],
    [{}, { edges: [] }, [{ reason: "no-force" }]],
  ])("objects to a power with %j, given %j", (fields, outline, objections) => {
    expect(withPower(fields, outline)).toMatchObject([{ objections }]);
  });

  it("allows a power that advances opened, in any state of play", () => {
    const later = { advances: Array(4).fill({ gains: [] }), dissonance: 9, turnLost: true };
    expect(withPower({ rank: "seasoned" }, later)).toEqual([]);
  });

  it("keeps a power accepted when it is renamed", () => {
    const keys = (name) => withPower({ domain: "mind", name }).map(issueKey);
    expect(keys("One")).toEqual(keys("Other"));
  });

  it("lets a Wookiee reach d12+2 in Strength", () => {
    expect(issues({ species: "wookiee", attributes: { strength: "d12+2" } })).toEqual([]);
  });

  it("never blocks: finishing accepts what remains", () => {
    const finished = finishCreation(built({ draft: true, edges: ["padawan"] }));
    expect(finished.draft).toBe(false);
    expect(finished.accepted).toEqual(creationIssues(finished).map(issueKey));
  });
});

describe("finishing", () => {
  it.each([
    [{}, { hero: 2, force: 1 }],
    [
      { hindrances: ["heroic:zero"], edges: ["heroic"] },
      { hero: 4, force: 1 },
    ],
    [{ edges: ["force-sensitive"] }, { hero: 1, force: 2 }],
    [{ hindrances: ["ruthless:major-villain", "dark-side-sensitive"] }, { hero: 1, villain: 1, force: 1, darkSide: 1 }],
    [{ hindrances: ["forsaken-by-the-force"] }, { hero: 3 }],
  ])("gives %j the points %j, and their tokens", (outline, held) => {
    const points = { hero: 0, villain: 0, force: 0, darkSide: 0, ...held };
    const { edges, hindrances } = built(outline);
    expect(finishCreation(settlePoints(newDraft(), { ...newDraft(), edges, hindrances }))).toMatchObject({
      points,
      tokens: { white: points.hero, red: points.villain, blue: points.force, black: points.darkSide },
      session: 1,
    });
  });

  it("keeps the points and credits of a copied sheet", () => {
    const copied = built({ draft: true, points: { villain: 4 }, credits: 12 });
    expect(finishCopy(copied)).toMatchObject({ points: { hero: 0, villain: 4 }, tokens: { red: 4 }, credits: 12 });
  });

  it.each([42, 0])("keeps %i typed credits, and typed points, when the guided steps finish it", (credits) => {
    const copied = setPoints(setCredits(newDraft(), credits), "villain", 1);
    for (const draft of [copied, withFundsLeft(copied)])
      expect(finishCreation(draft)).toMatchObject({ credits, points: { hero: 2, villain: 1, force: 1 } });
  });

  it("keeps the credits of a draft that does not say where they came from", () => {
    expect(finishCreation({ ...newDraft(), credits: 42 }).credits).toBe(42);
  });

  it("pays the funds of an Edge taken after a visit to the editor", () => {
    expect(finishCreation(addPick(withFundsLeft(newDraft()), { id: "edge/rich" })).credits).toBe(4500);
  });

  it("leaves a finished character alone", () => {
    const played = built({ credits: 3, session: 9 });
    expect(finishCreation(played)).toBe(played);
  });
});

it("gives the same character whatever the order of the taps", () => {
  const some = (items, maxLength: number) => fc.shuffledSubarray(items, { maxLength });
  const picks = (kind: string) =>
    entriesOfKind(kind).flatMap(
      ({ id, variants }) => variants?.map((variant) => ({ id, variant: variant.id })) ?? { id },
    );
  const shapesTheBuild = ({ id, variant }) => {
    const entry = [...entriesOfKind("edge"), ...entriesOfKind("hindrance")].find((one) => one.id === id);
    const effects = [...(entry.effects ?? []), ...(entry.variants?.find((one) => one.id === variant)?.effects ?? [])];
    return effects.some(({ type }) => ["budget", "start", "link", "point", "grant"].includes(type));
  };
  const traits = [...ATTRIBUTES, ...SKILLS];
  const specialisations = SKILLS.flatMap(({ id, specialisations = [] }) => specialisations.map((one) => [id, one.id]));
  const taps = fc
    .record({
      species: fc.constantFrom(...entriesOfKind("species").map(({ id }) => id)),
      dice: fc.uniqueArray(fc.tuple(fc.constantFrom(...traits), fc.nat(5)), {
        selector: ([{ id }]) => id,
        maxLength: 14,
      }),
      chosen: some(specialisations, 10),
      taken: fc.uniqueArray(fc.constantFrom(...[...picks("edge"), ...picks("hindrance")].filter(shapesTheBuild)), {
        selector: ({ id }) => id,
        maxLength: 8,
      }),
      languages: some(["basic", "binary", "Huttese"], 3),
    })
    .map(({ species, dice, chosen, taken, languages }) => [
      (character) => ({ ...character, species }),
      ...dice.map(
        ([{ id }, step]) =>
          (character) =>
            setCreationDie(character, id, step),
      ),
      ...chosen.map(
        ([skill, id]) =>
          (character) =>
            setSpecialisation(character, skill, id, true),
      ),
      ...taken.map((pick) => (character) => addPick(character, pick)),
      ...languages.map((language) => (character) => setLanguage(character, language, true)),
    ]);
  const outcome = (order) => {
    const draft = order.reduce((character, tap) => settlePoints(character, tap(character)), newDraft());
    const finished = finishCreation(draft);
    return {
      budgets: Object.values(budgetsOf(draft)).map(({ total, used }) => [total, used]),
      warnings: finished.accepted.toSorted(),
      dice: traits.map(({ id }) => traitStep(profileOf(finished), id)),
      pools: [draft.points, finished.points, finished.tokens, finished.credits],
    };
  };
  const orders = taps.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(orders, ([first, second]) => void expect(outcome(second)).toEqual(outcome(first))),
    { seed: 4, numRuns: 80 },
  );
});

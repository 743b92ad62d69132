import { describe, expect, it } from "vitest";
import {
  choicesOf,
  setAdvanceCount,
  withoutGain,
} from "../../../../../src/games/savage-star-wars/rules/build/advance-edits";
import { reviewAdvances } from "../../../../../src/games/savage-star-wars/rules/build/advances";
import { addCustom, blankCustom, deleteCustom } from "../../../../../src/games/savage-star-wars/rules/build/custom";
import {
  lowestStep,
  setCurrentDie,
  setSpecialisation,
  setSpecies,
} from "../../../../../src/games/savage-star-wars/rules/build/edits";
import {
  addCurrentPick,
  choicesFor,
  picksOf,
  removePick,
  updatePick,
} from "../../../../../src/games/savage-star-wars/rules/build/picks";
import { keepPoints, setPoints } from "../../../../../src/games/savage-star-wars/rules/build/point-changes";
import { pastGains, possibleGains } from "../../../../../src/games/savage-star-wars/rules/build/possible-gains";
import {
  entriesOfKind,
  findEntry,
  specialisationsOf,
} from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { dieAt, stepOf } from "../../../../../src/games/savage-star-wars/rules/character/die-steps";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { ownedSpecialisations, traitStep } from "../../../../../src/games/savage-star-wars/rules/character/traits";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { describeGain } from "../../../../../src/games/savage-star-wars/words/build/describe-gain";
import { featureNames } from "../../../../../src/games/savage-star-wars/words/feature-names";
import { seededChance } from "../../../../support/seeded";
import { play } from "../../play/support";
import { attribute, built, edge, skill } from "./outlines";

const SHOOTING = "skill/shooting";
const pistol = { type: "specialisation", skill: SHOOTING, id: "pistol" };

const take = (character, ...gains) =>
  play(character, "take-advance", { after: character.advances.length, choices: { gains } });
const change = (character, index, choices) =>
  play(character, "change-advance", { index, count: character.advances.length, choices });
const remove = (character, index) => play(character, "remove-advance", { index, count: character.advances.length });

/** As the Sheet page does. */
const correct = (character, apply, ...args) => keepPoints(character, apply(character, ...args));
const setDie = (character, die) => correct(character, setCurrentDie, SHOOTING, stepOf(die));
const bin = (character, kind = "edge") => correct(character, removePick, picksOf(character, kind).at(-1).place);

const dieOf = (character) => dieAt(traitStep(profileOf(character), SHOOTING));
const held = (character, kind = "edge") => featureNames(profileOf(character), kind);
const lines = (character) =>
  reviewAdvances(character, DEFAULT_OPTIONS).flatMap(({ gains }, index) =>
    gains.map(({ gain, cost }) => `${describeGain(character, gain, character.advances[index])}: ${cost}`),
  );

const gunner = built({ attributes: { agility: "d10" }, skills: { shooting: "d4 rifle" } });

describe("an advance keeps what it bought and what it cost", () => {
  it("when a specialisation is added, or its own is unticked", () => {
    const learnt = take(built(), skill("shooting"), pistol);
    const unticked = correct(learnt, setSpecialisation, SHOOTING, "pistol", false);
    expect(ownedSpecialisations(profileOf(unticked), SHOOTING)).toEqual([]);
    for (const corrected of [unticked, correct(learnt, setSpecialisation, SHOOTING, "rifle", true)])
      expect(lines(corrected)).toEqual(["Shooting d4: 1", "Shooting · Pistol: 0"]);
    expect(correct(unticked, setSpecialisation, SHOOTING, "pistol", true).advances).toEqual(learnt.advances);
  });

  it("when Brute is added, or the species changes", () => {
    const strong = take(take(built(), attribute("strength")), skill("athletics"));
    const corrected = correct(correct(strong, addCurrentPick, { id: "edge/brute" }), setSpecies, "species/wookiee");
    expect(lines(corrected)).toEqual(["Strength d4 → d6: 2", "Athletics d4 → d6: 2"]);
  });

  it("when its Edge is given another Domain, which the sheet then has", () => {
    const sensitive = take(built(), edge("force-sensitive", ["life"]));
    const corrected = correct(sensitive, updatePick, { advance: 0, index: 0 }, { choices: ["mind"] });
    expect([lines(corrected), held(corrected)]).toEqual([["Force Sensitive (Life): 2"], ["Force Sensitive (Mind)"]]);
  });

  it("when the Hindrance that it bought off is removed, and spares the next of that name", () => {
    const freed = bin(take(built({ hindrances: ["loyal"] }), { type: "buy-off", id: "hindrance/loyal" }), "hindrance");
    expect(lines(freed)).toEqual(["Remove Loyal (Minor): 2"]);
    expect(held(correct(freed, addCurrentPick, { id: "hindrance/loyal" }), "hindrance")).toEqual(["Loyal (Minor)"]);
  });

  it("when its custom Edge is deleted", () => {
    const owner = take(addCustom(built(), blankCustom("edge", "1", "Dune Walker")), edge("custom-1"));
    const deleted = deleteCustom(owner, "edge/custom-1");
    expect([lines(deleted), held(deleted)]).toEqual([["Dune Walker: 2"], []]);
  });

  it("but for a gain built on one that the player takes out of it", () => {
    const twice = take(gunner, skill("shooting"), skill("shooting"));
    expect(lines(change(twice, 0, { gains: withoutGain(twice.advances[0], 0) }))).toEqual(["Shooting d4 → d6: 1"]);
  });
});

describe("deleting an advance", () => {
  const once = take(gunner, skill("shooting"));
  const twice = take(once, skill("shooting"));

  it("lowers a die once, whether it or a correction does", () => {
    expect([twice, setDie(twice, "d6")].map((character) => dieOf(remove(character, 1)))).toEqual(["d6", "d6"]);
    expect(dieOf(change(setDie(twice, "d6"), 1, { gains: [edge("luck")] }))).toBe("d6");
    expect(dieOf(remove(setDie(take(setDie(gunner, "d8"), skill("shooting")), "d8"), 0))).toBe("d8");
  });

  it("takes back the raises that stand, in either order", () => {
    const lowered = setDie(take(take(setDie(gunner, "d6"), skill("shooting")), skill("shooting")), "d8");
    expect([remove(lowered, 0), remove(lowered, 1)].map(dieOf)).toEqual(["d6", "d8"]);
    expect([0, 1].map((first) => dieOf(remove(remove(lowered, first), 0)))).toEqual(["d6", "d6"]);
  });

  it("takes back a raise bought again after a correction", () => {
    const again = take(setDie(twice, "d6"), skill("shooting"));
    expect([remove(again, 1), remove(again, 2)].map(dieOf)).toEqual(["d8", "d6"]);
  });
});

describe("a Hindrance that is bought off, then added again on the sheet", () => {
  const id = "hindrance/greedy";
  const freed = take(built({ hindrances: ["greedy:minor"] }), { type: "buy-off", id });

  it.each(["minor", "major"])("is listed once, as %s, with or without its advance", (variant) => {
    const again = correct(freed, addCurrentPick, { id, variant });
    expect(lines(again)).toEqual(lines(freed));
    for (const character of [again, remove(again, 0), change(again, 0, { gains: [] })]) {
      expect(picksOf(character, "hindrance").map(({ pick }) => pick)).toEqual([{ id, variant }]);
      expect(held(character, "hindrance")).toHaveLength(1);
    }
  });
});

describe("Force Sensitive converts one Hero point", () => {
  const [before, after] = [
    { hero: 2, force: 1 },
    { hero: 1, force: 2 },
  ];
  const sensitive = edge("force-sensitive", ["life"]);
  const novice = built({ points: before });
  const binned = bin(take(novice, sensitive));

  it.each([
    ["by another advance", () => take(binned, sensitive)],
    ["by the same advance", () => change(binned, 0, { gains: [sensitive] })],
    ["on the Sheet page", () => correct(binned, addCurrentPick, sensitive.pick)],
    ["once its first advance is deleted", () => take(remove(binned, 0), sensitive)],
    ["before its first advance is deleted", () => remove(take(binned, sensitive), 0)],
    ["after it came from creation", () => take(bin(built({ points: after, edges: ["force-sensitive"] })), sensitive)],
    ["after it was only written in", () => take(bin(correct(novice, addCurrentPick, sensitive.pick)), sensitive)],
    ["after its point was put back", () => take(setPoints(setPoints(binned, "hero", 2), "force", 1), sensitive)],
  ])("when it is removed, then taken again %s", (_, retake) => {
    expect(held(retake())).toEqual([expect.stringContaining("Force Sensitive")]);
    expect(retake().points).toMatchObject(after);
  });

  it("and gives it back with the advance that holds it", () => {
    expect(remove(binned, 0).points).toMatchObject(before);
    expect(remove(take(binned, sensitive), 1).points).toMatchObject(before);
  });
});

describe("a copied Veteran’s past advance", () => {
  const veteran = setAdvanceCount(
    built({ skills: { shooting: "d8 rifle" }, edges: ["heroic"], points: { hero: 3 } }),
    8,
  );
  const offered = (label) => pastGains(profileOf(veteran)).find((gain) => describeGain(veteran, gain) === label);
  const fill = (character, index, ...gains) =>
    change(character, index, { ...choicesOf(character.advances[index]), gains });
  const filled = fill(fill(veteran, 0, offered("Shooting d4 → d6")), 1, offered("Heroic"));

  it("is recorded with no warning, and changes nothing when it is saved or deleted", () => {
    expect(lines(filled)).toEqual(["Shooting d4 → d6: 2", "Heroic: 2"]);
    expect(
      reviewAdvances(filled, DEFAULT_OPTIONS).flatMap(({ gains }) => gains.flatMap(({ issues }) => issues)),
    ).toEqual([]);
    for (const character of [filled, remove(remove(filled, 1), 0)])
      expect([dieOf(character), held(character), character.points.hero]).toEqual(["d8", ["Heroic"], 3]);
  });

  it("is not offered a step, a specialisation, an Edge or a buy-off that another records", () => {
    const labels = (character) => pastGains(profileOf(character)).map((gain) => describeGain(character, gain));
    const recorded = ["Shooting d4", "Shooting · Rifle", "Heroic", "Remove Loyal (Minor)"];
    const left = labels(fill(veteran, 0, ...recorded.map(offered)));
    expect(labels(veteran).filter((label) => !left.includes(label))).toEqual(recorded);
  });

  it("is applied if the player says so, as is an advance earned here and filled in later", () => {
    expect(dieOf(change(veteran, 0, { gains: [skill("shooting")], history: false }))).toBe("d10");
    expect(dieOf(fill(take(veteran), 8, skill("shooting")))).toBe("d10");
  });
});

it.each(Array.from({ length: 20 }, (_, index) => index + 1))(
  "no run of corrections rewrites an advance (seed %i)",
  (seed) => {
    const chance = seededChance(seed);
    const oneOf = (items) => items[chance.die(items.length) - 1];
    // Few of each, so that corrections often fall on what an advance bought.
    const skills = [SHOOTING, "skill/athletics", "skill/fighting"];
    const traits = [...skills, "attribute/agility", "attribute/strength"];
    const edges = ["brute", "force-sensitive", "no-mercy", "heroic"].map((name) => `edge/${name}`);
    const hindrances = ["enemy", "loyal", "vow"].map((name) => `hindrance/${name}`);

    function anyGain(character) {
      const type = oneOf(["edge", "skill", "attribute", "specialisation", "buy-off"]);
      const fitting = possibleGains(profileOf(character)).filter(
        (gain) => gain.type === type && (type === "buy-off" || traits.includes(gain.skill ?? gain.id)),
      );
      if (fitting.length === 0) return { type: "edge", pick: { id: oneOf(edges) } };
      const { cost, die, was, ...choice } = oneOf(fitting);
      return choice;
    }

    const onPick = (apply) => (character) => {
      const placed = [...picksOf(character, "edge"), ...picksOf(character, "hindrance")];
      return placed.length > 0 ? apply(character, oneOf(placed)) : character;
    };
    const corrections = [
      (character) => {
        const trait = oneOf(traits);
        const step = Math.max(lowestStep(profileOf(character), trait), chance.die(6) - 2);
        const corrected = setCurrentDie(character, trait, step);
        expect(traitStep(profileOf(corrected), trait)).toBe(step);
        return corrected;
      },
      (character) => {
        const trait = oneOf([SHOOTING, "skill/fighting"]);
        const owned = ownedSpecialisations(profileOf(character), trait);
        const id = oneOf([...owned, oneOf(specialisationsOf(trait)).id]);
        return setSpecialisation(character, trait, id, !owned.includes(id));
      },
      (character) => setSpecies(character, oneOf(entriesOfKind("species")).id),
      (character) => addCurrentPick(character, { id: oneOf([...edges, ...hindrances]) }),
      (character) => setAdvanceCount(character, chance.die(12)),
      onPick((character, { place }) => removePick(character, place)),
      onPick((character, { pick, place }) => {
        const entry = findEntry(pick.id);
        const variant = entry.variants && oneOf(entry.variants).id;
        const choices = entry.choice && [oneOf(choicesFor(entry, character))];
        return updatePick(character, place, { variant, choices, detail: oneOf(["The Hutts", "A rival"]) });
      }),
    ];

    let character = built({ hindrances: ["enemy:major", "loyal", "vow:major"], points: { hero: 2, force: 1 } });
    for (let round = 0; round < 6; round++) {
      character = take(character, anyGain(character), anyGain(character));
      const [past, { points }] = [lines(character), character];
      for (let tap = 0; tap < 8; tap++) {
        character = correct(character, oneOf(corrections));
        expect([lines(character), character.points]).toEqual([past, points]);
      }
    }
  },
);

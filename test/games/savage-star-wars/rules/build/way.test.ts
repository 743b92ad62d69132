import { describe, expect, it } from "vitest";
import { newDraft } from "../../../../../src/games/savage-star-wars/rules/build/creation";
import { checkRequirements, overallStatus } from "../../../../../src/games/savage-star-wars/rules/build/requirements";
import {
  costOfWay,
  firstEdgesToward,
  followWay,
  isBlocked,
  wayTo,
} from "../../../../../src/games/savage-star-wars/rules/build/way";
import { entriesOfKind } from "../../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { characterFrom, type CharacterOutline } from "../../../../../src/games/savage-star-wars/rules/format/character";

function toward(edge: string, outline: Partial<CharacterOutline> = {}) {
  const character = characterFrom({ ...newDraft(), ...outline });
  const way = wayTo(profileOf(character), { id: edge }, true);
  return {
    ...way,
    blocked: isBlocked(way),
    cost: costOfWay(profileOf(character), way),
    after: followWay(character, way, "creation"),
  };
}

describe("the way to an Edge", () => {
  it("goes through the prerequisites of its prerequisites", () => {
    const { missing, cost, obstacles } = toward("edge/force-sensitive");
    expect(missing).toMatchObject([{ trait: "attribute/spirit", step: 1 }, { pick: { id: "edge/danger-sense" } }]);
    expect(cost).toEqual({ attributes: 1, skills: 0, edges: 1 });
    expect(obstacles).toEqual([]);
  });

  it("still goes through Force Sensitive when Force Mastery was bought without it", () => {
    const { missing } = toward("edge/force-warrior", { skills: { "skill/force-mastery": { die: "d6" } } });
    expect(missing.flatMap(({ pick }) => pick?.id ?? [])).toEqual(["edge/danger-sense", "edge/force-sensitive"]);
  });

  it("is empty when the species gives what it takes", () => {
    expect(toward("edge/force-sensitive", { species: "species/iktotchi" }).missing).toEqual([]);
  });

  it("prices skills by their attribute, and only the specialisations after the first", () => {
    // Persuasion d6 and a second specialisation; Social Sciences d4, then d6.
    expect(toward("edge/smuggler").cost).toEqual({ attributes: 0, skills: 2 + 1 + 1 + 2, edges: 1 });
    const attributes = { "attribute/smarts": "d6", "attribute/spirit": "d6" } as const;
    expect(toward("edge/smuggler", { attributes }).cost.skills).toBe(1 + 1 + 1 + 1);
  });

  it("counts an attribute that it raises itself", () => {
    expect(toward("edge/acrobat").cost).toEqual({ attributes: 2, skills: 2, edges: 0 });
  });

  it("takes the cheaper of two alternatives", () => {
    const { after } = toward("edge/gunner", { skills: { "skill/driving": { die: "d4" } } });
    expect(Object.keys(after.skills).toSorted()).toEqual(["skill/driving", "skill/gunnery"]);
  });

  it("knows that Force Mastery takes the Force", () => {
    expect(toward("edge/force-warrior").after.edges).toEqual([
      { id: "edge/danger-sense" },
      { id: "edge/force-sensitive" },
    ]);
  });

  it("names the highest Rank and the game master's word, and leaves for later what a Novice cannot have", () => {
    const { obstacles, after, blocked } = toward("edge/jedi-knight");
    expect(blocked).toBe(true);
    expect(obstacles).toMatchObject([{ requirement: { rank: "veteran" } }, { requirement: { status: "gm-approval" } }]);
    expect(after.edges.map(({ id }) => id)).toEqual(["edge/danger-sense", "edge/force-sensitive"]);
    expect(after.skills["skill/force-lore"]).toEqual({ die: "d8", specialisations: ["jedi-order"] });
  });

  it("adds nothing for someone who is shut out", () => {
    const { obstacles, after } = toward("edge/force-warrior", {
      hindrances: [{ id: "hindrance/forsaken-by-the-force" }],
    });
    expect(obstacles).toMatchObject([{ kind: "exclusion", id: "hindrance/forsaken-by-the-force" }]);
    expect([after.edges, after.skills, after.attributes]).toEqual([[], {}, {}]);
  });

  it("opens every Edge that has no obstacle", () => {
    const stillClosed = entriesOfKind("edge").filter(({ id }) => {
      const { blocked, after } = toward(id);
      return !blocked && overallStatus(checkRequirements(profileOf(after), { id }, true)) === "unmet";
    });
    expect(stillClosed).toEqual([]);
  });

  it("says where a Jedi starts", () => {
    const starts = (id: string) => firstEdgesToward(profileOf(newDraft()), [id], true);
    expect(starts("edge/jedi-knight")).toEqual(["edge/force-sensitive", "edge/danger-sense"]);
    expect(starts("edge/smuggler")).toEqual([]);
  });
});

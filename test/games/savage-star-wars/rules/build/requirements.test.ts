import { describe, expect, test } from "vitest";
import { checkRequirements, overallStatus } from "../../../../../src/games/savage-star-wars/rules/build/requirements";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { hasDomainToChoose } from "../../../../../src/games/savage-star-wars/rules/force/access";
import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";

const checks = (fields, pick) =>
  checkRequirements(
    profileOf(characterFrom({ name: "Kira", species: "species/human", ...fields })),
    typeof pick === "string" ? { id: pick } : pick,
  );
const status = (fields, pick) => overallStatus(checks(fields, pick));
const advances = (count) => Array.from({ length: count }, () => ({ gains: [] }));
const taking = (pick) => ({ gains: [{ type: "edge", pick }] });
const sensitive = { id: "edge/force-sensitive", choices: ["mind"] };

describe("prerequisites", () => {
  test("each is ticked on its own", () => {
    const found = checks({ attributes: { "attribute/vigor": "d6" } }, "edge/nerves-of-steel");
    expect(found.map((check) => check.status)).toEqual(["met", "unmet"]);
    expect(status({ attributes: { "attribute/vigor": "d8" } }, "edge/nerves-of-steel")).toBe("met");
  });

  test("an Edge that the species gives is told from one that was taken", () => {
    const rule = (fields) => checks(fields, "edge/danger-sense").find(({ kind }) => kind === "repeat").rule;
    expect([{ species: "species/iktotchi" }, { edges: [{ id: "edge/danger-sense" }] }].map(rule)).toEqual([
      "granted",
      "once",
    ]);
  });

  test("Seasoned starts with the fourth advance", () => {
    expect(status({ edges: [sensitive], advances: advances(3) }, "edge/power-source")).toBe("unmet");
    expect(status({ edges: [sensitive], advances: advances(4) }, "edge/power-source")).toBe("met");
  });

  test("a species ability counts as the Edge of that name, and cannot be bought again", () => {
    expect(status({ draft: true }, "edge/force-sensitive")).toBe("unmet");
    expect(status({ draft: true, species: "species/iktotchi" }, "edge/force-sensitive")).toBe("met");
    expect(checks({ species: "species/iktotchi" }, "edge/danger-sense")).toContainEqual({
      kind: "repeat",
      rule: "granted",
      status: "unmet",
    });
  });

  test("after creation a Background Edge needs the GM, and Heavy-G Worlder is closed", () => {
    expect([status({ draft: true }, "edge/luck"), status({}, "edge/luck")]).toEqual(["met", "table"]);
    expect([status({ draft: true }, "edge/heavy-g-worlder"), status({}, "edge/heavy-g-worlder")]).toEqual([
      "met",
      "unmet",
    ]);
  });

  test("a speciality of an ordinary skill is never bought, a specialisation must be owned", () => {
    const thief = (specialisations) => ({
      attributes: { "attribute/agility": "d8" },
      skills: {
        "skill/athletics": { die: "d8" },
        "skill/stealth": { die: "d6", specialisations },
        "skill/repair": { die: "d6", specialisations: ["security"] },
      },
    });
    expect(status(thief(["hide"]), "edge/acrobat")).toBe("met");
    expect(status(thief(["hide"]), "edge/thief")).toBe("unmet");
    expect(status(thief(["hide", "sleight-of-hand"]), "edge/thief")).toBe("met");
  });

  test("one of several skills is enough, and a borrowed one does not count", () => {
    const seasoned = { advances: advances(4) };
    expect(status({ ...seasoned, skills: { "skill/shooting": { die: "d8" } } }, "edge/marksman")).toBe("met");
    expect(status({ ...seasoned, temporarySkill: { id: "skill/shooting", die: "d8" } }, "edge/marksman")).toBe("unmet");
  });

  test("Professional needs the chosen trait at the maximum of the species", () => {
    const legend = { advances: advances(16), attributes: { "attribute/strength": "d12" } };
    const strength = { id: "edge/professional", choices: ["attribute/strength"] };
    expect(status(legend, strength)).toBe("met");
    expect(status(legend, "edge/professional")).toBe("met");
    expect(status(legend, { ...strength, choices: ["attribute/vigor"] })).toBe("unmet");
    expect(status({ ...legend, species: "species/wookiee" }, strength)).toBe("unmet");
  });

  test("Expert follows Professional in the same trait", () => {
    const legend = {
      advances: [...advances(16), taking({ id: "edge/professional", choices: ["attribute/strength"] })],
    };
    expect(status(legend, { id: "edge/expert", choices: ["attribute/strength"] })).toBe("met");
    expect(status(legend, { id: "edge/expert", choices: ["attribute/vigor"] })).toBe("unmet");
  });

  test("Specialist needs two owned specialisations at d8, and new ones to be taken again", () => {
    const doctor = (...specialisations) => ({ skills: { "skill/natural-sciences": { die: "d8", specialisations } } });
    const pick = {
      id: "edge/specialist",
      choices: ["skill/natural-sciences:medicine", "skill/natural-sciences:biology"],
    };
    expect(status(doctor("medicine"), "edge/specialist")).toBe("unmet");
    expect(status(doctor("medicine", "biology"), pick)).toBe("met");
    expect(status({ ...doctor("medicine", "biology"), edges: [pick] }, pick)).toBe("unmet");
  });

  test("an Advanced Domain must be known already", () => {
    expect(status({ edges: [sensitive] }, { id: "edge/advanced-domain", choices: ["mind"] })).toBe("met");
    expect(status({ edges: [sensitive] }, { id: "edge/advanced-domain", choices: ["life"] })).toBe("unmet");
  });

  test("a Dark Side point opens Anger", () => {
    const darkSide = (count) =>
      checks({ points: { darkSide: count } }, "edge/anger").find((check) => check.requirement?.darkSide).status;
    expect([darkSide(0), darkSide(1)]).toEqual(["unmet", "met"]);
  });
});

describe("exclusions work both ways", () => {
  test.each([
    [{ hindrances: [{ id: "hindrance/elderly" }] }, "hindrance/young", "hindrance/elderly"],
    [{ hindrances: [{ id: "hindrance/young" }] }, "hindrance/elderly", "hindrance/young"],
    [{ hindrances: [{ id: "hindrance/bad-luck" }] }, "edge/luck", "hindrance/bad-luck"],
  ])("%j bars %s", (fields, id, by) => {
    expect(checks(fields, id)).toContainEqual({ kind: "exclusion", id: by, status: "unmet" });
  });

  test("an Iktotchi cannot be Hesitant", () => {
    expect([status({}, "hindrance/hesitant"), status({ species: "species/iktotchi" }, "hindrance/hesitant")]).toEqual([
      "met",
      "unmet",
    ]);
  });
});

describe("repeats", () => {
  const repeatRule = (fields, pick) => checks(fields, pick).find(({ kind }) => kind === "repeat")?.rule;

  test("New Domain is taken once per Rank", () => {
    const taken = [...advances(3), taking({ id: "edge/new-domain", choices: ["life"] })];
    expect(repeatRule({ advances: [...taken, ...advances(3)] }, "edge/new-domain")).toBe("once-per-rank");
    expect(repeatRule({ advances: [...taken, ...advances(4)] }, "edge/new-domain")).toBeUndefined();
  });

  test("Connections is taken again for another faction", () => {
    const edges = [{ id: "edge/connections", detail: "Hutts" }];
    expect(repeatRule({ edges }, edges[0])).toBe("per-choice");
    expect(repeatRule({ edges }, { ...edges[0], detail: "Senate" })).toBeUndefined();
    expect(repeatRule({ species: "species/bothan" }, edges[0])).toBeUndefined();
  });
});

test("a New Domain that names none is still to choose", () => {
  const owes = (choices) =>
    hasDomainToChoose(
      profileOf(
        characterFrom({
          name: "Kira",
          species: "species/human",
          edges: [sensitive, { id: "edge/new-domain", choices }],
        }),
      ),
    );
  expect([[], ["life"]].map(owes)).toEqual([true, false]);
});

import { expect, it, vi } from "vitest";
import { differences } from "../../../../src/games/savage-star-wars/rules/packs/differences";
import { describeMember, formerFacts } from "../../../../src/games/savage-star-wars/screens/packs/describe";
import { dune, gun, jawa, pack, storm } from "./support";

// The builder's words come with its forms, which read the address as they load.
vi.mock("../../../../src/ui/navigation", () => ({}));
vi.mock("../../../../src/ui/draft", () => ({}));
vi.mock("../../../../src/ui/panels", () => ({}));
vi.mock("../../../../src/ui/modality", () => ({}));

const hindrance = (fields) => ({ id: "hindrance/custom-debt", name: "Debt", severity: "minor", ...fields });
const form = (fields) => storm({ forms: [{ id: "own", success: { damage: { dice: [6, 6] } }, ...fields }] });
const MEMBERS = { entries: hindrance, powers: storm, gear: (fields) => gun({}, fields), weapon: gun, form };
const LIST = { weapon: "gear", form: "powers" };

function shown(kind, before, after) {
  const list = LIST[kind] ?? kind;
  const [former, member] = [before, after].map((fields) => pack({ [list]: [MEMBERS[kind](fields)] })[list][0]);
  const plain = (facts) => facts.join(" · ").replace(/\s/g, " ");
  return { now: plain(describeMember(list, member).facts), before: plain(formerFacts(list, member, former)) };
}

it("lists what changes", () => {
  const before = pack({ entries: [dune(1), jawa], gear: [gun()] });
  const after = pack({ entries: [dune(3)], gear: [gun()], pages: [{ id: "p", name: "Sabacc" }] });
  expect(differences(before, after).map(({ status, member }) => `${status} ${member.name}`)).toEqual([
    "changed Dune Walker",
    "removed Jawa",
    "added Sabacc",
  ]);
});

it("shows a duration and a severity on both sides, and what a power does", () => {
  expect(shown("form", { rounds: 3 }, { rounds: 5 })).toEqual({
    now: expect.stringMatching(/Duration: 5 rounds.*2d6 damage/),
    before: "Duration: 3 rounds",
  });
  expect(shown("entries", {}, { severity: "major" })).toEqual({ now: "Major", before: "Minor" });
});

const effects = [{ type: "stat", stat: "parry", add: 1 }];
const CHANGES = {
  entries: { effects, switchName: "In town", language: "Jawaese" },
  powers: { domain: "sense", tier: "advanced", side: "dark", rank: "heroic", points: 4, threshold: 9, duration: 3 },
  form: {
    hostile: true,
    range: "touch",
    area: ["small"],
    minutes: 10,
    resisted: { trait: "attribute/spirit", by: "opposed" },
    success: { heals: 1 },
    raise: { effects },
    options: [{ id: "wide", name: { en: "Wide", fr: "Large" }, points: 1 }],
  },
  gear: { kind: "item", weight: 2, cost: 9, armour: 1, parry: 1, minimumStrength: "d8", effects },
  weapon: {
    skill: "skill/gunnery",
    specialisation: "rifle",
    strength: true,
    dice: [8],
    bonus: 1,
    armourPiercing: 2,
    range: [1, 2, 4],
    rateOfFire: 3,
    shots: 5,
  },
};

it.each(Object.entries(CHANGES).flatMap(([kind, all]) => Object.entries(all).map((one) => [kind, ...one])))(
  "says what was there before a change of %s' %s, either way",
  (kind, field, value) => {
    expect(shown(kind, {}, { [field]: value }).before).not.toBe("");
    expect(shown(kind, { [field]: value }, {}).before).not.toBe("");
  },
);

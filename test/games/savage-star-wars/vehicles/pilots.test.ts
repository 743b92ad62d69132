import acquisition from "virtual:savage-star-wars/acquisition";
import { describe, expect, it } from "vitest";
import { SAMPLE_VEHICLES } from "../../../../src/games/savage-star-wars/data/sample-vehicles";
import { callForRule } from "../../../../src/games/savage-star-wars/play/rule-rolls";
import { newTrackers } from "../../../../src/games/savage-star-wars/rules/build/trackers";
import { withDie } from "../../../../src/games/savage-star-wars/rules/character/on-paper";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { builtFrom } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { parryUnder } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { inLanguage, sampleDesign } from "../../../../src/games/savage-star-wars/rules/vehicles/designs";
import { soakDuty, soakEdgeFor, steerDuty } from "../../../../src/games/savage-star-wars/rules/vehicles/duties";
import { newsText, senderName } from "../../../../src/games/savage-star-wars/words/others";
import { eventText } from "../../../../src/games/savage-star-wars/words/vehicles/play";
import { inBothLanguages } from "../../../../src/i18n/language";
import { paper, tableOf } from "../others/scene";
import { lastVerdict, onRoll, play, readyMade } from "../play/support";
import { holder, park, seenBy, vehicle } from "./support";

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

  it("is offered a Soak only where an Edge allows one", () => {
    expect([speeder, sample("Light freighter")].map(soakEdgeFor)).toEqual(["edge/ace-driver", "edge/ace-pilot"]);
    const hit = { id: "hit", from: "", damage: 14, armourPiercing: 0 };
    const offered = (craft) => !!soakDuty(profileOf(pilot), { to, vehicle: vehicle({ craft }) }, hit);
    expect(["repulsorcraft", "capital-ship"].map(offered)).toEqual([true, false]);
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

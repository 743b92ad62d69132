import { describe, expect, it } from "vitest";
import { keepWritings } from "../../../../src/games/savage-star-wars/rules/copies/merge";
import { whatMayGo } from "../../../../src/games/savage-star-wars/rules/copies/what-may-go";
import { formCalled } from "../../../../src/games/savage-star-wars/rules/force/forms";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { statesAt } from "../../../../src/games/savage-star-wars/rules/table/company";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { playAtTable } from "../play/support";
import { hero, memoryTab, PLAYERS } from "./device";
import { act, apply, attack, body, cast, caster, npc, onRoll, paper, rollOf, tableOf } from "./scene";

useEmptyDevice();

const viaLink = (character) => characterFrom(JSON.parse(JSON.stringify(whatMayGo(character, []))));

describe("a power that somebody keeps up", () => {
  const table = apply(cast(tableOf(caster("a"), npc("b")), "a", "protection", ["b"], [5, 2]), "a");

  it("counts when that is a character's ally", () => {
    const leader = hero("kira", { allies: [{ id: "seer", actor: body(table, "a") }] });
    expect(summarise(leader).sustains).toEqual([body(table, "b").received[0].sustainedBy]);
  });

  it("does not leave the table in a link", () =>
    expect(viaLink(hero("kira", { received: body(table, "b").received })).received).toEqual([]));
});

it("a gift can still be undone after its giver's sheet was replaced by a copy", async () => {
  const tab = await (await memoryTab()).seatAll(Object.fromEntries(PLAYERS.map((id) => [id, hero(id)])));
  const credits = () => ["kira", "dax"].map((id) => tab.state(id).credits);
  const before = credits();
  await tab.play("kira", "give", { to: tab.target("dax").to, name: "dax", gift: { of: "credits", count: 60 } });
  tab.record("kira").change(label("Import"), (own) => keepWritings({ ...viaLink(own), name: "copy" }, own, 1));
  await tab.undo("kira", 2);
  expect(credits()).toEqual(before);
});

it.each([
  [false, ["incapacitation"]],
  [true, []],
])("with the flat of the blade %s, a fourth Wound calls for %j", (on, owed) => {
  const swung = attack(tableOf(npc("a"), npc("b", { wounds: 3 })), "a", "sabre", ["b"], [6, 2, 1]);
  const hit = onRoll(swung, "a", "switch-roll", { id: "non-lethal", on });
  const sent = apply(act(hit, "a", "damage", { attack: rollOf(hit, "a").id, hit: "0 0" }, [3, 3, 3]), "a");
  const { wounds, owedRolls } = body(act(sent, "b", "take-hit"), "b");
  expect([wounds, owedRolls.map(({ roll }) => roll)]).toEqual([4, owed]);
});

it("a power that harms an area reaches each of eight targets, once", () => {
  const { preset, ...bolt } = PRESETS.find((power) => power.preset === "power/bolt");
  const storm = {
    ...bolt,
    id: "power/storm",
    name: "Storm",
    forms: [{ ...formCalled({ ...bolt, preset }), area: ["large"] }],
  };
  const places = [0, 1, 2, 3, 4, 5, 6, 7];
  const start = tableOf(npc("a", { powers: [storm] }), npc("g", { size: 8 }));
  const aimed = cast(
    start,
    "a",
    "storm",
    places.map((place) => `g ${place}`),
    [5, 2],
  );
  const activation = rollOf(aimed, "a").id;
  const blast = (table, place) => apply(act(table, "a", "power-damage", { activation, place }, [5, 5]), "a");
  const after = places.reduce(blast, aimed);
  expect(statesAt(after.combatants[1])).toEqual(Array(8).fill("down"));
  expect(() => blast(after, 0)).toThrow("changed");
});

it("a paper player who fails against Fear suffers its options, until time passes", () => {
  const options = ["option/fatigue", "option/hinder"];
  const asked = apply(cast(tableOf(caster("a"), paper("p")), "a", "fear", ["p"], [5, 2], { options }), "a");
  const lost = playAtTable(asked, "paper-answer", { id: "p", ask: asked.combatants[1].asked[0].id, result: "lost" });
  const { summary, received } = lost.combatants[1];
  expect([summary.fatigue, received.length]).toEqual([1, 1]);
  expect(playAtTable(lost, "pass-time", { minutes: 5 }).combatants[1].received).toEqual([]);
});

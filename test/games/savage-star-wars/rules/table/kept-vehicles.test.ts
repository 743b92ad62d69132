import { describe, expect, it } from "vitest";
import { designOf } from "../../../../../src/games/savage-star-wars/rules/format/vehicle";
import {
  addFlights,
  removeFlight,
  resizeFlight,
} from "../../../../../src/games/savage-star-wars/rules/table/encounters";
import { discard, emptyLibrary, keepDesigns } from "../../../../../src/games/savage-star-wars/rules/table/library";
import { searchLibrary } from "../../../../../src/games/savage-star-wars/rules/table/library-search";
import { mergeLibraries } from "../../../../../src/games/savage-star-wars/state/merge-libraries";

const heron = { id: "heron", design: designOf({ name: "Héron", model: "Cargo", notes: "Volé", craft: "transport" }) };
const wasp = { id: "wasp", design: designOf({ name: "Wasp", craft: "starfighter" }) };
const libraryOf = (...vehicles) => keepDesigns(emptyLibrary(), vehicles);
const empty = { id: "raid", name: "Raid", actors: [] };
const raid = addFlights(empty, [{ design: wasp.design, count: 3 }]);

describe("the library's vehicles", () => {
  it.each([
    ["heron", ["heron"]],
    ["cargo vole", ["heron"]],
    ["wasp", ["raid", "wasp"]],
  ])("are found by « %s »", (query, ids) => {
    const found = searchLibrary({ ...libraryOf(heron, wasp), encounters: [raid] }, query);
    expect([...found.encounters, ...found.vehicles].map(({ id }) => id)).toEqual(ids);
  });

  it("are removed one at a time", () => {
    expect(discard(libraryOf(heron, wasp), "heron").vehicles).toEqual([wasp]);
  });

  it("come from both sides on a restore, once each", () => {
    expect(mergeLibraries(libraryOf(heron), libraryOf(wasp, heron), 0).vehicles).toEqual([heron, wasp]);
    expect(mergeLibraries(emptyLibrary(), libraryOf(wasp), 0).vehicles).toEqual([wasp]);
    expect(mergeLibraries(emptyLibrary(), emptyLibrary(), 0)).toEqual(emptyLibrary());
  });
});

describe("an encounter's flights", () => {
  it("have names of their own", () => {
    const names = addFlights(raid, raid.vehicles).vehicles.map(({ design }) => design.name);
    expect(new Set(names).size).toBe(2);
  });

  it("hold from 1 to 12 vehicles", () => {
    expect([1, -5, 20].map((by) => resizeFlight(raid, 0, by).vehicles[0].count)).toEqual([4, 1, 12]);
  });

  it("leave the encounter as it was once removed", () => {
    expect(removeFlight(raid, 0)).toStrictEqual(empty);
  });
});

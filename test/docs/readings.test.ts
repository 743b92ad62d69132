import { expect, it } from "vitest";
import { DEFAULT_OPTIONS } from "../../src/games/savage-star-wars/rules/format/house-options";
import { rowsIn, section } from "./pages";

it("lists every table option that changes a reading, and each is off until a table turns it on", () => {
  const { gmDealsCards, ...readings } = DEFAULT_OPTIONS;
  expect(rowsIn(section("docs/readings.md", "Table options"))).toHaveLength(Object.keys(readings).length);
  expect(new Set([gmDealsCards, ...Object.values(readings)])).toEqual(new Set([false]));
});

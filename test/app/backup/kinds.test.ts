import { expect, it } from "vitest";
import { KINDS } from "../../../src/app/backup/kinds";

it("finds the games' kinds of record, each under a name of its own", () => {
  const names = KINDS.map(({ kind }) => kind);
  expect(names).toEqual(expect.arrayContaining(["character", "senses", "hide"]));
  expect(new Set(names).size).toBe(names.length);
});

import { expect, it } from "vitest";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { listEntries } from "../../../../src/games/savage-star-wars/screens/builder/picker-groups";
import { readyMade } from "../play/support";

it.each(["honour", "honou", "honor", "honneur"])("the Hindrance picker finds Code of Honor by %s", (query) => {
  const rows = listEntries("hindrance", profileOf(readyMade("dax")), true, { query, filter: "" });
  expect(rows.map(({ entry }) => entry.id)).toContain("hindrance/code-of-honor");
});

it("lists what is already held apart from what lacks something", () => {
  const loyal = readyMade("dax", { hindrances: [{ id: "hindrance/loyal" }] });
  const rows = listEntries("hindrance", profileOf(loyal), true, { query: "loyal", filter: "" });
  expect(rows.find(({ entry }) => entry.id === "hindrance/loyal").group).toBe("held");
});

import * as v from "valibot";
import { expect, it } from "vitest";
import { mergePacks } from "../../../../src/games/savage-star-wars/rules/packs/merge";
import { asSent, emptyPack, packSchema } from "../../../../src/games/savage-star-wars/rules/packs/pack";
import { dune, edition, gun, jawa, pack } from "./support";

const own = (fields) => pack({ own: true, ...fields });
const pages = Array.from({ length: 20 }, (_, id) => ({ id: `${id}`, name: `Page ${id}`, text: "" }));

it("a new phone's pack and the backup's become one, which the holders of either take as newer", () => {
  const [phone, backup] = [own({ id: "new", entries: [jawa] }), own({ id: "old", name: "Rim", version: 20, pages })];
  for (const merged of [mergePacks(phone, backup), mergePacks(backup, phone)]) {
    expect(merged).toMatchObject({ id: "old", formerIds: ["new"], name: "Rim", version: 21, entries: [jawa], pages });
    expect(mergePacks(merged, backup)).toEqual(merged);
    expect(mergePacks(merged, phone)).toEqual(merged);
  }
});

it("the preferred figures win, under a number above both", () => {
  const merged = mergePacks(edition(2, { own: true }), edition(5, { own: true }));
  expect(merged).toEqual(edition(2, { own: true, version: 6 }));
});

it("words that lose stay beside the winner, once, and are not sent", () => {
  const saying = (text) => ({
    entries: [{ ...dune(1), text }],
    gear: [gun({}, { notes: text })],
    pages: [{ id: "p", name: "P", text }],
  });
  const [mine, theirs] = [own({ version: 3, ...saying("Sand") }), own(saying("Scree"))];
  const merged = v.parse(packSchema, mergePacks(mine, theirs));
  expect(JSON.stringify(merged).match(/Scree/g)).toHaveLength(3);
  expect(merged.entries[1].effects[0].when).toEqual([merged.entries[1].id]);
  expect(asSent(merged)).toEqual({ ...asSent(mine), version: 4 });
  expect(mergePacks(merged, theirs)).toEqual(merged);
  expect(mergePacks(own({ version: 3, ...saying("Sand and Scree") }), theirs).pages).toHaveLength(1);
});

it("what either side withheld stays home", () => {
  const merged = mergePacks(own({ pages }), own({ entries: [jawa], withheld: [`entries:${jawa.id}`] }));
  expect([merged.entries, asSent(merged).entries]).toEqual([[jawa], []]);
});

it("the version stays when nothing is new, unless two contents had it", () => {
  const full = own({ version: 4, pages });
  expect(mergePacks(own({ version: 2, pages: pages.slice(5) }), full)).toEqual(full);
  expect(mergePacks(emptyPack(), full)).toEqual(full);
  expect(mergePacks(full, full)).toEqual(full);
  expect(mergePacks(full, own({ version: 4, pages: pages.slice(5) })).version).toBe(5);
});

it("of a received pack, the higher version stays", () => {
  expect(mergePacks(edition(1), edition(2))).toEqual(edition(2));
  expect(mergePacks(edition(2), edition(1))).toEqual(edition(2));
});

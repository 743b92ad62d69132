import { describe, expect, it } from "vitest";
import { packLink, readPack, writePack } from "../../../../src/games/savage-star-wars/state/pack-file";
import { packKind } from "../../../../src/games/savage-star-wars/state/pack-kind";
import { readState } from "../../../../src/storage/kind";
import { readDocument } from "../../../../src/storage/transfer/documents";
import { dune, gun, jawa, pack, storm } from "./support";

const sent = pack({ name: "<b>Bordure</b>", entries: [dune(1)], options: { novicePowersFree: true } });
const read = async (text) => readPack(await readDocument(text));
const fileOf = (format, state) => JSON.stringify({ ...JSON.parse(writePack(sent)), format, state });

it("a file and a link come back whole, without what concerns the device", async () => {
  const local = { own: true, givenUp: 9, formerOptions: { novicePowersFree: false } };
  const stored = { ...sent, ...local, entries: [dune(1), jawa], withheld: [`entries:${jawa.id}`] };
  expect(writePack(stored)).not.toMatch(/jawa/i);
  expect(await read(writePack(stored))).toEqual(sent);
  expect(await read(await packLink("https://host/", stored))).toEqual(sent);
  expect(await read(fileOf(2, { ...sent, ...local }))).toEqual(sent);
});

describe.each([1, 2])("in format %i", (format) => {
  it.each([
    [{ version: 0 }, { cause: "out-of-range", field: "version" }],
    [{ id: "a/b" }, { cause: "invalid-field", field: "id" }],
    [{ entries: [dune(1), dune(2)] }, { cause: "invalid-field", field: "entries" }],
    [{ entries: [dune(1, "rule/soak")] }, { cause: "invalid-field", field: "entries" }],
    [{ pages: [{ id: "p" }] }, { cause: "missing-field", field: "pages.0.name" }],
    [{ gear: [null] }, { cause: "invalid-field", field: "gear.0" }],
    // Its length is named, so its members, which are all wrong, were not looked at.
    [{ gear: Array(501).fill({}) }, { cause: "too-long", field: "gear", limit: 500 }],
  ])("a file is refused with its cause: %#", async (fields, problem) => {
    await expect(read(fileOf(format, { ...sent, ...fields }))).rejects.toMatchObject({ problem });
  });
});

describe("format 1", () => {
  const held = gun({ ammunition: 1 }, { quantity: 0, equipped: true });
  const migrated = (fields) => readState(packKind, 1, { id: "table", version: 4, ...fields }).state;

  it("loses its items' state of play, in a file as on the device", async () => {
    const expected = pack({ version: 4, gear: [gun()] });
    expect(await read(fileOf(1, { id: "table", version: 4, gear: [held] }))).toEqual(expected);
    expect(migrated({ gear: [held], receipt: { characters: [] } })).toEqual(expected);
  });

  it("keeps all of the player's own pack, and sends nothing that may be a secret", async () => {
    const contents = { entries: [jawa], powers: [storm({ notes: "Learnt in secret" })], gear: [gun()] };
    const own = migrated({ ...contents, known: [] });
    expect(own).toMatchObject({ ...contents, own: true, version: 5 });
    expect(await read(writePack(own))).toEqual(pack({ version: 5, gear: [gun()] }));
  });
});

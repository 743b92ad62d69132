import fc from "fast-check";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readFileText } from "../../../src/storage/transfer/decode";
import { checkState, readDocument, writeRecordDocument } from "../../../src/storage/transfer/documents";
import { ImportError } from "../../../src/storage/transfer/import-error";
import { packText } from "../../../src/storage/transfer/link";
import { fileName, jsonFile } from "../../../src/storage/transfer/save-file";
import { heroKind, zoe } from "../helpers";

const hero = { ...zoe, notes: 'Un {"œil"}\n``` https://a.example/#/characters?import=abc.z', unknown: { kept: [1] } };
const clean = writeRecordDocument(heroKind, "zoe", hero);
const link = `https://a.example/#/characters?import=${await packText(clean)}`;

const read = async (content) => checkState(heroKind, await readDocument(await readFileText(new Blob([content]))));
const outcome = (content) =>
  read(content).catch((error) => {
    if (error instanceof ImportError) return error.problem;
    throw error;
  });
const withState = (fields) => writeRecordDocument(heroKind, "zoe", { ...zoe, ...fields });
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

describe("files as people save and send them", () => {
  it.each([
    ["clean", clean],
    ["with a BOM", `\ufeff${clean}`],
    ["UTF-16 LE", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(clean.replace("’", "\x92").replace("œ", "\x9c"), "latin1")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["decomposed accents", clean.normalize("NFD")],
    ["blank lines", `\n\n${clean}\n\n`],
    ["a code fence in a message", `[20:31] Mon perso {enfin} :\n\`\`\`json\n${clean}\n\`\`\`\nÀ jeudi !`],
    ["indented with no-break spaces", clean.replaceAll("  ", "\u00a0 ")],
    ["a link", link],
    ["a link in a sentence", `Voici <${link}>, à jeudi.`],
    ["a link wrapped by a mail program", link.replace(/.{72}/g, "$&\r\n> ")],
  ])("%s", async (_, content) => expect(await read(content)).toEqual(hero));

  it("valid UTF-8 is UTF-8, even with one accent in a page of English", async () => {
    const notes = `Padmé. ${"She came to the city with nothing, and they said that it would be the end of her. ".repeat(40)}`;
    expect((await read(withState({ name: "Guard", notes }))).notes).toBe(notes);
  });

  it("an export that holds a replacement character keeps its accents", async () => {
    const notes = "Padmé \ufffd";
    expect((await read(jsonFile("zoe", withState({ notes })))).notes).toBe(notes);
  });

  it.each(["utf8", "latin1"])("in %s, a character whose only accents follow a long portrait", async (encoding) => {
    const sample = readFileSync(new URL("../../fixtures/format-1/character.json", import.meta.url), "utf8");
    const { state } = JSON.parse(sample.replace(/[^\n -~]/g, ""));
    const portrait = createHash("shake256", { outputLength: 300_000 }).update("portrait").digest("base64");
    const text = writeRecordDocument(heroKind, "zoe", { ...state, tokens: 1, portrait, friend: "Hélène" });
    expect((await read(Buffer.from(text, encoding))).friend).toBe("Hélène");
  });
});

describe("a refusal names its cause", () => {
  it.each([
    ["empty", ""],
    ["empty", " \n"],
    ["truncated", clean.slice(0, -30)],
    ["truncated", "{"],
    ["truncated", Buffer.from(clean).subarray(0, clean.indexOf("é") + 1)],
    ["malformed", clean.replace('"tokens":', '"tokens"')],
    ["encoding", Buffer.from(Uint32Array.from(`\ufeff${clean}`, (letter) => letter.charCodeAt(0)).buffer)],
    ["foreign", '{"name":"Zoé","level":3}'],
    ["foreign", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1")],
    ["several", clean + clean],
    ["newer", clean.replace('"format": 1', '"format": 2')],
    ["other-kind", clean.replace('"hero"', '"ship"')],
    ["broken-link", link.slice(0, -10)],
    ["too-deep", withState({ deep: nested(63) })],
    ["too-deep", "[".repeat(100_000)],
  ])("%s", async (cause, content) => expect(await outcome(content)).toMatchObject({ cause }));

  it("takes a nesting of exactly 64", async () => {
    expect(await read(withState({ deep: nested(62) }))).toHaveProperty("deep");
  });

  it("exports without indentation what would be too large with it", async () => {
    const list = JSON.parse(`${"[".repeat(60)}${Array(170_000).fill(0)}${"]".repeat(60)}`);
    expect((await read(withState({ list }))).list.flat(60)).toHaveLength(170_000);
  });

  it("refuses more than 20 MB, also after decompression", async () => {
    const large = withState({ notes: "a".repeat(20_000_000) });
    expect(await outcome(large)).toEqual({ cause: "too-large" });
    expect(await outcome(`?import=${await packText(large)}`)).toEqual({ cause: "too-large" });
  });

  it("refuses too many values or records by their limit", async () => {
    const many = (count) => `[${"{},".repeat(count - 1)}{}]`;
    expect(await outcome(clean.replace("[\n        1\n      ]", many(3_000_000)))).toEqual({ cause: "too-many" });
    const backup = `{"app":"savage-datapad","type":"backup","format":2,"settings":{},"records":${many(2001)}}`;
    expect(await outcome(backup)).toMatchObject({ cause: "too-long", field: "records", limit: 2000 });
  });

  it("names the field", async () => {
    const owner = zoe.name;
    const range = { cause: "out-of-range", field: "tokens" };
    expect(await outcome(withState({ tokens: 100 }))).toEqual({ ...range, owner, value: "100", expected: "≤ 99" });
    expect(await outcome(clean.replace('"tokens": 3', '"tokens": 1e999'))).toMatchObject(range);
    expect(await outcome(withState({ tokens: "3" }))).toEqual({ cause: "invalid-field", field: "tokens", owner });
    expect(await outcome(withState({ tokens: undefined }))).toEqual({ cause: "missing-field", field: "tokens", owner });
  });
});

describe("mutations", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  });
  const mutate = (text, list) =>
    list.reduce((bytes, [place, removed, added]) => {
      const at = place % bytes.length;
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
    }, Buffer.from(text));

  it("of a file are refused clearly, or accepted in a state that exports and imports unchanged", () =>
    fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const result = await outcome(mutate(clean, list));
        if (!result.cause) expect(await read(writeRecordDocument(heroKind, "zoe", result))).toEqual(result);
      }),
      { seed: 6, numRuns: 1500 },
    ));

  it("of a link are refused clearly, or give the very same character", () =>
    fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const result = await outcome(mutate(link, list));
        if (!result.cause) expect(result).toEqual(hero);
      }),
      { seed: 6, numRuns: 500 },
    ));
});

it.each([
  ["Zoé d’Alderaan", "Zoé-d-Alderaan-2026-03-09.json"],
  ["../<b>a</b>\\:*", "b-a-b-2026-03-09.json"],
  ["", "datapad-2026-03-09.json"],
])("names the file of %j", (name, expected) => expect(fileName(name, new Date(2026, 2, 9))).toBe(expected));

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { deflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { keysOf, seal, unseal } from "../../src/link/seal";
import { LARGEST_PAYLOAD } from "../../src/link/wire";
import { seededWords } from "../support/seeded";

const SECRET = "0123456789abcdef".repeat(4);
const [keys, otherKeys] = [keysOf(SECRET), keysOf(`1${SECRET.slice(1)}`)];
const SAID = { name: "Zoé d’Alderaan", wounds: 2 };

/** As a holder of the code could seal it, with none of the sender's checks. */
const forged = (text) =>
  managedNonce(xchacha20poly1305)(keys.cipher, Buffer.from("table")).encrypt(deflateRawSync(text));

const opened = (text) => unseal(keys, "table", forged(text));

/** It does not compress below that many bytes. */
const noise = (bytes) => Buffer.from(Uint8Array.from({ length: bytes }, seededWords(1))).toString("base64");

describe("a sealed word", () => {
  const sealed = seal(keys, "table", SAID);

  it("opens with its code, in its slot", () => expect(unseal(keysOf(SECRET), "table", sealed)).toEqual(SAID));

  it("does not open with another code", () => expect(unseal(otherKeys, "table", sealed)).toBeUndefined());

  it("does not open in another slot", () => expect(unseal(keys, "offer", sealed)).toBeUndefined());

  it("does not open with any byte changed, or cut at any length", () => {
    for (let place = 0; place < sealed.length; place++) {
      expect(unseal(keys, "table", sealed.with(place, sealed[place] ^ 1))).toBeUndefined();
      expect(unseal(keys, "table", sealed.slice(0, place))).toBeUndefined();
    }
  });

  it("shows no name, and shares no run of bytes with the same word sealed again", () => {
    const [first, second] = [sealed, seal(keys, "table", SAID)].map((bytes) => Buffer.from(bytes));
    expect(first.includes("Alderaan")).toBe(false);
    for (let place = 0; place + 8 <= first.length; place++)
      expect(second.includes(first.subarray(place, place + 8))).toBe(false);
  });

  it("holds nothing of a longer one opened before it", () => {
    expect(opened('{"name":"Kira"}')).toEqual({ name: "Kira" });
    expect(opened('{"name":"')).toBeUndefined();
  });
});

it("the topic differs from code to code, and gives away neither the secret nor the key", () => {
  const [, digits] = /^savage-datapad\/([0-9a-f]{32})\/$/.exec(keys.root);
  expect(SECRET + Buffer.from(keys.cipher).toString("hex")).not.toContain(digits.slice(0, 8));
  expect(otherKeys.root).not.toBe(keys.root);
});

describe("limits", () => {
  it("a word just under the size of a packet crosses", () => {
    const said = { text: noise(LARGEST_PAYLOAD * 0.9) };
    expect(unseal(keys, "table", seal(keys, "table", said))).toEqual(said);
  });

  it.each([
    ["larger than a packet", () => noise(LARGEST_PAYLOAD + 1)],
    ["that would swell to 20 MB", () => "a".repeat(20_000_000)],
  ])("a word %s is neither sealed nor opened", (_, text) => {
    const said = { text: text() };
    expect(seal(keys, "table", said)).toBeUndefined();
    expect(opened(JSON.stringify(said))).toBeUndefined();
  });

  it("a word nested too deep for a record is dropped", () => {
    const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
    expect([20, 64, 100_000].map((depth) => !!opened(nested(depth)))).toEqual([true, false, false]);
  });

  it.each(['{"a":1e999}', '{"a":[-1e999]}', '{"a":NaN}', "", "12", "{"])("%j is dropped", (text) =>
    expect(opened(text)).toBeUndefined(),
  );

  it("a text has the length that an import will find, which normalises it", () =>
    expect(opened('{"name":"\\ufb2c"}').name).toHaveLength(3));
});

import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { newerWord, PROTOCOL, wordOf } from "../../src/link/word";
import { useEmptyDevice } from "../storage/helpers";

useEmptyDevice();

describe("a device's words rise", () => {
  it("within one instant, and when its clock is put back", () => {
    const [first, second] = [wordOf({}), wordOf({})];
    vi.setSystemTime(Date.now() - 3_600_000);
    expect(second.number).toBeGreaterThan(first.number);
    expect(wordOf({}).number).toBeGreaterThan(second.number);
  });

  it("when its count has been lost", () => {
    const first = wordOf({});
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    vi.setSystemTime(Date.now() + 1000);
    expect(wordOf({}).number).toBeGreaterThan(first.number);
  });
});

describe("a word", () => {
  const schema = v.object({ round: v.number() });
  const word = (number, fields = {}) => ({ protocol: PROTOCOL, number, name: "", body: { round: number }, ...fields });
  const after = (said) => newerWord(schema, word(5), said);

  it("is taken if it is the first, or later by any amount", () =>
    expect([newerWord(schema, undefined, word(1)), after(word(6)), after(word(90))]).toEqual([
      word(1),
      word(6),
      word(90),
    ]));

  it("loses the fields that its schema does not name", () =>
    expect(after(word(6, { more: 1, body: { round: 6, more: 1 } }))).toEqual(word(6)));

  it.each([
    ["late", word(4)],
    ["replayed", word(5)],
    ["late, and of another version", word(4, { protocol: PROTOCOL + 1 })],
    ["no object", "hello"],
    ["null", null],
    ["numbered with a text", word("6")],
    ["too long in its name", word(6, { name: "a".repeat(201) })],
    ["without a body", word(6, { body: undefined })],
    ["unsound in its body", word(6, { body: { round: "six" } })],
  ])("is dropped if it is %s", (_, said) => expect(after(said)).toBeUndefined());

  it.each([PROTOCOL - 1, PROTOCOL + 1])("of protocol %i tells whose it is, and leaves the last body", (protocol) =>
    expect(after(word(6, { protocol, name: "Dax" }))).toEqual({ protocol, number: 6, name: "Dax", body: { round: 5 } }),
  );
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyPatch, diff, invert } from "../../src/patches/patch";

const items = Array.from({ length: 300 }, (_, n) => ({ id: `item-${n}`, name: `Thing ${n}`, inHand: false }));
const notes = Array.from({ length: 12_000 }, (_, n) => `word${n}`).join(" ");
const hero = { wounds: 0, items, notes };
const withItems = (edit) => ({ ...hero, items: edit(items) });
const inHand = (id) => (list) => list.map((item) => (item.id === id ? { ...item, inHand: true } : item));
const stored = (value) => JSON.parse(JSON.stringify(value));

describe("a patch", () => {
  const text = fc.array(fc.constantFrom("a ", "bb ", "é", "\n", "🎲", "long ".repeat(20)), { maxLength: 30 });
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, true, ""),
      text.map((parts) => parts.join("")),
      fc.array(tie("json"), { maxLength: 4 }),
      fc.array(fc.record({ id: fc.constantFrom(..."abcdef"), value: tie("json") }), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("a", "id", "constructor", "__proto__"), tie("json")),
    ),
  }));

  it("leads from any JSON to any other, and back, without touching either", () => {
    const roundTrip = (a, b) => {
      const [from, to] = stored([{ value: a }, { value: b }]);
      const written = JSON.stringify([from, to]);
      const patch = diff(from, to);
      if (!patch) return void expect(from).toEqual(to);
      expect(diff(applyPatch(from, stored(patch)), to)).toBeUndefined();
      expect(Object.entries(applyPatch(to, stored(invert(patch))))).toEqual(Object.entries(from));
      expect(JSON.stringify([from, to])).toBe(written);
    };
    fc.assert(fc.property(json, json, roundTrip), { seed: 1, numRuns: 1500 });
    const long = text.map((parts) => "start ".repeat(40) + parts.join(""));
    fc.assert(fc.property(long, long, roundTrip), { seed: 2, numRuns: 300 });
  });

  it("takes a key set to undefined as absent", () => {
    expect(diff({ list: [{ a: 1, b: undefined }], c: undefined }, { list: [{ a: 1 }] })).toBeUndefined();
    expect(applyPatch({ a: 1 }, diff({ a: 1 }, { a: undefined }))).toStrictEqual({});
  });

  it.each([
    ["a Wound", { ...hero, wounds: 1 }],
    ["a tap on an item", withItems(inHand("item-150"))],
    ["a removed item", withItems((list) => list.toSpliced(7, 1))],
    ["an item moved to the end", withItems(([first, ...rest]) => [...rest, first])],
    ["a word of the notes", { ...hero, notes: notes.replace("word6000", "other") }],
    ["a word at each end of the notes", { ...hero, notes: `First ${notes} last` }],
  ])("costs under 1 kB for %s", (_, changed) => {
    const patch = diff(hero, changed);
    expect(JSON.stringify(patch).length).toBeLessThan(1000);
    expect(applyPatch(hero, patch)).toEqual(changed);
  });

  it("keeps the identity of what it leaves alone", () => {
    const changed = applyPatch(hero, diff(hero, stored(withItems(inHand("item-1")))));
    expect(changed.items.filter((item, place) => item !== items[place])).toEqual([{ ...items[1], inHand: true }]);
  });

  it("follows an item by its id, and a passage that has moved", () => {
    const patch = diff(hero, { ...withItems(inHand("item-9")), notes: notes.replace("word6000", "other") });
    const changed = applyPatch({ wounds: 2, items: items.slice(3), notes: `New. ${notes}` }, patch);
    const expectedNotes = `New. ${notes.replace("word6000", "other")}`;
    expect(changed).toEqual({ wounds: 2, items: inHand("item-9")(items.slice(3)), notes: expectedNotes });
  });

  it.each([
    ["a number that has changed", { wounds: 1 }, { wounds: 2 }],
    ["an edit of an item that is gone", { items: inHand("item-0")(items) }, { items: items.slice(1) }],
    ["the removal of an item edited since", { items: items.slice(1) }, { items: inHand("item-0")(items) }],
    ["an item that is already there", { items: [...items, { id: "new" }] }, { items: [{ id: "new" }, ...items] }],
    ["a passage rewritten since", { notes: notes.replace("word77 ", "") }, { notes: notes.replace("word77 ", "x ") }],
    ["a field added since", { name: "Kira" }, { name: "Dax" }],
  ])("does not fit over %s", (_, mine, theirs) => {
    expect(applyPatch({ ...hero, ...theirs }, diff(hero, { ...hero, ...mine }))).toBeUndefined();
  });
});

it("a patch holds a short text whole, and of a long one what changed and its surroundings", () => {
  const [long, around] = [200, 16];
  const longestRun = (length: number) => {
    const text = (word: string) => ("-".repeat(100) + word).padEnd(length, "-");
    return JSON.stringify(diff(text("a"), text("b"))).match(/-+/)[0].length;
  };
  expect([longestRun(long), longestRun(long + 1)]).toEqual([100, around]);
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { checkedOnce, count, kept } from "../../../../src/games/savage-star-wars/rules/format/fields";

function countingSchema() {
  const seen = [];
  const part = v.pipe(
    kept({ wounds: count(3) }),
    v.check(({ wounds }) => seen.push(wounds) > 0),
  );
  return { seen, parts: v.array(checkedOnce(part)) };
}

test("only the parts that a move has changed are checked again, and the others stay the same objects", () => {
  const { seen, parts } = countingSchema();
  const [first, second] = v.parse(parts, [{ wounds: 1 }, {}]);
  const hurt = { ...second, wounds: 2 };
  v.parse(parts, [first, hurt]);
  const after = v.parse(parts, [first, hurt]);
  expect(seen).toEqual([1, 0, 2]);
  expect(after[0]).toBe(first);
  expect(after[1]).toBe(hurt);
});

test("a part that lacks a field gets it every time", () => {
  const { parts } = countingSchema();
  const bare = [{}];
  expect([v.parse(parts, bare), v.parse(parts, bare)]).toEqual([[{ wounds: 0 }], [{ wounds: 0 }]]);
});

test.each([[{ wounds: 4 }], [null], ["text"]])("%j is refused every time", (part) => {
  const { parts } = countingSchema();
  expect([v.is(parts, [part]), v.is(parts, [part])]).toEqual([false, false]);
});

// @vitest-environment happy-dom
import { expect, it } from "vitest";
import { readActors, readInSteps } from "../../../../src/games/savage-star-wars/import/read";
import { foundryActor, WARDEN } from "./samples";
import { block, names, refusal } from "./support";

const FRENCH_ROW = "Agi Int Âme For Vig\nd6 d6 d6 d6 d6\n";

it.each([
  ["100,000 blocks", () => `${block("Pace: 6")}\n`.repeat(100_000), "200,000 lines", "200 000 lignes"],
  [
    "endless attributes",
    () => "Attributes: Agility d6 ".repeat(500_000),
    "5,000,000 characters",
    "5 000 000 caractères",
  ],
  ["a pack of 3 million {}", () => `[${"{},".repeat(3e6)}{}]`, "2,000 actors", "2 000 profils"],
  ["3 million lines of {}", () => "{}\n".repeat(3e6), "2,000 actors", "2 000 profils"],
  ["3 million items", () => `{"items":[${"{},".repeat(3e6)}{}]}`, "1,000,000 entries", "1 000 000 entrées"],
  ["19 MB of newlines", () => "\n".repeat(19e6), "200,000 lines", "200 000 lignes"],
  ["one block too many", () => block("").repeat(2001), "2,000 actors", "2 000 profils"],
  ["one table too many", () => FRENCH_ROW.repeat(2001), "2,000 actors", "2 000 profils"],
  ["endless markup", () => "<b>".repeat(20_000) + "</b>", "10,000 tags", "10 000 balises"],
  ["an endless actor", () => block("a ".repeat(50_000)), "100,000 characters", "100 000 caractères"],
  [
    "an endless list",
    () => JSON.stringify({ ...foundryActor(), items: Array(501).fill({}) }),
    "500 entries",
    "500 entrées",
  ],
])("refuses %s, and names the limit", (_, make, english, french) => {
  const text = make();
  expect(refusal(text)).toContain(english);
  expect(refusal(text, "fr").replace(/\s/g, " ")).toContain(french);
});

it.each([
  ["text", (name) => `${WARDEN.replace("Warden Issk", name)}\n\n`],
  ["web page", (name) => `<h2>${name}</h2>${block("", "").replace(/\S+/g, "<b>$&</b>")}`],
  ["pack", (name) => `${JSON.stringify(foundryActor(name))}\n`],
])(
  "reads a bestiary of 500 actors as a %s",
  (_, write) => {
    const all = Array.from({ length: 500 }, (_, place) => `Beast ${place + 1}`);
    expect(names(all.map(write).join(""))).toEqual(all);
  },
  30_000,
);

it("reads in steps of one actor at most, whose progress only rises", () => {
  const shares = [...readInSteps(block("").repeat(50))];
  expect(new Set(shares).size).toBeGreaterThan(50);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});

it("pauses within one actor that has many paragraphs", () => {
  expect([...readInSteps(block(`Pace: 6\n\n${"Zorv\n\n".repeat(1000)}`))].length).toBeGreaterThan(1000);
});

it("lists an endless run of labels, in a few steps", () => {
  const text = block("Pace: 6 ".repeat(12_000));
  expect([...readInSteps(text)].length).toBeLessThan(100);
  expect(readActors(text).outlines[0].unread.join().length).toBeGreaterThan(90_000);
});

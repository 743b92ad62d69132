// @vitest-environment happy-dom
import fc from "fast-check";
import { expect, it } from "vitest";
import { figuresOf } from "../../../../src/games/savage-star-wars/import/figures";
import { linesLeftOut } from "../../../../src/games/savage-star-wars/import/ledger";
import { blankOutline } from "../../../../src/games/savage-star-wars/import/outline";
import { statBlockLines } from "../../../../src/games/savage-star-wars/import/write";
import { foundryActor, POSTED, RODEUR, SAVAGED, WARDEN } from "./samples";
import { imported, refusal } from "./support";

const SEEDED = { seed: 20, numRuns: 200 };
const texts = fc.constantFrom(WARDEN, RODEUR, ...POSTED);

/** All that the preview shows. */
function shown(text, role) {
  const { actor, unknown, unread, prose } = imported(text, role);
  return [actor.name, unknown, unread, prose, statBlockLines(actor, "en")].flat(3).join("\n").toLowerCase();
}

/** Each has a word or a number that no sample has. */
const STRANGERS = [
  ["zorv", "zorv"],
  ["Quixl", "quixl"],
  ["(plugh)", "plugh"],
  ["73", "73"],
  ["(+61 vorpal)", "61"],
  ["Grit 58,", "58"],
  ["Juggling d10,", "juggling"],
  ["5d97", "5d97"],
  ["Renown: 44;", "44"],
  ["\nLoot: a wug\n", "wug"],
  ["\n• Frob: Twice a day.\n", "frob"],
  ["\n| Tier | 86 |\n", "86"],
  ["\n## Xyzzy\n", "xyzzy"],
  ["\n“Blorp, he said.”\n", "blorp"],
  ["Parry: 39", "39"],
  ["\nSkills: Thwacking d6\n", "thwacking"],
];

it("shows again whatever word, figure or label is put anywhere in a block", () => {
  const insertions = fc.uniqueArray(fc.tuple(fc.constantFrom(...STRANGERS), fc.nat()), {
    minLength: 1,
    maxLength: 3,
    selector: ([stranger]) => stranger,
  });
  let read = 0;
  fc.assert(
    fc.property(texts, insertions, fc.constantFrom("extra", "player"), (text, inserted, role) => {
      const pieces = text.split(/(?=\s)/);
      for (const [[words], place] of inserted) pieces[place % pieces.length] += ` ${words}`;
      const changed = pieces.join("");
      // Words between an attribute and its die leave it with none, which is said.
      if (/has no die|no attributes/.test(refusal(changed) ?? "")) return;
      read++;
      // A player character's printed figures show beside those of this game's rules.
      const preview = shown(changed, role) + (role === "player" ? shown(changed, "extra") : "");
      for (const [[, mark]] of inserted) expect(preview, changed).toContain(mark);
    }),
    SEEDED,
  );
  expect(read).toBeGreaterThan(SEEDED.numRuns / 2);
});

it("makes no figure, die or attack of a line that it does not know", () => {
  const lines = fc.constantFrom(
    "Loot: 2d6 credits",
    "Renown: 44",
    "Morale: d8",
    "Swimming Pace 9",
    "“Size 9, they say.”",
  );
  const essentials = (text) => {
    const { actor } = imported(text);
    const known = Object.entries(actor.skills).filter(([id]) => id.startsWith("skill/"));
    return [figuresOf(actor), actor.attributes, known, actor.gear.flatMap(({ weapon }) => weapon ?? [])];
  };
  fc.assert(
    fc.property(fc.constantFrom(WARDEN, RODEUR), lines, fc.nat(), (text, line, place) => {
      const own = text.split("\n");
      const changed = own.toSpliced(1 + (place % own.length), 0, line).join("\n");
      expect(essentials(changed), changed).toEqual(essentials(text));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

it("reports the line of a word that a reader neither used nor kept", () => {
  const outline = { ...blankOutline("Thug"), notes: ["Tall."] };
  const text = "Thug\nTall.\nPace: 6 on foot\nParry: 5";
  expect(linesLeftOut(text, { outline, understood: ["Pace", "6", "Parry 5"] })).toEqual(["Pace: 6 on foot"]);
});

it("lists a figure under any field of an export that it does not know", () => {
  const foundry = foundryActor();
  const { system, items } = foundry;
  const savaged = structuredClone(SAVAGED);
  const gear = items.filter(({ type }) => ["weapon", "armor", "edge", "hindrance"].includes(type));
  const holders = [
    ...[system, system.stats, system.attributes.vigor, system.wounds, items[0].system].map((one) => [foundry, one]),
    ...gear.map((item) => [foundry, item.system]),
    ...[savaged, savaged.gear[0], savaged.gear[0].contains.gear[0]].map((one) => [savaged, one]),
  ];
  for (const [document, holder] of holders) {
    for (const zorv of [3, "-2", "1d6", true, { deep: 1 }]) {
      holder.zorv = zorv;
      expect(imported(JSON.stringify(document)).unread.join()).toContain("zorv");
    }
    delete holder.zorv;
  }
});

import { describe, expect, test } from "vitest";
import { gameData } from "../../../src/games/game-data";
import { compile } from "../../../src/reference/build/compile";
import { describeProblems } from "../../../src/reference/build/game-data";
import { plainText } from "../../../src/reference/markup";
import { both, DATA, entry, projectWith, proseIn } from "./project";

const problemsOf = (rules: unknown) => describeProblems(compile(projectWith(rules), gameData).problems);
const roll = (fields) => ({ effects: [{ type: "roll", on: ["any"], add: 1, ...fields }] });

function proseOf(fields, language = "fr") {
  const { modules, problems } = compile(projectWith([entry("rule/x", fields)]), gameData);
  expect(problems).toEqual([]);
  return proseIn(modules, "rule/x", language);
}

describe("the build names the file and the entry that has", () => {
  test.each([
    ["an unknown effect", { effects: [{ type: "teleport" }] }, 'effects.0.type cannot be "teleport"'],
    ["an unknown field", { colour: "red" }, "colour is an unknown field"],
    ["a missing translation", { name: { fr: "Nom" } }, "name.en is missing"],
    ["an empty translation", { text: { fr: "Texte", en: " " } }, "text.en: is empty"],
    ["a text copied across", { text: { fr: "Texte", en: "Texte" } }, "the text is not translated"],
    ["an unknown chapter", { chapter: "ships" }, "unknown chapter ships"],
    ["a dangling link", { text: both("[it](rule/nope)") }, "the link to rule/nope (fr) leads nowhere"],
    ["an outside link", { text: both("[it](https://example.org)") }, "the link to https://example.org"],
    ["dice that cannot be rolled", { dice: "2x6" }, "dice: 2x6 is not dice notation"],
    [
      "a table to roll with a gap and an overlap",
      {
        tables: {
          luck: {
            roll: "d4",
            columns: { from: both("Roll") },
            rows: [
              { from: 1, to: 2 },
              { from: 2, to: 3 },
            ],
          },
        },
      },
      "the table luck needs exactly one row for 2, 4",
    ],
    ["raw HTML", { text: both("A <b>word</b>") }, "html is not allowed"],
    ["a dangling grant", { effects: [{ type: "grant", id: "edge/nope" }] }, "unknown entry edge/nope in grant"],
    ["a dangling variant", { effects: [{ type: "grant", id: "rule/fear", variant: "major" }] }, "unknown variant"],
    ["a dangling prerequisite", { requires: [{ anyOf: [{ has: "edge/nope" }] }] }, "unknown entry edge/nope"],
    ["a dangling exclusion", { excludes: ["edge/nope"] }, "unknown entry edge/nope in excludes"],
    ["a dangling parent", { replaces: "edge/nope" }, "unknown entry edge/nope in replaces"],
    ["a dangling ability", { abilities: ["ability/nope"] }, "unknown entry ability/nope in abilities"],
    ["a dangling source", { effects: [{ type: "ignore", on: ["any"], sources: ["rule/nope"] }] }, "unknown entry"],
    ["an unknown skill", roll({ on: ["skill/nope"] }), "unknown roll skill/nope"],
    ["an unknown specialisation", roll({ on: ["skill/notice:nope"] }), "unknown roll skill/notice:nope"],
    ["an unknown circumstance", roll({ unless: ["rain"] }), "unknown circumstance rain"],
    ["a bad effect in a variant", { variants: [{ id: "a", name: both("A"), ...roll({ when: ["rain"] }) }] }, "unknown"],
    ["an unknown category", { category: "magic" }, "unknown category magic"],
    ["an unknown language", { language: "elvish" }, "unknown language elvish"],
    ["a circumstance declared twice", { circumstances: [{ id: "fear", name: both("F") }] }, "the circumstance fear"],
    ["a placeholder with no value", { text: both("{nope}") }, "the placeholder {nope} (fr) has no value"],
    ["an unclosed placeholder", { text: both("{nope") }, "a placeholder (fr) lacks one of its braces"],
    [
      "a figure typed out in one language",
      { figures: { bonus: 2 }, text: { fr: "{bonus}", en: "2" } },
      "the figure bonus is not shown in the text (en)",
    ],
  ])("%s", (_, fields, message) => {
    expect(problemsOf([entry("rule/x", fields)])).toContain(`${DATA}/rules.yaml: rule/x: ${message}`);
  });

  test("an id already used", () => {
    expect(problemsOf([entry("rule/fear")])).toBe(
      `${DATA}/rules.yaml: rule/fear: this id is already used in ${DATA}/base.yaml`,
    );
  });

  test("a prerequisite cycle", () => {
    const needing = (id, has) => entry(id, { requires: [{ has }] });
    const problems = problemsOf([
      needing("rule/a", "rule/b"),
      needing("rule/b", "rule/c"),
      needing("rule/c", "rule/a"),
    ]);
    expect(problems).toContain("rule/a: prerequisite cycle: rule/a → rule/b → rule/c → rule/a");
  });
});

test("broken YAML is reported with its line", () => {
  expect(problemsOf("- id: rule/x\n  name: { fr: a\n- id: b")).toMatch(/rules\.yaml: .* line 3/);
});

test("every problem is listed at once", () => {
  const problems = problemsOf([entry("rule/a", { colour: "red" }), entry("rule/b", { replaces: "rule/nope" })]);
  expect(problems.split("\n")).toHaveLength(2);
});

test("a small game is found by its game.yaml and may hold no mechanics", () => {
  const root = projectWith([], {
    "src/games/chess/data/game.yaml": { name: both("Chess"), chapters: [{ id: "rules", name: both("Rules") }] },
    "src/games/chess/data/moves.yaml": [entry("chess/castling"), entry("chess/pawn", roll({}))],
  });
  const { modules, problems } = compile(root, gameData);
  expect(modules.get("virtual:reference/books").map(({ id }) => id)).toEqual(["savage-star-wars", "chess"]);
  expect(problems).toMatchObject([{ entry: "chess/pawn", message: "effects is an unknown field" }]);
});

describe("prose", () => {
  test("shows figures, effects and the figures of other entries", () => {
    const text = both("{+effects.0.add} {hours} {rule/fear#malus} {|rule/fear#malus}");
    const fields = { ...roll({ on: ["skill/notice:alertness", "linked/smarts"] }), figures: { hours: 1.5 }, text };
    expect(plainText(proseOf(fields).text)).toBe("+1 1,5 −2 2 (fr)");
    expect(plainText(proseOf(fields, "en").text)).toBe("+1 1.5 −2 2 (en)");
  });

  test("is typeset as French in French only", () => {
    const text = both("L'arme : « sabre » à -2 ?");
    expect(plainText(proseOf({ text }).text)).toBe("L’arme\u202f: «\u202fsabre\u202f» à −2\u202f? (fr)");
    expect(plainText(proseOf({ text }, "en").text)).toBe("L’arme : « sabre » à −2 ? (en)");
  });

  test("keeps paragraphs, lists and links", () => {
    expect(proseOf({ text: { fr: "Voir [la peur](rule/fear).\n\n- **un**\n- deux", en: "See" } }).text).toEqual([
      ["p", "Voir ", ["rule/fear", "la peur"], "."],
      ["ul", ["li", ["strong", "un"]], ["li", "deux"]],
    ]);
  });

  test("shows only the named columns of a table", () => {
    const columns = { what: both("What"), add: { ...both("Add"), signed: true } };
    const rows = [{ id: "hidden", what: "rule/fear", add: 2 }];
    expect(proseOf({ tables: { times: { columns, rows } } }).tables).toEqual([
      { columns: ["What (fr)", "Add (fr)"], rows: [[[["rule/fear", "rule/fear (fr)"]], ["+2"]]] },
    ]);
  });
});

test("an entry without mechanics gives its name, and stays out of the catalog that the first screen loads", () => {
  const rules = [entry("rule/prose"), entry("ability/flight"), entry("rule/bonus", roll({})), entry("gear/rope")];
  const { modules } = compile(projectWith(rules), gameData);
  const inCatalog = modules.get("virtual:savage-star-wars/catalog").map(({ id }) => id);
  expect(rules.map(({ id }) => id).filter((id) => inCatalog.includes(id))).toEqual(["rule/bonus", "gear/rope"]);
  expect(modules.get("virtual:savage-star-wars/other-names")["rule/prose"]).toEqual(rules[0].name);
});

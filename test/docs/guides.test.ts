import { readdirSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { read, rowsIn, tokensOf } from "./pages";

/** A number, or a value that the app fills in, stands as `#`. */
const plain = (text: string) => text.replace(/\s+/g, " ").replaceAll("'", "’").replace(/\d+/g, "#");

function textOf(node) {
  if (ts.isArrowFunction(node)) return textOf(node.body);
  if (ts.isStringLiteralLike(node)) return node.text;
  return ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("#")
    : undefined;
}

function translationsIn(node, found = []) {
  if (ts.isObjectLiteralExpression(node)) {
    const [en, fr] = ["en", "fr"].map((name) => node.properties.find((one) => one.name?.text === name)?.initializer);
    if (en && fr) found.push({ en: textOf(en), fr: textOf(fr) });
  }
  ts.forEachChild(node, (child) => void translationsIn(child, found));
  return found;
}

/** Every text of the app, and the name of every rule, in both languages. */
const SHOWN = readdirSync("src", { recursive: true, encoding: "utf8" })
  .flatMap((path) => {
    if (/\.tsx?$/.test(path))
      return translationsIn(ts.createSourceFile(path, read(`src/${path}`), ts.ScriptTarget.Latest));
    return path.endsWith(".yaml")
      ? [parse(read(`src/${path}`), { maxAliasCount: -1 })].flat().flatMap(({ name }) => name ?? [])
      : [];
  })
  .filter(({ en, fr }) => en && fr)
  .map(({ en, fr }) => `${plain(en)} | ${plain(fr)}`);

/** The whole of one text of the app, and the same one in both languages. */
const isShown = ([en, fr]) => SHOWN.includes(`${plain(en)} | ${plain(fr ?? "")}`);

/** Bold words that are no label of the app: the heads of a list, and a button of iOS. */
const OTHER_WORDS = ["A Wild Card", "A group", "One Extra", "Save to Files"];

const labelsIn = (page) =>
  tokensOf(page, "strong")
    .flatMap(({ text }) => text.split(" → "))
    .filter((label) => /\p{L}/u.test(label));

it("the check of labels refuses a slip, the start of a label, and two labels that are not the same button", () => {
  const pairs = [
    ["Next round", "Round suivant"],
    ["Next rounds", "Round suivant"],
    ["Next", "Round"],
    ["Next round", "Fin du tour"],
  ];
  expect(pairs.map(isShown)).toEqual([true, false, false, false]);
});

describe.each(["guide", "gm-guide"])("docs/%s", (name) => {
  const pages = { en: read(`docs/${name}.md`), fr: read(`docs/${name}.fr.md`) };

  it("names the app's buttons and screens, the same ones in both languages", () => {
    const [en, fr] = [labelsIn(pages.en), labelsIn(pages.fr)];
    const pairs = en.map((label, place) => [label, fr[place]]).filter(([label]) => !OTHER_WORDS.includes(label));
    expect(pairs.filter((pair) => !isShown(pair))).toEqual([]);
    expect([en.length > 10, fr.length]).toEqual([true, en.length]);
  });

  it("has the same sections and table rows in both languages", () => {
    const outline = (page) => [tokensOf(page, "heading").map(({ depth }) => depth), rowsIn(page).length];
    expect(outline(pages.fr)).toEqual(outline(pages.en));
  });
});

import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { read, rowsIn, tokensOf } from "./pages";

const spaced = (text: string) => text.replace(/[\s\u202f]+/g, " ").replaceAll("'", "’");

const SOURCE = spaced(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|yaml)$/.test(path))
    .map((path) => read(`src/${path}`))
    .join("\n"),
);

/** A message or a name in the data starts with these words. Of one that takes a number, they are what comes before. */
function isShown(label: string, language: string) {
  const start = spaced(label)
    .replace(/ \d+$/, "")
    .replace(/[.?()+]/g, "\\$&");
  return new RegExp(`\\b${language}: (\\([^)]*\\) => )?["\`]?${start}`).test(SOURCE);
}

/** Bold words that are no label of the app: the heads of a list, and a button of iOS. */
const OTHER_WORDS = {
  en: ["A Wild Card", "A group", "One Extra", "Save to Files"],
  fr: ["Un Joker", "Un groupe", "Un Extra", "Enregistrer dans Fichiers"],
};

describe.each(["guide", "gm-guide"])("docs/%s", (name) => {
  const pages = { en: read(`docs/${name}.md`), fr: read(`docs/${name}.fr.md`) };

  it.each(["en", "fr"])("names buttons and screens as the app does, in %s", (language) => {
    const labels = tokensOf(pages[language], "strong")
      .flatMap(({ text }) => text.split(" → "))
      .filter((label) => /\p{L}/u.test(label) && !OTHER_WORDS[language].includes(label));
    expect(labels.length).toBeGreaterThan(10);
    expect(labels.filter((label) => !isShown(label, language))).toEqual([]);
  });

  it("has the same sections and table rows in both languages", () => {
    const outline = (page) => [tokensOf(page, "heading").map(({ depth }) => depth), rowsIn(page).length];
    expect(outline(pages.fr)).toEqual(outline(pages.en));
  });
});

import { existsSync, readdirSync, statSync } from "node:fs";
import { posix, sep } from "node:path";
import { describe, expect, it } from "vitest";
import { blocksIn, codeIn, PAGES, read, section, tokensOf } from "./pages";

const { scripts } = JSON.parse(read("package.json"));

const PATHS = [
  ...readdirSync("."),
  ...["src", "test", "scripts", "public", "docs", ".ci", ".github"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path.replaceAll(sep, "/")}`),
  ),
];

/** A build makes these. */
const NOT_SOURCES = ["dist/", "sw.js"];

/** These start an entry's id. */
const ID_PREFIXES = ["edge/", "hindrance/", "species/", "specialisation/", "option/"];

const isPath = (code: string) =>
  /^[\w.<>/-]+(\/|\w\.(tsx?|js|json|ya?ml|md|html|css|png))$/.test(code) ||
  /^(src|test|scripts|docs|\.ci|\.github)\/[\w./-]+$/.test(code);

/** A page may start a path at any folder, and `<game>` stands for any. */
function exists(path: string) {
  const pattern = path.replace(/\/$/, "").replaceAll(".", "\\.").replace(/<\w+>/g, "[^/]+");
  const ending = new RegExp(`(^|/)${pattern}$`);
  return NOT_SOURCES.includes(path) || PATHS.some((known) => ending.test(known));
}

const WORDS_OF_CODE = new Set(
  PATHS.filter((path) => /\.(tsx?|js|yaml|webmanifest)$/.test(path) && !path.startsWith("test/docs/"))
    .filter((path) => statSync(path).isFile())
    .flatMap((path) => read(path).match(/\w+/g) ?? []),
);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  tokensOf(read(page), "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksIn = (markdown: string): string[] =>
  tokensOf(markdown, "link", "image")
    .map(({ href }) => decodeURI(href))
    .filter((href) => !/^\w+:/.test(href));

describe.each(PAGES)("%s", (page) => {
  const text = read(page);
  const code = [...codeIn(text), ...blocksIn(text)];

  it("links to files and headings that exist", () => {
    const broken = linksIn(text).filter((href) => {
      const [path, anchor] = href.split("#");
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it("names files and folders that exist", () => {
    const paths = code.flatMap((one) => one.split(/\s+/)).filter(isPath);
    expect(paths.filter((path) => !path.startsWith("/") && !ID_PREFIXES.includes(path) && !exists(path))).toEqual([]);
  });

  it("names npm scripts that exist", () => {
    const named = [...code.join("\n").matchAll(/npm (?:run ([\w:-]+)|(start|test)\b)/g)].map(([, a, b]) => a ?? b);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });

  it("names functions, fields and variables that exist", () => {
    const names = codeIn(text).flatMap((one) => one.match(/\b([A-Za-z][a-z]+[A-Z]\w+|[A-Z]+_[A-Z_]+)\b/g) ?? []);
    expect(names.filter((name) => !WORDS_OF_CODE.has(name))).toEqual([]);
  });
});

it("the README lists every page", () => {
  expect(linksIn(section("README.md", "Docs")).sort()).toEqual(PAGES.slice(1).sort());
});

// @vitest-environment happy-dom
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { findRoute, routes } from "../../src/app/routes";
import { actorPipeline } from "../../src/games/savage-star-wars/play/moves";
import { readyMade } from "../games/savage-star-wars/play/support";
import { blocksIn, codeIn, PAGES, read, rowsIn, section } from "./pages";

const PAGE = "docs/architecture.md";

const firstColumn = (heading: string) => rowsIn(section(PAGE, heading)).flatMap(([cell]) => codeIn(cell));
const distinct = (names: string[]) => [...new Set(names)].sort();
const pathOf = (address: string) => address.slice(1).split(/[?<]/)[0];

it("the layout has every folder of the source", () => {
  const folders = readdirSync("src").filter((name) => !name.includes("."));
  expect(distinct(firstColumn("The map").map((path) => path.split("/")[0]))).toEqual(folders);
});

it("the chunks are those of the build", () => {
  const built = [...read("vite.config.ts").matchAll(/(?:chunk\(\s*|name: )"([\w-]+)",\s*(?:\/|tags)/g)];
  expect(firstColumn("What loads when").sort()).toEqual(built.map(([, name]) => name).sort());
});

it("the public addresses are the routes", () => {
  expect(distinct(firstColumn("Public addresses").map(pathOf))).toEqual(distinct(routes.map(({ path }) => path)));
});

it("every address in the docs and every shortcut of the manifest has a screen", () => {
  const { shortcuts } = JSON.parse(read("manifest.webmanifest"));
  const addresses = [
    ...PAGES.flatMap((page) => codeIn(read(page))).filter((code) => code.startsWith("#/")),
    ...shortcuts.map(({ url }) => url.replace("./", "")),
  ];
  expect(addresses.filter((address) => !findRoute(pathOf(address)))).toEqual([]);
});

it("the page's stored move is one that the app can read", () => {
  const move = JSON.parse(blocksIn(section(PAGE, "The path of one tap"))[0]);
  expect(actorPipeline.apply(readyMade("kira"), move)).toEqual({ refusal: "gone" });
});

it("the package has no dependency to install", () => {
  expect(JSON.parse(read("package.json"))).not.toHaveProperty("dependencies");
});

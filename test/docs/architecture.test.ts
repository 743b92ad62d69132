// @vitest-environment happy-dom
import { readdirSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findRoute, routes } from "../../src/app/routes";
import { guardTaps } from "../../src/ui/tap-guard";
import { codeIn, figure, PAGES, read, rowsIn, section } from "./pages";

const PAGE = "docs/architecture.md";

const firstColumn = (heading: string) => rowsIn(section(PAGE, heading)).flatMap(([cell]) => codeIn(cell));
const distinct = (names: string[]) => [...new Set(names)].sort();
const pathOf = (address: string) => address.slice(1).split(/[?<]/)[0];

afterEach(() => vi.useRealTimers());

it("the layout has every folder of the source", () => {
  const folders = readdirSync("src").filter((name) => !name.includes("."));
  expect(distinct(firstColumn("Layout").map((path) => path.split("/")[0]))).toEqual(folders);
});

it("the chunks are those of the build", () => {
  const built = [...read("vite.config.ts").matchAll(/(?:chunk\(|name: )"([\w-]+)", (?:\/|tags)/g)];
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

describe("an app that was killed", () => {
  const KEPT_MS = figure(PAGE, "localStorage, for # hours") * 3_600_000;
  const place = { address: "#/dice", panels: [{ id: "menu" }], at: 0 };

  it.each([
    ["reopens where it was", "", KEPT_MS, ["/dice", place.panels]],
    ["starts afresh another evening", "", KEPT_MS + 1, ["", []]],
    ["follows a link or a shortcut", "#/table", 0, ["/table", []]],
  ])("%s", async (_, hash, now, expected) => {
    vi.useFakeTimers({ now, toFake: ["Date"] });
    localStorage.setItem("savage-datapad:place", JSON.stringify(place));
    history.replaceState(null, "", `/${hash}`);
    vi.resetModules();
    const { route, panels } = await import("../../src/ui/navigation");
    expect([route.value.path, panels.value]).toEqual(expected);
  });
});

it("a second tap is dropped only if it is both soon and near", () => {
  const [soon, near] = [figure(PAGE, "within # ms"), figure(PAGE, "ms and # px")];
  guardTaps();
  const button = document.body.appendChild(document.createElement("button"));
  let start = 0;
  const tapsCounted = (after: number, away: number) => {
    const onClick = (button.onclick = vi.fn());
    start += 10_000;
    for (const [timeStamp, clientX] of [
      [start, 0],
      [start + after, away],
    ]) {
      for (const type of ["mousedown", "click"]) {
        const event = new MouseEvent(type, { bubbles: true, detail: 1, clientX });
        button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
      }
    }
    return onClick.mock.calls.length;
  };
  expect([tapsCounted(soon - 1, near - 1), tapsCounted(soon, 0), tapsCounted(0, near)]).toEqual([1, 2, 2]);
});

it("the package has no dependency to install", () => {
  expect(JSON.parse(read("package.json"))).not.toHaveProperty("dependencies");
});

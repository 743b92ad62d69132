import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { HELP, parseOptions } from "../../src/cli/options";
import { LARGEST_PACKET, LIMITS } from "../../src/cli/relay/limits";
import { LARGEST_PAYLOAD } from "../../src/link/wire";
import { codeIn, read, rowsIn, section } from "./pages";

const PAGE = "docs/hosting.md";
const { version, engines } = JSON.parse(read("package.json"));
const manifest = JSON.parse(read("manifest.webmanifest"));

it("the README names the versions of Node that the package takes", () => {
  const [older, newer] = engines.node.match(/[\d.]+/g);
  expect(read("README.md")).toContain(`Node ${older}+ or ${newer}+`);
});

it.each(["README.md", "index.html"])("%s names the browsers that the build is made for", (file) => {
  const [, ios, chrome, firefox] = /iOS ([\d.]+), Chrome (\d+)(?:,| or) Firefox (\d+)/.exec(read(file));
  for (const target of [`safari${ios}`, `ios${ios}`, `chrome${chrome}`, `firefox${firefox}`]) {
    expect(read("vite.config.ts")).toContain(`"${target}"`);
  }
});

it("the page gives the command's tarball, its port and all its options", () => {
  const text = section(PAGE, "The `savage-datapad` command");
  const flags = (where: string) => [...new Set(where.match(/--\w+/g))].sort();
  expect(text).toContain(`savage-datapad-${version}.tgz`);
  expect(read(PAGE)).toContain(`http://localhost:${parseOptions([]).port}/`);
  expect(flags(rowsIn(text).flat().flatMap(codeIn).join(" "))).toEqual(flags(HELP));
});

it("the page gives the embedded relay's limits, and the same largest packet to Mosquitto", () => {
  const values = rowsIn(section(PAGE, "The embedded relay")).map(([, value]) => value.replace(/,(?=\d)/g, ""));
  const inMB = (bytes: number) => `${bytes / 1024 ** 2} MB`;
  expect(values).toEqual([
    `${LIMITS.connections}`,
    `${LIMITS.subscriptionsPerClient}`,
    `1 to ${LIMITS.keepAliveSeconds} seconds`,
    `${LARGEST_PAYLOAD / 1024} kB`,
    `${LIMITS.retainedPerTable}`,
    `${LIMITS.retainedCount}, or ${inMB(LIMITS.retainedBytes)}`,
    `${inMB(LIMITS.unreadBytesPerClient)} a client, ${inMB(LIMITS.unreadBytes)} in all`,
  ]);
  expect(section(PAGE, "Mosquitto")).toContain(
    `max_packet_size ${LARGEST_PACKET}\nmessage_size_limit ${LARGEST_PAYLOAD}\n`,
  );
});

it("the workflow tests, then publishes the build, on a push to main or by its name", async () => {
  const { name, on, jobs } = (await import("yaml")).parse(read(".github/workflows/pages.yml"));
  expect(section(PAGE, "GitHub Pages")).toContain(`**${name}**`);
  expect(on).toEqual({ push: { branches: ["main"] }, workflow_dispatch: null });
  const steps = jobs.build.steps.map((step) => step.run ?? step.with?.path);
  expect(steps.slice(-3)).toEqual(["npm run test:unit", "npm run build", "dist"]);
});

describe("the manifest", () => {
  const pictures = [...manifest.icons, ...manifest.shortcuts.flatMap(({ icons }) => icons), ...manifest.screenshots];

  it("puts what every player needs among the three shortcuts that Android shows", () => {
    expect(manifest.shortcuts.slice(0, 3).map(({ url }) => url)).toEqual(["./#/sheet", "./#/dice", "./#/rules"]);
  });

  it.each(pictures)("has $src at its stated size and type", async ({ src, sizes, type }) => {
    const { width, height, format } = await sharp(`public/${src}`).metadata();
    expect([`${width}x${height}`, `image/${format}`]).toEqual([sizes, type]);
  });

  // Chrome drops the others from its install dialog, and says nothing.
  it.each(["narrow", "wide"])("has %s screenshots of one shape, within Chrome's bounds", (form) => {
    const sizes = manifest.screenshots.flatMap((one) => (one.form_factor === form ? one.sizes : []));
    expect(new Set(sizes).size).toBe(1);
    const [short, long] = sizes[0]
      .split("x")
      .map(Number)
      .sort((a, b) => a - b);
    expect(short >= 320 && long <= 3840 && long <= 2.3 * short).toBe(true);
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { axeFaults } from "./support/axe";
import { barFaults } from "./support/bars";
import { expect, test } from "./support/fixtures";
import { layoutFaults } from "./support/layout";
import { openPanels, playedCharacter, reach, TOURS, viewer, type View } from "./support/states";
import { tapsThrough } from "./support/taps";

test.use({ reducedMotion: "reduce" });

/** What the browser's own bars leave of a 390 × 844 phone. Installed, the app has it all, and pins more. */
const IN_BROWSER = { width: 390, height: 664 };
const INSTALLED = { width: 390, height: 844 };

// French is the longer language, so it takes the tightest views. The steps are in English, which comes last.
const VIEWS: Record<string, Omit<View, "theme">> = {
  "200% text": { width: 390, height: 844, text: 32, language: "fr" },
  "320 px": { width: 320, height: 640, language: "fr" },
  "360×560": { width: 360, height: 560, language: "en" },
};

async function mainControl(scope) {
  const controls = scope.locator(":is(button:enabled, a):not([data-repeats], [data-repeats] *):visible");
  const primary = controls.and(scope.page().locator(".primary"));
  return (await primary.count()) > 0 ? primary.last() : controls.first();
}

// Reaching the screens is most of a tour's time, so one tour makes every check.
for (const [tour, states] of Object.entries(TOURS))
  test(`${tour}: every screen and panel passes axe, fits a small phone and takes a double tap as one`, async ({
    page,
    server,
  }) => {
    test.slow();
    await server.startRelay();
    await playedCharacter(page);
    const show = await viewer(page);
    const faults: string[] = [];
    for (const [index, state] of states.entries()) {
      await reach(page, state, async (target) => expect(await tapsThrough(target), `${target}`).toBe(1));
      const note = (where, found) => faults.push(...found.map((fault) => `${state.name}, ${where}: ${fault}`));
      if (state.panel)
        await expect.soft(openPanels(page).and(page.locator(":focus-within")), state.name).not.toHaveCount(0);
      const theme = index % 2 ? "dark" : "light";
      const language = index % 4 < 2 ? "fr" : "en";
      await show({ ...IN_BROWSER, theme, language });
      note(`${theme}, ${language}`, [...(await axeFaults(page)), ...(await barFaults(page))]);
      await show({ ...INSTALLED, theme, language });
      note(`installed, ${language}`, await barFaults(page));
      for (const [name, view] of Object.entries(VIEWS)) {
        await show({ ...view, theme });
        note(name, await layoutFaults(page));
      }
      const main = await mainControl(state.panel ? openPanels(page).last() : page.locator("main"));
      expect(await tapsThrough(main, true), state.name).toBe(1);
    }
    expect(faults).toEqual([]);
  });

test("the audit sees faults under a bar and far down a panel, and spares what only scrolls there", async ({ page }) => {
  await page.setViewportSize(IN_BROWSER);
  await page.goto("#/settings");
  await page.getByRole("switch").first().waitFor();
  const plant = (parent: string, html: string, css: string) =>
    page.locator(parent).evaluateHandle(
      (parent, [html, css]) => {
        parent.insertAdjacentHTML("afterbegin", html);
        parent.firstElementChild.style.cssText = css;
        scrollTo(0, 0);
        return parent.firstElementChild;
      },
      [html, css],
    );
  const remove = (planted) => planted.evaluate((element) => element.remove());
  const FAINT = "background: #222; color: #333";
  const toTheBar = (await page.locator(".tab-bar").boundingBox()).y - (await page.locator("main").boundingBox()).y;

  const faint = await plant("main", "<p>Faint</p>", `margin-top: ${toTheBar + 10}px; ${FAINT}`);
  expect(await axeFaults(page)).toEqual([expect.stringMatching(/^color-contrast: .*Faint/)]);
  await remove(faint);

  const mute = await plant("main", "<button></button>", `margin-top: ${toTheBar + 10}px; height: 44px`);
  expect(await axeFaults(page)).toEqual([expect.stringMatching(/^button-name: /)]);
  await remove(mute);

  const crowded = await plant("main", "<div><button>1</button><button>2</button></div>", `margin-top: ${toTheBar}px`);
  await crowded.evaluate((row) => {
    for (const button of row.children) button.style.cssText = "all: unset; display: block; height: 12px; width: 12px";
  });
  expect(await axeFaults(page)).toContainEqual(expect.stringMatching(/^target-size: /));
  await remove(crowded);

  await plant("main", "<button>Scrolls</button>", `margin-top: ${toTheBar - 14}px; height: 44px`);
  expect([...(await axeFaults(page)), ...(await barFaults(page))]).toEqual([]);
  await page.locator("html").evaluate((html) => (html.style.scrollPadding = "0"));
  expect(await barFaults(page)).toContain("Focus under a bar: <button> Scrolls");
  await plant("main", "<button>Stuck</button>", "margin-top: -20px; height: 44px");
  expect(await barFaults(page)).toContain("Never clear of the bars: <button> Stuck");

  await page.getByRole("button", { name: "Menu" }).click();
  await plant("dialog[open] .panel-body", "<p>Far</p>", `margin-top: 900px; ${FAINT}`);
  expect(await axeFaults(page)).toEqual([expect.stringMatching(/^color-contrast: .*Far/)]);
});

test("text is measured in the suite's own fonts, whatever the machine has", async ({ page, context }) => {
  await page.goto("#/settings");
  const text = page.locator("main .card > p").first();
  await text.evaluate((paragraph) => {
    paragraph.id = "sample";
    paragraph.append(" é’−œ ♣♦♥♠★✓→≥≤∞⋮");
  });
  const session = await context.newCDPSession(page);
  await Promise.all([session.send("DOM.enable"), session.send("CSS.enable")]);
  const { root } = await session.send("DOM.getDocument");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#sample" });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts.map(({ isCustomFont }) => isCustomFont)).toEqual([true, true]);
});

test("the tours leave out no route and no panel", () => {
  const folder = new URL("../../src/", import.meta.url);
  const read = (file) => readFileSync(new URL(file, folder), "utf8");
  const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map(read)
    .join("");
  const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const panels = [
    ...found(source, /(?:PANEL = |<Panel\s+id=|\bpanel=|(?:open|replace)Panel\()"([\w-]+)"/g),
    ...found(source, /PANELS = \{([^}]+)/g).flatMap((ids) => found(ids, /"([\w-]+)"/g)),
  ];
  const paths = found(read("app/routes.ts"), /path: "(.+?)"/g);
  expect(panels).toContain("menu");
  expect(paths).toContain("/settings");

  const states = Object.values(TOURS).flat();
  const addresses = states.flatMap(({ steps }) => steps.map(String));
  expect(panels.filter((id) => !states.some(({ panel }) => panel === id))).toEqual([]);
  expect(paths.filter((path) => !addresses.some((address) => address.startsWith(`#${path}`)))).toEqual([]);
});

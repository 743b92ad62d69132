// The samples are frozen: a later format changes what these tests expect, never the files.
import type { Page } from "@playwright/test";
import { button, chooseFile, exportCharacter, frozen, loadDevice, readTable } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, tab, tokensHeld, undo } from "./support/table";

const sample = (name) => frozen(`format-1/${name}`);

async function expectKira(page: Page) {
  await page.goto("#/sheet");
  await expect(page.getByRole("banner")).toContainText("Iktotchi · Seasoned · Padawan");
  await button(page, /^Notice/).click();
  await enterFaces(page, 5, 2);
  // A Wound and a level of Fatigue, then the custom Edge.
  await expectRoll(page, "3", "Failure");
  await button(page, /On sand/).click();
  await expectRoll(page, "5", "Success");
  await closePanel(page);
  await button(page, "Edges").click();
  await expect(page.getByRole("main")).toContainText("Mal de l’hyperespace");
  await button(page, "Combat").click();
  await expect(button(page, /^Gaffi stick/)).toContainText("Str+d6");
  await button(page, "Bag").click();
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue(/Zoé d’Alderaan/);
  await expect(page.getByRole("img", { name: "Portrait" })).toBeVisible();
  await tab(page, "Tokens").click();
  await expect(tokensHeld(page, "Blue")).toHaveText("1");
  await tab(page, "Force").click();
  await expect(page.getByTestId("dissonance")).toHaveText(/^1 /);
  await expect(button(page, /^Maintain|^End/).first()).toHaveAccessibleName(/Deflection/);
}

/** What a table holds once its NPCs have become actors, and its players summaries. */
const withActors = (table) => ({
  ...table,
  combatants: table.combatants.map(({ id, kind, name, card, turn, parry, toughness, armour, ...old }) => ({
    id,
    card,
    turn,
    player: kind === "player",
    ...(kind === "player"
      ? { summary: { name, wounds: old.wounds, drawsWith: old.edges, parry, armour, toughness: toughness - armour } }
      : {
          actor: {
            name: name || "Extras",
            wounds: old.wounds,
            edges: old.edges.map((edge) => ({ id: edge })),
            tokens: { red: old.tokens.length },
            npc: {
              parry,
              armour,
              toughness: toughness - armour,
              ...(kind === "extras" && { members: old.members.map(() => ({ wounds: 0 })) }),
            },
          },
        }),
  })),
});

async function expectWholeDevice(page: Page) {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  for (const [address, text] of [
    ["#/table", "Inquisitor"],
    ["#/tools/senses", "Sentry drone"],
    ["#/tools/turns", "Azarian"],
    ["#/tools/shocks", "The archivist"],
    ["#/characters", "Bin (1)"],
    ["#/dice", "Success, 1 raise"],
    ["#/journal", "Protection · Card failed"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("main"), address).toContainText(text);
  }
  await page.goto("#/tools/hide");
  await expect(button(page, "Sniping")).toHaveAttribute("aria-pressed", "true");

  const rows = await readTable(page, "records");
  for (const { kind, id, state } of JSON.parse(sample("backup")).records)
    expect(rows[`${kind}/${id}`].state).toMatchObject(kind === "gm-table" ? withActors(state) : state);

  await page.goto("#/sheet");
  await undo(page);
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Wound 1").click();
  await expectKira(page);
}

test("a character's file opens whole", async ({ page }) => {
  await playWithRealDice(page);
  await page.goto("#/characters");
  await chooseFile(page, sample("character"));
  const exported = JSON.parse(await exportCharacter(page, "Kira Vost"));
  expect(exported.state).toMatchObject(JSON.parse(sample("character")).state);
  await expectKira(page);
});

test("a backup opens whole", async ({ page }) => {
  await page.goto("#/settings");
  await chooseFile(page, sample("backup"));
  await button(page, "Restore").click();
  await expectWholeDevice(page);
});

test("a database opens whole", async ({ page }) => {
  await loadDevice(page, JSON.parse(sample("database")));
  await expectWholeDevice(page);
});

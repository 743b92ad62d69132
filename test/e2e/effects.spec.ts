import type { Page } from "@playwright/test";
import { button, pickAndStoreKira, putRow, readTable, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, enterFaces, expectRoll, playWithRealDice, topPanel } from "./support/table";

async function kiraWith(page: Page, fields: object) {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  await putRow(page, key, { ...row, state: { ...row.state, ...fields } });
  await page.reload();
}

test("a Hindrance that tires gives its Fatigue from the sheet", async ({ page }) => {
  const fatigue = async () => (await storedStates(page))[0].fatigue;
  await kiraWith(page, {
    hindrances: [{ id: "hindrance/allergy", variant: "major" }, { id: "hindrance/zero-g-sickness" }],
  });
  await page.getByText("Edges", { exact: true }).click();
  await button(page, /^Roll.*Vigor/).click();
  await enterFaces(page, 3, 5);
  await expectRoll(page, "3", "Failure");
  await expect(topPanel(page)).toContainText("You take a level of Fatigue.");
  await expect.poll(fatigue).toBe(1);
  await closePanel(page);
  await button(page, "Take a level of Fatigue").click();
  await expect.poll(fatigue).toBe(2);
});

test("surgery rolls the lower of Healing and Medicine", async ({ page }) => {
  const medicine = { die: "d4", specialisations: ["medicine"] };
  await kiraWith(page, { skills: { "skill/healing": { die: "d10" }, "skill/natural-sciences": medicine } });
  await button(page, /^Healing/).click();
  await enterFaces(page, 9, 1);
  await expectRoll(page, "9");
  await button(page, "More modifiers").click();
  await page.getByLabel("Limited by").selectOption({ label: "Natural Sciences · Medicine" });
  await enterFaces(page, 3);
  await expectRoll(page, "3", "Failure");
});

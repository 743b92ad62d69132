import { button } from "./support/data";
import { expect, test } from "./support/fixtures";
import { playedCharacter, reach } from "./support/states";
import { topPanel } from "./support/table";

test("“stormtrooper” leads to a profile in the rules, and to the troopers in the library", async ({ page }) => {
  await page.goto("#/rules?q=stormtrooper");
  await page.locator("main a.entry-row").first().click();
  await expect(page.getByRole("heading", { name: "Troopers" })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Blaster rifle/ })).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Use it in play" }).click();
  await button(page, "Library").click();
  const field = page.getByRole("searchbox");
  await field.fill("stormtrooper");
  expect((await field.boundingBox())?.y).toBeLessThan(200);
  await expect(topPanel(page).getByRole("button", { name: /^Add: / })).toHaveText([/Troopers/]);
});

test("a stun shot says what to roll, and at the table asks its target for it", async ({ page }) => {
  await playedCharacter(page);
  const armed = ["Bag", "Add gear", /^Stun pistol/, "Combat"];
  await reach(page, { name: "alone", panel: "roll", steps: [...armed, /^Stun pistol/, 1, 6, 6, 4] });
  await expect(topPanel(page)).toContainText("Whoever is hit rolls Vigor −2: Stunned on a failure.");
  await expect(topPanel(page).getByRole("button", { name: /^Damage/ })).toHaveCount(0);

  const seated = ["#/table", "Library", /^Add: Fence/, "Library", /^Add: Security guards/];
  await reach(page, { name: "volley", steps: [...seated, /^Security guards/, /^Stun pistol/, 5, 3, 2, 2] });
  await page.locator(".npc-shots .row").first().click();
  await topPanel(page)
    .getByRole("button", { name: /^Fence/ })
    .click();
  await expect(topPanel(page)).toContainText("Fence rolls Vigor: Stunned on a failure.");
  await page.keyboard.press("Escape");
  await button(page, /Ask Fence to resist/).click();
  await expect(page.getByText(/Stun weapons · resist with Vigor, 4 or more/).first()).toBeVisible();
  await reach(page, { name: "resisting", panel: "roll", steps: ["Roll", 2] });
  await expect(topPanel(page)).toContainText("Stunned");
});

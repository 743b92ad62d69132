import { foundryActor, RODEUR, WARDEN } from "../games/savage-star-wars/import/samples";
import { button, chooseFile, openActions } from "./support/data";
import { expect, test } from "./support/fixtures";

const asFile = (text: string) => ({ name: "bestiary.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("pasted stat blocks and a Foundry file become playable characters, which copy out again", async ({ page }) => {
  const listed = page.locator(".character-list strong");
  const preview = page.getByRole("dialog", { name: "Import a stat block" });
  await page.goto("#/characters");
  await page.getByLabel("Or paste an export, a link or a stat block").fill(`${WARDEN}\n\n${RODEUR}`);
  await button(page, "Import this text").click();
  await button(preview, "Save on this device").click();
  await expect(preview.getByRole("alert")).toHaveText("Choose at least one.");
  await preview.getByRole("switch", { name: "Warden Issk" }).check();
  await preview.getByLabel("Fighting: specialisation").selectOption({ label: "Polearms" });

  await page.reload();
  await expect(preview).toContainText(/Changed by this game’s rules.*Pace 5 → 6/);
  await expect(preview).toContainText(/kept by name.*Lockjaw.*kept in the notes.*Power Points: 15/);
  await expect(preview).toContainText("Fighting (Polearms) d10");
  await button(preview, "Save on this device").dblclick();
  await expect(listed).toHaveText(["Warden Issk"]);

  await chooseFile(page, JSON.stringify(foundryActor()));
  await expect(preview).toContainText("Greedy (Major)");
  await page.goBack();
  await expect(preview).toBeHidden();
  await chooseFile(page, JSON.stringify(foundryActor()));
  await button(preview, "Save on this device").click();
  await expect(listed).toHaveText(["Pit Boss", "Warden Issk"]);

  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
  });
  await openActions(page, "Pit Boss");
  await button(page, "Copy as a stat block").click();
  await expect(page.getByText("Stat block copied")).toBeVisible();
  expect(await page.evaluate("copied")).toMatch(
    /^Pit Boss \(Wild Card\)\n.*Strength d12\+2.*Maul \(Damage Str\+d10, AP 1\)/s,
  );
});

test("a bestiary is read under a progress bar, and a text past a limit is refused by name", async ({ page }) => {
  const preview = page.getByRole("dialog", { name: "Import a stat block" });
  const bestiary = Array.from({ length: 1500 }, (_, place) => WARDEN.replace("Issk", `${place + 1}`)).join("\n\n");
  await page.goto("#/table");
  await button(page, "Import a stat block").click();
  await preview.getByLabel("Or choose a file").setInputFiles(asFile(WARDEN.repeat(2001)));
  await expect(preview.getByRole("alert")).toContainText("more than 2,000 actors");

  // Each slice waits for a timer, so the reading stands still with the clock.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => now++;
  });
  await preview.getByLabel("Or choose a file").setInputFiles(asFile(bestiary));
  await expect(preview.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  await page.clock.resume();
  await preview.getByLabel("Find among 1500").fill("Warden 1234", { timeout: 30_000 });
  await preview.getByRole("switch", { name: "Warden 1234" }).check();
  await expect(preview.getByRole("list", { name: "Not understood" })).toContainText("pike: Reach 1");
  await expect(preview).toContainText("She keeps the keys");
});

test("an unknown power shows its name and no figure, until it is given some", async ({ page }) => {
  await page.goto("#/characters");
  await page
    .getByLabel("Or paste an export, a link or a stat block")
    .fill(RODEUR.replace("Tête froide", "Force Sensitive\nSorts : Fireball"));
  await button(page, "Import this text").click();
  await button(page, "Save on this device").click();
  await expect(page.locator(".character-list strong")).toHaveText(["Rôdeur des cales"]);
  await page.goto("#/force");
  const named = page.getByRole("button", { name: "Fireball" });
  await expect(named).toHaveText("FireballNot a power of this game: no figures");
  await named.click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByTestId("power")).toContainText("Fireball");
});

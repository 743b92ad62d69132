import {
  button,
  chooseFile,
  downloadFrom,
  frozen,
  loadDevice,
  openActions,
  pickKira,
  stored,
  storedStates,
} from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, topPanel, undo, startFirstFight } from "./support/table";

const startCampaign = (page) => loadDevice(page, JSON.parse(frozen("format-2-campaign/database")));
const dax = async (page) => (await storedStates(page)).find(({ name }) => name === "Dax Orrel");

test("a link says what it holds, and the full backup then completes the copy", async ({ page, otherPhone }) => {
  await startCampaign(page);
  await openActions(page, "Dax Orrel");
  await button(page, "Share by link or QR code").click();
  await expect(topPanel(page)).toContainText(
    "Anyone with the link can read the sheet with its allies and the descriptions of custom entries. Left out of the link: the journal, the diary, and the notes.",
  );
  await otherPhone.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(topPanel(otherPhone)).toContainText("This copy came without the diary and the notes.");
  await button(otherPhone, "Save on this device").click();
  await button(otherPhone, "Share, export, delete: Dax Orrel").waitFor();
  expect(JSON.stringify(await stored(otherPhone))).not.toMatch(/4471|locker|hermit|Empire|dock 12/);

  await otherPhone.goto("#/sheet");
  await button(otherPhone, "Fatigue 2").click();
  await otherPhone.goto("#/characters");
  await page.goto("#/settings");
  await chooseFile(otherPhone, await downloadFrom(page, "Export everything"));
  const choice = otherPhone.getByRole("radiogroup", { name: "Dax Orrel" });
  await expect(choice.getByRole("row")).toHaveText(["What differsOn this deviceIn the backup", "Fatigue21"]);
  await button(otherPhone, "Restore").click();
  const { notes, diary, allies, gear } = await dax(page);
  await expect.poll(() => dax(otherPhone)).toMatchObject({ fatigue: 2, notes, diary, allies, gear });
  await otherPhone.goto("#/journal");
  await expect(otherPhone.getByRole("main")).toContainText("Credits −75 · Bribe");
});

test("a file that would replace a character shows what differs", async ({ page }) => {
  await startCampaign(page);
  const file = JSON.parse(frozen("format-2-campaign/character"));
  Object.assign(file.state, { credits: 5, notes: "From the other phone.", gear: file.state.gear.slice(0, -1) });
  await page.goto("#/characters");
  await chooseFile(page, JSON.stringify(file));
  await expect(topPanel(page).getByRole("row")).toContainText([
    "What differs",
    /^GearScatter gun.*–$/,
    "Credits1,0205",
    /^NotesBoth versions are kept/,
  ]);
  await button(page, /^Keep this device’s figures/).click();
  await expect.poll(async () => (await dax(page)).notes).toMatch(/4471\.\s+From the other phone\.$/);
  expect((await dax(page)).credits).toBe(1020);
  await chooseFile(page, JSON.stringify(file));
  await button(page, "Replace").click();
  await expect.poll(async () => (await dax(page)).credits).toBe(5);
  await page.goto("#/diary");
  await expect(button(page, /^Scatter gun\s*Taken from the harbour master’s locker/)).toBeVisible();
});

test("going back to session 1 abandons the later ones, in the Journal and the Diary alike", async ({ page }) => {
  await startCampaign(page);
  await page.goto("#/journal");
  await page.getByText("Past sessions (2)").click();
  await button(page, "Go back to: End of session 1").click();
  await expect(page.getByText("What you wrote stays.")).toBeVisible();
  await expect(page.locator("details li")).toContainText(["Session 3, abandoned", "Session 2, abandoned"]);

  await page.goto("#/diary");
  await button(page, "Start session 2").click();
  await expect(button(page, "End the session")).toBeVisible();
  await page.reload();
  await button(page, /^Session 2 .*We left Ord Vell/).click();
  await expect(topPanel(page)).toContainText(/It gives nothing.*The harbour master wants his gun back/);
  await expect(topPanel(page)).not.toContainText("Bribe");
  await closePanel(page);

  await undo(page);
  await undo(page);
  await expect(page.getByRole("heading", { name: "Abandoned sessions" })).toBeHidden();
  await page.goto("#/journal");
  await expect(page.getByText("Past sessions (2)")).toBeVisible();
});

test("a session ends with its fight, and undoing that leaves its summary", async ({ page }) => {
  await pickKira(page);
  await button(page, "Combat").click();
  await startFirstFight(page);
  await page.goto("#/diary");
  await button(page, "End the session").click();
  await page.getByLabel("To remember next time").fill("The contact waits at dock 12.");
  await button(topPanel(page), "End the session").click();
  await button(page, "Done").click();
  await page.goto("#/sheet");
  await expect(page.getByTestId("last-time")).toContainText("dock 12");
  await expect(button(page, "Start session 2")).toBeVisible();

  await undo(page);
  await expect(page.getByTestId("last-time")).toBeHidden();
  await page.goto("#/diary");
  await button(page, "End the session").click();
  await expect(page.getByLabel("To remember next time")).toHaveValue("The contact waits at dock 12.");
});

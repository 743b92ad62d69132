import type { Page } from "@playwright/test";
import { tap, take } from "./support/builder";
import { cameraArguments, photographCodes, writeFilm } from "./support/camera";
import { button, chooseFile, downloadFrom, exportCharacter, openActions, pickAndStoreKira } from "./support/data";
import { readTable } from "./support/data";
import { expect, test, watchForFaults, whenInstalled } from "./support/fixtures";
import { dune, packFile } from "./support/packs";
import { closePanel, enterFaces, expectRoll, playWithRealDice, topPanel, undo } from "./support/table";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function storedOf(page: Page, kind: string) {
  const rows = Object.entries(await readTable(page, "records"));
  return rows.filter(([key]) => key.startsWith(kind)).map(([, row]) => row.state);
}

const bonusesHeld = async (page: Page) =>
  (await storedOf(page, "character"))
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .flatMap(({ custom }) => custom.map(({ effects }) => effects[0].add));

async function invent(page: Page, kind: string, name: string, text: string, skill: string, bonus: string) {
  await tap(page, kind);
  const form = topPanel(page);
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Description").fill(text);
  await form.getByLabel("Add an effect").selectOption({ label: "Bonus or penalty to rolls" });
  await form.getByLabel("Apply to a roll").selectOption({ label: skill });
  await form.getByLabel("Modifier").selectOption({ label: bonus });
  await tap(form, "Save");
  await expect(button(page, new RegExp(`^${name}`))).toBeVisible();
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("with no server, a pack passes through the camera in three taps, and its bonus shows in a roll", async ({
    page: master,
    playwright,
    launchOptions,
    server,
    faults,
  }, info) => {
    test.slow();
    const film = info.outputPath("camera.y4m");
    const browser = await playwright.chromium.launch({ ...launchOptions, args: cameraArguments(film) });
    const context = await browser.newContext();
    await watchForFaults(context, server.url, faults);
    const player = await context.newPage();
    await playWithRealDice(player);
    await master.clock.install();
    for (const page of [master, player]) {
      await page.goto(server.url);
      await whenInstalled(page);
    }
    await server.stop();

    await master.goto("#/packs");
    await link(master, /^Your own pack/).click();
    await tap(master, "Name the pack");
    await master.getByLabel("Name", { exact: true }).fill("Outer Rim");
    await tap(master, "Save");
    await invent(master, "Custom species", "Jawa", "Small, hooded and always haggling.", "Stealth", "+1");
    await invent(master, "Custom Edge", "Dune Walker", "Sure-footed on sand and scree.", "Athletics", "+3");
    await invent(master, "Custom Edge", "Cantina Ears", "Hears a deal across the room.", "Notice", "+2");
    await invent(master, "Custom Edge", "Scrap Merchant", "Sells anything that sparks.", "Persuasion", "+1");
    await tap(master, "Send");
    const codes = await photographCodes(master);

    // With a code missing, the receiver sees how far it has got.
    await writeFilm(film, codes.slice(1));
    await player.goto(`${server.url}#/packs`);
    await tap(player, "Scan a code");
    await expect(player.getByText(`${codes.length - 1} of ${codes.length} codes read`)).toBeVisible();
    await expect(player.getByRole("progressbar")).toHaveAttribute("value", `${codes.length - 1}`);
    const stream = await player.locator("video").evaluateHandle((video) => video.srcObject);
    await player.goBack();
    await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);

    await writeFilm(film, codes);
    await player.goto(`${server.url}#/sheet`);
    await tap(player, "Menu");
    await link(player, "House rules").click();
    await tap(player, "Scan a code");
    await expect(player.getByText("Received: Outer Rim, version 5", { exact: true })).toBeVisible({ timeout: 30_000 });
    await expect(link(player, /^Outer Rim/)).toContainText("4 entries");

    await player.goto(`${server.url}#/builder?new`);
    await player.reload();
    await player.getByLabel("Name").fill("Utini");
    await tap(player, /^Build step by step/);
    await tap(player, "Jawa");
    await expect(player.getByText("Small, hooded and always haggling.")).toBeVisible();
    await player.goto(`${server.url}#/builder?step=editor`);
    await take(player, "an Edge", "Dune Walker");
    await tap(player, "Finish and play");
    await tap(player, /^Athletics/);
    await enterFaces(player, 2, 1);
    await expectRoll(player, "5", "Success");
    await expect(topPanel(player)).toContainText("Dune Walker");
    await closePanel(player);

    // The character goes back the same way, with the entries that it uses and no others.
    await player.clock.install();
    await player.goto(`${server.url}#/characters`);
    await player.reload();
    const { state } = JSON.parse(await exportCharacter(player, "Utini"));
    expect(state.custom.map(({ name }) => name)).toEqual(["Jawa", "Dune Walker"]);
    await openActions(player, "Utini");
    await tap(player, "Share by link or QR code");
    await expect(player.getByRole("switch", { name: /^Simpler codes/ })).toBeChecked();
    await writeFilm(film, await photographCodes(player));
    const third = await browser.newContext();
    await server.restart();
    const friend = await third.newPage();
    await friend.goto(`${server.url}#/characters`);
    await tap(friend, "Scan a code");
    await expect(friend.getByRole("dialog", { name: "Utini" })).toContainText("Dune Walker", { timeout: 30_000 });
    await browser.close();
  });
});

test("a newer version is previewed, reaches characters and options, and is undone whole", async ({ page }) => {
  await pickAndStoreKira(page);
  // The characters' own file field takes a pack too.
  await page.goto("#/characters");
  await chooseFile(page, packFile(1));
  await expect(page.getByText("Received: Outer Rim, version 1", { exact: true })).toBeVisible();

  await page.goto("#/builder?step=advances");
  await tap(page, "New advance");
  await take(page, "an Edge", "Dune Walker");
  await tap(topPanel(page), "Save");
  await expect.poll(() => bonusesHeld(page)).toEqual([1]);
  await page.goto("#/force");
  await tap(page, "Add a power");
  await tap(page, /^Add.* Sandstorm/);
  await closePanel(page);
  await page.goto("#/sheet");
  await tap(page, "Bag");
  await tap(page, "Add gear");
  await tap(page, /^Gaffi stick/);
  await expect
    .poll(async () => (await storedOf(page, "character")).flatMap(({ powers, gear }) => [powers.at(-1), gear.at(-1)]))
    .toMatchObject([{ origin: "storm" }, { origin: "gaffi" }]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("#/rules?q=sabacc");
  await link(page, /^Sabacc/).click();
  await page.reload();
  await expect(page.getByText("<b>Bluff</b> is a Gambling roll.")).toBeVisible();

  for (const [name, facts] of Object.entries({ Sandstorm: "2 PP", "Gaffi stick": "50 cr" })) {
    await page.goto("#/packs?pack=received-rim");
    await link(page, name).click();
    await expect(page.getByRole("article")).toContainText(facts);
  }

  // With the camera refused, the scanner offers the other ways in.
  await page.goto("#/packs");
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tap(page, "Scan a code");
  await expect(topPanel(page).getByRole("alert")).toContainText("The camera was refused");
  await topPanel(page)
    .getByLabel("Or paste an export or a link")
    .fill(packFile(2, { options: { novicePowersFree: true } }));
  await tap(topPanel(page), "Import this text");
  const preview = page.getByRole("dialog", { name: "Outer Rim" });
  await expect(preview).toContainText(/From version 1 to version 2.*Kira Vost.*Novice power.*\+2.*Before: \+1/);
  expect(await bonusesHeld(page)).toEqual([1]);
  await tap(preview, "Take this version");
  const option = () => page.evaluate(() => localStorage.getItem("savage-datapad:setting:table-options"));
  await expect.poll(() => bonusesHeld(page)).toEqual([2]);
  expect(await option()).toBe('{"novicePowersFree":true}');

  await expect(preview).toBeHidden();
  await page.reload();
  await undo(page);
  await expect(link(page, /^Outer Rim/)).toContainText("Version 1");
  await expect.poll(() => bonusesHeld(page)).toEqual([1]);
  expect(await option()).toBe('{"novicePowersFree":false}');
  await tap(page, /^Redo: /);
  await expect.poll(() => bonusesHeld(page)).toEqual([2]);

  await link(page, /^Outer Rim/).click();
  await tap(page, "Send");
  const sent = await page.getByLabel("Link", { exact: true }).inputValue();
  await closePanel(page);
  const before = await storedOf(page, "character");
  await tap(page, "Remove the pack");
  await expect(link(page, /^Your own pack/)).toContainText("0 entries");
  await expect(link(page, /^Outer Rim/)).toBeHidden();
  expect(await storedOf(page, "character")).toEqual(before);

  await page.goto(sent);
  await tap(preview, "Add this pack");
  await expect(page).toHaveURL(/#\/packs$/);
  await page.goto("#/settings");
  const backup = JSON.parse(await downloadFrom(page, "Export everything"));
  expect(backup.records.find(({ kind }) => kind === "pack").state).toMatchObject({ name: "Outer Rim", version: 2 });
});

async function importHolders(page: Page, bonuses: Record<string, number>, fields: object = {}) {
  await pickAndStoreKira(page);
  const file = JSON.parse(await exportCharacter(page, "Kira Vost"));
  for (const [name, bonus] of Object.entries(bonuses)) {
    const state = { ...file.state, name, custom: [dune(bonus)], edges: [{ id: dune(bonus).id }], ...fields };
    await chooseFile(page, JSON.stringify({ ...file, id: name, state }));
    await expect(page.getByRole("status").getByText(name, { exact: true })).toBeVisible();
  }
  await page.locator(".character-list strong", { hasText: "Ana" }).click();
}

async function sentPack(page: Page) {
  await tap(page, "Send");
  const { state } = JSON.parse(await downloadFrom(page, "Export as a file"));
  await closePanel(page);
  return state;
}

test("an entry added to the player's own pack is edited, and undone, for all who have it", async ({ page }) => {
  await importHolders(page, { Ana: 1, Bo: 1, Cy: 2 });
  await page.goto("#/packs?pack=own");
  await page.getByLabel("An entry of Ana").selectOption({ label: "Dune Walker" });
  await tap(topPanel(page), "Add");
  await expect(button(page, /^Dune Walker/)).toHaveText([/\+1/]);

  const setBonus = async (bonus: string) => {
    await tap(page, /^Dune Walker/);
    await topPanel(page).getByRole("button", { expanded: false }).click();
    await page.getByLabel("Modifier").selectOption({ label: bonus });
    await tap(page, "Save");
  };
  await setBonus("+3");
  await expect.poll(() => bonusesHeld(page)).toEqual([3, 3, 2]);
  await undo(page);
  await expect.poll(() => bonusesHeld(page)).toEqual([1, 1, 2]);
  await expect(page.getByText("Version 3")).toBeVisible();

  await page.goto("#/builder?step=custom");
  await setBonus("+4");
  await expect.poll(() => bonusesHeld(page)).toEqual([4, 4, 2]);
  await undo(page);
  await expect.poll(() => bonusesHeld(page)).toEqual([1, 1, 2]);
  await tap(page, /^Redo: /);
  await expect.poll(() => bonusesHeld(page)).toEqual([4, 4, 2]);

  // The sheet has no step that would take one holder back without the other.
  await page.goto("#/sheet");
  await expect(button(page, /^Undo/)).toBeDisabled();
});

test("only what was picked is sent, without its holder's notes or state of play", async ({ page }) => {
  const secret = { id: "hindrance/custom-spy", name: "Imperial spy", severity: "major" };
  const vest = { id: "vest", name: "Flak vest", kind: "armour", armour: 2, quantity: 2, notes: "Stolen from Bo" };
  await importHolders(page, { Ana: 1 }, { custom: [dune(1), secret], gear: [vest] });
  await page.goto("#/builder?step=custom");
  await expect(button(page, /^Imperial spy/)).toBeVisible();
  await page.goto("#/packs?pack=own");
  await page.getByLabel("Gear of Ana").selectOption({ label: "Flak vest" });
  await page.getByLabel("Description sent with it").fill("Standard issue.");
  await page.reload();
  await tap(topPanel(page), "Add");
  const { entries, gear } = await sentPack(page);
  expect(entries).toEqual([]);
  expect(gear).toMatchObject([{ name: "Flak vest", armour: 2, notes: "Standard issue." }]);
  expect(JSON.stringify(gear)).not.toMatch(/Stolen|quantity|equipped/);
});

test("a character that arrives behind its pack catches up, with no visit to the packs", async ({ page }) => {
  await pickAndStoreKira(page);
  const file = JSON.parse(await exportCharacter(page, "Kira Vost"));
  await chooseFile(page, packFile(3));
  await expect(page.getByText("Received: Outer Rim, version 3", { exact: true })).toBeVisible();
  await page.goto("#/characters");
  await page.reload();
  const state = { ...file.state, name: "Ana", custom: [{ ...dune(1), pack: "rim" }], edges: [{ id: dune(1).id }] };
  await chooseFile(page, JSON.stringify({ ...file, id: "ana", state }));
  await expect.poll(() => bonusesHeld(page)).toEqual([3]);
});

import jsQR from "jsqr";
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { button, chooseFile, downloadFrom, exportCharacter, openActions, pickAndStoreKira } from "./support/data";
import { readTable, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";

const listed = (page) => page.locator(".character-list strong");

/** Text that does not compress. */
const noise = (hashes) =>
  Array.from({ length: hashes }, (_, seed) => createHash("sha256").update(`${seed}`).digest("base64")).join("");

async function kiraWith(page, fields) {
  await pickAndStoreKira(page);
  const file = JSON.parse(await exportCharacter(page, "Kira Vost"));
  return { ...file, id: "variant", state: { ...file.state, ...fields } };
}

test("export then import is identical, with unknown ids and fields, and text stays text", async ({
  page,
  otherPhone,
}) => {
  const name = "Zoé d’Alderaan <img src=x>";
  const file = await kiraWith(page, { name, homeworld: { moons: 2 }, edges: [{ id: "edge/from-the-future" }] });
  file.state.custom = [{ id: "edge/mine", name: "Œil vif", text: "<b>gras</b>", effects: [{ type: "unheard-of" }] }];
  await otherPhone.goto("#/characters");
  await expect(otherPhone.locator("input[type=file]")).not.toHaveAttribute("accept");
  await chooseFile(otherPhone, Buffer.from(`\ufeff${JSON.stringify(file).normalize("NFD")}`, "utf16le"));
  await expect(listed(otherPhone)).toHaveText([name]);
  expect(JSON.parse(await exportCharacter(otherPhone, name))).toEqual(file);

  await otherPhone.goto("#/sheet");
  await button(otherPhone, "Edges").click();
  await expect(otherPhone.getByRole("link", { name: /^edge\/from-the-future/ })).toContainText("It is kept");
});

test("asks before replacing, and can keep both", async ({ page }) => {
  await pickAndStoreKira(page);
  const text = (await exportCharacter(page, "Kira Vost")).replace("Kira Vost", "Kira II");
  await page.getByLabel("Or paste an export, a link or a stat block").fill(`Here:\n\`\`\`json\n${text}\n\`\`\``);
  await button(page, "Import this text").click();
  await expect(page.getByRole("dialog", { name: "Kira II" })).toContainText("already on this device, as “Kira Vost”");
  await button(page, "Close").click();
  expect(await storedStates(page)).toMatchObject([{ name: "Kira Vost" }]);

  await chooseFile(page, text);
  await button(page, "Keep both").click();
  await expect(listed(page)).toHaveText(["Kira II", "Kira Vost"]);

  await chooseFile(page, JSON.stringify({ ...JSON.parse(text), updatedAt: Date.UTC(2024, 2, 9, 12) }));
  await expect(page.getByRole("dialog")).toContainText(/On this device: .* · newerReceived: Mar 9, 2024/);
  await button(page, "Keep both").click();
  await expect(listed(page)).toHaveText(["Kira II", "Kira II (2)", "Kira Vost"]);
  await expect(page.getByRole("link", { name: /^Kira II/ })).toContainText([
    /Last changed/,
    /Last changed Mar 9, 2024/,
  ]);
});

test("the result of an import is in view under a long list, each time a link is opened", async ({ page }) => {
  const file = await kiraWith(page, {});
  await openActions(page, "Kira Vost");
  await button(page, "Share by link or QR code").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("#/characters");
  const result = page.getByRole("link", { name: "Open the sheet" });
  for (let count = 2; count <= 12; count++) {
    await chooseFile(page, JSON.stringify({ ...file, id: `copy-${count}` }));
    await expect(listed(page)).toHaveCount(count);
    await expect(result).toBeInViewport({ ratio: 1 });
  }

  await page.goto(link);
  await expect(button(page, "Keep both")).toBeVisible();
  for (const answer of ["Close", "Replace", "Keep both"]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.goto(link);
    await button(page, answer).click();
    await expect(page).toHaveURL(/#\/characters$/);
    if (answer !== "Close") await expect(result).toBeInViewport({ ratio: 1 });
  }
  await expect(listed(page)).toHaveCount(13);

  await page.goto("#/sheet");
  await page.goto(link.slice(0, -10));
  await expect(listed(page)).toHaveCount(13);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("a bad file names its cause, in either language, and changes nothing", async ({ page }) => {
  const file = await kiraWith(page, {});
  const before = await readTable(page, "records");
  for (const [content, cause] of [
    ["", "is empty"],
    [JSON.stringify(file).slice(0, 300), "cut off"],
    [`\n${JSON.stringify(file, null, 2).replace('"format":', '"format"')}`, "Error at line 6"],
    ['{"name":"Bob"}', "not a Savage Datapad character"],
    [JSON.stringify({ ...file, format: 99 }), "Update the app"],
    [JSON.stringify({ ...file, state: { ...file.state, wounds: -1 } }), "“wounds” is out of range: −1"],
  ]) {
    await chooseFile(page, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  // From disk: sending the browser a buffer of this size takes seconds.
  const large = test.info().outputPath("large.json");
  await writeFile(large, Buffer.alloc(20_000_001, " "));
  await page.locator("input[type=file]").setInputFiles(large);
  await expect(page.getByRole("alert")).toContainText("20 MB");
  await page.goto("#/settings");
  await button(page, "Français").click();
  await page.goto("#/characters?import=eJyr");
  await expect(page.getByRole("alert")).toContainText("Ce lien est tronqué");
  expect(await readTable(page, "records")).toEqual(before);
});

async function scanCode(page) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot({ animations: "disabled" });
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      canvas.drawImage(bitmap, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
      return { pixels: Array.from(data.filter((_, index) => index % 4 === 0)).join(), width, height };
    },
    [...picture],
  );
  const rgba = Uint8ClampedArray.from(pixels.split(",").flatMap((grey) => [grey, grey, grey, 255]));
  return jsQR(rgba, width, height).data;
}

test.describe(() => {
  // A dense code needs several pixels a module, or the reader fails on some of them.
  test.use({ deviceScaleFactor: 3 });

  test("a QR code says what it leaves out and opens as a preview; the link pastes", async ({ page, otherPhone }) => {
    const file = await kiraWith(page, { name: "Zoé d’Alderaan", notes: noise(30) });
    await chooseFile(page, JSON.stringify(file));
    await openActions(page, "Zoé d’Alderaan");
    await button(page, "Share by link or QR code").click();
    await expect(page.getByText("Left out of the link: the journal and the notes.")).toBeVisible();
    await page.getByRole("switch", { name: /^Include the notes/ }).check();
    await page.getByRole("switch", { name: /^Simpler codes/ }).uncheck();
    await expect(page.getByText("Left out of the QR code, to fit: the journal and the notes.")).toBeVisible();
    const scanned = await scanCode(page);
    const link = await page.getByLabel("Link", { exact: true }).inputValue();

    await otherPhone.goto(scanned);
    await expect(otherPhone.getByRole("dialog", { name: "Zoé d’Alderaan" })).toContainText("Iktotchi");
    expect(await storedStates(otherPhone)).toEqual([]);
    await button(otherPhone, "Save on this device").click();
    await expect(otherPhone).toHaveURL(/#\/characters$/);
    expect(await storedStates(otherPhone)).toEqual([{ ...file.state, notes: "", lacks: ["notes"] }]);

    // The whole link brings the notes, and the code that lacks them does not wipe them.
    for (const pasted of [link, scanned]) {
      await otherPhone.getByLabel("Or paste an export, a link or a stat block").fill(pasted);
      await button(otherPhone, "Import this text").click();
      await button(otherPhone, "Replace").click();
      await expect(otherPhone.getByRole("dialog")).toBeHidden();
      expect(await storedStates(otherPhone)).toEqual([file.state]);
    }
  });
});

test("duplicates, switches, bins, restores and erases", async ({ page }) => {
  await pickAndStoreKira(page);
  await openActions(page, "Kira Vost");
  await button(page, "Duplicate").click();
  await page.getByRole("link", { name: /^Kira Vost \(copy\)/ }).click();
  await expect(page.getByRole("heading", { name: "Kira Vost (copy)" })).toBeVisible();

  const binCopy = async () => {
    await openActions(page, "Kira Vost (copy)");
    await button(page, "Move to the bin").click();
    await expect(page.getByRole("link", { name: /^Kira Vost/ })).toContainText(["In play"]);
    await page.getByText("Bin (1)").click();
  };
  await binCopy();
  await button(page, "Restore").click();
  await expect(listed(page)).toHaveText(["Kira Vost", "Kira Vost (copy)"]);
  await binCopy();
  await button(page, "Erase for good").click();
  await button(page.getByRole("dialog"), "Erase for good").click();
  await expect.poll(() => storedStates(page)).toMatchObject([{ name: "Kira Vost" }]);
});

test("a backup moves characters, tools and settings to another phone", async ({ page, otherPhone }) => {
  await pickAndStoreKira(page);
  await button(page, "Wound 1").click();
  await page.goto("#/tools/senses");
  await button(page, "Blindsense").click();
  await page.goto("#/settings");
  await button(page, "Light").click();
  const backup = await downloadFrom(page, "Export everything");

  await otherPhone.goto("#/settings");
  await chooseFile(otherPhone, backup.replace('"wounds":1', '"wounds":1000'));
  await expect(otherPhone.getByRole("alert")).toContainText("Kira Vost: The field “wounds” is out of range");
  expect(await storedStates(otherPhone)).toEqual([]);
  await button(otherPhone, "Close").click();

  await otherPhone.getByRole("link", { name: "Sheet" }).click();
  await otherPhone.getByRole("link", { name: "Import" }).click();
  await chooseFile(otherPhone, backup);
  await expect(otherPhone.getByRole("dialog")).toContainText("Kira VostWill be added");
  await button(otherPhone, "Restore").click();
  await expect(otherPhone.locator("html")).toHaveAttribute("data-theme", "light");
  expect(await storedStates(otherPhone)).toEqual(await storedStates(page));
  await otherPhone.getByRole("link", { name: "Sheet" }).click();
  await button(otherPhone, /^Undo: Wounds/).click();
  await expect(button(otherPhone, "Wound 1")).toHaveAttribute("aria-pressed", "false");
});

test("an old backup over newer play shows both dates, and replaces only what is chosen", async ({ page }) => {
  const setting = (name) => page.evaluate((key) => JSON.parse(localStorage[key]), `savage-datapad:setting:${name}`);
  await pickAndStoreKira(page);
  await page.goto("#/settings");
  const backup = JSON.parse(await downloadFrom(page, "Export everything"));
  backup.exportedAt = backup.records[0].updatedAt = Date.UTC(2024, 2, 9, 12);
  backup.records.push({ ...backup.records[0], id: "dax", state: { ...backup.records[0].state, name: "Dax" } });
  Object.assign(backup.settings, { theme: "auto", bookmarks: ["rule/soak"] });
  await button(page, "Light").click();
  await page.evaluate(() => (localStorage["savage-datapad:setting:bookmarks"] = '["rule/fear"]'));
  await page.goto("#/sheet");
  await button(page, "Wound 1").click();
  await page.goto("#/characters");

  await chooseFile(page, JSON.stringify(backup));
  const kira = page.getByRole("radiogroup", { name: "Kira Vost" });
  await expect(kira.getByRole("radio", { name: /^On this device .* · newer$/ })).toBeChecked();
  await expect(page.getByRole("dialog")).toContainText("This device has changes newer than the backup");
  await page.getByRole("switch", { name: /^Dax/ }).uncheck();
  await button(page, "Restore").click();
  await expect.poll(() => setting("bookmarks")).toEqual(["rule/fear", "rule/soak"]);
  expect([await storedStates(page), await setting("theme")]).toMatchObject([[{ wounds: 1 }], "light"]);

  await chooseFile(page, JSON.stringify(backup));
  await kira.getByRole("radio", { name: /^In the backup Mar 9, 2024/ }).check();
  await page.getByRole("switch", { name: /^Theme/ }).check();
  await button(page, "Restore").click();
  await expect.poll(() => setting("theme")).toBe("auto");
  expect(await storedStates(page)).toMatchObject([{ wounds: 0 }, { wounds: 0 }]);
});

test("an export that could not read the storage says so, and is no backup", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Lost", "UnknownError");
    };
  });
  await page.goto("#/settings");
  await page.reload();
  await expect(page.getByText("No backup yet")).toBeVisible();
  await button(page, "Export everything").last().click();
  await expect(page.getByRole("alert").filter({ hasText: "Nothing was exported" })).toBeVisible();
  await expect(page.getByText("No backup yet")).toBeVisible();
});

test("a restore that was cancelled is not offered again on another screen", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.goto("#/characters");
  await expect(listed(page)).toHaveCount(1);
  await page.goto("#/settings");
  await chooseFile(page, await downloadFrom(page, "Export everything"));
  await button(page, "Cancel").click();
  await expect.poll(() => page.evaluate(() => history.state.panels)).toEqual([]);
  await page.goto("#/characters");
  await button(page, /^Share, export/).click();
  await expect(page.locator("dialog[open]")).toHaveCount(1);
  expect(await page.evaluate(() => history.state.panels.map(({ id }) => id))).toEqual(["character-actions"]);
});

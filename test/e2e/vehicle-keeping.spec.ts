import type { Page } from "@playwright/test";
import { button, chooseFile, downloadFrom, exportCharacter, pickAndStoreKira, putRow, readTable } from "./support/data";
import { expect, test, whenInstalled } from "./support/fixtures";
import { packFile } from "./support/packs";
import { preset } from "./support/table";
import { doubleTap } from "./support/taps";
import { HERON, linkTo, PLAYED_HERON, vehicleFile } from "./support/vehicle-files";

const KEEP = "Keep it on this device";
const CREW = [
  { station: "pilot", who: { id: "dax", character: "dax" }, name: "Dax Orrel" },
  { station: "gun turret", who: { id: "kira", character: "kira" }, name: "Kira Vost" },
];

const dialog = (page: Page) => page.getByRole("dialog").last();
const rows = async (page: Page) =>
  Object.entries(await readTable(page, "records")).filter(([key]) => key.startsWith("vehicle/"));
const vehicles = async (page: Page) => (await rows(page)).map(([, { state }]) => state);
const shownLink = (page: Page) => page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

async function take(page: Page, link: string, answer = KEEP) {
  await page.goto(link);
  await button(page, answer).click();
  await expect(page.getByText("Now on this device.")).toBeVisible();
  await expect(page).toHaveURL(/#\/vehicles$/);
}

/** As play would, whose moves other tests cover. */
async function alter(page: Page, fields: object) {
  const [[key, row]] = await rows(page);
  await putRow(page, key, { ...row, updatedAt: Date.now(), state: { ...row.state, ...fields } });
  await page.reload();
}

async function ownHeron(page: Page, fields?: object) {
  await take(page, linkTo("vehicles", vehicleFile()));
  await page.getByRole("link", { name: "Open its sheet" }).click();
  if (fields) await alter(page, fields);
}

async function act(page: Page, name: string) {
  await button(page, "Send, print…").click();
  await button(page, new RegExp(`^${name}`)).click();
}

async function handOver(page: Page) {
  await page.goto("#/vehicles?id=heron");
  await act(page, "Hand it over");
  await button(page, "Hand it over").click();
  await expect(page.getByRole("heading", { name: "Handed over" })).toBeVisible();
  await expect.poll(() => vehicles(page)).toMatchObject([{ handedOver: true }]);
  return shownLink(page);
}

test("a copy is the design alone, and a double tap, a reload or the history adds it once", async ({
  page,
  otherPhone,
}) => {
  await ownHeron(page, { crew: CREW });
  await act(page, "Send a copy");
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const [link, file] = [await shownLink(page), await downloadFrom(page, "Export as a file")];
  expect(file).not.toMatch(/4200|Borga|spice|Dax|heron"|wounds/);

  await otherPhone.goto("#/vehicles");
  await otherPhone.goto(link);
  await expect(dialog(otherPhone)).toContainText("Dorsal turret");
  await otherPhone.reload();
  await expect(dialog(otherPhone)).toContainText("A copy, as new");
  expect(await vehicles(otherPhone)).toEqual([]);
  await doubleTap(button(otherPhone, "Save on this device"));
  await expect(otherPhone).toHaveURL(/#\/vehicles$/);
  await otherPhone.reload();
  await otherPhone.goBack();
  await otherPhone.goForward();
  await expect(button(otherPhone, "Scan a code")).toBeVisible();
  await expect(otherPhone.getByRole("dialog")).toBeHidden();
  const [[key, { state }], ...others] = await rows(otherPhone);
  expect([key === "vehicle/heron", others]).toEqual([false, []]);
  expect(state).toMatchObject({ ...HERON, wounds: 0, credits: 0, debt: 0, cargo: [], crew: [], faults: [] });

  await chooseFile(otherPhone, file);
  await expect(dialog(otherPhone)).toContainText("already has one just like it");
  await button(otherPhone, "Add another").click();
  await expect.poll(() => vehicles(otherPhone)).toHaveLength(2);
});

test("a ship goes to another phone and comes back, and no old link rolls it back", async ({ page, otherPhone }) => {
  await ownHeron(page, { crew: CREW });
  const out = await handOver(page);
  await expect(button(page, "Send, print…")).toBeHidden();
  await page.reload();
  expect(await shownLink(page)).toBe(out);

  await take(otherPhone, out);
  const whole = { ...PLAYED_HERON, handOvers: ["first", expect.any(String)] };
  expect(await vehicles(otherPhone)).toMatchObject([{ ...whole, crew: [] }]);
  await alter(otherPhone, { credits: 100, notes: "Sold the galley." });
  await otherPhone.goto(out);
  await expect(dialog(otherPhone)).toContainText("already has this vehicle");
  await button(otherPhone, "Open its sheet").click();
  await expect(otherPhone).toHaveURL(/#\/vehicles\?id=heron$/);

  await page.goto(out);
  await expect(dialog(page)).toContainText("this is not its return");
  await button(page, "Close").click();
  await expect(page).toHaveURL(/#\/vehicles$/);
  await take(page, await handOver(otherPhone));
  const [back, ...others] = await vehicles(page);
  expect([back.credits, back.notes, back.handedOver, others]).toEqual([100, "Sold the galley.", undefined, []]);

  await otherPhone.goto(out);
  await expect(dialog(otherPhone)).toContainText("this is not its return");
});

test("a hand-over is undone, or taken back with a warning; two in play must be chosen between", async ({
  page,
  otherPhone,
}) => {
  await ownHeron(page, { crew: CREW });
  await handOver(page);
  await button(page, "Undo: Vehicle handed over").click();
  await take(otherPhone, await handOver(page));
  await button(page, "Take it back").click();
  await expect(dialog(page)).toContainText("The other device may have it too");
  await button(dialog(page), "Take it back").click();
  await expect(button(page, "Send, print…")).toBeVisible();
  await expect.poll(async () => (await vehicles(page))[0].handedOver).toBeUndefined();
  expect(await vehicles(page)).toMatchObject([{ crew: CREW }]);

  await alter(otherPhone, { credits: 100 });
  const back = await handOver(otherPhone);
  await page.goto(back);
  await expect(dialog(page).getByRole("row", { name: /Purse/ })).toHaveText(/4,200\s*100/);
  // On the narrowest phone, each side has room for a word of thirteen letters.
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await dialog(page).getByRole("cell", { name: "4,200" }).boundingBox()).width).toBeGreaterThan(130);
  await page.setViewportSize(usual);
  await button(page, "Keep mine").click();
  await expect(page).toHaveURL(/#\/vehicles$/);
  expect(await vehicles(page)).toMatchObject([{ credits: 4200 }]);
  await take(page, back, "Replace");
  expect(await vehicles(page)).toMatchObject([{ credits: 100 }]);
  await page.getByRole("link", { name: "Open its sheet" }).click();
  await button(page, "Undo: Vehicle received").click();
  await expect.poll(() => vehicles(page)).toMatchObject([{ credits: 4200 }]);
});

test("it cannot be handed over while a message is on its way", async ({ page, server }) => {
  const args = { of: "credits", count: 50 };
  const message = { id: "m.0", kind: "gift", args, from: "", to: { id: "far", character: "~far" } };
  // A table is linked, and that phone has not been heard from.
  await server.startRelay();
  await preset(page, "device.link", { role: "host", secret: "5a".repeat(32), former: [] });
  await ownHeron(page, { outbox: { "m.0": { at: 1, message } }, sent: ["m.0"] });
  await act(page, "Hand it over");
  await expect(dialog(page).getByRole("alert")).toContainText("It cannot leave yet");
  await expect(button(page, "Hand it over")).toBeDisabled();
});

test("bad input is refused with its cause", async ({ page }) => {
  await page.goto("#/vehicles");
  for (const [text, cause] of [
    ["Size 3, Handling +1", "Add a vehicle"],
    [vehicleFile().slice(0, -30), "its end is cut off"],
    [vehicleFile({ ...HERON, size: 500 }), "“size” is out of range"],
    [vehicleFile({ name: "Raft" }), "“craft” is missing"],
    [vehicleFile(HERON, { format: 2 }), "newer version"],
    [vehicleFile(PLAYED_HERON, { id: "a/b" }), "“id”"],
    [vehicleFile(HERON, { kind: "senses" }), "not a vehicle"],
    [linkTo("vehicles", vehicleFile()).slice(0, -20), "cut short"],
  ]) {
    await chooseFile(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await vehicles(page)).toEqual([]);
});

test("whatever is given to the wrong screen reaches the right one", async ({ page }) => {
  await pickAndStoreKira(page);
  const kira = await exportCharacter(page, "Kira Vost");
  for (const screen of ["characters", "packs"]) {
    await page.goto(linkTo(screen, vehicleFile()));
    await expect(dialog(page)).toContainText("It is handed over to you");
    await button(page, "Close").click();
    await expect(page).toHaveURL(/#\/vehicles$/);
  }
  await page.getByRole("textbox", { name: /^Or paste/ }).fill(kira);
  await button(page, "Import this text").click();
  await expect(dialog(page)).toContainText("This character is already on this device");
  await page.goto(linkTo("vehicles", packFile(1, {}).replace('"state"', '"leftOut":[],"state"')));
  await expect(dialog(page)).toContainText("Outer Rim");
  await expect(page).toHaveURL(/#\/packs/);
});

test("the bin keeps a vehicle until it is restored or erased", async ({ page }) => {
  await ownHeron(page, { credits: 7 });
  await act(page, "Move to the bin");
  await expect(page).toHaveURL(/#\/vehicles$/);
  await button(page.locator(".toasts"), "Undo").click();
  await page.getByRole("link", { name: /^Grey Heron/ }).click();
  await act(page, "Move to the bin");
  await expect(page.getByText("Bin (1)")).toBeVisible();

  await page.goto(linkTo("vehicles", vehicleFile()));
  await expect(dialog(page)).toContainText("is in the bin");
  await button(dialog(page), "Restore").click();
  await act(page, "Move to the bin");
  expect(await vehicles(page)).toMatchObject([{ credits: 7 }]);
  await page.getByText("Bin (1)").click();
  await button(page, "Restore").click();
  await page.getByRole("link", { name: /^Grey Heron/ }).click();
  await act(page, "Move to the bin");
  await page.getByText("Bin (1)").click();
  await button(page, "Erase for good").click();
  await button(dialog(page), "Erase for good").click();
  await expect.poll(() => vehicles(page)).toEqual([]);
});

test("a backup holds vehicles, names them, and shows what differs", async ({ page, otherPhone }) => {
  await ownHeron(page, { name: "" });
  await page.goto("#/characters");
  const backup = await downloadFrom(page, /^Export/);
  await otherPhone.goto("#/vehicles");
  await chooseFile(otherPhone, backup);
  await expect(dialog(otherPhone).getByRole("heading", { name: "Vehicles" })).toBeVisible();
  await expect(dialog(otherPhone).getByRole("switch", { name: /^Light freighter/ })).toBeChecked();
  await button(otherPhone, "Restore").click();
  await expect.poll(() => vehicles(otherPhone)).toEqual(await vehicles(page));

  await alter(page, { credits: 9, notes: "Owes a favour." });
  await chooseFile(page, backup);
  await expect(dialog(page).getByRole("row", { name: /Purse/ })).toHaveText(/9\s*4,200/);
  await button(page, "Restore").click();
  await expect.poll(() => vehicles(page)).toMatchObject([{ credits: 9, notes: `Owes a favour.\n\n${HERON.notes}` }]);
});

test("it prints on one page, ticked as it stands, and leaves the character's sheet its own", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await pickAndStoreKira(page);
  await ownHeron(page, { crew: CREW });
  await act(page, "Print");
  await page.emulateMedia({ media: "print" });
  const paper = page.locator(".paper");
  await expect(paper.getByRole("heading")).toHaveText(["Grey Heron", "Stations", "Hold", "Notes"]);
  await expect(page.locator("#app")).toBeHidden();
  await expect(paper.locator("dd")).toHaveText(["12", "+1", "800 km/h", "33 (8)", "6", "d6"]);
  await expect(paper.locator(".boxes")).toHaveText(["Hull××", "Shields×", "Controls", "Engine×", "System"]);
  await expect(paper.locator(".boxes").first().locator(".box")).toHaveCount(6);
  await expect(paper.getByRole("row", { name: /Nose cannon/ })).toHaveText(/3d10.*×/);
  await expect(paper.getByRole("row", { name: /Dorsal turret/ })).toContainText("+2 to hit and +4 to damage");
  for (const line of [/Pilot\s*Dax Orrel/, /Dorsal turret\s*Kira Vost/, /Purse\s*4,200/, /15,000 · Borga/, /×3\s*60/])
    await expect(paper).toContainText(line);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);

  await page.emulateMedia({ media: "screen" });
  await button(page, "Menu").click();
  await button(page, "Print the sheet").click();
  await expect(paper.locator("h1")).toHaveText("Kira Vost");
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a vehicle is received and handed over with no network", async ({ page, context }) => {
    await page.goto("./");
    await whenInstalled(page);
    await context.setOffline(true);
    await ownHeron(page);
    await handOver(page);
    await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  });
});

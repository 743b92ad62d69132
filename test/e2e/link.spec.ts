import type { Page } from "@playwright/test";
import { cameraArguments, writeFilm } from "./support/camera";
import { aim, pick, place, places, spades, unfold } from "./support/company";
import { button, pickAndStoreKira, storedStates } from "./support/data";
import { expect } from "./support/fixtures";
import { addFoes, backInRange, cutOff, joinAs, linkLine, linkPhones, phoneOn, test } from "./support/link";
import { closePanel, preset, topPanel, undo } from "./support/table";
import { doubleTap } from "./support/taps";

const sheetOn = async (page: Page) => (await storedStates(page)).find(({ species }) => species);
const creditsOn = async (page: Page) => (await sheetOn(page)).credits;

async function give(phone: Page, credits: number, whom: string) {
  await button(phone, "Bag").click();
  await button(phone, "Give…").click();
  await button(topPanel(phone), whom).click();
  await topPanel(phone).getByLabel("Amount").fill(`${credits}`);
  await pick(phone, `Give to ${whom}`);
}

test("with no table linked, nothing connects and none of its code loads, and a first fight asks who deals", async ({
  page,
  relay,
}) => {
  const reached: string[] = [];
  page.on("websocket", (socket) => reached.push(socket.url()));
  page.on("request", (request) => /\/link-|\/relay$/.test(request.url()) && reached.push(request.url()));
  await pickAndStoreKira(page);
  for (const name of ["Combat", "Start a fight"]) await button(page, name).click();
  await expect(topPanel(page).getByRole("link", { name: /^Join a table/ })).toBeVisible();
  await doubleTap(button(page, /^The game master/));
  await pick(page, ...spades(9));
  await expect(button(page, /^9 of spades Round 1/)).toBeVisible();
  await page.reload();
  for (const name of ["Combat", "End the fight", "Start a fight", ...spades(8)]) await button(page, name).click();
  await expect(button(page, /^8 of spades Round 1/)).toBeVisible();
  await page.goto("#/table");
  await button(page, /^Add: Kira/).click();
  await expect(places(page)).toHaveCount(1);
  expect(reached).toEqual([]);

  await button(page, "Link the phones").click();
  await expect(topPanel(page).getByRole("img", { name: "The table’s code" })).toBeVisible();
  expect(reached.filter((url) => /link-relay|^ws:/.test(url)).length, relay.address).toBeGreaterThan(1);
});

test("from inside the app, a player joins in 3 taps and pointing the camera", async ({
  page: master,
  playwright,
  launchOptions,
  server,
  relay,
  faults,
}, info) => {
  await linkPhones(master, relay);
  await linkLine(master).click();
  const film = info.outputPath("camera.y4m");
  await writeFilm(film, [await master.getByRole("img", { name: "The table’s code" }).screenshot()]);
  const browser = await playwright.chromium.launch({ ...launchOptions, args: cameraArguments(film) });
  const phone = await phoneOn(browser, server.url, faults);
  await pickAndStoreKira(phone);

  await button(phone, "Menu").click();
  await phone.getByRole("link", { name: "Join a table" }).click();
  await expect(phone.getByText(`through the relay ${new URL(server.url).host}`)).toBeVisible({ timeout: 30_000 });
  await button(phone, "Join").click();
  await expect(linkLine(phone)).toHaveText("At the table");
  await expect(topPanel(master).getByRole("status").first()).toHaveText(/^Kira Vost\s*In touch$/);
  await browser.close();
});

test("phones, a paper sheet and a character of the game master's device act on each other", async ({
  newPhone,
  relay,
}) => {
  const [master, kira, dax] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await linkPhones(master, relay);
  await master.goto("#/sheet");
  await button(master, /^Vesh/).click();
  await master.goto("#/table");
  await button(master, /^Add: Vesh/).click();
  for (const name of ["Zuckuss", "dax orrel"]) {
    await button(master, "Add: Player").click();
    await topPanel(master).getByLabel("Name").fill(name);
    await topPanel(master).getByLabel("Toughness without armour").fill("5");
    await pick(master, "Save");
  }
  await joinAs(kira, link, "Kira");
  await joinAs(dax, link, "Dax");
  await expect(places(master), "Dax takes over the place that was kept for him").toHaveCount(4);

  await button(master, "Call for a roll").click();
  await pick(master, "Notice");
  await button(dax, "Roll").click();
  await pick(dax, 5, 2);
  await closePanel(dax);
  await expect(master.locator(".list.lines .row", { hasText: "Dax" })).toContainText("5 · Success");
  await expect(place(master, "Dax")).toContainText(/Notice\s5/);
  await expect(place(master, "Kira")).toContainText("1 answer due");
  await expect(linkLine(kira)).toHaveText("Answer needed");
  await button(kira, "Skip").click();

  const vesh = await creditsOn(master);
  await give(dax, 30, "Vesh Karda");
  await expect.poll(() => creditsOn(master)).toBe(vesh + 30);
  await undo(dax);
  await expect.poll(() => creditsOn(master)).toBe(vesh);

  // 10 against a Toughness of 5 is a Wound.
  await button(dax, "Combat").click();
  await aim(dax, "Zuckuss");
  await button(dax, /^Blaster pistol/).click();
  await pick(dax, 5, 5, /^Damage/, 5, 5, "Apply to Zuckuss");
  await expect(master.locator("main")).toContainText("1 Wound, Shaken (Dax Orrel)");

  // Between two phones, with the game master's gone. Protection adds 2 of armour.
  await master.close();
  await expect(linkLine(kira)).toHaveText("Game master away");
  await button(kira, "Combat").click();
  await button(kira, /Protection.*%/).click();
  await pick(kira, ...spades("King"), 5, 2);
  await aim(kira, "Dax Orrel");
  await pick(kira, /^Apply to/);
  await expect(button(dax, /Toughness$/)).toContainText("9 (4)");
  await button(kira, /^Protection · Armour \+\d · → Dax Orrel/).click();
  await pick(kira, "End it");
  await expect(button(dax, /Toughness$/)).toContainText("7 (2)");

  const [hers, his] = [await creditsOn(kira), await creditsOn(dax)];
  await give(dax, 20, "Kira Vost");
  await expect.poll(() => creditsOn(kira)).toBe(hers + 20);
  await undo(kira);
  await expect(dax.locator("main .notice", { hasText: "Kira Vost declined: 20 credits" })).toBeVisible();
  await expect.poll(async () => [await creditsOn(kira), await creditsOn(dax)]).toEqual([hers, his]);
});

test("with no relay, a phone that was reloaded plays on, and a week later it catches up", async ({
  newPhone,
  relay,
}) => {
  const [master, kira] = [await newPhone(), await newPhone()];
  await joinAs(kira, await linkPhones(master, relay), "Kira");
  await addFoes(master, "Troopers");
  await button(master, "Deal round 1").click();
  await pick(master, ...spades("Ace", 9));
  await expect(linkLine(kira)).toHaveText("Your turn");
  await relay.stop();
  await kira.reload();

  await button(kira, "Combat").click();
  await aim(kira, "Troopers");
  await button(kira, /^Standard lightsaber/).click();
  await pick(kira, 5, 5, /^Damage/, 3, 3, 3, /^Apply to/);
  await doubleTap(button(kira, "Draw my own cards"));
  await button(kira, "Next round").click();
  await pick(kira, ...spades(7));
  await expect(button(kira, /^7 of spades Round 2/)).toBeVisible();
  await kira.goto("#/join");
  await expect(kira.locator("main")).toContainText("9 damage → Troopers 1");
  await expect(kira.locator("main")).toContainText(/The relay 127.0.0.1:\d+ cannot be reached/);
  await button(master, "End the fight").click();

  const contexts = [master, kira].map((page) => page.context());
  for (const page of [master, kira]) await page.close();
  await relay.start();
  const [masterLater, kiraLater] = await Promise.all(contexts.map((context) => context.newPage()));
  for (const page of [kiraLater, masterLater]) {
    await page.clock.install({ time: Date.now() + 7 * 86_400_000 });
    await page.goto("./");
  }
  await expect(place(masterLater, "Troopers")).toContainText("5 of 6");
  await expect(linkLine(kiraLater)).toHaveText("At the table");
  await expect.poll(async () => (await sheetOn(kiraLater)).fight).toBeUndefined();
});

test("the table's pack and options are offered, and taken only on a tap", async ({ newPhone, relay }) => {
  const [master, kira] = [await newPhone(), await newPhone()];
  await preset(master, "table-options", { novicePowersFree: true, gmDealsCards: true });
  await joinAs(kira, await linkPhones(master, relay), "Kira");
  const options = () => kira.evaluate(() => localStorage["savage-datapad:setting:table-options"]);
  const offer = kira.getByText("The table has house rules.");
  await button(kira, "No thanks").click();
  await kira.reload();
  await expect(linkLine(kira)).toHaveText("At the table");
  await expect(offer).toBeHidden();
  expect(await options()).toBeUndefined();

  await master.goto("#/packs?pack=own");
  await button(master, "House rule").click();
  await topPanel(master).getByRole("textbox").first().fill("Sabacc");
  await pick(master, "Save");
  await button(kira, "See").click();
  await expect(topPanel(kira)).toContainText(/No penalty for a Novice power.*Sabacc/s);
  await doubleTap(button(topPanel(kira), "Add this pack"));
  await expect(offer).toBeHidden();
  expect(await options()).toBe('{"novicePowersFree":true}');
  await kira.goto("#/rules?q=sabacc");
  await expect(kira.locator("main").getByRole("link", { name: /^Sabacc/ })).toBeVisible();
});

test("trackers that have no name are asked for one on joining", async ({ newPhone, relay }) => {
  const [master, phone] = [await newPhone(), await newPhone()];
  const link = await linkPhones(master, relay);
  await phone.goto("./#/trackers");
  await expect.poll(() => storedStates(phone)).toHaveLength(1);
  await phone.goto(link);
  await expect(button(phone, "Join")).toBeDisabled();
  await phone.getByLabel("Your character’s name, for the table").fill("Bossk");
  await button(phone, "Join").click();
  await expect(place(master, "Bossk")).toHaveCount(1);
  expect(await storedStates(phone)).toMatchObject([{ name: "Bossk" }]);
});

test("a player with a paper sheet joins, is removed, asks again and leaves", async ({ newPhone, relay }) => {
  const [master, phone] = [await newPhone(), await newPhone()];
  const link = await linkPhones(master, relay);
  await phone.goto("./");
  await phone.getByRole("link", { name: "Join", exact: true }).click();
  await closePanel(phone);
  await phone.getByLabel("Paste the table’s link").fill(`Tonight: <${link.slice(0, 70)}\n> ${link.slice(70)}>.`);
  await button(phone, "Open this link").click();
  await phone.reload();
  await phone.getByLabel("My sheet is on paper. Its name").fill("<b>Zuckuss</b>");
  await doubleTap(button(phone, "Join"));
  await expect(phone).toHaveURL(/#\/trackers$/);
  await expect(place(master, "<b>Zuckuss</b>")).toHaveCount(1);
  expect(await storedStates(phone)).toHaveLength(1);
  await phone.goBack();
  await expect(phone).not.toHaveURL(/key=/);
  await phone.goto(link);
  await expect(button(phone, "Leave the table"), "the same code asks nothing").toBeVisible();

  await unfold(master, "Zuckuss");
  await button(master, "Remove").click();
  await expect(phone.getByText("The game master has removed you")).toBeVisible();
  await expect(places(master)).toHaveCount(0);
  await undo(master);
  await expect(phone.getByText("The game master has removed you")).toBeHidden();
  await button(master, /^Redo/).first().click();
  await doubleTap(button(phone, "Ask for a seat"));
  await expect(places(master)).toHaveCount(1);

  await cutOff(phone);
  await expect(linkLine(master)).toHaveText("0 of 1");
  await backInRange(phone);
  await expect(linkLine(master)).toHaveText("1 of 1");
  await button(phone, "Leave the table").click();
  await pick(phone, "Leave the table");
  await expect(places(master)).toHaveCount(0);
  await expect.poll(async () => (await sheetOn(phone)).seated).toBeUndefined();
});

test("a phone tells of its seat while another character is open, and of a table that closed while it was away", async ({
  newPhone,
  relay,
}) => {
  const [master, phone] = [await newPhone(), await newPhone()];
  await joinAs(phone, await linkPhones(master, relay), "Kira");
  await phone.getByRole("link", { name: /^Kira/ }).click();
  for (const name of [/^Ready/, /^Dax/]) await button(phone, name).click();
  await expect(phone.getByRole("heading", { name: "Dax Orrel" })).toBeVisible();
  await unfold(master, "Kira");
  await button(master, "Hit").click();
  await topPanel(master).getByLabel("Damage", { exact: true }).fill("9");
  await pick(master, "Add this hit");
  const notice = phone.locator(".notice", { hasText: "Kira Vost: Game master: 9 damage" });
  await notice.getByRole("button").click();
  await button(phone, "Take it").click();
  await expect(place(master, "Kira")).toContainText("1 Wound · Shaken");

  await cutOff(phone);
  await button(master, "Reward").click();
  await pick(master, "500 credits");
  await linkLine(master).click();
  await button(master, "Close the table").click();
  await expect(topPanel(master)).toContainText("will be given up");
  await pick(master, "Close the table");
  await expect(master.locator("main .notice")).toContainText("Never delivered to Kira Vost: 500 credits.");
  await backInRange(phone);
  await expect(phone.getByText("The table is no longer on the relay.")).toBeVisible({ timeout: 30_000 });
});

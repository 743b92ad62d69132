import type { Page } from "@playwright/test";
import { aim, apply, dock, pick, place, spades } from "./support/company";
import { button, openActions, pickAndStoreKira, putRow, readTable, storedStates } from "./support/data";
import { expect, test, whenInstalled } from "./support/fixtures";
import { closePanel, expectRoll, playWithRealDice, preset, topPanel, undo } from "./support/table";
import { doubleTap } from "./support/taps";
import { addVehicle, CHASE_CARDS, enterCards, expectLines, prompt, track } from "./support/vehicles";

const sheet = async (page: Page) => (await storedStates(page)).find(({ species }) => species);
const ship = async (page: Page) => (await storedStates(page)).find(({ craft }) => craft);
const fill = (page: Page, label: string, text: string) => topPanel(page).getByLabel(label, { exact: true }).fill(text);

/** Dax, who has Piloting (Transport) d8, at the controls of a freighter. */
async function daxAboard(page: Page, edges: string[] = []) {
  await playWithRealDice(page);
  await page.goto("./");
  await button(page, /^Dax/).click();
  await expect.poll(() => sheet(page)).toBeTruthy();
  const [key, row] = Object.entries(await readTable(page, "records")).find(([, { state }]) => state.species);
  const state = { ...row.state, credits: 500, edges: [...row.state.edges, ...edges.map((id) => ({ id }))] };
  await putRow(page, key, { ...row, state });
  await page.goto("#/vehicles");
  await page.reload();
  await addVehicle(page, "Light freighter");
  await expect(button(page, /^Pilot · Dax/)).toBeVisible();
}

async function beHit(page: Page, damage: number) {
  await button(page, "Hit").click();
  await fill(page, "Damage", `${damage}`);
  await doubleTap(button(page, "Add this hit"));
}

test("a player with no vehicle sees nothing new, and loads none of its code", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => /\/(crewing|hosting)-/.test(request.url()) && loaded.push(request.url()));
  await pickAndStoreKira(page);
  await button(page, "Combat").click();
  await button(page, /^Standard lightsaber/).click();
  await closePanel(page);
  await expect(page.locator(".under-way")).toHaveCount(0);
  expect(loaded).toEqual([]);

  await page.goto("#/vehicles");
  await addVehicle(page, "Light freighter");
  await page.goto("#/sheet");
  await expect(page.locator(".under-way").getByRole("link", { name: "Light freighter Pilot" })).toBeVisible();
  expect(loaded).not.toEqual([]);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("alone and offline, an ace soaks for his ship, loses control of it, and is hurt in its hull", async ({
    page,
    context,
  }) => {
    await daxAboard(page, ["edge/ace-pilot"]);
    await whenInstalled(page);
    await context.setOffline(true);
    await page.reload();
    // 46 against 30 is four Wounds, of which the shields take two.
    await beHit(page, 46);
    await expect(prompt(page, "Shields −2, 2 Wounds")).toHaveCount(1);
    const { white } = (await sheet(page)).tokens;
    await button(page, /^Soak.*white token/).click();
    await pick(page, 5, 1);
    await closePanel(page);
    // Closing the panel is no way to roll again.
    await page.reload();
    await button(page, "See the roll").click();
    await expectRoll(page, "5", "Success");
    await doubleTap(button(page, "Apply"));
    await expect(button(page, "−1 Handling")).toBeVisible();
    expect([(await sheet(page)).tokens.white, (await ship(page)).wounds]).toEqual([white - 1, 1]);

    await undo(page);
    await expect(button(page, "0 Handling")).toBeVisible();
    await button(page, /^Redo: /).click();
    await button(prompt(page, "Keep control"), "Roll").click();
    await pick(page, 3, 2);
    // The ace ignores his ship's −1.
    await expectRoll(page, "3", "Failure");
    await pick(page, "Apply");
    await button(prompt(page, "Out of control"), "Roll").click();
    await pick(page, 3, 4);
    await button(prompt(page, "Critical hit"), "Roll").click();
    await pick(page, 4, 5);
    await expect(page.getByRole("link", { name: "Critical hit (9): Dax Orrel takes 39 damage" })).toBeVisible();
    await expect
      .poll(() => sheet(page))
      .toMatchObject({ conditions: [{ id: "condition/distracted" }], hit: { damage: 39 } });
    await page.goto("#/tokens");
    await expect(button(page, /^Undo: Light freighter/)).toBeVisible();
    await undo(page);
    await expect.poll(async () => (await sheet(page)).hit).toBeUndefined();
  });
});

test("the shields come back when a lone player's scene ends, and one undo takes both back", async ({ page }) => {
  await daxAboard(page);
  await beHit(page, 5);
  await page.goto("#/sheet");
  const fight = async () => {
    for (const name of ["Combat", "Start a fight"]) await button(page, name).click();
  };
  await fight();
  await pick(page, /^This phone/, ...spades(9));
  await expect(page.locator(".under-way")).toContainText("Latest damage · 5 damage");
  await button(page, "End the fight").click();
  await expect(page.locator(".under-way")).not.toContainText("damage");
  await page.getByRole("link", { name: /^Light freighter/ }).click();
  await button(page, "Shield 2").click();
  await page.goto("#/sheet");
  await fight();
  await pick(page, ...spades(9));
  await page.getByRole("link", { name: /^Light freighter/ }).click();
  await expect(button(page, /^Undo: Dax Orrel: Round 1/)).toBeVisible();
  await button(page, "Next round").click();
  await pick(page, ...spades(8));
  await expect(button(page, /spades Round 2/)).toBeVisible();
  await page.goBack();
  expect((await ship(page)).shieldsLost).toBe(1);
  await button(page, "End the fight").click();
  await expect.poll(async () => (await ship(page)).shieldsLost).toBe(0);
  await undo(page);
  await expect(button(page, "End the fight")).toBeVisible();
  await expect.poll(async () => (await ship(page)).shieldsLost).toBe(1);
  await button(page, /^Redo: /).click();
  await expect.poll(async () => (await ship(page)).shieldsLost).toBe(0);
});

test("a roll that waits to be applied says so in place of its odds", async ({ page }) => {
  await daxAboard(page);
  await button(page, "Shield 2").click();
  await button(page, /^Raise the shields.*Navigation/).click();
  await pick(page, 5, 1);
  await closePanel(page);
  await button(page, /^Raise the shields Already rolled/)
    .first()
    .click();
  await expectRoll(page, "5", "Success");
});

test("with no table, a gunner notes the target's Size, evasion and speed on the ship's page", async ({ page }) => {
  await daxAboard(page);
  await button(page, /^Dorsal turret · Nobody/).click();
  await pick(page, "Unnamed crew (d6)");
  await button(page, /^Situation.*Unnamed crew/).click();
  await expect(button(topPanel(page), /^Wild Attack/)).toHaveCount(0);
  for (const [field, label] of [
    ["Target’s Size", "4 to 7 (−2)"],
    ["Target’s evasion", "−4 · Evade as an action"],
    ["Your evasion", "−2 · Evade"],
    ["Speed gap", "−1 · 100 km/h"],
  ])
    await topPanel(page).getByLabel(field).selectOption({ label });
  await pick(page, "Done");
  await page.reload();
  await button(page, "Your evasion −2").click();
  await button(page, /^Dorsal turret · Unnamed crew/).click();
  await pick(page, 3);
  await expectLines(page, { scale: "−2", "chase-evade": "−4", "relative-speed": "−1" });
});

test("a fight starts and ends on the ship's page, and a wreck offers no roll", async ({ page }) => {
  await daxAboard(page);
  await button(page, "Start a fight").click();
  await pick(page, /^This phone/);
  await enterCards(page, ...spades(9));
  await expect(page.getByText("Round 1")).toBeVisible();
  for (const name of ["End the fight", "Set by hand"]) await button(page, name).click();
  await pick(page, /wreck/i);
  await expect(page.getByText(/^Pilot · Dax/)).toBeVisible();
  await expect(button(page, /^Pilot · Dax/)).toHaveCount(0);
});

test("an unnamed crew fires a turret with its one die", async ({ page }) => {
  await daxAboard(page);
  await button(page, /^Dorsal turret · Nobody/).click();
  await pick(page, "Unnamed crew (d6)");
  await button(page, /^Dorsal turret · Unnamed crew/).click();
  await pick(page, 3);
  await expectLines(page, { "vehicle-weapons": "+2" });
  await expectRoll(page, "5", "Success");
  await pick(page, "Damage", 1, 2, 3);
  await page.reload();
  await expectRoll(page, "10");
  await fill(page, "Target’s Toughness", "5");
  await expect(page.getByTestId("damage-effect")).toHaveText("1 Wound");
  await pick(page, "Target is a vehicle");
  await expect(page.getByTestId("damage-effect")).toHaveText("1 Wound, Shaken");
});

test("a new vehicle that is closed by mistake is reopened whole", async ({ page }) => {
  await page.goto("#/vehicles");
  await button(page, "Add a vehicle").click();
  await pick(page, "New vehicle");
  await fill(page, "Name", "Dawn Heron");
  await pick(page, "Add a weapon");
  await fill(page, "Name", "Twin lasers");
  await pick(page, "Add");
  await expect(button(topPanel(page), /Twin lasers/)).toBeVisible();
  await page.goBack();
  await button(page, "Reopen").click();
  await pick(page, "Save");
  await expect.poll(() => ship(page)).toMatchObject({ name: "Dawn Heron", weapons: [{ name: "Twin lasers" }] });

  await button(page, "Edit").click();
  await fill(page, "Name", "Dusk Heron");
  await page.goBack();
  await expect(button(page, "Reopen")).toBeVisible();
  await button(page, "Menu").click();
  await expect(topPanel(page)).toBeVisible();
  expect(await page.locator(".toast").count(), "another panel ends the offer").toBe(0);
});

test("credits and items go between a character and the hold, and pay off the debt", async ({ page }) => {
  await daxAboard(page);
  const wealth = async () => [(await sheet(page)).credits, (await ship(page)).credits, (await ship(page)).debt];
  await button(page, "Cargo hold").click();
  await pick(page, "Put in");
  await fill(page, "Amount", "300");
  await doubleTap(button(page, "Give to Light freighter"));
  await expect(page.getByTestId("purse")).toHaveText("300");
  await pick(page, "Put in");
  await topPanel(page).getByLabel("What").selectOption({ label: "Comlink" });
  await pick(page, "Give to Light freighter");
  await expect(button(topPanel(page), "Comlink ×1")).toBeVisible();
  await pick(page, "Hand out");
  await topPanel(page).getByLabel("What").selectOption({ label: "Comlink" });
  await pick(page, /^Give to Dax/);
  await expect(topPanel(page).getByText("The hold is empty.")).toBeVisible();
  await closePanel(page);
  await expect
    .poll(async () => (await sheet(page)).gear.filter(({ sample }) => sample === "gear/comlink"))
    .toHaveLength(1);

  await button(page, "Debt").click();
  await pick(page, "Set the debt");
  await fill(page, "Still owed", "9,000");
  await pick(page, "Save", "Pay from the purse");
  await fill(page, "Amount", "250");
  await pick(page, "Pay from the purse");
  await expect.poll(wealth).toEqual([200, 50, 8750]);
  await closePanel(page);
  await undo(page);
  await expect.poll(wealth).toEqual([200, 300, 9000]);
});

test("a walker is kept as an encounter, turns a rifle's shot, and fires on a hero at its own Scale", async ({
  page,
}) => {
  await playWithRealDice(page);
  await page.goto("./");
  await button(page, /^Vesh/).click();
  await page.goto("#/table");
  await addVehicle(page, "Scout walker");
  await button(page, "Keep as an encounter").click();
  await pick(page, "Save");
  await button(page, /^Remove all/).click();
  await button(page, /^Add: Vesh/).click();
  await button(page, "Library").click();
  await button(topPanel(page), /^Start/).click();
  await pick(page, ...spades(9, 5));
  await expect(place(page, "crew")).toHaveCount(1);

  await aim(page, "Scout walker");
  await button(page, /^Blaster rifle/).click();
  await pick(page, 3, 1);
  await expectLines(page, { scale: "+2" });
  await pick(page, "Damage", 7, 7);
  await expect(topPanel(page).getByTestId("damage-effect")).toHaveText(/heavy armour turns it/i);
  await apply(page);
  await button(dock(page), "End turn").click();
  await aim(page, "Vesh Karda");
  await place(page, "crew").locator(".arsenal .row").first().click();
  await pick(page, 5);
  await expectLines(page, { scale: "−2" });
});

test("in French, a rule's page leads to the vehicles", async ({ page }) => {
  await preset(page, "language", "fr");
  await page.goto("#/rules/rule/vehicle-damage");
  await page.locator('main a.button[href="#/vehicles"]').click();
  await button(page, "Ajouter un véhicule").click();
  await button(page, /^Ajouter\s:\sCargo léger/).click();
  await expect(button(page, /^30\s\(7\) Résistance/)).toBeVisible();
});

test("a pilot on paper is asked for his die, says which specialisation he lacks, and may soak as an ace", async ({
  page,
}) => {
  await playWithRealDice(page);
  await page.goto("./");
  await page.getByText(/^Trackers only/).click();
  await expect.poll(() => storedStates(page)).toMatchObject([{ onPaper: {} }]);
  await page.goto("#/vehicles");
  await addVehicle(page, "Hoverbike");
  await expect(button(page, /^Pilot · /)).toHaveAccessibleName(/Die not given yet$/);
  await expect(button(page, /Parry$/)).toBeHidden();
  await button(page, /^Pilot · /).click();
  await pick(page, /d8/, 3, 1);
  await expectRoll(page, "5", "Success");
  await pick(page, /^Not my specialisation/);
  await expectRoll(page, "3", "Failure");
  await pick(page, /^Not my specialisation/);
  await closePanel(page);
  await expect(button(page, "6 Parry")).toBeVisible();
  await beHit(page, 13);
  await expect(prompt(page, "Soak only with the Ace Driver Edge.")).toBeVisible();
  await expect(button(page, /^Soak/)).toHaveCount(0);
  await button(page, "I have that Edge").click();
  await expect(button(page, /^Soak/).first()).toBeVisible();

  await page.goto("#/trackers");
  await button(page, /^Spend.*white/i)
    .first()
    .click();
  await pick(page, /^Soak for the vehicle/, 5, 1);
  await expectRoll(page, "5", "Success");
});

test("a pilot changes craft in one step of undo, steers from a rule's page, and takes back a vehicle", async ({
  page,
}) => {
  await daxAboard(page);
  const crews = async () =>
    (await storedStates(page)).flatMap(({ craft, name, crew }) => (craft && crew.length > 0 ? name : []));
  const arrow = page.locator("header").getByRole("button", { name: /^Undo/ });
  await button(page, /^Pilot · Dax/).click();
  await pick(page, 3, 1);
  await closePanel(page);
  await page.goto("#/vehicles");
  await expect(arrow).toBeDisabled();
  await addVehicle(page, "Landspeeder");
  await button(page.locator(".toast"), "Undo").click();
  await expect(page.getByRole("link", { name: /^Light freighter/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Landspeeder/ })).toBeHidden();
  await addVehicle(page, "Hoverbike");
  await expect(arrow).toBeDisabled();
  await button(page, /^Pilot · Nobody/).click();
  await pick(page, /^Dax.* Leaves: Light freighter/);
  await expect.poll(crews).toEqual(["Hoverbike"]);
  await undo(page);
  await expect.poll(crews).toEqual(["Light freighter"]);
  await button(page, /^Redo: /).click();
  await expect.poll(crews).toEqual(["Hoverbike"]);

  await page.goto("#/rules/rule/change-position");
  await button(page, /Driving.* · Hoverbike/).click();
  await pick(page, 3, 2);
  await expectLines(page, { vehicles: "+2" });
  await closePanel(page);
  await page.getByRole("link", { name: "Use it in play" }).click();
  await expect(button(page, /^Pilot · Dax/)).toBeVisible();
});

test("a ship follows its pilot's new name, and has an answer when he is in the bin", async ({ page }) => {
  await daxAboard(page);
  await beHit(page, 30);
  await page.goto("#/builder");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Biggs");
  await expect.poll(async () => (await ship(page)).crew).toMatchObject([{ name: "Biggs" }]);
  await openActions(page, "Biggs");
  await pick(page, "Move to the bin");
  await page.goto("#/vehicles");
  await page.getByRole("link", { name: /^Light freighter/ }).click();
  await button(prompt(page, "Keep control"), "Failed").click();
  await expect(prompt(page, "Out of control")).toBeVisible();
});

test("whoever takes a foe's speeder leaves their own, and a shot that is aimed out of reach says so", async ({
  page,
}) => {
  await daxAboard(page);
  await page.goto("#/table");
  await button(page, /^Add: Dax/).click();
  await addVehicle(page, "Hoverbike");
  await button(page, "Start a chase").click();
  await pick(page, "Lay out the cards");
  await enterCards(page, ...CHASE_CARDS);
  await button(page, "Deal round 1").click();
  await pick(page, ...spades(9, 5));
  await button(page, /^Forward cannon/).click();
  await pick(page, 3, 2);
  await aim(page, "Hoverbike");
  await expect(topPanel(page).getByText(/cannot fire at a target behind it/)).toBeVisible();
  await closePanel(page);

  await button(dock(page), "End turn").click();
  await button(track(page), /^Hoverbike/).click();
  await pick(page, "Position: more");
  await closePanel(page);
  await button(page, /Manoeuvres$/).click();
  await pick(page, /^Force · Light freighter/, 5, "Bump them back");
  await page.goto("#/vehicles");
  await page.getByRole("link", { name: /^Light freighter/ }).click();
  await expect(button(prompt(page, /Force by Hoverbike/), "Roll")).toBeVisible();
  await page.goto("#/table");

  await button(page, /^Hoverbike Toughness/).click();
  await pick(page, "Pilot: who?", /^Dax/);
  await expect(button(topPanel(page), /^Pilot · Dax/)).toBeVisible();
  await expect.poll(async () => (await ship(page)).crew).toEqual([]);
});

test("a hit on someone aboard waits on the vehicle's screen too", async ({ page }) => {
  await daxAboard(page);
  await beHit(page, 200);
  await button(page, "Take it").click();
  await button(prompt(page, /Wreck/), "Roll").click();
  await expect(topPanel(page).getByRole("heading")).toHaveText(/^Damage to Dax.* · d6$/);
  await pick(page, 5, 5, 5, 5, 5);
  await expect(prompt(page, /Dax.*A hit is waiting/)).toBeVisible();
});

test("with no table, a complication takes the card that is drawn, and waits on the ship until it is applied", async ({
  page,
}) => {
  await daxAboard(page);
  await expect(button(page, /^Unstable platform/)).toBeVisible();
  await page.getByRole("link", { name: "Complication", exact: true }).click();
  await button(page, /^Draw a card/).click();
  await enterCards(page, "6 of clubs");
  await closePanel(page);
  await button(page, /^Roll: Piloting/).click();
  await pick(page, 5, 1);
  await expectRoll(page, "3", "Failure");
  await closePanel(page);
  await button(page, /^Roll: Piloting/).click();
  await expectRoll(page, "3", "Failure");
  await closePanel(page);
  await page.goBack();
  await expect(button(page, "Go on")).toBeVisible();
  await page.getByRole("link", { name: "Complication", exact: true }).click();
  await button(page, /^Roll: Piloting/).click();
  await pick(page, "Apply");
  await expect(prompt(page, "Out of control")).toBeInViewport({ ratio: 0.9 });
});

test("the page of vehicle damage offers the control roll that is owed, and no second one", async ({ page }) => {
  await daxAboard(page);
  await page.goto("#/rules/rule/vehicle-damage");
  await expect(button(page, /^Roll: Piloting/)).toBeVisible();
  await page.goBack();
  await beHit(page, 30);
  await prompt(page, "Keep control").getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Vehicle damage" })).toBeVisible();
  await expect(prompt(page, "Keep control")).toBeVisible();
  await expect(button(page, /^Roll: /)).toHaveCount(0);
});

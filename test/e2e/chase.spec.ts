import type { Page } from "@playwright/test";
import { aim, apply, dock, pick, place, seatTwoHeroes, spades } from "./support/company";
import { button, storedStates } from "./support/data";
import { expect } from "./support/fixtures";
import { addFoes, backInRange, cutOff, joinAs, linkPhones, test } from "./support/link";
import { closePanel, expectRoll, playWithRealDice, topPanel, undo } from "./support/table";
import { addVehicle, CHASE_CARDS, enterCards, expectLines, prompt, stoodOn, track } from "./support/vehicles";

const openChase = (phone: Page) => button(phone, /^Chase/).click();
const reloadAll = (...pages: Page[]) => Promise.all(pages.map((page) => page.reload()));
const standsOn = (page: Page, name: string, card: string) => expect(stoodOn(page, name)).toHaveAccessibleName(card);

test("a freighter with a pilot and a gunner on two phones escapes three fighters, with no number typed", async ({
  page: master,
  newPhone,
  relay,
}) => {
  test.slow();
  await playWithRealDice(master);
  const link = await linkPhones(master, relay);
  const [dax, vesh] = [await newPhone(), await newPhone()];
  await joinAs(dax, link, "Dax");
  await joinAs(vesh, link, "Vesh");
  const devices = [master, dax, vesh];

  await test.step("Dax's phone owns the ship, and Vesh takes its turret from hers", async () => {
    await dax.goto("#/vehicles");
    await addVehicle(dax, "Light freighter");
    await expect(button(dax, /^Pilot · Dax/)).toBeVisible();
    await vesh.goto("#/vehicles");
    await vesh.getByRole("link", { name: /^Light freighter/ }).click();
    await button(vesh, /^Dorsal turret · Nobody/).click();
    await pick(vesh, /^Vesh/);
    await expect(button(dax, /^Dorsal turret · Vesh/)).toBeVisible();
    for (const phone of [dax, vesh]) await phone.goto("#/sheet");
  });

  await test.step("the game master lays out the chase, and deals Dax a Club", async () => {
    await addVehicle(master, "Patrol fighter", 3);
    await button(master, "Start a chase").click();
    await pick(master, "Lay out the cards");
    await enterCards(master, ...CHASE_CARDS);
    await expect(master.getByText("A card is 50 squares")).toBeVisible();
    await button(master, "Deal round 1").click();
    await enterCards(master, "King of clubs", ...spades("Queen", 5));
    await standsOn(master, "Patrol fighter 1, 2, 3", "2 of spades");
  });

  await test.step("Dax faces the diamond's complication at −2, and gains two cards with a raise", async () => {
    await expect(prompt(dax, "Complication −2")).toBeVisible();
    await button(prompt(dax, "Complication −2"), "Roll").click();
    await pick(dax, 7, 1);
    await expectRoll(dax, "5", "Success");
    await pick(dax, "Apply");
    await expect(prompt(dax, "Complication")).toBeHidden();
    await openChase(dax);
    await pick(dax, /^Change position/, 8, 1, 1);
    await pick(dax, "Forward 2 cards");
    for (const page of [dax, master]) await standsOn(page, "Light freighter", "6 of spades");
    await pick(dax, "End turn");
    await expect(place(master, "Vesh")).toHaveAttribute("aria-current", "step");
  });
  await reloadAll(...devices);

  await test.step("Vesh's shot counts all that the chase puts in its way, and cripples a fighter", async () => {
    await openChase(vesh);
    await aim(vesh, "Patrol fighter");
    await pick(vesh, /^Dorsal turret/, 1, 6, 6, 1);
    // Four cards of 50 are past 150. Size 10 fires on Size 6, at 1,000 km/h against 1,200.
    await expectLines(vesh, {
      range: "−2",
      "unstable-platform": "−2",
      scale: "−2",
      "relative-speed": "−2",
      "vehicle-weapons": "+2",
    });
    await expectRoll(vesh, "5");
    await pick(vesh, /^Damage/, 9, 9, 8);
    // 26 and 4 for a quad, against 15 once the armour is pierced.
    await expect(topPanel(vesh).getByTestId("damage-effect")).toHaveText("3 Wounds");
    await apply(vesh);
    await expect(prompt(dock(master), "Patrol fighter 1 · Keep control")).toBeVisible();
    await button(prompt(dock(master), "Patrol fighter 1 · Keep control"), "Roll").click();
    await pick(master, 5);
    await expectRoll(master, "4", "Success");
    await pick(master, "Apply");
    await standsOn(master, "Patrol fighter 1", "Ace of spades");
    await button(prompt(dock(master), "Critical hit"), "Roll").click();
    await pick(master, 2, 3);
    await expect(button(master, /3 Wounds, engine, speed −10%/)).toBeVisible();
    await pick(vesh, "End turn");
    await expect(place(master, "fighter crew")).toHaveAttribute("aria-current", "step");
  });
  await reloadAll(...devices);

  await test.step("the flight's salvo gets through the shields, and a critical hit changes the sheet", async () => {
    await button(master, /^Laser cannons ×\s3/).click();
    await pick(master, 2, 6, 1, 2);
    await aim(master, "Light freighter");
    await button(master, /2: Damage$/).click();
    await pick(master, 10, 5, 9, 9);
    // 35 against 23 is three Wounds, of which the shields take two.
    await expect(topPanel(master).getByTestId("damage-effect")).toHaveText("Shields −2, 1 Wound");
    await apply(master);
    await expect(prompt(topPanel(dax), "Shields −2, 1 Wound")).toBeVisible();
    await button(prompt(topPanel(dax), "Shields −2, 1 Wound"), /^Take/).click();
    await button(prompt(topPanel(dax), "Keep control"), "Roll").click();
    await pick(dax, 5, 1);
    await expectRoll(dax, "4", "Success");
    await pick(dax, "Apply");
    await standsOn(master, "Light freighter", "5 of spades");
    await button(prompt(topPanel(dax), "Critical hit"), "Roll").click();
    await pick(dax, 1, 2);
    await closePanel(vesh);
    await expect(vesh.getByRole("link", { name: /1 Wound · controls, Handling −1/ })).toBeVisible();
    await button(dock(master), "End turn").click();
    await button(master, "Deal round 2").click();
    await enterCards(master, ...spades("King", "Jack", 4));
  });
  await reloadAll(...devices);

  await test.step("Dax repairs the shields, pulls five cards clear and flees", async () => {
    await closePanel(dax);
    await dax.getByRole("link", { name: /^Light freighter/ }).click();
    await expect(button(dax, "−2 Handling")).toBeVisible();
    await button(dax, /^Raise the shields Dax.* Repair/).click();
    await pick(dax, 3, 5, "Apply");
    await expect(button(dax, "Shield 1")).toHaveAttribute("aria-pressed", "true");
    await expect(button(dax, "Shield 2")).toHaveAttribute("aria-pressed", "false");
    await openChase(dax);
    await pick(dax, /Manoeuvres/);
    await closePanel(dax);
    await pick(dax, /^Change position/, 8, 2, 1, "Forward 2 cards");
    await standsOn(dax, "Light freighter", "7 of spades");
    await pick(dax, /^Flee/, 8, 1, 1);
    await expectLines(dax, { "chase-flee": "−2", vehicles: "−2" });
    await expectRoll(dax, "5", "Success");
    await pick(dax, "Apply");
    await expect(master.getByText("No player is left in the chase.")).toBeVisible();
    await expect(button(vesh, /^Chase Escaped/)).toBeVisible();
  });
  await reloadAll(...devices);

  await test.step("the scene over, the shields return, and mending the hull takes two hours for all aboard", async () => {
    await button(master, "End the fight").click();
    await expect(track(master)).toBeHidden();
    await expect(button(dax, "Shield 2")).toHaveAttribute("aria-pressed", "true");
    await button(dax, /^Repair the hull/).click();
    await pick(dax, 3, 5, "Apply");
    await expect(button(dax, "−1 Handling")).toBeVisible();
    // Ten rounds to a minute.
    for (const phone of [dax, vesh])
      await expect.poll(async () => (await storedStates(phone)).find(({ species }) => species).clock?.now).toBe(1200);
  });
});

test("an answer that the game master has already given costs a phone nothing, and his ruling can make it stumble", async ({
  page: master,
  newPhone,
  relay,
}) => {
  await playWithRealDice(master);
  const link = await linkPhones(master, relay);
  const dax = await newPhone();
  await joinAs(dax, link, "Dax");
  await addFoes(master, "Troopers");
  await button(master, "Start a chase").click();
  await pick(master, "Lay out the cards");
  await enterCards(master, ...CHASE_CARDS);
  await button(master, "Deal round 1").click();
  await enterCards(master, ...spades(5, "Ace"));
  await button(track(master), /^Dax/).click();
  await pick(master, "Position: less", "Position: less", "Close");
  const fatigue = async () => (await storedStates(dax)).find(({ species }) => species).fatigue;
  const force = async () => {
    await button(master, /Manoeuvres$/).click();
    await pick(master, /^Force · Dax/, 6, 2, "Bump them back");
    await button(prompt(dax, /Force by Troopers/), "Roll").click();
    await pick(dax, 2, 3);
  };

  await force();
  await button(master, "Passed").click();
  await expect(topPanel(dax)).toContainText("The game master has ruled on this roll");
  await expect(button(topPanel(dax), /^Apply|^Reroll/)).toHaveCount(0);
  await closePanel(dax);

  await force();
  await cutOff(dax);
  await pick(dax, "Apply", 1);
  await expect.poll(fatigue).toBe(1);
  await button(master, "Failed by a raise").click();
  await backInRange(dax);
  await expect.poll(fatigue).toBe(0);
  await button(prompt(master, "Critical manoeuvre failure"), "1 · A level of Fatigue").click();
  await expect.poll(fatigue).toBe(1);
});

test("a chase on foot is run on one device, and undo and reload are exact", async ({ page }) => {
  await playWithRealDice(page);
  await seatTwoHeroes(page, "Troopers");
  await button(page, "Start a chase").click();
  await pick(page, "Lay out the cards");
  await enterCards(page, ...CHASE_CARDS);
  await expect(page.getByText("A card is 5 squares")).toBeVisible();
  await button(page, "Deal round 1").click();
  await enterCards(page, "Ace of spades", "King of clubs", "Queen of spades");

  await test.step("Kira gains a card, which is undone and redone", async () => {
    await button(page, /^Change position/).click();
    await pick(page, 1, 5, "Forward 1 card");
    await standsOn(page, "Kira", "5 of spades");
    await page.reload();
    await undo(page);
    await standsOn(page, "Kira", "4 of diamonds");
    await button(page, /^Redo: /).click();
    await standsOn(page, "Kira", "5 of spades");
    await expect(button(page, /^Change position/)).toBeHidden();
    await button(page, "Evade").click();
    await expect(button(track(page), /^Kira.* Evade/)).toBeVisible();
    await button(dock(page), "End turn").click();
  });

  await test.step("Dax fails his complication, and is bumped back", async () => {
    await button(prompt(dock(page), "Complication −2"), "Roll").click();
    await pick(page, 3, 2, "Apply");
    await standsOn(page, "Dax", "3 of spades");
    await button(dock(page), "End turn").click();
  });

  await test.step("a trooper forces Dax, who loses by a raise and stumbles", async () => {
    await button(page, /Manoeuvres$/).click();
    await pick(page, /^Force · Dax/, 6, 2, "Bump them back");
    await button(prompt(dock(page), /Force by Troopers 1: 8 or more/), "Roll").click();
    await pick(page, 2, 3, "Apply", 1);
    await expect(topPanel(page).getByText("A level of Fatigue")).toBeVisible();
    await closePanel(page);
    await standsOn(page, "Dax", "2 of spades");
    expect((await storedStates(page)).find(({ name }) => name?.startsWith("Dax")).fatigue).toBe(1);
  });

  await test.step("the game master sets a position by hand, and the troopers' shots follow the track", async () => {
    await button(track(page), /^Kira/).click();
    for (let cards = 0; cards < 3; cards++) await pick(page, "Position: more");
    await closePanel(page);
    await standsOn(page, "Kira", "8 of spades");
    await aim(page, "Kira Vost");
    await button(page.getByRole("group", { name: "Members" }), /^No\. 1/).click();
    await button(page, /^Blaster rifle/).click();
    await pick(page, 5);
    // Six cards of 5 are past the rifle's 24.
    await expectLines(page, { range: "−2", "chase-evade": "−2" });
    await expectRoll(page, "1");
  });
});

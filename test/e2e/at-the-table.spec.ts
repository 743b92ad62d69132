import { aim, apply, dock, pick, place, seatTwoHeroes, spades, unfold } from "./support/company";
import { button, chooseFile, exportCharacter, pickAndStoreKira, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { closePanel, expectRoll, playWithRealDice, topPanel, undo } from "./support/table";
import { doubleTap } from "./support/taps";

// Kira, who gives back a card of 5 or less: Parry 6, Toughness 5, a sabre of 3d6 and AP 8. Dax: Toughness 7 (2), a pistol of 2d6.
// The Inquisitor: Parry 8, Toughness 8 (2). A trooper: Parry 5, Toughness 9 (4), a rifle of 2d8 and AP 2.

const sheetOf = async (page, name) => (await storedStates(page)).find((state) => state.name?.startsWith(name));

async function endTurn(page, next) {
  await button(dock(page), "End turn").click();
  await expect(page.getByTestId("turn")).toContainText(next);
}

async function deal(page, round, ...ranks) {
  await button(dock(page), `Deal round ${round}`).click();
  await pick(page, ...spades(...ranks));
}

/** Counts the taps that are not real dice or cards, and whatever is typed. */
async function startCounting(page) {
  await page.evaluate(() => {
    Object.assign(window, { taps: 0, typed: 0 });
    if (window.counting) return;
    window.counting = true;
    document.addEventListener("click", ({ target }) => (window.taps += Number(!target.closest(".picker"))), true);
    addEventListener("input", () => window.typed++, true);
  });
}

const counted = (page) => page.evaluate(() => ({ taps: window.taps, typed: window.typed }));

test.beforeEach(({ page }) => playWithRealDice(page));

test("two seated characters fight a villain and six troopers for three rounds, and no number is typed", async ({
  page,
}) => {
  test.slow();
  await seatTwoHeroes(page, "Inquisitor", "Troopers");
  await startCounting(page);

  await deal(page, 1, "Ace", "King", "Queen", "Jack");
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 8, 4, 2);
  await expectRoll(page, "12", "Hits Parry 12 or less");
  await aim(page, "Inquisitor");
  await expectRoll(page, "12", "Parry 8: hit, 1 raise");
  await pick(page, "Damage, with the raise die", 3, 3, 3, 3);
  await expect(page.getByTestId("damage-effect")).toHaveText("1 Wound, Shaken");
  await doubleTap(button(page, "Apply to Inquisitor"));
  await expect(dock(page).getByText("A hit is waiting")).toHaveText(/^Inquisitor · .*1 Wound, Shaken \(Kira Vost\)/);
  await expect(dock(page)).not.toContainText("Then");
  await button(dock(page), "Take it").click();
  await expect(place(page, "Inquisitor")).toContainText("1 Wound · Shaken");
  await endTurn(page, "Dax");

  await aim(page, "Troopers");
  await button(page, /^Blaster pistol/).click();
  await pick(page, 5, 1, "Damage", 6, 3, 5);
  await expect(page.getByTestId("damage-effect")).toHaveText("Out of the fight");
  await apply(page);
  await expect(place(page, "Troopers")).toContainText("5 of 6");
  await endTurn(page, "Inquisitor");
  await button(page, "Recover (red token)").click();
  await endTurn(page, "Troopers");

  await aim(page, "Kira Vost");
  await aim(page, "Dax Orrel");
  await button(page, /^Blaster rifle/).click();
  await pick(page, 5, 2, 4, 2, 2);
  for (const shooter of [2, 4]) {
    await button(page, `No. ${shooter}: Damage`).click();
    await pick(page, 5, 5);
    await apply(page);
  }
  await expect(dock(page)).toContainText("Then: 1 Wound, Shaken (Troopers 4)");
  await button(dock(page), "Soak (white token)").click();
  await pick(page, 5, 1, "No Wound, and not Shaken");
  await button(dock(page), "Take it").click();
  await expect(place(page, "Kira Vost")).toContainText("1 Wound · Shaken");
  await endTurn(page, "The round is over");

  await deal(page, 2, 9, 10, 8, 7);
  await button(page, "Other action…").click();
  await aim(page, "Inquisitor");
  await button(topPanel(page), /^Taunt/).click();
  await pick(page, 3, 5);
  await button(topPanel(page), /^Vulnerable/).click();
  await expect(dock(page)).toContainText("Dax Orrel: Taunt · resist with Smarts, 5 or more");
  await button(dock(page), "Roll").click();
  await pick(page, 3, 2);
  await closePanel(page);
  await expect(place(page, "Inquisitor")).toContainText("Vulnerable");
  await endTurn(page, "Kira");

  await button(page, "Recover (blue token)").click();
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 5, 1);
  await expect(topPanel(page).getByRole("link", { name: /Vulnerable target/ })).toContainText("+2");
  await expectRoll(page, "8", "Parry 8: hit");
  await pick(page, "Damage", 2, 2, 2);
  await apply(page);
  await button(dock(page), "Take it").click();
  await expect(place(page, "Inquisitor")).toContainText(/1 Wound.*Shaken/);
  await endTurn(page, "Inquisitor");
  await endTurn(page, "Troopers");
  await endTurn(page, "The round is over");

  await deal(page, 3, 6, 5, 4, 3);
  await button(page, /Havoc.*%/).click();
  await pick(page, ...spades("King"), 7, 2);
  await aim(page, "Inquisitor");
  await aim(page, "Troopers");
  await pick(page, "Ask Troopers 2 to resist");
  await button(dock(page), "Roll").click();
  await pick(page, 2, "Strikes something: 2d4", 4, 3, 4, 2, "Take this damage");
  await button(topPanel(page), /^Take it/).click();
  await expect(place(page, "Troopers")).toContainText("4 of 6");
  expect((await counted(page)).typed).toBe(0);

  await page.reload();
  await page.goto("#/sheet");
  await expect(button(page, /^6 of spades Round 3 Your turn/)).toBeVisible();
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "true");
});

test("an attack reaches its target's Wounds in 4 taps, and a gift every player in 3", async ({ page }) => {
  await seatTwoHeroes(page, "Inquisitor", "Troopers");
  await deal(page, 1, "Ace", "King", "Queen", "Jack");

  await startCounting(page);
  await aim(page, "Troopers");
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 6, 1, "Damage", 3, 3, 3);
  await apply(page);
  await expect(place(page, "Troopers")).toContainText("5 of 6");
  expect(await counted(page)).toEqual({ taps: 4, typed: 0 });

  await aim(page, "Inquisitor");
  await startCounting(page);
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 8, 1, 1, "Damage", 5, 5, 5);
  await apply(page);
  await button(dock(page), "Take it").click();
  await expect(place(page, "Inquisitor")).toContainText("2 Wounds");
  expect(await counted(page)).toEqual({ taps: 4, typed: 0 });

  const before = await sheetOf(page, "Dax");
  for (const gift of ["Give, blue token", "500 credits"]) {
    await startCounting(page);
    await button(page, "Reward").click();
    await pick(page, gift);
    expect(await counted(page)).toEqual({ taps: 2, typed: 0 });
  }
  await expect
    .poll(() => sheetOf(page, "Dax"))
    .toMatchObject({ credits: before.credits + 500, tokens: { blue: before.tokens.blue + 1 } });
  await expect.poll(() => sheetOf(page, "Kira")).toMatchObject({ tokens: { blue: 3 } });
  await undo(page);
  await expect.poll(() => sheetOf(page, "Dax")).toMatchObject({ credits: before.credits });
});

test("a burst's hits are each dealt once, and pass from a fallen Extra to the next", async ({ page }) => {
  await seatTwoHeroes(page, "Bounty hunter", "Troopers");
  await unfold(page, "Bounty hunter");
  await button(page, "Other targets").click();
  await aim(page, "Troopers");
  await button(page, "Burst ×2").click();
  await pick(page, 7, 7, 2);
  for (const hit of [1, 2]) {
    await button(topPanel(page), new RegExp(`^Damage ${hit}`)).click();
    await pick(page, 7, 7, `Apply to Troopers ${hit}`);
  }
  await button(topPanel(page), /^Damage · 14/)
    .first()
    .click();
  await expect(topPanel(page)).toContainText("Sent to Troopers 1");
  await expect(place(page, "Troopers")).toContainText("4 of 6");
});

test("a Shaken Extra and a villain who bleeds are asked for their rolls", async ({ page }) => {
  await seatTwoHeroes(page, "Inquisitor", "Troopers");
  await unfold(page, "Inquisitor");
  await button(page, "Conditions").click();
  for (const name of [/^Incapacitated/, /^Bleeding Out/]) await topPanel(page).getByRole("switch", { name }).check();
  await closePanel(page);
  await unfold(page, "Troopers");
  await button(page, "No. 2: Up").click();
  await button(page, "Shaken").click();
  await button(dock(page), "Deal round 1").click();
  await pick(page, ...spades(9, 8, "Ace"));
  await expect(place(page, "Inquisitor")).toContainText("Out of the fight · Bleeding Out");
  await button(dock(page), "Spirit roll").click();
  await pick(page, 5);
  await closePanel(page);
  await expect(dock(page)).toContainText(/Inquisitor.*Bleeding Out/);
});

test("the header undoes the last thing done on the table's screen, and says when it is too late", async ({ page }) => {
  await seatTwoHeroes(page, "Inquisitor");
  await deal(page, 1, 9, 4, "Ace");
  await unfold(page, "Kira Vost");
  await button(page, "Wound 1").click();
  await page.reload();
  await button(page, "Undo: Kira Vost: Wounds 1").click();
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();

  await unfold(page, "Inquisitor");
  await aim(page, "Kira Vost");
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 7, 1, "Damage", 3, 3, 3);
  await apply(page);
  await expect(dock(page)).toContainText("A hit is waiting");
  await undo(page);
  await expect(dock(page)).not.toContainText("A hit is waiting");
  await button(page, /^Redo: /).click();

  await page.goto("#/sheet");
  await button(page, "Take it").click();
  await page.goto("#/table");
  await undo(page);
  await expect(
    page
      .locator("main")
      .getByText(/^Too late to withdraw: 9 damage/)
      .first(),
  ).toBeVisible();
  await page.goto("#/sheet");
  await expect(page.getByText(/That was undone, but play had built on it here/)).toBeVisible();
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "true");
});

test("a seated sheet asks the table, and follows it in a second tab", async ({ page, context }) => {
  await seatTwoHeroes(page, "Inquisitor");
  const sheet = await context.newPage();
  await sheet.goto("#/sheet");
  await deal(page, 1, "King", 4, 3);
  await button(sheet, /^King of spades Round 1 Your turn/).click();
  await pick(sheet, "Redraw (white token)", "Ace of spades");
  await closePanel(sheet);
  await expect(place(page, "Kira Vost").getByRole("img", { name: "Ace of spades" })).toBeVisible();
  await expect.poll(() => sheetOf(page, "Kira")).toMatchObject({ tokens: { white: 0 }, fight: { card: "AS" } });

  await button(sheet, "Hold").click();
  await expect(page.getByTestId("turn")).toContainText("Dax");
  await button(sheet, "Act").click();
  await button(sheet, "End turn").click();
  await expect(place(page, "Kira Vost")).toContainText("Turn over");
  await undo(sheet);
  await expect(page.getByTestId("turn")).toContainText("Kira");

  await button(page, "End the fight").click();
  await expect(sheet.getByRole("region", { name: "Fight" })).toBeHidden();
  await undo(page);
  await expect(button(sheet, /^Ace of spades Round 1 Your turn/)).toBeVisible();
});

test("a power on an ally ends with its caster's, and players give each other things", async ({ page }) => {
  await seatTwoHeroes(page);
  await page.goto("#/sheet");
  await button(page, "Combat").click();
  await button(page, /Protection.*%/).click();
  await pick(page, ...spades("King"), 5, 2);
  await aim(page, "Dax Orrel");
  await apply(page);
  await button(page, "Bag").click();
  await button(page, "Give…").click();
  await page.getByLabel("What").selectOption({ label: "Medkit" });
  await pick(page, "Give to Dax Orrel");
  const medkits = async (name) =>
    (await sheetOf(page, name)).gear.filter(({ sample }) => sample === "gear/medkit").length;
  await expect.poll(async () => [await medkits("Kira"), await medkits("Dax")]).toEqual([0, 1]);

  await page.goto("#/table");
  await expect(place(page, "Kira Vost")).toContainText(/Toughness\s5/);
  await expect(place(page, "Dax Orrel")).toContainText(/Toughness\s9\s\(4\)/);
  await unfold(page, "Kira Vost");
  await button(page, /^Protection · Armour \+\d · → Dax Orrel · 5/).click();
  await pick(page, "End it");
  await expect(place(page, "Dax Orrel")).toContainText(/Toughness\s7\s\(2\)/);
});

test("the game master calls for a roll, offers a black token and lets time pass", async ({ page }) => {
  await seatTwoHeroes(page);
  await button(page, "Call for a roll").click();
  await pick(page, "Modifier: less", "Notice");
  await button(page, "Dax Orrel: Roll").click();
  await pick(page, 4, 2);
  await closePanel(page);
  await button(page, "Reward").click();
  await pick(page, "Kira Vost", "Offer a black token");

  await page.goto("#/sheet");
  await button(page, "Accept").click();
  await button(page, "Roll").click();
  await pick(page, 5, 2);
  await closePanel(page);
  await button(page, "Fatigue 1").click();
  await page.goto("#/table");
  await page.reload();
  await expect(page.locator(".list.lines > .row")).toHaveText([/Kira Vost4 · Success/, /Dax Orrel3 · Failure/]);
  await button(page, "Time passes for all").click();
  await pick(page, "A night");
  await expect.poll(() => sheetOf(page, "Kira")).toMatchObject({ fatigue: 0, tokens: { offered: 1 } });
});

test("a player's file seats them with nothing typed, and they make their own rolls", async ({ page, otherPhone }) => {
  await pickAndStoreKira(otherPhone);
  const file = await exportCharacter(otherPhone, "Kira Vost");
  await page.goto("#/table");
  for (const times of [1, 2]) {
    await button(page, "A player’s code").click();
    await chooseFile(page, file);
    await expect(page.getByText(times === 1 ? "Kira Vost: added" : "Kira Vost: edited")).toBeVisible();
  }
  await expect(place(page, "Kira Vost")).toHaveText(/Parry\s6 · Dodge\s4 · Toughness\s5/);
  await button(page, "Library").click();
  await button(page, /^Add: Inquisitor/).click();
  await deal(page, 1, 9, "Ace");
  await aim(page, "Kira Vost");
  await button(page, /^Standard lightsaber/).click();
  await pick(page, 7, 1, "Damage", 7, 5, 6, 4);
  await apply(page);
  await expect(dock(page)).toContainText("4 Wounds, Shaken (Inquisitor). The player rolls.");
  await button(dock(page), "Take it").click();
  await unfold(page, "Kira Vost");
  await expect(page.getByText("Incapacitated. The player rolls Vigor.")).toBeVisible();
  await expect(page.getByText(/Still to roll/)).toBeHidden();
  expect(await storedStates(page)).toHaveLength(1);
});

test("the game master's panels speak of an NPC, and a wounded Extra is marked on its number", async ({ page }) => {
  await page.goto("#/table");
  for (const name of ["Inquisitor", "Elite commandos"]) {
    await button(page, "Library").click();
    await button(page, new RegExp(`^Add: ${name}`)).click();
  }
  await unfold(page, "Inquisitor");
  await button(page, "Hit").click();
  await expect(topPanel(page)).toContainText("Enter the damage that the attacker rolled. Toughness: 8 (2).");
  await closePanel(page);
  await button(page, /Bolt.*%/).click();
  await pick(page, ...spades("King"), 7, 2);
  await expect(button(page, /^Damage 2d6/)).toBeVisible();
  await expect(topPanel(page)).not.toContainText("Dark Side");
  await closePanel(page);

  await unfold(page, "Elite commandos");
  await button(page, "No. 1: Up").click();
  await button(page, "Wound 1").click();
  await button(page, "Back to the group").click();
  await expect(button(page, "No. 1: Up, 1 Wound").locator("svg")).toBeVisible();
  await expect(button(page, /^Blaster rifle ×\s3/)).not.toContainText("−1");
});

test("a dramatic task ends with its verdict, and a Club weighs on the roll", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.goto("#/table");
  await button(page, "Add: Kira Vost").click();
  await button(page, "Dramatic tasks").click();
  await pick(page, "Challenging", "Start");
  await button(dock(page), "Deal round 1").click();
  await pick(page, "♣\ufe0e", "King of clubs");
  await button(page, "Traits…").click();
  await button(topPanel(page), /^Notice/).click();
  await pick(page, 5, 2);
  await expectRoll(page, "3", "Failure");
  await closePanel(page);
  for (const round of [2, 3]) {
    await endTurn(page, "The round is over");
    await button(dock(page), `Deal round ${round}`).click();
    await pick(page, "♠\ufe0e", `${round + 5} of spades`);
  }
  await endTurn(page, "The round is over");
  await button(dock(page), "Time is up").click();
  await expect(dock(page)).toContainText("The task has failed.");
  await expect(page.getByRole("group", { name: "Rounds" })).toHaveText("3/3");
  await expect(button(page, "Marks: more")).toBeDisabled();
});

test("a second try at first aid on the same target is questioned before the dice", async ({ page }) => {
  await seatTwoHeroes(page);
  await unfold(page, "Dax Orrel");
  await button(place(page, "Dax Orrel"), "Wound 1").click();
  await page.goto("#/rules/rule/first-aid");
  await button(page, /^Roll: Healing/).click();
  await aim(page, "Dax Orrel");
  await pick(page, /^Treat somebody else · Dax/, 2, 2);
  await apply(page);
  await button(page, /^Roll: Healing/).click();
  await pick(page, /^Treat somebody else · Dax/);
  await expect(topPanel(page)).toContainText("each healer has one try");
});

test("whoever is Distracted has one End turn, which passes on", async ({ page }) => {
  await seatTwoHeroes(page, "Inquisitor", "Troopers");
  const open = async (name) => {
    const row = place(page, name).locator(".npc-head > .row");
    if ((await row.getAttribute("aria-expanded")) !== "true") await row.click();
    if (name === "Troopers") await button(page, /^No. 2/).click();
  };
  for (const name of ["Troopers", "Dax", "Inquisitor"]) {
    await open(name);
    await button(page, "Conditions").click();
    await topPanel(page)
      .getByRole("switch", { name: /^Distracted/ })
      .check();
    await closePanel(page);
  }
  await button(dock(page), "Deal round 1").click();
  await pick(page, ...spades(8, 9, "Ace", "King"));
  for (const name of ["Inquisitor", "Troopers", "Dax"]) {
    await expect(page.getByTestId("turn")).toContainText(name);
    await open(name);
    await expect(page.getByText(/Distracted: until this round/)).toBeVisible();
    await button(page, "End turn").click();
  }
  await expect(page.getByTestId("turn")).toContainText("Kira");
});

test("a friend who is picked before Support is supported, and is not the next attack's target", async ({ page }) => {
  await seatTwoHeroes(page, "Inquisitor");
  await page.goto("#/sheet");
  await button(page, /^Test, Support, other action/).click();
  await pick(page, "Other targets");
  await aim(page, "Dax Orrel");
  await pick(page, "Support");
  await expect(button(topPanel(page), "Dax Orrel")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(async () => (await sheetOf(page, "Kira")).situation.foes).toEqual([]);
});

test("Enter gives the amount that was typed as a reward", async ({ page }) => {
  await seatTwoHeroes(page);
  const { credits } = await sheetOf(page, "Dax");
  await button(page, "Reward").click();
  await topPanel(page).getByLabel("Another amount").fill("1,250");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await sheetOf(page, "Dax")).credits).toBe(credits + 1250);
});

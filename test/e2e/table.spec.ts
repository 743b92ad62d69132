import { pick, place, places, spades, unfold } from "./support/company";
import { button, chooseFile, downloadFrom, pickAndStoreKira, putRow, readTable, storedStates } from "./support/data";
import { expect, test } from "./support/fixtures";
import { doubleTap } from "./support/taps";

const order = (page) => places(page).locator(".npc-head strong");
const reds = (page) => page.getByRole("group", { name: "Red tokens" });
const panel = (page) => page.getByRole("dialog").last();

async function openTable(page, ...switches) {
  await button(page, "Menu").click();
  for (const name of switches) await panel(page).getByRole("switch", { name }).check();
  await page.getByRole("link", { name: "Game master’s screen" }).click();
}

async function add(page, kind, name, fill = async () => {}) {
  await button(page, `Add: ${kind}`).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await fill();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("plays three rounds with a Joker, a Hold, a reload, a shuffle and an undo, with no character", async ({
  page,
}) => {
  await page.goto("./");
  await openTable(page, "I draw real cards");
  await add(page, "Player", "Ana", () => pick(page, "Quick"));
  await add(page, "Wild Card NPC", "Boss");
  await add(page, "Extras", "Troopers");

  await button(page, "Deal round 1").click();
  await pick(page, ...spades(3, 9));
  await expect(page.getByRole("heading", { name: "Card for Boss" })).toBeVisible();
  await pick(page, ...spades("King", 7));
  await expect(order(page)).toHaveText(["Boss", "Ana", "Troopers"]);
  await expect(page.getByTestId("cards-left")).toHaveText("50 cards left");
  await button(page, "Hold").click();
  await expect(page.getByTestId("turn")).toContainText("Ana to act");
  await doubleTap(button(page, "End turn"));
  await button(page, "End turn").click();

  await button(page, "Deal round 2").click();
  await pick(page, ...spades(8), "Red Joker");
  await expect(order(page)).toHaveText(["Boss", "Troopers", "Ana"]);
  await expect(places(page).first()).toContainText("On Hold");
  await expect(places(page).nth(1)).toContainText("Joker: +2 to traits, +2 damage");
  await expect.poll(async () => (await storedStates(page))[0]?.round).toBe(2);
  await page.reload();
  await expect(page.getByTestId("turn")).toContainText("Troopers to act");
  await expect(page.getByTestId("cards-left")).toHaveText("48 cards left");

  await unfold(page, "Boss");
  await button(page, "Shaken").click();
  await expect(button(page, "Boss: Act")).toBeHidden();
  await button(page, /^Undo: Boss/).click();
  await button(page, "Boss: Act").click();
  await expect(page.getByTestId("turn")).toContainText("Boss to act");
  await button(page, "End turn").click();
  await button(page, "Shuffle").click();
  await expect(page.getByTestId("cards-left")).toHaveText("52 cards left");

  await button(page, "Deal round 3").click();
  await pick(page, ...spades(10, 2, 4));
  await expect(page.getByTestId("cards-left")).toHaveText("51 cards left");
  await unfold(page, "Boss");
  await button(page, "Action card").click();
  await button(page, "Redraw (red token)").click();
  await pick(page, ...spades("Ace"));
  await button(page, "Close").click();
  await expect(order(page)).toHaveText(["Boss", "Ana", "Troopers"]);
  await expect(button(page, "Spend a token (red)")).toHaveCount(1);
});

const VILLAIN = `Vessa Korr (Wild Card)
Attributes: Agility d8, Smarts d6, Spirit d10, Strength d8, Vigor d8
Skills: Athletics d6, Fighting d10, Force Mastery d10, Notice d6
Pace: 6; Parry: 8; Toughness: 8 (2)
Powers: Protection
Gear: Vibro-glaive (Str+d8, AP 2), body armor (+2)`;

/** A reload keeps whose turn it is. */
async function nextTurn(page, name) {
  await button(page, "End turn").click();
  await page.reload();
  await expect(page.getByTestId("turn")).toContainText(name);
}

async function playersAct(page) {
  for (const name of ["Ana", "Bo", "Cy"]) {
    await expect(page.getByTestId("turn")).toContainText(`${name} to act`);
    await button(page, "End turn").click();
  }
}

test("runs a pasted villain, six troopers and four players through three rounds", async ({ page }) => {
  test.slow();
  await pickAndStoreKira(page);
  await openTable(page, "I draw real cards", "I roll real dice");
  await button(page, "Import a stat block").click();
  await page.getByLabel(/^Paste stat blocks/).fill(VILLAIN);
  await button(page, "Add").click();
  await expect(place(page, "Vessa Korr")).toContainText(/Parry\s8.*Toughness\s8\s\(2\)/);
  await button(page, "Library").click();
  await button(page, /^Add: Troopers/).click();
  await button(page, "Add: Kira Vost").click();
  await expect(reds(page)).toHaveText("1");
  for (const name of ["Ana", "Bo", "Cy"]) await add(page, "Player", name);
  await expect(reds(page)).toHaveText("4");

  await button(page, "Deal round 1").click();
  await pick(page, ...spades("Ace", "King", "Queen", 9, 8, 7));
  await button(page, /Protection.*%/).click();
  await pick(page, ...spades("King"), 5, 2);
  await button(page, "Close").click();
  await nextTurn(page, "Troopers");
  await expect(place(page, "Vessa Korr")).toContainText(/Toughness\s10\s\(4\)/);

  await button(page, /^Blaster rifle/).click();
  await pick(page, 2, 5, 3, 3, 6, 3, 2);
  await button(page, "No. 2: Damage").click();
  await pick(page, 3, 4);
  await button(page, "Close").click();
  await page.reload();
  await expect(button(page, "No. 2: Damage 7")).toBeVisible();
  await button(page, "No. 5: Damage").click();
  await pick(page, 3, 4, 5);
  await button(page, "Close").click();
  await expect(button(page, "No. 5: Damage 12")).toBeVisible();
  await unfold(page, "Kira Vost");
  await button(page, "Wound 1").click();
  await nextTurn(page, "Kira Vost");
  await expect(place(page, "Kira Vost")).toContainText("1 Wound");

  await unfold(page, "Troopers");
  await button(page, "No. 4: Up").click();
  await button(page, "Hit").click();
  await page.getByLabel("Damage").fill("20");
  await button(page, /^Take it/).click();
  await expect(button(page, "No. 4: Out of the fight")).toBeVisible();
  await nextTurn(page, "Ana");
  await playersAct(page);

  await button(page, "Deal round 2").click();
  await pick(page, ...spades(2, 3, "Jack", 6, 5, 4));
  await unfold(page, "Vessa Korr");
  await button(page, "Hit").click();
  await page.getByLabel("Damage").fill("18");
  await button(page, "Soak (red token)").click();
  await pick(page, 2, 3);
  await page.reload();
  await button(page, "Reroll (red token)").click();
  await pick(page, 5, 1);
  await button(page, "Take it: 1 Wound, Shaken").click();
  await nextTurn(page, "Ana");
  await playersAct(page);
  await expect(button(page, /^Blaster rifle ×\s5/)).toBeVisible();
  await nextTurn(page, "Vessa Korr");
  await button(page, "Recover (red token)").click();
  await expect(reds(page)).toHaveText("3");
  await nextTurn(page, "The round is over");

  await button(page, "Deal round 3").click();
  for (const rank of "987654") await pick(page, "♥\ufe0e", `${rank} of hearts`);
  await expect(button(page, /· 3 rounds$/)).toBeVisible();
  await page.goto("#/sheet");
  await expect(button(page, /^7 of hearts Round 3/)).toBeVisible();
  await expect(button(page, "Wound 1")).toHaveAttribute("aria-pressed", "true");
});

test("starts a kept encounter in one tap, tracks a dramatic task, and warns of a card held twice", async ({ page }) => {
  await page.goto("./");
  await openTable(page, "I draw real cards");
  await button(page, "Add: Extras").click();
  await button(page, "Close").click();
  await add(page, "Player", "Ana");
  await add(page, "Extras", "Guards");
  await add(page, "Extras", "Guards");
  await button(page, "Keep as an encounter").click();
  await page.getByLabel("Name", { exact: true }).fill("Dock 12");
  await button(page, "Save").click();
  await button(page, "Remove all NPCs").click();
  await button(page, "Dramatic tasks").click();
  await pick(page, "Challenging", "Start");
  await expect(page.getByRole("group", { name: "Marks", exact: true })).toBeInViewport();
  await page.reload();

  await button(page, "Library").click();
  await button(page, /^Start: Dock 12/).click();
  await pick(page, "♣\ufe0e", "King of clubs", "♠\ufe0e", ...spades(9, 9));
  await expect(page.getByRole("heading", { name: "Dock 12 · Round 1" })).toBeVisible();
  await expect(order(page)).toHaveText(["Ana", "Guards", "Guards B"]);
  await expect(page.getByText("Guards and Guards B hold the same card, the 9 of spades.")).toBeVisible();
  await expect(place(page, "Ana")).toContainText("Complication: −2");
  await expect(page.getByRole("group", { name: "Rounds" })).toHaveText("1/3");
  for (let marks = 0; marks < 4; marks++) await button(page, "Marks: more").click();
  await expect(page.getByText("The task is done.").last()).toBeVisible();
});

test("a fight of 40 opens on whoever acts, keeps them in view, and tells a screen reader of every row", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("#/table");
  await button(page, "Library").click();
  await button(page, /^Add: Inquisitor/).click();
  await expect.poll(async () => (await storedStates(page))[0]?.combatants).toHaveLength(1);
  const row = (await readTable(page, "records"))["gm-table/table"];
  const [one] = row.state.combatants;
  const dealt = [..."AKQJ987654"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
  const combatants = dealt.map((card, index) => ({
    ...one,
    id: card,
    card,
    turn: index < 20 ? "done" : "waiting",
    actor: { ...one.actor, name: `Foe ${index}` },
  }));
  await putRow(page, "gm-table/table", { ...row, state: { ...row.state, round: 1, combatants, dealt } });
  await page.reload();

  await expect(places(page)).toHaveCount(40);
  await expect(button(page, /^Ace of spades Foe 0 Turn over · Parry/)).toBeAttached();
  await expect(button(page, /^4 of clubs Foe 39 Parry/)).toBeAttached();
  for (const name of ["Foe 20", "Foe 21"]) {
    const head = place(page, name).locator(".npc-head");
    await expect.poll(async () => Math.round((await head.boundingBox()).y / 100)).toBe(1);
    await button(page, "End turn").click();
  }
});

test("a backup carries the library to another phone", async ({ page, otherPhone }) => {
  await page.goto("./");
  await openTable(page);
  await add(page, "Extras", "Guards");
  await button(page, "Keep as an encounter").click();
  await page.getByLabel("Name", { exact: true }).fill("Dock 12");
  await button(page, "Save").click();
  await button(page, "Remove all NPCs").click();
  await page.goto("#/settings");
  const backup = await downloadFrom(page, "Export everything");

  await otherPhone.goto("#/settings");
  await chooseFile(otherPhone, backup);
  await button(otherPhone, "Restore").click();
  await expect(otherPhone.getByRole("dialog")).toBeHidden();
  await openTable(otherPhone);
  await button(otherPhone, "Library").click();
  await button(otherPhone, /^Start: Dock 12/).click();
  await expect(order(otherPhone)).toHaveText(["Guards"]);
});

test("a player's ally has the same card, and its own harm", async ({ page }) => {
  await pickAndStoreKira(page);
  await button(page, "Combat").click();
  await page.getByRole("link", { name: "Allies" }).click();
  await button(page, "Library").click();
  await button(page, /^Add: Maintenance droid/).click();
  await button(page, "Traits…").click();
  await button(page, /^Repair/).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Maintenance droid: Repair" })).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Shaken").click();
  await expect
    .poll(async () => (await storedStates(page))[0])
    .toMatchObject({
      conditions: [],
      allies: [{ actor: { npc: { members: [{ conditions: [{ id: "condition/shaken" }] }] } } }],
    });
});

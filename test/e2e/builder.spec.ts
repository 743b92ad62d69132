import { card, expectBudget, goToStep, group, setDice, take, tap } from "./support/builder";
import { pickAndStoreKira } from "./support/data";
import { expect, test } from "./support/fixtures";
import { topPanel } from "./support/table";

const LEGAL = "Every rule is met and every point is spent.";

async function start(page, name: string, way: RegExp) {
  await page.goto("#/builder?new");
  await page.getByLabel("Name").fill(name);
  await tap(page, way);
}

const expectPoints = async (page, points: Record<string, number>) => {
  for (const [kind, count] of Object.entries(points)) await expect(group(page, kind)).toHaveText(String(count));
};

test("builds a Wookiee from nothing, across a reload", async ({ page }) => {
  test.slow();
  await start(page, "Grozzka", /^Build step by step/);
  await tap(page, "Wookiee");
  await tap(page, "Next: Hindrances");
  await expect(page.getByText("Wanted (Major, The Empire)")).toBeVisible();
  await take(page, "a Hindrance", "Curious");
  await take(page, "a Hindrance", "Vow");
  await expect(card(page, "Vow")).toContainText(/Minor:.{20,}Major:.{20,}/);
  await expect(card(page, "Vow").getByRole("button", { name: "Major · 2 points" })).toBeInViewport({ ratio: 1 });
  await tap(card(page, "Vow"), "Major · 2 points");
  await card(page, "Vow").getByLabel("Detail").fill("Life debt");

  await goToStep(page, "Attributes");
  await expect(group(page, "Strength").getByRole("button").first()).toHaveAccessibleName("d8");
  await setDice(page, { Agility: "d8", Spirit: "d6", Strength: "d12+1" });
  await expectBudget(page, "6/6 Attributes");

  await page.reload();
  await expect(group(page, "Strength").getByRole("button", { pressed: true })).toHaveAccessibleName("d12+1");
  await goToStep(page, "Skills");
  await setDice(page, {
    Fighting: ["d10", "Axes"],
    Shooting: ["d8", "Crossbow", "Rifle"],
    Athletics: "d8",
    Intimidation: "d6",
    Stealth: ["d8", "Hide"],
    Persuasion: ["d6", "Inspiration"],
  });
  await expectBudget(page, "16/16 Skills");
  await goToStep(page, "Edges");
  await take(page, "an Edge", "Brawler");
  await goToStep(page, "Languages");
  await tap(page, "Basic");
  await page.getByLabel("Another language").fill("Huttese");
  await tap(page, "Add");

  await goToStep(page, "Gear");
  await tap(page, "Hindrance points put into funds: more");
  await tap(page, "Add gear");
  await tap(topPanel(page), /^Bowcaster/);
  await expect(page.getByRole("button", { name: /^Credits/ })).toContainText("1,400 of 3,000");
  await tap(page, "4/4 Hindr.");
  await expect(topPanel(page)).toContainText(/A Novice Edge−2A skill point−1More starting funds−1/);
  await tap(topPanel(page), "Close");

  await goToStep(page, "Summary");
  await expect(page.getByText(LEGAL)).toBeVisible();
  await expect(page.getByText("Vow (Major, Life debt)")).toBeVisible();
  await tap(page, "Finish and play");
  await expect(page).toHaveURL(/#\/sheet$/);
  await expect(page.getByRole("banner")).toContainText("Wookiee · Novice");
  await expect(page.getByRole("button", { name: "9 Toughness" })).toBeVisible();
  await page.goto("#/builder");
  await expect(page.getByLabel("Credits")).toHaveValue("1600");
});

test("builds a Force-sensitive Human and takes her to Padawan", async ({ page }) => {
  test.slow();
  await start(page, "Ilo Senn", /^Build step by step/);
  await goToStep(page, "Edges");
  await take(page, "an Edge", "Force Sensitive");
  await expect(card(page, "Force Sensitive")).toContainText("Requires: Danger Sense");
  await tap(group(page, "Domain"), "Space-Time");
  await take(page, "an Edge", "Danger Sense");
  await expect(card(page, "Force Sensitive")).not.toContainText("Requires");
  await goToStep(page, "Hindrances");
  await take(page, "a Hindrance", "Curious");
  await goToStep(page, "Attributes");
  await setDice(page, { Agility: "d8", Smarts: "d6", Spirit: "d8", Vigor: "d6" });
  await goToStep(page, "Skills");
  await setDice(page, {
    "Force Mastery": "d8",
    Fighting: ["d8", "Lightsaber"],
    Athletics: "d8",
    Stealth: ["d8", "Hide"],
    Persuasion: ["d8", "Inspiration"],
    Healing: "d6",
    Intimidation: "d8",
  });
  await goToStep(page, "Languages");
  await tap(page, "Binary · counts as 2");
  await tap(page, "Bothese");
  await goToStep(page, "Summary");
  await expect(page.getByText("has no power yet")).toBeVisible();
  await expect(page.getByText(LEGAL)).toBeHidden();
  await tap(page, "Choose powers");
  await tap(group(page, "Domain"), "Mind");
  await tap(page, /Empathy/);
  await expect(page.locator(".choice-row [aria-pressed=true] strong")).toHaveText([
    /^Confusion/,
    /^Mind Link/i,
    /^Mind Reading/i,
  ]);
  await goToStep(page, "Summary");
  await expect(page.getByText(LEGAL)).toBeVisible();
  await tap(page, "Finish and play");

  await page.goto("#/builder");
  await expectPoints(page, { Hero: 1, Force: 2 });
  await tap(page, "Advances");
  const advance = async (fill) => {
    await tap(page, "New advance");
    await fill(page.getByRole("dialog", { name: /^Advance/ }));
    await expect(topPanel(page)).toContainText("2 of 2 points");
    await tap(page, "Save");
  };
  await advance(async (panel) => {
    await panel.getByLabel("Raise or learn a skill").selectOption({ label: "Force Lore d4 · 1 point" });
    await tap(panel, "Jedi Order");
    await expect(panel).toContainText("Force Lore · Jedi Order 0 points");
    await panel.getByLabel("Raise or learn a skill").selectOption({ label: "Force Lore d4 → d6 · 1 point" });
  });
  await advance((panel) =>
    panel.getByLabel("Raise an attribute").selectOption({ label: "Spirit d8 → d10 · 2 points" }),
  );
  await advance(() => take(page, "an Edge", "Brave"));
  await advance(() => take(page, "an Edge", "Padawan"));
  await expect(page.getByRole("heading", { name: "Ilo Senn · Seasoned" })).toBeVisible();
  await expect(page.locator("main .warning")).toHaveCount(0);

  await tap(page, "3 Brave");
  await tap(page, "Delete");
  await expect(page.getByRole("button", { name: /^3 Padawan/ })).toContainText("Requires: Seasoned Rank");
  await tap(page, /^Undo/);
  await tap(page, "Sheet");
  await expect(page.getByText("(Major, Jedi Code)")).toBeVisible();
  await expect(group(page, "Spirit").getByRole("button", { pressed: true })).toHaveAccessibleName("d10");
  await tap(page, "Back to the sheet");
  await expect(page.getByRole("banner")).toContainText("Human · Seasoned · Padawan");
});

test("warns about a broken rule, and lets it be accepted", async ({ page }) => {
  await start(page, "Rook", /^Build step by step/);
  await goToStep(page, "Edges");
  await tap(page, "Add an Edge");
  await page.getByRole("searchbox").fill("mercy");
  await expect(topPanel(page)).toContainText("Requires: Seasoned Rank");
  await page.getByRole("link", { name: "Read the rule: No Mercy" }).click();
  await expect(page).toHaveURL(/rules\/edge\/no-mercy/);
  await page.goBack();
  await tap(topPanel(page), /^No Mercy/);
  await tap(topPanel(page), "Done");
  await expect(page.getByRole("button", { name: "Edges has a warning" })).toBeVisible();
  await tap(card(page, "No Mercy"), "Accept");
  await expect(page.getByRole("button", { name: "Edges has a warning" })).toBeHidden();

  await page.goto("#/sheet");
  await page.getByRole("link", { name: "Edit or advance" }).click();
  await expect(page.getByRole("heading", { name: /^Your choices are kept/ })).toBeVisible();
  await tap(page, /^Build step by step/);
  await goToStep(page, "Summary");
  await tap(page, /^Persuasion · Its free specialisation/);
  await expect(group(page, "Persuasion: specialisations")).toBeInViewport();
  await goToStep(page, "Summary");
  await tap(page, "Accept and finish");
  await page.getByRole("banner").getByRole("link", { name: /^Rook/ }).click();
  await expect(page).toHaveURL(/#\/characters$/);
});

test("copies a veteran’s paper sheet on one page, with no budget", async ({ page }) => {
  test.slow();
  await start(page, "Old Tarn", /^Copy a paper sheet/);
  await tap(page, "Mandalorian");
  await page.getByRole("combobox", { name: "Rank" }).selectOption({ label: "Veteran" });
  await tap(page, "Advances: more");
  await setDice(page, {
    Agility: "d12",
    Smarts: "d10",
    Vigor: "d12",
    Fighting: ["d10", "Blades"],
    Shooting: ["d12", "Rifle", "Pistol"],
  });
  for (const edge of ["No Mercy", "Block", "Luck"]) await take(page, "an Edge", edge);
  await take(page, "a Hindrance", "Stubborn");
  await tap(page, "Basic");
  await tap(page, "Villain: more");
  await tap(page, "Villain: more");
  await page.getByLabel("Credits").fill("820");
  await expect(page.getByRole("button", { name: "Accept" })).toHaveCount(0);
  await tap(page, "Finish and play");
  await expect(page.getByRole("banner")).toContainText("Mandalorian · Veteran");
  await expect(page.getByRole("button", { name: "8 Parry" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Shooting Pistol d12/ })).toBeVisible();

  await page.goto("#/builder?step=advances");
  await expect(page.getByText("Nothing recorded")).toHaveCount(9);
  await expect(page.locator("main .warning")).toHaveCount(0);
  await tap(page, "New advance");
  await take(page, "an Edge", "Heroic");
  await tap(page, "Save");
  await expect(page.getByText("You already hold 5")).toBeInViewport();
  await tap(page, "Villain");
  await tap(page, "Sheet");
  await expectPoints(page, { Hero: 3, Villain: 1, Force: 1 });
  await expect(page.getByLabel("Credits")).toHaveValue("820");
});

test("adds a custom Edge that changes a roll and is found by search", async ({ page }) => {
  await start(page, "Pell", /^Copy a paper sheet/);
  await tap(page, "Add an Edge");
  await page.getByRole("searchbox").fill("Dune Walker");
  await tap(page, "Create your own Edge");
  const panel = page.getByRole("dialog", { name: "Custom Edge" });
  await expect(panel.getByLabel("Name")).toHaveValue("Dune Walker");
  await panel.getByLabel("Add an effect").selectOption({ label: "Bonus or penalty to rolls" });
  await panel.getByLabel("Apply to a roll").selectOption({ label: "Athletics" });
  await panel.getByLabel("Modifier").selectOption({ label: "+3" });
  await panel.getByRole("textbox", { name: "Its own switch" }).fill("On sand");
  await panel.getByRole("combobox", { name: "Circumstance" }).selectOption({ label: "Its own switch: On sand" });
  await expect(panel.getByRole("button", { expanded: true })).toContainText(/\+3.*Athletics.*On sand/);
  await tap(panel, "Save");
  await tap(page, "Finish and play");

  await tap(page, /^Athletics/);
  const total = page.getByTestId("roll-total");
  const before = Number(await total.textContent());
  await tap(topPanel(page), /On sand/);
  await expect(total).toHaveText(String(before + 3));

  await page.goto("#/rules?q=dune");
  await expect(page.getByRole("link", { name: /^Dune Walker/ })).toBeVisible();

  await page.goto("#/builder?step=custom");
  await tap(page, /^Dune Walker/);
  await tap(panel, "Delete");
  await tap(page, "Sheet");
  await expect(page.getByRole("heading", { name: "Edges" })).toBeVisible();
  await expect(page.getByText("Dune Walker")).toHaveCount(0);
});

test("corrects a finished character, and keeps its Rank, points and credits true", async ({ page }) => {
  await pickAndStoreKira(page);
  await page.goto("#/builder");
  const rank = page.getByRole("combobox", { name: "Rank" });
  await rank.selectOption({ label: "Novice" });
  await expect(page.getByRole("alert")).toContainText("5 advances are recorded, which makes Seasoned");
  await expect(rank.locator("option:checked")).toHaveText("Seasoned");

  await setDice(page, { Healing: "d8" });
  await take(page, "an Edge", "Heroic");
  await expectPoints(page, { Hero: 1, Force: 2 });
  await page.getByLabel("Credits").fill("lots");
  await tap(page, "Back to the sheet");
  await expect(page.getByLabel("Credits")).toBeFocused();
  await page.getByLabel("Credits").fill("1500");
  await tap(page, "Advances");
  await expect(page.getByRole("button", { name: /^2 Healing d4 → d6/ })).toBeVisible();
  await expect(page.locator("main .warning")).toHaveCount(0);

  await page.goto("#/builder?step=edges");
  await take(page, "an Edge", "Rich");
  await goToStep(page, "Gear");
  await tap(page, "Add gear");
  await tap(topPanel(page), /^Blaster rifle/);
  await expect(page.locator(".guide-step .row").first()).toHaveText(/^Credits.*3,900$/);
  await page.goto("#/sheet");
  await tap(page, "Bag");
  await expect(page.getByRole("textbox", { name: "Credits" })).toHaveValue("3900");
});

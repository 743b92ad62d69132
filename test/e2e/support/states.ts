import type { Locator, Page } from "@playwright/test";
import { HERON as HERON_BLOCK } from "../../games/savage-star-wars/import/vehicle-samples";
import { button, chooseFile, downloadFrom, pickAndStoreKira, putRow, readTable } from "./data";
import { expect } from "./fixtures";
import { addFoes, joinAs, linkPhones, phoneOn, shownLink } from "./link";
import { packFile } from "./packs";
import { playWithRealDice, preset, topPanel } from "./table";
import { addVehicle, enterCards } from "./vehicles";
import { HERON, PLAYED_HERON, vehicleFile } from "./vehicle-files";

/** An address, the name of a button, the face of a real die, or anything else to do. */
type Step = string | RegExp | number | ((page: Page) => Promise<unknown>);

export interface State {
  name: string;
  /** From the state before, once its panels are closed. */
  steps: Step[];
  /** The id of the panel that is then on top. */
  panel?: string;
  /** Goes on from the open panels of the state before. */
  within?: boolean;
}

export const LONG_NAME = "Kira Vost-Antilles de la Maison Organa, dite l’Insaisissable";

export const STAT_BLOCK = `Dock Boss (Wild Card)
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d8
Skills: Fighting d8, Notice d6, Whistling d4
Pace: 6; Parry: 6; Toughness: 6`;

const screen = (name: string, ...steps: Step[]): State => ({ name, steps });
const panel = (id: string, ...steps: Step[]): State => ({ name: `panel ${id}`, panel: id, steps });
const then = (state: State): State => ({ ...state, within: true });
const type = (name: string, text: string) => (page: Page) =>
  page.getByRole("textbox", { name, exact: true }).last().fill(text);
const tap = (selector: string) => (page: Page) => page.locator(selector).first().click();
const see = (selector: string) => (page: Page) => page.locator(selector).first().waitFor();
const spades = (...ranks: (string | number)[]) => ranks.map((rank) => `${rank} of spades`);

/** Kira, some sessions in: hurt, in the middle of things, and with a name that fits nowhere. */
export async function playedCharacter(page: Page) {
  await playWithRealDice(page);
  await pickAndStoreKira(page);
  const [[key, row]] = Object.entries(await readTable(page, "records"));
  const state = {
    ...row.state,
    wounds: 1,
    fatigue: 1,
    dissonance: 1,
    conditions: [{ id: "condition/distracted" }],
    edges: [...row.state.edges, { id: "edge/luck" }],
    points: { hero: 1, villain: 1, force: 2, darkSide: 1 },
    tokens: { white: 2, red: 1, blue: 2, black: 1, yellow: 1 },
    activePowers: [{ id: "on", power: row.state.powers[0].id, roundsLeft: 2, duration: 5, threshold: 4 }],
  };
  await putRow(page, key, { ...row, state });
  await page.goto("#/builder");
  await page.reload();
  await type("Name", LONG_NAME)(page);
  await page.goto("#/sheet");
  await expect(page.getByRole("heading", { name: LONG_NAME })).toBeVisible();
}

/** The same character, of whom the app knows only the trackers, and a hit that it cannot measure yet. */
async function leaveOnPaper(page: Page) {
  const [key, row] = Object.entries(await readTable(page, "records")).find(([, { state }]) => state.name === LONG_NAME);
  const unknown = { onPaper: {}, attributes: {}, skills: {}, powers: [], activePowers: [] };
  await putRow(page, key, { ...row, state: { ...row.state, ...unknown, hit: { damage: 9, armourPiercing: 0 } } });
  await page.reload();
}

async function importAgain(page: Page) {
  const file = await downloadFrom(page, /^Export as a file/);
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await chooseFile(page, file.replace('"wounds":1', '"wounds":2'));
}

const asStaticHost = (page: Page) => page.route("**/relay", (route) => route.fulfill({ status: 404 }));

/** A second device, for as long as the page is open. Its own faults are other tests' business. */
async function beside(page: Page) {
  const other = await phoneOn(page.context().browser(), page.url().split("#")[0], []);
  page.once("close", () => void other.context().close());
  return other;
}

const letDaxJoin = async (page: Page) => joinAs(await beside(page), await shownLink(page), "Dax");

const masters = new WeakMap<Page, Page>();
const atMasters = (act: (master: Page) => Promise<unknown>) => (page: Page) => act(masters.get(page));

async function openInvitation(page: Page) {
  const master = await beside(page);
  masters.set(page, master);
  await preset(master, "table-options", { novicePowersFree: true });
  await page.goto(await linkPhones(master));
}

async function dealToAll(master: Page) {
  await addFoes(master, "Inquisitor", "Troopers");
  for (const name of ["Deal round 1", ...spades(9, 8, 7)]) await button(master, name).click();
}

const BUILDER_STEPS = ["species", "hindrances", "attributes", "skills", "edges", "languages", "gear", "summary"];

/** Each tour starts on the played character's sheet. */
/** A stepper counts both taps of a double tap, so it is no step of the tour of buttons. */
const lessForce = tap('[aria-label="Force: less"]');

export const TOURS: Record<string, State[]> = {
  sheet: [
    screen("skills", "#/sheet"),
    panel("real-chance", /^Fighting/),
    then(panel("roll", 8, 5, 3)),
    panel("stat", /Pace$/),
    then(panel("roll", /^Run/, 4)),
    panel("conditions", "Conditions"),
    panel("menu", "Menu"),
    screen("edges", "Edges", see("main a.row")),
    screen("bag", "Bag", see("main textarea")),
    panel("load", /^Load/),
    panel("add-item", "Add gear"),
    then(panel("item", "Weapon")),
  ],
  emblems: [
    panel("emblem", "#/sheet", "Bag", "Emblem"),
    then(screen("emblem chosen", "Pilot")),
    screen("listed emblem", "#/characters", see(".character-list .emblem")),
  ],
  combat: [
    screen("combat", "Combat", see("main .danger")),
    panel("who-deals", "Start a fight"),
    then({ ...panel("real-chance", /^This phone/), name: "real card" }),
    then(screen("fight", ...spades(9))),
    panel("action-card", /Round 1/),
    panel("situation", /^Situation/),
    panel("named-roll", "Resist a Test"),
    panel("other-action", "Other action…"),
    then({ ...panel("other-action", "Support"), name: "support" }),
    { ...panel("roll", "Other action…", "Grapple", 5, 2, "Supported"), name: "opposed roll" },
    panel("healing", "Heal and rest"),
    panel("roll", tap("main button:has-text('Next round')"), ...spades(8), /^Maintain/, ...spades(2)),
    panel("hit", "I am hit", type("Damage", "40")),
    then({ ...panel("hit", /^Take it/), name: "aftermath" }),
    screen("incapacitated"),
  ],
  "dice and tokens": [
    screen("dice", "#/dice?roll=2d6", see("main input")),
    panel("roll", "#/dice?roll=2d20", "Roll", 3, 4),
    screen("tokens", "#/tokens", see("main .stepper")),
    panel("gain-point", "Gain…"),
    panel("spend-token", "Sway the story"),
    panel("lucky-tokens", "New session"),
    screen("no Force point", "Gain…", tap("dialog[open] summary"), lessForce, lessForce, "Close"),
    panel("against-code", /^Blue spent against the Code/),
    screen("journal", "#/journal", see("main li")),
  ],
  diary: [
    screen("diary", "#/diary", see("main .recap")),
    panel("time-passes", "Other…"),
    panel("note", "Write"),
    panel("end-session", "End the session"),
    then(panel("end-session", type("To remember next time", LONG_NAME), tap("dialog[open] .panel-foot .primary"))),
    screen("last time", "#/sheet", see("[data-testid=last-time]")),
    panel("past-session", "#/diary", /^Start session/, "Deal the tokens", /^Session 1/),
    panel("credits", "#/sheet", "Bag", "Gain or spend…"),
    then(panel("warning", type("Amount", "5000"), "Spend")),
  ],
  trackers: [
    screen("trackers of a full sheet", "#/trackers", see(".hand")),
    panel("add-token", "Add a token"),
    panel("power-card", "Power card"),
    screen("how to play", "#/how-to-play", see(".primer")),
    screen("a sheet on paper", leaveOnPaper, "#/sheet", see("main .empty")),
    screen("trackers with a hit waiting", "#/trackers", see(".hand")),
    panel("hit", "Enter Toughness"),
    panel("which-die", /^Meditate: 1 rd/),
    { ...panel("power-card", "Power card"), name: "which order" },
    then(panel("power-card", "Jedi Knight")),
    panel("paper-figures", "My figures"),
    panel("token-use", "Shaken", tap(".hand button >> nth=0")),
  ],
  force: [
    screen("force", "#/force", see("[data-testid=power]")),
    panel("force-threshold", /^Personal threshold/),
    panel("force-presets", "Add a power"),
    panel("force-power", /Telekinesis Seasoned/),
    then(panel("force-editor", "Edit the power")),
    panel("roll", "Activate Deflection", ...spades(2)),
    { ...panel("force-presets", "Add a power", "Add Boost/Lower Trait"), name: "preset added" },
    panel("force-question", "Activate Boost/Lower Trait"),
    panel("in-force", "#/sheet", "Combat", /^Protection · /),
    panel("receive-effect", /Condition/, "An effect from someone else…"),
  ],
  rules: [
    screen("contents", "#/rules", see("main a")),
    screen("search", "#/rules?q=meditaton", see("main mark")),
    screen("edge", "#/rules/edge/padawan", see("main article")),
    screen("longest rule", "#/rules/nephilim/circumstances", see("main article")),
    panel("fall-height", "#/rules/rule/falling", "Roll: Damage"),
    screen("unknown address", "#/nowhere"),
  ],
  characters: [
    screen("characters", "#/characters", see(".character-list")),
    panel("character-actions", /^Share, export/),
    then(panel("character-share", "Share by link or QR code", see("dialog svg[role=img]"))),
    panel("import-preview", /^Share, export/, importAgain),
    panel("import-foreign", (page) => chooseFile(page, STAT_BLOCK)),
    panel("ready-made", "Ready-made"),
    screen("settings", "#/settings", see("[role=switch]")),
    panel("restore-backup", async (page) => chooseFile(page, await downloadFrom(page, "Export everything"))),
    panel("erase-character", "#/characters", /^Share, export/, "Move to the bin", tap("summary"), "Erase for good"),
    screen("welcome", "#/sheet", see("main button")),
  ],
  "house rules": [
    screen("packs", "#/packs", see("main a.row")),
    panel("scan", "Scan a code", see("dialog [role=alert]")),
    screen("pack received", (page) => chooseFile(page, packFile(1)), see("main .notice")),
    panel("pack-preview", (page) => chooseFile(page, packFile(2, { options: { novicePowersFree: true } }))),
    screen("pack", "#/packs?pack=received-rim", see("main a.row")),
    panel("pack-send", "Send", see("dialog svg[role=img]")),
    panel("pack-name", "#/packs?pack=own", "Name the pack"),
    panel("pack-page", "House rule", type("Name", LONG_NAME)),
    then(screen("own pack", "Save", see("main button.row"))),
    panel("pack-pick", (page) => page.getByLabel(/^A power of/).selectOption({ index: 1 })),
  ],
  "keeping vehicles": [
    screen("no vehicle", "#/vehicles"),
    panel("vehicle-preview", (page) => chooseFile(page, vehicleFile(HERON))),
    panel("vehicle-preview", (page) => chooseFile(page, vehicleFile({ ...PLAYED_HERON, name: LONG_NAME }))),
    then(screen("vehicle received", "Keep it on this device")),
    panel("vehicle-preview", (page) => chooseFile(page, vehicleFile({ ...HERON, handOvers: ["another"] }))),
    panel("vehicle-actions", "#/vehicles?id=heron", "Send, print…"),
    then(panel("vehicle-copy", /^Send a copy/)),
    panel("vehicle-hand-over", "Send, print…", /^Hand it over/),
    then(screen("vehicle handed over", "Hand it over")),
    panel("vehicle-take-back", "Take it back"),
    screen("vehicle in the bin", "Move to the bin", tap("main summary")),
  ],
  "aboard a ship": [
    screen("a ship", "#/vehicles", "Add a vehicle", /^Add: Light freighter/, see(".vehicle-sheet")),
    panel("vehicle-figures", /Handling$/),
    panel("station", /^Dorsal turret · Nobody/),
    then(screen("an unnamed gunner", /^Unnamed crew/)),
    panel("hold", "Cargo hold"),
    then(panel("cargo", "Add cargo", type("Name", "Spice"))),
    then(panel("hold", "Save")),
    then(panel("put-in", "Put in")),
    panel("hand-out", "Cargo hold", "Hand out"),
    panel("debt", "Debt"),
    then(panel("set-debt", "Set the debt", type("Still owed", "9000"))),
    then(panel("pay-debt", "Save", "Pay from the purse")),
    panel("vehicle-form", "Edit"),
    panel("vehicle-by-hand", "Set by hand"),
    then(screen("a critical hit", /^Critical hit: engine/)),
    panel("vehicle-hit", "Hit", type("Damage", "45")),
    then(screen("a hit that waits", "Add this hit")),
    screen("rolls that are due", "Take it", see(".lines")),
    { name: "a repair", panel: "roll", steps: [/^Repair the hull/, 3, 5] },
    screen("aboard", "#/sheet", see(".under-way")),
  ],
  "a chase": [
    screen("a flight", "#/table", /^Add: Kira/, (page) => addVehicle(page, "Patrol fighter", 2)),
    panel("table-vehicle", /^Patrol fighter ×/),
    then(panel("table-vehicle-form", "Edit")),
    panel("chase-set-up", "Start a chase"),
    then(screen("the track", "Lay out the cards", ...spades(2, 3, 4, 5, 6, 7, 8, 9, 10))),
    screen("a complication", "Deal round 1", (page) => enterCards(page, "King of clubs", "5 of spades")),
    panel("manoeuvres", "Manoeuvres"),
    { name: "a change of position", panel: "roll", steps: [/^Change position/, 1, 6, 6, 1] },
    panel("runner", /^Patrol fighter 1, 2$/),
    then(panel("runner-speed", /^Speed/)),
    panel("chase-card", "6 of spades"),
    panel("chase", "#/sheet", /^Chase/),
    screen("a latecomer", "#/table", "Add: Player", "Save", "Set up the chase", "Player", "Save"),
    panel("runner-contest", tap(".chase-track .runner.players >> nth=-1"), "Force, ram or board…"),
  ],
  "importing a vehicle": [
    panel("import-vehicles", "#/vehicles", "Add a vehicle", "Import a vehicle"),
    then({
      name: "vehicle preview",
      panel: "import-vehicles",
      steps: [type("Paste stat blocks or a Foundry vehicle", HERON_BLOCK), see("dialog select")],
    }),
  ],
  "guided creation": [
    ...BUILDER_STEPS.map((step) => screen(step, `#/builder?step=${step}`, see(".guide-step"))),
    panel("budget", /Hindr\.$/),
  ],
  concepts: [
    screen("concepts", "#/builder?new", see(".concepts")),
    screen("concept", /^Jedi initiate/, see(".concept-head")),
    screen("powers", "Powers", "Life", tap("main summary")),
    screen("changed concept", "Species", see(".guide-step .notice")),
    panel(
      "pick-edge",
      "Edges",
      "Add an Edge",
      (page) => page.getByRole("searchbox").fill("jedi"),
      tap("dialog .way small"),
    ),
    screen("no power", "Powers", "Space-Time", "Summary", see(".notice.warning")),
  ],
  editor: [
    screen("editor", "#/builder", see("main .stepper")),
    panel("pick-edge", "Add an Edge"),
    screen("advances", "Advances"),
    panel("advance", "New advance"),
    screen("custom", "#/builder?step=custom"),
    panel("custom-entry", /Edge$/, (page) => page.getByLabel("Add an effect").selectOption({ index: 1 })),
    screen("start", "#/builder?new", see(".build-start")),
  ],
  "game master": [
    screen("empty table", "#/table", see("main .stepper")),
    panel("new-player", /^Add: Kira/, "Add: Player"),
    panel("new-npc", "Add: Wild Card NPC", type("Name", "Grand Inquisitor Malorum"), tap("dialog summary")),
    then(panel("npc-library", "Save", "Library")),
    then(screen("round", /^Add: Troopers/, "Deal round 1", ...spades(9, "King"), "Red Joker")),
    screen("volley", /^Blaster rifle/, 2, 5, 3, 3, 4, 2, see(".npc-shots")),
    screen("member", "No. 2: Up", "Shaken"),
    panel("npc-traits", "Traits…"),
    panel("combatant-card", "Action card"),
    panel("npc-profile", "Profile"),
    then(panel("edit-npc", "Edit")),
    panel("import-actors", "Import a stat block"),
    panel("import-to-library", "Library", tap("dialog button:has-text('Import a stat block')")),
    panel("new-encounter", "Keep as an encounter"),
    panel("dramatic-task", "Dramatic tasks"),
    then(screen("task", "Start", see("main .list.lines"))),
    screen("allies", "#/allies", "Library", /^Add: Inquisitor/, see(".npc-card")),
  ],
  preparing: [
    screen("nothing prepared", "#/prep", see(".prep-search")),
    panel("gm-note", "New note", type("Title", LONG_NAME), type("Text", "Owes the dock boss 400 credits.")),
    then(panel("npc-library", "Save", "Ready to play")),
    then(panel("edit-kept-npc", /^Add: Inquisitor/, /^Edit: Inquisitor/)),
    panel("encounter-notes", "New encounter", type("Name", "Dock 12"), type("Notes", "The crane falls in round 2.")),
    then(panel("encounter-npc", "Save", "Library", /^Add: Troopers/, /^Edit: Troopers/)),
    panel("encounter-reward", "Library", /^Add: Inquisitor/, "Hidden", "Add a reward"),
    then(screen("encounter", "500 credits", see(".prep-role"))),
    screen("prepared", "Back to Prepare", see(".prep-rows")),
    screen("found", (page) => page.getByRole("searchbox").fill("dock")),
    screen("ambush", "Start: Dock 12", ...spades(9), /^Add: Kira/, see(".gm-hidden")),
    screen("entered", "Inquisitor: Bring in", "Inquisitor: Draw", ...spades("King"), "Give: 500 credits"),
    panel("social-conflict", "Social conflict"),
    then(screen("conflict", "Start", see("main .list.lines"))),
  ],
  "the yard": [
    panel("add-vehicle", "#/prep", "Add a vehicle"),
    then(panel("new-vehicle", "New vehicle", type("Name", LONG_NAME))),
    then(panel("new-vehicle-weapon", "Add a weapon")),
    then(panel("edit-kept-vehicle", "Add", "Save", /^Edit: Kira Vost/)),
    { ...panel("add-vehicle", "New encounter", "Save", "Add a vehicle"), name: "a flight to add" },
    then(screen("encounter with a flight", /^Add: Patrol fighter/, see(".prep-role"))),
    panel("encounter-vehicle", /^Edit: Patrol fighter/),
    panel("pack-vehicle", "#/packs?pack=own", "Add a vehicle", /^Add: Light freighter/, /^Light freighter/),
    screen("a sample's page", "#/rules/vehicle/light-freighter", see("main .list")),
  ],
  "at the table": [
    screen("seated", "#/table", /^Add: Kira/, "Library", /^Add: Inquisitor/, "Library", /^Add: Troopers/),
    panel("player-code", "A player’s code"),
    panel("new-player", "Add: Player", type("Name", "Zuckuss"), type("Toughness without armour", "5")),
    then(screen("dealt", "Save", "Deal round 1", ...spades(9, "Ace", "King", 4), LONG_NAME)),
    { name: "aimed attack", panel: "roll", steps: [/^Standard lightsaber/, 9, 2] },
    { name: "aimed damage", panel: "roll", within: true, steps: ["Damage", 5, 5, 5] },
    then(screen("hit in the dock", /^Apply to/, see(".gm-prompt .prompt"))),
    screen("paper player", tap(".npc-head > .row:has-text('Zuckuss')"), "Shaken"),
    panel("paper-hit", "Hit", type("Damage", "14")),
    then(screen("paper hit", "Add this hit", see(".gm-order .prompt"))),
    panel("paper-conditions", "Conditions…"),
    panel("reward", "Reward"),
    then(panel("time-for-all", "500 credits", "Time passes for all")),
    panel("call-roll", "Call for a roll"),
    then(screen("results", "Notice", see("main .list.lines"))),
    screen("seated sheet", "#/sheet", "Combat", see(".prompt-answers")),
    panel("hit", "I am hit"),
    panel("give", "Bag", "Give…"),
  ],
  "linking the phones": [
    { ...panel("scan", "#/join"), name: "scan to join" },
    screen("no code"),
    { ...panel("link-phones", "#/table", asStaticHost, "Link the phones", see("dialog .list")), name: "relays" },
    then({ ...panel("link-phones", "Try it and link", see("dialog [role=alert]")), name: "no such relay" }),
    panel("link-phones", (page) => page.unrouteAll(), "Link the phones", letDaxJoin),
    then(panel("new-code", "New code")),
    panel("close-table", "1 of 1", "Close the table"),
    screen("a phone's place", "Library", /^Add: Troopers/, "Deal round 1", ...spades(9, 8), /Dax Orrel Parry/),
    panel("phone-hit", tap(".gm-hero .chip.bad")),
  ],
  "at a linked table": [
    screen("invited", openInvitation, see(".link-characters"), "Someone else"),
    screen("offered rules", "Join", see(".notice.prompt .primary")),
    panel("table-options", "See"),
    screen("order", "#/join", atMasters(dealToAll), see(".gm-order .playing-card")),
    panel("leave-table", "Leave the table"),
    screen("my turn", "Back to the sheet", see(".round .primary")),
    screen(
      "master away",
      "#/join",
      atMasters((master) => master.goto("about:blank")),
      see(".link-screen .notice"),
    ),
    screen("no table in reach", "#/sheet", see(".link-line.warning")),
    screen("own cards", "Draw my own cards", see(".round .primary")),
  ],
  galaxy: [
    screen("added species", "#/builder?step=species", /^Twi’lek/),
    screen("an NPC's page", "#/rules/npc/crime-boss", see("main .list.lines")),
    screen("the stun rule", "#/rules/rule/stun-weapons", see("main .prose")),
    panel("add-item", "#/sheet", "Bag", "Add gear"),
    then(screen("a stun weapon", /^Stun pistol/, "Combat")),
    { name: "a stun with no target", panel: "roll", steps: [/^Stun pistol/, 1, 6, 6, 4] },
    panel("npc-library", "#/table", "Library", (page) => page.getByRole("searchbox").fill("droid")),
    {
      name: "no NPC found",
      panel: "npc-library",
      within: true,
      steps: [(page) => page.getByRole("searchbox").fill("zzz")],
    },
  ],
  "senses and hiding": [
    screen("senses", "#/tools/senses", /It attacks in melee/, "Blindsense", "Roll Perception", 12, 9),
    panel("senses-pair", "Names and modifiers", type("Observer’s name", LONG_NAME)),
    screen("hiding", "#/tools/hide", see(".hide-verdict")),
    panel("hide-profile", /Enter ranks/),
    panel("hide-observer", "Add an observer"),
    panel("hide-result", /^Roll d20/, 15, 11),
  ],
  turns: [
    screen("no fighter", "#/tools/turns", see(".empty")),
    panel("add-fighter", "Add a character", ...fighter(LONG_NAME, "6"), ...fighter("Bel", "3")),
    screen("declarations"),
    panel("initiative", "Initiative"),
    panel("fighter", tap("main li button.grow")),
    then(panel("edit-fighter", /^Edit the name/)),
    panel("delay", /^Next: /, "Go to actions", "Delay"),
    screen("calculator", "Difficulty"),
    panel("difficulty", "Fog +10", "Details"),
  ],
  shocks: [
    screen("no sheet", "#/tools/shocks", see(".empty")),
    panel("add-sheet", "Add a character", type("Name", LONG_NAME), type("VOL", "3"), type("PRE", "2")),
    then(panel("shock", type("Maximum PS", "10"), "Save", "New shock", "Failure", "2D6", 1, 2, "Light")),
    then(screen("shock sheet", type("Shock’s penalty", "2"), "Record the shock")),
    panel("edit-sheet", "Edit"),
    panel("stabilise", "Stabilise"),
    panel("madness", "Add a madness"),
    screen("spells", "Magic"),
    panel("cast", "Cast: Camouflage"),
  ],
};

function fighter(name: string, die: string): Step[] {
  return [
    type("Name", name),
    type("Agility", "4"),
    type("Seduction", "3"),
    type("Die result", die),
    "Add, then another",
  ];
}

export const openPanels = (page: Page) => page.locator("dialog[open]");

export async function reach(page: Page, { steps, panel, within }: State, press = (target: Locator) => target.click()) {
  for (let open = within ? 0 : await openPanels(page).count(); open > 0; open--) {
    await page.keyboard.press("Escape");
    await expect(openPanels(page)).toHaveCount(open - 1);
    // The history goes back a moment later, and would take an address entered meanwhile with it.
    await expect.poll(() => page.evaluate(() => history.state.panels.length)).toBeLessThan(open);
  }
  for (const step of steps) {
    if (typeof step === "function") await step(page);
    else if (typeof step === "number") await button(page.locator("dialog[open] .picker"), `${step}`).click();
    else if (typeof step === "string" && step.startsWith("#")) await page.goto(step);
    else await press(button(page, step).last());
  }
  // A roll's panel has a serial number after its id.
  const top = () => page.evaluate(() => history.state?.panels?.at(-1)?.id.split(" ")[0]);
  await expect.poll(top).toBe(panel);
  if (panel) await expect(topPanel(page)).toBeVisible();
}

export interface View {
  width: number;
  height: number;
  language: "en" | "fr";
  theme: "dark" | "light";
  /** The browser's own setting for the size of text, in pixels. */
  text?: number;
}

/** Changes the phone around the open screen, as another tab changing the settings would. */
export async function viewer(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async ({ width, height, language, theme, text = 16 }: View) => {
    await page.setViewportSize({ width, height });
    await session.send("Page.setFontSizes", { fontSizes: { standard: text } });
    await page.evaluate(
      async (settings) => {
        for (const [key, value] of Object.entries(settings))
          localStorage.setItem(`savage-datapad:setting:${key}`, JSON.stringify(value));
        dispatchEvent(new Event("storage"));
        await new Promise(requestAnimationFrame);
      },
      { language, theme },
    );
    await expect(page.locator("html")).toHaveCSS("font-size", `${text}px`);
  };
}

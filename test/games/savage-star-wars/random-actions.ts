import { READY_MADE } from "../../../src/games/savage-star-wars/data/ready-made";
import { possibleGains } from "../../../src/games/savage-star-wars/rules/build/possible-gains";
import {
  addCustom,
  blankCustom,
  deleteCustom,
  takeCustom,
} from "../../../src/games/savage-star-wars/rules/build/custom";
import { setCurrentDie } from "../../../src/games/savage-star-wars/rules/build/edits";
import { addPick } from "../../../src/games/savage-star-wars/rules/build/picks";
import { settlePoints } from "../../../src/games/savage-star-wars/rules/build/point-changes";
import { entriesOfKind } from "../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../src/games/savage-star-wars/rules/build/ready-made";
import { hitsOf } from "../../../src/games/savage-star-wars/rules/combat/attack";
import { DURATIONS } from "../../../src/games/savage-star-wars/rules/time/meditation";
import { FATES } from "../../../src/games/savage-star-wars/rules/format/mailbox";
import { TOKENS } from "../../../src/games/savage-star-wars/rules/format/play";
import { addCredits, addItem, removeItem } from "../../../src/games/savage-star-wars/rules/gear/items";
import { sampleItem } from "../../../src/games/savage-star-wars/rules/gear/samples";
import { weaponsOf } from "../../../src/games/savage-star-wars/rules/gear/weapons";
import { PRESETS } from "../../../src/games/savage-star-wars/rules/force/presets";
import { blankNpc } from "../../../src/games/savage-star-wars/rules/npc/making";
import { summarise } from "../../../src/games/savage-star-wars/rules/others/summary";
import { verdictOf } from "../../../src/games/savage-star-wars/rules/rolls/verdict";
import { targetAt } from "../../../src/games/savage-star-wars/rules/table/company";
import { whoseTurn } from "../../../src/games/savage-star-wars/rules/table/order";
import { combatantFrom, playersOf } from "../../../src/games/savage-star-wars/rules/table/table";
import { bunchesOf } from "../../../src/games/savage-star-wars/rules/chase/field";
import {
  contestOffers,
  declarationsFor,
  fleeOffers,
  positionOffers,
} from "../../../src/games/savage-star-wars/rules/chase/manoeuvres";
import { runnersFor, startingLine } from "../../../src/games/savage-star-wars/rules/chase/track";
import { CRAFTS } from "../../../src/games/savage-star-wars/rules/format/vehicle";
import { berthsOf } from "../../../src/games/savage-star-wars/rules/table/berths";
import { controlDuty, engineDuties, steerDuty } from "../../../src/games/savage-star-wars/rules/vehicles/duties";
import { gunOn } from "../../../src/games/savage-star-wars/rules/vehicles/guns";
import { PASSENGER, stationsOf } from "../../../src/games/savage-star-wars/rules/vehicles/stations";
import { diff } from "../../../src/patches/patch";
import { tableOf } from "./others/scene";
import { chasing, course, crew, design, gun, holder, park, vehicle } from "./vehicles/support";

const NAMES = ["Zoé d’Alderaan", "<img src=x onerror=alert(1)>", '"; \\ ```', "🦊 キラ", ""];
const POINT_KINDS = ["hero", "villain", "force", "darkSide"];

export const startingCharacters = READY_MADE.map((readyMade) => readyToPlay(readyMade));

const oneOf = (items, chance) => items[chance.die(Math.max(1, items.length)) - 1];
const idOf = (kind, chance) => oneOf(entriesOfKind(kind), chance).id;
const built = (edit) => (character, chance) => settlePoints(character, edit(character, chance));

function invent(character, chance) {
  const effects = [{ type: "roll", on: [idOf("skill", chance)], add: chance.die(5) - 3 }];
  const entry = {
    ...blankCustom(oneOf(["edge", "hindrance"], chance), `n${chance.die(1000)}`, oneOf(NAMES, chance)),
    effects,
  };
  return takeCustom(addCustom(character, entry), entry);
}

function advanceChoices(character, chance) {
  const edge = { type: "edge", pick: { id: oneOf(["edge/heroic", idOf("edge", chance)], chance) } };
  return { gains: [chance.die(2) === 1 ? edge : oneOf(possibleGains(profileOf(character)), chance)] };
}

/** What forms do to their draft. */
const REDRAFTS = [
  (character, chance) => ({ ...character, name: oneOf(NAMES, chance), notes: oneOf(NAMES, chance) }),
  (character, chance) =>
    addCredits(addItem(character, sampleItem(idOf("gear", chance), `item ${chance.die(1e6)}`, "fr")), -50),
  (character, chance) => removeItem(character, oneOf(character.gear, chance)?.id),
  built((character, chance) => addPick(character, { id: idOf(oneOf(["edge", "hindrance"], chance), chance) })),
  (character, chance) => setCurrentDie(character, idOf("skill", chance), chance.die(6) - 2),
  built(invent),
  built((character, chance) => deleteCustom(character, oneOf(character.custom, chance)?.id ?? "edge/none")),
];

const NAMED = [
  "unshake",
  "unstun",
  "bleeding-out",
  "incapacitation",
  "rage",
  "calm",
  "black-test",
  "evade",
  "fear",
  "resist-power",
];
const SWITCHES = ["wild-attack", "two-actions", "running", "dim", "medium-range"];

const TARGETS = [
  targetAt(combatantFrom({ id: "villain", actor: blankNpc(0) })),
  targetAt(combatantFrom({ id: "troopers", actor: blankNpc(3) }), 1),
  targetAt(combatantFrom({ id: "paper", player: true, summary: { name: "Ana", wounds: 1 } })),
  targetAt(
    combatantFrom({ id: "seated", player: true, character: "friend", summary: summarise(startingCharacters[1]) }),
  ),
];

const randomBlow = (chance) => ({ damage: chance.die(25), armourPiercing: chance.die(3) });

const randomGift = (chance) =>
  oneOf(
    [
      { of: "tokens", token: oneOf(TOKENS, chance), count: 1 },
      { of: "credits", count: chance.die(200) },
    ],
    chance,
  );

export const startingVehicle = vehicle({
  shields: 2,
  shieldsLost: 1,
  wounds: 1,
  weapons: [gun("nose", { linked: "twin" }, true), gun("top")],
  crew: [holder("pilot", "villain"), holder("gun top", "troopers 1")],
  faults: [{ id: "fault", kind: "engine" }],
  dues: [{ id: "due", kind: "control" }],
  credits: 300,
  debt: 1000,
});

const CRAFT = { to: { id: "ship", character: "ship" }, vehicle: startingVehicle };

const CHASE = chasing(
  park(tableOf(crew("ana"), crew("bo"), crew("cy")), "car", { pilot: "cy" }),
  { ana: 2, bo: { at: 6, mounted: true } },
  { car: 2 },
);

const BUNCHES = bunchesOf(course(CHASE).company);

const DUTIES = [
  steerDuty(CRAFT),
  controlDuty(CRAFT, startingVehicle.dues[0]),
  ...engineDuties(CRAFT, { id: "villain" }),
  ...BUNCHES.flatMap((bunch) =>
    [positionOffers, fleeOffers, contestOffers].flatMap((offers) => offers(course(CHASE), bunch)),
  ).map(({ duty }) => duty),
];

const DECLARATIONS = BUNCHES.flatMap((bunch) => declarationsFor(course(CHASE).company, bunch));

const randomDesign = (chance) =>
  design({
    name: oneOf(NAMES, chance),
    craft: oneOf(CRAFTS, chance),
    size: chance.die(14),
    shields: chance.die(3) - 1,
    weapons: startingVehicle.weapons.filter(() => chance.die(3) > 1),
  });

function randomOrder(ship, chance) {
  const pick = (items) => oneOf(items, chance);
  const { to: who, name } = pick(TARGETS);
  const due = ship.dues.find(({ kind }) => kind === "control")?.id ?? "none";
  return pick([
    { does: "station", station: pick([...stationsOf(ship), PASSENGER]), holder: { who, name } },
    { does: "leave", who },
    { does: "take-hit", hit: ship.hits[0]?.id ?? "none", soaked: chance.die(3) - 1 },
    { does: "control", due, passed: pick([true, false]) },
    { does: "lose-control" },
    { does: "shields", count: chance.die(2) },
    { does: "repair", wounds: chance.die(2), fault: ship.faults[0]?.id },
    { does: "rest" },
  ]);
}

/** Its id is one of a few, so that some come twice, and some are taken back. */
function randomMail({ outbox = {} }, to, chance) {
  const number = chance.die(8);
  const effect = { inflicts: [idOf("condition", chance)] };
  const question = {
    kind: "resist",
    source: "rule/tests",
    trait: "attribute/spirit",
    against: "skill/taunt",
    total: 6,
  };
  const body = [
    { kind: "hit", args: randomBlow(chance) },
    { kind: "effect", args: { source: "rule/tests", question: { ...question, effect } } },
    { kind: "gift", args: { of: "credits", count: 50 } },
    { kind: "time", args: { minutes: 10 } },
  ][number % 4];
  const delivery = () => ({ sender: "other", message: { ...body, id: `sent${number}.0`, from: "Vex", to } });
  return {
    "take-message": delivery,
    "take-back": delivery,
    "note-fate": () => ({ id: oneOf(Object.keys(outbox), chance) ?? "none", fate: oneOf(FATES, chance) }),
    "read-news": () => ({}),
  };
}

/** For each kind of move, arguments that a screen could give it. Not all of them fit the character. */
export function randomArguments(character, chance) {
  const pick = (items) => oneOf(items, chance);
  const on = chance.die(2) === 1;
  const by = pick([-1, 1, 2]);
  const token = pick(TOKENS);
  const kind = pick(POINT_KINDS);
  const rolls = Object.values(character.rolls ?? {}).sort((a, b) => b.order - a.order);
  const latest = (...kinds) => rolls.find(({ intent }) => kinds.includes(intent.kind));
  const roll = (on ? rolls[0] : pick(rolls))?.id ?? "none";
  const subject = { trait: idOf(pick(["skill", "attribute"]), chance) };
  const item = pick(weaponsOf(profileOf(character))).id;
  const active = pick(character.activePowers)?.id ?? "none";
  const blow = randomBlow(chance);
  const against = TARGETS.filter(() => chance.die(3) === 1);
  const ask = pick(character.asked ?? [])?.id ?? "none";
  const attack = latest("attack");
  const count = character.advances.length;
  const index = chance.die(count + 1) - 1;
  const none = () => ({});
  const redrafted = () => ({
    patch:
      diff(character, pick(REDRAFTS)(character, chance)) ??
      diff(character, { ...character, name: `${character.name}!` }),
  });
  const shot = () => ({ gun: gunOn(startingVehicle, pick(startingVehicle.weapons)), against });
  const ally = pick(character.allies ?? [])?.id ?? "none";
  return {
    edit: redrafted,
    "catch-up": redrafted,
    adjust: () => ({ stat: pick(["parry", "pace", "threshold"]), to: by }),
    study: () => (on ? { skill: { id: idOf("skill", chance), die: "d4" } } : {}),
    equip: () => ({ item: pick(character.gear)?.id ?? "none", on }),
    learn: () => ({ power: pick(PRESETS) }),
    "add-allies": () => ({ allies: [{ id: `ally ${chance.die(1e6)}`, actor: blankNpc(pick([0, 3])) }] }),
    amend: () => ({ id: ally, changes: { name: pick(NAMES) } }),
    leave: () => ({ ids: [ally] }),
    "roll-trait": () => subject,
    "roll-request": () => ({
      request: { kind: "trait", ...subject },
      intent: { kind: pick(["plain", "resist-fatigue"]) },
    }),
    "roll-table": () => ({
      name: { fr: "Table", en: "Table" },
      table: {
        dice: pick([undefined, { count: 2, sides: 6 }]),
        rows: [{ results: [7, "S"], words: { fr: "Sept", en: "Seven" } }],
      },
    }),
    "roll-for": () => ({ purpose: pick(["support", "test"]), subject, against }),
    manoeuvre: () => ({ manoeuvre: pick(["push", "grapple", "break-free"]), trait: "skill/athletics", against }),
    "resist-test": () => ({ trait: idOf("attribute", chance) }),
    "roll-notation": () => ({
      notation: pick(["s8+1", "2d6!", "3e6", "d20", "2x2s6 # volley", "3x2d6!-5"]),
      withState: pick([true, false]),
    }),
    "revise-loose": () => ({ roll: latest("loose")?.id ?? roll, modifier: by }),
    nudge: () => ({ roll, by: by * 3 }),
    "lack-specialisation": () => ({ roll, on }),
    "switch-roll": () => ({ roll, id: pick(SWITCHES), on }),
    revise: () => ({ roll, changes: on ? { target: chance.die(9) } : { opposed: { total: by + 5 }, support: by } }),
    reroll: () => ({ roll, payment: { token } }),
    "legend-die": () => ({ roll }),
    "roll-named": () => ({ name: pick(NAMED) }),
    "face-fear": () => ({ roll: latest("fear")?.id ?? roll, nausea: on }),
    "roll-injury": none,
    "cheat-death": none,
    "give-in": none,
    "skip-owed": () => ({ owed: pick(character.owedRolls)?.roll ?? "rage" }),
    attack: () => ({
      item,
      rate: chance.die(2),
      against,
      ...pick([{}, {}, { technique: { kind: "break" } }, { technique: { kind: "suppress", rate: 2 } }]),
    }),
    damage: () => ({
      attack: attack?.id ?? roll,
      hit: attack ? (hitsOf(attack.thrown, verdictOf(attack.thrown))[0]?.key ?? "") : "",
    }),
    reload: () => ({ item }),
    "draw-weapon": () => ({ item, roll: attack?.id }),
    wounds: () => ({ by: pick([-3, -1, 1]) }),
    fatigue: () => ({ by: pick([-2, -1, 1]) }),
    condition: () => ({ id: idOf("condition", chance), on }),
    "add-hit": () => blow,
    "note-hit": () => blow,
    "drop-hit": none,
    "take-hit": none,
    soak: () => ({ token }),
    absorb: () => ({ roll: latest("soak")?.id ?? roll }),
    "vehicle-soak": () => ({ subject, token }),
    unshake: () => ({ token }),
    stabilise: none,
    "first-aid": () => ({ self: on, against }),
    "natural-healing": none,
    "stabilise-other": none,
    "be-treated": () => ({ degree: pick(["success", "raise", "critical-failure"]) }),
    "end-injury": () => ({ index: 0, id: character.injuries[0]?.id ?? "none" }),
    "next-round": () => ({ after: character.fight?.round ?? 0 }),
    "follow-table": () => ({
      place: pick([
        undefined,
        {
          id: "seat",
          table: pick([undefined, "linked", "linked"]),
          fought: [],
          bout: { began: 1, from: 1, to: chance.die(4) - 1 },
          card: pick(["2C", "red-joker", undefined]),
          choices: [],
          turn: pick(["waiting", "acting", "held", "done"]),
          complication: on,
          sustained: [],
        },
      ]),
    }),
    "play-alone": () => ({ leftAt: pick([undefined, { began: 0, round: 0 }]) }),
    "ask-table": () => ({ wants: pick(["hold", "cut-in", "leave"]) }),
    aim: () => ({ side: pick(["foes", "friends"]), to: against.map(({ to }) => to) }),
    "aim-roll": () => ({ roll, against }),
    "apply-roll": () => ({ roll, choice: pick([undefined, "condition/vulnerable"]) }),
    lead: () => ({ against }),
    frighten: () => ({ against }),
    answer: () => ({ ask }),
    "dismiss-ask": () => ({ ask }),
    give: () => ({ to: pick(TARGETS).to, name: pick(NAMES), gift: randomGift(chance) }),
    ...randomMail(character, { id: "seat", character: "hero" }, chance),
    fire: () => ({ ...shot(), rate: chance.die(2) }),
    "fire-together": () => ({ shots: [0, 1].map((member) => ({ member, ...shot() })) }),
    duty: () =>
      chance.die(8) === 1
        ? { duty: { ...steerDuty(CRAFT), task: "soak", isAction: false, about: "hit", most: 2 }, token }
        : { duty: pick(DUTIES) },
    "apply-duty": () => ({ roll: latest("duty")?.id ?? roll, choice: pick([undefined, undefined, 1]) }),
    declare: () => ({ ...pick(DECLARATIONS), chase: CHASE.chase.id }),
    "send-order": () => ({ to: CRAFT.to, order: randomOrder(startingVehicle, chance) }),
    "begin-turn": none,
    "end-turn": none,
    "end-fight": none,
    "forget-lapses": none,
    "keep-card": () => ({ card: pick(character.fight?.choices ?? []) ?? "2C" }),
    "redraw-low": none,
    "buy-card": () => ({ token }),
    situation: () => ({ parry: on ? chance.die(9) : null, targetShaken: on }),
    switch: () => ({ id: pick(SWITCHES), on }),
    "clear-situation": none,
    stance: () => ({ id: pick(["raging", "defending", "aiming"]), on }),
    run: none,
    use: () => ({ key: "edge/luck", times: chance.die(2) }),
    "new-scene": none,
    "skip-time": () => ({ minutes: pick([5, 60, 480, 7200]), sleeps: on }),
    credits: () => ({ by: by * 100, reason: pick(NAMES) }),
    "add-item": () => ({ item: sampleItem(idOf("gear", chance), "new", "en"), pays: on }),
    "buy-more": () => ({ item: pick(character.gear)?.id ?? "none", changes: { quantity: chance.die(6) } }),
    "write-note": () => ({ text: pick(NAMES) }),
    "change-note": () => ({
      session: character.session,
      note: character.diary?.at(-1).notes[0]?.id,
      text: pick(NAMES),
    }),
    "end-session": () => ({ summary: pick(NAMES), credits: by, legend: pick(["keep", "trade"]), advance: on }),
    activate: () => ({ power: pick(character.powers)?.id ?? "none", choices: { takeTime: on }, against }),
    "roll-power": () => ({ roll: latest("activate")?.id ?? roll }),
    maintain: () => ({ active }),
    "redraw-card": () => ({ roll: latest("activate", "maintain")?.id ?? roll, token }),
    "aim-power": () => ({ roll: latest("activate")?.id ?? roll, onSelf: on }),
    "power-damage": () => ({ activation: latest("activate")?.id ?? roll }),
    receive: () => ({
      name: "Smoke",
      effects: [{ type: "roll", on: [subject.trait], add: by }],
      ...pick([
        { roundsLeft: 2 },
        { minutesLeft: 10 },
        { once: true },
        { escape: { trait: "attribute/spirit", modifier: 0 } },
      ]),
    }),
    "shake-off": () => ({ received: pick(character.received ?? [])?.id ?? "none" }),
    "end-received": () => ({ received: pick(character.received ?? [])?.id ?? "none" }),
    "end-power": () => ({ active }),
    "count-down": none,
    volley: () => ({ item: "unarmed", against }),
    meditate: () => ({ duration: pick(DURATIONS).id }),
    interrupt: () => ({ roll: latest("meditate")?.id ?? roll, on }),
    dissonance: () => ({ by }),
    "shuffle-deck": none,
    "maintain-unlisted": () => ({ rank: "novice", points: 2, side: "neutral", rounds: 3 }),
    "activate-unlisted": () => ({ rank: "novice", points: 2, side: on ? "dark" : "neutral" }),
    tokens: () => ({ token, by: pick([-1, 3]) }),
    "spend-token": () => ({ token, use: pick(["story", "give", "force", "legend-die"]) }),
    "new-session": () => ({ after: character.session, colours: [] }),
    "gain-point": () => ({ kind, replacing: pick(POINT_KINDS) }),
    "correct-point": () => ({ kind, gains: pick([true, false]) }),
    "gain-legend": none,
    "trade-legend": none,
    "break-code": () => (on ? { occasion: roll } : {}),
    "be-consumed": none,
    consumed: () => ({ on }),
    "take-advance": () => ({ after: count, choices: advanceChoices(character, chance) }),
    "change-advance": () => ({ index, count, choices: advanceChoices(character, chance) }),
    "remove-advance": () => ({ index, count }),
    "decide-point": () => ({ source: "edge/heroic", ...(on && { replacing: kind }) }),
    "finish-creation": () => ({ copied: on }),
  };
}

/** The same for the moves of the game master's table. */
export function randomTableArguments(table, chance) {
  const pick = (items) => oneOf(items, chance);
  const one = pick(table.combatants) ?? combatantFrom({ id: "none", actor: blankNpc(0) });
  const { id } = whoseTurn(table) ?? one;
  const none = () => ({});
  const player = pick(playersOf(table)) ?? { id: "none", hits: [] };
  const runner = pick(table.chase?.runners ?? [])?.id ?? "none";
  const orAnother = (runners) => (runners.length > 0 ? runners : CHASE.chase.runners);
  const newcomer = () => pick([{ actor: blankNpc(pick([0, 3])) }, { player: true, summary: { name: pick(NAMES) } }]);
  return {
    join: () => ({ combatants: [combatantFrom({ id: `foe ${chance.die(1e6)}`, ...newcomer() })] }),
    amend: () => ({ id: one.id, changes: { name: pick(NAMES) } }),
    leave: () => ({ ids: [one.id] }),
    hide: () => ({ id: one.id }),
    enter: () => ({ id: pick(table.hidden ?? [])?.id ?? "none" }),
    "close-scene": () => ({ id: "none" }),
    deal: () => ({ after: table.round }),
    "deal-to": () => ({ id: one.id }),
    redraw: () => ({ id: one.id, ...pick([{}, { token: "red" }]) }),
    "act-on": () => ({ id: one.id, card: pick(one.choices) ?? "2C" }),
    shuffle: none,
    "end-fight": none,
    "end-turn": () => ({ id }),
    hold: () => ({ id }),
    "cut-in": () => ({ id: one.id }),
    reds: () => ({ by: pick([-1, 2]) }),
    players: () => ({ by: pick([-1, 1]) }),
    "new-session": none,
    "start-task": () => ({ goal: chance.die(9), rounds: chance.die(5), ...pick([{}, { conflict: "plea" }]) }),
    "track-task": () => pick([{ marks: 1 }, { round: 1 }, { failed: true }]),
    "end-task": none,
    "note-summary": () => ({ id: player.id, summary: pick([undefined, summarise(startingCharacters[0])]) }),
    "seat-phone": () => ({
      phone: pick(["~one", "~two"]),
      ticket: pick(["a", "b"]),
      summary: summarise(startingCharacters[0]),
    }),
    "send-hit": () => ({ to: player.id, blow: { damage: chance.die(20) } }),
    "note-player": () => ({ id: player.id, changes: { toughness: chance.die(9) }, notes: pick(NAMES) }),
    "paper-harm": () => ({ id: player.id, [pick(["wounds", "fatigue"])]: pick([-1, 1]) }),
    "paper-condition": () => ({ id: player.id, condition: idOf("condition", chance), on: pick([true, false]) }),
    "paper-hit": () => ({ id: player.id, blow: randomBlow(chance) }),
    "paper-take": () => ({ id: player.id, waiting: player.hits.length || 1, soaked: pick([undefined, 0, 1]) }),
    "paper-answer": () => ({
      id: player.id,
      ask: player.asked?.[0]?.id ?? "none",
      result: pick(["resisted", "lost", "lost-by-raise"]),
    }),
    "paper-end-effect": () => ({ id: player.id, received: player.received?.[0]?.id ?? "none" }),
    reward: () => ({ to: pick([undefined, player.id]), gift: randomGift(chance) }),
    "offer-black": () => ({ to: pick([undefined, player.id]) }),
    "pass-time": () => ({ minutes: pick([5, 60, 480]) }),
    "call-roll": () => ({ trait: idOf("skill", chance), modifier: pick([0, -2]) }),
    "close-call": none,
    "start-chase": () => ({
      runners: orAnother(startingLine(table.combatants, pick(["players", "foes"]))),
      squares: pick([5, 25, 50]),
    }),
    "join-chase": () => ({ runners: orAnother(runnersFor(one, chance.die(5))) }),
    "leave-chase": () => ({ runners: [runner] }),
    "end-chase": none,
    "set-squares": () => ({ squares: pick([5, 25, 50]) }),
    "set-runners": () => ({
      runners: [runner],
      ...pick([{ by: pick([-2, 1]) }, { changes: { mounted: true } }, { changes: { speed: pick([null, 120]) } }]),
    }),
    "lay-card": () => ({ at: chance.die(12) - 1, card: pick([undefined, "2C"]) }),
    "chase-step": () => ({ step: { ...pick(DECLARATIONS).step, runners: [runner], round: table.round } }),
    "rule-stumble": () => ({
      runner,
      row: pick(["fatigue", "turn", "mount"]),
    }),
    "rule-duty": () => ({ duty: pick(DUTIES), result: pick(["passed", "failed", "failed-by-raise"]) }),
    collide: () => ({ runner }),
    "redesign-flight": () => ({ id: pick(berthsOf(table))?.id ?? "none", design: randomDesign(chance) }),
    "order-vehicle": () => ({ to: CRAFT.to, order: randomOrder(startingVehicle, chance) }),
    "note-vehicle": () => ({
      record: "ship",
      vehicle: pick([undefined, vehicle({ crew: [{ station: "pilot", who: { id: one.id }, name: pick(NAMES) }] })]),
    }),
    ...randomMail(table, { id: one.id }, chance),
  };
}

/** The same for the moves of a vehicle. */
export function randomVehicleArguments(ship, chance) {
  const pick = (items) => oneOf(items, chance);
  const anyOf = (items) => pick(items)?.id ?? "none";
  const count = chance.die(200);
  return {
    "note-name": () => ({ character: "kira", name: oneOf(NAMES, chance) }),
    redesign: () => ({ design: randomDesign(chance) }),
    correct: () => ({ [pick(["wounds", "shieldsLost", "credits", "debt"])]: chance.die(5) - 1 }),
    order: () => ({ order: randomOrder(ship, chance) }),
    "add-hit": () => ({ ...randomBlow(chance), heavy: pick([true, false]) }),
    "roll-due": () => ({ due: anyOf(ship.dues) }),
    "skip-due": () => ({ due: anyOf([...ship.dues, ...ship.hits]) }),
    "add-fault": () =>
      pick([{ kind: "controls" }, { kind: "engine" }, { kind: "weapon", weapon: anyOf(ship.weapons) }]),
    "end-fault": () => ({ fault: anyOf(ship.faults) }),
    credits: () => ({ by: pick([-count, count]), reason: pick(NAMES) }),
    "pay-debt": () => ({ count }),
    stow: () => ({ item: sampleItem(idOf("gear", chance), `crate ${chance.die(4)}`, "en") }),
    jettison: () => ({ item: anyOf(ship.cargo) }),
    give: () => ({
      to: pick(TARGETS).to,
      name: pick(NAMES),
      gift: pick([
        { of: "credits", count },
        { of: "item", item: anyOf(ship.cargo), count: 1 },
      ]),
    }),
    ...randomMail(ship, CRAFT.to, chance),
  };
}

// A seeded game of random moves, undos and redos, and what must hold whenever its records have come to rest.
import { expect, vi } from "vitest";
import { diff } from "../../../../src/patches/patch";
import { hitsWaiting } from "../../../../src/games/savage-star-wars/rules/harm/hit";
import { hitsOf } from "../../../../src/games/savage-star-wars/rules/combat/attack";
import { fateIn, inboxKey, recordOf } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { whoseTurn } from "../../../../src/games/savage-star-wars/rules/table/order";
import { seededChance, seededWords } from "../../../support/seeded";
import { hero, PLAYERS, RATIONS, SHIP, TABLE } from "./device";
import { checkVoyage, launch, voyageMoves } from "./voyage";

/** From a range such as "1-6". */
export function seeds(range) {
  const [first, last = first] = range.split("-").map(Number);
  return Array.from({ length: last - first + 1 }, (_, place) => first + place);
}

export const RECORDS = [TABLE, ...PLAYERS];
const FOES = ["villain", "troopers/0", "troopers/1", "troopers/2"];
const WHITES = 6;

/** It counts the rounds that Kira lives through: she never leaves the table. */
export const HOURGLASS = { id: "hourglass", name: "Hourglass", effects: [], roundsLeft: 90 };

/** Whites pay for redraws alone, and Legend is only ever given, so that both can be counted. */
const company = () =>
  Object.fromEntries(
    PLAYERS.map((id) => [
      id,
      hero(id, { tokens: { white: WHITES, red: 9, blue: 9, yellow: 2 }, received: [HOURGLASS] }),
    ]),
  );

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class Game {
  /** The moves that settled a hit, and those that ended a round, by the id of their journal entry. */
  settlings = new Map();
  roundsEnded = new Set();
  timeHasPassed = false;
  records = RECORDS;

  constructor(
    readonly seed,
    readonly seen,
  ) {
    this.chance = seededChance(seed);
    const word = seededWords(-seed);
    vi.setSystemTime(1e12);
    vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.map(word));
  }

  pick = (list) => list[this.chance.die(list.length || 1) - 1];
  oneIn = (sides) => this.chance.die(sides) === 1;
  saw = (what) => this.seen.add(what);

  tap(who, type, args = {}) {
    const { move, refusal } = this.tab.tap(who, type, args, this.chance);
    if (process.env.TRACE) console.log(who, type, JSON.stringify(args).slice(0, 150), refusal ?? move.id);
    if (!refusal) this.saw(type);
    return refusal ? undefined : move;
  }

  aimAt = (who, among) => [this.tab.target(this.pick(among), who) ?? []].flat();

  apply(who) {
    const roll = this.tab.lastRoll(who);
    if (roll) this.tap(who, "apply-roll", { roll: roll.id });
  }

  attack(who, among) {
    const item = this.tab.actor(who).gear.find(({ weapon }) => weapon).id;
    if (!this.tap(who, "attack", { item, against: this.aimAt(who, among) })) return;
    const { id, thrown } = this.tab.lastRoll(who);
    const [hit] = hitsOf(thrown, verdictOf(thrown));
    if (!hit || !this.tap(who, "damage", { attack: id, hit: hit.key })) return;
    if (this.oneIn(4)) this.tap(who, "reroll", { roll: this.tab.lastRoll(who).id, payment: { token: "red" } });
    this.apply(who);
  }

  /** Deals with whatever waits for someone. */
  respond() {
    const waits = (who) => this.tab.actor(who).hit ?? this.tab.actor(who).asked;
    const who = this.pick([...PLAYERS, ...FOES].filter(waits));
    if (!who) return;
    const { hit, asked } = this.tab.actor(who);
    if (!hit) return this.tap(who, this.pick(["answer", "answer", "dismiss-ask"]), { ask: asked[0].id });
    if (this.oneIn(2) && this.tap(who, "soak", { token: who === "villain" ? "red" : "blue" })) return;
    this.settlings.set(this.tap(who, this.pick(["take-hit", "take-hit", "drop-hit"])).id, hit.id);
  }

  gift = () =>
    this.pick([
      { of: "credits", count: this.chance.die(90) },
      { of: "tokens", token: "yellow", count: this.chance.die(2) },
      { of: "item", count: this.chance.die(3) },
    ]);

  give(who, gift = this.gift()) {
    const [target] = this.aimAt(
      who,
      PLAYERS.filter((other) => other !== who),
    );
    const item = this.pick(this.tab.state(who).gear.filter(({ name }) => name === RATIONS.name))?.id ?? "none";
    if (target) this.tap(who, "give", { to: target.to, name: target.name, gift: { ...gift, item } });
  }

  /** All that they hold of something, so that whoever gave them some cannot have it back. */
  passOn(who) {
    const { credits, tokens } = this.tab.state(who);
    const gifts = [
      { of: "credits", count: credits },
      { of: "tokens", token: "yellow", count: tokens.yellow },
    ];
    this.give(who, this.pick(gifts));
  }

  deal() {
    const after = this.tab.table.round;
    const { id } = this.tap(TABLE, "deal", { after });
    if (after > 0) this.roundsEnded.add(id);
  }

  /** Up to three in a row. The seating itself is never undone. */
  stepOnAnySide() {
    const redoable = this.records.filter((id) => this.tab.record(id).nextChange.value);
    const step = redoable.length > 0 && this.oneIn(3) ? "redo" : "undo";
    const id = this.pick(step === "redo" ? redoable : [TABLE, ...this.records]);
    const record = this.tab.record(id);
    for (let times = this.pick([1, 1, 2, 3]); times > 0; times--) {
      const change = (step === "undo" ? record.lastChange : record.nextChange).value;
      if (!change || this.openings.includes(change.id)) return;
      if (process.env.TRACE) console.log(id, step, change.label.en, change.id);
      record[step]();
      this.saw(`${step} on ${id === TABLE ? "the table" : id === SHIP ? "the ship" : "a sheet"}`);
    }
  }

  async start(tab, { withShip = false } = {}) {
    this.tab = await tab.seatAll(company());
    if (withShip) {
      await launch(tab);
      this.records = [...RECORDS, SHIP];
    }
    this.openings = [TABLE, SHIP].map((id) => tab.record(id).lastChange.value?.id);
  }

  get hasShip() {
    return this.records.includes(SHIP);
  }

  test(who, among) {
    const subject = { trait: "skill/athletics" };
    this.tap(who, "roll-for", { purpose: "test", subject, against: this.aimAt(who, among) });
    this.apply(who);
  }

  protect(ally) {
    this.tap("kira", "activate", { power: "power/protection", choices: { onSelf: false } });
    this.tap("kira", "aim-roll", { roll: this.tab.lastRoll("kira")?.id, against: this.aimAt("kira", [ally]) });
    this.apply("kira");
  }

  comeBack(who) {
    this.tap(TABLE, "join", { combatants: [this.tab.placeFor(who, this.tab.app.newId())] });
  }

  comeOrGo(who) {
    const { at } = this.tab;
    if (!at(who)) this.comeBack(who);
    else if (this.oneIn(4)) this.tap(TABLE, "leave", { ids: [at(who).id] });
    else if (this.oneIn(3)) this.tap(who, "ask-table", { wants: "leave" });
  }

  /** Each with its weight. */
  themes() {
    const { tab, pick } = this;
    const [player, foe, guest] = [pick(PLAYERS), pick(FOES), pick(PLAYERS.slice(1))];
    const reward = { to: pick([player, undefined]), gift: { ...this.gift(), item: RATIONS } };
    const gifts = [
      [6, () => this.give(player)],
      [3, () => this.passOn(player)],
      [1, () => this.tap(TABLE, "reward", reward)],
    ];
    const rounds = [
      [5, () => this.deal()],
      [3, () => this.tap(player, "buy-card", { token: "white" })],
      [1, () => this.tap(player, "keep-card", { card: pick(tab.state(player).fight?.choices ?? []) })],
      [2, () => this.tap(player, "ask-table", { wants: pick(["hold", "hold", "cut-in"]) })],
      [1, () => this.tap(player, "end-turn")],
      [2, () => this.tap(TABLE, "end-turn", { id: whoseTurn(tab.table)?.id })],
      [2, () => this.tap(TABLE, "end-fight")],
      [1, () => this.tap(player, "condition", { id: "condition/shaken", on: this.oneIn(2) })],
      [2, () => this.comeOrGo(guest)],
      [this.seed % 3 ? 0 : 1, () => (this.timeHasPassed = !!this.tap(TABLE, "pass-time", { minutes: 1 }))],
    ];
    const blows = [
      [3, () => this.attack(player, [...FOES, "villain", "villain"])],
      [3, () => this.attack(foe, PLAYERS)],
      [6, () => this.respond()],
      [1, () => this.test(player, FOES)],
      [1, () => this.test(foe, PLAYERS)],
      [1, () => this.protect(guest)],
      [1, () => this.tap("kira", "end-power", { active: tab.state("kira").activePowers[0]?.id })],
      [1, () => this.tap(TABLE, "call-roll", { trait: "skill/notice", modifier: 0 })],
    ];
    return [gifts, rounds, blows];
  }

  move() {
    if (this.oneIn(3)) return this.stepOnAnySide();
    // Three games in four favour one theme, whose moves then meet far more often than in an even mix.
    const themes = this.themes();
    const favourite = this.hasShip ? voyageMoves(this) : themes[this.seed % 4];
    const moves = (!this.oneIn(6) && favourite) || this.pick(themes);
    this.pick(moves.flatMap(([weight, move]) => Array(weight).fill(move)))();
  }

  /** Every message that left its record, with what each side knows of it. */
  letters() {
    return this.records.flatMap((sender) => {
      const { outbox = {}, sent = [], refunded = [] } = this.tab.state(sender);
      return Object.values(outbox).map(({ message, fate }) => {
        const recipient = this.records.find((id) => this.tab.nameOf(id, sender) === recordOf(message.to));
        const [state, key] = [this.tab.state(recipient), inboxKey(this.tab.nameOf(sender, recipient), message.id)];
        const marks = state.taken?.filter(({ id }) => id === key) ?? [];
        const [withdrawn, isRefunded] = [!sent.includes(message.id), refunded.includes(message.id)];
        return { ...message, sender, recipient, fate, marks, told: fateIn(state, key), withdrawn, isRefunded };
      });
    });
  }

  checkSeats() {
    const { table, at, state } = this.tab;
    for (const id of PLAYERS) {
      const { fight, seated, received = [] } = state(id);
      const place = at(id);
      const turn = place && (place === whoseTurn(table) || place.turn === "cutting-in" ? "acting" : place.turn);
      expect({ round: fight?.round ?? 0, card: fight?.card, turn: seated?.turn }, id).toEqual({
        round: place ? table.round : 0,
        card: place?.card,
        turn,
      });
      if (fight) expect(fight.turn === "over", `${id}'s turn is over`).toBe(turn === "done");
      // The table remembers an answer for longer than the sheet keeps its roll.
      if (place) expect(diff({ ...place.summary, answer: 0 }, { ...summarise(state(id)), answer: 0 })).toBeUndefined();
      for (const { sustainedBy } of received.filter(({ sustainedBy }) => sustainedBy)) {
        expect(state("kira").activePowers.map(({ id }) => id)).toContain(sustainedBy);
        this.saw("a power on an ally");
      }
    }
    const cards = table.combatants.flatMap(({ card, choices }) => [card ?? [], choices].flat());
    expect(new Set(cards).size, "each card is held once").toBe(cards.length);
  }

  checkMessages(entries) {
    const queued = [...PLAYERS, "villain"].flatMap((who) => hitsWaiting(this.tab.actor(who)).map(({ id }) => id));
    const settled = entries.map(({ id }) => this.settlings.get(id));
    for (const { id, kind, recipient, fate, told, marks, withdrawn, isRefunded } of this.letters()) {
      const allowed = withdrawn || isRefunded ? [undefined, "returned", "declined", "stands"] : ["taken", "declined"];
      expect(allowed, `${kind} ${id}`).toContain(told);
      expect(fate, `what the sender knows of ${kind} ${id}`).toBe(told);
      expect(marks.length, `${kind} ${id} is taken once at most`).toBeLessThan(2);
      this.saw(`${kind} ${told}`);
      if (kind !== "hit" || recipient === SHIP) continue;
      const times = [...queued, ...settled].filter((hit) => hit === id).length;
      expect(times, `hit ${id} (${told}) waits or has been settled`).toBe(marks[0]?.receipt.waits ? 1 : 0);
    }
    if (this.hasShip) checkVoyage(this, settled);
  }

  checkWealth() {
    const sheets = PLAYERS.map(this.tab.state);
    const holders = this.records.filter((id) => id !== TABLE).map(this.tab.state);
    const arrived = this.letters().filter(({ marks }) => marks.length > 0);
    const worth = (of) => (letter) =>
      letter.kind === "gift" && letter.args.of === of ? (letter.args.item?.quantity ?? letter.args.count) : 0;
    const rewards = arrived.filter(({ sender }) => sender === TABLE);
    // A player who has undone their way back to before they had it owes it, and pays as soon as they can.
    const debts = arrived.filter(({ id, sender, told, withdrawn }) => {
      const { charged = [], refunded = [] } = this.tab.state(sender);
      return sender !== TABLE && told === "stands" && (withdrawn ? !charged.includes(id) : refunded.includes(id));
    });
    for (const { kind, args, sender } of debts) {
      if (kind !== "gift") continue;
      const { cargo, gear = cargo, tokens } = this.tab.state(sender);
      const held = args.item ? (gear.find(({ id }) => id === args.item.id)?.quantity ?? 0) : tokens.yellow;
      expect(args.of).not.toBe("credits");
      expect(held, "a debt that could be paid").toBeLessThan(args.item?.quantity ?? args.count);
      this.saw("a debt");
    }
    const expected = (of, each, among = holders) => each * among.length + sum([...rewards, ...debts].map(worth(of)));
    const rations = holders.flatMap(({ cargo, gear = cargo }) => gear.filter(({ name }) => name === RATIONS.name));
    expect({
      credits: sum(holders.map(({ credits }) => credits)),
      legend: sum(sheets.map(({ tokens }) => tokens.yellow)),
      rations: sum(rations.map(({ quantity }) => quantity)),
      whites: sum(sheets.map(({ tokens }) => tokens.white)),
    }).toEqual({
      credits: expected("credits", 100),
      legend: expected("tokens", 2, sheets),
      rations: expected("item", RATIONS.quantity),
      whites: WHITES * sheets.length - arrived.filter(({ args }) => args.wants === "redraw").length,
    });
  }

  async check() {
    await this.tab.rest();
    const entries = (await Promise.all(this.records.map(this.tab.journal))).flat();
    this.checkSeats();
    this.checkMessages(entries);
    this.checkWealth();
    if (!this.timeHasPassed) {
      const rounds = entries.filter(({ id }) => this.roundsEnded.has(id)).length;
      const { roundsLeft } = this.tab.state("kira").received.find(({ id }) => id === HOURGLASS.id);
      expect(HOURGLASS.roundsLeft - roundsLeft, "rounds that Kira has lived through").toBe(rounds);
    }
    expect(this.tab.app.refusals.value).toEqual([]);
  }
}

export const withSeed = (seed, play) =>
  play().catch((error) => {
    error.message = `Seed ${seed}: ${error.message}`;
    throw error;
  });

import { vi } from "vitest";
import { scriptedChance } from "../../../../src/chance/scripted";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { vehicleFrom } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { blankNpc } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { THE_TABLE } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { targetNow } from "../../../../src/games/savage-star-wars/rules/table/company";
import { combatantFrom, emptyTable } from "../../../../src/games/savage-star-wars/rules/table/table";
import { label, openPage } from "../../../storage/helpers";
import { lastRoll, readyMade } from "../play/support";

export const TABLE = THE_TABLE;
export const PLAYERS = ["kira", "dax", "vesh"];

/** The name of a vehicle's record. */
export const SHIP = "^lark";

export const RATIONS = itemFrom({ id: "rations", name: "Rations", kind: "item", quantity: 3 });

/** A ready-made character, with three rations, Common Bond and tokens of each colour. */
export function hero(id, { edges = [], ...fields } = {}) {
  const made = readyMade(id);
  return characterFrom({
    ...made,
    edges: [...made.edges, ...["edge/common-bond", ...edges].map((id) => ({ id }))],
    gear: [...made.gear, RATIONS],
    tokens: { white: 3, red: 3, blue: 3, yellow: 2 },
    credits: 100,
    ...fields,
  });
}

/** With 100 credits and three rations. 14 damage deals it a Wound. */
export const ship = (fields = {}) =>
  vehicleFrom({
    name: "Lark",
    craft: "transport",
    size: 12,
    speed: 800,
    toughness: 10,
    weapons: [{ id: "turret", name: "Turret", weapon: { skill: "skill/gunnery", dice: [6, 6] } }],
    credits: 100,
    cargo: [RATIONS],
    ...fields,
  });

const BLASTER = itemFrom({
  id: "blaster",
  name: "Blaster",
  kind: "weapon",
  equipped: true,
  weapon: { skill: "skill/shooting", dice: [6, 6] },
});

/** A Wild Card and three Extras, with a d6 in everything: Parry 5 and Toughness 5. */
export const foes = () => [
  combatantFrom({ id: "villain", actor: { ...blankNpc(0), name: "Villain", gear: [BLASTER] } }),
  combatantFrom({ id: "troopers", actor: { ...blankNpc(3), name: "Troopers", gear: [BLASTER] } }),
];

async function loadApp() {
  return {
    ...(await openPage()),
    ...(await import("../../../../src/storage/live-record")),
    ...(await import("../../../../src/storage/bin")),
    ...(await import("../../../../src/storage/restore")),
    ...(await import("../../../../src/storage/tabs")),
    ...(await import("../../../../src/games/savage-star-wars/state/active-character")),
    ...(await import("../../../../src/games/savage-star-wars/state/character-kind")),
    ...(await import("../../../../src/games/savage-star-wars/state/table-kinds")),
    ...(await import("../../../../src/games/savage-star-wars/state/table")),
    ...(await import("../../../../src/games/savage-star-wars/state/link")),
    ...(await import("../../../../src/games/savage-star-wars/state/vehicle-kind")),
    ...(await import("../../../../src/games/savage-star-wars/state/vehicles")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/abroad")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/link/calls")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/commit")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/postman")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/seat-keys")),
    ...(await import("../../../../src/games/savage-star-wars/dispatch/seats")),
  };
}

/** One tab of the app. `who` is the table, a character, an NPC, an Extra such as "troopers/1", the ship or its "crew". */
class Tab {
  constructor(readonly app) {}

  record(id) {
    if (id === SHIP) return this.app.vehicleRecord(SHIP.slice(1));
    return id === TABLE ? this.app.tableRecord() : this.app.openRecord(this.app.characterKind, id);
  }

  state = (id) => this.record(id).state.value;

  get table() {
    return this.state(TABLE);
  }

  deviceOf: (id: string) => string = () => TABLE;

  /** What the other records call it. */
  nameOf: (id: string, viewer?: string) => string = (id) => id;

  /** Where `viewer` sends what is for a character or the ship. */
  addressOf = (id, viewer = TABLE) => ({ id: this.nameOf(id), character: this.nameOf(id, viewer) });

  /** The ship, as the table last noted it. */
  get berth() {
    return this.table.vehicles?.find(({ record }) => record === this.nameOf(SHIP))?.hulls[0];
  }

  async launch(fields = {}) {
    this.app.createRecord(this.app.vehicleKind, SHIP.slice(1), ship(fields), label("Created"));
    this.app.vehicleIds.value = [SHIP.slice(1)];
    await this.rest();
    return this;
  }

  /** Its place at the table. */
  at = (id, { combatants } = this.table) => combatants.find((one) => (one.character ?? one.id) === this.nameOf(id));

  seat(who) {
    const { seatOf, TABLE_SEAT, characterSeat, combatantSeat, memberSeat } = this.app;
    const [id, member] = who.split("/");
    if (who === TABLE) return seatOf(TABLE_SEAT);
    if (who === SHIP) return seatOf(this.app.vehicleSeat(SHIP.slice(1)));
    if (who === "crew") return seatOf(this.app.crewSeat(SHIP.slice(1)));
    if (member) return seatOf(memberSeat(combatantSeat(id), Number(member)));
    return seatOf(PLAYERS.includes(id) ? characterSeat(id) : combatantSeat(id));
  }

  actor = (who) => this.seat(who).state.value;

  lastRoll = (who) => lastRoll({ rolls: {}, ...this.actor(who) });

  /** The table as someone sees it. */
  tableOf: (viewer: string) => typeof this.table = () => this.table;

  target(who, viewer = TABLE) {
    const [[id, member], table] = [who.split("/"), this.tableOf(viewer)];
    if (who === SHIP) return targetNow(table.hulls ? table : sceneryOf(table), { id: this.nameOf(SHIP) });
    return targetNow(table, { id: this.at(id, table)?.id, member: member && Number(member) });
  }

  /** Plays a move as a tap does, and waits for nothing. `luck` lists its cards and faces, or is a source of them. */
  tap(who, type, args = {}, luck = []) {
    vi.setSystemTime(Date.now() + 1000);
    const seat = this.seat(who);
    const chance = Array.isArray(luck) ? scriptedChance(luck) : luck;
    const made = this.app.make(seat, { type, args }, chance);
    if (made.refusal) return made;
    const sequel = seat.sequel?.(made) ?? [];
    this.app.commit(seat, made);
    for (const { call } of sequel) this.tap(who, call.type, call.args, chance);
    return made;
  }

  async play(who, type, args = {}, luck = []) {
    const { refusal } = this.tap(who, type, args, luck);
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    await this.rest();
  }

  async step(step, id, times) {
    for (let done = 0; done < times; done++) {
      this.record(id)[step]();
      await this.rest();
    }
  }

  undo = (id, times = 1) => this.step("undo", id, times);

  redo = (id, times = 1) => this.step("redo", id, times);

  /** Cards go to the combatants in the order in which they joined. */
  deal = (...cards) => this.play(TABLE, "deal", { after: this.table.round }, cards);

  /** Someone who joins again has a new `id`. */
  placeFor = (character, id = character) =>
    combatantFrom({ id, player: true, character, summary: summarise(this.state(character)) });

  journal = async (id) => (await this.record(id).withJournal(500)).entries;

  /** Seats these characters, then the foes. */
  async seatAll(characters) {
    for (const [id, state] of Object.entries(characters))
      this.app.createRecord(this.app.characterKind, id, state, label("Created"));
    await this.rest();
    await this.play(TABLE, "join", {
      combatants: [...Object.keys(characters).map((id) => this.placeFor(id)), ...foes()],
    });
    return this;
  }
}

/** With the database, the write-ahead log and the postman. It hears from other tabs only when it wakes. */
class StoredTab extends Tab {
  /** Until the postman has nothing left to do. */
  async rest() {
    const isBusy = () => [...this.app.openRecords.values()].some((record) => record.isExchanging);
    for (let turns = 0, calm = 0; calm < 2; turns++) {
      if (turns > 200) throw new Error("The records never come to rest");
      await Promise.all([...this.app.openRecords.values()].map((record) => record.settled()));
      await new Promise((resolve) => setImmediate(resolve));
      calm = isBusy() ? 0 : calm + 1;
    }
  }

  async wake() {
    this.app.tellThisTab();
    await this.rest();
  }

  /** What it has not yet stored stays in the write-ahead log. */
  kill() {
    const never = () => new Promise(() => {});
    for (const record of this.app.openRecords.values()) Object.assign(record, { exchange: never, dispatch() {} });
  }
}

export async function openTab() {
  const tab = new StoredTab(await loadApp());
  // The storage layer fetches these at first use, which must not be from a later tab's modules.
  await Promise.all([import("../../../../src/storage/commit"), import("../../../../src/storage/replay")]);
  for (const id of [TABLE, ...PLAYERS]) tab.record(id);
  tab.app.startPostman();
  await tab.rest();
  return tab;
}

/** The same journals and errands with no database, where the test says when each record hears from the others. */
export class MemoryTab extends Tab {
  states = () => new Map([TABLE, ...PLAYERS, SHIP].map((id) => [id, this.state(id)]));

  deliver(id, others = this.states()) {
    this.app.runErrands([id], { stored: others });
  }

  async rest() {
    for (let rounds = 0; rounds < 12; rounds++) {
      const before = this.states();
      for (const id of before.keys()) this.deliver(id, before);
      if ([...before].every(([id, state]) => state === this.state(id))) return;
    }
    throw new Error("The records never come to rest");
  }
}

function inMemory(app) {
  class MemoryRecord extends app.LiveRecord {
    sync() {
      this.pending = [];
    }
    withJournal = async () => this.shown.peek();
    empty() {
      const state = this.target.initial?.();
      this.shown.value = { status: state ? "ready" : "missing", state, entries: [] };
    }
  }
  app.inMemory.value = "unavailable";
  const targets = [
    { kind: app.tableKind, key: "gm-table/table", initial: emptyTable },
    ...PLAYERS.map((id) => ({ kind: app.characterKind, key: `character/${id}` })),
    { kind: app.vehicleKind, key: `vehicle/${SHIP.slice(1)}` },
  ];
  for (const target of targets) app.openRecords.set(target.key, new MemoryRecord(target));
  return app;
}

let memoryApp;

export async function emptyMemoryApp() {
  memoryApp ??= inMemory(await loadApp());
  for (const record of memoryApp.openRecords.values()) record.empty?.();
  memoryApp.dismissRefusals();
  memoryApp.link.value = null;
  memoryApp.abroad.value = undefined;
  return memoryApp;
}

export const memoryTab = async () => new MemoryTab(await emptyMemoryApp());

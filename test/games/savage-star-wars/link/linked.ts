// A game master's device and its players' phones, which know of each other only what their sealed frames say.
import { tableFrameSchema, phoneFrameSchema } from "../../../../src/games/savage-star-wars/rules/link/frames";
import {
  counterpartsAtTable,
  phoneCounterparts,
  seatingOf,
  viewOf,
} from "../../../../src/games/savage-star-wars/rules/link/hearing";
import { phoneFrame, tableFrame } from "../../../../src/games/savage-star-wars/rules/link/telling";
import { PHONE_MARK } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { counterpartsIn } from "../../../../src/games/savage-star-wars/rules/table/counterpart";
import { keysOf, seal, unseal } from "../../../../src/link/seal";
import { newerWord, wordOf } from "../../../../src/link/word";
import { label } from "../../../storage/helpers";
import { emptyMemoryApp, foes, hero, MemoryTab, PLAYERS, TABLE } from "../others/device";

export const KEYS = keysOf("5a".repeat(32));

/** Vesh stays on the game master's device, which goes by `TABLE`. */
export const PHONES = ["kira", "dax"];
export const DEVICES = [TABLE, ...PHONES];
const AT_HOME = [TABLE, ...PLAYERS.filter((id) => !PHONES.includes(id))];

export class LinkedTable extends MemoryTab {
  name = "first-table";
  /** A phone says nothing until it has one. */
  tickets = new Map();
  haveLeft = new Set();
  /** The devices that neither speak nor hear. */
  cutOff = new Set();
  /** The last packet of each device, and the latest words that each has heard, by slot. */
  kept = new Map();
  heard = new Map(DEVICES.map((device) => [device, new Map()]));
  private asked = 0;

  nameOf = (id) => (PHONES.includes(id) ? PHONE_MARK + id : id);

  askForSeat(phone) {
    this.haveLeft.delete(phone);
    this.tickets.set(phone, `ticket${++this.asked}`);
  }

  visitor = (phone) => ({ name: this.nameOf(phone), ticket: this.tickets.get(phone) });

  frameAt = (phone) => this.heard.get(phone).get(TABLE)?.body;

  phonesAt = (device) =>
    new Map([...this.heard.get(device)].flatMap(([slot, { body }]) => (slot === TABLE ? [] : [[slot, body]])));

  seating = (phone) => seatingOf(this.frameAt(phone), this.visitor(phone));

  tableOf = (viewer) => (PHONES.includes(viewer) ? viewOf(this.frameAt(viewer), this.phonesAt(viewer)) : this.table);

  stored = () => new Map(AT_HOME.map((id) => [id, this.state(id)]));

  frameOf(device) {
    if (device === TABLE) return tableFrame(this.stored(), this.name);
    const frame = phoneFrame(this.state(device), this.tickets.get(device));
    return this.haveLeft.has(device) ? { ...frame, summary: undefined, hasLeft: true } : frame;
  }

  packet = (slot, frame) => ({ slot, payload: seal(KEYS, slot, wordOf(frame)) });

  /** A device seals a new word only when its frame has changed. */
  say(device) {
    const frame = this.frameOf(device);
    const text = JSON.stringify(frame);
    if (this.kept.get(device)?.text !== text)
      this.kept.set(device, { text, ...this.packet(this.nameOf(device), frame) });
    return this.kept.get(device);
  }

  /** Whether it was new to the device. */
  hear(device, { slot, payload }) {
    if (slot === this.nameOf(device)) return false;
    const words = this.heard.get(device);
    const schema = slot === TABLE ? tableFrameSchema : phoneFrameSchema;
    const word = newerWord(schema, words.get(slot), unseal(KEYS, slot, payload));
    if (word) words.set(slot, word);
    return !!word;
  }

  /** One round of a device's postman. */
  deliver(device) {
    const phones = this.phonesAt(device);
    if (device === TABLE) {
      const others = new Map([...counterpartsIn(this.stored()), ...phoneCounterparts(phones)]);
      for (const id of AT_HOME) this.app.runErrands(id, others);
    } else if (this.tickets.has(device) && !this.haveLeft.has(device)) {
      const others = counterpartsAtTable(this.visitor(device), this.state(device), this.frameAt(device), phones);
      this.app.runErrands(device, others, this.nameOf(device));
    }
  }

  /** Until each device that is in touch has heard the last word of the others, and has nothing left to do. */
  async rest() {
    const inTouch = DEVICES.filter((id) => !this.cutOff.has(id) && (id === TABLE || this.tickets.has(id)));
    const told = new Set();
    for (let rounds = 0; rounds < 20; rounds++) {
      const before = this.states();
      for (const packet of inTouch.map((device) => this.say(device)).filter((one) => !told.has(one))) {
        told.add(packet);
        for (const device of inTouch) this.hear(device, packet);
      }
      for (const device of DEVICES) this.deliver(device);
      if ([...before].every(([id, state]) => state === this.state(id))) return;
    }
    throw new Error("The devices never come to rest");
  }

  create(characters) {
    for (const [id, state] of Object.entries(characters))
      this.app.createRecord(this.app.characterKind, id, state, label("Created"));
    return this;
  }

  /** Cards go to Vesh, the two foes, Kira and Dax, in that order. */
  async seatAll(characters) {
    this.create(characters).tap(TABLE, "join", { combatants: [this.placeFor("vesh"), ...foes()] });
    for (const phone of PHONES) this.askForSeat(phone);
    await this.rest();
    return this;
  }

  async without(devices, play) {
    this.cutOff = new Set(devices);
    await play();
    this.cutOff = new Set();
  }
}

/** `fields` are those of some of the three heroes. */
export const heroes = (fields = {}) => Object.fromEntries(PLAYERS.map((id) => [id, hero(id, fields[id])]));

export const nobodySeated = async () => new LinkedTable(await emptyMemoryApp());

export const allSeated = async (fields = {}) => (await nobodySeated()).seatAll(heroes(fields));

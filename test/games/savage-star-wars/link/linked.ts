// A game master's device and its players' phones, which know of each other only what their sealed frames say.
import { tableFrameSchema, phoneFrameSchema } from "../../../../src/games/savage-star-wars/rules/link/frames";
import {
  counterpartsAtTable,
  phoneCounterparts,
  seatingOf,
  viewOf,
} from "../../../../src/games/savage-star-wars/rules/link/hearing";
import { lastFrame, phoneFrame, tableFrame } from "../../../../src/games/savage-star-wars/rules/link/telling";
import { PHONE_MARK } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { keysOf, seal, unseal } from "../../../../src/link/seal";
import { newerWord, wordOf } from "../../../../src/link/word";
import { label } from "../../../storage/helpers";
import { board } from "../others/aboard";
import { emptyMemoryApp, foes, hero, MemoryTab, PLAYERS, SHIP, TABLE } from "../others/device";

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

  /** The device that holds the ship. */
  keeper = TABLE;
  /** Records that a device only reads, such as its copy of another's, by device. */
  copies = new Map();
  isClosed = false;

  deviceOf = (id) => (id === SHIP || id === "crew" ? this.keeper : PHONES.includes(id) ? id : TABLE);

  nameOf = (id, viewer = TABLE) => {
    const [device, isNear] = [this.deviceOf(id), this.deviceOf(id) === this.deviceOf(viewer)];
    if (id === SHIP) return isNear ? id : this.nameOf(device) + id;
    return PHONES.includes(id) && !(isNear && viewer !== id) ? PHONE_MARK + id : id;
  };

  /** Makes the screens' signals those of a phone. */
  lookFrom(phone) {
    this.app.link.value = { role: "visitor", secret: "", character: phone, ticket: this.tickets.get(phone) };
    this.app.abroad.value = { name: this.nameOf(phone), view: { value: this.tableOf(phone) } };
    this.app.vehicleIds.value = this.keeper === phone ? [SHIP.slice(1)] : [];
  }

  askForSeat(phone) {
    this.haveLeft.delete(phone);
    this.tickets.set(phone, `ticket${++this.asked}`);
  }

  visitor = (phone) => ({ name: this.nameOf(phone), ticket: this.tickets.get(phone) });

  frameAt = (phone) => this.heard.get(phone).get(TABLE)?.body;

  phonesAt = (device) =>
    new Map([...this.heard.get(device)].flatMap(([slot, { body }]) => (slot === TABLE ? [] : [[slot, body]])));

  seating = (phone) => seatingOf(this.frameAt(phone), this.visitor(phone));

  tableOf = (viewer) => {
    const device = this.deviceOf(viewer);
    return device === TABLE ? this.table : this.frameAt(device) && viewOf(this.frameAt(device), this.phonesAt(device));
  };

  recordsOn = (device) => [...(device === TABLE ? AT_HOME : [device]), ...(this.keeper === device ? [SHIP] : [])];

  stored = (device = TABLE) =>
    new Map([...(this.copies.get(device) ?? []), ...this.recordsOn(device).map((id) => [id, this.state(id)])]);

  frameOf(device) {
    if (device === TABLE) return tableFrame(this.stored(), this.name);
    const phone = { character: device, name: this.nameOf(device), stored: this.stored(device) };
    return phoneFrame(this.state(device), this.tickets.get(device), { ...phone, table: this.tableOf(device) });
  }

  /** It says its last word, and from then on plays alone. */
  leave(phone) {
    this.kept.set(phone, this.packet(this.nameOf(phone), lastFrame(this.frameOf(phone))));
    this.haveLeft.add(phone);
  }

  /** Every device forgets what it has heard. */
  close() {
    this.isClosed = true;
    this.tickets.clear();
    for (const words of this.heard.values()) words.clear();
  }

  async reopen() {
    this.isClosed = false;
    for (const phone of PHONES) this.askForSeat(phone);
    await this.rest();
  }

  packet = (slot, frame) => ({ slot, payload: seal(KEYS, slot, wordOf(frame)) });

  /** A device seals a new word only when its frame has changed. */
  say(device) {
    if (this.haveLeft.has(device)) return this.kept.get(device);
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

  /** What the postman is told of its device. */
  device(device) {
    const [stored, phones, name] = [this.stored(device), this.phonesAt(device), this.nameOf(device)];
    if (device === TABLE)
      return this.isClosed
        ? { stored }
        : { stored, isHost: true, away: { name, counterparts: phoneCounterparts(phones) } };
    if (!this.tickets.has(device) || this.haveLeft.has(device))
      return { stored: new Map([...AT_HOME.map((id) => [id, undefined]), ...stored]) };
    const counterparts = counterpartsAtTable(
      this.visitor(device),
      this.state(device),
      this.frameAt(device),
      phones,
      stored,
    );
    return { stored, visitor: device, away: { name, counterparts, table: this.tableOf(device) } };
  }

  /** One round of a device's postman. */
  deliver(device) {
    this.app.runErrands(this.recordsOn(device), this.device(device));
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
      const isSaid = inTouch.every((device) => told.has(this.say(device)));
      if (isSaid && [...before].every(([id, state]) => state === this.state(id))) return;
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

/** Everyone is aboard a ship that `keeper` holds. */
export const aboard = async (keeper, fields = {}) =>
  board(await Object.assign(await allSeated(), { keeper }).launch(fields));

import { signal } from "@preact/signals";
import * as v from "valibot";
import { newId } from "../storage/write-ahead";
import { relayOf, type Code } from "./code";
import type { Connection, Status } from "./connection";
import { keysOf, seal, unseal, type Keys } from "./seal";
import { wordOf } from "./word";

const PRESENCE = "presence";
const MOST_PRESENT = 200;

const shortId = v.pipe(v.string(), v.maxLength(64));

/** Whoever says `hello` is answered by all who are `here`. The relay retains none of it. */
const presenceSchema = v.object({ is: v.picklist(["hello", "here", "gone"]), device: shortId, tab: shortId });

type Presence = v.InferOutput<typeof presenceSchema>;

interface Listening {
  code: Code;
  /** The name by which the others know that it is in touch. Without one, it listens unseen. */
  device?: string;
  slots: string[];
  /** `said` was sealed with the code, and is not checked yet. */
  onWord(slot: string, said: unknown): void;
}

interface Kept {
  text?: string;
  payload: Uint8Array;
  /** The relay has acknowledged it. */
  isTaken?: boolean;
}

const NOTHING = new Uint8Array();

/** The channels that have left, and whose relay has yet to take their last word, by table and device. */
const parting = new Map<string, Channel>();

/** A table's slots on a relay. What a device keeps in one is sealed, retained, and said again at each connection. */
export class Channel {
  readonly status = signal<Status>("connecting");
  /** The devices that are in touch, by the id of each of their tabs. */
  readonly present = signal<ReadonlyMap<string, string>>(new Map());
  /** The slots whose last word was too large to be sent. */
  readonly overflowing = signal<readonly string[]>([]);

  private readonly keys: Keys;
  private readonly tab = newId();
  private readonly kept = new Map<string, Kept>();
  private readonly closing = new AbortController();
  private connection?: Connection;

  constructor(private readonly listening: Listening) {
    this.keys = keysOf(listening.code.secret);
    // It is back, and that word must not take the place of its new ones.
    parting.get(this.speaker)?.close();
    // The client is as large as the app's first screen, and play must not wait for it.
    import("./connection").then(
      (loaded) => this.connect(loaded.Connection),
      () => (this.status.value = "unreachable"),
    );
  }

  /** With no `body`, the slot is emptied. `keys` are for a code that has been replaced. */
  keep(slot: string, body?: object, { name = "", keys = this.keys } = {}): void {
    const [topic, text] = [keys.root + slot, JSON.stringify(body)];
    if (this.kept.has(topic) && this.kept.get(topic)?.text === text) return;
    const payload = body ? seal(keys, slot, wordOf(body, name)) : NOTHING;
    if (!payload !== this.overflowing.peek().includes(slot))
      this.overflowing.value = [
        ...this.overflowing.peek().filter((other) => other !== slot),
        ...(payload ? [] : [slot]),
      ];
    if (!payload) return;
    const kept = { text, payload };
    this.kept.set(topic, kept);
    if (this.status.peek() === "open") this.publish(topic, kept);
  }

  /** To those who are listening now. */
  say(slot: string, said: object): void {
    const payload = seal(this.keys, slot, said);
    if (payload) this.connection?.publish(this.keys.root + slot, payload, false);
  }

  close(): void {
    if (this.isParting) parting.delete(this.speaker);
    this.announce("gone");
    this.closing.abort();
    this.connection?.end();
  }

  /** Closes once the relay has taken all that is kept, however many connections that needs. */
  part(): void {
    parting.set(this.speaker, this);
    this.closeIfSaid();
  }

  private get speaker(): string {
    return this.keys.root + this.listening.device;
  }

  private get isParting(): boolean {
    return parting.get(this.speaker) === this;
  }

  private closeIfSaid(): void {
    if (this.isParting && [...this.kept.values()].every(({ isTaken }) => isTaken)) this.close();
  }

  private publish(topic: string, kept: Kept): void {
    this.connection?.publish(topic, kept.payload, true, () => {
      kept.isTaken = true;
      this.closeIfSaid();
    });
  }

  private connect(Made: typeof Connection): void {
    const { signal: wanted } = this.closing;
    if (wanted.aborted) return;
    const { code, device, slots } = this.listening;
    const { root } = this.keys;
    const will = device && seal(this.keys, PRESENCE, { is: "gone", device, tab: this.tab });
    const connection = new Made({
      url: relayOf(code),
      topics: [...slots, ...(device ? [PRESENCE] : [])].map((slot) => root + slot),
      will: will ? { topic: root + PRESENCE, payload: will } : undefined,
      onStatus: (status) => wanted.aborted || this.turn(status),
      onPacket: (topic, payload) => this.receive(topic.slice(root.length), payload),
    });
    this.connection = connection;
    const renew = (): void => void (document.hidden || connection.renew());
    document.addEventListener("visibilitychange", renew, { signal: wanted });
    addEventListener("online", renew, { signal: wanted });
  }

  private turn(status: Status): void {
    if (this.present.peek().size > 0) this.present.value = new Map();
    if (status === "open") {
      for (const [topic, kept] of this.kept) this.publish(topic, kept);
      this.announce("hello");
    }
    this.status.value = status;
  }

  private announce(is: Presence["is"]): void {
    const { device } = this.listening;
    if (device) this.say(PRESENCE, { is, device, tab: this.tab });
  }

  private receive(slot: string, payload: Uint8Array): void {
    // MQTT 3.1.1 echoes a device's own word.
    if (this.kept.has(this.keys.root + slot) || this.isParting) return;
    const said = unseal(this.keys, slot, payload);
    if (slot !== PRESENCE) return void (said !== undefined && this.listening.onWord(slot, said));
    if (!v.is(presenceSchema, said)) return;
    const { is, device, tab } = said;
    // The relay may give up on this tab's last socket after the new one has said hello.
    if (is === (tab === this.tab ? "gone" : "hello")) this.announce("here");
    const present = new Map(this.present.peek());
    if (is === "gone") present.delete(tab);
    else if (present.size < MOST_PRESENT) present.set(tab, device);
    this.present.value = present;
  }
}

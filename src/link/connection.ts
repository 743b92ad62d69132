import mqtt, { type MqttClient } from "mqtt";
import { newId } from "../storage/write-ahead";
import type { RelayTrouble } from "./link-error";

export type Status = "connecting" | "open" | RelayTrouble;

/** A relay that takes longer than this is said to be silent. */
const PATIENCE_MS = 8000;

const KEEP_ALIVE_S = 20;
const RETRY_MS = { first: 1000, longest: 10_000 };

interface Wishes {
  url: string;
  topics: string[];
  /** The relay says it for a device that goes without a word. */
  will?: { topic: string; payload: Uint8Array };
  /** `open` comes at each connection, once the topics are subscribed to. */
  onStatus(status: Status): void;
  onPacket(topic: string, payload: Uint8Array): void;
}

/** One connection to a relay, made again for as long as it is wanted. */
export class Connection {
  private client?: MqttClient;
  private readonly clientId = newId();

  constructor(private readonly wishes: Wishes) {
    this.renew();
  }

  /** A phone that wakes may hold a socket that is dead, and does not know it yet. */
  renew(): void {
    const { url, topics, will, onStatus, onPacket } = this.wishes;
    const former = this.client;
    this.client = undefined;
    former?.end(true);
    const isBlocked = location.protocol === "https:" && /^ws:\/\/(?!localhost\b|127\.0\.0\.1\b)/.test(url);
    onStatus(isBlocked ? "insecure" : "connecting");
    if (isBlocked) return;
    const client = mqtt.connect(url, {
      clientId: this.clientId,
      protocolVersion: 4,
      keepalive: KEEP_ALIVE_S,
      connectTimeout: PATIENCE_MS,
      reconnectPeriod: RETRY_MS.first,
      reconnectOnConnackError: true,
      resubscribe: false,
      // The default timers start a worker that the content security policy blocks.
      timerVariant: "native",
      // It would hold 8 MB, to spare a few small buffers.
      writeCache: false,
      ...(will && { will: { ...will, payload: will.payload as Buffer } }),
    });
    this.client = client;
    let cause: RelayTrouble | undefined;
    client.on("connect", () => {
      client.options.reconnectPeriod = RETRY_MS.first;
      const { stream } = client;
      const timer = setTimeout(() => {
        if (stream.destroyed) return;
        cause = "silent";
        stream.destroy();
      }, PATIENCE_MS);
      client.subscribe(topics, { qos: 1 }, (error) => {
        clearTimeout(timer);
        if (client === this.client && client.connected) onStatus(error ? "refused" : "open");
      });
    });
    client.on("message", (topic, payload) => onPacket(topic, payload));
    client.on("error", (error) => {
      if ("code" in error && typeof error.code === "number") cause = "refused";
      else if (/timeout/i.test(error.message)) cause = "silent";
    });
    client.on("reconnect", () => {
      client.options.reconnectPeriod = Math.min(1.5 * (client.options.reconnectPeriod ?? 0), RETRY_MS.longest);
    });
    client.on("close", () => {
      if (client === this.client) onStatus(cause ?? "unreachable");
      cause = undefined;
    });
  }

  /** Nothing is queued while it is down: whatever matters is said again at the next connection. */
  publish(topic: string, payload: Uint8Array, retain: boolean, onTaken?: () => void): void {
    if (this.client?.connected)
      this.client.publish(topic, payload as Buffer, { qos: 1, retain }, (error) => error || onTaken?.());
  }

  /** Lets what has been published reach the relay first. */
  end(): void {
    const { client } = this;
    if (!client) return;
    client.removeAllListeners("message").end(!client.connected);
    setTimeout(() => client.stream.destroy(), PATIENCE_MS);
  }
}

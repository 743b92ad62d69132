import { Aedes, type Client, type PublishPacket } from "aedes";
import { LARGEST_PAYLOAD, TOPIC_ROOT } from "../../link/wire.ts";
import type { Limits } from "./limits.ts";
import { Retention } from "./retention.ts";

const NAME = "[\\w~-]{1,40}";
const TOPIC = new RegExp(`^${TOPIC_ROOT}/([0-9a-f]{32})(?:/${NAME}){1,2}$`);
const FILTER = new RegExp(`^${TOPIC_ROOT}/([0-9a-f]{32})(?:/(?:${NAME}|[+#])){1,2}$`);

/** The types of aedes leave out its store. */
type Broker = Aedes & { persistence: { storeRetained(packet: { topic: string; payload: Buffer }): Promise<void> } };

/** A payload is a view of all that arrived with it, which would stay in memory as long as it does. */
function copyOf(payload: Buffer | string): Buffer {
  return Buffer.alloc(Buffer.byteLength(payload), payload);
}

/** An MQTT broker that carries the topics of tables and nothing else. */
export async function createBroker(limits: Limits): Promise<Aedes> {
  const filters = new WeakMap<Client, Set<string>>();
  // Straight to the store: publishing an empty message would tell a table that it is closed.
  const retention = new Retention(limits, (topic) => {
    void broker.persistence.storeRetained({ topic, payload: Buffer.alloc(0) });
  });

  function admit(packet: PublishPacket): boolean {
    const [, table] = TOPIC.exec(packet.topic) ?? [];
    const size = Buffer.byteLength(packet.payload);
    // QoS 2 would have the broker hold messages for as long as their sender likes.
    if (!table || size > LARGEST_PAYLOAD || packet.qos === 2) return false;
    retention.markUsed(table);
    if (!packet.retain) return true;
    packet.payload = copyOf(packet.payload);
    return retention.admit(table, packet.topic, size);
  }

  const broker = (await Aedes.createBroker({
    // No delivery waits for its reader, so a queue would only add delay.
    concurrency: 0,
    connectTimeout: 10_000,
    keepaliveLimit: limits.keepAliveSeconds,
    preConnect(_client, packet, done) {
      packet.clean = true;
      // Without an error, aedes would leave the connection open.
      if (packet.will && !TOPIC.test(packet.will.topic)) done(new Error("Refused"), false);
      else done(null, true);
    },
    authorizePublish(_client, packet, done) {
      // One at a time: aedes takes a retained message for a duplicate if a plain one overtakes it while it is stored.
      setImmediate(() => done(admit(packet) ? null : new Error("Refused")));
    },
    authorizeSubscribe(client, subscription, done) {
      const [, table] = FILTER.exec(subscription.topic) ?? [];
      const held = filters.get(client) ?? new Set();
      const hasRoom = held.has(subscription.topic) || held.size < limits.subscriptionsPerClient;
      if (!table || !hasRoom) return done(null, null);
      filters.set(client, held.add(subscription.topic));
      retention.markUsed(table);
      done(null, subscription);
    },
  })) as Broker;
  broker.on("unsubscribe", (topics, client) => topics.forEach((topic) => filters.get(client)?.delete(topic)));
  return broker;
}

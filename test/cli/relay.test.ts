import fc from "fast-check";
import { connectAsync, type IClientOptions, type MqttClient } from "mqtt";
import { once } from "node:events";
import { createServer, get, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { json } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { attachRelay, relayNotice, type Relay } from "../../src/cli/relay";
import { LARGEST_MESSAGE, type Limits } from "../../src/cli/relay/limits";
import { LARGEST_PAYLOAD, TOPIC_ROOT } from "../../src/link/wire";

const topic = (rest: string, table = 1) => `${TOPIC_ROOT}/${String(table).padStart(32, "0")}/${rest}`;
const RETAINED = { qos: 1, retain: true } as const;
const CONNECT = Buffer.from([0x10, 12, 0, 4, ...Buffer.from("MQTT"), 4, 2, 0, 30, 0, 0]);

let server: Server;
let relay: Relay;
const clients: MqttClient[] = [];
const host = () => `127.0.0.1:${(server.address() as AddressInfo).port}`;
const closing = (client: MqttClient) => new Promise<void>((closed) => client.once("close", closed));
const until = (check: () => unknown) => vi.waitFor(check, { timeout: 50_000, interval: 5 });

beforeEach(async () => {
  server = createServer((request, response) => relayNotice(server)(request, response, () => response.end("a file")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  relay = await attachRelay(server);
});

afterEach(async () => {
  for (const client of clients.splice(0)) client.end(true);
  await relay.close();
  server.close();
});

async function restart(limits?: Partial<Limits>) {
  await relay.close();
  relay = await attachRelay(server, limits);
}

async function device(options: IClientOptions = {}) {
  const settings = { wsOptions: { origin: `http://${host()}` }, reconnectPeriod: 0, keepalive: 30, ...options };
  const client = await connectAsync(`ws://${host()}/app/relay`, settings, false);
  clients.push(client);
  const heard: string[] = [];
  client.on("error", () => {}).on("message", (_topic, payload) => heard.push(String(payload)));
  return Object.assign(client, { heard });
}

async function listener(filter: string) {
  const client = await device();
  await client.subscribeAsync(filter, { qos: 1 });
  return client;
}

/** What a newcomer gets. A retained message of a table of its own, asked for last, marks the end. */
async function retainedAt(filter: string) {
  const client = await device();
  await client.publishAsync(topic("end", 999), "end", RETAINED);
  await client.subscribeAsync([filter, topic("end", 999)], { qos: 1 });
  await until(() => expect(client.heard).toContain("end"));
  const heard = client.heard.filter((text) => text !== "end");
  await client.publishAsync(topic("end", 999), "", RETAINED);
  return heard;
}

async function rawSocket() {
  const socket = new WebSocket(`ws://${host()}/relay`, "mqtt", { origin: `http://${host()}` });
  await once(socket, "open");
  socket.on("error", () => {}).send(CONNECT);
  await once(socket, "message");
  return socket;
}

function handshake(headers: Record<string, string>, path = "/relay") {
  const socket = new WebSocket(`ws://${host()}${path}`, "mqtt", { headers });
  return new Promise((answer) => {
    socket.on("open", () => answer(socket.protocol));
    socket.on("error", ({ message }) => answer(Number(/\d+$/.exec(message))));
  });
}

describe("the embedded relay", () => {
  it("gives a newcomer the last word of each seat of its table", async () => {
    const sender = await device();
    await sender.publishAsync(topic("seats/kira"), "old", RETAINED);
    await sender.publishAsync(topic("seats/kira"), "new", RETAINED);
    await sender.publishAsync(topic(`seats/${"A_~-9".repeat(8)}`), "long name", RETAINED);
    await sender.publishAsync(topic("seats/gone"), "cleared", RETAINED);
    await sender.publishAsync(topic("seats/gone"), "", RETAINED);
    await sender.publishAsync(topic("seats/kira", 2), "another table", RETAINED);
    expect(await retainedAt(topic("seats/+"))).toEqual(["new", "long name"]);
  });

  it("loses nothing of a burst that mixes retained and plain messages", async () => {
    const [reader, sender] = [await listener(topic("+")), await device()];
    const sent = Array.from({ length: 200 }, (_, index) => String(index));
    for (const [index, text] of sent.entries()) {
      sender.publish(topic(index % 2 ? "presence" : "table"), text, {
        retain: index % 2 === 0,
        qos: index % 3 ? 0 : 1,
      });
    }
    await until(() => expect(reader.heard.toSorted()).toEqual(sent.toSorted()));
  });

  it("publishes the will of a device that vanishes, and not of one that takes leave", async () => {
    const reader = await listener(topic("presence"));
    const withWill = (text: string) => device({ will: { topic: topic("presence"), payload: Buffer.from(text) } });
    await (await withWill("left")).endAsync();
    (await withWill("vanished")).stream.destroy();
    await until(() => expect(reader.heard).toEqual(["vanished"]));
  });

  it("drops everyone and forgets everything when it closes", async () => {
    const sender = await device();
    await sender.publishAsync(topic("table"), "state", RETAINED);
    await Promise.all([closing(sender), restart()]);
    expect(await retainedAt(topic("table"))).toEqual([]);
    expect(server.listenerCount("upgrade")).toBe(1);
  });

  it("keeps no session", async () => {
    const options = { clientId: "returning", clean: false };
    const first = await device(options);
    await first.subscribeAsync(topic("table"), { qos: 1 });
    await first.endAsync();
    const second = await device(options);
    await second.subscribeAsync(topic("probe"));
    await second.publishAsync(topic("table"), "by the old subscription", { qos: 1 });
    await second.publishAsync(topic("probe"), "probe", { qos: 1 });
    await until(() => expect(second.heard).toEqual(["probe"]));
  });

  it("describes itself to a plain request", async () => {
    const response = await fetch(`http://${host()}/app/relay?now`);
    expect(await response.json()).toEqual({ addresses: [], servesNetwork: false });
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect(await (await fetch(`http://${host()}/relay.js`)).text()).toBe("a file");
  });

  it.each([
    ["localhost", ["http://192.168.1.20:4488/"]],
    ["stranger.example", []],
  ])("tells a request for %s of the addresses %j", async (name, addresses) => {
    const url = `http://${host()}/relay`;
    vi.spyOn(server, "address").mockReturnValue({ address: "192.168.1.20", port: 4488, family: "IPv4" });
    const [response] = await once(get(url, { headers: { host: name } }), "response");
    expect(await json(response)).toEqual({ addresses, servesNetwork: true });
  });
});

describe("the relay's door", () => {
  it.each([
    "http://localhost:4488",
    "http://192.168.1.20:4488",
    "http://[fd00::20]:4488",
    "http://laptop.local:4488",
    `http://${hostname()}`,
    "https://table.example",
  ])("opens to its own page at %s", async (origin) => {
    expect(await handshake({ origin, host: new URL(origin).host })).toBe("mqtt");
  });

  it.each([
    ["another site", { origin: "https://stranger.example", host: "localhost:4488" }],
    ["another port", { origin: "http://localhost:8080", host: "localhost:4488" }],
    ["a rebound name", { origin: "http://stranger.example:4488", host: "stranger.example:4488" }],
    ["a sandboxed page", { origin: "null" }],
    ["no origin", {}],
  ])("is shut to %s", async (_, headers) => {
    expect(await handshake(headers)).toBe(403);
  });

  it("is at one path", async () => {
    expect(await handshake({ origin: `http://${host()}` }, "/other")).toBe(404);
  });

  it("is shut while it is full", async () => {
    await restart({ connections: 2 });
    const [first] = [await device(), await device()];
    expect(await handshake({ origin: `http://${host()}` })).toBe(503);
    await first.endAsync();
    await until(device);
  });

  it("is shut to a client that would never be timed out", async () => {
    await expect(device({ keepalive: 0 })).rejects.toThrow();
  });
});

describe("the relay's topics", () => {
  const FOREIGN = ["other", "$SYS/x", `${TOPIC_ROOT}/short/table`, topic("a/b/c"), topic("x".repeat(41))];
  const WILDCARDS = ["#", "+/+/table", "$SYS/#", `${TOPIC_ROOT}/#`, `${TOPIC_ROOT}/+/table`];

  it.each([...WILDCARDS, ...FOREIGN])("refuse a subscription to %s", async (filter) => {
    await expect(listener(filter)).rejects.toThrow("Subscribe error");
  });

  it.each(FOREIGN)("refuse a message or a will at %s", async (name) => {
    const sender = await device();
    await closing(sender.publish(name, "text"));
    await expect(device({ will: { topic: name, payload: Buffer.from("text") } })).rejects.toThrow();
  });

  it("refuse QoS 2", async () => {
    await closing((await device()).publish(topic("table"), "text", { qos: 2, retain: true }));
    expect(await retainedAt(topic("table"))).toEqual([]);
  });
});

describe("the relay's limits", () => {
  it("carry the largest payload, and not a byte more", async () => {
    const sender = await device();
    const longest = topic(`${"a".repeat(40)}/${"b".repeat(40)}`);
    await sender.publishAsync(longest, "x".repeat(LARGEST_PAYLOAD), RETAINED);
    await closing(sender.publish(topic("seats/kira"), "x".repeat(LARGEST_PAYLOAD + 1), RETAINED));
    expect((await retainedAt(topic("+/+"))).map(({ length }) => length)).toEqual([LARGEST_PAYLOAD]);
  });

  it.each([
    ["announces 2 MB", [0x30, 0x80, 0x80, 0x80, 0x01]],
    ["never ends", [0x30, 0x80, 0x80, 0x80, 0x80]],
  ])("refuse a packet whose header %s, sent a byte at a time, before its body comes", async (_, header) => {
    const socket = await rawSocket();
    for (const byte of header) socket.send(Buffer.of(byte));
    await once(socket, "close");
  });

  it("refuse an oversized WebSocket message", async () => {
    const socket = await rawSocket();
    socket.send(Buffer.alloc(LARGEST_MESSAGE + 2, Buffer.of(0xc0, 0)));
    await once(socket, "close");
  });

  it("count a client's subscriptions, even in one packet", async () => {
    await restart({ subscriptionsPerClient: 2 });
    const client = await device();
    await expect(client.subscribeAsync(["a", "b", "c"].map((name) => topic(name)))).rejects.toMatchObject({
      packet: { granted: [0, 0, 128] },
    });
    await client.unsubscribeAsync(topic("a"));
    expect(await client.subscribeAsync(topic("d"))).toMatchObject([{ qos: 0 }]);
  });

  it("count a table's retained topics, which can still be replaced or cleared", async () => {
    await restart({ retainedPerTable: 2 });
    const sender = await device();
    for (const [seat, text] of [
      ["a", "first"],
      ["b", "first"],
      ["a", "replaced"],
      ["b", ""],
      ["c", "in the freed place"],
    ]) {
      await sender.publishAsync(topic(`seats/${seat}`), text, RETAINED);
    }
    await closing(sender.publish(topic("seats/d"), "too many", RETAINED));
    expect(await retainedAt(topic("seats/+"))).toEqual(["replaced", "in the freed place"]);
  });

  it.each([{ retainedCount: 4 }, { retainedBytes: 35 }])(
    "forget the table used longest ago, past %j",
    async (limit) => {
      await restart(limit);
      const [sender, reader] = [await device(), await listener(topic("seats/+", 2))];
      await sender.publishAsync(topic("seats/a", 1), "table 1, a", RETAINED);
      await sender.publishAsync(topic("seats/a", 2), "table 2, a", RETAINED);
      await sender.publishAsync(topic("seats/b", 2), "table 2, b", RETAINED);
      await sender.publishAsync(topic("presence", 1), "in use", { qos: 1 });
      await sender.publishAsync(topic("seats/a", 3), "table 3, a", RETAINED);
      await sender.publishAsync(topic("seats/b", 3), "table 3, b", RETAINED);
      expect(await retainedAt(topic("seats/+", 1))).toEqual(["table 1, a"]);
      expect(await retainedAt(topic("seats/+", 2))).toEqual([]);
      expect(await retainedAt(topic("seats/+", 3))).toEqual(["table 3, a", "table 3, b"]);
      expect(reader.heard).toEqual(["table 2, a", "table 2, b"]);
    },
  );

  it.each(["unreadBytesPerClient", "unreadBytes"])("drop a reader that stalls past %s, alone", async (limit) => {
    await restart({ [limit]: 4 * LARGEST_PAYLOAD });
    let socket: WebSocket;
    const stalled = await device({
      will: { topic: topic("presence"), payload: Buffer.from("dropped") },
      createWebsocket: (url, protocols, { wsOptions }) => (socket = new WebSocket(url, protocols, wsOptions)),
    });
    await stalled.subscribeAsync(topic("table"));
    socket.pause();
    const reader = await listener(topic("+"));
    // The system's own buffers take some megabytes first.
    for (let sent = 0; sent < 400 && !reader.heard.includes("dropped"); sent++) {
      await new Promise((heard) => reader.once("message", heard).publish(topic("table"), "x".repeat(LARGEST_PAYLOAD)));
    }
    expect(reader.heard.includes("dropped")).toBe(true);
    expect(reader.connected).toBe(true);
  });

  it("leave it running whatever a client sends", async () => {
    const packet = fc
      .tuple(fc.nat(255), fc.array(fc.oneof(fc.nat(4), fc.nat(255)), { maxLength: 20 }))
      .map(([type, body]) => [type, body.length, ...body]);
    for (const packets of fc.sample(fc.array(packet, { minLength: 1, maxLength: 4 }), { numRuns: 300, seed: 1 })) {
      const socket = await rawSocket();
      socket.send(Buffer.from(packets.flat()));
      socket.close();
      await once(socket, "close");
    }
    expect(await retainedAt(topic("table"))).toEqual([]);
  });
});

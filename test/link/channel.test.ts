import { expect, it, vi } from "vitest";
import { Channel } from "../../src/link/channel";
import { useEmptyDevice } from "../storage/helpers";

const connections = vi.hoisted(() => []);

vi.mock("../../src/link/connection", () => ({
  Connection: class {
    retained = [];
    isEnded = false;
    constructor(readonly wishes) {
      connections.push(this);
    }
    publish = (_topic, _payload, retain, onTaken) => retain && this.retained.push(onTaken);
    end = () => (this.isEnded = true);
  },
}));

useEmptyDevice();

async function open(device) {
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  const code = { relay: "ws://localhost", secret: "5a".repeat(32) };
  const channel = new Channel({ code, device, slots: [], onWord() {} });
  await vi.dynamicImportSettled();
  return { channel, connection: connections.at(-1) };
}

it("a device that parts says its last word at each connection, until the relay has taken it", async () => {
  const { channel, connection } = await open("kira");
  channel.keep("seat", { hasLeft: true });
  channel.part();
  for (const status of ["open", "unreachable", "open"]) connection.wishes.onStatus(status);
  expect([connection.retained.length, connection.isEnded]).toEqual([2, false]);
  connection.retained[1]();
  expect(connection.isEnded).toBe(true);
});

it("it gives that up once it is back at the table", async () => {
  const { channel, connection } = await open("kira");
  channel.keep("seat", { hasLeft: true });
  channel.part();
  await open("dax");
  expect(connection.isEnded).toBe(false);
  await open("kira");
  expect(connection.isEnded).toBe(true);
});

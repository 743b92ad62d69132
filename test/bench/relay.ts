import { connectAsync, type MqttClient } from "mqtt";
import { spawn, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, runTool } from "../../scripts/lib/run.js";
import { RELAY_PATH, TOPIC_ROOT } from "../../src/link/wire";

export const TABLES = 200;
export const SEATS = 6;
const FRAMES_EACH = 25;
const FRAME_BYTES = 2048;
/** What has not come after this much silence is lost. */
const PATIENCE_MS = 10_000;

/** Loaded into the command, so that the system's own figure comes back on any platform. */
const REPORT_PEAK = `data:text/javascript,process.on("message", () => process.send(process.resourceUsage().maxRSS))`;

interface Device {
  client: MqttClient;
  topic: string;
  /** By topic and number, so that a frame which comes twice cannot hide a lost one. */
  received: Set<string>;
}

async function addressOf(command: ChildProcess) {
  const [banner] = await Promise.race([once(command.stdout, "data"), once(command, "exit")]);
  const [address] = /http:\S+/.exec(String(banner)) ?? [];
  if (!address) throw new Error("The command did not start.");
  return new URL(address);
}

/** The first seat is the game master's, who writes `table`. Everyone hears everyone. */
async function seatDevice(page: URL, root: string, seat: number): Promise<Device> {
  const client = await connectAsync(
    `ws://${page.host}/${RELAY_PATH}`,
    {
      wsOptions: { origin: page.origin },
      keepalive: 30,
      reconnectPeriod: 0,
      will: { topic: `${root}/presence`, payload: randomBytes(64) },
    },
    false,
  );
  const received = new Set<string>();
  client.on("error", ({ message }) => console.error(message));
  client.on("message", (topic, frame) => {
    if (frame.length === FRAME_BYTES) received.add(`${topic.slice(root.length)} ${frame.readUInt16BE()}`);
  });
  const filters = ["table", "offer", "seats/+", "presence", "probe"].map((name) => `${root}/${name}`);
  await client.subscribeAsync(filters, { qos: 1 });
  await client.publishAsync(`${root}/presence`, randomBytes(64));
  return { client, received, topic: seat === 0 ? `${root}/table` : `${root}/seats/player-${seat}` };
}

/** Each frame follows the relay's receipt for the one before, so all devices publish as fast as it lets them. */
function publishFrames(device: Device, number = 0) {
  if (number === FRAMES_EACH) return;
  const frame = randomBytes(FRAME_BYTES);
  frame.writeUInt16BE(number);
  device.client.publish(device.topic, frame, { qos: 1, retain: true }, () => publishFrames(device, number + 1));
}

async function countArrivals(devices: Device[], expected: number) {
  const start = performance.now();
  let [received, lastAt] = [0, start];
  while (received < expected && performance.now() - lastAt < PATIENCE_MS) {
    await sleep(100);
    const count = devices.reduce((sum, device) => sum + device.received.size, 0);
    if (count > received) [received, lastAt] = [count, performance.now()];
  }
  return { received, seconds: (lastAt - start) / 1000 };
}

export async function loadRelay() {
  runTool("vite", ["build", "--logLevel", "warn", "--config", "src/cli/vite.config.ts"]);
  const args = ["--import", REPORT_PEAK, join(ROOT, "bin", "savage-datapad.js"), "--port", "0"];
  const command = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const devices: Device[] = [];
  try {
    const page = await addressOf(command);
    for (let table = 0; table < TABLES; table++) {
      const root = `${TOPIC_ROOT}/${randomBytes(16).toString("hex")}`;
      devices.push(...(await Promise.all(Array.from({ length: SEATS }, (_, seat) => seatDevice(page, root, seat)))));
    }
    for (const device of devices) publishFrames(device);
    const sent = devices.length * FRAMES_EACH;
    const expected = sent * SEATS;
    const arrivals = await countArrivals(devices, expected);
    command.send("peak");
    const [peakKB] = await once(command, "message");
    return { sent, expected, ...arrivals, peakMB: peakKB / 1024 };
  } finally {
    for (const { client } of devices) client.end(true);
    command.kill();
  }
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findMosquitto } from "../../../scripts/lib/browsers.js";
import { ROOT } from "../../../scripts/lib/run.js";
import { blocksIn, section } from "../../docs/pages";

const LOOPBACK = "127.0.0.1";

export interface Mosquitto {
  url: string;
  stop(): Promise<void>;
  /** After `stop`: on the same port, with nothing retained. */
  start(): Promise<void>;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The two files of the manual, on loopback and without TLS. */
function writeConfiguration(folder: string, port: number, plainPort: number) {
  const [documented, acl] = blocksIn(section(join(ROOT, "docs", "hosting.md"), "Mosquitto"));
  const [file, aclFile] = [join(folder, "mosquitto.conf"), join(folder, "acl")];
  const configuration = documented
    .replace(/^listener .*(\nprotocol websockets)?/gm, (_, webSockets = "") => {
      return `listener ${webSockets ? port : plainPort} ${LOOPBACK}${webSockets}`;
    })
    .replace(/^(certfile|keyfile) .*/gm, "")
    .replace(/^acl_file .*/m, `acl_file ${aclFile}`);
  writeFileSync(file, `${configuration}\n`);
  writeFileSync(aclFile, `${acl}\n`);
  // Started by root, Mosquitto reads the list as a user of its own.
  chmodSync(folder, 0o755);
  chmodSync(aclFile, 0o644);
  return file;
}

/** Resolves, once Mosquitto listens, to what stops it. */
async function launch(program: string, [port, plainPort]: number[]) {
  const folder = mkdtempSync(join(tmpdir(), "datapad-mosquitto-"));
  const broker = spawn(program, ["-c", writeConfiguration(folder, port, plainPort)], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const kill = () => broker.kill("SIGKILL");
  process.once("exit", kill);
  const ended = once(broker, "close").finally(() => process.off("exit", kill));
  let log = "";
  await new Promise<void>((running, failed) => {
    broker.stderr.on("data", (text) => /version \S+ running/.test((log += text)) && running());
    ended.then(() => failed(new Error(`Mosquitto did not start:\n${log}`)), failed);
  }).finally(() => rmSync(folder, { recursive: true }));
  return async () => {
    kill();
    await ended;
  };
}

export async function startMosquitto(): Promise<Mosquitto> {
  const program = findMosquitto();
  if (!program) throw new Error("Mosquitto was not found. Run npm run test:mosquitto, or set MOSQUITTO_PATH.");
  const ports = await Promise.all([freePort(), freePort()]);
  let stop = await launch(program, ports);
  return {
    url: `ws://${LOOPBACK}:${ports[0]}/`,
    stop: () => stop(),
    async start() {
      stop = await launch(program, ports);
    },
  };
}

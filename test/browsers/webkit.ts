import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ensureWebKit } from "../../scripts/lib/browsers.js";
import { PHONE, type Browser } from "./browser";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitWebDriver on a virtual screen, with a profile of its own. */
async function startDriver() {
  const program = ensureWebKit();
  const profile = mkdtempSync(join(tmpdir(), "datapad-webkit-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const folders = { XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile };
  const env = { ...process.env, ...folders, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  return {
    async send(method: string, path: string, body?: object) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}`);
      return value;
    },
    stop() {
      driver.kill();
      screen.kill();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function launchWebKit(): Promise<Browser> {
  const { send, stop } = await startDriver();
  let session = "";
  const post = (path: string, body = {}) => send("POST", session + path, body);
  const read = (expression: string) => post("/execute/sync", { script: `return ${expression}`, args: [] });
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
    await post("/window/rect", PHONE);
  } catch (error) {
    stop();
    throw error;
  }
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    read,
    click: async (expression) => post(`/element/${Object.values(await read(expression))[0]}/click`),
    close: () => send("DELETE", session).finally(stop),
  };
}

// `npm run test:package`: installs the package as its users would. It needs git and the npm registry.
import { connectAsync } from "mqtt";
import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/run.js";
import { RELAY_PATH, TOPIC_ROOT } from "../../src/link/wire";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "datapad-package-"));
const clone = join(scratch, "clone");
const GENERATED = [".git", ".types", "bin", "dist", "node_modules", "test-results"];
const HUNG_MS = 600_000;

// Without what `npm run` adds, as in a user's own terminal. The checkout's own install has filled npm's cache.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_.*prefix)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};
const shell = (command: string, cwd: string) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

before(() => {
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !GENERATED.includes(relative(ROOT, path)) });
  shell("git init && git add --all", clone);
  shell("git -c user.name=test -c user.email=test@example.invalid commit --no-gpg-sign --message test", clone);
});

after(() => rmSync(scratch, { recursive: true, force: true }));

async function addressFrom(output: Readable) {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/localhost\S+/.exec(line) ?? [];
    if (address) return new URL(address);
  }
  assert.fail("The command ended without printing an address.");
}

async function checkRelay(page: URL) {
  const relay = new URL(RELAY_PATH, page);
  assert.deepEqual(await (await fetch(relay)).json(), { addresses: [], servesNetwork: false });

  const options = { wsOptions: { origin: page.origin }, reconnectPeriod: 0 };
  const connect = () => connectAsync(relay.href.replace("http", "ws"), options, false);
  const [sender, reader] = [await connect(), await connect()];
  const topic = `${TOPIC_ROOT}/${"0".repeat(32)}/table`;
  await sender.publishAsync(topic, "carried", { qos: 1, retain: true });
  const heard = new Promise((hear) => reader.once("message", (_topic, payload) => hear(String(payload))));
  await reader.subscribeAsync(topic);
  assert.equal(await heard, "carried");
  await Promise.all([sender.endAsync(), reader.endAsync()]);
}

/** Starts a server, checks that it serves the whole app and the relay, and stops it after `meanwhile`. */
async function checkServer(command: string, args: string[], cwd: string, meanwhile?: (url: URL) => void) {
  // In a group of its own, since npm serves from a grandchild.
  const server = spawn(command, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const stop = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid);
  const hung = setTimeout(stop, HUNG_MS);
  try {
    const url = await addressFrom(server.stdout);
    assert.match(await (await fetch(url)).text(), /<title>Savage Datapad/);

    const worker = await (await fetch(new URL("sw.js", url))).text();
    const files = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
    assert.ok(files.includes("manifest.webmanifest"));
    const { screenshots } = await (await fetch(new URL("manifest.webmanifest", url))).json();
    for (const file of [...files, ...screenshots.map(({ src }) => src)])
      assert.equal((await fetch(new URL(file, url), { method: "HEAD" })).status, 200, file);
    await checkRelay(url);
    meanwhile?.(url);
  } finally {
    clearTimeout(hung);
    stop();
  }
}

async function checkCommand(command: string) {
  const run = (...args: string[]) => spawnSync(command, args, { cwd: scratch, encoding: "utf8", timeout: 30_000 });
  assert.ifError(run("--help").error);
  assert.match(run("--help").stdout, /--port[^]*--host/);
  assert.equal(run("--version").stdout.trim(), version);

  await checkServer(command, ["--port", "0"], scratch, ({ port }) => {
    const second = run("--port", port);
    assert.equal(second.status, 1);
    assert.match(second.stderr, /^Port \d+ is already in use[^\n]*\n$/);
  });
}

test("npm start is all that a fresh clone needs, and leaves it clean", async () => {
  await checkServer("npm", ["start", "--", "--port", "0"], clone);
  assert.equal(shell("git status --porcelain", clone), "");
});

function pack() {
  const tarball = join(scratch, `savage-datapad-${version}.tgz`);
  if (existsSync(tarball)) return tarball;
  // Packing must build for itself.
  for (const built of ["bin", "dist"]) rmSync(join(clone, built), { recursive: true, force: true });
  shell(`npm pack --pack-destination "${scratch}"`, clone);
  return tarball;
}

const SOURCES = {
  tarball: pack,
  "git URL": () => `git+${pathToFileURL(clone)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the command works in a project that installs the ${name}`, async () => {
    const project = join(scratch, `project with ${name}`);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    shell(`npm install "${source()}"`, project);
    await checkCommand(join(project, "node_modules", ".bin", "savage-datapad"));
  });

  test(`the command works after a global install of the ${name}`, async () => {
    const prefix = join(scratch, `global with ${name}`);
    mkdirSync(join(prefix, "lib"), { recursive: true });
    shell(`npm install --global --prefix "${prefix}" "${source()}"`, scratch);
    await checkCommand(join(prefix, "bin", "savage-datapad"));
  });
}

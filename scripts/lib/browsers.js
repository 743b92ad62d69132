import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, findOnPath, isProgram, run, runTool } from "./run.js";

/** On macOS and Windows, browsers are not on PATH. */
const APPLICATION_FOLDERS = ["/Applications", process.env.PROGRAMFILES, process.env.LOCALAPPDATA];

/** The name of Debian's package, and of its program. */
const HEADLESS_SHELL = "chromium-headless-shell";

/** Debian starts the daemon of a package that it installs, unless this script forbids it. */
const DAEMON_POLICY = "/usr/sbin/policy-rc.d";

/**
 * @param {string} setting the environment variable that names the program
 * @param {string[]} names
 * @param {string[]} [applications] paths inside the system's application folders
 * @returns {string | undefined}
 */
function findProgram(setting, names, applications = []) {
  const chosen = process.env[setting];
  if (chosen) return isProgram(chosen) ? chosen : fail(`${setting} is "${chosen}", which is not a program.`);
  const usual = APPLICATION_FOLDERS.flatMap((folder) => (folder ? applications.map((path) => join(folder, path)) : []));
  return findOnPath(names) ?? usual.find(isProgram);
}

/**
 * Ubuntu has apt too, but its browser packages are only pointers to snaps.
 * @returns {boolean}
 */
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !findOnPath(["apt-get"]) || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

/**
 * @param {string[]} packages
 * @returns {void}
 */
function installFromDebian(packages) {
  console.log(`Installing from Debian for the browser tests: ${packages.join(", ")}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-qq", "--yes", ...packages], { env });
}

/**
 * Finds a Chromium or a Chrome, or installs one.
 * @returns {Promise<string>} its path
 */
export async function ensureChromium() {
  const find = () =>
    findProgram(
      "CHROMIUM_PATH",
      ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
      [
        "Chromium.app/Contents/MacOS/Chromium",
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        "Google/Chrome/Application/chrome.exe",
      ],
    );
  const found = find();
  if (found) return found;

  const playwrights = (await import("@playwright/test")).chromium.executablePath();
  if (isProgram(playwrights)) return playwrights;

  console.log("No Chromium or Chrome is on PATH, and CHROMIUM_PATH is not set.");
  if (isRootOnDebian()) {
    installFromDebian(["chromium", HEADLESS_SHELL]);
    return find() ?? fail("Chromium was installed but is not on PATH. Set CHROMIUM_PATH to it.");
  }
  console.log("Installing Playwright's Chromium for the browser tests.");
  const withLibraries = process.getuid?.() === 0 && findOnPath(["apt-get"]) ? ["--with-deps"] : [];
  runTool("@playwright/test", ["install", ...withLibraries, "--no-shell", "chromium"]);
  return playwrights;
}

/**
 * Chromium's engine without the browser around it, which runs a test in about half the time.
 * @returns {string | undefined} its path, unless CHROMIUM_PATH asks for one browser in particular
 */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : findOnPath([HEADLESS_SHELL, "chrome-headless-shell"]);
}

/**
 * @param {() => string | undefined} find
 * @param {string[]} packages
 * @param {string} advice
 * @returns {string}
 */
function findOrInstall(find, packages, advice) {
  if (!find() && isRootOnDebian()) installFromDebian(packages);
  return find() ?? fail(`${advice} On Debian: sudo apt-get install ${packages.join(" ")}`);
}

/** @returns {string} the path of Firefox */
export function ensureFirefox() {
  const applications = ["Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"];
  return findOrInstall(
    () => findProgram("FIREFOX_PATH", ["firefox-esr", "firefox"], applications),
    ["firefox-esr"],
    "Firefox was not found. Install it, or set FIREFOX_PATH.",
  );
}

/** @returns {string} the path of WebKitGTK's driver */
export function ensureWebKit() {
  return findOrInstall(
    () => findOnPath(["Xvfb"]) && findProgram("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]),
    ["webkit2gtk-driver", "xvfb", "xauth"],
    "The WebKit test needs WebKitWebDriver and Xvfb, which run on Linux.",
  );
}

/** @returns {string | undefined} the path of Mosquitto, which Debian keeps off a user's PATH */
export function findMosquitto() {
  return findProgram("MOSQUITTO_PATH", ["mosquitto"]) ?? ["/usr/sbin/mosquitto"].find(isProgram);
}

/** @returns {string} the path of Mosquitto, installed if need be with a service that starts neither now nor at boot */
export function ensureMosquitto() {
  if (!findMosquitto() && isRootOnDebian()) {
    if (!existsSync(DAEMON_POLICY)) {
      writeFileSync(DAEMON_POLICY, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
      // At exit, since a failed install ends the process.
      process.once("exit", () => rmSync(DAEMON_POLICY));
    }
    installFromDebian(["mosquitto"]);
    run("/usr/sbin/update-rc.d", ["mosquitto", "disable"]);
  }
  const advice = "Mosquitto was not found. Install it, or set MOSQUITTO_PATH.";
  return findMosquitto() ?? fail(`${advice} On Debian: sudo apt-get install mosquitto`);
}

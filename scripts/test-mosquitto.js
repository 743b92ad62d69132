import { ensureMosquitto } from "./lib/browsers.js";
import { run } from "./lib/run.js";

const env = { ...process.env, RELAY: "mosquitto", MOSQUITTO_PATH: ensureMosquitto() };
run(process.execPath, ["scripts/test-e2e.js", "linked-fight.spec.ts", "-g", "three rounds", ...process.argv.slice(2)], {
  env,
});

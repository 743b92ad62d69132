// To explore, set LINK_SEEDS=100-160, or SHIP_SEEDS. TRACE=1 lists the moves.
import { expect, it } from "vitest";
import { useEmptyDevice } from "../../../storage/helpers";
import { Game, seeds, withSeed } from "../others/game";
import { VOYAGE_EVENTS } from "../others/voyage";
import { DEVICES, nobodySeated, PHONES } from "./linked";

useEmptyDevice();

class GameOverBadChannel extends Game {
  /** On their way, each with the device that it is for. */
  flying = [];
  /** All that the relay has ever carried. */
  carried = [];

  comeBack(who) {
    if (!PHONES.includes(who)) return super.comeBack(who);
    if (this.tab.seating(who) !== "removed") return;
    this.tab.askForSeat(who);
    this.saw("a new ticket");
  }

  /** A phone learns late that it was removed, so it is given more chances to come back. */
  move() {
    if (!this.oneIn(15) && this.tab.seating("dax") !== "removed") return super.move();
    if (this.oneIn(2)) super.move();
    else this.comeOrGo("dax");
  }

  speak(device) {
    const packet = this.tab.say(device);
    this.carried.push(packet);
    for (const to of DEVICES.filter((other) => other !== device)) {
      const copies = this.pick([0, 1, 1, 1, 2]);
      this.flying.push(...Array(copies).fill([to, packet]));
      this.saw(["dropped", "sent", "doubled"][copies]);
    }
  }

  land(to, packet) {
    const isNew = this.tab.hear(to, packet);
    if (process.env.TRACE) console.log(to, "hears", packet.slot, isNew);
    this.saw(isNew ? "heard" : "ignored");
    this.tab.deliver(to);
    if (isNew && !this.oneIn(3)) this.speak(to);
  }

  /** Packets land in any order, some of them many moves late. */
  carry() {
    for (const device of DEVICES) if (this.oneIn(2)) this.speak(device);
    for (let left = this.chance.die(7) - 1; left > 0 && this.flying.length > 0; left--) {
      const late = this.chance.die(Math.min(this.flying.length, this.oneIn(4) ? Infinity : 4));
      this.land(...this.flying.splice(-late, 1)[0]);
    }
    if (this.carried.length > 0 && this.oneIn(2)) this.land(this.pick(DEVICES), this.pick(this.carried));
  }

  /** Once all is calm, nothing that was ever said changes anything. */
  checkReplays() {
    const calm = this.tab.states();
    for (const device of DEVICES) {
      if (this.carried.length > 0) this.tab.hear(device, this.pick(this.carried));
      this.tab.deliver(device);
    }
    for (const [id, state] of calm) expect(this.tab.state(id) === state, `a replay leaves ${id} alone`).toBe(true);
  }
}

/** Gives what the games met. */
async function play(range, options = {}) {
  const seen = new Set();
  for (const seed of seeds(range)) {
    const game = new GameOverBadChannel(seed, seen);
    await withSeed(seed, async () => {
      const tab = await nobodySeated();
      tab.keeper = DEVICES[seed % DEVICES.length];
      await game.start(tab, options);
      for (let moves = 1; moves <= 120; moves++) {
        game.move();
        game.carry();
        if (!game.oneIn(6) && moves < 120) continue;
        if (process.env.TRACE) console.log("calm");
        await game.check();
        game.checkReplays();
      }
    });
  }
  return seen;
}

it("a table and its phones agree, over a channel that drops, doubles, delays and replays", async () => {
  const seen = await play(process.env.LINK_SEEDS ?? "1-4");
  const fates = ["hit", "gift", "request"].flatMap((kind) =>
    ["taken", "declined", "returned"].map((fate) => `${kind} ${fate}`),
  );
  const steps = ["undo", "redo"].flatMap((step) => [`${step} on the table`, `${step} on a sheet`]);
  const channel = ["dropped", "doubled", "heard", "ignored"];
  const others = ["gift stands", "effect taken", "a power on an ally", "end-fight", "leave", "a new ticket"];
  expect([...fates, ...steps, ...channel, ...others].filter((what) => !seen.has(what))).toEqual([]);
}, 600_000);

it("so does their ship, in a chase, on each device in turn", async () => {
  const seen = await play(process.env.SHIP_SEEDS ?? "1-3", { withShip: true });
  expect(VOYAGE_EVENTS.filter((what) => !seen.has(what))).toEqual([]);
}, 600_000);

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "../e2e/support/fixtures";
import { seededWords } from "../support/seeded";
import { expectAgreement, creditsOn } from "./link-agreement";
import { Device } from "./link-device";
import { FOES, type LinkedTable } from "./link-table";

const ROUNDS_A_FIGHT = 4;
const WEAPON = /^(Standard lightsaber|Blaster|Bowcaster)/;
const ANY = /./;
const TARGETS = ".target-chips .chips button:not([aria-label])";
const VOLLEY = '[aria-label="Attacks of the round"]';
const REWARD = 100;
const GRAVE_WOUNDS = 4;

/** A table that plays by itself through its screens: fights, and what goes on between them. */
class Evening {
  /** The credits that the game master has handed out. */
  rewarded = 0;
  private readonly word = seededWords(1);

  constructor(
    private readonly master: Device,
    private readonly players: Device[],
  ) {}

  /** It pauses wherever every move made so far has been answered. */
  async *play() {
    for (;;) {
      for (let round = 0; round < ROUNDS_A_FIGHT; round++) {
        await this.master.tapOnScreen(/^Deal round/);
        while (await this.master.text(".gm-order > [aria-current]")) yield await this.playTurn();
      }
      await this.master.tapOnScreen(/^End the fight/);
      await this.master.tapOnScreen(/^Remove all NPCs/);
      yield await this.rewardAndCall();
      for (const player of this.players) yield await this.betweenFights(player);
      for (const foe of FOES) {
        await this.master.tapOnScreen(/^Library/);
        await this.master.tap(new RegExp(`^Add: ${foe}`));
      }
    }
  }

  private random = () => this.word() / 2 ** 32;

  private anyOf = (among: string) => ({ among, place: this.random() });

  private async playTurn() {
    const { master } = this;
    const acting = await master.text(".gm-order > [aria-current] .npc-head strong");
    const before = await master.page.locator(".gm-order > [aria-current]").getAttribute("id");
    if (FOES.some((foe) => acting.startsWith(foe))) {
      await master.closePanels();
      await this.attack(master);
      await master.tapOnScreen(/^End turn/, { among: ".gm-dock button" });
    } else {
      const player = await this.whoseTurn();
      if (this.random() < 0.75) {
        await player.tapOnScreen(/^Combat$/);
        await this.attack(player);
      } else await this.rollSkill(player);
      await player.tapOnScreen(/^End turn/);
    }
    await expect(master.page.locator(`[id="${before}"][aria-current]`)).toHaveCount(0, { timeout: 20_000 });
  }

  private async whoseTurn() {
    for (const deadline = performance.now() + 20_000; performance.now() < deadline; await sleep(20))
      for (const player of this.players) {
        await this.answerHits(player);
        if ((await player.text(".app-header .link-line")) === "Your turn") return player;
      }
    throw new Error("The turn reached no phone.");
  }

  /** A foe who is down has no weapon to tap, and a miss has no damage. */
  private async attack(attacker: Device) {
    const isMaster = attacker === this.master;
    await attacker.tapIfThere(ANY, this.anyOf(`${TARGETS}:not([aria-pressed=true])`));
    if (this.random() < 0.1) await attacker.tapIfThere(/^Reload/);
    if (!(await attacker.tapIfThere(WEAPON, { among: "button:not(.npc-head *)" }, isMaster ? 0 : 2000))) return;
    await attacker.waitFor(`dialog[open], ${VOLLEY}`);
    if (this.random() < 0.15) await attacker.tapIfThere(/^Reroll/);
    if (await attacker.tapIfThere(/^(No\. \d+: )?Damage/)) {
      await attacker.waitFor("dialog[open]");
      const wounds = Number(/(\d+) Wounds/.exec(await attacker.text("[data-testid=damage-effect]"))?.[1] ?? 0);
      // Every hero must last the evening.
      if (!isMaster || wounds < GRAVE_WOUNDS) await attacker.tapIfThere(/^Apply to/);
    }
    await attacker.closePanels();
    if (isMaster) for (const player of this.players) await this.answerHits(player);
    else {
      await this.master.closePanels();
      await this.master.tapIfThere(/^Take it/);
    }
  }

  /** What a hit does is healed at once. */
  private async answerHits(player: Device) {
    while (await player.text(".prompt-answers")) {
      await player.tapOnScreen(/^Take it/);
      while (await player.tapIfThere(/^(Wound \d|Shaken)$/, { among: "[aria-pressed=true]", place: 0.99 }));
    }
  }

  private async rollSkill(player: Device) {
    await player.tapOnScreen(/^Skills$/);
    await player.tap(ANY, this.anyOf("button.skill"));
    await player.waitFor("dialog[open]");
    if (this.random() < 0.15) await player.tapIfThere(/^Reroll/);
    await player.closePanels();
  }

  private async rewardAndCall() {
    const { master, players } = this;
    for (const gift of [/^Give, white token/, new RegExp(`^${REWARD} credits`)]) {
      await master.tapOnScreen(/^Reward/);
      await master.tap(gift);
    }
    this.rewarded += REWARD * players.length;
    await master.tapOnScreen(/^Call for a roll/);
    await master.tap(/^Notice/);
    for (const player of players) {
      await player.tapOnScreen(/^Roll$/);
      await player.waitFor("dialog[open]");
      await player.closePanels();
    }
  }

  private async betweenFights(player: Device) {
    await player.tapIfThere(/^Noted/);
    await this.rollSkill(player);
    await player.tapOnScreen(/^Bag$/);
    await player.tap(/^Give…/);
    await player.page.getByLabel("Amount").fill("10");
    await player.tap(ANY, this.anyOf('[aria-label="To whom"] button'));
    await player.tap(/^Give to/);
    await player.tapOnScreen(/^Tokens$/, { among: "nav a" });
    await player.tap(/^Blue: more/);
    await player.tap(/^Sheet$/, { among: "nav a" });
  }
}

async function countMoves(devices: Device[]) {
  const counts = { tapped: {} as Record<string, number>, total: 0, followed: 0 };
  for (const { tapped, followed } of await Promise.all(devices.map((device) => device.moves()))) {
    counts.followed += followed;
    for (const [type, count] of Object.entries(tapped)) {
      counts.tapped[type] = (counts.tapped[type] ?? 0) + count;
      counts.total += count;
    }
  }
  return counts;
}

/** Plays until people have made so many `moves`, and reads each heap at the start and then every `every` moves. */
export async function playLongEvening(table: LinkedTable, moves: number, every: number) {
  const master = await new Device("Game master").open(table.master, "table", 0);
  const players: Device[] = [];
  for (const [place, app] of table.players.entries())
    players.push(await new Device(`Player ${place + 1}, ${app.name}`).open(app, "sheet", place + 1));
  const devices = [master, ...players];
  const credits = await creditsOn(players);
  await expectAgreement(master, players, credits);

  const evening = new Evening(master, players);
  const steps = evening.play();
  const start = performance.now();
  for (let mark = 0; mark <= moves; mark += every) {
    while ((await countMoves(devices)).total < mark) await steps.next();
    for (const device of devices) await device.noteHeap();
  }
  const seconds = (performance.now() - start) / 1000;
  await expectAgreement(master, players, credits + evening.rewarded);
  return { devices, seconds, ...(await countMoves(devices)) };
}

import type { Page } from "@playwright/test";
import { aim, apply, dock, pick, place, spades } from "./support/company";
import { button, storedStates } from "./support/data";
import { expect } from "./support/fixtures";
import { addFoes, backInRange, cutOff, joinAs, linkLine, linkPhones, test, type TestRelay } from "./support/link";

// Everyone has Dodge 4. Kira: Parry 6, Toughness 5, a sabre of 3d6 and AP 8.
// Dax: Toughness 7 (2), a pistol of 2d6 and AP 2. Vesh: Toughness 10 (4), a rifle of 2d8 and AP 2.
// The Inquisitor: Toughness 8 (2). A trooper: Parry 5, Toughness 9 (4), a rifle of 2d8 and AP 2.

const HEROES = ["Kira", "Dax", "Rrakko", "Vesh"];
const RANKS = ["Ace", "King", "Queen", "Jack", 10, 9];
const MOST_TAPS = 40;

const takeIt = (page: Page) => button(page, "Take it").click();
const recover = (page: Page) =>
  button(page, /^Recover \(/)
    .first()
    .click();

class Evening {
  phones: Record<string, Page> = {};
  master: Page;
  taps = 0;
  typed = 0;

  async seat(newPhone: () => Promise<Page>, relay: TestRelay) {
    const counted = async () => {
      const page = await newPhone();
      await page.context().exposeFunction("count", (what: "taps" | "typed") => this[what]++);
      // A real die or card is entered where the app would have drawn it, at no tap.
      // On the document: the window also hears a click that missed a moving button, which Playwright stops and repeats.
      await page.context().addInitScript(`
        document.addEventListener("click", ({ target }) => target.closest(".picker") || count("taps"), true);
        addEventListener("input", () => count("typed"), true);`);
      return page;
    };
    this.master = await counted();
    const link = await linkPhones(this.master, relay);
    for (const name of HEROES) {
      this.phones[name] = await counted();
      this.taps = 0;
      await joinAs(this.phones[name], link, name);
      expect(this.taps, "taps to join").toBeLessThanOrEqual(3);
      await button(this.phones[name], "Combat").click();
    }
    await addFoes(this.master, "Inquisitor", "Troopers");
    await this.allInTouch();
    this.typed = 0;
  }

  async allInTouch() {
    await expect(linkLine(this.master)).toHaveText("4 of 4", { timeout: 30_000 });
  }

  async deal(round: number) {
    await button(dock(this.master), `Deal round ${round}`).click();
    await pick(this.master, ...spades(...RANKS));
  }

  /** A 5 on both dice hits, even with a Wound. */
  async attack(page: Page, weapon: RegExp, ...damage: number[]) {
    await button(page, weapon).click();
    await pick(page, 5, 5, /^Damage/, ...damage);
    await apply(page);
  }

  /** It waits for the card, which costs no tap. */
  async turnOf(name: string, round: number, play: (phone: Page) => Promise<unknown>) {
    const phone = this.phones[name];
    const card = `${RANKS[HEROES.indexOf(name)]} of spades`;
    await expect(button(phone, `${card} Round ${round} Your turn`)).toBeVisible();
    await play(phone);
    await button(phone, "End turn").click();
  }

  async foesAct(round: number, shots: { Dax: number; Vesh: number }) {
    const { master } = this;
    await expect(master.getByTestId("turn")).toContainText("Inquisitor");
    if (round !== 2) await recover(master);
    if (round === 1) await aim(master, "Kira Vost");
    await button(master, /lightsaber/i)
      .first()
      .click();
    await pick(master, 9, 2, /^Damage/, ...Array(3).fill(round === 1 ? 2 : 1));
    await apply(master);
    await button(dock(master), "End turn").click();

    if (round === 1) for (const name of ["Dax Orrel", "Vesh Karda"]) await aim(master, name);
    await button(master, /^Blaster rifle/).click();
    // Kira fells one a round. The first two of those who stand hit.
    await pick(master, 5, 5, ...Array(4 - round).fill(2));
    for (const [shooter, face] of [shots.Dax, shots.Vesh].entries()) {
      await button(master, `No. ${round + shooter + 1}: Damage`).click();
      await pick(master, face, face);
      await apply(master);
    }
    await button(dock(master), "End turn").click();
  }

  /** Every record, without what only tells one evening from another: ids, dates, and the post between them. */
  async states() {
    const passing = /^(outbox|inbox|sent|taken|trail|rolls|admitted|began|table|character|since|at)$/;
    const all = await Promise.all([this.master, ...Object.values(this.phones)].map(storedStates));
    const text = JSON.stringify(all, (key, value) => (passing.test(key) ? undefined : value));
    return JSON.parse(text.replace(/~[\w-]+|\b[0-9a-v]{16}\b/g, "id").replace(/\b\d{13}\b/g, "0"));
  }
}

async function playThreeRounds(evening: Evening, relay: TestRelay | undefined) {
  const { master, phones } = evening;
  const isDisturbed = !!relay;
  for (const round of [1, 2, 3]) {
    const isVeshAway = isDisturbed && round === 2;
    if (isVeshAway) await cutOff(phones.Vesh);
    evening.taps = 0;
    await evening.deal(round);
    const first = (phone: Page, name: string) => (round === 1 ? aim(phone, name) : undefined);

    await evening.turnOf("Kira", round, async (phone) => {
      if (round === 2) await recover(phone);
      await first(phone, "Troopers");
      // The relay goes with all that it held, and her blow is struck while there is none.
      if (isDisturbed && round === 3) await relay.stop();
      await evening.attack(phone, /^Standard lightsaber/, 3, 3, 3);
      if (!isDisturbed || round !== 3) return;
      await expect(linkLine(phone)).toHaveText("Out of touch · 1 not delivered");
      await expect(linkLine(master)).toHaveText("No relay");
      await relay.start();
      await evening.allInTouch();
    });
    await expect(place(master, "Troopers")).toContainText(`${6 - round} of 6`);

    await evening.turnOf("Dax", round, async (phone) => {
      if (round === 2) await recover(phone);
      await first(phone, "Inquisitor");
      await evening.attack(phone, /^Blaster pistol/, ...(round === 1 ? [5, 5] : [1, 1]));
    });
    if (round === 1) await takeIt(master);

    await evening.turnOf("Rrakko", round, async (phone) => {
      await first(phone, "Troopers");
      await evening.attack(phone, /^Bowcaster/, 1, 1);
    });

    const shoot = async (phone: Page) => {
      if (round > 1) await recover(phone);
      await first(phone, "Inquisitor");
      await evening.attack(phone, /^Blaster rifle/, ...(round < 3 ? [5, 5] : [1, 1]));
    };
    if (isVeshAway) {
      await button(phones.Vesh, "Draw my own cards").click();
      await button(phones.Vesh, "Next round").click();
      await pick(phones.Vesh, "Jack of spades");
      await shoot(phones.Vesh);
      await expect(master.getByTestId("turn")).toContainText("Vesh");
      await button(dock(master), "End turn").click();
    } else await evening.turnOf("Vesh", round, shoot);
    if (round === 1) await takeIt(master);

    const isDaxKilled = isDisturbed && round === 1;
    const daxsPhone = phones.Dax.context();
    if (isDaxKilled) await phones.Dax.close();
    await evening.foesAct(round, { Dax: round === 1 ? 5 : 1, Vesh: [5, 6, 1][round - 1] });

    if (isDaxKilled) {
      await expect(place(master, "Dax")).toContainText("Out of touch · 1 not delivered");
      phones.Dax = await daxsPhone.newPage();
      await phones.Dax.goto("./");
    }
    if (isVeshAway) await backInRange(phones.Vesh);
    if (round === 2) await takeIt(master);
    // In the first round all seven hits tell. One that does nothing waits for no tap.
    for (const name of [["Kira", "Dax", "Vesh"], ["Vesh"], []][round - 1]) await takeIt(phones[name]);
    if (isDaxKilled) await button(phones.Dax, "Combat").click();
    await expect(master.getByTestId("turn")).toHaveText("The round is over.");
    await expect(master.getByRole("list", { name: "Order of play" })).not.toContainText("waiting");
    if (!isDisturbed) expect(evening.taps, `taps in round ${round}`).toBeLessThanOrEqual(MOST_TAPS);
  }
  expect(evening.typed).toBe(0);
}

test("a game master and four phones play three rounds, and end alike through a kill, a gap and an empty relay", async ({
  newPhone,
  relay,
}) => {
  test.slow();
  const calm = new Evening();
  await calm.seat(newPhone, relay);
  await playThreeRounds(calm, undefined);
  // 10 damage against 8 less 2 of armour, three times; 10 against Dax's 7 less 2; 12 against Vesh's 10 less 2.
  await expect(place(calm.master, "Inquisitor")).toContainText("3 Wounds");
  for (const name of ["Dax", "Vesh"]) await expect(place(calm.master, name)).toContainText("1 Wound");
  for (const name of ["Kira", "Rrakko"]) await expect(place(calm.master, name)).not.toContainText("Wound");
  expect(await calm.phones.Kira.evaluate("window.buzzes"), "for each turn, and a hit").toBe(3 + 1);
  await expect.poll(async () => JSON.stringify(await calm.states())).not.toMatch(/"hit"|"hitsWaiting"/);
  const undisturbed = await calm.states();
  for (const page of [calm.master, ...Object.values(calm.phones)]) await page.close();

  const rough = new Evening();
  await rough.seat(newPhone, relay);
  await playThreeRounds(rough, relay);
  await expect.poll(() => rough.states()).toEqual(undisturbed);
});

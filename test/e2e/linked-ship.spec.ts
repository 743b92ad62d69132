import type { Page } from "@playwright/test";
import { aim, apply, dock, pick, unfold } from "./support/company";
import { button, putRow, readTable } from "./support/data";
import { expect } from "./support/fixtures";
import { addFoes, backInRange, cutOff, joinAs, linkLine, linkPhones, test } from "./support/link";
import { playWithRealDice, topPanel } from "./support/table";
import { HERON, linkTo, vehicleFile } from "./support/vehicle-files";

const KEY = "vehicle/heron";
const ship = async (page: Page) => (await readTable(page, "records"))[KEY].state;

async function keepHeron(page: Page) {
  await page.goto(linkTo("vehicles", vehicleFile({ ...HERON, heavyArmour: false, handOvers: ["first"] })));
  await button(page, "Keep it on this device").click();
  await expect(page.getByText("Now on this device.")).toBeVisible();
}

async function daxAtTheHeron(owner: Page, link: string) {
  await joinAs(owner, link, "Dax");
  await keepHeron(owner);
  await owner.getByRole("link", { name: "Open its sheet" }).click();
  await button(owner, /^Pilot/).click();
  await button(owner, /^Dax/).click();
  return owner;
}

async function handOver(page: Page) {
  const row = (await readTable(page, "records"))[KEY];
  await putRow(page, KEY, { ...row, updatedAt: Date.now(), state: { ...row.state, handedOver: true } });
  await page.reload();
}

for (const keeper of ["the game master's device", "another player's phone"])
  test(`the pilot's phone is called for a hit on a ship that it has handed to ${keeper}`, async ({
    page: master,
    relay,
    newPhone,
  }) => {
    const link = await linkPhones(master, relay);
    const pilot = await newPhone();
    const owner = keeper.includes("master") ? master : await newPhone();
    await joinAs(pilot, link, "Dax");
    if (owner !== master) await joinAs(owner, link, "Kira");
    await keepHeron(pilot);
    await handOver(pilot);
    await pilot.goto("#/sheet");
    await keepHeron(owner);
    await owner.getByRole("link", { name: "Open its sheet" }).click();
    await button(owner, /^Pilot/).click();
    await button(owner, /^Dax/).click();

    // 46 against 33 is three Wounds, of which the shields take two.
    await button(owner, "Hit").click();
    await topPanel(owner).getByLabel("Damage", { exact: true }).fill("46");
    await button(owner, "Add this hit").click();
    await expect(linkLine(pilot)).toHaveText("Answer needed");
    expect(await pilot.evaluate("window.buzzes")).toBe(1);

    await cutOff(owner);
    await button(pilot, "Take it").click();
    await expect(linkLine(pilot)).not.toHaveText("Answer needed");
    await backInRange(owner);
    await expect.poll(() => ship(owner)).toMatchObject({ hits: [], wounds: 1 });
    await expect(pilot.getByText(/Keep control/).first()).toBeVisible();
    expect([await pilot.evaluate("window.buzzes"), (await ship(pilot)).wounds]).toEqual([2, 0]);
  });

test("the game master enters damage from real dice on a ship that a phone owns", async ({
  page: master,
  relay,
  newPhone,
}) => {
  const link = await linkPhones(master, relay);
  const owner = await daxAtTheHeron(await newPhone(), link);
  await button(master, new RegExp(`^${HERON.name}`)).click();
  await pick(master, "Hit");
  await topPanel(master).getByLabel("Damage", { exact: true }).fill("46");
  await button(master, "Add this hit").click();
  await expect(button(topPanel(master), "Take it")).toBeVisible();
  await cutOff(owner);
  await pick(master, "Take it");
  await expect(topPanel(master)).toContainText("Sent, not yet delivered");
  await expect(button(topPanel(master), "Take it")).toBeHidden();
  await backInRange(owner);
  // 46 against 33 is three Wounds, of which the shields take two.
  await expect.poll(() => ship(owner)).toMatchObject({ hits: [], wounds: 1, shieldsLost: 2 });
});

test("a deposit shows as waiting while the ship's phone is away, and a gift can be undone from its page", async ({
  page: master,
  relay,
  newPhone,
}) => {
  const link = await linkPhones(master, relay);
  const [owner, kira] = [await daxAtTheHeron(await newPhone(), link), await newPhone()];
  await joinAs(kira, link, "Kira");
  await kira.goto("#/vehicles");
  await kira.getByRole("link", { name: new RegExp(`^${HERON.name}`) }).click();
  await button(kira, /^Passengers/).click();
  await pick(kira, /^Kira/);
  await expect(button(kira, /^Passengers Kira/)).toBeVisible();
  await button(master, "Reward").click();
  await pick(master, /100/);
  await expect(button(kira, /^Undo: .*100 credits/)).toBeEnabled();

  await cutOff(owner);
  await button(kira, "Cargo hold").click();
  await pick(kira, "Put in");
  await topPanel(kira).getByRole("textbox").fill("50");
  await pick(kira, /^Give to/);
  const waiting = topPanel(kira).getByText("Waiting for its owner’s device: 50 credits");
  await expect(waiting).toBeVisible();
  await backInRange(owner);
  await expect(waiting).toBeHidden();
});

test("the game master sees a hit and a ruling that wait for the phone that owns the ship", async ({
  page: master,
  relay,
  newPhone,
}) => {
  await playWithRealDice(master);
  const link = await linkPhones(master, relay);
  const owner = await daxAtTheHeron(await newPhone(), link);
  await addFoes(master, "Inquisitor");
  await unfold(master, "Inquisitor");
  await button(master, "Other targets").click();
  await aim(master, HERON.name);
  await cutOff(owner);
  await button(master, /lightsaber/i)
    .first()
    .click();
  await pick(master, 2, 1, /^Damage/, 1, 1, 1);
  await apply(master);
  const waiting = master.getByText(/Hit · Waiting for its owner’s device/);
  await expect(waiting).toBeVisible();
  await backInRange(owner);
  await expect(waiting).toBeHidden();

  // 33 reaches Toughness and 46 wounds: the first hit's roll is made before the second lands.
  for (const damage of ["33", "46"]) {
    await button(owner, "Hit").click();
    await topPanel(owner).getByLabel("Damage", { exact: true }).fill(damage);
    await button(owner, "Add this hit").click();
  }
  await expect.poll(async () => (await ship(owner)).hits).toHaveLength(1);
  await expect(owner.getByText(/Keep control/).first()).toBeVisible();
  await expect(owner.getByText("Then: Hit: Shields −2, 1 Wound.")).toBeVisible();
  await expect(button(owner, "Take it")).toBeHidden();
  await expect(button(dock(master), "Passed")).toBeVisible();
  await cutOff(owner);
  await button(master, "Passed").click();
  await expect(master.getByText(/Keep control · Sent, not yet delivered/)).toBeVisible();
  await expect(button(master, "Passed")).toBeHidden();
  await backInRange(owner);
  await expect(button(owner, "Take it")).toBeVisible();
});

test("a turn that is ended as the signal goes shows as sent", async ({ page: master, relay, newPhone }) => {
  const phone = await newPhone();
  await joinAs(phone, await linkPhones(master, relay), "Dax");
  await button(dock(master), "Deal round 1").click();
  await expect(button(phone, /Your turn$/)).toBeVisible();
  // A socket that has yet to notice.
  await phone.evaluate("lastSocket.send = () => {}");
  await button(phone, "End turn").click();
  await expect(button(phone, /Sent, not yet delivered$/)).toBeVisible();
});

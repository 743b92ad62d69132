import type { Page } from "@playwright/test";
import { inflateRawSync } from "node:zlib";
import { pick, place, places, unfold } from "./support/company";
import { button, downloadFrom, storedStates } from "./support/data";
import { eavesdrop, retainedSlots, secretIn } from "./support/eavesdropper";
import { expect } from "./support/fixtures";
import { addFoes, joinAs, linkLine, linkPhones, shownLink, test } from "./support/link";
import { closePanel, topPanel } from "./support/table";
import { doubleTap } from "./support/taps";

const creditsOn = async (page: Page) => (await storedStates(page)).find(({ species }) => species).credits;

/** As it is, and as a relay might unpack it from any of its first bytes. */
const readings = (bytes: Buffer) => [
  bytes.toString("latin1"),
  ...Array.from({ length: 120 }, (_, start) => {
    try {
      return inflateRawSync(bytes.subarray(start), { finishFlush: 2 }).toString("latin1");
    } catch {
      return "";
    }
  }),
];

test("the relay reads no name, and the table no note and no hidden NPC", async ({ newPhone, relay }) => {
  const [master, kira] = [await newPhone(), await newPhone()];
  const onTheWire: Buffer[] = [];
  for (const page of [master, kira])
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => onTheWire.push(Buffer.from(payload))));
  const link = await linkPhones(master, relay);
  await addFoes(master, "Inquisitor", "Troopers");
  await unfold(master, "Inquisitor");
  await button(master, "Hide").click();
  // What is retained from now on is all that a player who joins is told.
  const before = await eavesdrop(link);
  await expect
    .poll(() => JSON.stringify(before.frames.findLast(({ slot }) => slot === "table")?.word ?? ""))
    .toMatch(/^(?!.*Inquisitor).*Troopers/);
  await before.end();
  const ear = await eavesdrop(link);
  await joinAs(kira, link, "Kira");
  await button(kira, "Bag").click();
  await kira.locator("main textarea").fill("I am the traitor");
  await button(kira, "Wound 1").click();
  await expect(place(master, "Kira")).toContainText("1 Wound");
  await kira.goto("#/join");
  await expect(places(kira)).toHaveText([/Troopers/, /Kira Vost.*1 Wound/]);

  expect(ear.read()).toMatch(/Troopers.*Kira Vost|Kira Vost.*Troopers/);
  expect(ear.read()).not.toMatch(/traitor|Inquisitor|lightsaber|rifle|medkit|havoc/i);
  await button(master, "Inquisitor: Bring in").click();
  await expect(place(kira, "Inquisitor")).toBeVisible();
  await expect.poll(ear.read).toContain("Inquisitor");
  expect(ear.read()).not.toMatch(/lightsaber|power\//i);
  await ear.end();

  const seen = onTheWire.flatMap(readings).join();
  expect(seen).toContain("savage-datapad/");
  expect(seen).not.toMatch(new RegExp(`Kira Vost|Troopers|Inquisitor|traitor|${secretIn(link)}`));
  for (const page of [master, kira]) {
    await page.goto("#/settings");
    const backup = await downloadFrom(page, "Export everything");
    expect(backup).toContain("Kira Vost");
    expect(backup).not.toContain(secretIn(link));
  }
});

test("a new code shuts out the old one and keeps the seats, and closing the table clears the relay", async ({
  newPhone,
  relay,
}) => {
  const [master, kira, stranger] = [await newPhone(), await newPhone(), await newPhone()];
  const old = await linkPhones(master, relay);
  const ear = await eavesdrop(old);
  await joinAs(kira, old, "Kira");
  const credits = await creditsOn(kira);

  await linkLine(master).click();
  await button(master, "New code").click();
  await doubleTap(button(topPanel(master), "New code"));
  await expect.poll(() => shownLink(master)).not.toBe(old);
  const renewed = await shownLink(master);
  await closePanel(master);
  await expect(kira.getByText("The game master has replaced this code.")).toBeVisible();
  await expect.poll(() => retainedSlots(old)).toEqual(["end"]);

  const { slot, word } = ear.frames.findLast((frame) => frame.slot.startsWith("seats/") && frame.word);
  const summary = { ...word.body.summary, wounds: 3 };
  await ear.say(slot, { ...word, number: word.number + 1e6, body: { ...word.body, summary } });
  await addFoes(master, "Inquisitor");
  await button(master, "Reward").click();
  await pick(master, "500 credits");
  await expect(place(master, "Kira")).toContainText("Out of touch · 1 not delivered");
  await stranger.goto(old);
  for (const name of [/^Dax/, "Join"]) await button(stranger, name).click();
  await expect(stranger.getByRole("alert")).toHaveText("The game master has replaced this code. Scan the new one.");
  await expect(places(master)).toHaveCount(2);
  await expect(place(master, "Kira")).not.toContainText("Wound");
  expect(ear.read()).not.toMatch(/Inquisitor|credits/);
  expect(await creditsOn(kira)).toBe(credits);
  await ear.end();

  await kira.goto(renewed);
  await expect(kira.getByText("has replaced this code")).toBeHidden();
  await button(kira, "Join").click();
  await expect.poll(() => creditsOn(kira)).toBe(credits + 500);
  await expect(linkLine(master)).toHaveText("1 of 1");
  await expect(places(master)).toHaveCount(2);
  expect(await retainedSlots(renewed)).toHaveLength(3);

  await linkLine(master).click();
  await button(master, "Close the table").click();
  await pick(master, "Close the table");
  await expect(kira.getByText("The game master has closed the table.")).toBeVisible();
  await expect(linkLine(kira)).toBeHidden();
  await expect(linkLine(master)).toBeHidden();
  await expect.poll(async () => [await retainedSlots(old), await retainedSlots(renewed)]).toEqual([[], []]);
  await unfold(master, "Kira");
  await expect(button(master, "Hit"), "she stays, as on paper").toBeVisible();
});

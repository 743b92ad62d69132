import type { Page } from "@playwright/test";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";
import { place } from "./support/company";
import { button, storedStates } from "./support/data";
import { eavesdrop } from "./support/eavesdropper";
import { expect } from "./support/fixtures";
import { joinAs, linkLine, linkPhones, phoneOn, shownLink, test } from "./support/link";
import { topPanel } from "./support/table";

const ACCEPTED = Buffer.from([0x20, 2, 0, 0]);
const NOT_AUTHORISED = Buffer.from([0x20, 2, 0, 5]);

/** A relay on loopback that does only this with a new connection. */
async function oddRelay(greet: (socket: WebSocket) => void) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => socket.once("message", () => greet(socket)));
  await once(server, "listening");
  return { address: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

async function tryRelay(page: Page, address: string) {
  await page.getByLabel("Or the address of your own relay").fill(address);
  await button(page, "Try it and link").click();
}

const TROUBLES = {
  "refuses to carry this table": (socket) => socket.send(NOT_AUTHORISED),
  "does not answer in time": () => undefined,
  "does not answer in time.": (socket) => socket.send(ACCEPTED),
};

test("from a static host, no relay is contacted unasked, and each is tried before the code shows", async ({
  page,
  server,
}) => {
  const reached: string[] = [];
  page.on("websocket", (socket) => reached.push(socket.url()));
  await page.goto("#/table");
  await button(page, "Link the phones").click();
  await expect(button(page, /third party/)).toHaveText([/^EMQX/, /^HiveMQ/, /^Mosquitto/]);
  await tryRelay(page, "mqtt://127.0.0.1:1883");
  await expect(page.getByRole("alert")).toContainText("This is not a relay’s address");
  expect(reached).toEqual([]);

  const own = `${server.url}relay`;
  await tryRelay(page, own);
  await expect(page.getByRole("alert")).toContainText(`The relay ${new URL(own).host} cannot be reached`);
  for (const [cause, greet] of Object.entries(TROUBLES)) {
    const relay = await oddRelay(greet);
    await tryRelay(page, relay.address);
    await expect(page.getByRole("alert")).toContainText(`${relay.address.slice(5)} ${cause}`, { timeout: 30_000 });
    relay.close();
  }
  await expect(page.getByRole("img", { name: "The table’s code" })).toBeHidden();

  await server.startRelay();
  await tryRelay(page, ` ${own} `);
  expect(new URLSearchParams((await shownLink(page)).split("?")[1]).get("relay")).toBe(own.replace("http", "ws"));
});

test("the code carries an address that phones can reach, or the panel says why none can", async ({ page, relay }) => {
  const link = await linkPhones(page, relay);
  await linkLine(page).click();
  await expect(topPanel(page)).toContainText(/started for it alone.*savage-datapad --host/);

  const told = async (json: object) => {
    await page.route("**/relay", (route) => route.fulfill({ json }));
    await page.reload();
  };
  await told({ servesNetwork: true, addresses: [] });
  await expect(topPanel(page)).toContainText("it is on no network");
  await told({ servesNetwork: true, addresses: ["http://192.168.1.20:4488/", "http://10.8.0.2:4488/"] });
  await expect.poll(() => shownLink(page)).toMatch(/^http:\/\/192\.168\.1\.20:4488\/#\/join\?/);
  await expect(topPanel(page)).not.toContainText("cannot reach");
  await page.getByLabel("Address of this computer").selectOption({ label: "10.8.0.2:4488" });
  expect(await shownLink(page)).toMatch(new RegExp(`^http://10.8.0.2:4488/#/join.*${link.slice(-64)}$`));
});

test("a code that is cut short, wrong, another host's or one's own says so, and changes nothing", async ({
  newPhone,
  relay,
}) => {
  const [master, phone] = [await newPhone(), await newPhone()];
  const link = await linkPhones(master, relay);
  await master.goto(link);
  await expect(master.getByText("This device runs a linked table.")).toBeVisible();

  await phone.goto(link.slice(0, -3));
  await expect(phone.getByRole("alert")).toContainText("it was cut short");
  await phone.goto(link.replace(/at=[^&]+/, "at=http://192.168.1.20:4488/"));
  await expect(phone.getByText("This table is served by 192.168.1.20:4488")).toBeVisible();
  await phone.goto(link.slice(0, -64) + "ab".repeat(32));
  await button(phone, /^Kira/).click();
  await expect.poll(() => storedStates(phone)).toHaveLength(1);
  const before = await storedStates(phone);
  await button(phone, "Join").click();
  await expect(phone.getByRole("alert")).toContainText("No table answers to this code", { timeout: 30_000 });
  expect(await storedStates(phone)).toEqual(before);

  // The field for characters takes a table's link too.
  await phone.goto("#/characters");
  await phone.locator("main textarea").fill(link);
  for (const name of ["Import this text", "Join"]) await button(phone, name).click();
  await expect(linkLine(phone)).toHaveText("At the table");
});

test("when two versions cannot play together, both say which must update", async ({ newPhone, relay }) => {
  const [master, kira, dax] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await linkPhones(master, relay);
  await joinAs(kira, link, "Kira");
  const other = await eavesdrop(link);
  const word = (protocol: number, name = "") => ({ protocol, number: 2 * Date.now(), name, body: "unreadable" });
  await other.say("seats/~old", word(0, "Old Ben"));
  await other.say("seats/~new", word(99, "Rey"));
  await expect(master.getByText("Old Ben has an app too old to play with this one.")).toBeVisible();
  await expect(master.getByText("Rey has a newer app. Update this one")).toBeVisible();
  await expect(place(master, "Kira")).toBeVisible();

  await master.close();
  await other.say("table", word(0), true);
  await expect(kira.getByText("The game master’s app is too old")).toBeVisible();
  await other.say("table", word(99), true);
  await expect(kira.getByText("This app is too old to play with the game master’s.")).toBeVisible();
  await dax.goto(link);
  for (const name of [/^Dax/, "Join"]) await button(dax, name).click();
  await expect(dax.getByRole("alert")).toContainText("This app is too old");
  await expect.poll(other.read, "the game master is told too").toContain('"name":"Dax Orrel"');
  await other.end();
});

test("a page on HTTPS says that it cannot use a relay over ws://", async ({ browser, server, faults }) => {
  const secure = "https://datapad.test/";
  const page = await phoneOn(browser, secure, faults);
  await page.context().route(`${secure}**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(secure, server.url) }) });
  });
  await page.goto("#/table");
  await button(page, "Link the phones").click();
  await tryRelay(page, "ws://datapad.test:1883");
  await expect(page.getByRole("alert")).toContainText("This page is on HTTPS, so it cannot use datapad.test:1883");
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  await page.context().close();
});

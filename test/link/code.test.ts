import { describe, expect, it } from "vitest";
import { linkTo, newSecret, readCode, readRelay } from "../../src/link/code";
import { LinkError } from "../../src/link/link-error";
import { findInvitation } from "../../src/storage/transfer/link";

const APP = "https://datapad.example/play/";
const secret = "0123456789abcdef".repeat(4);

/** As the app reads a link that has been opened. */
const opened = (link, app = APP) => readCode(new URLSearchParams(link.slice(link.indexOf("#/join?") + 7)), app);

function pasted(text) {
  const route = findInvitation(text);
  return route && opened(`#${route}`);
}

const wrapped = (link, width, margin) => link.match(new RegExp(`.{1,${width}}`, "g")).join(margin);

it("a secret has 256 bits, and is new each time", () => {
  expect(newSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSecret()).not.toBe(newSecret());
});

describe.each([
  ["a chosen relay", { relay: "wss://relay.example:8084/mqtt?room=a&b=c", secret }],
  ["the app's own relay", { secret }],
])("the link of a table on %s", (_, code) => {
  const link = linkTo(APP, code);

  it("sends the host nothing of the code", () => expect(link.split("#")[0]).toBe(APP));

  it.each([
    ["as it is", link],
    ["in a sentence", `Join us at ${link}, before eight. Thanks!`],
    ["in brackets", `(${link}).`],
    ["in quotation marks", `« "${link}" »`],
    ["before a line that starts like a key", `${link}\nface the foe`],
    ["with tracking before the fragment", link.replace("#", "?fbclid=Iw_3&utm_source=chat#")],
    ["with tracking at its end", `${link}&utm_source=chat`],
    ["with a second query at its end", `${link}?utm_source=chat`],
    ["escaped for HTML", link.replaceAll("&", "&amp;")],
    ["with its key in capitals", link.replace(secret, secret.toUpperCase())],
    ["all in capitals", link.toUpperCase()],
  ])("is read %s", (_, text) => expect(pasted(text)).toEqual(code));

  it.each(["\n", "\r\n", "\n> ", " \r\n>> "])("is read when wrapped at any width with %j", (margin) => {
    for (let width = 10; width < 80; width++) expect(pasted(wrapped(link, width, margin)), `${width}`).toEqual(code);
  });

  it("is refused when cut short anywhere", () => {
    for (let length = 0; length < link.length; length++)
      expect(pasted(`${link.slice(0, length)} and so on`), `${length}`).toBeUndefined();
  });
});

it("a link in a character's notes is no invitation", () =>
  expect(findInvitation(JSON.stringify({ notes: linkTo(APP, { secret }) }))).toBeUndefined());

describe("opened in another copy of the app", () => {
  const served = "http://192.168.1.20:4173/";

  it("a link to an embedded relay leads to the copy that it serves", () =>
    expect(opened(linkTo(served, { secret })).elsewhere).toBe(linkTo(served, { secret })));

  it("a link to a chosen relay works as it is", () => {
    const code = { relay: "wss://relay.example/", secret };
    expect(opened(linkTo(served, code))).toEqual(code);
  });
});

it.each([
  `relay=https://relay.example&key=${secret}`,
  `at=javascript:alert(1)&key=${secret}`,
  `relay=wss://${"a".repeat(400)}.example&key=${secret}`,
  `relay=wss://relay.example&key=${secret}0`,
  `key=${secret}`,
])("a code is refused with %s", (query) => expect(readCode(new URLSearchParams(query), APP)).toBeUndefined());

describe("a relay's address", () => {
  it.each([
    ["relay.example", "wss://relay.example/"],
    ["  relay.example:8084/mqtt\n", "wss://relay.example:8084/mqtt"],
    ["HTTPS://Relay.Example/mqtt#top", "wss://relay.example/mqtt"],
    ["http://192.168.1.20:9001", "ws://192.168.1.20:9001/"],
    ["ws://[::1]:9001/", "ws://[::1]:9001/"],
    ["httpd.example/mqtt", "wss://httpd.example/mqtt"],
  ])("typed as %j is %s", (typed, address) => expect(readRelay(typed)).toBe(address));

  it.each(["", "my relay", "mqtt://relay.example:1883", "wss://", "relay.example:port"])("is not %j", (typed) =>
    expect(() => readRelay(typed)).toThrow(LinkError),
  );

  it("is refused if it grows too long for a code to carry", () =>
    expect(() => readRelay(`relay.example/${"é".repeat(100)}`)).toThrow(LinkError));
});

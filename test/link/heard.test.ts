import * as v from "valibot";
import { afterEach, expect, it, vi } from "vitest";
import { forgetHeard, Heard } from "../../src/link/heard";
import { PROTOCOL } from "../../src/link/word";
import { useEmptyDevice } from "../storage/helpers";

useEmptyDevice();
afterEach(() => forgetHeard());

const schema = v.object({ round: v.number() });
const word = (number, protocol = PROTOCOL) => ({ protocol, number, name: "", body: { round: number } });

/** A second tab, or the page after a reload. */
const openTab = () => new Heard(schema, (slot) => slot !== "offer");

const rounds = ({ words }) => Object.fromEntries([...words.value].map(([slot, { body }]) => [slot, body?.round]));

it("keeps the latest word of each of its slots", () => {
  const heard = openTab();
  for (const number of [2, 3, 1]) heard.hear("table", word(number));
  heard.hear("dax", word(1));
  heard.hear("offer", word(9));
  expect(rounds(heard)).toEqual({ table: 3, dax: 1 });
});

it("does not go back to an older word after a reload", () => {
  openTab().hear("table", word(3));
  const reloaded = openTab();
  reloaded.hear("table", word(2));
  expect(rounds(reloaded)).toEqual({ table: 3 });
});

it("takes in what another tab has heard", () => {
  const [first, second] = [openTab(), openTab()];
  first.hear("table", word(3));
  second.read();
  expect(rounds(second)).toEqual({ table: 3 });
});

it("does not store a late word over the one that another tab has heard", () => {
  const [first, second] = [openTab(), openTab()];
  first.hear("table", word(3));
  second.hear("table", word(2));
  expect([rounds(second), rounds(openTab())]).toEqual([{ table: 3 }, { table: 3 }]);
});

it("reads a later version's word once the app has been updated, and not the body that it kept in its place", () => {
  const heard = openTab();
  heard.hear("table", word(1));
  heard.hear("table", word(2, PROTOCOL + 1));
  expect(rounds(heard)).toEqual({ table: 1 });

  // The updated app finds that what it stored is of its own version.
  for (const key of Object.keys(localStorage))
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), protocol: PROTOCOL }));
  const updated = openTab();
  updated.hear("table", word(2));
  expect(rounds(updated)).toEqual({ table: 2 });
});

it("stores only so many slots, and still hears those that it has", () => {
  const heard = openTab();
  for (let slot = 0; slot < 500; slot++) heard.hear(`seat ${slot}`, word(1));
  heard.hear("seat 0", word(2));
  expect(Object.keys(localStorage).length).toBeLessThan(100);
  expect(rounds(heard)["seat 0"]).toBe(2);
});

it("forgets all but the slots that are kept", () => {
  const heard = openTab();
  for (const slot of ["table", "dax"]) heard.hear(slot, word(1));
  forgetHeard((slot) => slot === "dax");
  expect(rounds(openTab())).toEqual({ dax: 1 });
});

it("goes on hearing when storage is full", () => {
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  const heard = openTab();
  for (const number of [2, 1]) heard.hear("table", word(number));
  expect(rounds(heard)).toEqual({ table: 2 });
});

it("takes any word under a new code, whatever number the one that was kept had been given", () => {
  openTab().hear("dax", word(1e300));
  forgetHeard(() => true);
  const renewed = openTab();
  expect(rounds(renewed)).toEqual({ dax: 1e300 });
  renewed.hear("dax", word(2));
  expect(rounds(renewed)).toEqual({ dax: 2 });
});

it("hears long words, and leaves the room in storage to the player's own moves", () => {
  const heard = new Heard(v.string(), () => true);
  for (let slot = 0; slot < 20; slot++) heard.hear(`long ${slot}`, { ...word(1), body: "x".repeat(300_000) });
  expect(heard.words.value.size).toBe(20);
  expect(Object.values(localStorage).join("").length).toBeLessThan(1_000_000);
});

it("writes a word out once, and does not parse again what it has stored itself", () => {
  const heard = openTab();
  heard.hear("table", word(1));
  const [parse, stringify] = [vi.spyOn(JSON, "parse"), vi.spyOn(JSON, "stringify")];
  heard.hear("table", word(2));
  heard.read();
  expect([parse.mock.calls.length, stringify.mock.calls.length]).toEqual([0, 1]);
});

// Whoever holds the code can seal anything. None of it may stop the game master's device, or spoil what it stores.
import { describe, expect, it, vi } from "vitest";
import { MOST_LETTERS } from "../../../../src/games/savage-star-wars/rules/link/frames";
import { summarise } from "../../../../src/games/savage-star-wars/rules/others/summary";
import { readState } from "../../../../src/storage/kind";
import { findJson } from "../../../../src/storage/transfer/find-json";
import { useEmptyDevice } from "../../../storage/helpers";
import { seededChance } from "../../../support/seeded";
import { hero, RATIONS, TABLE } from "../others/device";
import { paper } from "../others/scene";
import { allSeated } from "./linked";

useEmptyDevice();

const SUMMARY = { ...summarise(hero("dax")), name: "Eve" };
const [VESH, VILLAIN, TROOPER, PELL] = [
  { id: "vesh", character: "vesh" },
  { id: "villain" },
  { id: "troopers", member: 0 },
  { id: "Pell" },
];

async function inFight() {
  const tab = await allSeated();
  await tab.play(TABLE, "join", { combatants: [paper("Pell", { toughness: 5 })] });
  await tab.play(TABLE, "deal", { after: 0 }, seededChance(2));
  return tab;
}

const letter = (id, to, kind, args, withdrawn = false) => ({
  at: 1,
  withdrawn,
  message: { id, from: "Eve", to, kind, args },
});

/** Gives whether the frame was heard. The postman must then come to rest, having asked only for what can be stored. */
async function send(tab, { slot = "~eve", letters = [], ...fields }) {
  const frame = { ticket: "t", summary: SUMMARY, post: { letters, told: {} }, ...fields };
  vi.setSystemTime(Date.now() + 1000);
  const isHeard = tab.hear(TABLE, tab.packet(slot, frame));
  await tab.rest();
  const plays = [TABLE, "vesh"].map((id) => vi.spyOn(tab.record(id), "play").mockClear());
  tab.deliver(TABLE);
  expect(
    plays.flatMap(({ mock }) => mock.calls.map(([{ type }]) => type)),
    "played for ever",
  ).toEqual([]);
  expect(tab.app.refusals.value).toEqual([]);
  for (const [id, kind] of [
    [TABLE, tab.app.tableKind],
    ["vesh", tab.app.characterKind],
  ]) {
    const { state } = findJson(JSON.stringify({ app: "savage-datapad", state: tab.state(id) }));
    expect(readState(kind, kind.format, state).status, `${id}, exported and imported`).toBe("ready");
  }
  expect(tab.heard.get("kira").get(TABLE).body.combatants, "the phones still hear the table").toHaveLength(
    tab.table.combatants.length,
  );
  return isHeard;
}

const POLLUTED = JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}');

describe("a phone's request for a seat", () => {
  it("cannot come by another's id", async () => {
    const tab = await inFight();
    const { id, summary } = tab.at("kira");
    await send(tab, { slot: "~kirat", ticket: "icket1", id, summary: { ...SUMMARY, id, character: "~kira" } });
    expect(tab.table.combatants.filter((one) => one.id === id)).toMatchObject([{ summary }]);
  });

  it("cannot come by the id of its former seat, which another has taken over", async () => {
    const tab = await inFight();
    await send(tab, {});
    await send(tab, { summary: undefined });
    await send(tab, { slot: "~mallory" });
    await send(tab, { ticket: "u", summary: { ...SUMMARY, wounds: 1 } });
    await send(tab, { hasLeft: true });
    await send(tab, { summary: { ...SUMMARY, wounds: 1 } });
    expect(new Set(tab.table.combatants.map(({ id }) => id)).size).toBe(tab.table.combatants.length);
  });

  it.each([
    ["huge", { sustains: Array(2000).fill("x".repeat(200)) }],
    [
      "huge in a field that nobody knows",
      { lastRoll: { trait: "", total: 1, outcome: "success", raises: 0, more: "x".repeat(1e6) } },
    ],
    ["of a hand larger than the deck", { initiative: { extra: 99 } }],
    ["too long once imported", { name: "\ufb2c".repeat(200) }],
  ])("is dropped if its summary is %s", async (_, fields) =>
    expect(await send(await inFight(), { summary: { ...SUMMARY, ...fields } })).toBe(false),
  );

  it.each([
    [
      "unknown ids",
      {
        emblem: "?",
        conditions: [{ id: "constructor" }],
        drawsWith: ["__proto__"],
        shifts: [{ stat: "parry", value: 1, source: "?" }],
      },
    ],
    [
      "keys of the prototype",
      { ...POLLUTED, initiative: { ...POLLUTED, more: POLLUTED }, tokens: JSON.parse('{"__proto__":1}') },
    ],
    ["no card that it will keep", { initiative: { extra: 10, redrawUpTo: 99, spare: 10 } }],
    ["absurd figures", { toughness: -1e308, armour: 1e308, woundLimit: 0.5, wounds: 30, fatigue: 9 }],
    [
      "as many conditions as fit",
      { conditions: Array.from({ length: 100 }, (_, place) => ({ id: place ? `c${place}` : "condition/stunned" })) },
    ],
  ])("with %s is seated, dealt to, and then kept on paper", async (_, fields) => {
    const tab = await inFight();
    expect(await send(tab, { summary: { ...SUMMARY, ...fields } })).toBe(true);
    await tab.play(TABLE, "deal", { after: 1 }, seededChance(1));
    const to = { id: tab.at("~eve").id };
    await send(tab, {
      summary: undefined,
      letters: [letter("m.0", to, "effect", { source: "", effect: { heals: -9, inflicts: ["x"] } })],
    });
    expect([tab.table.round, {}.polluted]).toEqual([2, undefined]);
  });
});

describe("a phone's letters", () => {
  const lasting = (effects) => ({ source: "?", effect: { lasting: { name: "", source: "?", effects } } });
  const BODIES = [
    ["hit", { damage: 99, armourPiercing: 99 }],
    [
      "effect",
      {
        source: "__proto__",
        effect: { inflicts: ["?", "constructor", "edge/luck"], ends: ["?"], purges: ["?"], ...POLLUTED },
      },
    ],
    ["effect", { source: "", effect: { heals: -99, tires: 99, more: POLLUTED } }],
    ["effect", { source: "?", question: { kind: "resist", source: "?", trait: "toString", against: "?", effect: {} } }],
    ["effect", { source: "?", question: { kind: "call", source: "?", trait: "__proto__" } }],
    ["effect", lasting([{ type: "constructor" }, { type: "grant", id: "?" }, { type: "grant", id: "species/human" }])],
    ["effect", lasting([{ type: "stat", stat: "toughness", add: -100_000 }])],
    ["gift", { of: "item", item: { ...RATIONS, quantity: 9999, more: POLLUTED } }],
    ["gift", { of: "advance" }],
    ["time", { minutes: 1e9, sleeps: true, relieved: ["?"] }],
    ["request", { wants: "redraw", round: 1, card: "2C" }],
    ["red", {}],
  ];

  it.each(BODIES)("of kind %s, with %j, are taken or declined by anyone, and withdrawn", async (kind, args) => {
    const tab = await inFight();
    const targets = [VESH, VILLAIN, TROOPER, PELL, { id: "troopers" }, { id: "villain", member: 7 }, { id: "?" }];
    const letters = (withdrawn) => targets.map((to, place) => letter(`m.${place}`, to, kind, args, withdrawn));
    await send(tab, { letters: letters(false) });
    expect(Object.keys({ ...tab.table.inbox, ...tab.state("vesh").inbox })).toHaveLength(targets.length);
    await send(tab, { letters: letters(true) });
    expect({}.polluted).toBeUndefined();
  });

  it.each([VESH, VILLAIN, PELL])("cannot put more on %j than a record may hold", async (to) => {
    const tab = await inFight();
    const inflicts = (place) => Array.from({ length: 20 }, (_, more) => `condition/${place}-${more}`);
    const letters = Array.from({ length: 8 }, (_, place) =>
      letter(`m.${place}`, to, "effect", { source: "", effect: { inflicts: inflicts(place) } }),
    );
    expect(await send(tab, { letters })).toBe(true);
  });

  it.each([VESH, VILLAIN, PELL])("cannot give %j more modifiers than a summary lists", async (to) => {
    const tab = await inFight();
    const effects = ["parry", "dodge", "toughness", "armour"].map((stat) => ({ type: "stat", stat, add: 1 }));
    const lasting = (place) => ({ source: "", effect: { lasting: { name: `${place}`, effects } } });
    const letters = Array.from({ length: 55 }, (_, place) => letter(`m.${place}`, to, "effect", lasting(place)));
    const prone = letter("n.0", to, "effect", {
      source: "",
      effect: { inflicts: ["condition/prone", "condition/vulnerable"] },
    });
    expect(await send(tab, { letters: [...letters, prone] })).toBe(true);
  });

  it.each(["", "__proto__", "no dot", "m.0 /table", "é".repeat(200)])("are dropped with the id %j", async (id) =>
    expect(await send(await inFight(), { letters: [letter(id, VILLAIN, "red", {})] })).toBe(false),
  );

  it("are dropped if one is both sent and withdrawn", async () =>
    expect(
      await send(await inFight(), {
        letters: [false, true].map((withdrawn) => letter("m.0", VILLAIN, "red", {}, withdrawn)),
      }),
    ).toBe(false));

  it("are dropped if there are more for one record than a phone would send", async () => {
    const letters = Array.from({ length: MOST_LETTERS + 1 }, (_, place) =>
      letter(`m.${place}`, { id: "?" }, "hit", { damage: 1 }),
    );
    expect(await send(await inFight(), { letters })).toBe(false);
  });

  it("are dropped if they are for more records than a device has", async () => {
    const letters = Array.from({ length: 500 }, (_, place) =>
      letter(`m.${place}`, { id: "", character: `${place}` }, "red", {}),
    );
    expect(await send(await inFight(), { letters })).toBe(false);
  });

  it("do not pile up when they are declined", async () => {
    const tab = await inFight();
    for (const move of "abcd")
      await send(tab, {
        letters: Array.from({ length: 50 }, (_, place) =>
          letter(`${move}.${place}`, { id: "?" }, "hit", { damage: 1 }),
        ),
      });
    expect(Object.keys(tab.table.inbox).length).toBeLessThan(110);
  });

  it("cannot take back more than they gave", async () => {
    const tab = await inFight();
    const gift = (count, withdrawn) => ({
      letters: [letter("m.0", VESH, "gift", { of: "credits", count }, withdrawn)],
    });
    await send(tab, gift(1, false));
    await send(tab, gift(101, true));
    expect(tab.state("vesh").credits).toBe(101);
  });
});

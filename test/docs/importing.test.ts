// @vitest-environment happy-dom
import { expect, it } from "vitest";
import { actorOf } from "../../src/games/savage-star-wars/import/actor";
import { figuresOf } from "../../src/games/savage-star-wars/import/figures";
import { readActors } from "../../src/games/savage-star-wars/import/read";
import { readVehicles } from "../../src/games/savage-star-wars/import/vehicles/read";
import { writeStatBlock } from "../../src/games/savage-star-wars/import/write";
import { foundryActor, SAVAGED } from "../games/savage-star-wars/import/samples";
import { play, readyMade } from "../games/savage-star-wars/play/support";
import { blocksIn, section } from "./pages";

const PAGE = "docs/importing.md";
const ATTRIBUTES = "Thug\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6";

const imported = (text: string) => actorOf(readActors(text).outlines[0], "extra");
const thugWith = (line: string) => imported(`${ATTRIBUTES}\n${line}`).actor;

it("reads the whole of the page's stat block", () => {
  const [text] = blocksIn(section(PAGE, "Stat blocks"));
  const { actor, unknown, unread } = imported(text);
  expect(readActors(text).outlines).toMatchObject([{ name: "Dock Guard", wildCard: false }]);
  expect([unknown, unread]).toEqual([[], []]);
  expect(figuresOf(actor)).toMatchObject({ pace: 6, parry: 6, toughness: 6, armour: 2, woundLimit: 1 });
  expect(actor.edges).toEqual([{ id: "edge/improved-block" }]);
});

it("reads the whole of the page's vehicle", () => {
  const [text] = blocksIn(section(PAGE, "Vehicles"));
  expect(readVehicles(text).outlines).toMatchObject([
    {
      design: { model: "Light freighter", toughness: 19, seats: 8, weapons: [{ fixed: true }] },
      assumed: [],
      unread: [],
    },
  ]);
});

it.each(["Climbing", "Riding", "Research", "Occult", "Spellcasting"])("gives %s to a skill of this game", (name) => {
  expect(Object.entries(thugWith(`Skills: ${name} d8`).skills)).toMatchObject([
    [expect.stringMatching(/^skill\//), { die: "d8" }],
  ]);
});

it("takes the best of the skills that meet, if none bears the name", () => {
  expect(thugWith("Skills: Climbing d6, Swimming d10").skills["skill/athletics"].die).toBe("d10");
});

it("takes the app's sample for gear with no figures, and a quoted name whole", () => {
  expect(thugWith("Gear: lightsaber, comlink, ‹Gear: Mk. II›").gear).toMatchObject([
    { sample: expect.stringContaining("lightsaber"), weapon: { strength: true } },
    { sample: "gear/comlink" },
    { name: "Gear: Mk. II" },
  ]);
});

it("takes a weapon's skill from its bracket before its name", () => {
  expect(thugWith("Gear: pistol (2d6), pistol (2d6, Athletics/Throwing)").gear).toMatchObject([
    { weapon: { skill: "skill/shooting" } },
    { weapon: { skill: "skill/athletics", specialisation: "throwing" } },
  ]);
});

it("reads a Foundry actor alike under `data`, and lists its active effects without applying them", () => {
  const text = JSON.stringify(foundryActor());
  const effects = [{ name: "Big", changes: [{ key: "system.stats.size", mode: 2, value: "3" }] }];
  expect(imported(text.replaceAll('"system"', '"data"'))).toEqual(imported(text));
  const { actor, unread } = imported(JSON.stringify({ ...foundryActor(), effects }));
  expect(figuresOf(actor)).toEqual(figuresOf(imported(text).actor));
  expect(unread).toContain("Big: stats.size 3");
});

it("takes savaged.us's dice without their modifiers, and only its armour on the torso", () => {
  const armor = [
    { name: "Vest", armor: 2, coversTorso: true },
    { name: "Helm", armor: 4 },
  ];
  const { actor } = imported(JSON.stringify({ ...SAVAGED, armor }));
  expect([actor.skills["skill/shooting"].die, actor.npc.modifiers ?? {}]).toEqual(["d8", {}]);
  expect(actor.gear.slice(0, 2).map(({ armour }) => armour)).toEqual([2, 0]);
});

it("copies an actor out unhurt and with no power active", () => {
  const kira = readyMade("kira");
  const { id } = kira.powers.find(({ preset }) => preset === "power/protection");
  const protectedKira = play(kira, "activate", { power: id }, ["AS", 7, 3]);
  const inPlay = { ...protectedKira, wounds: 2 };
  expect(figuresOf(inPlay).armour).toBeGreaterThan(figuresOf(kira).armour);
  expect(writeStatBlock(inPlay, "en")).toBe(writeStatBlock(kira, "en"));
});

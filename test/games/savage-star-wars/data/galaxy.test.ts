// @vitest-environment happy-dom
import acquisition from "virtual:savage-star-wars/acquisition";
import { describe, expect, it } from "vitest";
import { EMBLEM_ICONS } from "../../../../src/games/savage-star-wars/data/emblems";
import { FOES, OPPONENTS, PEOPLE } from "../../../../src/games/savage-star-wars/data/opponents";
import { writeStatBlock } from "../../../../src/games/savage-star-wars/import/write";
import { checkRequirements } from "../../../../src/games/savage-star-wars/rules/build/requirements";
import { entriesOfKind, specialisationsOf } from "../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import {
  SAMPLE_GROUPS,
  SAMPLE_IDS,
  sampleItem,
  samplesOf,
} from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { opponentActor, opponentsCalled } from "../../../../src/games/savage-star-wars/rules/npc/opponents";
import { itemDesign, newItem } from "../../../../src/games/savage-star-wars/rules/packs/designs";
import { books } from "../../../../src/reference/books";
import { hero, plan } from "../effects/support";
import { npc } from "../import/support";
import { lastRoll, play } from "../play/support";

const IDS = books[0].entries.map(({ id }) => id);
const sample = (id) => sampleItem(`gear/${id}`, id, "en");

describe("species", () => {
  it.each(entriesOfKind("species"))("$id is worth 4 points", ({ abilities }) => {
    expect(abilities.reduce((sum, id) => sum + acquisition[id].cost, 0)).toBe(4);
  });

  it("are marked as the app's where the conversion lacks them", () => {
    const added = entriesOfKind("species").filter(({ id }) => acquisition[id]?.origin === "app");
    expect(added.map(({ name }) => name.en)).toEqual([
      "Droid",
      "Mon Calamari",
      "Rodian",
      "Togruta",
      "Twi’lek",
      "Zabrak",
    ]);
  });

  it("keep a droid, and only a droid, from being Force Sensitive", () => {
    const barred = entriesOfKind("species").filter(({ id }) =>
      checkRequirements(profileOf(characterFrom({ name: "", species: id })), { id: "edge/force-sensitive" }).some(
        ({ kind }) => kind === "exclusion",
      ),
    );
    expect(barred.map(({ id }) => id)).toEqual(["species/droid"]);
  });
});

describe("sample gear", () => {
  it("has each of its 40 items or more in one group", () => {
    expect(SAMPLE_IDS.length).toBeGreaterThanOrEqual(40);
    expect(SAMPLE_GROUPS.flatMap(samplesOf).sort()).toEqual(SAMPLE_IDS.toSorted());
  });

  it("has weapons that either damage or stun, under a real specialisation", () => {
    for (const { id, weapon } of SAMPLE_IDS.map((one) => sampleItem(one, one, "fr")).filter((one) => one.weapon)) {
      expect(weapon.dice.length > 0, id).toBe(!weapon.stun);
      expect(
        specialisationsOf(weapon.skill).map((one) => one.id),
        id,
      ).toContain(weapon.specialisation);
    }
  });

  it.each([
    ["bacta-kit", "healing", 1],
    ["medical-scanner", "natural-sciences:medicine", 1],
    ["security-kit", "repair:security", 1],
    ["slicer-kit", "computers:hacking", 1],
    ["grappling-line", "athletics:climbing", 2],
  ])("%s helps %s by %i, only while in use", (id, roll, bonus) => {
    const modifier = (equipped) => plan(hero("", { gear: [{ ...sample(id), equipped }] }), roll).modifier;
    expect([modifier(false), modifier(true)]).toEqual([0, bonus]);
  });

  it("keeps a weapon's stun in a pack", () =>
    expect(newItem(itemDesign(sample("stun-pistol"))).weapon.stun).toBe(true));

  it.each(["en", "fr"])("keeps a weapon's stun through a stat block in %s", (language) => {
    const pistol = sample("blaster-pistol");
    const gear = [
      sample("stun-baton"),
      sample("stun-grenade"),
      { ...pistol, weapon: { ...pistol.weapon, stun: true } },
      sample("vibroblade"),
    ];
    const read = npc(writeStatBlock({ ...opponentActor(FOES[0], language), gear }, language));
    expect(read.gear.map(({ weapon }) => !!weapon.stun)).toEqual([true, true, true, false]);
  });
});

describe("ready-made NPCs", () => {
  it("are twenty opponents and ten people, each with its own id and name", () => {
    expect([FOES.length, PEOPLE.length]).toEqual([20, 10]);
    for (const key of [({ id }) => id, ({ name }) => name.en, ({ name }) => name.fr])
      expect(new Set(OPPONENTS.map(key)).size).toBe(30);
  });

  it.each(OPPONENTS)("$id names only what exists, and can attack with each weapon", (opponent) => {
    const actor = opponentActor(opponent, "en");
    const features = [...actor.edges, ...(actor.npc.abilities ?? []), ...actor.powers].map(({ id }) => id);
    expect([...Object.keys(actor.skills), ...features].filter((id) => !IDS.includes(id))).toEqual([]);
    expect(Object.keys(EMBLEM_ICONS)).toContain(actor.emblem);
    expect(actor.notes).not.toBe("");
    for (const { id, weapon } of actor.gear.filter((item) => item.weapon)) {
      expect(actor.skills[weapon.skill]?.die, id).toBeDefined();
      const attacked = play(
        actor,
        opponent.count ? "volley" : "attack",
        { item: id },
        Array(opponent.count ?? 2).fill(3),
      );
      expect(lastRoll(attacked).intent.weapon.id).toBe(id);
    }
  });

  it("give the garrison commander Command", () => {
    expect(FOES.find(({ id }) => id === "npc/garrison-commander").edges).toContain("edge/command");
  });

  it.each([
    ["Stormtroopers", ["Troopers"]],
    ["storm trooper", ["Troopers"]],
    ["droide protocole", ["Protocol droid"]],
    ["HUTT", ["Crime boss"]],
    ["senator's", ["Senator’s aide"]],
    ["zzz", []],
  ])("answer to “%s”", (query, names) => {
    expect(opponentsCalled(query, OPPONENTS).map(({ name }) => name.en)).toEqual(names);
  });
});

// What the other devices learn once they have opened a frame.
import { describe, expect, it } from "vitest";
import { tableFrame } from "../../../../src/games/savage-star-wars/rules/link/telling";
import { itemFrom } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { formsOf } from "../../../../src/games/savage-star-wars/rules/force/forms";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { combatantFrom } from "../../../../src/games/savage-star-wars/rules/table/table";
import { unseal } from "../../../../src/link/seal";
import { useEmptyDevice } from "../../../storage/helpers";
import { seededChance } from "../../../support/seeded";
import { hero, TABLE } from "../others/device";
import { cast, npc, paper, tableOf } from "../others/scene";
import { allSeated, KEYS } from "./linked";

useEmptyDevice();

function textOf(tab, device) {
  const { slot, payload } = tab.say(device);
  return JSON.stringify(unseal(KEYS, slot, payload));
}

const PROTECTION = PRESETS.find(({ preset }) => preset === "power/protection");

const SECRETS = {
  notes: "SECRET notes",
  diary: [{ session: 1, at: 1, text: "SECRET diary" }],
  gear: [itemFrom({ id: "SECRET-id", name: "SECRET holocron", kind: "item", notes: "SECRET" })],
};

it("a phone tells its name and Wounds, and nothing of its notes, diary or Bag", async () => {
  const tab = await allSeated({ kira: { ...SECRETS, name: "Kira Sunrider", wounds: 2 } });
  expect(JSON.stringify(tab.state("kira"))).toMatch(/(?=.*SECRET notes)(?=.*SECRET diary)(?=.*SECRET holocron)/);
  expect(JSON.parse(textOf(tab, "kira")).body.summary).toMatchObject({ name: "Kira Sunrider", wounds: 2 });
  expect(textOf(tab, "kira") + textOf(tab, TABLE)).not.toContain("SECRET");
  for (const device of ["kira", TABLE]) expect(Buffer.from(tab.say(device).payload).includes("Sunrider")).toBe(false);
});

describe("the table's frame", () => {
  async function prepared() {
    const tab = await allSeated({ vesh: SECRETS });
    const reward = { gift: { of: "item", item: SECRETS.gear[0] } };
    await tab.play(TABLE, "join", {
      combatants: [npc("guard", SECRETS), combatantFrom({ ...paper("Pell"), notes: "SECRET debt" })],
      hidden: [npc("lurker", { name: "Assassin" })],
      title: "SECRET ambush",
      scene: { id: "SECRET-scene", name: "SECRET ambush", notes: "SECRET plan", rewards: [reward] },
    });
    await tab.play(TABLE, "deal", { after: 0 }, seededChance(1));
    return tab;
  }

  it("names who is there, and holds no note, scene, title, reward or gear", async () => {
    const tab = await prepared();
    expect(textOf(tab, TABLE)).toMatch(/"guard".*"Pell"/);
    expect(textOf(tab, TABLE)).not.toContain("SECRET");
  });

  it("has an NPC only while it is in view", async () => {
    const tab = await prepared();
    expect(textOf(tab, TABLE)).not.toMatch(/lurker|Assassin/);
    await tab.play(TABLE, "enter", { id: "lurker" });
    expect(textOf(tab, TABLE)).toMatch(/lurker.*Assassin/);
    await tab.play(TABLE, "hide", { id: "lurker" });
    expect(textOf(tab, TABLE)).not.toMatch(/lurker|Assassin/);
  });

  it("leaves out what the table sends to a character of its own device", async () => {
    const tab = await allSeated();
    tab.tap(TABLE, "reward", { to: "vesh", gift: { of: "item", item: SECRETS.gear[0] } });
    expect(textOf(tab, TABLE)).not.toContain("SECRET");
  });

  it.each([
    ["from the rules", { name: "" }],
    ["that it has renamed", { name: "SECRET shroud" }],
    ["of its own", { name: "SECRET shroud", preset: undefined, forms: formsOf(PROTECTION) }],
  ])("gives the figure that an NPC's active power %s adds, and not the power", (_, fields) => {
    const powers = [{ ...PROTECTION, id: "power/SECRET", rank: "novice", ...fields }];
    const table = cast(tableOf(npc("witch", { powers })), "witch", "SECRET", [], [5, 1], { onSelf: true });
    const frame = tableFrame(new Map([[TABLE, table]]), "table");
    const figures = ({ shifts }) => shifts.map(({ stat, value }) => [stat, value]);
    expect(figures(frame.combatants[0].seen)).toEqual([["armour", 2]]);
    expect(JSON.stringify(frame)).not.toMatch(/SECRET|protection/i);
  });

  it("can be read by a phone with the longest names, twice over", async () => {
    const name = "n".repeat(200);
    const tab = await allSeated({ kira: { name }, dax: { name } });
    await tab.play(TABLE, "join", { combatants: [npc("a", { name, size: 12 }), npc("b", { name })] });
    expect(tab.frameAt("dax").combatants).toHaveLength(7);
  });
});

it("a character of the game master's device who is not at the table is not named", async () => {
  const tab = await allSeated();
  const stored = new Map([...tab.stored(), ["bystander", hero("dax")]]);
  expect(Object.keys(tableFrame(stored, "table").posts)).toEqual([TABLE, "vesh"]);
});

// Messages between devices of which some are out of touch.
import { describe, expect, it } from "vitest";
import { tablePipeline } from "../../../../src/games/savage-star-wars/play/table";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { newsIn, undeliveredIn, withSent } from "../../../../src/games/savage-star-wars/rules/others/ledger";
import { isGiven } from "../../../../src/games/savage-star-wars/rules/table/scenes";
import { label, useEmptyDevice } from "../../../storage/helpers";
import { TABLE } from "../others/device";
import { allSeated } from "./linked";

useEmptyDevice();

const CREDIT = { of: "credits", count: 1 };
const give = (tab, who, whom) => tab.tap(who, "give", { to: tab.target(whom, who).to, name: "", gift: CREDIT });

it("more messages than one frame holds wait for a sleeping phone, and are each taken once", async () => {
  const tab = await allSeated();
  const gift = { from: "", to: tab.target("kira").to, kind: "gift", args: CREDIT };
  const rows = Array.from({ length: 210 }, (_, at) => ({ at, message: { ...gift, id: `reward${at}.0` } }));
  tab.record(TABLE).change(label("Rewards"), (table) => withSent(table, rows));
  await tab.rest();
  expect([tab.state("kira").credits, undeliveredIn(tab.table)]).toEqual([310, []]);
});

it("a letter that a sleeping phone still shows is not taken again 100 messages later", async () => {
  const tab = await allSeated();
  give(tab, "dax", "kira");
  tab.hear("kira", tab.say("dax"));
  await tab.without(["dax"], async () => {
    await tab.rest();
    for (let sent = 1; sent <= 120; sent++) {
      tab.tap(TABLE, "reward", { to: tab.at("kira").id, gift: CREDIT });
      if (sent % 20 === 0) await tab.rest();
    }
  });
  await tab.rest();
  expect([tab.state("kira").credits, tab.state("dax").credits]).toEqual([221, 99]);
  expect(undeliveredIn(tab.state("dax"))).toEqual([]);
});

it("a player is told of no refusal when the game master has ended the same turn", async () => {
  const tab = await allSeated();
  await tab.deal("KH", "QC", "JC", "9C", "8C");
  await tab.without(["dax"], async () => {
    await tab.play("dax", "end-turn");
    await tab.play(TABLE, "end-turn", { id: tab.at("dax").id });
  });
  await tab.rest();
  expect(Object.values(tab.state("dax").outbox)).toMatchObject([{ fate: "declined" }]);
  expect(newsIn(tab.state("dax"))).toEqual([]);
});

it("a hero who is Bleeding Out owes a roll each round and holds up time, until a friend stops it", async () => {
  const tab = await allSeated();
  await tab.deal("KH", "QC", "JC", "9C", "8C");
  await tab.play("kira", "condition", { id: "condition/bleeding-out", on: true });
  const state = () => [
    tab.at("kira").summary.owesBleedingRoll,
    tablePipeline.warningAbout(tab.table, { type: "pass-time", args: { minutes: 60 } }, DEFAULT_OPTIONS)?.reason,
    tablePipeline.warningAbout(tab.table, { type: "deal", args: { after: 1 } }, DEFAULT_OPTIONS)?.reason,
  ];
  expect(state()).toEqual([true, "unresolved", "unresolved"]);
  await tab.play("dax", "stabilise-other", { against: [tab.target("kira", "dax")] }, [3, 6, 3]);
  await tab.play("dax", "apply-roll", { roll: tab.lastRoll("dax").id });
  expect([tab.state("kira").conditions, ...state()]).toEqual([[], undefined, undefined, undefined]);
});

describe("with the game master's device away", () => {
  const protections = (tab) => tab.state("dax").received?.filter(({ source }) => source === "power/protection") ?? [];

  async function protectDax(tab) {
    await tab.play("kira", "activate", { power: "power/protection", choices: { onSelf: false } }, ["AS", 5, 5]);
    const roll = tab.lastRoll("kira").id;
    await tab.play("kira", "aim-roll", { roll, against: [tab.target("dax", "kira")] });
    await tab.play("kira", "apply-roll", { roll });
  }

  const endPower = (tab) => tab.play("kira", "end-power", { active: tab.state("kira").activePowers[0].id });

  it("a power from one phone holds on another, and still does when the table is back", async () => {
    const tab = await allSeated();
    await tab.without([TABLE], () => protectDax(tab));
    expect(protections(tab)).toHaveLength(1);
    await tab.rest();
    expect(protections(tab)).toHaveLength(1);
  });

  it("a power ends with its source, though the table's last frame lists it", async () => {
    const tab = await allSeated();
    await protectDax(tab);
    await tab.without([TABLE], () => endPower(tab));
    expect(protections(tab)).toHaveLength(0);
    await tab.without([TABLE], () => tab.undo("kira"));
    expect(protections(tab)).toHaveLength(1);
  });

  it("a gift for a character of that device waits, unrefunded, and then arrives", async () => {
    const tab = await allSeated();
    const purses = () => ["kira", "vesh"].map((id) => tab.state(id).credits);
    give(tab, "kira", "vesh");
    await tab.without([TABLE], () => tab.rest());
    expect(purses()).toEqual([99, 100]);
    await tab.rest();
    expect(purses()).toEqual([99, 101]);
  });
});

it("a prepared reward that its recipient declines can be given to another", async () => {
  const tab = await allSeated();
  const scenes = [{ id: "dock", name: "Dock", notes: "", rewards: [{ gift: CREDIT, given: false }] }];
  tab.record(TABLE).change(label("Started"), (table) => ({ ...table, scenes }));
  const reward = (who) =>
    tab.play(TABLE, "reward", { to: tab.at(who).id, gift: CREDIT, prepared: { scene: "dock", place: 0 } });
  const given = () => isGiven(tab.table, tab.table.scenes[0].rewards[0]);
  await reward("kira");
  expect(given()).toBe(true);
  await tab.undo("kira");
  expect(given()).toBe(false);
  await reward("dax");
  expect([given(), tab.state("kira").credits, tab.state("dax").credits]).toEqual([true, 100, 101]);
});

it("a gift joins the same things in the bag, and is taken back from them", async () => {
  const tab = await allSeated();
  const item = { id: "flare", name: "Flare", kind: "item", quantity: 2 };
  const reward = () => tab.play(TABLE, "reward", { to: tab.at("kira").id, gift: { of: "item", item } });
  const flares = () => tab.state("kira").gear.flatMap(({ name, quantity }) => (name === "Flare" ? quantity : []));
  await reward();
  await reward();
  expect(flares()).toEqual([4]);
  await tab.undo(TABLE);
  expect(flares()).toEqual([2]);
  await tab.undo(TABLE);
  expect(flares()).toEqual([]);
});

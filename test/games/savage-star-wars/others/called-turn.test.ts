// The table says "Your turn" before the first action, which is what begins a turn for Distracted and Vulnerable.
import { describe, expect, it } from "vitest";
import { useEmptyDevice } from "../../../storage/helpers";
import { conditionsOf } from "../rules/fighter";
import { board, keepControl, shootShip } from "./aboard";
import { hero, memoryTab, SHIP, TABLE } from "./device";

useEmptyDevice();

const DISTRACTED = { id: "condition/distracted", on: true };
const seated = async () => (await memoryTab()).seatAll({ kira: hero("kira") });
const punch = (tab, who) => tab.play(who, "attack", { item: "unarmed" }, [3, 2]);

async function afterTurnOf(tab, id) {
  await tab.play(TABLE, "end-turn", { id });
  return conditionsOf(tab.state(id) ?? tab.at(id).actor);
}

describe("a condition that comes once the table has called the turn", () => {
  it("ends with that turn, for a pilot who loses control before she acts", async () => {
    const tab = await board(await (await seated()).launch(), { kira: "pilot" });
    await tab.deal("9S", "KS", "3S");
    await shootShip(tab);
    await tab.play(SHIP, "order", { order: { does: "take-hit", hit: tab.state(SHIP).hits[0].id, soaked: 0 } });
    await tab.play(TABLE, "end-turn", { id: "villain" });
    expect(tab.state("kira").seated.turn).toBe("acting");
    await keepControl(tab, "kira", [2, 2]);
    const due = tab.state(SHIP).dues[0].id;
    await tab.play(SHIP, "roll-due", { due }, { die: () => 3 });
    await punch(tab, "kira");
    expect(conditionsOf(tab.state("kira"))).toEqual(["distracted"]);
    expect(await afterTurnOf(tab, "kira")).toEqual([]);
  });

  describe.each([
    ["kira", ["KS", "9S", "3S"]],
    ["villain", ["9S", "KS", "3S"]],
  ])("on %s", (who, cards) => {
    it.each([
      [false, []],
      [true, ["distracted"]],
    ])("outlasts that turn only if it came after an action (%s)", async (hasActed, left) => {
      const tab = await seated();
      await tab.deal(...cards);
      if (hasActed) await punch(tab, who);
      await tab.play(who, "condition", DISTRACTED);
      expect(await afterTurnOf(tab, who)).toEqual(left);
    });
  });

  it("lasts into the next round if a turn with no action is over, unless the player says otherwise", async () => {
    const tab = await seated();
    await tab.deal("KS", "9S", "3S");
    await afterTurnOf(tab, "kira");
    await tab.play("kira", "condition", DISTRACTED);
    await tab.deal("KH", "9H", "3H");
    expect(conditionsOf(tab.state("kira"))).toEqual(["distracted"]);
    await tab.play("kira", "condition", { ...DISTRACTED, rounds: 1 });
    expect(await afterTurnOf(tab, "kira")).toEqual(["distracted"]);
    await tab.play("kira", "condition", { ...DISTRACTED, rounds: 0 });
    expect(conditionsOf(tab.state("kira"))).toEqual([]);
  });
});

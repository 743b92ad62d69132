import { describe, expect, test } from "vitest";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { ALLIES, onHeroesSide } from "../../../../src/games/savage-star-wars/rules/npc/allies";
import { addGuests } from "../../../../src/games/savage-star-wars/rules/npc/guests";
import {
  emptyLibrary,
  keepEncounter,
  keepNpcs,
  restedEncounter,
} from "../../../../src/games/savage-star-wars/rules/table/library";
import { blankNpc, rested } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { withQuantity } from "../../../../src/games/savage-star-wars/rules/npc/stock";
import { combatantFrom, emptyTable } from "../../../../src/games/savage-star-wars/rules/table/table";
import { fighter } from "../rules/fighter";
import { play, playAtTable, stamp } from "./support";

const RIFLE = { ...sampleItem("gear/blaster-rifle", "rifle", "en"), equipped: true };
const grenades = (quantity) => ({ ...sampleItem("gear/grenade", "grenade", "en"), equipped: true, quantity });
const tokens = (held) => ({ white: 0, red: 0, blue: 0, black: 0, offered: 0, yellow: 0, ...held });
const wildCard = (fields = {}) => characterFrom({ ...blankNpc(0), name: "Boss", ...fields });
const tableOf = (actor, ...others) => ({ ...emptyTable(), combatants: [combatantFrom({ id: "a", actor }), ...others] });
const boss = (table) => table.combatants[0].actor;

const spend = (table, token) => playAtTable(table, "spend-token", { token, use: "story" }, [], { npc: "a" });
const attack = (table, item) => playAtTable(table, "attack", { item }, [2, 3], { npc: "a" });

describe("an NPC that is kept after play", () => {
  const fresh = wildCard({ tokens: { white: 1, blue: 2, black: 1 }, gear: [RIFLE, grenades(3)] });
  const afterFight = () =>
    ["rifle", "grenade", "grenade"].reduce(attack, ["blue", "blue", "white"].reduce(spend, tableOf(fresh)));

  test("has its tokens, grenades and shots again, alone or in an encounter", () => {
    const spent = boss(afterFight());
    expect(spent.tokens).toEqual(tokens({ black: 1 }));
    expect(spent.gear).toMatchObject([{ weapon: { ammunition: RIFLE.weapon.shots - 1 } }, { quantity: 1 }]);
    const [alone] = keepNpcs(emptyLibrary(), [{ id: "n", actor: spent }]).npcs;
    const [encounter] = keepEncounter(emptyLibrary(), { id: "e", name: "Dock", actors: [spent] }).encounters;
    for (const kept of [alone.actor, encounter.actors[0]])
      expect(kept).toMatchObject({ tokens: fresh.tokens, gear: fresh.gear });
  });

  test("takes a quantity set by hand as the full one", () =>
    expect(rested(withQuantity(boss(afterFight()), "grenade", 2)).gear[1].quantity).toBe(2));

  test("keeps a choice of fewer tokens than usual", () => {
    const poor = wildCard({ tokens: { white: 1 }, npc: { ownTokens: { white: 1 } } });
    expect(rested(boss(spend(tableOf(poor), "white"))).tokens).toEqual(tokens({ white: 1 }));
  });

  test("keeps none of the game master's reds", () => {
    const table = ["red", "red", "red"].reduce(spend, tableOf(wildCard()));
    expect([table.reds, rested(boss(table)).tokens]).toEqual([3, tokens({ red: 2 })]);
  });

  test("sheds whatever else play left on it", () => {
    const marked = wildCard({
      points: { darkSide: 2 },
      owedTests: 1,
      dissonanceDeck: ["AS"],
      temporarySkill: { id: "skill/repair", die: "d8" },
      tokens: { red: 2, offered: 1 },
    });
    expect(rested(marked)).toEqual(wildCard());
  });

  test("is not changed by a roll that spends nothing", () =>
    expect(boss(attack(tableOf(wildCard()), "unarmed"))).toEqual(wildCard()));
});

test.each([
  [{}, { red: 2 }],
  [{ red: 1 }, { red: 2 }],
  [{ white: 1 }, { white: 2 }],
  [
    { blue: 2, black: 1 },
    { blue: 2, black: 1 },
  ],
])("an encounter stored with %o and no note of its supplies starts as full as can be told", (held, dealt) => {
  const emptyRifle = { ...RIFLE, weapon: { ...RIFLE.weapon, ammunition: 0 } };
  const actors = [wildCard({ tokens: held, gear: [emptyRifle, grenades(0)] }), blankNpc(3)];
  const [started, extras] = restedEncounter({ id: "e", name: "Dock", actors }).actors;
  expect(started).toMatchObject({ tokens: tokens(dealt), gear: [RIFLE, grenades(1)] });
  expect(extras.tokens).toEqual(tokens({}));
});

describe("a new session", () => {
  const own = { white: 1, blue: 2 };

  test("at the table deals again to Wild Card NPCs alone, and heals nobody", () => {
    const others = [
      combatantFrom({ id: "extras", actor: blankNpc(3) }),
      combatantFrom({ id: "player", player: true, summary: { name: "Ana" } }),
    ];
    const table = tableOf(wildCard({ tokens: own, wounds: 1, used: { "edge/scavenger": 1 } }), ...others);
    const dealt = playAtTable(["white", "blue", "blue"].reduce(spend, table), "new-session");
    expect(dealt.combatants.slice(0, 2).map(({ actor }) => actor.tokens)).toEqual([own, {}].map(tokens));
    expect(dealt.combatants[2]).toEqual(others[1]);
    expect([boss(dealt).wounds, boss(dealt).used]).toEqual([1, {}]);
  });

  test("on a sheet deals again to Wild Card allies", () => {
    const allies = { sidekick: wildCard({ tokens: own }), drained: wildCard({ tokens: {} }), squad: blankNpc(3) };
    const leader = Object.entries(allies).reduce(
      (one, [id, actor]) => addGuests(ALLIES, one, [{ id, actor }]),
      fighter(),
    );
    const args = { token: "blue", use: "story" };
    const { state } = actorPipeline.apply(leader, { type: "spend-token", args, npc: "sidekick", ...stamp() });
    expect(state.allies[0].actor.tokens.blue).toBe(1);
    const dealt = play(state, "new-session", { after: 0, colours: [] });
    expect(dealt.allies.map(({ actor }) => actor.tokens)).toEqual([own, { red: 2 }, {}].map(tokens));
  });
});

test("an allied Wild Card has two Hero tokens, at every session", () => {
  const ally = onHeroesSide(blankNpc(0));
  const spent = play(ally, "spend-token", { token: "white", use: "spent" });
  for (const { tokens } of [ally, rested(spent)]) expect(tokens).toMatchObject({ white: 2, red: 0 });
});

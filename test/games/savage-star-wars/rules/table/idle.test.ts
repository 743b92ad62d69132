import { expect, test } from "vitest";
import { recordedChance } from "../../../../../src/chance/scripted";
import { OPPONENTS } from "../../../../../src/games/savage-star-wars/data/opponents";
import { attempted, makeMove } from "../../../../../src/games/savage-star-wars/play/moves";
import { applyTableMove, combatantActor, runTableCall } from "../../../../../src/games/savage-star-wars/play/table";
import { memberOf } from "../../../../../src/games/savage-star-wars/rules/character/members";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../../../../src/games/savage-star-wars/rules/character/stats";
import { opponentActor } from "../../../../../src/games/savage-star-wars/rules/npc/opponents";
import { inStep } from "../../../../../src/games/savage-star-wars/rules/npc/rounds";
import { statesOf } from "../../../../../src/games/savage-star-wars/rules/npc/state";
import { verdictOf } from "../../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { drawerOf, planDeal } from "../../../../../src/games/savage-star-wars/rules/table/dealing";
import { whoseTurn } from "../../../../../src/games/savage-star-wars/rules/table/order";
import { combatantFrom, emptyTable } from "../../../../../src/games/savage-star-wars/rules/table/table";
import { seededChance } from "../../../../support/seeded";
import { lastRoll, stamp } from "../../play/support";
import { randomArguments } from "../../random-actions";

const foes = OPPONENTS.map((one, place) => combatantFrom({ id: `foe${place}`, actor: opponentActor(one, "en") }));
const ACTS = `roll-trait attack volley reroll condition stance switch situation use activate receive dissonance
  spend-token roll-named wounds unshake`.split(/\s+/);

const toldAtOnce = (table) => ({
  ...table,
  combatants: table.combatants.map((one) => ({ ...one, actor: inStep(one.actor, table.round, one.card) })),
});

function randomMove(table, chance) {
  const pick = (items) => items[chance.die(items.length) - 1];
  const one = pick(table.combatants);
  const { id } = whoseTurn(table) ?? one;
  if (chance.die(3) === 1) {
    const group = combatantActor(table, one.id);
    const type = pick(ACTS);
    const member = group.npc.members && type !== "volley" ? 0 : undefined;
    const args = randomArguments(memberOf(group, member) ?? group, chance)[type]();
    return { ...makeMove(group, { type, args, member }, stamp(), chance).move, npc: one.id };
  }
  const [type, args] = pick([
    ["deal", planDeal(table)],
    ["deal", planDeal(table)],
    ["end-turn", { id }],
    ["end-turn", { id }],
    ["hold", { id }],
    ["cut-in", { id: one.id }],
    ["redraw", { id: one.id }],
    ["deal-to", drawerOf(one)],
    chance.die(3) === 1 ? ["end-fight", {}] : ["shuffle", {}],
  ]);
  const answers = [];
  attempted(() => runTableCall(table, { type, args }, recordedChance(chance, answers)));
  return { type, args, chance: answers, ...stamp() };
}

/** A row reads the actor as it is stored, and its card the actor as it plays. */
const asSeen = (table) =>
  table.combatants.map(({ id, actor, ...place }) => ({
    ...place,
    playing: combatantActor(table, id),
    states: statesOf(actor),
    defences: [stats.parryLines, stats.dodgeLines, stats.toughnessLines].map((lines) => lines(profileOf(actor))),
  }));

test.each([1, 2, 6])("an NPC who learns the round late plays as if told at once (seed %i)", (seed) => {
  const chance = seededChance(seed);
  let late = { ...emptyTable(), combatants: foes };
  let prompt = late;
  let lagged = 0;
  for (let step = 0; step < 150; step++) {
    const move = randomMove(prompt, chance);
    late = applyTableMove(late, move).state ?? late;
    prompt = toldAtOnce(applyTableMove(prompt, move).state ?? prompt);
    expect(asSeen(late), `${step}: ${move.type}`).toEqual(asSeen(prompt));
    lagged += late.combatants.filter(({ actor }) => (actor.fight?.round ?? 0) < late.round).length;
  }
  expect(lagged).toBeGreaterThan(150);
});

test("an idle NPC that has not heard of three rounds has its Joker's +2, and its turn still to come", () => {
  const play = (table, move) => applyTableMove(table, { ...move, ...stamp() }).state;
  const deal = (table, ...chance) => play(table, { type: "deal", args: planDeal(table), chance });
  const colossi = ["first", "idle"].map((id) => ({ ...foes.at(-1), id }));
  const [high, low] = ["red-joker", "black-joker"];
  const table = deal(deal(deal({ ...emptyTable(), combatants: colossi }, "AS", "2S"), "KS", "3S"), high, low);
  expect([whoseTurn(table).id, table.combatants[1].actor.fight]).toEqual(["first", undefined]);
  const { round, card, turn } = combatantActor(table, "idle").fight;
  expect([round, card, turn]).toEqual([3, low, undefined]);
  const rolled = play(table, { npc: "idle", type: "roll-trait", args: { trait: "skill/notice" }, chance: [3, 2] });
  expect(verdictOf(lastRoll(combatantActor(rolled, "idle")).thrown).best.total).toBe(5);
});

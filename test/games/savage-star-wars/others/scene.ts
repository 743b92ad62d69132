// A table of NPCs, who exchange their messages within the move that sends them.
import { memberOf } from "../../../../src/games/savage-star-wars/rules/character/members";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { blankNpc } from "../../../../src/games/savage-star-wars/rules/npc/making";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { summaryAt, targetAt } from "../../../../src/games/savage-star-wars/rules/table/company";
import { combatantFrom, emptyTable, findCombatant } from "../../../../src/games/savage-star-wars/rules/table/table";
import { lastRoll, playAtTable, warning } from "../play/support";

const GEAR = [
  ["gear/blaster-rifle", "rifle"],
  ["gear/lightsaber", "sabre"],
  ["gear/grenade", "grenade"],
  ["gear/medkit", "medkit"],
].map(([sample, id]) => sampleItem(sample, id, "en"));

const SKILLS = ["force-mastery", "healing", "intimidation", "taunt"].map((id) => [`skill/${id}`, { die: "d6" }]);

/** With d6 in everything: Parry 5, Dodge 4 and Toughness 5. A `size` makes it that many Extras. */
export function npc(id, { size = 0, edges = [], conditions = [], npc = {}, ...fields } = {}) {
  const blank = blankNpc(size);
  const actor = characterFrom({
    ...blank,
    name: id,
    skills: { ...blank.skills, ...Object.fromEntries(SKILLS) },
    gear: GEAR,
    edges: edges.map((edge) => ({ id: `edge/${edge}` })),
    conditions: conditions.map((condition) => ({ id: `condition/${condition}` })),
    npc: { ...blank.npc, ...npc },
    ...fields,
  });
  return combatantFrom({ id, actor });
}

/** Its powers count as Novice ones, so that it rolls for any of them at −1. */
export const caster = (id, fields = {}) =>
  npc(id, { powers: PRESETS.map((power) => ({ ...power, id: power.preset, rank: "novice" })), ...fields });

export const paper = (id, summary = {}) => combatantFrom({ id, player: true, summary: { name: id, ...summary } });

export const tableOf = (...combatants) => ({ ...emptyTable(), combatants });

/** "boss" is a combatant, and "guards 1" the second Extra of a group. */
export function addressed(who) {
  const [id, member] = who.split(" ");
  return member ? { id, member: Number(member) } : { id };
}

const found = (table, who) => [findCombatant(table, addressed(who).id), addressed(who).member];

export const at = (table, ...whom) => whom.map((who) => targetAt(...found(table, who)));

export const seen = (table, who) => summaryAt(...found(table, who));

export function body(table, who) {
  const [{ actor }, member] = found(table, who);
  return member === undefined ? actor : memberOf(actor, member);
}

export const conditionsOf = (table, who) =>
  seen(table, who)
    .conditions.map(({ id }) => id.split("/")[1])
    .sort();

export const act = (table, who, type, args = {}, dice = []) =>
  playAtTable(table, type, args, dice, { npc: addressed(who).id, member: addressed(who).member });

/** The latest roll of a combatant. */
export const rollOf = ({ rolls }, who) =>
  lastRoll({ rolls: Object.values(rolls).filter(({ owner }) => owner === addressed(who).id) });

export const verdict = (table, who) => verdictOf(rollOf(table, who).thrown);

export const onRoll = (table, who, type, args = {}, dice = []) =>
  act(table, who, type, { roll: rollOf(table, who).id, ...args }, dice);

export const apply = (table, who, choice = undefined) => onRoll(table, who, "apply-roll", { choice });

export const answer = (table, who, dice) => act(table, who, "answer", { ask: body(table, who).asked[0].id }, dice);

export const attack = (table, who, item, whom, dice, more = {}) =>
  act(table, who, "attack", { item, against: at(table, ...whom), ...more }, dice);

/** The card is passed. A helpful power is given its recipients after the dice, as on screen. */
export function cast(table, who, power, whom, dice, choices = {}) {
  const against = at(table, ...whom);
  const drawn = act(table, who, "activate", { power: `power/${power}`, choices, against }, ["AS"]);
  const rolled = onRoll(drawn, who, "roll-power", {}, dice);
  return rollOf(rolled, who).thrown.request.against || whom.length === 0
    ? rolled
    : onRoll(rolled, who, "aim-roll", { against });
}

/** Damage of 2d8 from a rifle, whose AP is 2, on one target. */
export function shoot(table, who, whom, damage) {
  const hit = attack(table, who, "rifle", [whom], [5, 1]);
  return apply(act(hit, who, "damage", { attack: rollOf(hit, who).id, hit: "0 0" }, damage), who);
}

export const linesOf = (lines) => lines.map(({ value, source }) => `${source} ${value}`);

export const warningOnApplying = (table, who) =>
  warning({ ...body(table, who), rolls: table.rolls }, "apply-roll", { roll: rollOf(table, who).id });

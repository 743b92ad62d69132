import * as v from "valibot";
import type { Chance } from "../../../../src/chance/chance";
import { scriptedChance } from "../../../../src/chance/scripted";
import { READY_MADE } from "../../../../src/games/savage-star-wars/data/ready-made";
import { actorPipeline } from "../../../../src/games/savage-star-wars/play/moves";
import { callAfter } from "../../../../src/games/savage-star-wars/play/sequence";
import { tablePipeline } from "../../../../src/games/savage-star-wars/play/table";
import { readyToPlay } from "../../../../src/games/savage-star-wars/rules/build/ready-made";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { tableSchema } from "../../../../src/games/savage-star-wars/rules/table/table";

let made = 0;

export const stamp = (options = {}) => ({ id: `move-${++made}`, at: made, options });

export const readyMade = (id: string, fields = {}) =>
  characterFrom({ ...readyToPlay(READY_MADE.find((one) => one.id.startsWith(id))), ...fields });

/** The move that a screen would dispatch. `luck` lists its cards and faces, or is a source of them. */
export const attempt = (actor, type, args = {}, luck: unknown[] | Chance = [], options = {}) =>
  actorPipeline.make(actor, { type, args }, stamp(options), Array.isArray(luck) ? scriptedChance(luck) : luck);

/** With the move that the screens play right after it, if there is one. */
export function play(actor, type, args = {}, luck: unknown[] | Chance = [], options = {}) {
  const chance = Array.isArray(luck) ? scriptedChance(luck) : luck;
  const { move, state, refusal } = attempt(actor, type, args, chance, options);
  if (refusal) throw new Error(`${type} was refused: ${refusal}`);
  const next = callAfter(move, state);
  return next ? play(state, next.type, next.args, chance, options) : state;
}

export const warning = (actor, type, args = {}) =>
  actorPipeline.warningAbout(actor, { type, args }, DEFAULT_OPTIONS)?.reason;

export const lastRoll = ({ rolls }) => Object.values(rolls).sort((a, b) => b.order - a.order)[0];

export const lastVerdict = (actor) => verdictOf(lastRoll(actor).thrown);

/** A move about the latest roll. */
export const onRoll = (actor, type, args = {}, ...rest) =>
  play(actor, type, { roll: lastRoll(actor).id, ...args }, ...rest);

/** A move by one Extra of a group. */
export const playAs = (group, member, type, args = {}, luck = []) =>
  actorPipeline.make(group, { type, args, member }, stamp(), scriptedChance(luck)).state;

/** A move of the table or, with `npc` among `more`, of one of its combatants. It goes through JSON, as when stored. */
export function playAtTable(table, type, args = {}, chance = [], more = {}) {
  const move = JSON.parse(JSON.stringify({ type, args, chance, ...more, ...stamp() }));
  const { state, refusal } = tablePipeline.apply(table, move);
  if (refusal) throw new Error(`${type} was refused: ${refusal}`);
  return v.parse(tableSchema, JSON.parse(JSON.stringify(state)));
}

/** As it comes back from storage. */
export const reloaded = (actor) => characterFrom(JSON.parse(JSON.stringify(actor)));

import { diff } from "../../../../patches/patch";
import { forAll } from "../character/members";
import { callTurn } from "../character/turn";
import { withSources } from "../force/received";
import type { Character } from "../format/character";
import type { Summary } from "../format/summary";
import { addGuests, removeGuests, type Host } from "../npc/guests";
import { distinctName } from "../npc/making";
import { inStep } from "../npc/rounds";
import { nameAt, sustainedAt } from "./company";
import { afterHarm, whoseTurn } from "./order";
import { asNoted, withNoted } from "./paper";
import {
  findCombatant,
  forCombatants,
  forHidden,
  forNpcs,
  hiddenOf,
  LIMITS,
  npcsOf,
  playersOf,
  setPlayers,
  withHidden,
  type Combatant,
  type NpcSeat,
  type Table,
} from "./table";

export const roomLeft = (table: Table): number => LIMITS.combatants - table.combatants.length - hiddenOf(table).length;

/** The count may have been raised by hand, for players who are not listed. */
function countingPlayers(before: Table, after: Table): Table {
  const [was, is] = [playersOf(before).length, playersOf(after).length];
  if (is === 0 || is === was) return after;
  if (was === 0) return setPlayers(after, is);
  return setPlayers(after, Math.max(is, after.players - Math.max(0, was - is)));
}

export const NPCS: Host<Table, NpcSeat> = {
  read: (table) => ({ guests: npcsOf(table), rolls: table.rolls, reds: table.reds }),
  write(table, { guests, rolls, reds }) {
    const staying = table.combatants.flatMap((one): Combatant | [] =>
      one.player ? one : (guests.find(({ id }) => id === one.id) ?? []),
    );
    const newcomers = guests.filter(({ id }) => !findCombatant(table, id));
    return { ...table, combatants: [...staying, ...newcomers], reds, ...(rolls && { rolls }) };
  },
  borrows: () => true,
};

/** With a name that no other NPC has, hidden or not. */
export function namedApart(table: Table, one: NpcSeat): NpcSeat {
  const name = distinctName(one.actor.name, [...npcsOf(table), ...hiddenOf(table)].map(nameAt));
  return { ...one, actor: { ...one.actor, name } };
}

/** A namesake gets a letter. */
export function seat(table: Table, newcomers: Combatant[]): Table {
  const seated = newcomers.reduce((current: Table, one) => {
    if (!one.player) return addGuests(NPCS, current, [namedApart(current, one)]);
    const name = distinctName(one.summary.name, current.combatants.map(nameAt));
    return {
      ...current,
      combatants: [...current.combatants, { ...withNoted(one, { name }), since: table.round || undefined }],
    };
  }, table);
  return countingPlayers(table, seated);
}

export function unseat(table: Table, ids: string[]): Table {
  const stays = ({ id }: Combatant): boolean => !ids.includes(id);
  const left = withHidden({ ...table, combatants: table.combatants.filter(stays) }, hiddenOf(table).filter(stays));
  return countingPlayers(table, removeGuests(NPCS, left, ids));
}

/** With no summary, the character is no longer on this device. Its answer outlasts the roll that gave it. */
export const withSummary = (table: Table, id: string, summary?: Summary): Table =>
  forCombatants(table, (one) => {
    if (one.id !== id || !one.player) return one;
    const earlier = table.combatants.slice(0, table.combatants.indexOf(one));
    if (!summary) return one.absent ? one : { ...one, absent: true, summary: asNoted(one.summary) };
    const { answer } = one.summary;
    const regainsHold = one.turn === "done" && one.summary.lostHold === table.round && !summary.lostHold;
    const stands = answer && !summary.asked.includes(answer.ask);
    return {
      ...one,
      absent: undefined,
      turn: regainsHold ? "held" : one.turn,
      summary: {
        ...summary,
        name: distinctName(summary.name, earlier.map(nameAt)),
        answer: summary.answer ?? (stands ? answer : undefined),
      },
    };
  });

/** Each NPC learns the round and its card. */
const withNpcsInStep = (table: Table): Table =>
  forNpcs(table, (one) => {
    const actor = inStep(one.actor, table.round, one.card);
    return actor === one.actor ? one : { ...one, actor };
  });

const bearsEffects = ({ received, dormant }: Pick<Character, "received" | "dormant">): boolean =>
  !!(received ?? dormant);

function withSourcesOf(one: NpcSeat, sustained: string[]): NpcSeat {
  const { actor } = one;
  if (![actor, ...(actor.npc?.members ?? [])].some(bearsEffects)) return one;
  const kept = forAll(actor, (body) => withSources(body, sustained));
  return diff(actor, kept) ? { ...one, actor: kept } : one;
}

/** What follows from any move: rounds pass, effects end with their source, Holds are lost and the next turn begins. */
export function settled(table: Table): Table {
  const inRound = withNpcsInStep(table);
  const sustained = sustainedAt(inRound);
  const calm = forCombatants(
    forHidden(inRound, (one) => withSourcesOf(one, sustained)),
    (one) => afterHarm(one.player ? withSources(one, sustained) : withSourcesOf(one, sustained)),
  );
  const current = whoseTurn(calm);
  return forCombatants(calm, (one) =>
    one === current && !one.player && !one.actor.fight?.turn ? { ...one, actor: callTurn(one.actor) } : one,
  );
}

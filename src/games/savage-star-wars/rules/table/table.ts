import * as v from "valibot";
import { isJoker } from "../../../../chance/cards";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { askedField } from "../format/asks";
import { actorSchema } from "../format/character";
import { chaseSchema } from "../format/chase";
import { count, flag, id, list, longText, openObject, shortText, whole } from "../format/fields";
import { forceFields } from "../format/force";
import { ledgerFields, markFields } from "../format/mailbox";
import { giftSchema } from "../format/messages";
import { card, dealtCards, hitSchema, MOST_HITS, MOST_TOKENS } from "../format/play";
import { openRolls } from "../format/rolls";
import { boutSchema, TURNS_AT_TABLE } from "../format/seat";
import { summarySchema } from "../format/summary";
import { berthSchema } from "../format/vehicle";
import { isPhone } from "../others/ledger";

export const LIMITS = { players: 20, combatants: 40, round: 9999, marks: 99, scenes: 20, rewards: 30, vehicles: 20 };

const seat = {
  id,
  card: v.optional(card),
  /** The other cards of this round that it may act on instead. */
  choices: dealtCards,
  /** Cards to give to allies. */
  spares: dealtCards,
  turn: v.optional(v.picklist(TURNS_AT_TABLE), "waiting"),
};

export const npcSeat = openObject({ ...seat, player: v.optional(v.literal(false), false), actor: actorSchema });

const playerSeat = openObject({
  ...seat,
  player: v.literal(true),
  /** As their sheet last gave it or, for a paper sheet, as the game master has noted it. */
  summary: summarySchema,
  /**
   * The character of this device, or the linked phone, that it is. While that is `absent`, in the bin for instance, it
   * plays as on paper.
   */
  character: v.optional(id),
  absent: v.optional(v.boolean()),
  /** The character, kept elsewhere, that the summary was taken from. */
  copyOf: v.optional(id),
  /** The round at which it joined this fight, and the latest fights that it was in. */
  since: v.optional(whole(1, LIMITS.round)),
  fought: v.optional(v.array(boutSchema)),
  // What the game master keeps track of for a paper sheet.
  notes: longText,
  hits: list(hitSchema, MOST_HITS),
  asked: askedField,
  received: forceFields.received,
  dormant: forceFields.dormant,
});

export const combatantSchema = v.lazy((input) =>
  (input as { player?: unknown } | null)?.player ? playerSeat : npcSeat,
);

/** The columns of a social conflict's results. */
export const CONFLICTS = ["plea", "trial"] as const;

const task = openObject({
  goal: whole(1, LIMITS.marks),
  rounds: whole(1, LIMITS.marks),
  marks: count(LIMITS.marks),
  /** The round under way, or 0 before the first. */
  round: count(LIMITS.marks + 1),
  /** A roll made under a complication has failed. */
  failed: flag,
  /** Makes it a social conflict, which runs all its rounds and is judged by its marks. */
  conflict: v.optional(v.picklist(CONFLICTS)),
});

/** What a prepared encounter brings besides its NPCs. It outlasts the fight, since rewards come afterwards. */
export const sceneSchema = openObject({
  id,
  name: shortText,
  notes: longText,
  /** `by` is the move that gave it. */
  rewards: list(openObject({ gift: giftSchema, given: flag, by: v.optional(id) }), LIMITS.rewards),
});

export const tableSchema = openObject({
  players: v.optional(whole(1, LIMITS.players), 4),
  reds: count(MOST_TOKENS),
  /** Of the prepared encounter under way. */
  title: v.optional(shortText),
  /** 0 outside a fight. */
  round: count(LIMITS.round),
  /** When the latest fight began, which tells it from the others. */
  began: v.optional(v.number()),
  dealt: dealtCards,
  combatants: list(combatantSchema, LIMITS.combatants),
  /** NPCs who have yet to enter. They are kept out of `combatants`, so that nothing deals to them or aims at them. */
  hidden: v.optional(v.unwrap(list(npcSeat, LIMITS.combatants))),
  scenes: v.optional(v.unwrap(list(sceneSchema, LIMITS.scenes))),
  task: v.optional(task),
  vehicles: v.optional(v.unwrap(list(berthSchema, LIMITS.vehicles))),
  chase: v.optional(chaseSchema),
  /** The roll that the players have been asked for. Each was sent one message, whose id is in `asks`. */
  call: v.optional(openObject({ trait: id, modifier: whole(-99, 99), asks: v.record(id, id) })),
  /** For each linked phone, the latest ticket on which it was seated. */
  admitted: v.optional(v.record(id, id)),
  rolls: openRolls,
  ...ledgerFields,
  ...markFields,
});

export type Table = v.InferOutput<typeof tableSchema>;
export type NpcSeat = v.InferOutput<typeof npcSeat>;
export type PlayerSeat = v.InferOutput<typeof playerSeat>;
export type Combatant = NpcSeat | PlayerSeat;
export type Scene = v.InferOutput<typeof sceneSchema>;
export type Conflict = (typeof CONFLICTS)[number];
export type Task = v.InferOutput<typeof task>;

export const combatantFrom = (outline: v.InferInput<typeof combatantSchema>): Combatant =>
  v.parse(combatantSchema, outline);

export const hasJoker = ({ card }: Combatant): boolean => !!card && isJoker(card);

export const addReds = (table: Table, step: number): Table => ({
  ...table,
  reds: Math.max(0, Math.min(table.reds + step, MOST_TOKENS)),
});

export const dealReds = (table: Table): Table => ({ ...table, reds: table.players * gmTokens.perPlayer });

/** Each player who comes or goes brings or takes their share of reds, so those already spent stay spent. */
export function setPlayers(table: Table, wanted: number): Table {
  const players = Math.max(1, Math.min(wanted, LIMITS.players));
  return addReds({ ...table, players }, (players - table.players) * gmTokens.perPlayer);
}

export const emptyTable = (): Table => dealReds(v.parse(tableSchema, {}));

export const findCombatant = (table: Table, id: string | undefined): Combatant | undefined =>
  table.combatants.find((one) => one.id === id);

/** What any combatant has. */
type Seated = v.InferOutput<v.ObjectSchema<typeof seat, undefined>>;

export const changeCombatant = (table: Table, id: string, change: (one: Combatant) => Partial<Seated>): Table => ({
  ...table,
  combatants: table.combatants.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
});

/** Each combatant that `change` leaves alone keeps its identity, and so does a table with no other. */
export function forCombatants(table: Table, change: (one: Combatant) => Combatant): Table {
  const combatants = table.combatants.map(change);
  return combatants.every((one, place) => one === table.combatants[place]) ? table : { ...table, combatants };
}

export const playersOf = ({ combatants }: Table): PlayerSeat[] => combatants.filter((one) => one.player);

export const npcsOf = ({ combatants }: Table): NpcSeat[] => combatants.filter((one) => !one.player);

export const hiddenOf = ({ hidden = [] }: Table): NpcSeat[] => hidden;

export const findHidden = (table: Table, id: string | undefined): NpcSeat | undefined =>
  hiddenOf(table).find((one) => one.id === id);

export const withHidden = ({ hidden: _before, ...table }: Table, hidden: NpcSeat[]): Table =>
  hidden.length > 0 ? { ...table, hidden } : table;

export function forHidden(table: Table, change: (one: NpcSeat) => NpcSeat): Table {
  const before = hiddenOf(table);
  const hidden = before.map(change);
  return hidden.every((one, place) => one === before[place]) ? table : { ...table, hidden };
}

/** Hidden or not, since time passes for all of them. */
export const forNpcs = (table: Table, change: (one: NpcSeat) => NpcSeat): Table =>
  forHidden(
    forCombatants(table, (one) => (one.player ? one : change(one))),
    change,
  );

export const isDeserted = ({ combatants, hidden, scenes, vehicles }: Table): boolean =>
  combatants.length === 0 && !hidden?.length && !scenes?.length && !vehicles?.length;

/** The character whose own record plays for this combatant. */
export const sheetOf = (one: Combatant): string | undefined => (one.player && !one.absent ? one.character : undefined);

/** Its sheet is on its player's own phone, so the table knows its summary alone. */
export const isOnPhone = (one: Combatant): boolean => isPhone(sheetOf(one));

/** This device holds its sheet: it is neither on paper nor on a phone. */
export const isPlayedHere = (one: Combatant): boolean => !one.player || (!!sheetOf(one) && !isOnPhone(one));

/** The linked players, each with the name of their phone. */
export const phonesAt = (table: Table): (PlayerSeat & { character: string })[] =>
  table.combatants.filter(isOnPhone) as (PlayerSeat & { character: string })[];

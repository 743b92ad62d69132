import * as v from "valibot";
import type { Card } from "../../../chance/cards";
import { findEntry } from "../rules/character/catalog";
import { SHAKEN } from "../rules/character/conditions";
import { dieAt, stepOfSides } from "../rules/character/die-steps";
import { actorSchema, type Character, type CharacterOutline } from "../rules/format/character";
import { count, flag, id, list, LONGEST_TEXT, openObject } from "../rules/format/fields";
import { card, type Hit, type Token } from "../rules/format/play";
import { distinctName, evenTraits } from "../rules/npc/making";
import { inStep } from "../rules/npc/rounds";
import { summarise } from "../rules/others/summary";
import { asNoted } from "../rules/table/paper";
import { LIMITS, type PlayerSeat } from "../rules/table/table";
import { withActorsFromFormat1 } from "./actor";

/** One die and a few figures. The new schema checks whatever is made of them. */
interface OldCombatant {
  kind: "player" | "wild-card" | "extras";
  name: string;
  character?: string;
  edges?: string[];
  custom?: CharacterOutline["custom"];
  sides?: number;
  parry?: number;
  /** Armour included. */
  toughness?: number;
  armour?: number;
  wounds?: number;
  woundLimit?: number;
  shaken?: boolean;
  hit?: Hit;
  members?: ("up" | "shaken" | "down")[];
  tokens?: Token[];
  spent?: Token[];
  card?: Card;
}

const shakenIf = (isShaken?: boolean): { id: string }[] => (isShaken ? [{ id: SHAKEN }] : []);

function upgraded(old: OldCombatant, round: number): object {
  const { kind, name, character, edges = [], custom, sides = 6, parry, toughness, armour = 0, ...more } = old;
  const { wounds, woundLimit, shaken, hit, members = [], tokens = [], spent, ...seat } = more;
  const picks = (isHindrance: boolean): { id: string }[] =>
    edges.filter((id) => id.startsWith("hindrance/") === isHindrance).map((id) => ({ id }));
  const actor: CharacterOutline = {
    name,
    species: "",
    ...evenTraits(dieAt(stepOfSides(sides))),
    edges: picks(false),
    hindrances: picks(true),
    custom,
    npc: {
      parry,
      armour,
      toughness: toughness === undefined ? undefined : Math.max(0, toughness - armour),
      woundLimit,
      ...(kind === "extras" && {
        members: members.map((state) => ({
          wounds: Number(state === "down"),
          conditions: shakenIf(state === "shaken"),
        })),
      }),
    },
    wounds,
    conditions: shakenIf(shaken),
    hit,
    tokens: Object.fromEntries(tokens.map((colour) => [colour, tokens.filter((other) => other === colour).length])),
    fight: round > 0 ? { round, card: seat.card, spent } : undefined,
  };
  return { ...seat, actor, player: kind === "player", copyOf: character };
}

/** Rolls are left behind: they did not say whose they were. */
export function fromFormat1({ rolls, ...table }: Record<string, unknown>): Record<string, unknown> {
  const names: string[] = [];
  const combatants = ((table.combatants ?? []) as OldCombatant[]).map((old) => {
    // An unnamed group went by the word "Extras" in both languages.
    const name = old.kind === "extras" ? distinctName(old.name.trim() || "Extras", names) : old.name;
    names.push(name);
    return upgraded({ ...old, name }, Number(table.round ?? 0));
  });
  return JSON.parse(JSON.stringify({ ...table, combatants })) as Record<string, unknown>;
}

type Fields = Record<string, unknown>;

/** Until format 4, every combatant had an actor. A player's held only what the game master had noted. */
const withActors = openObject({
  round: count(LIMITS.round),
  combatants: list(
    openObject({ id, actor: actorSchema, player: flag, character: v.optional(id), card: v.optional(card) }),
    LIMITS.combatants,
  ),
});

/** In format 2, a combatant with nothing under way was not told of a new round until it played. */
export function fromFormat2(table: Fields): Fields {
  const result = v.safeParse(withActors, { ...table, combatants: withActorsFromFormat1(table.combatants) });
  if (!result.success) return table;
  const { round, combatants } = result.output;
  return {
    ...result.output,
    combatants: combatants.map((one) => ({ ...one, actor: inStep(one.actor, round, one.card) })),
  };
}

/** A figure that was not typed was worked out from dice that nobody had entered, so it is left out. */
function notedIn(actor: Character): Partial<PlayerSeat> {
  const { parry, dodge, toughness, armour } = actor.npc ?? {};
  const summary = { ...asNoted(summarise(actor)), parry, dodge, toughness, armour, conditions: actor.conditions };
  const written = actor.custom.map(({ name, text }) => [name, text].filter(Boolean).join("\n"));
  const injuries = actor.injuries.flatMap(({ id }) => findEntry(id)?.name ?? []).map(({ fr, en }) => `${fr} / ${en}`);
  return {
    summary,
    notes: [actor.notes, ...written, ...injuries].filter(Boolean).join("\n\n").slice(0, LONGEST_TEXT),
    hits: actor.hit?.damage === undefined ? [] : [actor.hit],
    received: actor.received,
  };
}

/** A player becomes a summary. A seated sheet had kept up with the rounds so far. */
export function fromFormat3(table: Fields): Fields {
  const result = v.safeParse(withActors, table);
  if (!result.success) return table;
  const { round, combatants } = result.output;
  const upgrade = ({ actor, ...one }: (typeof combatants)[number]): object =>
    one.player ? { ...one, ...notedIn(actor), since: round || undefined } : { ...one, actor };
  return JSON.parse(JSON.stringify({ ...result.output, combatants: combatants.map(upgrade) })) as Fields;
}

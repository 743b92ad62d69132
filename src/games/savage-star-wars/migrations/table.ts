import * as v from "valibot";
import type { Card } from "../../../chance/cards";
import { SHAKEN } from "../rules/character/conditions";
import { dieAt, stepOfSides } from "../rules/character/die-steps";
import type { CharacterOutline } from "../rules/format/character";
import type { Hit, Token } from "../rules/format/play";
import { distinctName, evenTraits } from "../rules/npc/making";
import { withCombatantsInStep } from "../rules/table/roster";
import { tableSchema } from "../rules/table/table";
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

/** In format 2, a combatant with nothing under way was not told of a new round until it played. */
export function fromFormat2(table: Record<string, unknown>): Record<string, unknown> {
  const result = v.safeParse(tableSchema, { ...table, combatants: withActorsFromFormat1(table.combatants) });
  return result.success ? withCombatantsInStep(result.output) : table;
}

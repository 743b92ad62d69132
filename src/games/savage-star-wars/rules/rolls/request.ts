import type { Line } from "../../../../chance/lines";
import type { TraitPool } from "../../../../chance/trait-roll";
import type { Step } from "../character/die-steps";
import type { Token } from "../format/play";
import type { Target } from "../format/summary";

export interface Limit {
  id: string;
  step: Step;
  /** Its specialisation is not owned. */
  lacking?: boolean;
}

interface Common {
  /** The trait rolled or, for damage, the one that made the attack. Without it, no modifier of the character applies. */
  trait?: string;
  specialisation?: string;
  /** What the roll is for. Once given, even empty, only the purposes named in `switches` are still offered. */
  purposes?: string[];
  /** The player's switches; the others keep their default. */
  switches?: Record<string, boolean>;
  /** Modifiers that belong to this roll alone. */
  lines?: Line[];
  /** The players' free modifier. */
  situation?: number;
  target?: number;
  /** Tokens that paid for this roll before it was made. In a fight the round already counts them. */
  spent?: Token[];
  noBlack?: boolean;
  /** No token may be spent on it: the dice are not the character's. */
  noTokens?: boolean;
  technique?: Technique;
  /** Whom it is aimed at. The dice of a burst go to each in turn. */
  against?: Target[];
}

export interface Opposition {
  /** The opponent's, once it is known. */
  total?: number;
  /** The opponent acted first, so a tie is enough. */
  resists?: boolean;
}

/** An attack made for something else than a plain hit. `rate` is the rate of fire that is spent. */
export type Technique = { kind: "disarm" | "break" } | { kind: "suppress"; rate: number };

export interface TraitRequest extends Common {
  kind: "trait";
  /** It was asked for by its skill alone, so the player may pick another specialisation. */
  anySpecialisation?: boolean;
  /** Dice given outright, in place of a trait. */
  pool?: TraitPool;
  /** Trait dice before Edges add any. */
  count?: number;
  raiseStep?: number;
  /** One roll for a whole group of Extras, which has a Wild Die. */
  asGroup?: boolean;
  /** A second skill, whose die is rolled if it is the lower. */
  limit?: Limit;
  /** Entries whose penalty does not count. */
  waived?: string[];
  /** One token of the round whose bonus does not count. */
  withoutBonusOf?: Token;
  /** Which of the target's figures it must reach. */
  defence?: "parry" | "dodge";
  /** The weapon's short, medium and long range, for a target whose distance is known. */
  range?: number[];
  /** Of the vehicle that carries the weapon. */
  size?: number;
  /** The weapon fires only ahead. */
  fixed?: boolean;
  /** One roll for all its targets: aimed at a `spot`, or compared with the defences of `each`. */
  covers?: "spot" | "each";
  opposed?: Opposition;
  /** What allies' Support adds up to. */
  support?: number;
}

export interface DamageRequest extends Common {
  kind: "damage";
  /** The sides of each die; all of them ace. */
  dice: number[];
  /** Whether one of them is the Strength die. */
  strength?: boolean;
  /** The attack had a raise. */
  raise?: boolean;
}

export type RollRequest = TraitRequest | DamageRequest;

import type { RolledDie } from "../../../../chance/dice";
import type { Localized } from "../../../../i18n/localized";
import type { Suffered } from "../combat/fear";
import type { Manoeuvre } from "../combat/manoeuvres";
import type { Run } from "../combat/running";
import type { Activation } from "../force/activation";
import type { Draw } from "../force/draw";
import type { Ask, Consequence } from "../format/asks";
import type { Duty } from "../format/duty";
import type { Power, Received, TimeLeft } from "../format/force";
import type { Injury } from "../format/play";
import type { WeaponItem } from "../gear/weapons";
import type { InjuryRoll } from "../harm/incapacitation";
import type { LooseRoll } from "../rolls/loose";
import type { TableResult } from "../rolls/random-tables";
import type { Throw } from "../rolls/roll";
import type { AllyOutcomes } from "./ally-outcomes";
import type { Outcome } from "./outcomes";

/** Rolls that need nothing but their name to be made and settled. */
export type NamedRoll =
  "unshake" | "unstun" | "bleeding-out" | "incapacitation" | "rage" | "calm" | "black-test" | "evade" | "resist-power";

/** What a roll is for, with all that is needed to settle and describe it whatever becomes of the sheet. */
export type Intent =
  | { kind: NamedRoll }
  | { kind: "support" }
  | { kind: "stabilise" }
  | { kind: "test" }
  | { kind: "resist-test" }
  | { kind: "manoeuvre"; manoeuvre: Manoeuvre }
  /** For a vehicle that has no sheet in the app. */
  | { kind: "vehicle-soak" }
  | { kind: "duty"; duty: Duty }
  /** It goes by the trait's name unless it has its own. */
  | { kind: "plain"; name?: Localized }
  | { kind: "resist-fatigue"; name?: Localized; cause?: string }
  /** `weapon` is as it was before the attack. `dealt` lists the hits whose damage has been rolled. */
  | { kind: "attack"; weapon: WeaponItem; dealt: string[]; bySkill?: boolean }
  /** For a power, `weapon` only carries the armour piercing. `attack` is the roll that hit, and `hit` which of its hits. */
  | { kind: "damage"; weapon: WeaponItem; power?: Power; attack?: string; hit?: string; rider?: Consequence }
  /** `wounds` are those of the hit. */
  | { kind: "soak"; wounds: number; absorption?: Draw }
  /** `wounds` are the patient's, which no roll can exceed. */
  | { kind: "heal"; care: string; wounds: number; self: boolean }
  /** `cause` is a power, which adds `worse` to the table and puts an Extra to flight. */
  | { kind: "fear"; suffered?: Suffered; cause?: { source: string; worse: number; effect?: Consequence } }
  /** Against a power that holds until its target is rid of it. */
  | { kind: "shake-off"; received: Received }
  /** A roll that somebody else has asked for. */
  | { kind: "answer"; ask: Ask }
  | { kind: "meditate"; duration: string }
  | { kind: "activate"; activation: Activation; draw: Draw; dealt?: number[] }
  | { kind: "maintain"; active: string; power?: Power; added: TimeLeft; draw: Draw }
  | { kind: "run"; run: Run }
  | { kind: "injury"; injury: InjuryRoll; lasts: Injury["lasts"] }
  | { kind: "cheat-death"; die: RolledDie }
  /** Damage that a rule deals, such as a fall's. */
  | { kind: "hazard"; name: Localized; nonLethal?: boolean }
  | { kind: "table"; name: Localized; result: TableResult }
  /** Typed dice that tokens can reroll. */
  | { kind: "typed"; notation: string }
  /** Typed dice that no token can touch: a plain sum, or several rolls. `lines` are the character's, if asked for. */
  | ({ kind: "loose" } & LooseRoll);

export type IntentOf<Kind extends Intent["kind"]> = Intent & { kind: Kind };

/** The one record of a roll. The panel, the history and the journal all describe it from here. */
export interface OpenRoll<Kind extends Intent["kind"] = Intent["kind"]> {
  /** That of the move that opened it. */
  id: string;
  at: number;
  /** Higher for a roll that was made or changed later. */
  order: number;
  /** Which round of which game session it belongs to. */
  moment: string;
  /** The NPC that made it, in a record that holds several. */
  owner?: string;
  /** The Extra of a group who made it. */
  member?: number;
  /** The move that fired it, if it is a shot of a volley. */
  volley?: string;
  intent: IntentOf<Kind>;
  /** Absent for a card alone, and for dice that cannot be rerolled: those are in the intent. */
  thrown?: Throw;
  /** What it cost for good. */
  paid: Outcome[];
  /** What follows from its result, and is taken back if the result changes. */
  applied: Outcome[];
  /** The same, for the roller's allies. */
  appliedToAllies?: AllyOutcomes[];
  /** Its result has gone to its targets. */
  sent?: boolean;
  /** Blue tokens that the player has owned to spending against the Code. */
  confessed?: number;
}

export const intendedPower = (intent: IntentOf<"activate" | "maintain">): Power | undefined =>
  intent.kind === "activate" ? intent.activation.power : intent.power;

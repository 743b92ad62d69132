import type { JSX } from "preact";
import type { Character } from "../rules/format/character";
import type { Intent, OpenRoll } from "../rules/open-rolls/open-roll";
import type { Throw } from "../rules/rolls/roll";
import type { Verdict } from "../rules/rolls/verdict";

type Kind = Intent["kind"];
type View<Props> = (props: Props) => JSX.Element | null;

export interface RollProps<Of extends Kind = Kind> {
  actor: Character;
  roll: OpenRoll<Of>;
  /** Play has moved on, so nothing may change the roll. */
  settled: boolean;
}

export interface DiceProps<Of extends Kind = Kind> extends RollProps<Of> {
  thrown: Throw;
  verdict: Verdict;
}

/** What a kind of roll adds to the panel, around dice that can be rerolled. */
export interface DiceView<Of extends Kind = Kind> {
  /** Above the dice. */
  Intro?: View<DiceProps<Of>>;
  /** Under the result. */
  Consequences?: View<DiceProps<Of>>;
  /** The next step, at the very bottom. */
  Next?: View<DiceProps<Of>>;
}

/** For a card alone, or dice that cannot be rerolled. */
export interface BareView<Of extends Kind = Kind> {
  Body: View<RollProps<Of>>;
  Next?: View<RollProps<Of>>;
}

/** The view of each kind of roll. The features fill it in, so the roll panel imports none of them. */
export interface RollViews {
  dice: { [Of in Kind]?: DiceView<Of> };
  bare: { [Of in Kind]?: BareView<Of> };
}

import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Choices } from "../../rules/force/activation";
import { asksFirst } from "../../rules/force/forms";
import type { Power } from "../../rules/format/force";
import { PANELS } from "./panel-ids";
import { useOpener } from "./seat-panel";

/** The choices are kept in the panel's argument, and so outlive a reload or a visit to a rule. */
export interface AboutPower {
  power: string;
  choices?: Choices;
}

/** `activate` goes straight to the card, unless a form or a trait must be named first. */
export function usePower(power: Power): { activate: () => void; openOptions: () => void } {
  const seat = useSeat();
  const ask = useOpener<AboutPower>(PANELS.question);
  const open = useOpener<AboutPower>(PANELS.power);
  const about = { power: power.id };
  return {
    activate: () => (asksFirst(power) ? ask(about) : dispatch(seat, "activate", about)),
    openOptions: () => open(about),
  };
}

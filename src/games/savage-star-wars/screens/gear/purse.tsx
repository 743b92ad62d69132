import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { number } from "../../../../i18n/format";
import { draftOf } from "../../../../ui/draft";
import { NumberField, TextField } from "../../../../ui/fields";
import { ConfirmButton, FormPanel } from "../../../../ui/form";
import { closePanel, openPanel } from "../../../../ui/panels";
import { useTyping } from "../../../../ui/use-typing";
import type { How } from "../../dispatch/command";
import { dispatch } from "../../dispatch/dispatch";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { MOST_CREDITS } from "../../rules/format/gear";
import { t } from "../../words/gear/gear";

const PANEL = "credits";

/** A plain number corrects the total as it is typed. One with a sign is added to it, on Enter or on leaving the field. */
export function CreditsField({ credits }: { credits: number }): JSX.Element {
  const [step, setStep] = useState<number>();
  const [entries, setEntries] = useState(0);
  const apply = (event: Event): void => {
    event.preventDefault();
    if (step === undefined) return;
    if (step !== 0) dispatch(activeSeat(), "credits", { by: step });
    setStep(undefined);
    setEntries(entries + 1);
  };
  const correct = (total: number): void =>
    saveForm(
      activeSeat(),
      () => t.credits,
      (character) => ({ ...character, credits: total }),
      "credits",
    );
  return (
    <form onSubmit={apply} onFocusOut={apply}>
      <NumberField
        key={entries}
        label={t.credits}
        value={credits}
        min={-MOST_CREDITS}
        max={MOST_CREDITS}
        unit="credits"
        onChange={correct}
        onStep={setStep}
      />
      {!!step && <small role="status">{t.willBe(number(credits + step))}</small>}
    </form>
  );
}

type Spend = (args: { by: number; reason: string }, how: How) => void;

const fromOwnPurse: Spend = (args, how) => dispatch(activeSeat(), "credits", args, how);

/** `balance` says whose credits they are, and how many. */
export function GainOrSpend({ balance, onMove = fromOwnPurse }: { balance: string; onMove?: Spend }): JSX.Element {
  const { value, set } = draftOf<{ amount?: number; reason: string }>(PANEL, { reason: "" });
  useTyping(PANEL, value.amount === undefined);
  const move = (sign: number) => (): void => {
    closePanel(PANEL);
    onMove({ by: sign * (value.amount ?? 0), reason: value.reason.trim() }, { tells: true });
  };
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        {t.gainOrSpend}
      </button>
      <FormPanel
        id={PANEL}
        title={t.credits}
        footer={
          <div class="cells">
            <ConfirmButton class="button" onConfirm={move(1)}>
              {t.gain}
            </ConfirmButton>
            <ConfirmButton onConfirm={move(-1)}>{t.spend}</ConfirmButton>
          </div>
        }
      >
        <p class="muted">{balance}</p>
        <NumberField
          label={t.amount}
          unit="credits"
          value={value.amount}
          min={1}
          max={MOST_CREDITS}
          onChange={(amount) => set({ amount })}
        />
        <TextField prose label={t.reason} value={value.reason} onChange={(reason) => set({ reason })} />
      </FormPanel>
    </>
  );
}

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { messages } from "../../../../i18n/messages";
import { withChance } from "../../../../ui/with-chance";
import { fear } from "../../data/rules/dice.yaml";
import { profileOf } from "../../rules/character/profile";
import { FEAR_REQUEST, rollFright, sufferFright, sufferNausea, type Fright } from "../../rules/combat/named-rolls";
import { isCriticalFailure } from "../../rules/rolls/verdict";
import { nameOf } from "../names";
import { continueSession, type SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { OutcomeNotice } from "./outcome-notice";

const t = messages({
  steady: { en: "You keep your nerve.", fr: "Vous gardez votre sang-froid." },
  which: {
    en: "Tap −1 for any fear penalty, then choose what you face.",
    fr: "Touchez −1 s’il y a un malus de Terreur, puis choisissez ce qui vous fait face.",
  },
  nausea: { en: "Nausea", fr: "Nausée" },
  terror: { en: "Terror: roll on the table", fr: "Table de Terreur" },
  sickened: { en: "Shaken, and a level of Fatigue.", fr: "Secoué, et un niveau de Fatigue." },
  table: {
    en: (total: number, effect: string) => `Table, ${total}: ${effect}.`,
    fr: (total, effect) => `Table, ${total} : ${effect}.`,
  },
  byHand: { en: "Note it on your sheet yourself.", fr: "À reporter vous-même sur la fiche." },
});

/** The consequences are part of the roll's settlement, so that a reroll which succeeds takes them back. */
export function rollFear(): void {
  const suffered = signal<{ nausea: boolean; fright?: Fright } | undefined>(undefined);

  function Choice({ session, verdict }: SessionProps): JSX.Element | null {
    if (verdict.best.outcome === "success" || suffered.value) return null;
    const profile = session.roll.character && profileOf(session.roll.character);
    const face = (nausea: boolean): void =>
      withChance(
        (chance) =>
          !nausea || isCriticalFailure(verdict)
            ? rollFright(verdict.best, session.roll.request.situation ?? 0, chance, profile)
            : undefined,
        (fright) => {
          suffered.value = { nausea, fright };
          continueSession(session, (roll) => roll);
        },
      );
    return (
      <div class="cells">
        <button class="button" onClick={() => face(true)}>
          {t.nausea}
        </button>
        <button class="button primary" onClick={() => face(false)}>
          {t.terror}
        </button>
      </div>
    );
  }

  function Effects({ verdict }: SessionProps): JSX.Element {
    const steady = verdict.best.outcome === "success";
    const { nausea, fright } = suffered.value ?? {};
    const effects = [
      nausea && t.sickened,
      fright && t.table(fright.total, local(fright.row.name)),
      fright && !fright.row.condition && t.byHand,
    ];
    return (
      <OutcomeNotice good={steady} rule={fear.id}>
        {steady ? t.steady : effects.filter(Boolean).join(" ") || t.which}
      </OutcomeNotice>
    );
  }

  startRoll({
    title: () => nameOf(fear.id),
    request: FEAR_REQUEST,
    settle(character, { best }) {
      const { nausea, fright } = (best.outcome !== "success" && suffered.peek()) || {};
      const sickened = nausea ? sufferNausea(character) : character;
      return fright ? sufferFright(sickened, fright) : sickened;
    },
    Consequences: Effects,
    Next: Choice,
  });
}

import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { fear } from "../../data/rules/dice.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { isExtra } from "../../rules/character/members";
import { frightAt } from "../../rules/combat/fear";
import type { Character } from "../../rules/format/character";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { nameOf } from "../../words/names";
import { othersText } from "../../words/others";

const t = translations({
  steady: { en: "You keep your nerve.", fr: "Vous gardez votre sang-froid." },
  which: {
    en: "Tap −1 for any fear penalty, then choose what you face.",
    fr: "Touchez −1 s’il y a un malus de Terreur, puis choisissez ce qui vous fait face.",
  },
  counted: {
    en: (penalty: string) => `A fear penalty of ${penalty} is counted. Choose what you face.`,
    fr: (penalty) => `Un malus de Terreur de ${penalty} est compté. Choisissez ce qui vous fait face.`,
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

const flees = (actor: Character, { intent }: OpenRoll<"fear">): boolean => !!intent.cause && isExtra(actor);

function Choice({ actor, roll, verdict, settled }: DiceProps<"fear">): JSX.Element | null {
  const seat = useSeat();
  if (verdict.best.outcome === "success" || roll.intent.suffered || settled || flees(actor, roll)) return null;
  const face = (nausea: boolean): void => dispatch(seat, "face-fear", { roll: roll.id, nausea });
  return (
    <div class="cells">
      {!roll.intent.cause && (
        <button class="button" onClick={() => face(true)}>
          {t.nausea}
        </button>
      )}
      <button class="button primary" onClick={() => face(false)}>
        {t.terror}
      </button>
    </div>
  );
}

function Effects({ actor, roll, thrown, verdict }: DiceProps<"fear">): JSX.Element {
  const { situation = 0 } = thrown.request;
  const prompt = situation < 0 ? t.counted(signed(situation)) : t.which;
  const steady = verdict.best.outcome === "success";
  const { nausea, table } = roll.intent.suffered ?? {};
  const effects = [
    flees(actor, roll) && othersText.flees,
    nausea && t.sickened,
    table && t.table(table, local(frightAt(table).name)),
    table && !frightAt(table).condition && t.byHand,
  ];
  return (
    <OutcomeNotice good={steady} rule={fear.id}>
      {steady
        ? t.steady
        : effects.filter(Boolean).join(" ") ||
          (roll.intent.cause ? othersText.takesHold(nameOf(roll.intent.cause.source)) : prompt)}
    </OutcomeNotice>
  );
}

export const fearView: DiceView<"fear"> = { Consequences: Effects, Next: Choice };

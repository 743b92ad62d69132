import type { JSX } from "preact";
import { counted, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { Faces } from "../../../../ui/die";
import { RuleLink } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { berserk } from "../../data/edges/background.yaml";
import { support, tests } from "../../data/rules/dice.yaml";
import { fatigue, firstAid, soak } from "../../data/rules/harm.yaml";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { BareView, DiceView, RollProps } from "../../parts/roll-view";
import { findEntry } from "../../rules/character/catalog";
import { supportBonus } from "../../rules/combat/named-rolls";
import { healedBy, woundsHealed } from "../../rules/harm/healing";
import { woundsSoaked } from "../../rules/harm/hit";
import { BLEEDING_OUT, degreeOf } from "../../rules/harm/incapacitation";
import { STUNNED } from "../../rules/harm/turn-rolls";
import { actionText } from "../../words/combat/actions";
import { fightText } from "../../words/combat/fight";
import { healingText } from "../../words/combat/healing";
import { tooOldText } from "../../words/force/too-old";
import { nameOf } from "../../words/names";
import { CarryOn } from "./aftermath";

const t = translations({
  noHelp: { en: "Your ally gains nothing.", fr: "Votre allié n’y gagne rien." },
  helps: { en: (bonus: string) => `${bonus} to your ally’s roll.`, fr: (bonus) => `${bonus} au jet de votre allié.` },
  testFails: { en: "The Test has no effect.", fr: "L’Épreuve reste sans effet." },
  opposed: {
    en: (attribute: string, total: number) =>
      `The foe must reach ${total} with ${attribute}, or be Distracted or Vulnerable; a raise over their total also Shakes them.`,
    fr: (attribute, total) =>
      `L’adversaire doit atteindre ${total} en ${attribute}, sinon il est Distrait ou Vulnérable ; une Prouesse sur son total le rend aussi Secoué.`,
  },
  vehicleSoaked: {
    en: (count: number) => `The vehicle is spared ${counted(count, "Wound")}.`,
    fr: (count) => `Le véhicule évite ${counted(count, "Blessure")}.`,
  },
  tired: { en: "You take a level of Fatigue.", fr: "Vous prenez un niveau de Fatigue." },
  running: { en: "Running weighs on every action of this turn.", fr: "Courir pénalise toutes les actions de ce tour." },
  counted: {
    en: "Your rolls count it until the next round. To clear it, tap its switch on the sheet.",
    fr: "Vos jets en tiennent compte jusqu’au round suivant. Pour l’ôter, touchez sa pastille sur la fiche.",
  },
});

export const unstunView: DiceView<"unstun"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={best.outcome === "success"} rule={STUNNED}>
      {best.outcome !== "success"
        ? fightText.stillStunned
        : best.raises > 0
          ? fightText.cameRoundFast
          : fightText.cameRound}
    </OutcomeNotice>
  ),
};

export const bleedingView: DiceView<"bleeding-out"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={best.raises > 0} rule={BLEEDING_OUT}>
      {best.outcome !== "success" ? fightText.bledOut : best.raises > 0 ? fightText.stable : fightText.holdsOn}
    </OutcomeNotice>
  ),
  Next: CarryOn,
};

export const stabiliseView: DiceView<"stabilise"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={best.outcome === "success"} rule={BLEEDING_OUT}>
      {best.outcome === "success" ? healingText.stabilised : healingText.stillBleeding}
    </OutcomeNotice>
  ),
};

export const calmView: DiceView<"calm"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={best.outcome === "success"} rule={berserk.id}>
      {best.outcome === "success" ? fightText.calmed : fightText.stillRaging}
    </OutcomeNotice>
  ),
};

export const healView: DiceView<"heal"> = {
  Consequences: ({ roll: { intent, applied }, thrown, verdict: { best } }) => {
    const byHand = !intent.self && !thrown.request.against?.length && healingText.byHand;
    const tooOld = intent.care === firstAid.id && tooOldText(applied, woundsHealed(firstAid, degreeOf(best)));
    return (
      <OutcomeNotice good={best.outcome === "success"} rule={intent.care}>
        {[healingText.healed(healedBy(intent, best)), tooOld, byHand].filter(Boolean).join(". ")}
      </OutcomeNotice>
    );
  },
  Next: CarryOn,
};

export const supportView: DiceView<"support"> = {
  Consequences({ verdict: { results } }) {
    const bonuses = results.map(supportBonus);
    return (
      <OutcomeNotice good={bonuses.some((bonus) => bonus > 0)} rule={support.id}>
        {bonuses.some(Boolean) ? t.helps(bonuses.map(signed).join(" / ")) : t.noHelp}
      </OutcomeNotice>
    );
  },
};

export const testView: DiceView<"test"> = {
  Consequences: ({ thrown: { request }, verdict: { best, plan } }) => {
    const won =
      plan?.raisesFrom === undefined
        ? t.opposed(nameOf(findEntry(request.trait ?? "")?.attribute ?? ""), best.total)
        : actionText[best.raises > 0 ? "rattledAndShaken" : "rattled"];
    return (
      <OutcomeNotice good={best.outcome === "success"} rule={tests.id}>
        {best.outcome === "success" ? won : t.testFails}
      </OutcomeNotice>
    );
  },
};

export const vehicleSoakView: DiceView<"vehicle-soak"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={woundsSoaked(best) > 0} rule={soak.id}>
      {t.vehicleSoaked(woundsSoaked(best))}
    </OutcomeNotice>
  ),
};

export const fatigueView: DiceView<"resist-fatigue"> = {
  Consequences: ({ verdict: { best } }) =>
    best.outcome === "success" ? null : (
      <OutcomeNotice good={false} rule={fatigue.id}>
        {t.tired}
      </OutcomeNotice>
    ),
};

function Ran({
  actor,
  roll: {
    intent: { run },
  },
}: RollProps<"run">): JSX.Element {
  return (
    <>
      <div class="cluster" role="status">
        <span class="grow">
          <Faces die={run.die} />
        </span>
        <span class="figure" data-testid="run-total">
          {fightText.squares(run.squares)}
        </span>
      </div>
      <LineList base lines={run.lines} nameOf={nameOf} />
      <small>
        <RuleLink id="rule/running">{t.running}</RuleLink> {actor.fight && t.counted}
      </small>
    </>
  );
}

export const runView: BareView<"run"> = { Body: Ran };

import type { JSX } from "preact";
import { translations } from "../i18n/translations";
import { Switch } from "./choices";
import { realCards, realDice } from "./with-chance";

const t = translations({
  dice: { en: "I roll real dice", fr: "Je lance de vrais dés" },
  cards: { en: "I draw real cards", fr: "Je tire de vraies cartes" },
});

/** Two rows of a `.list`. */
export function RealChanceSwitches(): JSX.Element {
  return (
    <>
      <Switch label={t.dice} checked={realDice.value} onChange={(on) => (realDice.value = on)} />
      <Switch label={t.cards} checked={realCards.value} onChange={(on) => (realCards.value = on)} />
    </>
  );
}

import { signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  wildDie: {
    en: (sides: number, target: number) =>
      `Roll your trait’s die and a d${sides}, and keep the better one. On ${target} or more, you succeed.`,
    fr: (sides, target) =>
      `Lancez le dé de votre Trait et un d${sides}, et gardez le meilleur. À ${target} ou plus, c’est réussi.`,
  },
  aces: {
    en: "A die on its highest face is rolled again and added, as often as that happens.",
    fr: "Un dé qui tombe sur sa plus haute face se relance et s’ajoute, autant de fois que cela arrive.",
  },
  raises: {
    en: (step: number, one: number, two: number) =>
      `Every ${step} over the target makes the success better: one raise at ${one}, two at ${two}.`,
    fr: (step, one, two) =>
      `Tous les ${step} points de marge, vous faites mieux : une Prouesse à ${one}, deux à ${two}.`,
  },
  tokens: {
    en: (bonus: number) =>
      `Spend one to reroll or to soak Wounds. A blue also gives ${signed(bonus)} for the round. They come back each session.`,
    fr: (bonus) =>
      `Un jeton relance un jet ou encaisse un coup. Un bleu ajoute ${signed(bonus)} pour le round. Ils reviennent à chaque séance.`,
  },
  dissonance: {
    en: (gain: number, penalty: number, cutOff: number) =>
      `A Force power starts with a card. Too low, and you take ${gain} Dissonance: ${signed(penalty)} to powers for each. At ${cutOff} you are cut off, until you meditate.`,
    fr: (gain, penalty, cutOff) =>
      `Un pouvoir commence par une carte. Trop basse, elle donne ${gain} Dissonance : ${signed(penalty)} aux pouvoirs par point. À ${cutOff}, la Force se tait : méditez.`,
  },
  tryRoll: { en: (sides: number) => `Try a roll with a d${sides}`, fr: (sides) => `Essayer un jet avec un d${sides}` },
});

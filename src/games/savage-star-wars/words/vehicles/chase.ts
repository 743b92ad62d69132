import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import type { Bunch } from "../../rules/chase/field";
import type { ChaseStep, Guard } from "../../rules/format/chase";
import { characterName } from "../names";

export const chaseText = translations({
  chase: { en: "Chase", fr: "Poursuite" },
  start: { en: "Start a chase", fr: "Lancer une poursuite" },
  end: { en: "End the chase", fr: "Clore la poursuite" },
  join: { en: "Add runners", fr: "Ajouter des participants" },
  remove: { en: "Take out of the chase", fr: "Retirer de la poursuite" },
  card: { en: "Chase card", fr: "Carte de poursuite" },
  worth: {
    en: (squares: number) => `A card is ${squares} squares`,
    fr: (squares) => `Une carte vaut ${squares} cases`,
  },
  collision: { en: "Collision", fr: "Collision" },
  ahead: {
    en: (cards: number) => `Forward ${counted(cards, "card")}`,
    fr: (cards) => `Avancer de ${counted(cards, "carte")}`,
  },
  back: {
    en: (cards: number) => `Drop back ${counted(cards, "card")}`,
    fr: (cards) => `Reculer de ${counted(cards, "carte")}`,
  },
  bumped: {
    en: (cards: number) => `Bumped back ${counted(cards, "card")}`,
    fr: (cards) => `Déporté de ${counted(cards, "carte")} en arrière`,
  },
  stays: { en: "No ground gained", fr: "Pas de terrain gagné" },
  faced: { en: "Complication settled", fr: "Complication réglée" },
  escaped: { en: "Escaped", fr: "Échappé" },
  aboard: { en: "Gone aboard", fr: "Monté à bord" },
  tiresMount: { en: "The mount tires", fr: "La monture fatigue" },
  mustAnswer: {
    en: (total: number) => `The rival needs ${total} or more`,
    fr: (total) => `Il faut ${total} ou plus au rival`,
  },
  held: { en: "The rival is held off", fr: "Le rival est tenu en échec" },
  lost: { en: "The rival wins", fr: "Le rival l’emporte" },
  "lost-by-raise": { en: "The rival wins with a raise", fr: "Le rival l’emporte avec une Prouesse" },
});

const t = chaseText;

export const guardNames: Record<Guard, string> = translations({
  evade: { en: "Evade", fr: "Zigzaguer" },
  "evade-as-action": { en: "Evade as an action", fr: "Zigzaguer en une action" },
  steady: { en: "Hold steady", fr: "Stabiliser" },
  none: { en: "Neither evading nor steady", fr: "Ni zigzags ni stabilisation" },
});

export function stepText({
  by = 0,
  spends,
  guard,
  left,
  tiresMount,
  challenges,
  answers,
}: Omit<ChaseStep, "runners" | "round">): string {
  const still = spends && (spends === "moved" ? t.stays : t.faced);
  return (
    [
      by > 0 ? t.ahead(by) : by < 0 ? (spends === "moved" ? t.back : t.bumped)(-by) : still,
      guard && guardNames[guard],
      left && t[left],
      tiresMount && t.tiresMount,
      challenges && t.mustAnswer(challenges.total),
      answers && t[answers],
    ]
      .filter(Boolean)
      .join(" · ") || t.chase
  );
}

/** "Fighter 1", or "Fighter 1, 3" for several of one group. */
export const bunchName = ([first, ...others]: Bunch): string =>
  [characterName(first.body), ...others.map(({ who }) => (who.member ?? 0) + 1)].join(", ");

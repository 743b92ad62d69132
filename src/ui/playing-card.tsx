import type { JSX } from "preact";
import { rankOf, suitOf, type Card, type CardRank } from "../chance/cards";
import { translations } from "../i18n/translations";

const t = translations({
  J: { en: "J", fr: "V" },
  Q: { en: "Q", fr: "D" },
  K: { en: "K", fr: "R" },
  A: { en: "A", fr: "A" },
  nameJ: { en: "Jack", fr: "Valet" },
  nameQ: { en: "Queen", fr: "Dame" },
  nameK: { en: "King", fr: "Roi" },
  nameA: { en: "Ace", fr: "As" },
  C: { en: "of clubs", fr: "de trèfle" },
  D: { en: "of diamonds", fr: "de carreau" },
  H: { en: "of hearts", fr: "de cœur" },
  S: { en: "of spades", fr: "de pique" },
  redJoker: { en: "Red Joker", fr: "Joker rouge" },
  blackJoker: { en: "Black Joker", fr: "Joker noir" },
});

// The selector keeps phones from drawing the suits as emoji.
export const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

const isLetter = (rank: CardRank): rank is "J" | "Q" | "K" | "A" => Number.isNaN(Number(rank));

export const rankSign = (rank: CardRank): string => (isLetter(rank) ? t[rank] : rank);

export function cardName(card: Card): string {
  const rank = rankOf(card);
  const suit = suitOf(card);
  if (!rank || !suit) return card === "red-joker" ? t.redJoker : t.blackJoker;
  return `${isLetter(rank) ? t[`name${rank}`] : rank} ${t[suit]}`;
}

export function PlayingCard({ card, large, dropped }: { card: Card; large?: boolean; dropped?: boolean }): JSX.Element {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const red = card === "red-joker" || suit === "D" || suit === "H";
  const looks = ["playing-card", red && "red", !rank && "joker", large && "large", dropped && "dropped"];
  return (
    <span class={looks.filter(Boolean).join(" ")} role="img" aria-label={cardName(card)}>
      <b>{rank ? rankSign(rank) : "★"}</b>
      {suit ? SUIT_SIGNS[suit] : <i>Joker</i>}
    </span>
  );
}

import { expect, it } from "vitest";
import { remainingCards } from "../../../../../src/chance/cards";
import { forecast } from "../../../../../src/games/savage-star-wars/rules/force/activation-odds";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { adept, cast, planFor } from "./support";

/** Every way that a die can fall. One ace is enough: the modifiers below never ask for more than 12. */
const falls = (sides) =>
  Array.from({ length: sides }, (_, index) => ({
    faces: index + 1 < sides ? [index + 1] : [sides, sides - 1],
    chance: 1 / sides,
  }));

function enumerate(character, choices) {
  const deck = remainingCards(character.dissonanceDeck);
  const hands = choices.takeTime
    ? deck.flatMap((a) => deck.filter((b) => b !== a).map((b) => [a, b]))
    : deck.map((a) => [a]);
  let success = 0;
  for (const hand of hands) {
    for (const trait of falls(8)) {
      for (const wild of falls(6)) {
        const { after } = cast(character, [...hand, ...trait.faces, ...wild.faces], { choices });
        success += (after.activePowers.length * trait.chance * wild.chance) / hands.length;
      }
    }
  }
  return success;
}

const only = (...cards) => remainingCards(cards);
const SHORT_DECK = only("2C", "7H", "8D", "AS", "red-joker", "black-joker");

it.each([
  ["a full deck", {}, {}],
  ["Dissonance that a Joker would lower", { dissonance: 2, dissonanceDeck: SHORT_DECK }, {}],
  ["two cards", { dissonance: 1, dissonanceDeck: SHORT_DECK }, { takeTime: true }],
  ["a threshold that only Aces and Jokers pass", { dissonanceDeck: SHORT_DECK }, { extraPoints: 9 }],
])("matches playing out every card and die, with %s", (_, fields, choices) => {
  const character = adept([], fields);
  const { overall } = forecast(character, planFor(character, { choices }), DEFAULT_OPTIONS);
  expect(overall.success).toBeCloseTo(enumerate(character, choices), 10);
});

it("gives the card's own chance, and that of a raise overall", () => {
  const { card, overall } = forecast(adept(), planFor(adept()), DEFAULT_OPTIONS);
  const raiseAtMinusOne = 1 - (7 / 8) * (1 - 4 / 36);
  const raiseAtPlusOne = 1 - (6 / 8) * (5 / 6);
  expect(card).toBeCloseTo(30 / 54, 10);
  expect(overall.raise).toBeCloseTo((28 * raiseAtMinusOne + 2 * raiseAtPlusOne) / 54, 10);
});

import { describe, expect, it } from "vitest";
import { bestFirst, cardValue, drawCard, shuffledAfterJoker } from "../../src/chance/cards";
import { seededChance } from "../support/seeded";

describe("the deck", () => {
  it("gives 54 different cards, then is shuffled without those still held", () => {
    const chance = seededChance(1);
    let dealt = [];
    for (let drawn = 0; drawn < 54; drawn++) dealt = drawCard(dealt, chance).dealt;
    expect(new Set(dealt).size).toBe(54);
    expect(drawCard(dealt, chance, dealt.slice(1)).card).toBe(dealt[0]);
  });

  it("counts Jack to King as 11 to 13", () =>
    expect(["2C", "10H", "JS", "QD", "KC"].map(cardValue)).toEqual([2, 10, 11, 12, 13]));

  it("breaks ties by spades, hearts, diamonds, clubs", () =>
    expect(["KC", "KD", "AC", "KS", "red-joker", "KH"].sort(bestFirst)).toEqual([
      "red-joker",
      "AC",
      "KS",
      "KH",
      "KD",
      "KC",
    ]));

  it("is shuffled after a Joker only", () => {
    expect(shuffledAfterJoker(["5H", "black-joker"])).toEqual([]);
    expect(shuffledAfterJoker(["5H"])).toEqual(["5H"]);
  });
});

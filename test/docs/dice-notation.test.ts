import { expect, it } from "vitest";
import { formatNotation, NotationError } from "../../src/chance/notation/notation";
import { parseNotation } from "../../src/chance/notation/parse";
import { parseDamage } from "../../src/games/savage-star-wars/rules/gear/damage-notation";
import { distributionOf } from "../../src/games/savage-star-wars/rules/rolls/notation-odds";
import { build, reading, type } from "../../src/games/savage-star-wars/screens/dice/draft";
import { codeIn, read, rowsIn, section } from "./pages";

const PAGE = "docs/dice-notation.md";

/** How the Dice tab reads a text, once the controls have been set to a d10. */
function meaningOf(text: string) {
  build(parseNotation("s10"));
  type(text);
  const { value } = reading;
  if (value instanceof NotationError) return "refused";
  return [formatNotation({ ...value, label: undefined }), value.label].filter(Boolean).join(" labelled ");
}

/** Each meaning, with the page's ways to write it. */
const MEANINGS = {
  s8: ["s8", "sw8"],
  "s4-2": ["s4-2"],
  "2s8": ["2s8"],
  s12w10: ["s12w10"],
  s8t5: ["s8t5", "s8tn5", "s8>=5", "s8 vs 5"],
  s8t5r3: ["s8t5r3"],
  s12t6r6: ["s12tr6"],
  s10t5r3: ["t5r3"],
  e6: ["e6"],
  e6t7: ["e6t7"],
  "4e6": ["4e6", "4xe6"],
  s8w6: ["{1d8!,1d6!}kh1", "{1d8x,1d6x}kh"],
  "2s8w6": ["{1d6!,1d8!,1d8!}kh2"],
  "2d6!+2": ["2d6!+2", "2d6 ! + 2"],
  "d8!+d4!": ["d8!+d4!"],
  "2d6!": ["2d6!!", "2d6x", "2d6x6", "2d6 ie6"],
  "2d6!t7": ["2d6!t7"],
  "d3+1": ["1d3+1"],
  "d20-d4": ["d20-d4"],
  d100: ["d%"],
  "3xs10": ["3xs10", "3 sw10"],
  "3x2d6!": ["3x2d6!"],
  "3x2d6": ["3 2d6"],
  "s8+2": ["(s8+2)"],
  "d8!": ["[[1d8!]]"],
  "s8-2": ["s8+(-2)"],
  "s8 labelled stealth": ["s8 # stealth", "sw8 ! stealth"],
  "s6 labelled notice": ["notice s6", "s6 notice"],
  "s8 labelled Attack 2": ["(Attack 2) sw8"],
  "s8 labelled R2-D2": ['"R2-D2" s8'],
  "2d6! labelled fire": ["2d6![fire]"],
  "4d6r1": ["4d6r1"],
  "3d6 labelled 6:15": ["3d6[6:15]"],
  "3d6t4": ["3d6>4"],
  refused: ["2d6x2", "1d8!>4", "4d6k3", "s8 damage 2d6"],
};

const examples = rowsIn(read(PAGE)).flatMap(([typed]) => codeIn(typed));
const isCommand = (text: string) => /^[/!]/.test(text);

it.each(examples.filter((text) => !isCommand(text)))("reads %s as the page says", (text) => {
  expect(meaningOf(text)).toBe(Object.keys(MEANINGS).find((meaning) => MEANINGS[meaning].includes(text)));
});

it.each(examples.filter(isCommand))("skips %s", (command) => expect(meaningOf(`${command} s8`)).toBe("s8"));

it.each([
  ["s8>5", "s8t5"],
  ["s8+2t5", "s8t5+2"],
  ["3 s10", "3s10"],
])("reads %s as %s", (text, same) => expect(meaningOf(text)).toBe(same));

it("reads the page's forms of a weapon's damage", () => {
  const [, sentence] = section(PAGE, "Other dice").split("damage field");
  const ofStrength = { strength: true, dice: [8], bonus: 0 };
  const ofDice = { strength: false, dice: [6, 6], bonus: 1 };
  expect(codeIn(sentence).map(parseDamage)).toEqual([ofStrength, ofStrength, ofStrength, ofDice]);
});

it("charts a sum until its dice times its range pass 200,000", () => {
  expect(["14d1000", "15d1000"].map((text) => !!distributionOf(parseNotation(text)))).toEqual([true, false]);
});

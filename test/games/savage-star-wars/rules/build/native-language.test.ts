import { expect, it } from "vitest";
import { addCustom, blankCustom, takeCustom } from "../../../../../src/games/savage-star-wars/rules/build/custom";
import { setSpecies } from "../../../../../src/games/savage-star-wars/rules/build/edits";
import { knownLanguages, nativeLanguage } from "../../../../../src/games/savage-star-wars/rules/character/languages";
import { built } from "./outlines";

const togruta = blankCustom("species", "1", "Togruta");
const becoming = (entry) => takeCustom(addCustom(built({ languages: ["binary"] }), entry), entry);

it("gives a new species Basic, unless it names another language", () => {
  expect(knownLanguages(becoming(togruta))).toEqual(["basic", "binary"]);
  expect(nativeLanguage(becoming({ ...togruta, language: "Togruti" }))).toBe("Togruti");
});

it("keeps the language spoken so far under a species that names none", () => {
  const wookiee = addCustom(built({ species: "wookiee" }), { ...togruta, language: undefined });
  expect(knownLanguages(setSpecies(wookiee, togruta.id))).toEqual(["shyriiwook"]);
});

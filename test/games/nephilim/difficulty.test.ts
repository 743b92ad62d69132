import { expect, test } from "vitest";
import { circumstances } from "../../../src/games/nephilim/data/difficulty.yaml";
import {
  difficultyOf,
  FIRST_ATTEMPT,
  marginOf,
  nextAttempt,
  unstatedPairs,
  withCircumstance,
} from "../../../src/games/nephilim/rules/difficulty";
import byName from "../../examples/adapters/difficulty";

const attempt = (base, ids) => ids.split(" ").reduce(withCircumstance, { ...FIRST_ATTEMPT, base });

const PRINTED = {
  "Action effectuée dans une mêlée": 10,
  "Action effectuée en pleine course": 10,
  "Action effectuée en marche": 5,
  "Action effectuée en aveugle": 15,
  "Action effectuée dans l'immobilité": -5,
  "Cible couverte légèrement": 5,
  "Cible couverte partiellement": 10,
  "Cible couverte presque totalement": 15,
  "Cible en pleine course": 10,
  "Cible en marche": 5,
  "Cible immobile": -5,
  "Cible dominée": -5,
  "Cible en hauteur": 5,
  "Cibles multiples": 5,
  "Obscurité totale": 20,
  "Faible lumière": 15,
  "Clair de lune": 10,
  "Lumière aveuglante": 10,
  Brume: 5,
  Brouillard: 10,
  "Fumée épaisse": 15,
};

test("knows the 21 modifiers by name, and no other", () => {
  const valueOf = (name) => byName({ base: 0, circumstances: [name] }).nd;
  expect(Object.fromEntries(Object.keys(PRINTED).map((name) => [name, valueOf(name)]))).toEqual(PRINTED);
  expect(circumstances.modifiers).toHaveLength(21);
  expect(() => valueOf("Pluie")).toThrow("Pluie");
});

test("adds circumstances and wounds to the base", () => {
  const fight = attempt(15, "melee walking partial-cover moonlight");
  expect([difficultyOf(fight), difficultyOf({ ...fight, wounds: 5 })]).toEqual([50, 55]);
});

test("has no floor", () => {
  expect(difficultyOf(attempt(15, "still target-still dominated"))).toBe(0);
  expect(difficultyOf(attempt(10, "still target-still dominated"))).toBe(-5);
});

test("a choice replaces the other of its group", () => {
  expect(difficultyOf(attempt(20, "walking running light-cover near-total-cover"))).toBe(45);
});

test("counts both acting blind and darkness, and says so", () => {
  const worst = attempt(40, "melee running blind near-total-cover target-running high-up multiple darkness smoke");
  expect(difficultyOf(worst)).toBe(145);
  expect(unstatedPairs(worst).map((pair) => pair.map(({ id }) => id))).toEqual([["blind", "darkness"]]);
});

test("the next action keeps the light and the air", () => {
  const next = nextAttempt({ ...attempt(20, "melee moonlight fog high-up"), wounds: 5, other: 2, rolled: 30 });
  expect(next).toEqual({ base: 20, circumstances: ["moonlight", "fog"], wounds: 0, other: 0 });
});

test("gives the margin of a typed total", () => {
  const margins = [undefined, 20, 25, 31].map((rolled) => marginOf({ ...attempt(15, "melee"), rolled }));
  expect(margins).toEqual([undefined, -5, 0, 6]);
});

import { describe, expect, it } from "vitest";
import { catalog } from "../../../../src/games/savage-star-wars/rules/character/catalog";
import creation from "./creation.cases";
import dice from "./dice.cases";
import force from "./force.cases";
import modifiers from "./modifiers.cases";
import play from "./play.cases";
import stats from "./stats.cases";
import { picksOf } from "./support";

// Every figure in these cases comes from the rulebook, never from the data under test.
const CASES = { modifiers, dice, stats, creation, play, force };

describe.each(Object.entries(CASES))("effects on %s", (_, cases) => {
  it.each(cases.map(({ who, what, check }) => [`${who}: ${what}`, check]))("%s", (_name, check) => check());
});

it("has a case for every ability, Hindrance and Edge that has an effect", () => {
  const tested = Object.values(CASES).flatMap((cases) => cases.map(({ who }) => picksOf(who)[0]?.id));
  const untested = catalog
    .filter(({ id }) => /^(ability|hindrance|edge)\//.test(id) && !tested.includes(id))
    .filter((entry) => [entry, ...(entry.variants ?? [])].some(({ effects }) => effects?.length));
  expect(untested.map(({ id }) => id)).toEqual([]);
});

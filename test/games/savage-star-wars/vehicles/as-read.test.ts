// @vitest-environment happy-dom
import { computed } from "@preact/signals";
import { expect, it } from "vitest";
import { SAMPLE_VEHICLES } from "../../../../src/games/savage-star-wars/data/sample-vehicles";
import { berthName, flightAmong, sceneryOf } from "../../../../src/games/savage-star-wars/rules/table/berths";
import { emptyLibrary } from "../../../../src/games/savage-star-wars/rules/table/library";
import { searchLibrary } from "../../../../src/games/savage-star-wars/rules/table/library-search";
import { sampleDesign } from "../../../../src/games/savage-star-wars/rules/vehicles/designs";
import { designAsRead, libraryAsRead, tableAsRead } from "../../../../src/games/savage-star-wars/state/as-read";
import { vehicleName } from "../../../../src/games/savage-star-wars/words/vehicles/design";
import { chosenLanguage, inBothLanguages } from "../../../../src/i18n/language";
import { tableOf } from "../others/scene";

const design = sampleDesign(SAMPLE_VEHICLES[0], "en");
chosenLanguage.value = "fr";

it("flights added in English are read in French at the table, each with its letter and its numbers", () => {
  const first = flightAmong([], { design, count: 1 }, "a", String).berth;
  const second = flightAmong([first], { design, count: 2 }, "b", String).berth;
  const { vehicles, hulls } = tableAsRead(sceneryOf({ ...tableOf(), vehicles: [first, second] }));
  expect(vehicles.map(berthName)).toEqual(["Motojet", "Motojet B"]);
  expect(hulls[1].members.map(({ name }) => name)).toEqual(["Motojet B 1", "Motojet B 2"]);
});

it("a kept design is found by the name that is shown", () => {
  const library = libraryAsRead({ ...emptyLibrary(), vehicles: [{ id: "a", design }] });
  expect(searchLibrary(library, "motojet").vehicles).toHaveLength(1);
});

it("a label names it in both languages, and leaves the screen in its own", () => {
  const shown = computed(() => designAsRead(design));
  chosenLanguage.value = "en";
  expect(inBothLanguages(() => vehicleName(shown.value))).toEqual({ en: "Hoverbike", fr: "Motojet" });
  expect(shown.value.name).toBe("Hoverbike");
  chosenLanguage.value = "fr";
});

import { describe, expect, it } from "vitest";
import { EMBLEM_ICONS } from "../../../../src/games/savage-star-wars/data/emblems";
import { SAMPLE_VEHICLES } from "../../../../src/games/savage-star-wars/data/sample-vehicles";
import { VEHICLE_EMBLEM_ICONS } from "../../../../src/games/savage-star-wars/data/vehicle-emblems";
import { specialisationsOf } from "../../../../src/games/savage-star-wars/rules/character/catalog";
import { CRAFTS } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { sampleDesign } from "../../../../src/games/savage-star-wars/rules/vehicles/designs";
import { vehicleEmblem } from "../../../../src/games/savage-star-wars/rules/vehicles/figures";

const designs = SAMPLE_VEHICLES.map((sample) => sampleDesign(sample, "en"));
const named = (name: string) => designs.find((design) => design.name === name);

/** What fan conversions to SWADE give. Toughness includes the armour, and seats include the crew. */
const SPEEDER = { size: [1, 4], handling: [0, 2], toughness: [9, 12], armour: [2, 3], seats: [1, Infinity] };
const RANGES = {
  repulsorcraft: SPEEDER,
  airspeeder: SPEEDER,
  starfighter: { size: [6, 8], handling: [2, 3], toughness: [20, 30], armour: [5, 7], seats: [1, 2] },
  transport: { size: [10, 12], handling: [0, 1], toughness: [30, 35], armour: [7, 8], seats: [2, Infinity] },
  walker: { size: [6, 10], handling: [-2, 0], toughness: [20, 30], armour: [5, 8], seats: [1, 3] },
};

describe("the sample vehicles", () => {
  it.each(designs)("$name is within the ranges of its craft", (design) => {
    const written = { ...design, toughness: design.toughness + design.armour };
    for (const [figure, [least, most]] of Object.entries<number[]>(RANGES[design.craft])) {
      expect(written[figure], figure).toBeGreaterThanOrEqual(least);
      expect(written[figure], figure).toBeLessThanOrEqual(most);
    }
  });

  it.each(designs)("$name has the usual weapons, fired with Gunnery", ({ weapons }) => {
    expect(new Set(weapons.map(({ id }) => id)).size).toBe(weapons.length);
    for (const { weapon } of weapons) {
      const damage = `${weapon.dice.length}d${weapon.dice[0]} AP ${weapon.armourPiercing}`;
      expect(weapon.skill).toBe("skill/gunnery");
      expect(specialisationsOf(weapon.skill).map(({ id }) => id)).toContain(weapon.specialisation);
      if (weapon.specialisation === "missile") expect([damage, weapon.heavy]).toEqual(["6d6 AP 8", true]);
      if (weapon.specialisation !== "cannon") continue;
      expect(["2d10 AP 5", "3d10 AP 10", "4d10 AP 15"]).toContain(damage);
      expect(weapon).toMatchObject({ range: [150, 300, 600], heavy: true });
    }
  });

  it("give the freighter a turret for a gunner, and a cannon for its pilot", () => {
    const freighter = named("Light freighter");
    expect(freighter).toMatchObject({ size: 10, handling: 0, speed: 1000, toughness: 23, armour: 7, shields: 2 });
    expect(freighter.weapons.map(({ id, fixed, weapon }) => [id, !!fixed, weapon.linked])).toEqual([
      ["dorsal", false, "quad"],
      ["forward", true, undefined],
    ]);
  });

  it("are named in the language asked for", () => {
    const fighter = sampleDesign(SAMPLE_VEHICLES[designs.indexOf(named("Patrol fighter"))], "fr");
    expect([fighter.name, fighter.weapons[0].name]).toEqual(["Chasseur de patrouille", "Canons laser"]);
  });
});

describe("a vehicle's emblem", () => {
  it("tells the crafts apart", () => {
    expect(new Set(CRAFTS.map((craft) => vehicleEmblem({ craft }))).size).toBe(CRAFTS.length);
  });

  it("is the chosen one, unless this version does not know it", () => {
    expect(vehicleEmblem({ craft: "walker", emblem: "tank" })).toBe("tank");
    expect(vehicleEmblem({ craft: "walker", emblem: "constructor" })).toBe("walker");
  });

  it("shares no id with an actor's, since one file holds them all", () => {
    expect(Object.keys(VEHICLE_EMBLEM_ICONS).filter((id) => id in EMBLEM_ICONS)).toEqual([]);
  });
});

// @vitest-environment happy-dom
import { describe, expect, it } from "vitest";
import { readActors } from "../../../../src/games/savage-star-wars/import/read";
import { readVehicles } from "../../../../src/games/savage-star-wars/import/vehicles/read";
import { foundryActor, RODEUR, SAVAGED, WARDEN } from "./samples";
import { ATTRIBUTE_LINE, block, names, npc, refusal } from "./support";
import { foundryVehicle, GUEPE, HERON } from "./vehicle-samples";

const read = (text) => readVehicles(text).outlines[0];
const design = (text) => read(text).design;
const designs = (text) => readVehicles(text).outlines.map((one) => one.design);
const FIGURES = "Size 4, Handling 0, Top Speed 90 km/h, Toughness 12 (2), Crew 1";
const cart = (rest) => `Cart\n${FIGURES}\n${rest}`;
const mounts = (weapons) => design(cart(`Weapons: ${weapons}`)).weapons;
const reasons = ({ refused }) => refused.map(({ problem }) => problem.reason.en);

function refused(text, language = "en") {
  try {
    readVehicles(text);
  } catch (error) {
    return error.problem.reason?.[language] ?? error.problem.cause;
  }
}

describe("a vehicle's stat block", () => {
  it("is read in English", () => {
    expect(read(HERON)).toMatchObject({
      design: {
        name: "Rusty Heron",
        model: "Light freighter",
        craft: "transport",
        ...{ size: 10, handling: 1, speed: 805, toughness: 19, armour: 6, heavyArmour: true, shields: 2, seats: 8 },
        weapons: [
          {
            name: "Twin laser cannons",
            fixed: true,
            weapon: { skill: "skill/gunnery", dice: [10, 10, 10], bonus: 0, linked: "twin", heavy: true },
          },
          { weapon: { dice: [10, 10], armourPiercing: 5, range: [150, 300, 600], linked: "quad", heavy: true } },
        ],
      },
      assumed: [{ kind: "link-counted", weapon: "Twin laser cannons", bonus: 2 }],
      unread: ["Cost 90,000", "Quad laser turret: Reaction Fire"],
      prose: ["Crew 2+6", "hyperdrive"],
    });
    expect(design(HERON).weapons[1].fixed).toBeUndefined();
    expect(design(HERON).notes).toBe("Crew 2+6\nhyperdrive\nCost 90,000\nQuad laser turret: Reaction Fire");
  });

  it("is read in French", () => {
    expect(read(GUEPE)).toMatchObject({
      design: {
        name: "Guêpe des sables",
        model: "",
        craft: "starfighter",
        ...{ size: 6, handling: 3, speed: 1050, toughness: 15, armour: 5, heavyArmour: true, shields: 1, seats: 1 },
        woundLimit: 3,
        weapons: [
          { name: "canons laser jumelés", fixed: true, weapon: { armourPiercing: 10, linked: "twin", heavy: true } },
          { name: "missiles légers", weapon: { dice: [6, 6, 6, 6, 6, 6], shots: 4, ammunition: 4 } },
        ],
        notes: "Un chasseur nerveux, sorti d’un chantier clandestin.",
      },
      assumed: [],
      unread: [],
    });
  });

  it.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["blank lines", (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n\n`],
    ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    [
      "Markdown",
      (text) => `## ${text.replace(/(Size|Handling|Top Speed|Toughness|Crew) /g, "**$1:** ").replaceAll("•", "-")}`,
    ],
    ["HTML", (text) => text.replace(/.+/g, "<p>$&</p>")],
    ["a figure to a line", (text) => text.replace(/, (?=Handling|Top|Tough|Crew|Cost)/g, "\n")],
    ["no commas", (text) => text.replace(/, (?=Handling|Top|Tough|Crew|Cost)/g, " ")],
    [
      "a narrow column",
      (text) =>
        text.replace("Top Speed", "Top\nSpeed").replace("Toughness ", "Toughness\n").replace("AP 10, ", "AP 10,\n"),
    ],
    ["no bullets", (text) => text.replaceAll("• ", "")],
    ["no label of weapons", (text) => text.replace("Weapons:\n", "")],
  ])("is the same with %s", (_, change) => {
    expect(design(change(HERON))).toEqual(design(HERON));
  });

  it.each([
    ["Top Speed 100 MPH", 161],
    ["Top Speed: 1,200 kph", 1200],
    ["Top Speed Mach 2", 2450],
    ["Vitesse : Mach 1,2", 1470],
    ["Vitesse max. : 1.050 km/h", 1050],
    ["Speed 100 knots", 185],
    ["Speed 50 m/s", 180],
    ["Top Speed (MPH): 50", 80],
    ["Top Speed 12 (600 mph)", 966],
  ])("converts %s", (speed, kmh) => {
    expect(read(`Cart\nSize 1, Handling 0, ${speed}, Toughness 9`)).toMatchObject({
      design: { speed: kmh },
      assumed: [],
      unread: [],
    });
  });

  it.each([
    ["Top Speed 100", 161, { kind: "no-unit", unit: "mph" }],
    ["Vitesse 100", 100, { kind: "no-unit", unit: "km/h" }],
    ["Acc/TS 20/50", 60, { kind: "no-unit", unit: "squares" }],
    ["Top Speed 80 MGLT", 80, { kind: "odd-unit" }],
  ])("says what it assumes of %s, and keeps the words", (written, speed, assumption) => {
    expect(read(`Cart\nSize 1, Handling 0, ${written}, Toughness 9, Crew 1`)).toMatchObject({
      design: { speed, notes: written },
      assumed: [{ ...assumption, written }],
    });
  });

  it.each([
    ["Toughness 19 (+6)", { toughness: 19, armour: 6 }],
    ["Toughness 25, Armor 6", { toughness: 19, armour: 6, heavyArmour: false }],
    ["Toughness 25 (6, Heavy Armor)", { toughness: 19, armour: 6, heavyArmour: true, notes: "" }],
    ["Toughness 25 (6) Heavy Armour", { heavyArmour: true, notes: "" }],
    ["Toughness 16/14/12 (4/3/2)", { toughness: 12, armour: 4, notes: "Toughness 16/14/12 (4/3/2)" }],
    ["Toughness 9\nNotes: no heavy armor, no shields", { heavyArmour: false, shields: 0 }],
    ["Toughness 9\nHeavy Armor: no\nShields: none", { heavyArmour: false, shields: 0 }],
    ["Toughness 9\nNotes: Deflector Screens", { shields: 1, notes: "Deflector Screens" }],
    ["Toughness 9, Shields 80", { shields: 1, notes: "Shields 80" }],
    ["Toughness 9, Crew 2, Passengers 10", { seats: 12 }],
    ["Toughness 9, Crew 1 (+3 passengers)", { seats: 4 }],
    ["Toughness 9, Crew 5,000", { seats: 5000 }],
    ["Toughness 9, Wounds 7", { woundLimit: 7 }],
    ["Toughness 9, Wounds 700", { notes: "Wound limit 700" }],
  ])("reads %s", (figures, expected) => {
    expect(design(`Cart\nSize 1, Handling −2, Speed 9 km/h, ${figures}`)).toMatchObject({ handling: -2, ...expected });
  });

  it("says which figures it lacks, and is refused with no Toughness", () => {
    expect(read("Cart\nToughness 9, Crew 2").assumed.map(({ figure }) => figure)).toEqual([
      "size",
      "handling",
      "speed",
    ]);
    expect(refused("Cart\nSize 2, Handling 0, Crew 2")).toMatch(/^“Cart” has no Toughness/);
  });

  it.each([
    ["Scout walker", "Size 7, Top Speed 60 km/h", "walker"],
    ["Motojet", "Size 1, Top Speed 400 km/h", "repulsorcraft"],
    ["Police airspeeder", "Size 3, Top Speed 400 km/h", "airspeeder"],
    ["Ore crawler", "Size 12, Top Speed 30 km/h", "ground-vehicle"],
    ["Frégate Aurore", "Size 18, Top Speed 800 km/h", "capital-ship"],
    ["Nameless", "Size 3, Top Speed 200 km/h", "repulsorcraft"],
    ["Nameless", "Size 7, Top Speed 1000 km/h", "starfighter"],
    ["Nameless", "Size 11, Top Speed 800 km/h", "transport"],
  ])("guesses the craft of %s, %s", (name, figures, craft) => {
    expect(design(`${name}\n${figures}, Handling 0, Toughness 20`).craft).toBe(craft);
  });

  it("loses no word", () => {
    const { notes } = design(
      cart(
        "Climb 2; Remaining Mods: 3\nIt loses Handling 1 in mud.\nToughness 30\n\n# History\nWon at cards.\nWeapons: tractor beam, ram (Str+d6)",
      ),
    );
    for (const words of [
      "Climb 2",
      "Remaining Mods: 3",
      "It loses Handling 1 in mud.",
      "Toughness 30",
      "Won at cards.",
      "tractor beam",
      "ram (Str+d6)",
    ]) {
      expect(notes).toContain(words);
    }
  });
});

it("shows again whatever word is put anywhere in a vehicle's block, or is refused", () => {
  for (const text of [HERON, GUEPE]) {
    for (const { index } of text.matchAll(/\s/g)) {
      for (const added of [" zorv", ", zorv 77,", "\nZorv: d8\n", " (zorv)"]) {
        const changed = text.slice(0, index) + added + text.slice(index);
        if (!refused(changed)) expect(JSON.stringify(designs(changed)), changed).toMatch(/zorv/i);
      }
    }
  }
});

describe("mounted weapons", () => {
  it.each([
    ["Dual linked lasers (3d10)", "twin", 0],
    ["Lasers (3d10+2, linked)", "twin", 0],
    ["Quad lasers (3d10+4)", "quad", 0],
    ["Twin guns (2d8+1)", "twin", 1],
    ["4 laser cannons (3d10, fire-linked)", "quad", 0],
    ["2× lasers (3d10, linked, +1 to hit, +2 damage)", "twin", 0],
    ["Canon quadruple : 3d10+4, PA 2", "quad", 0],
    ["Laser (3d10+2)", undefined, 2],
  ])("counts the link of %s once", (written, linked, bonus) => {
    const { design: made, unread } = read(cart(`Weapons: ${written}`));
    expect(made.weapons.map(({ weapon }) => [weapon.linked, weapon.bonus])).toEqual([[linked, bonus]]);
    expect(unread).toEqual([]);
  });

  it.each(["Gun: 3d10, AP 2, HW, fixed", "Gun (3d10 AP 2 HW, fixed)", "Gun (Fixed Front) (3d10, heavy)"])(
    "reads the marks of %s",
    (written) => {
      expect(mounts(written)).toMatchObject([{ fixed: true, weapon: { dice: [10, 10, 10], heavy: true } }]);
    },
  );

  it("takes a cannon for a heavy weapon, and says so, only where none is marked", () => {
    const { design: made, assumed } = read(cart("Weapons: Laser cannon (3d10, AP 10), heavy blaster (2d8, AP 2)"));
    expect(made.weapons.map(({ weapon }) => weapon.heavy)).toEqual([true, undefined]);
    expect(assumed).toEqual([{ kind: "heavy", weapon: "Laser cannon" }]);
    expect(mounts("Laser cannon (3d10, AP 10), mortar (4d6, HW)")[0].weapon.heavy).toBeUndefined();
  });

  it("gives each turret a station, as far as a design holds them", () => {
    expect(mounts("2× twin turret (2d10)").map(({ id, name }) => [id, name])).toEqual([
      ["weapon-1", "twin turret 1"],
      ["weapon-2", "twin turret 2"],
    ]);
    expect(design(cart("Weapons: 60× turret (2d10)"))).toMatchObject({
      weapons: [{ name: "turret" }],
      notes: "60× turret (2d10)",
    });
    const many = design(cart(`Weapons: ${Array.from({ length: 21 }, (_, place) => `gun ${place}a (2d6)`).join(", ")}`));
    expect([many.weapons.length, many.notes]).toEqual([20, "gun 20a (2d6)"]);
  });
});

describe("several vehicles", () => {
  it.each(["\n\n", "\n"])("are parted at their names (%j)", (gap) => {
    expect(designs([HERON, GUEPE, HERON].join(gap))).toEqual([HERON, GUEPE, HERON].map(design));
  });

  it("may stand one to a line", () => {
    expect(designs(`Cart: ${FIGURES}\nSled: ${FIGURES}`)).toMatchObject([
      { name: "Cart", notes: "" },
      { name: "Sled", notes: "" },
    ]);
  });

  const ROWS = [
    ["Vehicle", "Size", "Handling", "Top Speed (MPH)", "Toughness", "Crew"],
    ["Mud Sled 2", "3", "+1", "100", "12 (2)", "1+3"],
    ["Ore Tug", "8", "-2", "50", "25 (6)", "2"],
  ];

  it.each([
    ["Markdown", ROWS.map((row) => `| ${row.join(" | ")} |`).toSpliced(1, 0, "|---|---|---|---|---|---|")],
    ["HTML", ["<table>", ...ROWS.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`), "</table>"]],
    ["tabs", ROWS.map((row) => row.join("\t"))],
    ["semicolons", ROWS.map((row) => row.join(";"))],
    ["quoted cells", ROWS.map((row) => `"${row.join('","')}"`)],
    ["the name last", ROWS.map(([name, ...row]) => [...row, name].join(";"))],
    ["decimals", ROWS.map((row) => row.join(",").replace(/,(\d),/, ",$1.0,"))],
    ["a cell of two lines", ROWS.map((row, place) => `${row.join(",")},${["Notes", '"Slow.\nLoud."', ""][place]}`)],
    ["spaces", ROWS.map((row) => row.join(" "))],
  ])("may be the rows of a table, with %s", (_, lines) => {
    expect(designs(lines.join("\n"))).toMatchObject([
      { name: "Mud Sled 2", size: 3, handling: 1, speed: 161, toughness: 10, armour: 2, seats: 4 },
      { name: "Ore Tug", size: 8, handling: -2, speed: 80, toughness: 19, armour: 6, seats: 2, notes: "" },
    ]);
  });

  it("may have a table of weapons under their own", () => {
    const weapons = "| Weapon | Range | Damage | AP | RoF | Notes |\n| Twin laser | 150/300/600 | 3d10 | 10 | 2 | HW |";
    expect(designs(`${ROWS[0].join(" | ")}\n${ROWS[2].join(" | ")}\n\n### Weapons\n${weapons}`)).toMatchObject([
      { notes: "", weapons: [{ name: "Twin laser", weapon: { armourPiercing: 10, rateOfFire: 2, heavy: true } }] },
    ]);
  });

  it("may be a spreadsheet of two columns, with figures after the weapons", () => {
    expect(design('Name,Cart\nHandling,2\nToughness,20 (5)\nWeapons,"gun (3d10, AP 2), Shields 2"')).toMatchObject({
      ...{ name: "Cart", handling: 2, toughness: 15, shields: 2, notes: "" },
      weapons: [{ name: "gun" }],
    });
  });

  it("have the limits of actors", () => {
    expect(refused(`${cart("")}\n`.repeat(2001))).toMatch(/more than 2,000/);
    const reading = readVehicles(`${cart(`Notes: ${"rust ".repeat(21_000)}`)}\n\n${HERON}`);
    expect([reading.outlines.length, ...reasons(reading)]).toEqual([1, expect.stringContaining("100,000 characters")]);
  });
});

describe("a Foundry vehicle", () => {
  const foundry = (...given) => JSON.stringify(foundryVehicle(...given));

  it("is read with its weapons, and keeps what has no field", () => {
    expect(read(foundry())).toMatchObject({
      design: {
        name: "Dune Skipper",
        model: "Landspeeder",
        craft: "repulsorcraft",
        ...{ size: 4, handling: -1, speed: 161, toughness: 11, armour: 3, woundLimit: 5, seats: 4 },
        heavyArmour: true,
        shields: 2,
        weapons: [
          { fixed: true, weapon: { skill: "skill/gunnery", bonus: 0, linked: "twin", heavy: true, rateOfFire: 3 } },
        ],
      },
      unread: ["cargo.max 200"],
      prose: ["Dented all over.\nHeavy Armor, Shields 2", "Crew 1+3", "2 × Tow cable: Thirty metres."],
    });
  });

  it("is alike under `data`, and with idle attributes", () => {
    expect(read(foundry().replaceAll('"system"', '"data"'))).toEqual(read(foundry()));
    const attributes = { agility: { die: { sides: 4, modifier: 0 } }, smarts: { die: { sides: 8 }, enabled: false } };
    expect(read(foundry({ attributes }))).toEqual(read(foundry()));
    expect(read(foundry({ attributes: { strength: { die: { sides: 12, modifier: 4 } } } })).unread).toContain(
      "strength d12+4",
    );
  });

  it.each([
    [{ topspeed: 100 }, { speed: 161 }, ["no-unit"]],
    [{ topspeed: "300 km/h" }, { speed: 300 }, []],
    [{ topspeed: { value: 1.5, unit: "Mach" } }, { speed: 1838 }, []],
    [{ topspeed: { value: 75, unit: "MGLT" } }, { speed: 75 }, ["odd-unit"]],
    [{ topspeed: "fast" }, { speed: 0, notes: expect.stringContaining("fast") }, ["missing"]],
    [{ crew: { required: 3, members: [] } }, { seats: 3 }, []],
    [{ crew: "2+6" }, { seats: 8 }, []],
    [{ size: 2.5, handling: [] }, { size: 0, handling: 0 }, ["missing", "missing"]],
  ])("reads %j", (system, expected, kinds) => {
    const { design: made, assumed } = read(foundry(system, []));
    expect(made).toMatchObject(expected);
    expect(assumed.map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe("vehicles and creatures", () => {
  const WHERE = "is a vehicle, not a creature. Import it with “Add a vehicle”, on the Vehicles screen or at the table.";

  it.each([HERON, `${HERON}\n${ATTRIBUTE_LINE}`, `Rusty Heron\n${ATTRIBUTE_LINE}\n${FIGURES}`])(
    "a vehicle is never made a creature (%#)",
    (text) => {
      expect(refusal(text)).toBe(`“Rusty Heron” ${WHERE}`);
      expect(design(text).name).toBe("Rusty Heron");
    },
  );

  it("a vehicle's attributes stay in its notes", () => {
    expect(design(`${HERON}\n${ATTRIBUTE_LINE}`).notes).toContain("Vigor d6");
  });

  it.each([WARDEN, JSON.stringify(foundryActor()), JSON.stringify(SAVAGED)])(
    "a creature is never made a vehicle (%#)",
    (text) => {
      expect(refused(text)).toMatch(/^“.+” is a creature, not a vehicle\. Import it under Characters/);
      expect(refused(text, "fr")).toContain("est une créature, pas un véhicule");
    },
  );

  it.each([`Gear: swoop (${FIGURES})`, `Special Abilities:\n• Swoop: ${FIGURES}`, "Crew: 12"])(
    "a creature stays one with %s",
    (line) => {
      const text = block(`Pace: 6; Parry: 5; Toughness: 7\n${line}`);
      expect(readActors(text).refused).toEqual([]);
      expect(npc(text).npc.toughness).toBe(7);
    },
  );

  it("a text with both gives the wanted kind, and names the others", () => {
    const text = [HERON, WARDEN, GUEPE, RODEUR].join("\n\n");
    expect(designs(text)).toEqual([HERON, GUEPE].map(design));
    expect(reasons(readVehicles(text)).join()).toMatch(/“Warden Issk” is a creature.*“Rôdeur des cales” is a creature/);
    expect(readActors(text).outlines).toEqual([WARDEN, RODEUR].map((one) => readActors(one).outlines[0]));
    expect(reasons(readActors(text))).toEqual([`“Rusty Heron” ${WHERE}`, `“Guêpe des sables” ${WHERE}`]);
  });

  it("so does a Foundry pack", () => {
    const pack = JSON.stringify([foundryActor("A"), foundryVehicle()]);
    expect([names(pack), designs(pack).map(({ name }) => name)]).toEqual([["A"], ["Dune Skipper"]]);
    expect(reasons(readVehicles(pack))).toEqual([expect.stringMatching(/^“A” is a creature/)]);
  });

  it("anything else is refused with what was looked for", () => {
    expect(refused("A shopping list")).toContain("no figures were found");
    expect(refused('{"name": "Rope"}')).toContain("not a Foundry SWADE vehicle");
    expect(refused(JSON.stringify(foundryVehicle()).slice(0, -9))).toBe("truncated");
  });
});

it.each([
  "Laser Cannons (Fixed): Range 150/300/600, Damage 3d10, RoF 1, AP 10, Shots 6, HW",
  "\n• Laser Cannons (Fixed, HW) : Range 150/300/600, Damage 3d10, RoF 1, AP 10, Shots 6.",
])("reads a weapon whose mounting comes before its colon: %j", (line) =>
  expect(mounts(line)).toMatchObject([
    { name: "Laser Cannons", fixed: true, weapon: { dice: [10, 10, 10], armourPiercing: 10, shots: 6, heavy: true } },
  ]),
);

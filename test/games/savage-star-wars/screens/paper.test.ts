// @vitest-environment happy-dom
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { describe, expect, it } from "vitest";
import { READY_MADE } from "../../../../src/games/savage-star-wars/data/ready-made";
import { setCreationDie, setSpecialisation } from "../../../../src/games/savage-star-wars/rules/build/edits";
import { addPick, choicesFor } from "../../../../src/games/savage-star-wars/rules/build/picks";
import { ATTRIBUTES, entriesOfKind, SKILLS } from "../../../../src/games/savage-star-wars/rules/character/catalog";
import { profileOf } from "../../../../src/games/savage-star-wars/rules/character/profile";
import { readyToPlay } from "../../../../src/games/savage-star-wars/rules/build/ready-made";
import { PRESETS } from "../../../../src/games/savage-star-wars/rules/force/presets";
import { addItem } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../../../../src/games/savage-star-wars/rules/gear/samples";
import { WeaponList } from "../../../../src/games/savage-star-wars/screens/combat/weapon-list";
import { loadTexts, textOf } from "../../../../src/games/savage-star-wars/words/entry-text";
import { PowerList } from "../../../../src/games/savage-star-wars/screens/force/power-list";
import { PaperSheet } from "../../../../src/games/savage-star-wars/screens/print/paper-sheet";
import { DerivedStats } from "../../../../src/games/savage-star-wars/parts/stats/derived-stats";
import { Features } from "../../../../src/games/savage-star-wars/screens/sheet/features";
import { Attributes, Skills } from "../../../../src/games/savage-star-wars/screens/sheet/traits";
import { seededChance } from "../../../support/seeded";
import { advances, blanks, built, skill } from "../rules/build/outlines";

await loadTexts();

const [kira, dax, rrakko, vesh] = READY_MADE.map((readyMade) => readyToPlay(readyMade));

function drawn(Component, character) {
  const root = document.createElement("div");
  render(h(Component, { character, profile: profileOf(character) }), root);
  return root;
}

const all = (root, selector) => [...root.querySelectorAll(selector)];
const text = (root, selector?) =>
  ((selector ? root.querySelector(selector) : root)?.textContent ?? "").replace(/\s+/g, " ").trim();
const printed = (character) => drawn(PaperSheet, character);
const rowWith = (root, selector, start) => all(root, selector).find((row) => text(row).startsWith(start));
const cellsOf = (row) => [...row.children].map((cell) => text(cell));

/** "d6+2", from the die that a button draws and the modifier beside it. */
const rollOn = (button) => button.querySelector(".die").getAttribute("aria-label") + text(button, "b.good, b.bad");

/** Reads the list as a player would: the specialisation's line, else the skill's, else the note on other skills. */
function skillOnPaper(paper, name, detail) {
  const lines = all(paper, ".skills li").filter((line) => text(line, "span b") === name);
  const line = lines.find((one) => text(one, "i").split(", ").includes(detail)) ?? lines.find((one) => !text(one, "i"));
  return line ? cellsOf(line)[1] : /Other skills: (\S+)\./.exec(text(paper))[1];
}

async function expectSameFigures(character) {
  const paper = printed(character);
  const boxed = Object.fromEntries(all(paper, "dl > div").map(cellsOf));
  const pairs = [];
  for (const card of all(drawn(Attributes, character), "button"))
    pairs.push([text(card, ".name"), rollOn(card), boxed[text(card, ".name")]]);
  for (const stat of all(drawn(DerivedStats, character), "button"))
    pairs.push([text(stat, "small"), text(stat, ".figure"), boxed[text(stat, "small")]]);

  const skills = drawn(Skills, character);
  await act(() => {
    skills.querySelector("details").open = true;
    skills.querySelector("details").dispatchEvent(new Event("toggle"));
  });
  for (const row of all(skills, "button.skill"))
    pairs.push([text(row, ".grow"), rollOn(row), skillOnPaper(paper, text(row, "strong"), text(row, ".grow small"))]);

  const weapons = all(paper, ".weapons tbody tr");
  all(drawn(WeaponList, character), "[role=group] button.skill").forEach((row, index) =>
    pairs.push([text(row, "strong"), rollOn(row), text(weapons[index], "td b")]),
  );

  const powers = all(paper, ".powers tbody tr:first-child");
  all(drawn(PowerList, character), "[data-testid=power]").forEach((row, index) => {
    const [name, , bar, card, roll] = cellsOf(powers[index]);
    if (row.classList.contains("barred")) return pairs.push([name, `Cannot be used: ${text(row, "a")}`, bar]);
    pairs.push([name, text(row, ".playing-card"), card]);
    pairs.push([
      name,
      (/roll (\S+)/.exec(text(row, ".unbroken"))?.[1] ?? "0").replace(/^\+?0$/, ""),
      roll.replace(/^d\d+/, ""),
    ]);
  });

  // 5 attributes, 4 stats, the 25 skills that anybody may roll, and bare hands.
  expect(pairs.length).toBeGreaterThanOrEqual(35);
  expect(pairs.filter(([, onScreen, onPaper]) => onScreen !== onPaper)).toEqual([]);
}

function randomCharacter(seed) {
  const chance = seededChance(seed);
  const oneOf = (items) => items[chance.die(items.length) - 1];
  const some = (count, items) => [...new Set(Array.from({ length: count }, () => oneOf(items)))];
  let character = built({
    species: oneOf(entriesOfKind("species")).id.split("/")[1],
    edges: seed % 2 ? ["force-sensitive"] : [],
    powers: some(4, PRESETS),
    points: { darkSide: chance.die(2) - 1 },
    injuries: some(chance.die(2) - 1, entriesOfKind("injury")).map(({ id }) => ({ id, lasts: "permanent" })),
  });
  for (const { id, specialised, specialisations } of [...ATTRIBUTES, ...some(16, SKILLS)]) {
    character = setCreationDie(character, id, chance.die(6) - 1);
    for (const one of specialised ? some(2, specialisations) : [])
      character = setSpecialisation(character, id, one.id, true);
  }
  for (const entry of [...some(20, entriesOfKind("edge")), ...some(6, entriesOfKind("hindrance"))]) {
    const choices = entry.choice && [oneOf(choicesFor(entry, character))];
    character = addPick(character, { id: entry.id, variant: entry.variants && oneOf(entry.variants).id, choices });
  }
  for (const id of some(6, SAMPLE_IDS))
    character = addItem(character, { ...sampleItem(id, id, "en"), equipped: chance.die(2) === 1 });
  return character;
}

describe("every printed figure is the screen’s", () => {
  it.each([kira, dax, rrakko, vesh])("for $name", expectSameFigures);

  it.each(Array.from({ length: 30 }, (_, index) => index + 1))("for random character %i", (seed) =>
    expectSameFigures(randomCharacter(seed)),
  );

  it("and the rules’", () => {
    expect(skillOnPaper(printed(dax), "Persuasion", "Bargaining")).toBe("d6+2");
    expect(cellsOf(rowWith(printed(built({ hindrances: ["elderly"] })), "dl > div", "Vigor"))[1]).toBe("d4−1");
    expect(skillOnPaper(printed(vesh), "Fighting", "Lightsaber")).toBe("d8−4");
    const untaught = printed({ ...kira, edges: kira.edges.slice(0, 1) });
    expect(skillOnPaper(untaught, "Fighting", "Lightsaber")).toBe("d8−2");
    expect(text(rowWith(untaught, ".weapons tr", "Standard lightsaber"), "td b")).toBe("d8−2");
    expect(text(untaught, ".counted")).toMatch(/counts.*Edges.*Add Wounds/);
  });

  it("damage included, with what Edges and Hindrances add to it", () => {
    const effects = [{ type: "damage", on: ["skill/shooting"], add: 2, die: 4 }];
    const gunner = {
      ...dax,
      edges: [{ id: "edge/own" }],
      custom: [{ id: "edge/own", name: "Own", text: "", effects }],
    };
    expect(cellsOf(rowWith(printed(gunner), ".weapons tr", "Blaster pistol"))[2]).toBe("2d6+d4+2");
  });
});

describe("the paper is enough to play from", () => {
  it("with the figures of a long rule, at the severity taken", () => {
    const paper = printed(built({ edges: ["berserk"], hindrances: ["young:major"] }));
    expect(text(rowWith(paper, ".entry", "Berserk"))).toMatch(/Smarts roll.*5 rounds.*10 rounds.*−2/);
    expect(text(rowWith(paper, ".entry", "Young"))).toContain("+2 tokens");
    expect(text(rowWith(paper, ".entry", "Young"))).not.toContain("+1 token");
  });

  it("with the effects of a custom entry, as on the sheet", () => {
    const effects = [{ type: "roll", on: ["skill/athletics"], add: 3 }];
    const owner = built({ edges: ["own"], custom: [{ id: "edge/own", name: "Dune Walker", effects }] });
    for (const Component of [PaperSheet, Features])
      expect(text(drawn(Component, owner))).toContain("Dune Walker +3 to Athletics rolls.");
  });

  it("with each power’s whole text, and a barred one struck out", () => {
    const dark = PRESETS.find(({ side }) => side === "dark");
    const rows = all(printed({ ...kira, powers: [kira.powers[0], dark] }), ".powers tbody");
    expect(text(rows[0])).toContain(textOf("power/protection").join(" ").replace(/\s+/g, " "));
    expect(rows.map((row) => !!row.querySelector("th s"))).toEqual([false, true]);
    expect(cellsOf(rows[1].firstChild).slice(2)).toEqual([expect.stringMatching(/^Cannot be used: .*Padawan/)]);
  });

  it("with all the text of a custom Hindrance, whatever its first word", () => {
    const custom = [{ id: "hindrance/own", name: "Debt", text: "Major houses want her.", severity: "minor" }];
    expect(text(rowWith(printed(built({ hindrances: ["own"], custom })), ".entry", "Debt"))).toContain("Major houses");
  });

  it("with a word on a power whose Domain is not known", () => {
    const powers = ["force", "mind"].map((id) => PRESETS.find(({ domain, side }) => domain === id && side !== "dark"));
    const rows = all(printed({ ...kira, powers }), ".powers tbody");
    expect(rows.map((row) => text(row).includes("Domain not known"))).toEqual([false, true]);
  });

  it("with a word on the load that lowers its figures", () => {
    const laden = printed(addItem(dax, { ...sampleItem("gear/tool-kit", "crate", "en"), weight: 15 }));
    expect(text(laden)).toContain("Encumbered");
    expect(cellsOf(rowWith(laden, "dl > div", "Pace"))[1]).toBe("4");
    expect(cellsOf(rowWith(laden, "dl > div", "Agility"))[1]).toBe("d8−2");
    expect(text(printed(dax))).not.toContain("Encumbered");
  });

  it("with a box for each token, crossed if it is spent", () => {
    const boxes = all(printed({ ...dax, tokens: { ...dax.tokens, white: 1 } }), ".tokens .boxes");
    expect(boxes.map(cellsOf)).toEqual([
      ["White", "×", "×", ""],
      ["Blue", ""],
      ["Awarded", "", "", ""],
    ]);
  });
});

it("gives the blank advances of a copied Veteran one line, and empty notes none", () => {
  const paper = printed(built({ advances: advances(...blanks(9), [skill("healing")]) }));
  expect(all(paper, "ol li").map((line) => text(line))).toEqual(["10. Healing d4", "9 advances with nothing recorded"]);
  expect(text(paper)).not.toContain("Notes");
});

it("tells Minor from Major in the text of every Hindrance that has both", () => {
  const twofold = entriesOfKind("hindrance").filter(
    ({ variants }) => new Set(variants.map((one) => one.severity)).size > 1,
  );
  expect(twofold.length).toBeGreaterThan(20);
  expect(twofold.filter(({ id }) => !textOf(id).join(" ").includes("Major")).map(({ id }) => id)).toEqual([]);
});

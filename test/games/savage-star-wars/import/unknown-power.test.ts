import { expect, it } from "vitest";
import { play } from "../play/support";
import { block, imported } from "./support";

it.each(["Spells", "Sorts", "Powers"])(
  "keeps an unknown power under “%s” by name only, and does not cast it",
  (label) => {
    const { actor, unknown } = imported(block(`Skills: Spellcasting d8\n${label}: Protection, Fireball`), "wild-card");
    const [known, named] = actor.powers;
    expect([unknown, known.nameOnly, named.nameOnly, named.name]).toEqual([["Fireball"], undefined, true, "Fireball"]);
    expect(play(actor, "activate", { power: known.id }, ["AS", 7, 3]).activePowers).toHaveLength(1);
    expect(() => play(actor, "activate", { power: named.id }, ["AS", 7, 3])).toThrow("changed");
  },
);

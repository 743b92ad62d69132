import { describe, expect, it } from "vitest";
import { OPPONENTS } from "../../../../src/games/savage-star-wars/data/opponents";
import { emblemOf } from "../../../../src/games/savage-star-wars/rules/character/emblem";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { opponentActor } from "../../../../src/games/savage-star-wars/rules/npc/opponents";
import { readyMade } from "../play/support";

const human = (more = {}) => characterFrom({ name: "Ana", species: "species/human", ...more });

describe("an actor's emblem", () => {
  it("tells the ready-made characters apart", () => {
    const emblems = (["kira", "dax", "rrakko", "vesh"] as const).map((id) =>
      emblemOf(readyMade(id, { emblem: undefined })),
    );
    expect(emblems).toEqual(["jedi", "scoundrel", "brawler", "hunter"]);
  });

  it.each([
    ["Troopers", "soldier"],
    ["Dockside thugs", "outlaw"],
    ["Sentry droids", "droid"],
    ["Tunnel hounds", "beast"],
    ["Garrison commander", "officer"],
    ["Bounty hunter", "hunter"],
    ["Inquisitor", "sith"],
    ["Pit colossus", "monster"],
  ])("suits %s", (name, emblem) => {
    const opponent = OPPONENTS.find((one) => one.name.en === name);
    expect(emblemOf({ ...opponentActor(opponent, "en"), emblem: undefined })).toBe(emblem);
  });

  it("follows the best skill, and is plain without one", () => {
    expect(emblemOf(human())).toBe("traveller");
    expect(emblemOf(human({ skills: { "skill/healing": { die: "d6" }, "skill/piloting": { die: "d8" } } }))).toBe(
      "pilot",
    );
  });

  it("darkens only once the Dark Side leads", () => {
    const kira = (force: number, darkSide: number) =>
      readyMade("kira", { emblem: undefined, points: { hero: 0, villain: 0, force, darkSide } });
    expect([emblemOf(kira(1, 1)), emblemOf(kira(1, 2))]).toEqual(["jedi", "sith"]);
  });

  it("is the chosen one, unless this version does not know it", () => {
    expect(emblemOf(readyMade("kira", { emblem: "medic" }))).toBe("medic");
    expect(emblemOf(readyMade("kira", { emblem: "constructor" }))).toBe("jedi");
  });
});

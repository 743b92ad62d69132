import { describe, expect, it } from "vitest";
import { catchUp, changesFigures } from "../../../../src/games/savage-star-wars/rules/packs/catch-up";
import { fingerprint } from "../../../../src/patches/fingerprint";
import { receivedVersion } from "../../../../src/games/savage-star-wars/rules/packs/versions";
import { built } from "../rules/build/outlines";
import { dune, edition, editionsOn, gun, holderOf, ID, pack, storm, withItem } from "./support";

const hero = holderOf(edition(1));

it("takes the latest figures, whatever was missed, and then has nothing left to do", () => {
  const caughtUp = catchUp(hero, [edition(4)]);
  expect(editionsOn(caughtUp)).toEqual([4, 4, 4]);
  expect(catchUp(caughtUp, [edition(4)])).toBe(caughtUp);
  expect(catchUp(hero, [edition(1)])).toBe(hero);
});

it("keeps what the pack has dropped, and ignores another pack's namesakes", () => {
  expect(catchUp(hero, [pack({ version: 2 })])).toBe(hero);
  expect(catchUp(hero, [edition(2, { id: "other" })])).toBe(hero);
});

it("keeps the player's own changes and state of play", () => {
  const mine = withItem(hero, { name: "Betsy", quantity: 3, equipped: true }, { bonus: 1, ammunition: 3 });
  const next = pack({ version: 2, gear: [gun({ dice: [8, 8], bonus: 2 }, { name: "Ion rifle", cost: 90 })] });
  expect(catchUp(mine, [next]).gear).toMatchObject([
    { name: "Betsy", quantity: 3, equipped: true, cost: 90, weapon: { dice: [8, 8], bonus: 1, ammunition: 3 } },
  ]);
});

it("never removes the player's words, even once the pack has said the same", () => {
  const described = (version, notes) => pack({ version, gear: [gun({}, { notes })] });
  const mine = withItem(holderOf(described(1, "Army issue")), { notes: "From my father" });
  const later = [described(2, "From my father"), described(3, "")].reduce((one, next) => catchUp(one, [next]), mine);
  expect(later.gear[0].notes).toBe("From my father");
  expect(catchUp(holderOf(described(1, "Old")), [described(2, "New")]).gear[0].notes).toBe("New");
});

it("adds and removes an optional figure, and never leaves more shots than a load", () => {
  const ranged = pack({ version: 2, gear: [gun({ range: [5, 10, 20], shots: 4 })] });
  const second = catchUp(hero, [ranged]);
  expect(second.gear[0].weapon).toMatchObject({ range: [5, 10, 20], shots: 4, ammunition: 4 });
  expect(catchUp(second, [edition(3)]).gear[0].weapon).not.toHaveProperty("range");
});

it("brings an entry that the new figures need", () => {
  const ion = { id: "specialisation/custom-ion", name: "Ion", skill: "skill/shooting" };
  const next = pack({ version: 2, entries: [ion], gear: [gun({ specialisation: ion.id })] });
  expect(catchUp(hero, [next]).custom.map(({ name }) => name)).toEqual(["Dune Walker", "Ion"]);
});

it("reaches allies", () => {
  const leader = built({ allies: [{ id: "droid", actor: hero }] });
  expect(editionsOn(catchUp(leader, [edition(2)]).allies[0].actor)).toEqual([2, 2, 2]);
});

it("does not go back to the older pack of another phone, but does where the player turned back", () => {
  const ahead = catchUp(hero, [edition(3)]);
  expect(catchUp(ahead, [edition(2)])).toBe(ahead);
  expect(editionsOn(catchUp(ahead, [receivedVersion(edition(3), edition(2))]))).toEqual([2, 2, 2]);
});

it("remembers a version that changed nothing for it, which is no change of figures", () => {
  const same = catchUp(hero, [{ ...edition(1), version: 3 }]);
  expect(changesFigures(hero, same)).toBe(false);
  expect(editionsOn(catchUp(same, [edition(2)]))).toEqual([1, 1, 1]);
});

it("follows the player's own pack before a version of it that came back", () => {
  expect(editionsOn(catchUp(hero, [edition(5), edition(2, { own: true })]))).toEqual([2, 2, 2]);
});

it("follows a pack into the one that it was merged with", () => {
  expect(editionsOn(catchUp(hero, [edition(2, { id: "new", formerIds: ["table"] })]))).toEqual([2, 2, 2]);
});

it("fingerprints by FNV-1a over JSON with sorted keys", () => {
  // The published value for the text "1".
  expect(fingerprint(1)).toBe(0x340ca71c);
  expect(fingerprint({ a: 1, b: 2 })).toBe(fingerprint({ b: 2, a: 1 }));
});

describe("a copy with no fingerprints", () => {
  const old = (entry, item = {}) =>
    built({
      custom: [entry],
      edges: [{ id: ID }],
      powers: [storm({ id: "p", origin: "storm", points: 1 })],
      gear: [gun({}, { id: "g", origin: "ion", ...item })],
    });

  it("joins the version that it finds, and follows the next but for what differed", () => {
    const joined = catchUp(old({ ...dune(1), pack: "table" }, { name: "Betsy" }), [edition(1)]);
    const later = catchUp(joined, [edition(3)]);
    expect(editionsOn(later)).toEqual([3, 3, 3]);
    expect(later.gear[0].name).toBe("Betsy");
  });

  it("keeps notes that went from it into the player's own pack", () => {
    const own = (version, notes) => pack({ own: true, version, gear: [gun({}, { notes })] });
    const joined = catchUp(old(dune(1), { notes: "Stolen" }), [own(1, "Stolen")]);
    expect(catchUp(joined, [own(2, "")]).gear[0].notes).toBe("Stolen");
  });

  it("catches up at once if it is an entry that names its pack", () => {
    expect(catchUp(old({ ...dune(1), pack: "table" }), [edition(3)]).custom).toMatchObject([dune(3)]);
  });

  it("follows the entry that it is identical to, under its own id, and no other", () => {
    const own = (version, add) => pack({ own: true, version, entries: [dune(1), dune(add, `${ID}~2`)] });
    expect(catchUp(catchUp(old(dune(2)), [own(1, 2)]), [own(2, 4)]).custom).toMatchObject([dune(4)]);
    expect(catchUp(old(dune(7)), [own(1, 2)]).custom).toEqual([dune(7)]);
  });
});

import { expect, it } from "vitest";
import { gearCost } from "../../../../src/games/savage-star-wars/rules/gear/items";
import { catchUp } from "../../../../src/games/savage-star-wars/rules/packs/catch-up";
import { descriptionIn, pickable, withPicked } from "../../../../src/games/savage-star-wars/rules/packs/own";
import { asSent } from "../../../../src/games/savage-star-wars/rules/packs/pack";
import { built } from "../rules/build/outlines";
import { dune, gun, holderOf, pack, storm } from "./support";

const grenade = (fields) => ({ id: "grenade", name: "Grenade", kind: "item", cost: 50, ...fields });
const vest = (fields) => ({ id: "vest", name: "Vest", kind: "armour", armour: 2, ...fields });

const picking = (list, author, own = pack({ own: true })) =>
  pickable(author, list).reduce((all, one) => withPicked(all, one, author, descriptionIn(all, one)), own);

it("picking gear again after play changes nothing for those who hold it", () => {
  const first = picking("gear", built({ gear: [grenade({}), vest({ equipped: true }), gun({ ammunition: 10 })] }));
  const played = built({ gear: [grenade({ quantity: 0 }), vest({ equipped: false }), gun({ ammunition: 1 })] });
  const second = { ...picking("gear", played, first), version: 2 };
  expect(catchUp(holderOf(first), [second]).gear).toMatchObject([
    { quantity: 1 },
    { equipped: true },
    { weapon: { ammunition: 10 } },
  ]);
  expect(second.gear).toEqual(first.gear);
});

it("a rifle that its author holds twice is bought once, and loaded", () => {
  const own = picking("gear", built({ gear: [gun({ ammunition: 0 }, { cost: 300, quantity: 2 })] }));
  expect(gearCost(holderOf(own).gear)).toBe(300);
  expect(holderOf(own).gear[0].weapon.ammunition).toBe(10);
});

it("notes, and fields that no design lists, stay with the character", () => {
  const hidden = { notes: "SECRET", later: "SECRET" };
  const custom = [{ ...dune(1), later: "SECRET", replaced: "SECRET" }];
  const author = built({ gear: [gun({ later: "SECRET" }, hidden)], powers: [storm(hidden)], custom });
  const own = ["entries", "powers", "gear"].reduce((all, list) => picking(list, author, all), pack({ own: true }));
  expect([own.entries.length, own.powers.length, own.gear.length]).toEqual([1, 1, 1]);
  expect(JSON.stringify(own)).not.toContain("SECRET");
});

it("picking again keeps the description that was written for the pack", () => {
  const author = built({ gear: [gun({}, { notes: "SECRET" })] });
  const own = withPicked(pack({ own: true }), pickable(author, "gear")[0], author, "Army issue");
  expect(picking("gear", author, own).gear).toMatchObject([{ notes: "Army issue" }]);
});

it("picking what was withheld sends it, without the notes that it was withheld for", () => {
  const secret = gun({}, { notes: "SECRET" });
  const own = picking("gear", built({ gear: [secret] }), pack({ own: true, gear: [secret], withheld: ["gear:ion"] }));
  expect(asSent(own).gear).toMatchObject([{ name: "Ion gun", notes: "" }]);
});

it("a weapon brings its specialisation into the pack, and no other entry", () => {
  const ion = { id: "specialisation/custom-ion", name: "Ion", skill: "skill/shooting" };
  const author = built({ custom: [dune(1), ion], gear: [gun({ specialisation: ion.id })] });
  expect(picking("gear", author).entries).toMatchObject([ion]);
});

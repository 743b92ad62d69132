import * as v from "valibot";
import { itemCopy, powerCopy } from "../../../../src/games/savage-star-wars/rules/packs/copies";
import { entriesOffered } from "../../../../src/games/savage-star-wars/rules/packs/offers";
import { packSchema } from "../../../../src/games/savage-star-wars/rules/packs/pack";
import { built } from "../rules/build/outlines";

export const ID = "edge/custom-dune";

export const dune = (add, id = ID) => ({
  id,
  name: "Dune Walker",
  text: "",
  switchName: "On sand",
  effects: [{ type: "roll", on: ["skill/athletics"], add, when: [id] }],
});

export const jawa = { id: "species/custom-jawa", name: "Jawa", text: "", effects: [] };

export const gun = (weapon = {}, fields = {}) => ({
  id: "ion",
  name: "Ion gun",
  kind: "weapon",
  weapon: { skill: "skill/shooting", dice: [6, 6], shots: 10, ...weapon },
  ...fields,
});

export const storm = (fields = {}) => ({
  id: "storm",
  name: "Sandstorm",
  domain: "alter",
  side: "neutral",
  rank: "novice",
  points: 2,
  ...fields,
});

export const pack = (fields = {}) => v.parse(packSchema, { id: "table", version: 1, ...fields });

/** Its Edge gives +n, its power costs n and its gun rolls 2d(4 + 2n). */
export const edition = (version, fields = {}) =>
  pack({
    version,
    entries: [dune(version)],
    powers: [storm({ points: version })],
    gear: [gun({ dice: [4 + 2 * version, 4 + 2 * version] })],
    ...fields,
  });

/** Which edition each of the three copies has the figures of. */
export const editionsOn = ({ custom, powers, gear }) => [
  custom[0].effects[0].add,
  powers[0].points,
  (gear[0].weapon.dice[0] - 4) / 2,
];

/** A character who has taken all that the pack holds. */
export const holderOf = (from, fields = {}) =>
  built({
    custom: entriesOffered([from]),
    edges: from.entries.filter(({ id }) => id.startsWith("edge/")).map(({ id }) => ({ id })),
    powers: from.powers.map((member) => ({ ...powerCopy({ pack: from, member }), id: `my-${member.id}` })),
    gear: from.gear.map((member) => ({ ...itemCopy({ pack: from, member }), id: `my-${member.id}` })),
    ...fields,
  });

export const withItem = (character, fields, weapon = {}) => ({
  ...character,
  gear: character.gear.with(0, { ...character.gear[0], ...fields, weapon: { ...character.gear[0].weapon, ...weapon } }),
});

import { scriptedChance } from "../../../../src/chance/scripted";
import { characterFrom } from "../../../../src/games/savage-star-wars/rules/format/character";
import { makeThrow } from "../../../../src/games/savage-star-wars/rules/rolls/roll";
import { verdictOf } from "../../../../src/games/savage-star-wars/rules/rolls/verdict";
import { DEFAULT_OPTIONS } from "../../../../src/games/savage-star-wars/rules/format/house-options";
import { play } from "../play/support";

/** Toughness 5, and two white tokens and a blue. */
export const fighter = ({ edges = [], hindrances = [], strength = "d6", ...rest } = {}) =>
  characterFrom({
    name: "Fighter",
    species: "species/human",
    attributes: { "attribute/agility": "d8", "attribute/strength": strength, "attribute/vigor": "d6" },
    skills: {
      "skill/fighting": { die: "d10", specialisations: ["blades", "lightsaber"] },
      "skill/shooting": { die: "d8", specialisations: ["rifle"] },
      "skill/healing": { die: "d6" },
    },
    edges: edges.map((id) => ({ id: `edge/${id}` })),
    hindrances: hindrances.map((id) => ({ id: `hindrance/${id}` })),
    tokens: { white: 2, blue: 1 },
    ...rest,
  });

export const dealt = (character, ...cards) =>
  play(character, "next-round", { after: character.fight?.round ?? 0 }, cards);

export const rolled = (character, request, ...faces) =>
  makeThrow({ character, options: DEFAULT_OPTIONS, request }, scriptedChance(faces));

export const judged = (character, request, ...faces) => verdictOf(rolled(character, request, ...faces));

export const conditionsOf = ({ conditions }) => conditions.map(({ id }) => id.split("/")[1]);

import { characterFrom } from "../../../../../src/games/savage-star-wars/rules/format/character";

/** "vow:major" is the Major variant. */
export const pick = (kind: string) => (text: string) => {
  const [name, variant] = text.split(":");
  return { id: `${kind}/${name}`, variant };
};

const prefixed = (prefix: string, values: object, convert = (value) => value) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}/${name}`, convert(value)]));

/** A skill is written "d8 rifle pistol". */
export function built({
  species = "human",
  attributes = {},
  skills = {},
  edges = [],
  hindrances = [],
  ...rest
}: Record<string, unknown> = {}) {
  return characterFrom({
    name: "Test",
    species: `species/${species}`,
    attributes: prefixed("attribute", attributes),
    skills: prefixed("skill", skills, (text) => ({
      die: text.split(" ")[0],
      specialisations: text.split(" ").slice(1),
    })),
    edges: edges.map((edge) => (typeof edge === "string" ? pick("edge")(edge) : edge)),
    hindrances: hindrances.map(pick("hindrance")),
    ...rest,
  });
}

export const edge = (name: string, choices?: string[]) => ({ type: "edge", pick: { ...pick("edge")(name), choices } });
export const skill = (name: string) => ({ type: "skill", id: `skill/${name}` });
export const attribute = (name: string) => ({ type: "attribute", id: `attribute/${name}` });
export const advances = (...lists: object[][]) => lists.map((gains) => ({ gains }));
export const blanks = (count: number) => Array.from({ length: count }, () => []);

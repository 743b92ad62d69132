import { judgeSighting } from "../../../src/games/starfinder/rules/sighting";

const STATES = {
  Ignorant: "unaware",
  "Conscient de la présence": "presence",
  "Conscient de l'emplacement": "location",
  Observateur: "observing",
};
const LIGHTS = { vive: "bright", normale: "normal", faible: "dim", obscurité: "dark" };
const SENSES = {
  "vision nocturne": "low-light-vision",
  "vision dans le noir": "darkvision",
  "perception aveugle": "blindsense",
  "vision aveugle": "blindsight",
};

function translate(names, name) {
  const key = Object.keys(names).find((known) => known.toLowerCase() === name.toLowerCase().replace("’", "'"));
  if (!key) throw new Error(`Unknown name: ${name}`);
  return names[key];
}

export default function senses(given) {
  const { state, missChance } = judgeSighting({
    awareness: translate(STATES, given.awareness),
    light: translate(LIGHTS, given.light),
    senses: given.senses.map((name) => ({ id: translate(SENSES, name) })),
  });
  return { canAttack: state.attack, canTargetWithoutRoll: state.target, missChance };
}

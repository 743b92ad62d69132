import { characterFrom } from "../../../src/games/savage-star-wars/rules/format/character";
import { SHAKEN } from "../../../src/games/savage-star-wars/rules/character/conditions";
import { play } from "../../games/savage-star-wars/play/support";

const ROOM_FOR_ANY_HIT = 20;

export default function damage({ toughness, armour, alreadyShaken, damage, armourPiercing }) {
  const npc = { toughness, armour, woundLimit: ROOM_FOR_ANY_HIT };
  const target = characterFrom({ name: "Target", species: "", npc, conditions: alreadyShaken ? [{ id: SHAKEN }] : [] });
  const { wounds, conditions } = play(play(target, "add-hit", { damage, armourPiercing }), "take-hit");
  return { wounds, shaken: conditions.some(({ id }) => id === SHAKEN) };
}

import { totalOf } from "../../../src/chance/lines";
import { judgeAttempt } from "../../../src/games/d20/rules/attempt";
import { hideLines } from "../../../src/games/d20/rules/modifier";

const SIZES = {
  I: "fine",
  Min: "diminutive",
  TP: "tiny",
  P: "small",
  M: "medium",
  G: "large",
  TG: "huge",
  Gig: "gargantuan",
  C: "colossal",
};
const PACES = { still: "still", slow: "slow", half: "slow", fast: "fast", running: "running", charging: "running" };

function translate(names, name) {
  if (!Object.hasOwn(names, name)) throw new Error(`Unknown name: ${name}`);
  return names[name];
}

export default function hide(given) {
  const { ranks, dexterity, armour, stealthy, rangerLevel, invisible, observed, naturalTerrain } = given;
  const hider = { ranks, dexterity, armour, stealthy, rangerLevel, size: translate(SIZES, given.size) };
  const cover = given.cover ? "partial" : "none";
  const situation = { invisible, observed, naturalTerrain, cover, pace: translate(PACES, given.pace) } as const;
  return {
    possible: judgeAttempt(hider, situation).status !== "impossible",
    modifier: totalOf(hideLines(hider, situation)),
  };
}

import { totalOf } from "../../../src/chance/lines";
import { languageBudget } from "../../../src/games/savage-star-wars/rules/build/budgets";
import { profileOf } from "../../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../../src/games/savage-star-wars/rules/character/stats";
import { loadLimitLines } from "../../../src/games/savage-star-wars/rules/character/load";
import { characterOf } from "../translate";

export default ({ character }) => {
  const profile = profileOf(characterOf(character));
  const running = stats.runningDie(profile);
  const modifier = totalOf(running.lines);
  return {
    size: totalOf(stats.sizeLines(profile)),
    pace: totalOf(stats.paceLines(profile)),
    runningDie: `d${running.sides}${modifier > 0 ? "+" : ""}${modifier || ""}`,
    parry: totalOf(stats.parryLines(profile)),
    toughness: totalOf(stats.toughnessLines(profile)),
    loadKg: totalOf(loadLimitLines(profile)),
    languages: languageBudget(profile).total,
  };
};

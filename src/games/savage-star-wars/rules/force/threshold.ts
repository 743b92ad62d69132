import { totalOf, type Line } from "../../../../chance/lines";
import { ranks } from "../../data/rules/creation.yaml";
import { threshold } from "../../data/rules/force.yaml";
import { factsOf } from "../character/facts";
import { rankIndex, type Profile } from "../character/profile";
import { BY_HAND, nonZero, statLines } from "../character/stat-lines";
import { baseLine, currentLines } from "../character/stats";
import type { Power } from "../format/force";

export const POWER_RANK = { fr: "Rang du pouvoir", en: "Rank of the power" };
const POINTS = { fr: "Points de pouvoir", en: "Power Points" };
const OPTIONS = { fr: "Options", en: "Options" };
const OWN_RANK = { fr: "Votre Rang", en: "Your Rank" };

/** Without what an initiative Joker gives for one turn. */
function lastingLines(profile: Profile): Line[] {
  const facts = new Set(factsOf(profile));
  facts.delete("joker");
  return statLines(profile, "threshold", facts);
}

export const personalLines = (profile: Profile): Line[] => [
  baseLine(threshold),
  ...nonZero([{ value: profile.rank * threshold.perRank, source: ranks.id, label: OWN_RANK }]),
  ...lastingLines(profile),
];

/** What lowers the threshold for this turn alone. */
export function thisTurnLines(profile: Profile): Line[] {
  const lasting = lastingLines(profile);
  return currentLines(profile, "threshold").filter(({ source }) => !lasting.some((line) => line.source === source));
}

/** What a power adds to the personal threshold. */
export function powerLines(power: Power, extraPoints = 0): Line[] {
  const own =
    power.threshold === undefined
      ? [
          { value: rankIndex(power.rank) * threshold.perPowerRank, label: POWER_RANK },
          { value: power.points * threshold.perPoint, label: POINTS },
        ]
      : [{ value: power.threshold - threshold.base, label: BY_HAND }];
  const options = { value: extraPoints * threshold.perPoint, label: OPTIONS };
  return nonZero([...own, options].map((line) => ({ ...line, source: threshold.id })));
}

/** The power's own figure, before anybody's reductions. */
export const baseThreshold = (power: Power): number => threshold.base + totalOf(powerLines(power));

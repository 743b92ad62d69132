import { rankIndex } from "../../rules/character/profile";
import type { Bar } from "../../rules/force/access";
import type { Power } from "../../rules/format/force";
import { nameOf, rankName } from "../names";
import { t } from "./messages";

export const barText = ({ reason, source }: Bar): string =>
  reason === "order" ? t.barredTo(nameOf(source)) : reason === "dark-side" ? t.darkSideBars : nameOf(source);

/** "Novice · Dark": a neutral power's side goes without saying. */
export const rankAndSide = ({ rank, side }: Power): string =>
  rankName(rankIndex(rank)) + (side === "neutral" ? "" : ` · ${t[side]}`);

export const powerFacts = (power: Power, rounds = power.duration): string =>
  [rankAndSide(power), t.points(power.points), rounds ? t.rounds(rounds) : t.instant].join(" · ");

import { listed, number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { Effect, EffectOf } from "../../data/schema/effect";
import type { PowerResult } from "../../data/schema/power-form";
import { writeDamage } from "../../rules/gear/damage-notation";
import { describeEffect } from "../entries/describe-effect";
import { circumstanceName, selectorName } from "../entries/names";
import { statNames } from "../entries/vocabulary";
import { nameOf } from "../names";
import { words } from "../terms";
import { t } from "./effects";

/** A longer list of traits gives way to the circumstance that limits it. */
const MOST_NAMED = 2;

const namesOf = (ids: readonly string[]): string => listed(ids.map((id) => nameOf(id)));

const traitsOf = (on: readonly string[]): string =>
  listed(on.map((one) => (one === "choice" ? t.oneTrait : one === "any" ? t.allRolls : selectorName(one))));

const isPlain = (effect: Effect): boolean => !("when" in effect && effect.when?.length);

const isPlainStat = (effect: Effect): effect is EffectOf<"stat"> =>
  effect.type === "stat" && isPlain(effect) && effect.stat !== "pace-doubling" && !effect.stat.endsWith("-step");

function effectText(effect: Effect): string {
  const isLinked = "on" in effect && effect.on.some((one) => one.startsWith("linked/"));
  if (effect.type === "damage" && effect.add && effect.on.includes("any") && isPlain(effect)) {
    if (!effect.die && !effect.raiseDie && !effect.multiply) return `${words.damage} ${signed(effect.add)}`;
  }
  if (effect.type === "roll" && effect.when?.length && effect.on.length > MOST_NAMED) {
    return `${effect.when.map(circumstanceName).join(" + ")} ${signed(effect.add)}`;
  }
  if (isPlain(effect) && !isLinked) {
    if (effect.type === "roll") return `${traitsOf(effect.on)} ${signed(effect.add)}`;
    if (effect.type === "die-step") return `${traitsOf(effect.on)} ${t.steps(effect.steps)}`;
    if (effect.type === "ignore" && effect.sources) return t.ignores(namesOf(effect.sources), effect.points);
    if (effect.type === "stat" && effect.stat === "pace-doubling") {
      return `${statNames.pace} ${effect.add < 0 ? "÷" : "×"}${number(2 ** Math.abs(effect.add))}`;
    }
  }
  return describeEffect(effect).replace(/\.$/, "");
}

/** "Parry and Dodge +2". */
export function effectTexts(effects: readonly Effect[] = []): string[] {
  const stats = effects.filter(isPlainStat);
  const byAmount = [...new Set(stats.map(({ add }) => add))].map((add) => {
    const names = stats.filter((effect) => effect.add === add).map(({ stat }) => statNames[stat]);
    return `${listed(names)} ${signed(add)}`;
  });
  return [...byAmount, ...effects.filter((effect) => !isPlainStat(effect)).map(effectText)];
}

export const effectsText = (effects?: readonly Effect[]): string => effectTexts(effects).join(", ");

export const damageText = ({ dice, bonus = 0 }: NonNullable<PowerResult["damage"]>): string =>
  writeDamage({ strength: false, dice, bonus }, "");

export const resultText = ({ inflicts, text, effects, damage, heals, relieves, ends }: PowerResult): string =>
  [
    inflicts?.length && namesOf(inflicts),
    text && local(text),
    effectsText(effects),
    damage && t.damageOf(damageText(damage)),
    heals && t.heals(heals),
    relieves && t.relieves(relieves),
    ends?.length && t.ends(namesOf(ends)),
  ]
    .filter(Boolean)
    .join(", ");

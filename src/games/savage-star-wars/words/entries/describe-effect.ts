import { listed, number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { Effect, EffectOf } from "../../data/schema/effect";
import type { CatalogEntry } from "../../data/schema/entry";
import { nameOf } from "../names";
import { t } from "./effects";
import { circumstanceName, selectorName, variantName } from "./names";
import { budgetNames, capabilityNames, pointNames, statNames } from "./vocabulary";

type Choice = CatalogEntry["choice"];

const joined = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(", ");
const steps = (count: number): string => `${signed(count)} ${t.steps(count)}`;

function rollsOf(selectors: readonly string[], choice: Choice): string {
  const traits = selectors.map((selector) => {
    if (selector === "choice") return choice?.of === "specialisation" ? t.chosenSpecialisation : t.chosenTrait;
    if (selector === "any") return t.of(t.anyTrait);
    if (selector.startsWith("linked/")) return t.of(t.linked(nameOf(selector.replace("linked/", "attribute/"))));
    return t.of(selectorName(selector));
  });
  return t.rolls(listed(traits));
}

function describeStat({ stat, add, limit }: EffectOf<"stat">): string {
  const inSteps = stat.endsWith("-step");
  // The limit of a die is a count of steps, which would mean nothing to a reader.
  const bound = limit !== undefined && !inSteps && (add > 0 ? t.atMost : t.atLeast)(number(limit));
  return t.labelled(statNames[stat], joined(inSteps ? steps(add) : signed(add), bound));
}

function describeOnRolls(effect: Extract<Effect, { on: string[] }>, rolls: string): string {
  switch (effect.type) {
    case "roll":
      return t.bonus(signed(effect.add), rolls);
    case "ignore": {
      const sources = effect.sources ? ` (${effect.sources.map((id) => nameOf(id)).join(", ")})` : "";
      return t.on((effect.points ? t.ignoreSome(effect.points) : t.ignoreAll) + sources, rolls);
    }
    case "reroll":
      return t.on(t.reroll, rolls);
    case "extra-die":
      return t.on(t.extraDie, rolls);
    case "wild-die":
      return t.on(t.wildDie(effect.sides), rolls);
    case "auto-fail":
      return t.on(t.autoFail, rolls);
    case "die-step":
      return t.on(steps(effect.steps), rolls);
    case "aftermath": {
      const { point, condition } = effect;
      return t.labelled(t.after(rolls), joined(point && `+1 ${pointNames[point]}`, condition && nameOf(condition)));
    }
    case "damage": {
      const { on, add, die, raiseDie, multiply } = effect;
      const changes = joined(
        add && signed(add),
        die && `+d${die}`,
        raiseDie && t.raiseDie(raiseDie),
        multiply && `×${multiply}`,
      );
      return t.labelled(on.includes("any") ? t.damage : t.damageOf(rolls), changes);
    }
  }
}

function describeStanding(effect: Exclude<Effect, { on: string[] }>): string {
  switch (effect.type) {
    case "stat":
      return describeStat(effect);
    case "point":
      return effect.from
        ? t.convert(pointNames[effect.from], pointNames[effect.gain])
        : t.gain(pointNames[effect.gain]);
    case "session-tokens":
      return t.labelled(t.sessionTokens, signed(effect.add));
    case "initiative": {
      const { extra, keep, redrawUpTo, spare } = effect;
      const draws = extra && t.extraCards(extra, keep !== "worst");
      return t.labelled(t.initiative, joined(draws, redrawUpTo && t.redraw(redrawUpTo), spare && t.spareCards(spare)));
    }
    case "budget": {
      const { budget, set, add, multiply } = effect;
      const changes = joined(
        set !== undefined && number(set),
        add && signed(add),
        multiply !== undefined && `×${number(multiply)}`,
      );
      return t.labelled(budgetNames[budget], changes);
    }
    case "start": {
      const start = effect.die === "unskilled" ? t.startsUnskilled : t.startsAt(effect.die);
      return t.labelled(nameOf(effect.trait), joined(start, effect.maximum && t.atMost(effect.maximum)));
    }
    case "link":
      return t.link(nameOf(effect.skill), nameOf(effect.attribute));
    case "grant": {
      const name = variantName(effect.id, effect.variant);
      return t.labelled(t.grant, joined(name, effect.detail && local(effect.detail)));
    }
    case "capability":
      return capabilityNames[effect.capability];
    case "uses":
      return `${t.uses(effect.count)} ${t[effect.per]}`;
  }
}

/** An effect as a sentence in the current language. `choice` is that of the entry which has the effect. */
export function describeEffect(effect: Effect, choice?: Choice): string {
  const what = "on" in effect ? describeOnRolls(effect, rollsOf(effect.on, choice)) : describeStanding(effect);
  // An imported character may hold an effect that only a later version knows.
  if (!what) return t.unknown;
  const when = "when" in effect && effect.when?.length && t.when(effect.when.map(circumstanceName).join(" + "));
  const unless =
    "unless" in effect && effect.unless?.length && t.unless(effect.unless.map(circumstanceName).join(", "));
  return [`${what}.`, when, unless].filter(Boolean).join(" ");
}

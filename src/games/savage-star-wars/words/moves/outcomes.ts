import { number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { PointKind } from "../../data/schema/effect";
import { findCircumstance, rivalsOf } from "../../rules/character/catalog";
import type { Character } from "../../rules/format/character";
import type { Token } from "../../rules/format/play";
import { allyCalled, type AllyOutcomes } from "../../rules/open-rolls/ally-outcomes";
import { outcomesBetween, type Count, type Mark, type Outcome } from "../../rules/open-rolls/outcomes";
import { harmText } from "../combat/harm";
import { activeName } from "../force/describe";
import { receivedName } from "../force/names";
import { itemName } from "../gear/describe-item";
import { nameOf } from "../names";
import { about, memberName, npcName } from "../npc/names";
import { words } from "../terms";
import { pointName } from "../tokens/point-name";
import { tokenName } from "../tokens/token-name";
import { t } from "./moves";

export function switchName(id: string, actor?: Character): string {
  const circumstance = findCircumstance(id, actor);
  return circumstance ? local(circumstance.name) : id;
}

/** Nothing for the engine's own bookkeeping. */
function countName({ kind, of }: Count, actor: Character): string | undefined {
  const item = actor.gear.find(({ id }) => id === of);
  const active = actor.activePowers.find(({ id }) => id === of);
  switch (kind) {
    case "wounds":
    case "fatigue":
      return words[kind];
    case "dissonance":
      return nameOf("rule/dissonance");
    case "token":
      return tokenName(of as Token);
    case "point":
      return t.points(pointName(of as PointKind));
    case "owedTests":
    case "credits":
      return t[kind];
    case "shots":
      return item && t.shots(itemName(item));
    case "quantity":
      return item && itemName(item);
    case "rounds":
      return active && t.rounds(activeName(actor, active));
    default:
      return undefined;
  }
}

export function markName(mark: Mark, actor: Character): string | undefined {
  switch (mark.kind) {
    case "condition":
    case "injury":
      return nameOf(mark.member.id, actor);
    case "stance":
    case "declared":
      return switchName(mark.member, actor);
    case "owed":
      return harmText[mark.member.roll];
    case "power":
      return activeName(actor, mark.member);
    case "received":
      return receivedName(mark.member);
    default:
      return undefined;
  }
}

/** Without a condition that only started afresh, or came a round nearer its end. */
export const marksIn = (outcomes: readonly Outcome[]): Mark[] =>
  outcomes.filter(
    (one): one is Mark =>
      "on" in one &&
      !(
        one.kind === "condition" &&
        outcomes.some((other) => other.kind === "condition" && other.on !== one.on && other.member.id === one.member.id)
      ),
  );

const areRivals = (a: Mark, b: Mark): boolean =>
  a.kind === "declared" && b.kind === "declared" && b.member in rivalsOf(a.member);

/** "Wounds 0 → 1", "+ Shaken". */
export function describeOutcomes(outcomes: readonly Outcome[], actor: Character): string[] {
  const counts = outcomes.flatMap((count) => {
    const name = "from" in count && countName(count, actor);
    return name ? `${name} ${number(count.from)}\u00a0→\u00a0${number(count.to)}` : [];
  });
  const marks = marksIn(outcomes).flatMap((mark, _, all) => {
    const name = markName(mark, actor);
    const other = all.find((one) => one.on !== mark.on && areRivals(mark, one));
    if (other) return mark.on ? `${markName(other, actor)}\u00a0→\u00a0${name}` : [];
    return name ? `${mark.on ? "+" : "−"}\u00a0${name}` : [];
  });
  return [...counts, ...marks];
}

/** One line for each ally or Extra: "Troopers 2: − Shaken". */
export const describeAllyOutcomes = (changes: readonly AllyOutcomes[], leader: Character): string[] =>
  changes.flatMap(({ ally, member, outcomes }) => {
    const actor = allyCalled(leader, ally);
    const name = actor && (member === undefined ? npcName(actor) : memberName(actor, member));
    const text = actor && describeOutcomes(outcomes, actor).join(", ");
    return name && text ? about(name, text) : [];
  });

export const describeChange = (before: Character, after: Character): string =>
  describeOutcomes(outcomesBetween(before, after), after).join(", ");

import { number } from "../../../../i18n/format";
import { messages } from "../../../../i18n/messages";
import type { Character } from "../../rules/format/character";
import { TOKENS } from "../../rules/format/play";
import { POINTS } from "../../rules/tokens/points";
import { nameOf } from "../names";
import { pointName } from "../tokens/point-name";
import { tokenName } from "../tokens/token-chip";
import { words } from "../words";

const t = messages({
  credits: { en: "Credits", fr: "Crédits" },
  points: { en: (kind: string) => `${kind} points`, fr: (kind) => `Points de ${kind}` },
});

type State = Partial<Character>;

/** The numbers and conditions that a change moved: "Wounds 0 → 1, + Shaken". */
export function describeChange(before: State, after: State): string {
  const moved = (name: string, read: (state: State) => number | undefined): string[] => {
    const [from, to] = [read(before), read(after)];
    return typeof from === "number" && typeof to === "number" && from !== to
      ? [`${name} ${number(from)}\u00a0→\u00a0${number(to)}`]
      : [];
  };
  const only = (sign: string, state: State, other: State): string[] =>
    (other.conditions ? (state.conditions ?? []) : [])
      .filter(({ id }) => !other.conditions?.some((condition) => condition.id === id))
      .map(({ id }) => `${sign}\u00a0${nameOf(id)}`);
  return [
    ...moved(words.wounds, (state) => state.wounds),
    ...moved(words.fatigue, (state) => state.fatigue),
    ...moved(nameOf("rule/dissonance"), (state) => state.dissonance),
    ...TOKENS.flatMap((token) => moved(tokenName(token), (state) => state.tokens?.[token])),
    ...POINTS.flatMap(({ id }) => moved(t.points(pointName(id)), (state) => state.points?.[id])),
    ...moved(t.credits, (state) => state.credits),
    ...only("+", after, before),
    ...only("−", before, after),
  ].join(", ");
}

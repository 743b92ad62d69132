import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { toughnessText } from "../../parts/stats/derived-stats";
import { SHAKEN } from "../../rules/character/conditions";
import { memberOf, membersOf } from "../../rules/character/members";
import { profileOf } from "../../rules/character/profile";
import { dodgeLines, parryLines } from "../../rules/character/stats";
import type { Character } from "../../rules/format/character";
import { BLEEDING_OUT, DEAD } from "../../rules/harm/incapacitation";
import { countShaken, isGroup, isOut, statesOf } from "../../rules/npc/state";
import { suffers } from "../../rules/rolls/against";
import { nameOf } from "../../words/names";
import { whoHasWhat } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { t as sheet } from "../../words/sheet";

export const figure = (name: string, value: string): string => `${name} ${value}`.replaceAll(" ", "\u00a0");

export function defencesOf(actor: Character): string[] {
  const profile = profileOf(actor);
  const texts = {
    parry: number(totalOf(parryLines(profile))),
    dodge: number(totalOf(dodgeLines(profile))),
    toughness: toughnessText(profile),
  };
  return (["parry", "dodge", "toughness"] as const).map((stat) => figure(sheet[stat], texts[stat]));
}

export const downText = (body: Pick<Character, "conditions">): string[] => [
  t.down,
  ...[BLEEDING_OUT, DEAD].flatMap((id) => (suffers(body, id) ? nameOf(id) : [])),
];

/** Besides being Shaken, which is counted. */
const membersConditions = (group: Character): string[] =>
  whoHasWhat(
    membersOf(group).map(({ conditions }, member) =>
      statesOf(group)[member] === "down" ? [] : conditions.flatMap(({ id }) => (id === SHAKEN ? [] : nameOf(id))),
    ),
  );

function harmOf(actor: Character): string[] {
  const states = statesOf(actor);
  if (isOut(actor)) return isGroup(actor) ? [t.down, t.standing(0, states.length)] : downText(actor);
  const standing = states.filter((state) => state !== "down").length;
  const shaken = countShaken(states, actor.npc?.members);
  const { wounds, conditions } = isGroup(actor) ? actor : (memberOf(actor, 0) ?? actor);
  return [
    standing < states.length && t.standing(standing, states.length),
    isGroup(actor) && shaken > 0 && t.shakenCount(shaken),
    ...(isGroup(actor) ? membersConditions(actor) : []),
    wounds > 0 && t.woundCount(wounds),
    ...conditions.map(({ id }) => nameOf(id, actor)),
    actor.dissonance > 0 && figure(sheet.dissonance, number(actor.dissonance)),
  ].flatMap((part) => part || []);
}

interface SummaryProps {
  actor: Character;
  /** Above its card, which shows the defences of anyone but a group. */
  isOpen: boolean;
  state?: string;
}

/** The line under a name: what ails it, then what it takes to hit it. */
export function Summary({ actor, isOpen, state }: SummaryProps): JSX.Element {
  const defences = isOpen && !isGroup(actor) ? [] : defencesOf(actor);
  const states = statesOf(actor);
  // Once some have fallen, the headcount is part of the harm.
  const headcount = isGroup(actor) && !states.includes("down") ? t.standing(states.length, states.length) : undefined;
  return <StatusLine harm={harmOf(actor)} rest={[headcount, state, ...defences]} />;
}

export function StatusLine({ harm, rest }: { harm: string[]; rest: (string | undefined)[] }): JSX.Element {
  return (
    <small>
      {harm.length > 0 && <span class="warning">{harm.join(" · ")}</span>}
      {[...(harm.length > 0 ? [""] : []), ...rest.filter(Boolean)].join(" · ")}
    </small>
  );
}

import { grappling } from "../../data/rules/close-combat.yaml";
import { raises } from "../../data/rules/dice.yaml";
import { stunWeapons } from "../../data/rules/shooting.yaml";
import { isExtra } from "../character/members";
import { nonZero } from "../character/stat-lines";
import { FEAR_REQUEST } from "../combat/fear";
import { undergo } from "../force/consequence";
import { receive } from "../force/received";
import type { Ask, Consequence, Question } from "../format/asks";
import type { Character } from "../format/character";
import type { Received } from "../format/force";
import type { IntentOf } from "../open-rolls/open-roll";
import type { TraitRequest } from "../rolls/request";
import type { Score } from "../rolls/verdict";
import { sentBy } from "./arrival";

export type Resist = Extract<Question, { kind: "resist" }>;

/** What a power, or a grapple, is resisted as. Anything else is a Test, named by its skill. */
export const A_POWER = "rule/powers";

const TEST_SWITCHES: Record<string, string> = {
  "skill/intimidation": "resist-intimidation",
  "skill/taunt": "resist-taunt",
};

function purposeOf({ against }: Resist): Pick<TraitRequest, "purposes" | "switches" | "specialisation"> {
  if (against === grappling.id) return { purposes: ["no-action"], specialisation: "grappling" };
  if (against === stunWeapons.id) return { purposes: ["no-action"] };
  if (against === A_POWER) return { purposes: ["resist-power"] };
  return { purposes: ["resist-test", ...(TEST_SWITCHES[against] ? [TEST_SWITCHES[against]] : [])] };
}

/** The roll that answers a question. An offer takes none. */
export function answerRequest(question: Question): TraitRequest | undefined {
  const { source, modifier = 0 } = question;
  const lines = nonZero([{ value: modifier, source }]);
  switch (question.kind) {
    case "resist": {
      const { trait, total } = question;
      return {
        kind: "trait",
        trait,
        ...purposeOf(question),
        lines,
        ...(total !== undefined && { opposed: { total, resists: true } }),
      };
    }
    case "fear":
      // A creature's penalty also makes the table worse, as one that the game master sets does.
      return question.worse === undefined
        ? { ...FEAR_REQUEST, situation: modifier }
        : { ...FEAR_REQUEST, purposes: ["fear", "resist-power"], lines };
    case "call":
      return { kind: "trait", trait: question.trait, situation: modifier };
    case "offer":
      return undefined;
  }
}

/** What befalls whoever resisted with this score. Nothing, if they did resist. */
export function lostTo({ total, effect, raised = effect }: Resist, score: Score): Consequence | undefined {
  if (score.outcome === "success") return undefined;
  return total !== undefined && total - score.total >= raises.step ? raised : effect;
}

export function settleAnswer(actor: Character, { id, from, question }: Ask, score: Score): Character {
  const effect = question.kind === "resist" && lostTo(question, score);
  return effect ? undergo(actor, sentBy(effect, from, isExtra(actor)), id) : actor;
}

/** A failed Fear check against a power. An Extra flees, and bears its mark until the game master removes it. */
export function sufferDread(
  actor: Character,
  id: string,
  { source, effect = {} }: NonNullable<IntentOf<"fear">["cause"]>,
): Character {
  const struck = undergo(actor, sentBy(effect, "", isExtra(actor)), `${id} option`);
  return isExtra(actor) ? receive(struck, { id, source, name: "", effects: [], single: true }) : struck;
}

export const escapeRequest = ({ escape, source = A_POWER }: Received): TraitRequest | undefined =>
  escape && answerRequest({ kind: "resist", source, ...escape, against: A_POWER, effect: {} });

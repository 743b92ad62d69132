import { sumOfDice, type RolledDie } from "../../../chance/dice";
import { totalOf } from "../../../chance/lines";
import { formatDice, type Notation } from "../../../chance/notation/notation";
import { parseNotation } from "../../../chance/notation/parse";
import { local } from "../../../i18n/language";
import { fear } from "../data/rules/dice.yaml";
import { meditation } from "../data/rules/force.yaml";
import { injuries } from "../data/rules/harm.yaml";
import { passed } from "../rules/force/draw";
import type { Character } from "../rules/format/character";
import { BLEEDING_OUT, cheatsDeath } from "../rules/harm/incapacitation";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { withLines } from "../rules/rolls/from-notation";
import { looseRows } from "../rules/rolls/loose";
import { isDeflection } from "../rules/rolls/switches";
import { verdictOf, type Verdict } from "../rules/rolls/verdict";
import { durationCalled } from "../rules/time/meditation";
import { actionText } from "./combat/actions";
import { attackText } from "./combat/attacks";
import { fightText } from "./combat/fight";
import { harmText } from "./combat/harm";
import { healingText } from "./combat/healing";
import { t as draws } from "./force/draws";
import { t as force } from "./force/force";
import { powerName, receivedName } from "./force/names";
import { itemName } from "./gear/describe-item";
import { nameOf, subjectName } from "./names";
import { othersText, questionName } from "./others";
import { outcomeText, words } from "./terms";
import { t as tokens } from "./tokens/tokens";
import { dutyName } from "./vehicles/play";

const typedTitle = (notation: Notation): string => notation.label ?? formatDice(notation).replaceAll("-", "−");

export function rollTitle({ intent, thrown }: OpenRoll, actor: Character): string {
  const { trait = "", specialisation } = thrown?.request ?? {};
  const subject = (): string => subjectName({ trait, specialisation }, actor);
  switch (intent.kind) {
    case "plain":
    case "resist-fatigue":
      return intent.name ? local(intent.name) : subject();
    case "hazard":
    case "table":
      return local(intent.name);
    case "attack":
      if (thrown && isDeflection(thrown.request)) return attackText.deflect;
      if (thrown?.request.technique) return `${actionText[thrown.request.technique.kind]} · ${itemName(intent.weapon)}`;
      return intent.bySkill ? subject() : itemName(intent.weapon);
    case "damage":
      return `${words.damage} · ${intent.power ? powerName(intent.power) : itemName(intent.weapon)}`;
    case "stabilise":
      return healingText.stabilise;
    case "duty":
      return dutyName(intent.duty);
    case "manoeuvre":
      return actionText[intent.manoeuvre];
    case "support":
    case "test":
    case "resist-test":
      return `${fightText[intent.kind]} · ${nameOf(trait, actor)}`;
    case "unshake":
    case "unstun":
    case "calm":
    case "evade":
    case "vehicle-soak":
    case "run":
      return fightText[intent.kind];
    case "incapacitation":
    case "rage":
    case "injury":
    case "cheat-death":
      return harmText[intent.kind];
    case "soak":
      return harmText.soakRoll;
    case "bleeding-out":
      return nameOf(BLEEDING_OUT);
    case "fear":
      return nameOf(fear.id);
    case "shake-off":
      return `${othersText.shakeOff} · ${receivedName(intent.received)}`;
    case "answer": {
      const { question } = intent.ask;
      // A grapple is resisted with the specialisation of that name.
      const isNamed = question.kind === "call" || subject().endsWith(` · ${questionName(question)}`);
      return isNamed ? subject() : `${subject()} · ${questionName(question)}`;
    }
    case "heal":
      return nameOf(intent.care);
    case "black-test":
      return tokens.resist;
    case "resist-power":
      return force.resist;
    case "meditate":
      return `${nameOf(meditation.id)} · ${local(durationCalled(intent.duration).short)}`;
    case "activate":
      return powerName(intent.activation.power);
    case "maintain":
      return draws.maintaining(powerName(intent.power));
    case "loose":
      return typedTitle(parseNotation(intent.notation));
    case "typed":
      // The modifier and the target can be changed afterwards.
      return typedTitle({
        ...parseNotation(intent.notation),
        modifier: thrown?.request.situation ?? 0,
        target: thrown?.request.target,
      });
  }
}

/** Against a Parry that nobody has given, a blow has no verdict. */
export const scoreText = ({ plan, best }: Verdict, score = best): string =>
  plan?.lacksParry && score.outcome === "success" ? attackText.hitsParry(score.total) : outcomeText(score);

export interface RollResult {
  totals: number[];
  outcome: string;
  dice: (Pick<RolledDie, "sides" | "faces"> & { negative?: boolean })[];
  /** What was added to the dice. */
  modifier?: number;
}

export function rollResult({ intent, thrown }: OpenRoll): RollResult {
  if (thrown) {
    const verdict = verdictOf(thrown);
    const { results, kept, lines } = verdict;
    const outcome = thrown.request.kind === "trait" ? scoreText(verdict) : "";
    return { totals: results.map(({ total }) => total), outcome, dice: kept, modifier: totalOf(lines) };
  }
  switch (intent.kind) {
    case "activate":
    case "maintain":
      return { totals: [], outcome: passed(intent.draw) ? draws.passed : draws.failed, dice: [] };
    case "run":
      return { totals: [intent.run.squares], outcome: fightText.squares(intent.run.squares), dice: [intent.run.die] };
    case "injury": {
      const { id, faces, detail } = intent.injury;
      const dice = [...faces, ...(detail ? [detail] : [])].map((face) => ({ sides: injuries.sides, faces: [face] }));
      return { totals: [], outcome: `${nameOf(id)} · ${harmText[intent.lasts]}`, dice };
    }
    case "cheat-death":
      return {
        totals: [],
        outcome: cheatsDeath(intent.die.total) ? harmText.survives : harmText.dies,
        dice: [intent.die],
      };
    case "table": {
      const { dice, card, row } = intent.result;
      return { totals: card ? [] : [sumOfDice(dice)], outcome: row ? local(row) : "", dice };
    }
    case "loose": {
      const rows = looseRows(intent);
      const only = rows.length === 1 ? rows[0]?.score : undefined;
      return {
        totals: rows.map(({ total }) => total),
        outcome: only ? outcomeText(only) : "",
        dice: rows.flatMap(({ dice }) => dice.filter(({ dropped }) => !dropped)),
        modifier: withLines(parseNotation(intent.notation), intent.lines).modifier,
      };
    }
    default:
      return { totals: [], outcome: "", dice: [] };
  }
}

export const rollSummary = (roll: OpenRoll, actor: Character): string =>
  [rollTitle(roll, actor), rollResult(roll).outcome].filter(Boolean).join(" · ");

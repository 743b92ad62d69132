import { listed } from "../../../../i18n/format";
import { firstAid } from "../../data/rules/harm.yaml";
import type { Move } from "../../play/moves";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { woundsHealed } from "../../rules/harm/healing";
import { conditionsToRoll } from "../../rules/harm/turn-rolls";
import { outcomesBetween } from "../../rules/open-rolls/outcomes";
import { fightText } from "../combat/fight";
import { harmText } from "../combat/harm";
import { tooOldText } from "../force/too-old";
import { nameOf } from "../names";
import { spendNote } from "../tokens/spend-note";
import { t as tokens } from "../tokens/tokens";
import { labelOf } from "./labels";
import { t } from "./moves";
import { describeChange, describeOutcomes, markName, marksIn } from "./outcomes";

type Sentence = string | false | undefined;

/** What a change of round or of card did by itself. */
function roundNews(before: Character, after: Character): Sentence[] {
  const over = marksIn(outcomesBetween(before, after)).flatMap((mark) =>
    mark.on || mark.kind === "declared" ? [] : (markName(mark, before) ?? []),
  );
  return [
    over.length > 0 && t.over(listed(over)),
    after.fatigue > before.fatigue && t.tired,
    after.dissonance < before.dissonance && t.surge,
  ];
}

function sentences(move: Move, before: Character, after: Character, tells: boolean): Sentence[] {
  const label = tells && `${labelOf(move, before, after)}.`;
  switch (move.type) {
    case "next-round": {
      // The sheet shows all this by itself.
      if (!tells) return [];
      const due = conditionsToRoll(profileOf(after)).map((id) => nameOf(id));
      return [label, due.length > 0 && t.due(due.join(", ")), ...roundNews(before, after)];
    }
    case "keep-card":
    case "redraw-low":
    case "buy-card":
    case "count-down":
      return roundNews(before, after);
    case "be-treated":
      return [
        label,
        tooOldText(outcomesBetween(before, after), woundsHealed(firstAid, move.args.degree)),
        after.owedRolls.length > before.owedRolls.length && t.due(harmText.incapacitation),
      ];
    case "unshake":
      return [fightText.acts, !after.npc && spendNote(move.args.token, "unshake")];
    case "spend-token": {
      const { token, use } = move.args;
      return [use !== "give" && !after.npc && spendNote(token, undefined, { onTheForce: use === "force" })];
    }
    case "add-item":
    case "buy-more":
      return [label, tells && describeChange(before, after)];
    case "new-session":
      return [tokens.dealt];
    case "gain-point": {
      const lost = outcomesBetween(before, after).filter((one) => one.kind === "point" && one.to < one.from);
      return [label, ...describeOutcomes(lost, after).map((text) => `${text}.`), tells && tokens.fromNextSession];
    }
    default:
      return [label];
  }
}

/** What a toast should say of a move, if anything. With `tells`, that includes the move itself. */
export const newsOf = (move: Move, before: Character, after: Character, tells = false): string =>
  sentences(move, before, after, tells).filter(Boolean).join(" ");

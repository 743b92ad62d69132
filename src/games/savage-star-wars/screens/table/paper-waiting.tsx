import type { JSX } from "preact";
import { soak } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import type { TableArgs } from "../../play/table";
import type { Question } from "../../rules/format/asks";
import { paperEffect, takePaperHit } from "../../rules/table/paper";
import type { PlayerSeat } from "../../rules/table/table";
import { effectText } from "../../words/combat/describe-hit";
import { fightText } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { damageText } from "../../words/force/describe-result";
import { combatantName, t } from "../../words/npc/table";
import { askText, consequenceText, othersText } from "../../words/others";
import { fromWhom, LaterHits, prefixed } from "../combat/waiting";

interface PaperProps {
  one: PlayerSeat;
  /** Each prompt says whose it is. */
  named?: boolean;
}

/** Each as it will land if those before it are taken. */
function hitTexts(one: PlayerSeat): string[] {
  const [hit] = one.hits;
  if (!hit) return [];
  const result = paperEffect(one, hit);
  const text = fromWhom(hit, result ? effectText(result) : t.rawHit(hit.damage ?? 0, hit.armourPiercing));
  return [text, ...hitTexts(takePaperHit(one, 0))];
}

function PaperHits({ one, named }: PaperProps): JSX.Element | null {
  const [[hit], [first = "", ...later]] = [one.hits, hitTexts(one)];
  if (!hit) return null;
  const effect = paperEffect(one, hit);
  const take = (soaked?: number): void =>
    dispatch(TABLE_SEAT, "paper-take", { id: one.id, waiting: one.hits.length, soaked });
  return (
    <>
      <Prompt
        rule={soak.id}
        text={prefixed(
          named && combatantName(one),
          `${harmText.pending(first)} ${effect?.wounds === 0 ? "" : `${t.playerRolls}.`}`,
        )}
      >
        <div class="prompt-answers">
          {Array.from({ length: effect?.wounds ?? 0 }, (_, place) => (
            <Button key={place} text={t.soakedCount(place + 1)} onTap={() => take(place + 1)} />
          ))}
          <Button primary text={effect ? harmText.takeIt : fightText.noted} onTap={() => take(effect && 0)} />
          {effect && <Button text={harmText.forget} onTap={() => take()} />}
        </div>
      </Prompt>
      <LaterHits texts={later} />
    </>
  );
}

function stakeOf(question: Question): string | undefined {
  if (question.kind !== "resist") return undefined;
  const { hurls } = question.effect;
  const stake = [consequenceText(question.effect), hurls && othersText.collides(damageText({ dice: hurls.damage }))]
    .filter(Boolean)
    .join(". ");
  return stake ? othersText.ifLost(stake) : undefined;
}

/** The player makes each roll, and the game master says how it went. */
export function PaperWaiting({ one, named }: PaperProps): JSX.Element {
  return (
    <div class="stack npc-waiting">
      <PaperHits one={one} named={named} />
      {one.asked?.map((ask) => {
        const { question } = ask;
        const went = (result: TableArgs<"paper-answer">["result"]) => (): void =>
          dispatch(TABLE_SEAT, "paper-answer", { id: one.id, ask: ask.id, result });
        return (
          <Prompt
            key={ask.id}
            rule={question.source}
            text={prefixed(
              named && combatantName(one),
              [askText(ask), t.playerRolls, stakeOf(question), ""].filter((part) => part !== undefined).join(". "),
            )}
          >
            <div class="prompt-answers">
              <Button text={othersText.resisted} onTap={went("resisted")} />
              <Button text={othersText.lost} onTap={went("lost")} />
              {question.kind === "resist" && question.raised && (
                <Button text={othersText.lostByRaise} onTap={went("lost-by-raise")} />
              )}
            </div>
          </Prompt>
        );
      })}
    </div>
  );
}

import type { JSX } from "preact";
import { soak } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import type { TableArgs } from "../../play/table";
import type { Question } from "../../rules/format/asks";
import type { Hit } from "../../rules/format/play";
import { paperEffect } from "../../rules/table/paper";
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

function PaperHits({ one, named }: PaperProps): JSX.Element | null {
  const [hit, ...later] = one.hits;
  if (!hit) return null;
  const effect = paperEffect(one, hit);
  const told = (waiting: Hit): string => {
    const result = paperEffect(one, waiting);
    return fromWhom(waiting, result ? effectText(result) : t.rawHit(waiting.damage ?? 0, waiting.armourPiercing));
  };
  const take = (soaked?: number): void =>
    dispatch(TABLE_SEAT, "paper-take", { id: one.id, waiting: one.hits.length, soaked });
  return (
    <>
      <Prompt
        rule={soak.id}
        text={prefixed(
          named && combatantName(one),
          `${harmText.pending(told(hit))} ${effect?.wounds === 0 ? "" : `${t.playerRolls}.`}`,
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
      <LaterHits texts={later.map(told)} />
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

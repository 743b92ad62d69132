import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { TokenChip } from "../../parts/tokens/token-chip";
import { TOKENS } from "../../rules/format/play";
import { DEFENCES, type Summary } from "../../rules/format/summary";
import { defenceLines } from "../../rules/rolls/against";
import { isDown, summaryAt } from "../../rules/table/company";
import { isOnPhone, isPlayedHere, type PlayerSeat } from "../../rules/table/table";
import { nameOf } from "../../words/names";
import { t as npcs } from "../../words/npc/npc";
import { t as sheet } from "../../words/sheet";
import { outcomeText, words } from "../../words/terms";
import { tokenName } from "../../words/tokens/token-name";
import { downText, figure, StatusLine } from "../npc/summary";

function defencesText(summary: Summary): string[] {
  const [parry, dodge, toughness, armour = 0] = DEFENCES.map((stat) => {
    const lines = defenceLines(stat === "armour" ? { ...summary, armour: summary.armour ?? 0 } : summary, stat);
    return lines && totalOf(lines);
  });
  return [
    parry !== undefined && figure(sheet.parry, number(parry)),
    dodge !== undefined && figure(sheet.dodge, number(dodge)),
    toughness !== undefined &&
      figure(sheet.toughness, number(toughness + armour) + (armour ? ` (${number(armour)})` : "")),
  ].filter((text) => text !== false);
}

const rollText = (roll: NonNullable<Summary["lastRoll"]>): string =>
  `${figure(nameOf(roll.trait), number(roll.total))} (${outcomeText(roll)})`;

/** The line under a player's name: what ails them, their last roll, and what it takes to hit them. */
export function PlayerLine({ one, state, isOpen }: { one: PlayerSeat; state: string; isOpen: boolean }): JSX.Element {
  const summary = summaryAt(one);
  const { wounds, fatigue, conditions, dissonance, lastRoll } = summary;
  const harm = [
    wounds > 0 && npcs.woundCount(wounds),
    fatigue > 0 && figure(words.fatigue, number(fatigue)),
    ...conditions.map(({ id }) => nameOf(id)),
    dissonance && figure(sheet.dissonance, number(dissonance)),
  ].flatMap((part) => part || []);
  // What is rolled on this device is seen as it happens.
  const roll = lastRoll && (one.turn === "done" || isOnPhone(one)) ? rollText(lastRoll) : undefined;
  return (
    <StatusLine
      harm={isDown(one) ? downText(summary) : harm}
      rest={[state, roll, ...(isOpen && isPlayedHere(one) ? [] : defencesText(summary))]}
    />
  );
}

export function HeldTokens({ summary: { tokens = {} } }: { summary: Summary }): JSX.Element | null {
  const held = TOKENS.filter((token) => tokens[token]);
  if (held.length === 0) return null;
  return (
    <span
      class="gm-held"
      role="img"
      aria-label={held.map((token) => `${tokenName(token)} ${tokens[token]}`).join(", ")}
    >
      {held.map((token) => (
        <span key={token}>
          <TokenChip token={token} />
          <b>{tokens[token]}</b>
        </span>
      ))}
    </span>
  );
}

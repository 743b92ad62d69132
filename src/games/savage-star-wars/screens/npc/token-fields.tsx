import type { JSX } from "preact";
import type { Draft } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Character } from "../../rules/format/character";
import { NPC_COLOURS, ownTokensOf, tokenCount, type OwnTokens } from "../../rules/tokens/npc-tokens";
import { about } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { tokenName } from "../../words/tokens/token-name";

type Colour = (typeof NPC_COLOURS)[number];

interface SteppersProps {
  tokens: OwnTokens;
  label: (colour: string) => string;
  onStep: (colour: Colour, by: number) => void;
}

function Steppers({ tokens, label, onStep }: SteppersProps): JSX.Element {
  const isFull = tokenCount(tokens) >= gmTokens.maxPerWildCard;
  return (
    <div class="cells">
      {NPC_COLOURS.map((colour) => (
        <div key={colour} class="npc-colour">
          <TokenChip token={colour} faded={tokens[colour] === 0} />
          <Stepper
            label={label(tokenName(colour))}
            value={tokens[colour]}
            min={0}
            max={tokens[colour] + Number(!isFull)}
            onChange={(_, by) => onStep(colour, by)}
          />
        </div>
      ))}
    </div>
  );
}

/** The tokens that a Wild Card is dealt and, once play has made them differ, those that it has left. */
export function TokenFields({ start, value: actor, set }: Draft<Character> & { start: Character }): JSX.Element {
  const own = ownTokensOf(actor);
  const hasPlayed = NPC_COLOURS.some((colour) => start.tokens[colour] !== ownTokensOf(start)[colour]);
  const step = (colour: Colour, held: number, dealt: number): void =>
    set({
      tokens: { ...actor.tokens, [colour]: Math.max(0, actor.tokens[colour] + held) },
      npc: { ...actor.npc, ownTokens: { ...own, [colour]: own[colour] + dealt } },
    });
  return (
    <>
      <Section title={t.ownTokens} rule={gmTokens.id}>
        <Steppers tokens={own} label={(colour) => colour} onStep={(colour, by) => step(colour, by, by)} />
        <small>{t.ownTokensHint(gmTokens.maxPerWildCard)}</small>
      </Section>
      {hasPlayed && (
        <Section title={t.tokensLeft}>
          <Steppers
            tokens={actor.tokens}
            label={(colour) => about(t.tokensLeft, colour)}
            onStep={(colour, by) => step(colour, by, 0)}
          />
        </Section>
      )}
    </>
  );
}

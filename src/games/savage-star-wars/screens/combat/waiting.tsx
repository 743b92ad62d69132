import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { soak } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { HIT_PANEL, hitArgument, rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { Prompt } from "../../parts/outcome-notice";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { lacksDefence } from "../../rules/character/on-paper";
import { profileOf, type Profile } from "../../rules/character/profile";
import type { Ask } from "../../rules/format/asks";
import type { Character } from "../../rules/format/character";
import type { Hit } from "../../rules/format/play";
import { hasHitWaiting, hitsWaiting, maySoak, soakEndsShaken, takeHit } from "../../rules/harm/hit";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { hitText } from "../../words/combat/describe-hit";
import { harmText as t } from "../../words/combat/harm";
import { someOf } from "../../words/npc/names";
import { t as paper } from "../../words/on-paper";
import { askText, othersText, senderName } from "../../words/others";

interface WaitingProps {
  profile: Profile;
  /** Says whose it is, where that is one of several. */
  whose?: string;
}

export const prefixed = (whose: string | false | undefined, text: string): string =>
  whose ? `${whose} · ${text}` : text;

export const fromWhom = ({ from }: Hit, text: string): string =>
  from === undefined ? text : `${text} (${senderName(from)})`;

export const LaterHits = ({ texts }: { texts: string[] }): JSX.Element | null =>
  texts.length > 0 ? <small class="warning">{t.then(someOf(texts))}</small> : null;

/** Each as it will land if those before it are taken: one that shakes makes the next a Wound. */
function laterTexts(character: Character): string[] {
  const next = takeHit(character);
  return next.hit ? [fromWhom(next.hit, hitText(profileOf(next), next.hit)), ...laterTexts(next)] : [];
}

function Hits({ profile, whose }: WaitingProps): JSX.Element | null {
  const seat = useSeat();
  const { character } = profile;
  const [hit, ...later] = hitsWaiting(character);
  if (!hit || !hasHitWaiting(character)) return null;
  if (lacksDefence(character, "toughness")) {
    const damages = [hit, ...later].map((one) => fromWhom(one, othersText.damageOf(one.damage ?? 0)));
    return (
      <Prompt rule={soak.id} text={prefixed(whose, t.pending(someOf(damages)))}>
        <button class="button primary" onClick={() => openPanel(HIT_PANEL, hitArgument(seat))}>
          {paper.giveToughness}
        </button>
      </Prompt>
    );
  }
  // Its panel has the same buttons.
  const isInPanel = isPanelOpen(HIT_PANEL) || (!!hit.soakRoll && isPanelOpen(rollPanel(hit.soakRoll)));
  const tokens = !isInPanel && maySoak(profile, hit) ? usableTokens(character, "soak", houseOptions.value) : [];
  const isCrowded = tokens.length > 2;
  return (
    <>
      <Prompt rule={soak.id} text={prefixed(whose, t.pending(fromWhom(hit, hitText(profile, hit))))}>
        <div class="prompt-answers">
          {isCrowded && <small class="caption">{t.soak}</small>}
          <TokenButtons
            shows={isCrowded ? "nothing" : "action"}
            tokens={tokens}
            action={t.soak}
            bonus="traitBonus"
            onSpend={(token) => dispatch(seat, "soak", { token })}
          />
          <div class="last-answers">
            {!isInPanel && (
              <button class="button primary" onClick={() => dispatch(seat, "take-hit", {}, { tells: true })}>
                {soakEndsShaken(profile) ? t.shakeItOff : t.takeIt}
              </button>
            )}
            <button
              class="button"
              aria-label={t.resolve}
              title={t.resolve}
              onClick={() => openPanel(HIT_PANEL, hitArgument(seat))}
            >
              <Ellipsis />
            </button>
          </div>
        </div>
      </Prompt>
      <LaterHits texts={laterTexts(character)} />
    </>
  );
}

function Owed({ profile: { character }, whose }: WaitingProps): JSX.Element | null {
  const seat = useSeat();
  const [owed] = character.owedRolls;
  return owed ? (
    <Prompt rule="rule/damage-effects" text={prefixed(whose, t.owed(t[owed.roll]))}>
      <button class="button primary" onClick={() => openPanel(HIT_PANEL, hitArgument(seat, "aftermath"))}>
        {t.resolve}
      </button>
    </Prompt>
  ) : null;
}

function Asked({ ask, whose }: { ask: Ask; whose?: string }): JSX.Element {
  const seat = useSeat();
  const isOffer = ask.question.kind === "offer";
  return (
    <Prompt rule={ask.question.source} text={prefixed(whose, askText(ask))}>
      <button class="button" onClick={() => dispatch(seat, "dismiss-ask", { ask: ask.id })}>
        {isOffer ? othersText.turnDown : t.skip}
      </button>
      <button class="button primary" onClick={() => dispatch(seat, "answer", { ask: ask.id })}>
        {isOffer ? othersText.accept : othersText.roll}
      </button>
    </Prompt>
  );
}

export const isWaitedOn = (actor: Character): boolean =>
  hasHitWaiting(actor) || !!actor.asked || actor.owedRolls.length > 0;

/** All that waits for an answer from this actor: hits, the rolls that they call for, and those that others ask. */
export function Waiting(props: WaitingProps): JSX.Element {
  return (
    <>
      <Owed {...props} />
      <Hits {...props} />
      {props.profile.character.asked?.map((ask) => (
        <Asked key={ask.id} ask={ask} whose={props.whose} />
      ))}
    </>
  );
}

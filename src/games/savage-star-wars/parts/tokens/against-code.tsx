import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import type { PointKind } from "../../data/schema/effect";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { costOfBreakingCode, pointForBreakingCode } from "../../rules/tokens/points";
import { colourOf } from "../../rules/tokens/spending";
import { pointName } from "../../words/tokens/point-name";
import { t } from "../../words/tokens/tokens";

const PANEL = "against-code";

function costText(character: Character): string {
  const { lost, gained, choices } = costOfBreakingCode(character);
  if (choices.length > 0) return t.codeAsks(pointName(pointForBreakingCode(character)));
  if (!gained) return lost ? t.lost(pointName(lost)) : t.codeChangesNothing;
  if (!lost) return t.codeGives(pointName(gained));
  return lost === "force" ? t.codeSwaps(pointName(gained)) : t.codePushesOut(pointName(gained), pointName(lost));
}

interface AgainstCodeProps {
  character: Character;
  /** The roll that the token was spent on, if any. */
  occasion?: string;
  title: string;
  class: string;
}

/** Charges a blue token spent against the Code. With no Force point to swap, it first says what happens instead. */
export function AgainstCode({ character, occasion, title, class: look }: AgainstCodeProps): JSX.Element {
  const seat = useSeat();
  const charge = (replacing?: PointKind): void =>
    dispatch(seat, "break-code", { occasion, replacing }, { closes: PANEL });
  const { choices } = costOfBreakingCode(character);
  const footer = (
    <div class="cells">
      <button class="button" onClick={() => charge()}>
        {choices.length > 0 ? t.decline : t.chargeAnyway}
      </button>
      <button class="button primary" onClick={() => closePanel(PANEL)}>
        {common.cancel}
      </button>
    </div>
  );
  return (
    <>
      <button class={look} onClick={() => (character.points.force > 0 ? charge() : openPanel(PANEL, occasion))}>
        <span class="grow">
          {title} <small class="token-cost">{costText(character)}</small>
        </span>
      </button>
      {panelArgument(PANEL) === occasion && (
        <Panel id={PANEL} title={t.againstCode} footer={footer}>
          <div role="status">
            <Notice tone="warning">
              <RuleLink id={colourOf("blue").rule}>{costText(character)}</RuleLink>
            </Notice>
          </div>
          {choices.map((kind) => (
            <button key={kind} class="button" onClick={() => charge(kind)}>
              {t.replaces(pointName(kind))}
            </button>
          ))}
        </Panel>
      )}
    </>
  );
}

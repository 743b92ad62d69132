import type { JSX } from "preact";
import { RowText } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument, replacePanel } from "../../../../ui/panels";
import { legendToken } from "../../data/rules/tokens.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { retryWith, type Retry } from "../../play/retry";
import type { Profile } from "../../rules/character/profile";
import { specialUses, type SpecialUse } from "../../rules/combat/token-uses";
import { TOKENS, type Token } from "../../rules/format/play";
import { isBlack } from "../../rules/tokens/spending";
import { activeCharacter } from "../../state/active-character";
import { houseOptions } from "../../state/house-options";
import { fightText } from "../../words/combat/fight";
import { tokenName } from "../../words/tokens/token-name";
import { t } from "./words";

const PANEL = "token-use";

type Use = SpecialUse | Retry["type"] | "spent";

/** A profile leaves the rolls out. */
const retryOf = (token: Token): Retry | undefined =>
  activeCharacter.value && retryWith(activeCharacter.value, token, houseOptions.value);

const usesOf = (profile: Profile, token: Token): Use[] => [
  ...[retryOf(token)?.type ?? []].flat(),
  ...specialUses(profile, token, houseOptions.value),
  "spent",
];

function retry(token: Token): void {
  const call = retryOf(token);
  if (!call) return;
  replacePanel(rollPanel(call.args.roll), activeSeat());
  dispatch(activeSeat(), call.type, call.args);
}

function spend(token: Token, use: Use): void {
  if (use === "redraw-card" || use === "reroll") retry(token);
  else if (use === "unshake") dispatch(activeSeat(), use, { token }, { closes: PANEL });
  else if (use === "soak") dispatch(activeSeat(), use, { token }, { replaces: true });
  else dispatch(activeSeat(), "spend-token", { token, use }, { closes: PANEL });
}

/** The player rolls their own dice, so the app asks what the token is for, but only where that matters. */
export function spendOrAsk(profile: Profile, token: Token): void {
  if (usesOf(profile, token).length > 1) openPanel(PANEL, token);
  else spend(token, "spent");
}

export function TokenUsePanel({ profile }: { profile: Profile }): JSX.Element | null {
  const token = TOKENS.find((one) => one === panelArgument(PANEL));
  if (!token) return null;
  const texts: Record<Use, { title: string; detail: string }> = {
    unshake: { title: profile.character.turnLost ? fightText.regainTurn : fightText.recover, detail: fightText.acts },
    soak: { title: t.soakHit, detail: "" },
    reroll: { title: t.reroll, detail: "" },
    "redraw-card": { title: t.redraw, detail: isBlack(token) ? t.costsPoint : "" },
    "legend-die": { title: t.legendDie(legendToken.bonusSides), detail: t.noRoundBonus },
    force: { title: t.onTheForce, detail: t.costsPoint },
    spent: { title: t.otherUse, detail: t.otherUseHint },
  };
  return (
    <Panel id={PANEL} title={t.spend(tokenName(token))}>
      <div class="list">
        {usesOf(profile, token).map((use) => (
          <button key={use} class="row" onClick={() => spend(token, use)}>
            <RowText {...texts[use]} />
          </button>
        ))}
      </div>
    </Panel>
  );
}

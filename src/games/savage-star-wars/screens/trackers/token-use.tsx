import type { JSX } from "preact";
import { Notice, RowText, RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument, replacePanel } from "../../../../ui/panels";
import { legendToken } from "../../data/rules/tokens.yaml";
import { activeHelm } from "../../dispatch/active-helm";
import { dispatch } from "../../dispatch/dispatch";
import { isAnswerOnItsWay, rollFor } from "../../dispatch/duties";
import { HIT_PANEL, hitArgument, rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { retryWith, type Retry } from "../../play/retry";
import { lacksDefence } from "../../rules/character/on-paper";
import type { Profile } from "../../rules/character/profile";
import { specialUses, type SpecialUse } from "../../rules/combat/token-uses";
import type { Duty } from "../../rules/format/duty";
import { TOKENS, type Token } from "../../rules/format/play";
import { colourOf, givesPointAtOnce, isBlack, mayBeTempted, usableTokens } from "../../rules/tokens/spending";
import { activeCharacter } from "../../state/active-character";
import { houseOptions } from "../../state/house-options";
import { fightText } from "../../words/combat/fight";
import { tokenName } from "../../words/tokens/token-name";
import { dutyNames } from "../../words/vehicles/play";
import { t } from "./words";

const PANEL = "token-use";

type Use = SpecialUse | Retry["type"] | "vehicle-soak" | "spent";

/** A profile leaves the rolls out. */
const retryOf = (token: Token): Retry | undefined =>
  activeCharacter.value && retryWith(activeCharacter.value, token, houseOptions.value);

function vehicleSoak({ character }: Profile, token: Token): Duty | undefined {
  const [duty, seat] = [activeHelm.value?.soak, activeSeat()];
  const isOpen = duty && !rollFor(seat, duty) && !duty.vehicles.some((to) => isAnswerOnItsWay(seat, to));
  return isOpen && usableTokens(character, "soak", houseOptions.value).includes(token) ? duty : undefined;
}

const usesOf = (profile: Profile, token: Token): Use[] => [
  ...[retryOf(token)?.type ?? []].flat(),
  ...(vehicleSoak(profile, token) ? (["vehicle-soak"] as const) : []),
  ...specialUses(profile, token, houseOptions.value),
  "spent",
];

function retry(token: Token): void {
  const call = retryOf(token);
  if (!call) return;
  replacePanel(rollPanel(call.args.roll), activeSeat());
  dispatch(activeSeat(), call.type, call.args);
}

/** A hit cannot be soaked before the app knows what it does, so its panel asks for the Toughness first. */
function soak({ character }: Profile, token: Token): void {
  if (lacksDefence(character, "toughness")) replacePanel(HIT_PANEL, hitArgument(activeSeat()));
  else dispatch(activeSeat(), "soak", { token }, { replaces: true });
}

function spend(profile: Profile, token: Token, use: Use): void {
  if (use === "redraw-card" || use === "reroll") retry(token);
  else if (use === "vehicle-soak")
    dispatch(activeSeat(), "duty", { duty: vehicleSoak(profile, token) as Duty, token }, { replaces: true });
  else if (use === "unshake") dispatch(activeSeat(), use, { token }, { closes: PANEL });
  else if (use === "soak") soak(profile, token);
  else dispatch(activeSeat(), "spend-token", { token, use }, { closes: PANEL });
}

/** The player rolls their own dice, so the app asks what the token is for, but only where that matters. */
export function spendOrAsk(profile: Profile, token: Token): void {
  if (usesOf(profile, token).length > 1) openPanel(PANEL, token);
  else spend(profile, token, "spent");
}

export function TokenUsePanel({ profile }: { profile: Profile }): JSX.Element | null {
  const token = TOKENS.find((one) => one === panelArgument(PANEL));
  if (!token) return null;
  const texts: Record<Use, { title: string; detail: string }> = {
    unshake: { title: profile.character.turnLost ? fightText.regainTurn : fightText.recover, detail: fightText.acts },
    soak: { title: t.soakHit, detail: "" },
    "vehicle-soak": { title: dutyNames.soak, detail: activeHelm.value?.name ?? "" },
    reroll: { title: t.reroll, detail: "" },
    "redraw-card": { title: t.redraw, detail: isBlack(token) ? t.costsPoint : "" },
    "legend-die": { title: t.legendDie(legendToken.bonusSides), detail: t.noRoundBonus },
    force: { title: t.onTheForce, detail: t.costsPoint },
    spent: { title: t.otherUse, detail: t.otherUseHint },
  };
  return (
    <Panel id={PANEL} title={t.spend(tokenName(token))}>
      {isBlack(token) && mayBeTempted(profile.character) && (
        <Notice tone="warning">
          <RuleLink id={colourOf(token).rule}>
            {givesPointAtOnce(token, {}) ? t.alwaysCostsPoint : t.risksPoint}
          </RuleLink>
        </Notice>
      )}
      <div class="list">
        {usesOf(profile, token).map((use) => (
          <button key={use} class="row" onClick={() => spend(profile, token, use)}>
            <RowText {...texts[use]} />
          </button>
        ))}
      </div>
    </Panel>
  );
}

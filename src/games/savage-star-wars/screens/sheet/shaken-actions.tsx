import type { JSX } from "preact";
import { messages } from "../../../../i18n/messages";
import { Notice, RuleLink } from "../../../../ui/layout";
import { toast } from "../../../../ui/toasts";
import type { Profile } from "../../rules/character/profile";
import type { Token } from "../../rules/format/play";
import { hasCondition, INCAPACITATED, SHAKEN } from "../../rules/harm/conditions";
import { recoveryFrom, settleUnshake, UNSHAKE_REQUEST, unshakeWithToken } from "../../rules/harm/shaken";
import { usableTokens } from "../../rules/tokens/spending";
import { changeCharacter } from "../active-character";
import { endSession, type SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { tableOptions } from "../table-options";
import { spendNote } from "../tokens/spend-notes";
import { TokenButtons } from "../tokens/token-buttons";

const t = messages({
  shaken: { en: "Shaken: you can move, but not act.", fr: "Secoué : bouger, mais pas agir." },
  roll: { en: "Spirit roll", fr: "Jet d’Âme" },
  recover: { en: "Recover", fr: "Se ressaisir" },
  orToken: { en: "or a token", fr: "ou un jeton" },
  actNow: { en: "Act now", fr: "Agir aussitôt" },
  title: { en: "Recover from Shaken", fr: "Sortir de l’état Secoué" },
  withToken: { en: "Shaken ended with a token", fr: "Secoué annulé par un jeton" },
  "still-shaken": { en: "Still Shaken.", fr: "Toujours Secoué." },
  "turn-lost": { en: "No longer Shaken, but no action this turn.", fr: "Plus Secoué, mais aucune action ce tour-ci." },
  acts: { en: "No longer Shaken: act as normal.", fr: "Plus Secoué : agissez normalement." },
});

function spend(token: Token): void {
  changeCharacter(
    () => t.withToken,
    (character) => unshakeWithToken(character, token),
  );
  toast([t.acts, spendNote(token, "unshake")].filter(Boolean).join(" "));
}

function Recovery({ session, verdict }: SessionProps): JSX.Element {
  const recovery = recoveryFrom(verdict.best);
  const character = session.record?.state.value;
  const tokens = character && recovery !== "acts" ? usableTokens(character, "unshake", tableOptions.value) : [];
  const actNow = (token: Token): void => {
    endSession(session);
    spend(token);
  };
  return (
    <Notice tone={recovery === "acts" ? "good" : "warning"}>
      <RuleLink id={SHAKEN}>{t[recovery]}</RuleLink>
      {tokens.length > 0 && (
        <div class="cells">
          <TokenButtons tokens={tokens} action={t.actNow} onSpend={actNow} />
        </div>
      )}
    </Notice>
  );
}

export function ShakenActions({ profile }: { profile: Profile }): JSX.Element | null {
  if (hasCondition(profile, INCAPACITATED)) return null;
  const tokens = usableTokens(profile.character, "unshake", tableOptions.value);
  const roll = (): void =>
    startRoll({ title: () => t.title, request: UNSHAKE_REQUEST, settle: settleUnshake, Consequences: Recovery });
  return (
    <Notice tone="warning">
      <RuleLink id={SHAKEN}>{t.shaken}</RuleLink>
      <div class="cluster">
        <button class="button primary" style={{ flex: "1 0 auto" }} onClick={roll}>
          {t.roll}
        </button>
        {tokens.length > 0 && <small>{t.orToken}</small>}
        <TokenButtons shows="nothing" tokens={tokens} action={t.recover} onSpend={spend} />
      </div>
    </Notice>
  );
}

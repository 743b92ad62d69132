import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { appAddress, hostOf, readCode } from "../../../../link/code";
import { findInvitation } from "../../../../storage/transfer/link";
import { SCAN_PANEL, ScanButton } from "../../../../storage/ui/scan-button";
import { TextField } from "../../../../ui/fields";
import { Empty, Notice } from "../../../../ui/layout";
import { navigate, route } from "../../../../ui/navigation";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { hosting, visiting } from "../../dispatch/link/running";
import { link } from "../../state/link";
import { JoinForm } from "./join-form";
import { LinkedTable } from "./linked-table";
import { linkProblemText } from "./problems";
import { t } from "./words";

/** By the camera, or as a link. */
function CodeIntake({ isMain }: { isMain: boolean }): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [isForeign, setForeign] = useState(false);
  const open = (text: string): void => {
    const invitation = findInvitation(text);
    closePanel(SCAN_PANEL);
    setForeign(!invitation);
    if (!invitation) return;
    setPasted("");
    navigate(invitation, { replace: true });
  };
  const field = (
    <>
      <TextField label={t.paste} rows={2} prose={false} value={pasted} onChange={setPasted} />
      {pasted.trim() !== "" && (
        <button class="button primary" onClick={() => open(pasted)}>
          {t.openLink}
        </button>
      )}
    </>
  );
  return (
    <>
      {isForeign && <Notice tone="error">{linkProblemText("broken-code")}</Notice>}
      <ScanButton primary={isMain && pasted === ""} onText={open}>
        {field}
      </ScanButton>
      {field}
    </>
  );
}

/** The player's side: the way in with no code, the question with one, and the table once seated. */
export function JoinScreen(): JSX.Element {
  const { query } = route.value;
  const side = visiting.value;
  const isGiven = ["key", "relay", "at"].some((name) => query.has(name));
  // Whoever comes here with no table and no code has come to scan one.
  useEffect(() => void (isGiven || link.peek() || isPanelOpen(SCAN_PANEL) || openPanel(SCAN_PANEL)), []);
  if (hosting.value) {
    return (
      <Empty text={t.isHost}>
        <a class="button primary" href="#/table">
          {t.toTable}
        </a>
      </Empty>
    );
  }
  const code = isGiven ? readCode(query, appAddress()) : undefined;
  if (code?.elsewhere) {
    return (
      <Empty text={t.elsewhere(hostOf(code.elsewhere))}>
        <a class="button primary" href={code.elsewhere} rel="noreferrer">
          {t.openLink}
        </a>
      </Empty>
    );
  }
  if (code && (code.secret !== side?.code.secret || !side.character)) return <JoinForm key={code.secret} code={code} />;
  const isBroken = isGiven && !code;
  return (
    <div class="stack link-screen">
      {isBroken && <Notice tone="error">{linkProblemText("broken-code")}</Notice>}
      {!side && <p>{t.howToJoin}</p>}
      {side?.obstacle.value === "replaced" && <CodeIntake isMain />}
      {side && <LinkedTable side={side} />}
      {side?.obstacle.value !== "replaced" && (!side || side.isOutOfReach.value) && <CodeIntake isMain={!side} />}
    </div>
  );
}

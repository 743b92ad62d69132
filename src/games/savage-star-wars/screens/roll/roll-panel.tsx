import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sumOfDice } from "../../../../chance/dice";
import { Select } from "../../../../ui/fields";
import { LineList } from "../../../../ui/line-list";
import { ruleHref } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen } from "../../../../ui/panels";
import { UndoButton } from "../../../../ui/undo";
import { rerollPurpose, rerollUse, tokensSpentOn } from "../../rules/rolls/follow-ups";
import { verdictOf } from "../../rules/rolls/verdict";
import { isBlack } from "../../rules/tokens/spending";
import { nameOf } from "../names";
import { Dues } from "../tokens/dues";
import { SpendNotes } from "../tokens/spend-notes";
import { t } from "./messages";
import { Modifiers } from "./modifiers";
import { Rerolls } from "./rerolls";
import { RollResult } from "./roll-result";
import { endSession, reviseSession, titleOf, type Session, type SessionProps } from "./session";
import "./roll.css";

const HIGHEST_TARGET = 30;

export function RollPanel({ session }: { session: Session }): JSX.Element | null {
  if (!isPanelOpen(session.id)) return null;
  const { roll, record, setup } = session;
  const { Intro, Consequences, Next } = setup;
  const verdict = verdictOf(roll);
  const props = { session, verdict };
  const character = record?.state.value;
  const spent = tokensSpentOn(roll).filter((token) => !(roll.request.noBlack && isBlack(token)));
  return (
    <Panel
      id={session.id}
      title={titleOf(session)}
      tools={
        <>
          <Target {...props} />
          {session.changed && <UndoButton target={record} onUndo={() => endSession(session)} />}
        </>
      }
      footer={
        <>
          <Rerolls {...props} />
          {Next && <Next {...props} />}
        </>
      }
    >
      {Intro && <Intro {...props} />}
      <RollResult {...props} />
      {Consequences && <Consequences {...props} />}
      <Breakdown {...props} />
      <Modifiers {...props} />
      {record && <SpendNotes spent={spent} use={rerollUse(roll, verdict)} purpose={rerollPurpose(roll)} />}
      {character && <Dues character={character} />}
    </Panel>
  );
}

function Target({ session, verdict: { plan } }: SessionProps): JSX.Element | null {
  // Thirty options cost as much as the rest of the panel, so they come after its first frame.
  const [listed, setListed] = useState(0);
  useEffect(() => setListed(HIGHEST_TARGET), []);
  if (!plan) return null;
  const label = session.roll.request.trait === "skill/fighting" ? t.parryIs : t.targetIs;
  const targets = new Set([...Array.from({ length: listed }, (_, index) => index + 1), plan.target]);
  return (
    <div class="roll-target">
      <Select
        bare
        label={t.target}
        value={plan.target}
        options={[...targets].map((value) => ({ value, label: label(value) }))}
        onChange={(target) => reviseSession(session, (request) => ({ ...request, target }))}
      />
    </div>
  );
}

function Breakdown({ session: { roll }, verdict: { kept, lines, dice } }: SessionProps): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <LineList lines={lines} nameOf={(id) => nameOf(id, roll.character)}>
      <a class="row" href={ruleHref(dice ? "rule/trait-rolls" : "rule/damage")}>
        <span class="grow">{dice?.wild && kept.length === 1 ? t.bestDie : t.dice}</span>
        <b>{dice ? kept.map((die) => die.total).join(" · ") : sumOfDice(kept)}</b>
      </a>
    </LineList>
  );
}

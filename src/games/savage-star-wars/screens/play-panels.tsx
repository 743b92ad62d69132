import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice, RuleLink } from "../../../ui/layout";
import { Panel } from "../../../ui/panel";
import { closePanel, panelArgument, panels } from "../../../ui/panels";
import { asked, CHANCE_PANEL, type Resumable } from "../../../ui/with-chance";
import { common } from "../../../ui/words";
import { carryOut, warningFor } from "../dispatch/carry-out";
import { isCommand, type Command } from "../dispatch/command";
import { dispatch } from "../dispatch/dispatch";
import { DIE_PANEL, rollIn, WARNING_PANEL } from "../dispatch/panel-ids";
import { isActorSeat, seatOf } from "../dispatch/seats";
import { DieChoicePanel } from "../parts/die-choice";
import { cardNeeded } from "../parts/drawn-card";
import type { Warning } from "../play/move";
import { extraPoints, optionName } from "../words/force/describe-form";
import { t as draws } from "../words/force/draws";
import { t, warnings } from "../words/moves/moves";
import { nameOf } from "../words/names";
import { about } from "../words/npc/names";
import { HitPanel } from "./combat/hit-panel";
import { ROLL_VIEWS } from "./roll-views";
import { RollPanel } from "./roll/roll-panel";

/** The activation that it starts takes the place of the one that was questioned. */
function OptionOffer({ seat, instead }: { seat: string; instead: NonNullable<Warning["instead"]> }): JSX.Element {
  const { option, threshold, ...args } = instead;
  const activate = (): void => {
    closePanel(WARNING_PANEL);
    dispatch(seat, "activate", args, { replaces: true });
  };
  return (
    <button class="button" onClick={activate}>
      <span>
        {t.withOption(optionName(option))}{" "}
        <small>{`${extraPoints(option.points)} · ${t.newCard} · ${draws.against(threshold, cardNeeded(threshold))}`}</small>
      </span>
    </button>
  );
}

function WarningPanel({ command }: { command: Command }): JSX.Element | null {
  const seat = seatOf(command.seat);
  if (!seat.state.value) return null;
  const warning = warningFor(command);
  const actor = isActorSeat(seat) ? seat.state.value : undefined;
  const insist = (): void => {
    closePanel(WARNING_PANEL);
    carryOut({ ...command, insists: true });
  };
  return (
    <Panel
      id={WARNING_PANEL}
      title={t.warning}
      footer={
        <div class="cells">
          <button class="button" onClick={insist}>
            {t.insist}
          </button>
          <button class="button primary" onClick={() => closePanel(WARNING_PANEL)}>
            {common.cancel}
          </button>
        </div>
      }
    >
      {warning && (
        <div class="stack" role="status">
          {[warning, ...(warning.also ?? [])].map(({ reason, source, who }) => {
            const text = warnings[reason](nameOf(source, actor));
            return (
              <Notice key={`${reason} ${source} ${who}`} tone="warning">
                <RuleLink id={source}>{who ? about(who, text) : text}</RuleLink>
              </Notice>
            );
          })}
        </div>
      )}
      {warning?.instead && <OptionOffer seat={command.seat} instead={warning.instead} />}
    </Panel>
  );
}

/** The panels that any screen may open. Each is drawn from the address and the records alone, so a reload keeps it. */
export function PlayPanels(): JSX.Element {
  const prompt = panelArgument(CHANCE_PANEL);
  useEffect(() => {
    if (!prompt || asked.value?.argument === prompt || prompt !== panelArgument(CHANCE_PANEL)) return;
    const { purpose, answers } = JSON.parse(prompt) as Resumable<unknown>;
    if (isCommand(purpose)) carryOut(purpose, answers);
    else closePanel(CHANCE_PANEL);
  }, [prompt]);
  const warned: unknown = JSON.parse(panelArgument(WARNING_PANEL) ?? "null");
  const { trait, command } = JSON.parse(panelArgument(DIE_PANEL) ?? "{}") as Record<string, unknown>;
  return (
    <>
      <HitPanel />
      {panels.value.map((panel) => {
        const roll = rollIn(panel);
        return roll && panel.argument && <RollPanel key={roll} id={roll} seat={panel.argument} views={ROLL_VIEWS} />;
      })}
      {isCommand(warned) && <WarningPanel command={warned} />}
      {typeof trait === "string" && isCommand(command) && <DieChoicePanel trait={trait} command={command} />}
    </>
  );
}

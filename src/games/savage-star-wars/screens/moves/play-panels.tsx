import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice, RuleLink } from "../../../../ui/layout";
import { common } from "../../../../ui/messages";
import { Panel } from "../../../../ui/panel";
import { closePanel, panelArgument, panels } from "../../../../ui/panels";
import { asked, CHANCE_PANEL, type Resumable } from "../../../../ui/with-chance";
import type { Warning } from "../../play/move";
import { warningAbout } from "../../play/moves";
import { HitPanel } from "../combat/hit-panel";
import { extraPoints, optionName } from "../force/describe-form";
import { nameOf } from "../names";
import { rollIn, WARNING_PANEL } from "../panel-ids";
import { RollPanel } from "../roll/roll-panel";
import { tableOptions } from "../table-options";
import { t, warnings } from "./messages";
import type { Order } from "./order";
import { perform } from "./perform";
import { seatOf } from "./seats";

/** The activation that it starts takes the place of the one that was questioned. */
function OptionOffer({ seat, instead }: { seat: string; instead: NonNullable<Warning["instead"]> }): JSX.Element {
  const { option, ...args } = instead;
  const activate = (): void => {
    closePanel(WARNING_PANEL);
    perform({ call: { type: "activate", args }, seat, replaces: true });
  };
  return (
    <button class="button" onClick={activate}>
      <span>
        {t.withOption(optionName(option))} <small>{extraPoints(option.points)}</small>
      </span>
    </button>
  );
}

function WarningPanel({ order }: { order: Order }): JSX.Element | null {
  const actor = seatOf(order.seat).actor.value;
  if (!actor) return null;
  const warning = warningAbout(actor, order.call, tableOptions.value);
  const insist = (): void => {
    closePanel(WARNING_PANEL);
    perform({ ...order, insists: true });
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
        <div role="status">
          <Notice tone="warning">
            <RuleLink id={warning.source}>{warnings[warning.reason](nameOf(warning.source, actor))}</RuleLink>
          </Notice>
        </div>
      )}
      {warning?.instead && <OptionOffer seat={order.seat} instead={warning.instead} />}
    </Panel>
  );
}

/** The panels that any screen may open. Each is drawn from the address and the records alone, so a reload keeps it. */
export function PlayPanels(): JSX.Element {
  const prompt = panelArgument(CHANCE_PANEL);
  useEffect(() => {
    if (!prompt || asked.value?.argument === prompt || prompt !== panelArgument(CHANCE_PANEL)) return;
    const { order, answers } = JSON.parse(prompt) as Resumable<Order>;
    perform(order, answers);
  }, [prompt]);
  const warned = panelArgument(WARNING_PANEL);
  return (
    <>
      <HitPanel />
      {panels.value.map((panel) => {
        const roll = rollIn(panel);
        return roll && panel.argument && <RollPanel key={roll} id={roll} seat={panel.argument} />;
      })}
      {warned && <WarningPanel order={JSON.parse(warned) as Order} />}
    </>
  );
}

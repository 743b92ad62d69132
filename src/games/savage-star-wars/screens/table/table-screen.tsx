import { Smartphone } from "lucide-preact";
import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Notice } from "../../../../ui/layout";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { cardName } from "../../../../ui/playing-card";
import { useUndoTarget } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { ownScenery } from "../../dispatch/crafts";
import { prepareMoves } from "../../dispatch/dispatch";
import { LINK_PANEL } from "../../dispatch/panel-ids";
import { startPostman } from "../../dispatch/postman";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { MailNews } from "../../parts/mail-news";
import { cardsHeldTwice } from "../../rules/table/dealing";
import { playersOf } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { combatantName, t } from "../../words/npc/table";
import { chaseText } from "../../words/vehicles/chase";
import { MasterChase } from "../chase/master-chase";
import { SET_UP_PANEL, SetUpPanel } from "../chase/set-up";
import { HasTurnDock } from "../combat/end-turn-button";
import "../npc/npc.css";
import { AddCombatants } from "./add-combatants";
import { CardPanel } from "./card-choices";
import { CombatantForm } from "./combatant-form";
import { StartConflict, StartTask, TaskTracker } from "./dramatic-task";
import { CallResults, GiveAndAsk } from "./give-and-ask";
import { GmTokens } from "./gm-tokens";
import { HiddenNpcs } from "./hidden-npcs";
import { OpenCard } from "./open-card";
import { opening } from "./opening";
import { TurnOrder } from "./order";
import { OrderStrip } from "./order-strip";
import { VehiclePrompts } from "./prompts";
import { SceneNotes } from "./scene-notes";
import { isSideBySide } from "./side-by-side";
import "./table.css";
import { TurnDock } from "./turn-dock";
import { tableUndo } from "./undo";
import { TableVehicles } from "./vehicles";

// Starting an encounter deals to those whom the same tap has brought in, so a move must not wait for its code.
void prepareMoves();
startPostman();

const HostPanel = onDemand(async () => (await import("../link/host-panel")).HostPanel);

export function TableScreen(): JSX.Element | null {
  useUndoTarget(tableUndo);
  const table = ownScenery();
  if (!table) return <Unreadable status={tableRecord().status.value} />;
  return (
    <HasTurnDock.Provider value>
      {!isSideBySide.value && <OrderStrip table={table} />}
      <div class="columns gm-table">
        <div class="stack gm-fight">
          {cardsHeldTwice(table).map(({ card, holders }) => (
            <Notice key={card} tone="warning">
              {t.heldTwice(listed(holders.map(combatantName)), cardName(card))}
            </Notice>
          ))}
          <MailNews seat={TABLE_SEAT} mailbox={table} />
          {table.call && <CallResults table={table} call={table.call} />}
          {table.task && <TaskTracker task={table.task} />}
          {table.chase && <MasterChase table={table} chase={table.chase} isInView={!opening.value.id} />}
          <VehiclePrompts />
          <TurnOrder table={table} />
          {table.vehicles && <TableVehicles table={table} />}
          {table.hidden && <HiddenNpcs hidden={table.hidden} />}
        </div>
        <div class="stack loose">
          {isSideBySide.value && <OpenCard table={table} />}
          {table.scenes?.map((scene) => (
            <SceneNotes key={scene.id} table={table} scene={scene} />
          ))}
          {playersOf(table).length > 0 && <GiveAndAsk table={table} />}
          <button class="button" onClick={() => openPanel(LINK_PANEL)}>
            <Smartphone /> {t.linkPhones}
          </button>
          <AddCombatants table={table} />
          <GmTokens table={table} />
          {!table.chase && table.combatants.length > 0 && (
            <button class="button" onClick={() => openPanel(SET_UP_PANEL)}>
              {chaseText.start}
            </button>
          )}
          {!table.task && (
            <div class="npc-add">
              <StartTask table={table} />
              <StartConflict />
            </div>
          )}
        </div>
      </div>
      <TurnDock table={table} />
      {isPanelOpen(LINK_PANEL) && <HostPanel />}
      {isPanelOpen(SET_UP_PANEL) && <SetUpPanel table={table} />}
      <CardPanel table={table} />
      <CombatantForm table={table} />
    </HasTurnDock.Provider>
  );
}

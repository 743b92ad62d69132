import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import type { NpcSeat } from "../../rules/table/table";
import { about, combatantName, t } from "../../words/npc/table";
import { NPC_FORM } from "../npc/npc-form";
import { Summary } from "../npc/summary";
import { Face } from "./face";

export function HiddenNpcs({ hidden }: { hidden: NpcSeat[] }): JSX.Element {
  return (
    <Section title={t.hidden}>
      <ul class="npc-list gm-hidden" aria-label={t.hidden}>
        {hidden.map((one) => (
          <li key={one.id} class="card">
            <div class="npc-head">
              <button class="row" onClick={() => openPanel(NPC_FORM, one.id)}>
                <span class="visually-hidden">{t.about(common.edit, "")}</span>
                <Face one={one} />
                <span class="grow">
                  <strong dir="auto">{combatantName(one)}</strong>
                  <Summary actor={one.actor} isOpen={false} />
                </span>
              </button>
              <button
                class="button small"
                aria-label={about(one, t.bringIn)}
                onClick={() => dispatch(TABLE_SEAT, "enter", { id: one.id })}
              >
                {t.bringIn}
              </button>
            </div>
          </li>
        ))}
      </ul>
      <small>{t.hiddenHint}</small>
    </Section>
  );
}
